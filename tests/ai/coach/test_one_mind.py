"""Hints, grades, ranked choices and lines agree, under any rules."""

import pytest

import ai
from ai import coach
from ai.coach import Grade, analysis
from ai.doudizhu import levels
from core import dice, doudizhu
from tests.ai.coach.games import WEAKEST
from tests.core.games import positions

STARTS = {
    "dice": lambda: dice.new_game("mind"),
    "dice perudo": lambda: dice.new_game("mind", dice.HouseRules.parse("perudo seats=6 dice=2")),
    "dice duel": lambda: dice.new_game("mind", dice.HouseRules(seats=2, dice=3, ones="plain")),
    "doudizhu": lambda: doudizhu.new_game("mind"),
    "doudizhu doubling": lambda: doudizhu.new_game(
        "mind", rules=doudizhu.HouseRules(bidding="grab", doubling=True)
    ),
    "doudizhu ending": lambda: doudizhu.from_position(["46699K", "355558T", "2QQ7"], to_act=1),
    "doudizhu duel": lambda: doudizhu.from_position(["3466TTK", "55789JA"]),
}


def some_views(start):
    name = start.split()[0]
    games = list(positions(STARTS[start](), ai.make_bot(name, WEAKEST[name]).choose))[:-1]
    views = [game.view(game.to_act) for game in games]
    views = [view for view in views if len(view.legal_moves()) > 1]
    return [(views[len(views) * part // 4], WEAKEST[name]) for part in range(4)]


@pytest.mark.parametrize("start", STARTS)
def test_the_first_hint_is_the_best_move_and_no_hint_is_a_mistake(start):
    for view, level in some_views(start):
        hints = ai.hints(view, against=level)
        analysis.forget()
        seated = ["" if seat == view.seat else level for seat in range(view.seats)]
        verdicts = [coach.judge(view, move, against=seated) for move in hints]
        assert verdicts[0].grade in (Grade.BEST, Grade.MOOT)
        assert {verdict.best.move for verdict in verdicts} == {hints[0]}
        assert not any(verdict.grade.is_mistake for verdict in verdicts)


@pytest.mark.parametrize("start", STARTS)
def test_the_choices_hold_the_move_played_and_every_mistake_has_a_reason(start):
    for view, level in some_views(start):
        played = view.legal_moves()[-1]
        found = coach.choices(view, played, against=level)
        assert found[0].played.move == ai.hints(view, level)[0]
        assert found == sorted(found, key=lambda verdict: verdict.cost)
        decision = coach.decide(coach.PlayedTurn(0, view, played), against=level)
        # A mistake may be set beside any move that costs nothing.
        assert decision.verdict._replace(best=found[0].best) in found
        assert decision.verdict.best.move in [it.played.move for it in found if not it.cost]
        assert decision.verdict.best[1:] == found[0].best[1:]
        assert bool(decision.fault) == decision.verdict.grade.is_mistake


@pytest.mark.parametrize("start", STARTS)
def test_every_other_seat_in_play_has_probable_holdings(start):
    for view, level in some_views(start)[1:]:
        held = coach.probable_holdings(view, level)
        assert set(held) == {s for s, n in enumerate(view.counts) if n and s != view.seat}


def test_without_the_master_the_hints_are_those_of_the_level_below(monkeypatch):
    def missing(*_, **__):
        raise ai.Unavailable

    monkeypatch.setattr(analysis, "estimates", missing)
    analysis.forget()
    for view, _ in some_views("doudizhu"):
        assert [hint.move for hint in coach.advise(view)] == levels.hints(view)


def test_an_ending_of_two_seats_is_graded_as_the_solver_has_it():
    game = doudizhu.from_position(["399", "K"])
    for move, wins in ai.solve_open(game).items():
        assert coach.judge(game.view(0), move).grade.is_blunder != wins


def test_an_ending_with_a_huge_hand_still_has_hints():
    view = doudizhu.from_position(["3334445556667778899TTJJ", "QK", "A2"]).view(0)
    assert not coach.can_judge(view)
    assert coach.advise(view)[0].move in view.legal_moves()


def test_a_play_that_nobody_can_beat_is_no_mistake_if_the_position_after_it_is_as_good():
    game = doudizhu.from_position(["QQKK", "AA2", "4888JKA2B"], landlord=0, to_act=2)
    joker = doudizhu.parse_move("B")
    view, after = game.view(2), game.play(joker).play(doudizhu.PASS).play(doudizhu.PASS).view(2)
    verdict, then = coach.judge(view, joker), coach.choices(after)[0].played
    assert not verdict.grade.is_mistake or verdict.played.points >= then.points
