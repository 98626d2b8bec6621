"""The shipped lessons of both games."""

from statistics import fmean

import pytest

import ai
from ai import coach
from ai.coach.dice.kinds import Fault as DiceFault
from ai.coach.doudizhu.kinds import Fault as CardFault
from ai.lessons import SEAT, Exercise, idea_of, ideas
from ai.training.course import weakest_moves

LESSONS = {f"{game} {it.idea.name}": it for game in ai.LEVELS for it in ai.course(game)}
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@pytest.mark.parametrize("game", ai.LEVELS)
def test_every_idea_has_its_lesson(game):
    assert [lesson.idea for lesson in ai.course(game)] == list(ideas(game))


@each_lesson
def test_a_mistake_of_its_kind_leads_to_the_lesson(lesson):
    assert all(idea_of(fault, lesson.worked.view) == lesson.idea for fault in lesson.idea.faults)


def test_every_card_lesson_cures_a_kind_of_mistake():
    assert [idea.name for idea in ideas("doudizhu") if not idea.faults] == []


def test_an_overbid_and_a_bluff_on_a_new_face_have_their_lessons():
    view = LESSONS["dice known-face"].worked.view
    assert idea_of(DiceFault.KNOWN_FACE, view).name == "known-face"
    assert idea_of(DiceFault.TOO_HIGH, view).name == "plain-count"


def test_a_mistake_leads_to_no_lesson_about_another_kind_of_turn():
    lead, answer = (LESSONS[f"doudizhu {it}"].worked.view for it in ("low-first", "cheap-answer"))
    assert idea_of(CardFault.HOLD_BACK, answer).name == "hold-back"
    assert idea_of(CardFault.KEEP_THE_BOMB, answer).name == "keep-together"
    assert idea_of(CardFault.HOLD_BACK, lead) is None
    assert idea_of(CardFault.LOW_FIRST, answer) is None


def test_an_unknown_game_has_no_course():
    with pytest.raises(ValueError, match="unknown game 'chess'"):
        ai.course("chess")


@each_lesson
def test_each_position_replays_and_is_answered_by_its_rule(lesson):
    positions = (lesson.worked, *lesson.exercises)
    assert len(lesson.exercises) >= 12 and len({it.view for it in positions}) == len(positions)
    for it in positions:
        view, advice = it.view, lesson.idea.advice(it.view)
        assert view.to_act == view.seat == SEAT
        assert {*it.right, it.tempting} <= set(view.legal_moves()) and it.tempting not in it.right
        assert it.right[0] == advice[0] and set(advice) <= set(it.right)
        assert set(lesson.idea.allows(view)) <= set(it.right) and lesson.idea.turns(view)
        assert it.is_exception == set(lesson.idea.rule(view)).isdisjoint(it.right)
        assert Exercise.read(it.game, it.written()) == it
    assert any(it.is_exception for it in lesson.exercises) == bool(lesson.idea.exception)
    assert not lesson.worked.is_exception


@each_lesson
def test_each_sort_halves_the_positions(lesson):
    plain = [it for it in (lesson.worked, *lesson.exercises) if not it.is_exception]
    for sort in lesson.idea.sorts:
        assert abs(sum(sort(it.view, it.right[0]) for it in plain) - len(plain) / 2) < 1


@each_lesson
def test_the_weakest_level_gets_at_most_half(lesson):
    tries = ((it, weakest_moves(it.game, it.view, 500)[:8]) for it in lesson.exercises)
    assert fmean(move in it.right for it, moves in tries for move in moves) <= 0.5


@pytest.mark.parametrize("lesson", [*LESSONS.values()][::3], ids=[*LESSONS][::3])
def test_the_coach_accepts_the_right_moves_and_not_the_tempting_one(lesson):
    it = lesson.exercises[-2]  # an exception, if the lesson has any
    assert not any(coach.judge(it.view, move).grade.is_mistake for move in it.right)
    assert coach.judge(it.view, it.tempting).grade.is_mistake
