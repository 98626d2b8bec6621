"""Games that were played elsewhere. They can be kept, and count in no statistics."""

from dataclasses import replace

from core import Game
from core.notation import rules_of
from desktop.records import rows
from desktop.records.slots import Counting, Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import HISTORY
from desktop.records.store import Store
from desktop.records.tables import PERSON, Record, Table

ENTERED = f"counting = '{Counting.ENTERED}'"


def record_of(store: Store, game: Game) -> Record:
    """It has no id, since it is not kept."""
    slot = Slot(rules_of(game).name, Counting.ENTERED)
    row = rows.game_row(Table(slot, game, (PERSON,) * game.seats), store.clock())
    return replace(rows.read_record(row), id="")


def kept(store: Store) -> list[Record]:
    """The latest first."""
    games = ", ".join(f"'{name}'" for name in GAME_SPECS)  # naming them lets the index be used
    where = f"game IN ({games}) AND {ENTERED} ORDER BY sequence DESC"
    return [rows.read_record(row) for row in store.db.select(HISTORY, where)]


def count(store: Store, game: str) -> int:
    return store.db.count(HISTORY, f"game = ? AND {ENTERED}", [game])


def is_kept(store: Store, record: Record) -> bool:
    return any((other.start, other.moves) == (record.start, record.moves) for other in kept(store))


def remove(store: Store, record: Record) -> None:
    store.db.write(HISTORY.remove(record.id))
