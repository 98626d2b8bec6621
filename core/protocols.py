"""What the two games have in common."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeAlias

# Each game has its own move types. Shared code only passes them along.
Move: TypeAlias = Any


class View(Protocol):
    """All that one seat may know. It has no path back to the game."""

    @property
    def seat(self) -> int: ...

    @property
    def to_act(self) -> int | None: ...

    def legal_moves(self) -> Sequence[Move]:
        """In a fixed order; empty unless it is this seat's turn."""

    def check(self, move: Move) -> None:
        """Raises `IllegalMove` unless this seat may make `move` now."""


class Game(Protocol):
    """An immutable position, with the moves that led to it."""

    @property
    def to_act(self) -> int | None: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def moves(self) -> tuple[Move, ...]: ...

    @property
    def reveal(self) -> object | None:
        """What the last move turned face up, if anything. Bots never get it."""

    @property
    def bot_seed(self) -> int:
        """The seed that a bot gets for the next move."""

    def view(self, seat: int) -> View: ...

    def play(self, move: Move) -> Self: ...

    def is_over_for(self, seat: int) -> bool:
        """Whether `seat`'s score is final."""

    def forfeit_score(self, seat: int) -> int | None:
        """What walking away now would score, or None when nothing is at stake yet."""

    def reshuffled(self, seat: int, seed: str) -> Self:
        """Another world that looks the same from `seat`: all it cannot see is dealt afresh."""


@dataclass(frozen=True)
class Rules:
    """One game, for code that serves any of them."""

    name: str
    seats: int
    deal: Callable[[str, int], Game]  # from a seed and a hand number
    write_move: Callable[[Move], str]  # the stored form: no commas, and suits are kept
    read_move: Callable[[str], Move]

    def replay(self, seed: str, hand: int, moves: Iterable[str]) -> Game:
        """The game that a record describes."""
        game = self.deal(seed, hand)
        for text in moves:
            game = game.play(self.read_move(text))
        return game


def check_seat(seat: int, seats: int) -> None:
    if seat not in range(seats):
        raise ValueError(f"seats run from 0 to {seats - 1}, not {seat!r}")
