"""Games as people write them in a chat, and as the app passes them on."""

import random
import re

import pytest

from core import (
    GAMES,
    Flaw,
    ImpossibleGame,
    Reason,
    dice,
    doudizhu,
    read_game,
    without_seed,
    write_game,
)
from core.notation import play_out, read_sheet
from core.sheet import MOST_MOVES, looks_like_a_game
from tests.core.games import longest_dice_game, random_game, replayed

MINE = "33466999TKKKAA2BR"
DEAL = f"hands: {MINE} / ? / ?\n"
TRICK = DEAL + "C: 5; A: 6; B: 7; C: 8"
ROUND = "cups: 11345 / ??? / ??\n"
TWO_ROUNDS = "cups: 12 / 34\nA: 2x6; B: call\ncups: 5 / 66\nA: 1x5"


@pytest.mark.parametrize(
    ("chat", "plain"),
    [
        (f"我的牌：{MINE}\n上家：5\n我：6\n下家：7\n上家：8", TRICK),
        (f"我的牌 {MINE}\n上家出5，我出6，下家出7，上家出8", TRICK),
        (f"手牌：{MINE}\n上家是地主\n地主：5 我：6 队友：7 地主：8", TRICK),
        (f"my hand: {MINE}\nlandlord: 5, me: 6, peasant: 7, landlord: 8", TRICK),
        (
            f"hand: {MINE}\nLandlord: 5; Peasant 1: 6; Peasant 2: 7; Landlord: 8; me: 9",
            TRICK + "; A: 9",
        ),
        (f"Mi mano: {MINE}\nTerrateniente: 5; Yo: Suelta: seis; Siguiente: 7; Anterior: 8", TRICK),
        (f"my hand: {MINE}\n[20:01] Lao Wu: 5\n[20:01] me: 6, Ana: 7\nLao Wu: 8", TRICK),
        (f"players: Cy, Ana, Bob\n{DEAL}Bob: 5; Cy: 6; Ana: 7; Bob: 8", TRICK),
        (f"Your hand: {MINE}\nPlayer C: 5\nYou: 6\nPlayer B: 7\nPlayer C: 8", TRICK),
        (f"my hand: {MINE}\nAna: 5; me: 6\nB: 7; C: 8", TRICK),
        ("地主：KK5543\n农民：225543", "hands: KK5543 / 225543\nlandlord: A"),
        (
            "农民225543\n地主KK5543\n地主：A".replace("K5", "A5"),
            "hands:225543/KA5543\nlandlord:B\nB:A",
        ),
        ("地主：KK\n农民：34\n农民先出", "hands: KK / 34\nlandlord: A\nturn: B"),
        (f"my hand: {MINE}\nme: I bid 1", DEAL + "A: bid 1"),
        ("地主：KK\n农民：34\n农民：56", "hands: KK / 34 / 56\nlandlord: A"),
        (
            "my hand: 34\nAna's hand: 56\nlandlord: Ana\nturn: me\nstanding: 3 by Ana",
            "hands: 34 / 56\nlandlord: B\nturn: A\nstanding: 3 by B",
        ),
        (
            f"我的牌：{MINE}\n我：叫地主\n下家：抢地主\n上家：不抢\n我：不抢\n地主：3-7",
            f"rules: bidding=grab\n{DEAL}A: claim; B: grab; B: 34567",
        ),
        (
            DEAL + "A: 3分; B: 不加倍; C: 不加倍; A: 不加倍; A: 3",
            f"rules: doubling\n{DEAL}A: bid 3; A: 3",
        ),
        (ROUND + "Ana: 2x3, Bob: 3x3, I call", ROUND + "B: 2x3; C: 3x3; A: call"),
        (ROUND + "我：两个五，下家：正好", f"rules: exact_call\n{ROUND}A: 2x5; B: exact"),
        (f"我：{MINE}\n地主出一对5\n农民1出对7\n我出对9", DEAL + "B: 55; C: 77; A: 99"),
        (
            f"我：{MINE}\n地主：一对5\n农民1：对7\n我：对9\n地主：两个2",
            DEAL + "B: 55; C: 77; A: 99; B: 22",
        ),
        (f"我的牌：{MINE}\n我是农民\n地主出5，我出6", DEAL + "C: 5; A: 6"),
        (
            f"my hand: {MINE}\nI'm a peasant, Bob is the landlord\nBob plays a 5, I play a 6",
            DEAL + "C: 5; A: 6",
        ),
        (f"my hand: {MINE}\nTom bids 1, Sue passes. I bid 3", DEAL + "B: bid 1; C: p; A: bid 3"),
        (
            f"mi mano: {MINE}\nsoy el terrateniente\nyo: 33\nAna: 55\n"
            "Bo pasa, yo: 66\nAna juega pareja de ochos",
            DEAL + "A: 33; B: 55; A: 66; B: 88",
        ),
        ("landlord: K K 5 5 4 3\npeasant: two jacks and a 7", "hands: KK5543 / JJ7\nlandlord: A"),
        ("地主：KK3\n农民：对5 单9\n地主出3", "hands: KK3 / 559\nlandlord: A\nA: 3"),
        *(
            (
                f"{players}{mine} 2 2 4 6 1\nme: three 2s\n"
                "Bob: four 2's\nAlice says 4 sixes\nme: liar!",
                "cups: 22461 / ????? / ?????\nA: 3x2; B: 4x2; C: 4x6; A: call",
            )
            for mine in ("my dice:", "我的骰子：", "mis dados:")
            for players in ("", "players: me, Bob, Alice\n")
        ),
        ("rules: dice=3\nmy dice: 123\nC: 2x3", "rules: dice=3\ncups: 123 / ??? / ???\nC: 2x3"),
        ("my dice: 11345\nAna's dice: ???\nAna: 2x3", "cups: 11345 / ???\nB: 2x3"),
    ],
)
def test_a_chat_is_the_same_game_as_its_plain_text(chat, plain):
    assert write_game(read_game(chat)) == write_game(read_game(plain))
    assert looks_like_a_game("> " + chat.replace("\n", "\n> "))


def test_the_seats_that_were_worked_out_are_told():
    reading = play_out(read_sheet(f"my hand: {MINE}\nBob: 5; me: 6; Ana: 7"))
    assert reading.names == {0: "me", 1: "Ana", 2: "Bob"}


@pytest.mark.parametrize(
    ("text", "line", "cause", "named"),
    [
        (f"my hand: {MINE}\nlandlord: 5", 2, Flaw.UNCLEAR_SEATS, "landlord"),
        (f"my hand: {MINE}\n我: 3\n农民: 5\n农民: 7", 3, Flaw.UNCLEAR_SEATS, "农民"),
        (ROUND + "Ana: 2x3; Bob: 3x3; Cy: call", 2, Flaw.UNCLEAR_SEATS, "Ana"),
        (f"my hand: {MINE}\n地主: A\n我: 2", 2, Flaw.SEAT_OR_CARD, "A"),
        (f"my hand: {MINE}\n地主: 5\n我: 4", 3, Reason.TOO_LOW, "4"),
        (f"my hand: {MINE}\nme: 3\n下家: 三个6带一", 3, Reason.SPARES_NOT_NAMED, "三个6带一"),
        (DEAL + "Al: 3; Bo: 4; Cy: 5\nDi: 6", 3, Flaw.NO_SUCH_SEAT, "Di"),
        (DEAL + "A: 3\nBob: 4", 3, Flaw.NOT_UNDERSTOOD, "Bob"),
        (DEAL + "A: 333; 4.", 2, Flaw.NOT_UNDERSTOOD, "4."),
        (DEAL + "me: 9 9 Q: 4", 2, Flaw.NOT_UNDERSTOOD, "Q: 4"),
        ("地主：KK5\n农民：32S", 2, Reason.NOT_A_MOVE, "32S"),
        ("hands: 34 / 56", 1, Flaw.MISSING_LINE, "landlord:"),
        (DEAL + f"my hand: {MINE}", 2, Flaw.REPEATED_LINE, MINE),
        ("my dice: 1134\nme: 2x3", 1, Flaw.CUPS_NOT_GIVEN, ""),
        ("cups: 11345 / ? / ? / ? / ? / ? / ?", 1, Flaw.CUP_COUNT, "11345 / ? / ? / ? / ? / ? / ?"),
        (f"我：{MINE}\n地主：55\n农民1：77", 2, Flaw.HAND_OR_PLAY, "55"),
        ("地主：KK5543\n农民：对5", 2, Flaw.HAND_OR_PLAY, "对5"),
        ("地主出对5\n农民出对9", 1, Flaw.NO_CARDS_OR_DICE, ""),
        (f"我的牌：{MINE}\n我是农民\n我出3", 2, Flaw.UNCLEAR_SEATS, "我"),
        (f"my hand: {MINE}\nTom thinks, I bid 3", 2, Flaw.NOT_UNDERSTOOD, "Tom thinks"),
        (f"my hand: {MINE}\nme: 3\nEveryone passes", 3, Flaw.NOT_UNDERSTOOD, "Everyone passes"),
        ("milk: 2\neggs: 6", 1, Flaw.NO_CARDS_OR_DICE, ""),
        (TWO_ROUNDS.replace("5 / 66", "55 / 6"), 3, Flaw.WRONG_CUP_SIZES, "55 / 6"),
        (TWO_ROUNDS.replace("34", "??"), 3, Flaw.ROUND_OVER, "5 / 66"),
        (TWO_ROUNDS.replace("; B: call", ""), 3, Flaw.REPEATED_LINE, "cups:"),
    ],
)
def test_what_cannot_be_told_is_asked(text, line, cause, named):
    with pytest.raises(ImpossibleGame) as refused:
        read_game(text)
    assert (refused.value.line, refused.value.cause, refused.value.text) == (line, cause, named)


@pytest.mark.parametrize("text", ["milk: 2\neggs: 6", "I won today!", "me: hello", ""])
def test_other_text_is_not_taken_for_a_game(text):
    assert not looks_like_a_game(text)


@pytest.mark.parametrize(
    ("extra", "known"), [("", ()), ("extra: 892", ()), ("extra: 89A", (0,))], ids=str
)
def test_a_landlord_may_forget_a_card(extra, known):
    typed = "34567999JJKKKK22R89"
    game = read_game(f"hands: {typed}? / ? / ?\n{extra}\nA: 3; B: 5")
    assert (game.landlord, game.known_seats, game.view(0).counts) == (0, known, (19, 16, 17))
    written = read_sheet(write_game(game))
    assert written.text("extra") == (extra.removeprefix("extra: ") or "?")
    assert known or written.pile_texts("hands")[0] == "3456789999JJKKKK22R? "
    assert read_game(write_game(game)) == game


def cards_given(game):
    """How many cards its text has, which leaves out whatever was filled in."""
    piles = re.findall(r"(?:hands|extra|[ABC]): ([\dA-Z /?]+)", write_game(game))
    return sum(map(str.isalnum, "".join(piles)))


def test_a_card_put_anywhere_in_a_game_is_in_the_game_or_on_the_line_that_is_refused():
    texts = [
        "地主： K 5 4\n农民： 2 5 3\n地主： 4 ， 农民： 5",
        "my hand: 3 3 4 ?\nextra: 7 ?\nAna: 5 5 , me: pass , Bob: 9 9 ; Ana: pair of jacks",
        "hands: 3 4 4 / 5 6 / 7\nlandlord: A\n1. A: 4 B: 5 .",
    ]
    chance, read = random.Random(25), 0
    for _ in range(600):
        text = chance.choice(texts)
        at = chance.choice([gap.start() for gap in re.finditer(r"\s|$", text)])
        card = chance.choice([*"3456789JQKA2YZ", "10", "RJ", "小王", "queen"])
        changed = f"{text[:at]} {card}{text[at:]}"
        try:
            game = read_game(changed)
        except ImpossibleGame as refusal:
            assert refusal.text and refusal.line, changed
        else:
            read += 1
            assert cards_given(game) == cards_given(read_game(text)) + 1, changed
    assert read > 100


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_a_game_is_passed_on_without_its_seed_and_from_any_seat(name, seed):
    games = list(random_game(name, seed))
    for game in (games[len(games) // 2], games[-1]):
        seat = seed % game.seats if game.start.seed and not game.start.position else 0
        text = write_game(without_seed(game, seat))
        again = read_game(text)
        assert "seed" not in text or not game.start.seed
        assert again.scores == (*game.scores[seat:], *game.scores[:seat])
        assert again.moves == game.moves[len(game.moves) - len(again.moves) :]
        assert replayed(name, again) == again


def test_deals_that_all_passed_are_left_out_of_what_is_passed_on():
    game = doudizhu.new_game("a")
    for move in ("pass", "pass", "pass", "bid 3"):
        game = game.play(doudizhu.parse_move(move))
    again = read_game(write_game(without_seed(game)))
    assert (again.view(0), len(again.moves)) == (game.view(0), 1)


def test_a_line_that_leaves_the_given_rounds_is_thrown_afresh():
    start = GAMES["dice"].begin(read_game(TWO_ROUNDS).start)
    assert start.play(dice.Bid(2, 6)).play(dice.CALL).cups == ((5,), (6, 6))
    assert start.play(dice.Bid(1, 2)).play(dice.CALL).counts == (2, 1)


def test_the_longest_game_without_an_exact_call_is_within_the_limit():
    game = longest_dice_game()
    assert read_game(write_game(game)) == game and len(game.moves) == 2813
    with pytest.raises(ImpossibleGame, match="too long"):
        read_game("game: doudizhu\nseed: a\n" + "A: p\n" * (MOST_MOVES + 1))
