"""One table for several people. It is saved with its host, and each player gets its results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import ai
from core import GAMES, Start
from desktop.records import slots
from desktop.records.people import People, Person, led_by
from desktop.records.slots import Counting, Slot
from desktop.records.storage.schema import HISTORY
from desktop.records.store import Store
from desktop.records.tables import Record, Table

_KEY = "player_key"


def keys_of(stores: Iterable[Store]) -> dict[Store, str]:
    """What tells each player from the others under any name, made when it is first needed.

    It travels in an export, so one who has imported another's gets a new one.
    """
    keys: dict[Store, str] = {}
    for store in stores:
        key = store.setting(_KEY, "")
        if not key.isalnum() or key in keys.values():
            store.set_setting(_KEY, key := slots.secret_text(8), chosen=False)
        keys[store] = key
    return keys


def person_in(store: Store, people: People) -> Person | None:
    """The one of them whose records these are."""
    key = store.setting(_KEY, "")
    return next((person for person in people if key and person.key == key), None)


def table(store: Store, game: str) -> Table | None:
    """The latest that this player hosted, finished or not."""
    return store.table(Slot(game, Counting.SHARED))


def count(store: Store, game: str) -> int:
    return store.db.count(HISTORY, f"game = ? AND counting = '{Counting.SHARED}'", [game])


def deal(store: Store, game: str, rules: str, players: Sequence[str], people: People) -> Table:
    """A new table, in place of any other. One that is left unfinished is recorded nowhere."""
    slot = Slot(game, Counting.SHARED)
    position = GAMES[game].begin(Start(rules, slot.new_seed()))
    dealt = Table(slot, position, tuple(players), slots.secret_text(8), edition=ai.EDITION)
    return store.sit_down(replace(dealt, people=people))


def hand_out(table: Table, stores: Iterable[Store]) -> None:
    """Adds a finished hand or game to the history of each player who sat there, from their seat."""
    for store in stores:
        if table.record_id and (person := person_in(store, table.people)):
            store.keep_result(replace(table, people=led_by(table.people, person)))


def seen_by(record: Record, person: Person) -> Record:
    """To review one person's seat. Another's has no id, since this history does not hold it."""
    if person.seat == record.seat:
        return record
    points = record.replay().scores[person.seat]
    return replace(record, id="", people=led_by(record.people, person), points=points)
