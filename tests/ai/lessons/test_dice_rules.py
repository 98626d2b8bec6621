"""Each dice rule against what its lesson says, on positions worked out by hand."""

from dataclasses import replace

import pytest

import ai
from ai.lessons import ideas
from ai.lessons.dice.clarity import is_clear, shows
from ai.play import play_out
from core import dice

RULES = {idea.name: idea for idea in ideas("dice")}


def view_of(cup, bids, others=(5, 5, 5), rules=dice.CLASSIC):
    """With fifteen hidden dice, each count is the cup's own and five."""
    cups, moves = [cup, *("2" * count for count in others)], bids.split()
    seated = [seat for seat, thrown in enumerate(cups) if thrown]
    game = dice.from_throw(cups, seated[-len(moves) % len(seated)], rules=rules)
    for move in moves:
        game = game.play(dice.parse_move(move))
    return game.view(0)


@pytest.mark.parametrize(
    ("name", "cup", "bids", "advice"),
    [
        ("plain-count", "23446", "6x3", "6x4"),
        ("plain-count", "23446", "7x3", "7x4"),
        ("plain-count", "23446", "8x3", ""),
        ("plain-count", "23446", "9x3", "call"),
        ("own-face", "12256", "6x5", "7x2"),
        ("own-face", "22356", "6x5", ""),
        ("own-face", "22236", "8x5", "call"),
        ("free-face", "23356", "6x4", "6x5 6x6"),
        ("free-face", "22246", "6x4", "7x2"),
        ("call-or-raise", "23566", "7x4", "7x6"),
        ("call-or-raise", "23456", "8x6", "call"),
        ("evidence", "23456", "6x3 7x2", "7x3"),
        ("evidence", "33456", "7x3 8x2", "call"),
        ("their-face", "23456", "5x4 6x4 7x3", "7x4"),
        ("their-face", "16666", "5x4 6x4 7x3", "7x6"),
        ("said-twice", "23456", "4x5 5x2 5x3 5x4 6x5", "7x5"),
        ("said-twice", "23456", "5x2 5x3 5x4 6x5", ""),
        ("echo", "23455", "4x5 5x5 6x5 7x5", "8x5"),
        ("echo", "23466", "4x5 5x5 6x5 7x5", "call"),
        ("known-face", "23456", "7x6", "8x6"),
        ("known-face", "23456", "8x6", "call"),
        ("real-face", "34466", "4x2 5x3 6x2 6x5", "6x6"),
    ],
)
def test_the_advice_at_a_full_table(name, cup, bids, advice):
    assert " ".join(map(str, RULES[name].advice(view_of(cup, bids)))) == advice


def test_the_bigger_cup_is_believed():
    assert RULES["big-cup"].rule(view_of("23456", "3x4 3x5 4x2", (1, 5, 1))) == [dice.Bid(4, 5)]
    assert RULES["big-cup"].rule(view_of("23456", "3x4 3x5 4x2", (5, 1, 1))) == [dice.Bid(4, 4)]
    assert not RULES["big-cup"].rule(view_of("23456", "3x4 3x5 4x2", (3, 3, 3)))


def test_a_duel_goes_by_what_the_other_cup_must_hold():
    assert RULES["duel"].rule(view_of("25", "2x5", (2, 0, 0))) == [dice.Bid(3, 5)]
    assert RULES["duel"].rule(view_of("23", "2x5", (2, 0, 0))) == [dice.CALL]


def test_ones_are_bid_only_where_they_may_be():
    perudo = dice.HouseRules.parse("perudo")
    assert RULES["ones"].rule(view_of("11234", "8x4", rules=perudo)) == [dice.Bid(4, 1)]
    assert not RULES["ones"].rule(view_of("11234", "8x4"))


@pytest.mark.parametrize("rules", ["classic", "perudo", "quick"])
def test_all_advice_is_legal(rules):
    game = dice.new_game("advice", dice.HouseRules.parse(rules))
    *positions, _ = play_out(game, [ai.make_bot("dice", "easy")] * game.seats)
    views = [it.view(it.to_act) for it in positions]
    advice = [(view, move) for view in views for it in RULES.values() for move in it.advice(view)]
    assert advice and all(move in view.legal_moves() for view, move in advice)


@pytest.mark.parametrize(
    ("name", "cup", "shown", "refused"),
    [
        # One die cannot hold a die and a third.
        ("evidence", "22345", ("5x2 6x2", (5, 3, 3)), ("5x2 6x2", (5, 5, 1))),
        # A face that was said twice is worth more than this lesson's sum says.
        ("echo", "23455", ("4x5 5x5 6x5 7x5",), ("3x5 4x5 5x5 6x5 7x5",)),
        # The lesson says that no other raise is covered, and the bids cover 9 fours.
        ("ones", "1123", ("8x4",), ("7x4 8x4",)),
    ],
)
def test_no_position_is_shown_that_another_lesson_would_sum_otherwise(name, cup, shown, refused):
    rules = dice.HouseRules.parse("perudo" if name == "ones" else "classic")
    assert shows(RULES[name], view_of(cup, *shown, rules=rules))
    assert not shows(RULES[name], view_of(cup, *refused, rules=rules))


def test_a_position_is_unclear_if_the_coach_would_also_call_or_prefers_another_face():
    idea, it, _ = ai.course("dice")[0]
    other_face = next(bid for bid in it.view.raises() if bid.face != it.right[0].face)
    assert is_clear(idea, it)
    assert not is_clear(idea, replace(it, right=(*it.right, dice.CALL)))
    assert not is_clear(idea, replace(it, right=(other_face, *it.right)))


@pytest.mark.parametrize("name", RULES)
def test_every_shipped_position_shows_its_idea_and_is_for_a_call_or_for_a_raise(name):
    idea, worked, exercises = next(it for it in ai.course("dice") if it.idea.name == name)
    for it in (worked, *exercises):
        assert shows(idea, it.view) and (dice.CALL not in it.right or it.right == (dice.CALL,))
