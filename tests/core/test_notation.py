"""A game as text."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import GAMES, Flaw, ImpossibleGame, Reason, dice, doudizhu, read_game, write_game
from core.doudizhu import parse_ranks
from tests.core.fuzz import CARDS, DICE, ENDING, mangle, read_or_refuse
from tests.core.games import random_game, replayed
from tests.core.test_moves import HANDS

seeds = st.integers(0, 2**32)
DEAL = "hands: 33466999TKKKAA2BR / ? / ?\nextra: 37Q\n"


def moves(game):
    return ",".join(map(str, game.moves))


def test_a_hand_of_which_one_seat_is_known():
    game = read_game(CARDS)
    assert moves(game) == "bid 3,3334,TJJJ,pass,7KKK"
    assert game.view(0).hand == parse_ranks("66999TQAA2BR")
    assert (game.known_seats, game.extra_known, game.view(0).counts) == ((0,), True, (12, 13, 17))
    assert write_game(game).splitlines() == [
        *CARDS.splitlines()[:4],
        "A: 3334; B: TJJJ; C: pass; A: 7KKK",
    ]


def test_a_round_of_which_one_cup_is_known():
    game = read_game(DICE)
    assert (game.rules.preset, game.known_seats, moves(game)) == ("perudo", (0,), "4x5,5x5,call")
    assert [len(cup) for cup in game.reveal.cups] == [5, 3, 5, 2]
    assert write_game(game) == DICE


def test_an_ending():
    game = read_game(ENDING)
    start = doudizhu.from_position(["4669K", "3558T", "2"], 0, 1, standing="4", standing_seat=0)
    assert game == start.play(doudizhu.parse_move("8"))
    assert write_game(game) == ENDING


@pytest.mark.parametrize(("name", "text"), [("doudizhu", CARDS), ("dice", DICE)])
def test_a_record_keeps_which_seats_are_known(name, text):
    game = read_game(text)
    assert (replayed(name, game), replayed(name, game).known_seats) == (game, (0,))


@pytest.mark.parametrize("text", [CARDS, DICE, ENDING])
@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", " \r").replace(":", " :\t"),
        lambda text: text.replace("; ", ", "),
        lambda text: text.replace("; ", "\n- "),
        lambda text: "# From Friday\n> " + text.replace("\n", "\n> "),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
        lambda text: text.replace("doudizhu", "Dou Dizhu").replace("dice", "Liar’s Dice"),
        lambda text: text.replace("game: doudizhu", "游戏：斗地主").replace("hands", "手牌"),
        lambda text: text.partition("\n")[2],
    ],
)
def test_text_as_people_type_it(text, retype):
    assert write_game(read_game(retype(text))) == write_game(read_game(text))


@pytest.mark.parametrize(
    ("text", "played", "landlord"),
    [
        ("B: 55; A: 66", "55,pass,66", 1),
        ("A: bid 1; A: 3; A: 4", "bid 1,pass,pass,3,pass,pass,4", 0),
        (
            "rules: grab and double\nC: claim; B: grab; B: 5",
            "claim,pass,grab" + ",pass" * 4 + ",5",
            1,
        ),
        ("rules: doubling\nA: bid 1; A: double", "bid 1,pass,pass,pass,pass,double", 0),
    ],
)
def test_passes_and_bids_may_be_left_out(text, played, landlord):
    game = read_game(DEAL + text)
    assert (moves(game), game.landlord) == (played, landlord)


@pytest.mark.parametrize("extra", ["extra: 37Q\n", ""])
def test_a_landlord_may_type_all_twenty_cards(extra):
    game = read_game(f"hands: 333466 7 999T Q KKKAA2BR / ? / ?\n{extra}A: 3334")
    assert (game.view(0).hand, game.known_seats) == (parse_ranks("667999TQKKKAA2BR"), (0,))
    assert game.extra_known == bool(extra)
    assert read_game(write_game(game)) == game


def test_a_landlord_whose_extra_cards_are_unknown_is_not_a_known_seat():
    game = read_game("hands: 33466999TKKKAA2BR / ? / ?\nA: 3334")
    assert (game.known_seats, read_game(write_game(game))) == ((), game)


def test_three_known_hands_give_the_extra_cards():
    game = read_game(f"hands: {'/'.join(HANDS)}\nB: 3")
    assert (game.view(0).extra, game.extra_known) == (parse_ranks("892"), True)


def test_the_cups_give_the_number_of_seats():
    game = read_game("rules: perudo\ncups: ? / 1?3 / - / 22 / 5\nround: one die\nA: 2x1")
    assert (game.seats, game.counts, game.known_seats) == (5, (1, 3, 0, 2, 1), (2, 3, 4))
    assert "cups: ? / 13? / - / 22 / 5\nround: one die" in write_game(game)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, Flaw.NO_CARDS_OR_DICE),
        ("game: dice\nA: 1x2", 2, Flaw.MISSING_LINE),
        ("\ngame: poker", 2, Flaw.UNKNOWN_GAME),
        (CARDS + "what a hand", 6, Flaw.NOT_UNDERSTOOD),
        (CARDS + "extra: 37Q", 6, Flaw.REPEATED_LINE),
        (CARDS + "cups: 1 / 2", 6, Flaw.NEEDLESS_LINE),
        (CARDS + "rules: perudo", 6, Flaw.BAD_RULES),
        (CARDS + "landlord: B", 6, Flaw.WRONG_LANDLORD),
        (CARDS + "D: 5", 6, Flaw.NO_SUCH_SEAT),
        (CARDS + "B: 34", 6, Reason.NOT_A_SHAPE),
        (CARDS + "B: 4555", 6, Reason.TOO_LOW),
        (CARDS + "A: 55", 6, Reason.CARDS_NOT_HELD),
        (CARDS + "A: 6\nB: K\nB: K", 8, Flaw.TOO_MANY_OF_A_RANK),
        (DEAL + "A: 66\nB: 55\nC: RB", 4, Reason.TOO_LOW),
        (DEAL + "A: bid 3\nB: 5", 4, Reason.NOT_YOUR_TURN),
        (DEAL + "A: pass; B: pass; C: pass", 3, Flaw.DEALT_AGAIN),
        (CARDS.replace("AA2", "KK2"), 2, Flaw.TOO_MANY_OF_A_RANK),
        (CARDS.replace("AA2", "A2"), 2, Flaw.HAND_SIZE),
        (CARDS.replace("AA2", "AA2555"), 2, Flaw.EXTRA_NOT_HELD),
        (CARDS.replace("37Q", "37"), 3, Flaw.HAND_SIZE),
        (CARDS.replace("/ ? /", "/"), 2, Flaw.SEAT_COUNT),
        (ENDING + "C: 2; A: K", 6, Reason.GAME_OVER),
        (DICE + "A: 1x2", 5, Flaw.ROUND_OVER),
        (DICE.replace("B:", "C:"), 4, Reason.NOT_YOUR_TURN),
        (DICE.replace("5x5", "16x5"), 4, Reason.TOO_MANY_DICE),
        (DICE.replace("11345", "11347"), 3, Flaw.BAD_CUP),
        (DICE.replace("perudo", "seats=3"), 3, Flaw.SEAT_COUNT),
        pytest.param(CARDS + " " * 100_000, 1, Flaw.TOO_LONG, id="too long"),
    ],
)
def test_a_refusal_gives_the_line_and_the_cause(text, line, cause):
    with pytest.raises(ImpossibleGame, match=f"^line {line}: ") as refused:
        read_game(text)
    assert (refused.value.line, refused.value.cause) == (line, cause)


def test_a_dealt_game_is_written_only_once_it_is_over():
    game = dice.new_game("a; #秘 %41\n")
    with pytest.raises(ImpossibleGame, match="unfinished"):
        write_game(game)
    assert read_game(write_game(game, abandoned=True)) == game


def test_a_game_that_does_not_follow_from_its_start_is_not_written():
    with pytest.raises(ImpossibleGame, match="does not follow"):
        write_game(doudizhu.new_game("a").reshuffled(0, "b"), abandoned=True)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40)
@given(seeds)
def test_any_game_reads_back(name, seed):
    games = list(random_game(name, seed))
    for game in (games[0], random.Random(seed).choice(games), games[-1]):
        again = read_game(write_game(game, abandoned=True))
        assert (again, again.start) == (game, game.start)


@settings(max_examples=40)
@given(seeds)
def test_a_seat_that_types_only_what_it_saw_gets_its_own_view_back(seed):
    games = [game for game in random_game("doudizhu", seed) if not game.ending and not game.redeal]
    if not games or games[-1].landlord is None:
        return
    dealt, game, seat = games[0], games[-1], seed % games[0].seats
    hands = ["?"] * game.seats
    hands[seat] = doudizhu.write_ranks(dealt.view(seat).hand)
    text = re.sub(r"(?m)^(seed|hands?|extra|wild):.*", "", write_game(game, abandoned=True))
    text += f"hands: {'/'.join(hands)}\nextra: {doudizhu.write_ranks(game.view(seat).extra)}"
    if game.rules.wild:
        text += f"\nwild: {doudizhu.RANKS[game.wild]}"
    if game.bids:
        text += f"\nturn: {'ABC'[dealt.to_act]}"
    typed = read_game(re.sub(r"[ABC]: pass", "", text))
    assert (typed.view(seat), typed.known_seats) == (game.view(seat), (seat,))


def test_mangled_text_is_read_or_refused_and_nothing_else():
    chance = random.Random(1)
    read = [read_or_refuse(mangle(chance)) for _ in range(1500)]
    assert 0 < sum(read) < len(read)


@given(st.text())
def test_any_text_is_read_or_refused(text):
    for heading in ("", "game: dice\ncups:", "game: doudizhu\nhands:", "game: dice\nseed:", CARDS):
        read_or_refuse(heading + text)


def test_the_examples_in_the_manual_are_read():
    page = (Path(__file__).parents[2] / "docs" / "notation.md").read_text("utf-8")
    assert re.findall(r"```\n(game.*?)```", page, re.DOTALL) == [CARDS, DICE, ENDING]
