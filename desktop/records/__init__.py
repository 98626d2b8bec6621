"""The player's records, in SQLite. No Qt."""

from desktop.records.database import Notice, Trouble
from desktop.records.rows import Record
from desktop.records.store import DayLocked, Store
from desktop.records.tables import DAILY_HANDS, DAILY_MODES, MODES, PLAYER, Slot, Table

__all__ = [
    "DAILY_HANDS",
    "DAILY_MODES",
    "MODES",
    "PLAYER",
    "DayLocked",
    "Notice",
    "Record",
    "Slot",
    "Store",
    "Table",
    "Trouble",
]
