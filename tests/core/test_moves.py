"""Reading moves, refusing them, and setting up positions."""

import pytest

from core import IllegalMove, Reason, dice, doudizhu
from core.doudizhu import Card, pick, read_move, write_move

HANDS = ["34567999JJKKKK22R", "334556788TTJQQAA2", "344566778TTJQQAAB"]


def after(game, rules, moves):
    for text in filter(None, moves.split(",")):
        game = game.play(rules.parse_move(text))
    return game


def reason(action, *arguments):
    with pytest.raises(IllegalMove) as refused:
        action(*arguments)
    return refused.value.reason


@pytest.mark.parametrize(
    ("rules", "typed", "move"),
    [
        *((dice, text, "4x5") for text in ("4X5", " 4 × 5 ", "４ｘ５", "4,5", "4 5")),
        *((dice, text, "4x5") for text in ("四个五", "4个5", "four fives", "4*5", "4 5's", "4⚄")),
        *((dice, text, "4x5") for text in ("Cuatro cincos", "4 de 5", "cuatro quinas", "bid 4x5")),
        *((dice, text, "2x1") for text in ("two aces", "dos ases", "两个幺")),
        *((dice, text, "16x3") for text in ("sixteen threes", "dieciséis treses", "十六个三")),
        *((dice, text, "21x6") for text in ("twenty-one sixes", "veintiún seises", "二十一个六")),
        *((dice, text, "call") for text in ("CALL\n", "liar", "dudo!", "¡Dudo!", "开", "开！")),
        *((dice, text, "exact") for text in ("Calza", "spot on", "正好")),
        *((doudizhu, text, "R") for text in ("大王", "d", "Red joker", "comodín rojo")),
        *((doudizhu, text, "B") for text in ("小王", "X")),
        *((doudizhu, text, "BR") for text in ("王炸", "XD", "大王 小王", "cohete")),
        *((doudizhu, text, "33") for text in ("对3", "一对三", "♠3 ♥3", "3♠\ufe0f3♥\ufe0f")),
        *(
            (doudizhu, text, "33")
            for text in ("pair of 3s", "A pair of 3s", "pareja de treses", "two threes")
        ),
        *((doudizhu, text, "34567") for text in ("3-4-5-6-7", "顺子3到7", "3 to 7")),
        *((doudizhu, text, "44KKK") for text in ("三个K带对4", "three kings with a pair of 4s")),
        *((doudizhu, text, "TT") for text in ("00", "对10", "对十", "par de dieces")),
        *((doudizhu, text, "5555") for text in ("炸弹5", "四个五", "cuatro cincos")),
        (doudizhu, "890JQ", "89TJQ"),
        *((doudizhu, text, "pass") for text in ("过", "不出", "P", "Paso.", "不叫", "不加倍")),
        *((doudizhu, text, "bid 2") for text in ("2分", "叫两分", "Puja 2", "two points")),
        (doudizhu, "叫地主", "claim"),
        (doudizhu, "抢地主", "grab"),
        (doudizhu, "加倍", "double"),
        *((doudizhu, text, "4TTT") for text in ("ttt4", "10 10,10 4", "1010104", "４ＴＴ，１０")),
        (doudizhu, "r b", "BR"),
        (doudizhu, " Pass", "pass"),
        *((doudizhu, text, "bid 2") for text in ("BID2", "ｂｉｄ　２")),
    ],
)
def test_moves_as_people_type_them(rules, typed, move):
    assert str(rules.parse_move(typed)) == move


@pytest.mark.parametrize("rules", [dice, doudizhu])
@pytest.mark.parametrize(
    "text",
    ["", " ", "w", "bid 4", "bid 0", "1x7", "对", "♠", "4个", "\0", "1 0", None, "3" * 10**7],
    ids=lambda text: repr(text)[:12],
)
def test_text_that_is_no_move(rules, text):
    assert reason(rules.parse_move, text) is Reason.NOT_A_MOVE


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("call", Reason.NOTHING_TO_CALL),
        ("2x1", Reason.ONES_ARE_WILD),
        ("10x2", Reason.TOO_MANY_DICE),
        ("3x2,2x6", Reason.BID_TOO_LOW),
        ("3x2,3x2", Reason.BID_TOO_LOW),
    ],
)
def test_dice_refusals(moves, why):
    assert reason(after, dice.from_throw(["11345", "226", "", "4"]), dice, moves) is why


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("3", Reason.STILL_BIDDING),
        ("bid 2,bid 2", Reason.BID_TOO_LOW),
        ("bid 3,bid 3", Reason.BIDDING_OVER),
        ("bid 3,pass", Reason.LEADER_MUST_PLAY),
        ("bid 3,3,pass,pass,pass", Reason.LEADER_MUST_PLAY),
        ("bid 3,AA", Reason.CARDS_NOT_HELD),
        ("bid 3,JJ,2", Reason.WRONG_SHAPE),
        ("bid 3,JJ,TT", Reason.TOO_LOW),
        ("bid 3,3456789,45678", Reason.WRONG_LENGTH),
    ],
)
def test_card_refusals(moves, why):
    assert reason(after, doudizhu.from_deal(HANDS, "892"), doudizhu, moves) is why


@pytest.mark.parametrize("text", ["0x2", "2x7", "45", "four", "five fours and a half"])
def test_text_that_is_no_bid(text):
    assert reason(dice.parse_move, text) is Reason.NOT_A_MOVE


def test_one_games_move_is_no_move_in_the_other():
    assert reason(dice.new_game("a").play, doudizhu.PASS) is Reason.NOT_A_MOVE
    assert reason(doudizhu.new_game("a").play, dice.CALL) is Reason.NOT_A_MOVE


def test_the_last_call_ends_the_game():
    game = after(dice.from_throw(["", "66", "", "2"], opener=1), dice, "2x6,call")
    assert (game.reveal.found, game.reveal.loser) == (2, 3)
    assert (game.to_act, game.scores) == (None, (0, 340, 100, 200))
    assert reason(game.play, dice.CALL) is Reason.GAME_OVER


def test_the_highest_bid_can_only_be_called():
    game = after(dice.from_throw(["1", "2", "", ""]), dice, "2x6")
    assert game.view(1).legal_moves() == (dice.CALL,)


def test_forfeits():
    assert dice.new_game("a").forfeit_score(0) == 0
    assert dice.from_throw(["1", "2", "", "3"]).forfeit_score(0) == 100
    game = doudizhu.from_deal(HANDS, "892")
    assert game.forfeit_score(0) is None
    game = after(game, doudizhu, "bid 3,KKKK")
    assert [game.forfeit_score(seat) for seat in range(3)] == [-12, -6, -6]


def test_the_cards_picked_are_the_ones_that_leave():
    game = doudizhu.from_deal(HANDS, "892", landlord=0)
    king = Card(doudizhu.RANKS.index("K"), "h")
    move = read_move(write_move(pick([king])))
    assert move == doudizhu.parse_move("K")
    played = game.play(move)
    assert set(game.hands[0]) - set(played.hands[0]) == {king}
    assert repr(played.view(1)) == repr(game.play(doudizhu.parse_move("K")).view(1))


def test_the_extra_cards_show_once_there_is_a_landlord():
    game = doudizhu.from_deal(HANDS, "892", first_bidder=1)
    assert (game.view(0).extra, game.faces(0).extra, sum(game.view(0).unseen)) == ((), (), 37)
    game = after(game, doudizhu, "bid 1,bid 2,pass")
    assert (game.landlord, game.view(0).counts) == (2, (17, 17, 20))
    assert game.view(0).extra == doudizhu.parse_ranks("892")


@pytest.mark.parametrize(
    "set_up",
    [
        lambda: doudizhu.from_deal(HANDS, "89"),
        lambda: doudizhu.from_deal(HANDS, "893"),
        lambda: doudizhu.from_deal(HANDS, "892", landlord=3),
        lambda: doudizhu.from_deal(HANDS, "892", first_bidder=0, landlord=0),
        lambda: doudizhu.new_game("a", hand=0),
        lambda: dice.from_throw(["1", "", "", ""]),
        lambda: dice.from_throw(["1", "7", "", ""]),
        lambda: dice.from_throw(["1", "2", "", ""], opener=2),
        lambda: dice.new_game("a").view(-1),
    ],
)
def test_impossible_set_ups_are_refused(set_up):
    with pytest.raises(ValueError, match=r"\w"):
        set_up()
