"""The player's records, in SQLite. No Qt."""

from desktop.records.household import Household
from desktop.records.opening import open_store
from desktop.records.slots import Counting, Slot
from desktop.records.specs import GAME_SPECS, GameSpec
from desktop.records.storage.notices import Notice, Trouble
from desktop.records.store import DayLocked, Store
from desktop.records.tables import Record, Table

__all__ = [
    "GAME_SPECS",
    "Counting",
    "DayLocked",
    "GameSpec",
    "Household",
    "Notice",
    "Record",
    "Slot",
    "Store",
    "Table",
    "Trouble",
    "open_store",
]
