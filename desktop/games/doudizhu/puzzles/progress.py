"""Which puzzles are solved. Each has a setting of its own, so that an import adds to them."""

from enum import StrEnum, auto

from ai.endings.puzzles import Puzzle, chapters
from desktop.records import Store
from desktop.records.storage.schema import SETTINGS

PREFIX = "doudizhu.puzzle."


class Solved(StrEnum):
    HELPED = auto()  # by a hint
    ALONE = auto()


def solved(store: Store) -> dict[str, Solved]:
    """By position."""
    rows = store.db.select(SETTINGS, "key GLOB ?", [f"{PREFIX}*"])
    known = (row for row in rows if row["value"] in list(Solved))
    return {row["name"].removeprefix(PREFIX): Solved(row["value"]) for row in known}


def mark(store: Store, puzzle: Puzzle, how: Solved) -> None:
    if store.setting(PREFIX + puzzle.position) != Solved.ALONE:
        store.set_setting(PREFIX + puzzle.position, how.value)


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
