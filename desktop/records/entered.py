"""Games that were played elsewhere. They can be kept, and count in no statistics."""

import re
from dataclasses import replace
from datetime import date

from core import Game
from core.notation import rules_of
from desktop.records import rows
from desktop.records.slots import Counting, Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import HISTORY, TABLES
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


def is_kept(store: Store, record: Record) -> bool:
    return any((other.start, other.moves) == (record.start, record.moves) for other in kept(store))


def remove(store: Store, record: Record) -> None:
    store.db.write(HISTORY.remove(record.id))


def gives_away(store: Store, game: Game) -> bool:
    """Whether its seed deals what the player has yet to play: at a table here, or in a Daily."""
    name, start = rules_of(game).name, game.start
    if not start.seed:
        return False
    for row in store.db.select(TABLES, "game = ?", [name]):
        slot = rows.read_slot(row)
        table = store.table(slot) if row["seed"] == start.seed and not slot.practice else None
        if table and slot.recorded:
            # A start from a position does not say which of the seed's hands it was taken from.
            played = not start.position and start.hand < table.hand + table.hand_over
            return not (table.finished or played)
    return any(
        slot.new_seed() == start.seed and (store.attempt(slot) or {}).get("score") is None
        for slot in _dailies_to_come(store, name, start.seed)
    )


def _dailies_to_come(store: Store, name: str, seed: str) -> list[Slot]:
    """Those of the day that `seed` names, unless it is past."""
    try:
        day = date.fromisoformat("".join(re.findall(r"\d{4}-\d\d-\d\d", seed)))
    except ValueError:
        return []
    return [Slot.of(name, mode, day) for mode in GAME_SPECS[name].dailies if day >= store.today()]
