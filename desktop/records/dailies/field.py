"""A Daily's field: each of the ladder's characters plays it in the player's seat."""

from collections.abc import Iterator

import ai
from ai.cancel import Cancel
from ai.cast import CAST, has_ladder
from core import Game
from desktop.records.dailies import codes, days
from desktop.records.rows import daily_fields, split_moves, written_moves
from desktop.records.slots import Slot
from desktop.records.storage.schema import FIELD, Row
from desktop.records.store import Store
from desktop.records.tables import positions_of

MOST_KEPT = 120 * len(CAST)  # rows: a month of Dailies. Any other field is played again.


def characters(slot: Slot) -> list[str]:
    """Those that can be loaded, weakest first."""
    return [who for who in CAST if has_ladder(slot.game) and ai.is_available(slot.game, who)]


def points(store: Store, slot: Slot) -> dict[str, tuple[int, ...]]:
    """By hand, of the characters who have played so far."""
    found = ((who, _row(store, slot, who)) for who in characters(slot))
    return {who: tuple(row["points"]) for who, row in found if row}


def ends(store: Store, slot: Slot, character: str) -> tuple[Game, ...]:
    """The last position of each hand, once the character has played."""
    row, starts = _row(store, slot, character), codes.deals(slot).starts
    hands = zip(starts, row["moves"] if row else (), strict=False)
    return tuple(positions_of(slot.game, start, split_moves(moves))[-1] for start, moves in hands)


def play(store: Store, slot: Slot, cancel: Cancel | None = None) -> Iterator[str]:
    """Gives each character as it finishes; none while the board is hidden. Use a worker thread."""
    deals = codes.deals(slot)
    for who in characters(slot) if days.status(store, slot).shows_board else ():
        if not _row(store, slot, who):
            played = [deals.played_by(who, deal, cancel) for deal in range(len(deals))]
            moves = [",".join(written_moves(slot.game, end)) for end in played]
            scores = [end.scores[deals.seat] for end in played]
            row = _key(slot, who) | {"moves": moves, "points": scores}
            oldest = "DELETE FROM field WHERE rowid <= (SELECT max(rowid) FROM field) - ?"
            store.db.write(FIELD.add(row), (oldest, [MOST_KEPT]))
            yield who


def _key(slot: Slot, character: str) -> Row:
    return daily_fields(slot) | {"edition": ai.EDITION, "character": character}


def _row(store: Store, slot: Slot, character: str) -> Row | None:
    return store.db.get(FIELD, _key(slot, character))
