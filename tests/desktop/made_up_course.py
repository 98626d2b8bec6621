"""A small course that needs no mining, so that a test outlasts the real one's positions."""

from functools import cache

import core
from ai import coach, lessons
from ai.coach.advisor import advisor_of
from ai.lessons import SEAT, Exercise, Idea, Lesson
from desktop.parts.lessons import Teaching
from desktop.ui.widgets import label

EXCEPTIONS = 0, 7  # places among the twelve exercises


@cache
def ideas(game):
    """The coach's first kind of mistake has a lesson, and one rule is always the plain move."""
    first_kind = next(iter(advisor_of(game).fault_kinds))
    return (
        Idea("rare", "one", lambda view: ()),
        Idea("named", "one", lambda view: (), (first_kind,)),
        Idea("plain", "two", lambda view: coach.plain_moves(view)[:1]),
    )


@cache
def course(game):
    worked, *exercises = (_exercise(game, number) for number in range(-1, 12))
    return tuple(Lesson(idea, worked, tuple(exercises)) for idea in ideas(game))


def _exercise(name, number):
    """Its right move is the plain one, which the `scripted_coach` prefers."""
    game = core.GAMES[name].begin(core.Start(seed=f"exercise{number}"))
    while game.to_act != SEAT or len(game.moves) < 4 or len(game.view(SEAT).legal_moves()) < 2:
        game = game.play(coach.plain_moves(game.view(game.to_act))[0])
    right = coach.plain_moves(game.view(SEAT))[0]
    tempting = next(move for move in game.view(SEAT).legal_moves() if move != right)
    return Exercise(name, game.start, game.moves, (right,), tempting, number in EXCEPTIONS)


class Words(Teaching):
    def __init__(self, idea):
        self._name = idea.name

    def title(self):
        return self._name.title()

    def idea(self):
        return "The idea."

    def rule(self):
        return "The rule."

    def picture(self, worked, scene):
        return label("The picture.")

    def steps(self, worked, names):
        return ["First look.", "Then move."]

    def task(self, exercise, names):
        return "Your move."

    def nudge(self, exercise, names):
        return "Look again."

    def why(self, exercise, names):
        return f"Because of {exercise.right[0]}."


def install(monkeypatch, kinds=()):
    monkeypatch.setattr("ai.course", course)
    monkeypatch.setattr(lessons, "ideas", ideas)
    for kind in kinds:
        monkeypatch.setattr(kind.parts.lessons, "of", Words)
        monkeypatch.setattr(kind.parts.lessons, "chapter_title", str.title)
