"""The fuller count, from which every figure of a play is taken."""

from statistics import fmean

import pytest

import ai
from ai import coach
from ai.coach import Grade, analysis
from ai.coach.doudizhu import recount
from core.doudizhu import PASS, parse_move
from tests.ai.coach.cards import RED_JOKER_OUT, view_of
from tests.ai.doudizhu.positions import ending


@pytest.fixture(autouse=True)
def afresh():
    analysis.forget()
    yield
    analysis.forget()


def test_the_chances_shown_are_those_of_the_deals_that_give_the_reason():
    view = view_of(ending(RED_JOKER_OUT))
    verdict = coach.judge(view, parse_move("5AAA"))
    assert verdict.grade.is_mistake
    for move, _, chance in (verdict.played, verdict.best):
        won = fmean(it.won for it in recount.to_the_end(view, move, None))
        assert chance == pytest.approx(won, abs=0.002)


def test_a_hint_takes_no_such_count(monkeypatch):
    monkeypatch.setattr(recount, "to_the_end", lambda *_: pytest.fail("counted"))
    assert ai.hints(view_of(ending(RED_JOKER_OUT)))


@pytest.mark.parametrize("won", [False, True])
def test_where_every_move_counts_alike_none_is_a_mistake_or_far_from_that_count(monkeypatch, won):
    view = view_of(ending(RED_JOKER_OUT))
    lines = [it for it in recount.to_the_end(view, parse_move("5AAA"), None) if it.won == won]
    monkeypatch.setattr(recount, "to_the_end", lambda *_: lines)
    found = coach.choices(view, parse_move("5AAA"))
    assert found[0].grade is Grade.BEST and not any(it.grade.is_mistake for it in found)
    assert all(abs(it.played.win_chance - won) < 0.08 for it in found)


def test_a_certain_loss_is_counted_as_one():
    """The peasant who leads next has one card."""
    view = view_of(ending(("3BR", "9K", "6677TT"), "K pass", 1))
    found = recount.recounted(view, PASS, parse_move("B"), 2, None)
    assert (found.win_chance, found.points) == (0, -2)


def test_forced_passes_move_no_figure():
    game = ending(("3579JR", "4468KA", "356TQ2"))
    joker = parse_move("R")
    then = game.play(joker).play(PASS).play(PASS).view(0)
    lines = recount.to_the_end(game.view(0), joker, None)
    assert recount.chance_in(lines) == pytest.approx(
        coach.choices(then)[0].best.win_chance, abs=0.002
    )
    assert {it.moves[3] for it in lines} == {ai.hints(then)[0]}
    assert all(it.hands[0] == game.view(0).hand for it in lines)


def test_a_move_costs_no_more_than_a_twin_that_is_provably_no_better(monkeypatch):
    """No unseen pair lies between the eights and the nines. The counts are made to dislike one."""
    view = view_of(ending(("37778899AA", "3446666TTTT", "33458KAA")))
    eights, nines, found = parse_move("88"), parse_move("99"), analysis.analyse(view, "master")
    found.ranked = [found.ranked[0], nines, eights]
    best = found.best()
    lost = {eights: best._replace(move=eights, points=-2, win_chance=0)}
    monkeypatch.setattr(found, "_rated", lambda it, *_: lost.get(it, best._replace(move=it)))
    monkeypatch.setattr(found, "_recounted", lambda it, _: lost.get(it, best._replace(move=it)))
    monkeypatch.setattr(found, "_hinted", best)
    assert found.cost(eights) == 0
    monkeypatch.setattr(found.advisor, "is_as_good", lambda *_: False)
    assert found.cost(eights) > 0
