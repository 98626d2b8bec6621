"""Each rule of the card course, on positions made by hand. Seat 0 is to act."""

import pytest

from ai.lessons import ideas
from core.doudizhu import from_deal, from_position, new_game, parse_move

IDEAS = {idea.name: idea for idea in ideas("doudizhu")}
LANDLORD, DOOR, AFTER = 0, 1, 2  # who is the landlord, if seat 0 is to be each of these
MANY, MORE = "3468TQK22", "34579JKAB"  # two hands that are far from going out


def advice(name, hand, landlord=LANDLORD, standing=None, others=(MANY, MORE)):
    game = from_position([hand, *others], landlord, to_act=0, standing=standing)
    return " ".join(map(str, IDEAS[name].advice(game.view(0))))


@pytest.mark.parametrize(
    ("name", "position", "expected"),
    [
        ("count-plays", ("345678899Q",), "34567"),
        ("count-plays", ("3678899TJ",), ""),
        ("low-first", ("4477JQ",), "44 J"),
        ("low-first", ("355577JQ",), "3555 77 J"),
        ("low-first", ("33336789TK", LANDLORD, None, ("789TJ", "45QA2")), "6789T"),
        ("low-first", ("QQK",), ""),
        ("low-first", ("4477JQ", DOOR), ""),
        ("cheap-answer", ("56789QA", LANDLORD, "4"), "Q"),
        ("cheap-answer", ("56789A2", LANDLORD, "K"), "A"),
        ("cheap-answer", ("6TTTQ", LANDLORD, "4"), "6"),
        ("cheap-answer", ("56789QA", DOOR, "4"), ""),
        ("spares", ("34567TTTQ", LANDLORD, "8885"), "TTTQ"),
        ("spares", ("34567TTTA", LANDLORD, "8885"), ""),
        ("keep-together", ("3789TJ", LANDLORD, "8"), "pass"),
        ("keep-together", ("3789TJ", LANDLORD, "8", (MANY, "4K")), ""),
        ("keep-together", ("66789TJ2", LANDLORD, "34567"), "789TJ"),
        ("keep-together", ("3789TJQ", LANDLORD, "8"), ""),
        ("winners-first", ("5QQR", LANDLORD, None, ("34JJ2", "679A")), "QQ R"),
        ("winners-first", ("5QQR", LANDLORD, None, ("34KK2", "679A")), ""),
        ("take-the-lead", ("592", LANDLORD, "7", ("34K", "68A")), ""),
        ("take-the-lead", ("552", LANDLORD, "7", ("34K", "668A")), "2"),
        ("take-the-lead", ("552", LANDLORD, "7", ("34R", "668A")), ""),
        ("way-back", ("366AA", LANDLORD, None, ("4992", "58K")), "66"),
        ("way-back", ("366R", LANDLORD, None, ("4992", "58K")), "3"),
        ("leave-partner", ("356A", DOOR, "K"), "pass"),
        ("leave-partner", ("3R", DOOR, "K"), ""),
        ("leave-partner", ("3789TJ", AFTER, "45678"), "789TJ"),
        ("leave-partner", ("3789TJ", DOOR, "45678"), "pass"),
        ("leave-partner", ("356A", DOOR, "9"), ""),
        ("slip-low", ("3668A", AFTER, "5"), "8"),
        ("slip-low", ("3668A", DOOR, "5"), ""),
        ("guard", ("37JKKA2", DOOR, "5"), "A J"),
        ("guard", ("37JKK2", AFTER, "5"), ""),
        ("ride-along", ("35599JJ", DOOR, "66"), "99 JJ"),
        ("ride-along", ("35999AA", DOOR, "66"), "pass"),
        ("ride-along", ("35599KK", DOOR, "QQ"), ""),
        ("ride-along", ("35599JJ", AFTER, "66"), ""),
        ("make-them-pay", ("3522R", AFTER, "A"), "2"),
        ("make-them-pay", ("3522R", DOOR, "A"), ""),
        ("feed-partner", ("4459K", AFTER, None, ("A", MORE)), "4"),
        ("feed-partner", ("45JR", AFTER, "8", ("A", MORE)), "R"),
        ("feed-partner", ("4459K", DOOR, None, (MORE, "A")), ""),
        ("last-card", ("55R", DOOR, None, ("A", "3466")), ""),
        ("last-card", ("355K", DOOR, None, ("A", MORE)), "55"),
        ("last-card", ("35K", DOOR, None, ("A", MORE)), "K"),
        ("last-card", ("359K", DOOR, "4", ("A", MORE)), "K"),
        ("last-card", ("359K", AFTER, "4", (MORE, "A")), ""),
        ("spend-a-two", ("357KK2", LANDLORD, "Q"), "2"),
        ("spend-a-two", ("357K2", LANDLORD, "Q"), ""),
        ("spend-a-two", ("555K2", LANDLORD, "Q"), ""),
        ("spend-a-two", ("35722", LANDLORD, "9", (MANY, "45K")), "2"),
        ("spend-a-two", ("35722", LANDLORD, "9", (MANY, "45KR")), ""),
        ("spend-a-two", ("357222", LANDLORD, "9", ("3468TQK", "45KR")), "2"),
        ("spend-a-two", ("3572222", LANDLORD, "Q", ("3468TQK", MORE)), ""),
        ("spend-a-two", ("22R", LANDLORD, "Q"), ""),
        ("hold-back", ("3579R", LANDLORD, "2"), "pass"),
        ("hold-back", ("3579R", LANDLORD, "2", (MANY, "45K")), ""),
        ("hold-back", ("3R", LANDLORD, "2"), "R"),
        ("hold-back", ("35R", LANDLORD, "2"), ""),
        ("when-to-bomb", ("357777", LANDLORD, "AA", (MANY, "45K")), "pass"),
        ("when-to-bomb", ("357777", LANDLORD, "AA", (MANY, "4K")), ""),
        ("when-to-bomb", ("37777", LANDLORD, "AA", (MANY, "34589JK")), "7777"),
    ],
)
def test_a_rule_advises_what_its_lesson_says(name, position, expected):
    assert advice(name, *position) == expected


def test_no_rule_stands_in_the_way_of_going_out():
    assert [name for name in IDEAS if advice(name, "A", DOOR, "K")] == []


def test_only_a_clear_margin_settles_the_bid():
    def advised(hands, extra):
        return [str(it) for it in IDEAS["bid"].advice(from_deal(hands, extra).view(0))]

    # The seven is loose. The black joker and a two count 3, and a second two 1 more.
    others = ["33445566667778888", "999TTTJJJQQQKAAA2"]
    assert advised(["33445579TJQKAKK2B", *others], "22R") == []
    assert advised(["33445579TJQKAK22B", *others], "K2R") == ["bid 3"]
    no_controls = ["33446688TTQQKK579", "33446688TTQQKK555", "777999JJJJAAAA222"]
    assert advised(no_controls, "2BR") == []
    after_a_bid = from_deal(no_controls, "2BR").play(parse_move("bid 1"))
    assert IDEAS["bid"].advice(after_a_bid.view(1)) == [parse_move("pass")]


def test_rules_give_only_legal_moves_through_a_whole_hand():
    game, advised = new_game("rules").play(parse_move("bid 3")), 0
    while game.to_act is not None:
        view = game.view(game.to_act)
        moves = [move for idea in IDEAS.values() for move in idea.advice(view)]
        assert set(moves) <= set(view.legal_moves())
        advised += bool(moves)
        game = game.play((moves or view.legal_moves())[-1])
    assert advised
