"""What every function of the coach accepts, and how each says that it has no advice."""

from itertools import accumulate

import pytest

import ai
from ai import coach
from ai.bots import game_of
from ai.doudizhu import levels
from ai.doudizhu.endings import two_seats
from core import dice, doudizhu


def first(view):
    return view.legal_moves()[0]


NEED_A_RATING = {
    "judge": lambda view, **table: coach.judge(view, first(view), **table),
    "decide": lambda view, **table: coach.decide(coach.PlayedTurn(0, view, first(view)), **table),
    "choices": coach.choices,
    "evidence": lambda view, **table: coach.evidence(view, first(view), **table),
    "rate_moves": ai.rate_moves,
}
TAKE_NAMES = NEED_A_RATING | {
    "hints": ai.hints,
    "advise": coach.advise,
    "merit_of": lambda view, **table: coach.merit_of(view, first(view), **table),
    "probable_holdings": coach.probable_holdings,
    "review": lambda view, **table: [
        *coach.review([coach.PlayedTurn(0, view, first(view))], **table)
    ],
    "usual_accuracy": lambda view, against: coach.usual_accuracy(game_of(view), against),
}
VIEWS = {
    "dice": dice.from_throw(["24", "13", "5", "6"]).view(0),
    "cards": doudizhu.from_position(["466K", "358", "2Q"]).view(0),
    "two seats": doudizhu.from_position(["399", "K"]).view(0),
    "one move": doudizhu.from_position(["3", "4", "5"]).view(0),
}
TOO_MANY_LINES = ["3345566778899TJJQKAR", "3445678TTJQKKAA22"]
TOO_MANY_CARDS = ["33344455566677788899T", "QK", "A2"]


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
@pytest.mark.parametrize("ask", TAKE_NAMES.values(), ids=TAKE_NAMES)
def test_every_function_takes_the_same_names(ask, view):
    assert ask(view, against="") == ask(view, against="ordinary")
    assert ask(view, against="pip") == ask(view, against=["", *["pip"] * (view.seats - 1)])
    for name in ("nobody", "steady" if game_of(view) == "dice" else "hard"):
        with pytest.raises(ValueError, match=f"opponent '{name}': choose from"):
            ask(view, against=name)


@pytest.mark.parametrize("hands", [TOO_MANY_LINES, TOO_MANY_CARDS])
def test_an_ending_that_is_too_large_is_too_hard_and_still_has_hints(hands):
    view = doudizhu.from_position(hands).view(0)
    for ask in NEED_A_RATING.values():
        with pytest.raises(ai.TooHard):
            ask(view)
    assert [hint.move for hint in coach.advise(view)] == levels.hints(view)


def test_two_seats_with_a_huge_hand_are_too_hard_for_the_coach_too():
    view = doudizhu.from_position(TOO_MANY_CARDS[:2]).view(0)
    for name in ("judge", "evidence", "merit_of", "probable_holdings"):
        with pytest.raises(ai.TooHard):
            TAKE_NAMES[name](view)


def test_an_ending_is_searched_once_however_often_it_is_refused(monkeypatch):
    searches = []

    def give_up(game, cancel, positions):
        searches.append(positions)
        raise ai.TooHard

    monkeypatch.setattr(two_seats, "solve_open", give_up)
    view = doudizhu.from_position(["3456789TJQKA", "33445566"]).view(0)
    for ask in NEED_A_RATING.values():
        with pytest.raises(ai.TooHard):
            ask(view)
    assert searches == [two_seats.POSITIONS]


def test_a_review_begins_where_the_ending_is_small_enough():
    moves = map(doudizhu.parse_move, ["333444555666777", "pass", "pass", "88899", "pass", "pass"])
    start = doudizhu.from_position(TOO_MANY_CARDS)
    turns = coach.turns_of([*accumulate(moves, doudizhu.Game.play, initial=start)], 0)
    assert [decision.turn.number for decision in coach.review(turns)] == [3]
