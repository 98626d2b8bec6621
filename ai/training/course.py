"""Mines the positions of the course from bots' games. `ai.training.remake` does it when stale.

A lesson keeps those of its positions that still pass, so a new model costs few new ones.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import Any
from zlib import crc32

from ai import LEVELS, coach, make_bot
from ai.coach import editions
from ai.coach.advisor import advisor_of
from ai.derived import Derived, Measurements
from ai.lessons import PART, SEAT, Exercise, Idea, file_of, ideas
from ai.move_values import estimates
from ai.provenance import Sources
from core import Game, Move, View, without_seed

EXERCISES = 12
EXCEPTION_EVERY = 6  # exercises, so that each half of a lesson has one
MOST_GAMES = 20_000  # for one lesson

# Costs, on the coach's scale, where a slip begins at 8.
CHEAP, DEAR = 3, 12  # the most for the move that is taught; the least for the tempting one
HOPELESS = 30  # a move this far behind at a quick look is not worth judging
MOST_RIGHT, MOST_LURES = 6, 3  # moves
# Each is a seed that the coach does not use, and an effort.
QUICK_LOOK, WIDE_LOOK, DEEP_LOOK = (11, 0.15), (12, 0.3), (13, 1.5)

WEAK_TRIES = 20  # the weakest level's, at each position
MOST_EASE = 0.4  # the share of a lesson that it may get right; other seeds find it a little easier


@dataclass
class Find:
    idea: Idea
    exercise: Exercise
    ease: float  # how often the weakest level gets it right
    cost: int  # of the tempting move

    @cached_property
    def is_blamed(self) -> bool:
        """Whether the coach's reason for the tempting move is this idea."""
        return _is_blamed(self.idea, self.exercise.view, self.exercise.tempting)

    @property
    def starkness(self) -> float:
        return (1 - self.ease) * self.cost / len(self.exercise.right)


def mine(game: str, name: str, wanted: int, kept: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """A lesson as it is shipped: the worked position, and then the exercises."""
    idea = next(it for it in ideas(game) if it.name == name)
    seam, tables = Seam(game, idea, wanted), import_module(f"ai.lessons.{game}.tables")
    old = [Exercise.read(game, it) for it in kept]
    seam.keep(old)
    for number in range(MOST_GAMES):
        if seam.is_full:
            return [it.written() for it in seam.in_order(old[0].view if old else None)]
        seam.take_one_of(tables.play(idea, f"{name}-{number}"), number < tables.CHOOSY_GAMES)
    raise SystemExit(f"{MOST_GAMES} games gave only {len(seam.finds)} positions for {name}.")


class Seam:
    """The positions found for one lesson, and the room that is left for each sort."""

    def __init__(self, game: str, idea: Idea, wanted: int) -> None:
        self.game, self.idea, self.size = game, idea, wanted + 1
        self.exceptions = wanted // EXCEPTION_EVERY if idea.exception else 0
        self.room = self.size - self.exceptions  # for plain positions
        self.finds: list[Find] = []

    @property
    def is_full(self) -> bool:
        return len(self.finds) == self.size

    @property
    def plain(self) -> list[Find]:
        return [it for it in self.finds if not it.exercise.is_exception]

    def keep(self, old: Iterable[Exercise]) -> None:
        """Those that still pass. The exceptions and the hard go first, since they leave room."""
        passed = filter(
            None, (examine(self.game, self.idea, it.position, [it.tempting]) for it in old)
        )
        for find in sorted(passed, key=lambda it: (not it.exercise.is_exception, it.ease)):
            view = find.exercise.view
            if self._has_room_for(view) and find.ease <= self._most_ease(view):
                self.finds.append(find)

    def take_one_of(self, positions: Iterable[Game], is_choosy: bool) -> None:
        """Two from one game would be too alike.

        While it is choosy, the coach must blame the idea for half of the lesson's tempting moves.
        """
        for dealt in positions:
            seat = dealt.to_act
            if seat is None or not self._has_room_for(dealt.view(seat)):
                continue
            position = without_seed(dealt, seat)
            view = position.view(SEAT)
            if any(view == it.exercise.view for it in self.finds):
                return
            most_ease = self._most_ease(view)
            lures = likely_lures(self.game, self.idea, view, most_ease)
            if not lures:
                continue
            must_blame = is_choosy and sum(not it.is_blamed for it in self.finds) >= self.size // 2
            if find := examine(self.game, self.idea, position, lures, most_ease, must_blame):
                self.finds.append(find)
                return

    def in_order(self, was_worked: View | None) -> list[Exercise]:
        """The worked position stays, or else is the starkest that the coach blames on the idea.

        The rest go from easy to hard, with the exceptions among them.
        """
        plain = self.plain
        worked = next((it for it in plain if it.exercise.view == was_worked), None)
        worked = worked or max(plain, key=lambda it: (it.is_blamed, it.starkness))
        plain.remove(worked)
        order = [it.exercise for it in sorted(plain, key=lambda it: (-it.ease, -it.cost))]
        for number, it in enumerate((it for it in self.finds if it.exercise.is_exception), 1):
            order.insert(number * EXCEPTION_EVERY - 2, it.exercise)
        return [worked.exercise, *order]

    def _most_ease(self, view: View) -> float:
        """Nearly twice an even share of what the lesson has left, and for the last position all.

        An exception is often what a weak player does anyway, so a missing one counts as easy.
        """
        if self.idea.is_excepted(view):
            return 1
        places = self.room - len(self.plain)
        missing = self.size - len(self.finds) - places
        left = MOST_EASE * self.size - sum(it.ease for it in self.finds) - missing
        return 2 * left / (places + 1)

    def _has_room_for(self, view: View) -> bool:
        if not (advice := self.idea.advice(view)):
            return False
        plain = [it.exercise for it in self.plain]
        if self.idea.is_excepted(view):
            return len(self.finds) - len(plain) < self.exceptions
        alike = (
            sum(sort(it.view, it.right[0]) == sort(view, advice[0]) for it in plain)
            for sort in self.idea.sorts
        )
        return len(plain) < self.room and all(count < self.room / 2 for count in alike)


def likely_lures(game: str, idea: Idea, view: View, most_ease: float) -> list[Move]:
    """The wrong moves that tempt, and seem dear at a quick look. It spares the coach most work."""
    advice, weak = idea.advice(view), weakest_moves(game, view)
    wrong = idea.lures(view) or weak
    lures = [move for move, _ in Counter(wrong).most_common() if move not in advice][:MOST_LURES]
    if not lures or len(advice) > MOST_RIGHT or _share(weak, advice) > most_ease:
        return []
    rough = worths(game, view, QUICK_LOOK, [*dict.fromkeys([*advice, *lures, *weak])])
    bar = min(rough[move] for move in advice) - DEAR
    if _share(weak, [move for move in rough if rough[move] > bar]) > most_ease:
        return []
    return [move for move in lures if rough[move] <= bar]


def examine(
    game: str,
    idea: Idea,
    position: Game,
    lures: Sequence[Move],
    most_ease: float = 1,
    must_blame: bool = False,
) -> Find | None:
    """None unless the idea decides the position beyond doubt. The cheapest tests come first."""
    view = position.view(SEAT)
    advice, is_exception = idea.advice(view), idea.is_excepted(view)
    if not (lures and 0 < len(advice) <= MOST_RIGHT):
        return None
    allowed = [*dict.fromkeys([*advice, *idea.allows(view)])]
    if _cost(game, view, advice[0]) > CHEAP or not all(_accepted(view, allowed)):
        return None
    if is_exception and any(_accepted(view, idea.rule(view))):
        return None
    lures = [move for move in lures if _cost(game, view, move) >= DEAR]
    if not lures or (ease := fmean(_accepted(view, weakest_moves(game, view)))) > most_ease:
        return None
    tempting = max(lures, key=partial(_is_blamed, idea, view)) if lures[1:] else lures[0]
    if must_blame and not _is_blamed(idea, view, tempting):
        return None
    deep = worths(game, view, DEEP_LOOK, [advice[0], tempting])
    if deep[advice[0]] - deep[tempting] < DEAR:
        return None
    if not (right := _right_moves(game, view, allowed)):
        return None
    exercise = Exercise(game, position.start, position.moves, right, tempting, is_exception)
    if not idea.is_clear(idea, exercise):
        return None
    return Find(idea, exercise, ease, _cost(game, view, tempting))


def weakest_moves(game: str, view: View, first_seed: int = 0) -> list[Move]:
    """Each position has seeds of its own, since one seed would err the same way in all."""
    weakest, first = make_bot(game, LEVELS[game][0]), first_seed + crc32(repr(view).encode())
    return [weakest.choose(view, first + seed) for seed in range(WEAK_TRIES)]


def _is_blamed(idea: Idea, view: View, lure: Move) -> bool:
    if not idea.faults or idea.is_excepted(view):
        return True
    fault = coach.fault_of(view, coach.judge(view, lure))
    return fault is not None and fault.kind in idea.faults


def _right_moves(game: str, view: View, advice: Sequence[Move]) -> tuple[Move, ...]:
    """The advice, and whatever else the coach accepts; but nothing if that is too much."""
    legal, right = view.legal_moves(), list(advice)
    rough = worths(game, view, WIDE_LOOK)
    for move in sorted(legal, key=lambda move: -rough[move]):
        if move not in right and rough[advice[0]] - rough[move] < HOPELESS:
            right += [move] * all(_accepted(view, [move]))
        if len(right) > min(MOST_RIGHT, len(legal) / 2):
            return ()
    return tuple(right)


def worths(
    game: str, view: View, look: tuple[int, float], only: Sequence[Move] | None = None
) -> dict[Move, float]:
    """On the coach's scale, at a seed and an effort."""
    advisor, found = advisor_of(game), estimates(view, *look, only=only)
    return {move: advisor.worth(view, advisor.option(view, move, found[move])) for move in found}


def _cost(game: str, view: View, move: Move) -> int:
    return coach.scale_of(game).cost_of(coach.judge(view, move))


def _accepted(view: View, moves: Iterable[Move]) -> Iterator[bool]:
    return (not coach.judge(view, move).grade.is_mistake for move in moves)


def _share(moves: Sequence[Move], among: Sequence[Move]) -> float:
    return sum(move in among for move in moves) / len(moves)


@dataclass(frozen=True)
class Course(Derived):
    """Each lesson is one measurement."""

    name = PART

    def sources(self) -> Sources:
        return editions.sources(self.game)

    def measurements(self, wanted: int = EXERCISES, afresh: bool = False) -> Measurements:
        kept = {} if afresh else self.load()[0]
        names = (idea.name for idea in ideas(self.game))
        return {name: partial(mine, self.game, name, wanted, kept.get(name, [])) for name in names}

    def entries_for(self, results: dict[str, Any]) -> dict[str, Any]:
        """Without the lessons that have been dropped."""
        return {PART: {it.name: results[it.name] for it in ideas(self.game) if it.name in results}}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.course", description=__doc__)
    add = parser.add_argument
    add("game", choices=LEVELS)
    add("names", nargs="*", metavar="LESSON", help="default: all")
    add("--count", type=int, default=EXERCISES, help="of exercises in each lesson")
    add("--afresh", action="store_true", help="keep none of a lesson's present positions")
    add("--file", type=Path, help="to update; default: the app's")
    options = parser.parse_args(arguments)
    part = Course(options.game, options.file or file_of(options.game))
    lessons = part.measurements(options.count, options.afresh)
    if unknown := [name for name in options.names if name not in lessons]:
        parser.error(f"no such lesson: {', '.join(unknown)}; choose from {', '.join(lessons)}")
    if options.count < 1:
        parser.error("--count must be at least 1")
    results = {}
    for name in options.names or lessons:
        old = [it["start"] for it in part.load()[0].get(name, [])]
        results[name] = lessons[name]()
        part.update(results)
        new = sum(it["start"] not in old for it in results[name])
        print(f"{name}: {new} of {len(results[name])} positions are new", flush=True)


if __name__ == "__main__":
    main()
