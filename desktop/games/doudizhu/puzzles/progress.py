"""Which puzzles are solved."""

from enum import IntEnum

from ai.endings.puzzles import Puzzle, chapters
from desktop.records import Store
from desktop.records.learning import achievements

GAME, PREFIX = "doudizhu", "puzzle."


class Solved(IntEnum):
    """These are stored as the puzzle's score."""

    HELPED = 1  # by a hint
    ALONE = 2


def solved(store: Store) -> dict[str, Solved]:
    """By position."""
    scores = achievements.scores(store, GAME, PREFIX)
    return {position: Solved(score) for position, score in scores.items() if score in list(Solved)}


def mark(store: Store, puzzle: Puzzle, how: Solved) -> None:
    achievements.earn(store, GAME, PREFIX + puzzle.position, how.value)


def tally(store: Store) -> tuple[int, int]:
    """How many are solved, and how many there are."""
    done = solved(store)
    positions = [puzzle.position for puzzles in chapters().values() for puzzle in puzzles]
    return sum(position in done for position in positions), len(positions)


def next_open(store: Store, chapter: str = "", number: int = -1) -> tuple[str, int] | None:
    """The first that is unsolved after the one given, going round to the start."""
    done, book = solved(store), chapters()
    places = [(name, at) for name, puzzles in book.items() for at in range(len(puzzles))]
    start = places.index((chapter, 0)) + number + 1 if chapter else 0
    in_turn = places[start:] + places[:start]
    return next(((name, at) for name, at in in_turn if book[name][at].position not in done), None)
