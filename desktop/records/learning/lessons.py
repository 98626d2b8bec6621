"""The player's way through the course: their marks, one sitting of a lesson, and what is next.

Nothing that is stored names a lesson's positions, so it all outlives their being mined again.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import ai
from ai.lessons import Exercise, Idea, Lesson
from core import GAMES
from desktop.records.learning import drills, scheduling
from desktop.records.learning.ideas import IdeaTally, Tallies
from desktop.records.storage.schema import HELPED, LESSONS, MISSED, MOST_MARKS, RIGHT
from desktop.records.store import Store

POSITIONS = 6  # in a sitting, or about so many
BEFORE_AN_EXCEPTION = 2  # positions, so that the rule is met first


class Standing(NamedTuple):
    marks: int = 0  # the best
    sittings: int = 0  # that were finished
    after: int = 0  # the `sequence` of the player's latest game, when the last one ended
    begun: str = ""  # how each position has gone in the sitting that is still open


class Recommendation(NamedTuple):
    lesson: Lesson
    evidence: IdeaTally | None = None  # None for the next in order


def standings(store: Store, game: str) -> dict[str, Standing]:
    """By idea, for every lesson of the course."""
    found = {lesson.idea.name: Standing() for lesson in ai.course(game)}
    for row in store.db.select(LESSONS, "game = ?", [game]):
        found[row["idea"]] = Standing(*(row[name] for name in Standing._fields))
    return found


def lesson_named(game: str, idea: str) -> Lesson:
    return next(lesson for lesson in ai.course(game) if lesson.idea.name == idea)


def recommend(
    game: str, taken: Mapping[str, Standing], own: Tallies, played: Sequence[str] = ()
) -> Recommendation | None:
    """The costliest idea that was missed since its lesson; or else a lesson that is half done; or
    else the first with fewest marks. None once there is nothing left to gain.

    An idea that suits none of the house rules that were `played` comes after all the others.
    """
    rules = [*map(GAMES[game].house_rules.parse, played)]

    def is_foreign(idea: Idea) -> bool:
        return bool(rules) and not any(map(idea.suits, rules))

    for tally in (it for it in own.ideas if it.misses and not is_foreign(it.idea)):
        if tally.misses[0].sequence > taken[tally.idea.name].after:
            return Recommendation(lesson_named(game, tally.idea.name), tally)
    if begun := [it for it in ai.course(game) if taken[it.idea.name].begun]:
        return Recommendation(begun[0])
    left = [it for it in ai.course(game) if taken[it.idea.name].marks < MOST_MARKS]
    left.sort(key=lambda it: (is_foreign(it.idea), taken[it.idea.name].marks))
    return Recommendation(left[0]) if left else None


def positions(lesson: Lesson, sittings: int) -> list[Exercise]:
    """Those that follow so many sittings, from easy to hard. Each set gets an exception.

    Its place differs from lesson to lesson, so that it cannot be foreseen.
    """
    sets = max(1, len(lesson.exercises) // POSITIONS)
    plain = [it for it in lesson.exercises if not it.is_exception]
    exceptions = [it for it in lesson.exercises if it.is_exception]
    dealt = plain[sittings % sets :: sets]
    draws = Random(f"{lesson.idea.name} {sittings % sets}")
    for exception in exceptions[sittings % sets :: sets] or exceptions[-1:]:
        dealt.insert(draws.randint(min(BEFORE_AN_EXCEPTION, len(dealt)), len(dealt)), exception)
    return dealt


class Sitting:
    """One go at a lesson's positions. Each is settled once, by the first thing that is tried.

    It takes up where the last one was left.
    """

    def __init__(self, store: Store, game: str, lesson: Lesson) -> None:
        self._store, self.game, self.lesson = store, game, lesson
        standing = self._standing()
        self.exercises = positions(lesson, standing.sittings)
        self._outcomes = standing.begun[: len(self.exercises) - 1]  # the lesson may have shrunk

    @property
    def results(self) -> list[bool]:
        """Whether each position so far was solved at once, and without a hint."""
        return [it == RIGHT for it in self._outcomes]

    @property
    def helped(self) -> set[int]:
        """The positions that were solved at once, but with a hint."""
        return {number for number, it in enumerate(self._outcomes) if it == HELPED}

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.exercises)

    @property
    def marks(self) -> int:
        """All three for no miss, two for two thirds right, and one for finishing."""
        right, total = sum(self.results), len(self.exercises)
        return 1 + (3 * right >= 2 * total) + (right == total)

    def settle(self, number: int, *, right: bool, hinted: bool = False) -> None:
        """A position that is missed or helped becomes a drill, and the last one earns the marks."""
        if number != len(self.results):
            return
        self._outcomes += MISSED if not right else HELPED if hinted else RIGHT
        store, idea = self._store, self.lesson.idea
        if not self.results[number]:
            drill = drills.from_lesson(store, idea, self.exercises[number])
            scheduling.answer(store, drill, right=False)
        with store.db.lock:
            now = self._standing()._replace(begun=self._outcomes)
            if self.finished:
                latest = "SELECT coalesce(max(sequence), 0) FROM games WHERE game = ?"
                ((after,),) = store.db.aggregate(latest, [self.game])
                now = Standing(max(now.marks, self.marks), now.sittings + 1, after)
            store.db.write_behind(
                LESSONS.put({"game": self.game, "idea": idea.name} | now._asdict())
            )

    def _standing(self) -> Standing:
        return standings(self._store, self.game)[self.lesson.idea.name]
