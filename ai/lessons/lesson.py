"""An idea, its lesson and the lesson's positions, with the form in which they are shipped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeAlias

from ai.coach import Fault
from core import GAMES, Game, Move, Start, View, positions_from

SEAT = 0  # the learner's, in every exercise

Rule: TypeAlias = Callable[[Any], Sequence[Move]]
"""From the view of the seat to act, some of its legal moves; none where the rule does not apply.

It is what a person can work out at the table, so it uses no network and no search.
"""


class Idea(NamedTuple):
    name: str  # it is stored with a player's progress, so it never changes
    chapter: str
    rule: Rule  # the moves that obey it, the most natural first
    faults: tuple[Fault, ...] = ()  # the coach's kinds of mistake that this lesson is the cure for
    exception: Rule | None = None  # the moves to make instead, where the lesson says "unless"
    lure: Rule | None = None  # the wrong moves to teach against; by default, the weakest level's
    sorts: tuple[Callable[[Any, Move], bool], ...] = ()  # each halves its positions, for a mix
    suits: Callable[[Any], bool] = lambda _rules: True  # whether it is of use by these house rules
    turns: Callable[[Any], bool] = lambda _view: True  # those that its lesson speaks of
    allows: Rule = lambda _view: ()  # other moves that its words allow, so none may be a mistake
    spoilers: tuple[Callable[["Idea", Any], bool], ...] = ()  # each rules out a misleading view
    is_clear: Callable[["Idea", "Exercise"], bool] = lambda *_: True  # enough to be shipped

    def advice(self, view: View) -> Sequence[Move]:
        """What the whole lesson says to do: the rule's moves, unless its exception holds."""
        obeying = self.rule(view)
        return (obeying and self.exception and self.exception(view)) or obeying

    def is_excepted(self, view: View) -> bool:
        return bool(self.exception and self.exception(view))

    def lures(self, view: View) -> Sequence[Move]:
        """The moves to teach against, if the lesson names any. In an exception, the rule's own."""
        return self.rule(view) if self.is_excepted(view) else self.lure(view) if self.lure else ()


@dataclass(frozen=True)
class Exercise:
    """A position with `SEAT` to act."""

    game: str
    start: Start
    moves: tuple[Move, ...]  # from the start to the position
    right: tuple[Move, ...]  # all that the coach accepts. The first is the one that is taught.
    tempting: Move  # a mistake
    is_exception: bool = False  # it looks like the others, but here the rule's moves are mistakes

    @cached_property
    def position(self) -> Game:
        return positions_from(GAMES[self.game].begin(self.start), self.moves)[-1]

    @cached_property
    def view(self) -> Any:
        return self.position.view(SEAT)

    @classmethod
    def read(cls, game: str, kept: dict[str, Any]) -> Self:
        read = GAMES[game].read_move
        moves, right = (tuple(map(read, kept[name])) for name in ("moves", "right"))
        start, tempting = Start(*kept["start"]), read(kept["tempting"])
        return cls(game, start, moves, right, tempting, kept["exception"])

    def written(self) -> dict[str, Any]:
        write = GAMES[self.game].write_move
        return {
            "start": list(self.start),
            "moves": [*map(write, self.moves)],
            "right": [*map(write, self.right)],
            "tempting": write(self.tempting),
            "exception": self.is_exception,
        }


class Lesson(NamedTuple):
    idea: Idea
    worked: Exercise  # shown step by step
    exercises: tuple[Exercise, ...]  # from easy to hard

    @classmethod
    def read(cls, game: str, idea: Idea, kept: Sequence[dict[str, Any]]) -> Self:
        """The worked position is kept first."""
        worked, *exercises = (Exercise.read(game, it) for it in kept)
        return cls(idea, worked, tuple(exercises))
