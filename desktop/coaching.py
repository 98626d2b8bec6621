"""Every recorded game is reviewed as it ends, so drills and progress need no asking for."""

from functools import partial
from typing import TYPE_CHECKING

from ai import coach
from ai.cancel import Cancel
from desktop.records import PLAYER, Record, reviews

if TYPE_CHECKING:
    from desktop.window import Window


def review_in_background(shell: "Window", record: Record) -> None:
    turns = coach.turns_of(record.positions(), PLAYER)
    if reviews.kept(shell.store, record, turns) is None:
        shell.background.run(partial(_review, turns), partial(reviews.keep, shell.store, record))


def _review(turns: list[coach.Turn], cancel: Cancel) -> list[coach.Decision]:
    return list(coach.review(turns, cancel))
