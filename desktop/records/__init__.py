"""The player's records, in SQLite. No Qt."""

from desktop.records.notices import Notice, Trouble
from desktop.records.opening import open_store
from desktop.records.profiles import PROFILES, Profile
from desktop.records.slots import Counting, Slot
from desktop.records.store import DayLocked, Store
from desktop.records.tables import PLAYER, Record, Table

__all__ = [
    "PLAYER",
    "PROFILES",
    "Counting",
    "DayLocked",
    "Notice",
    "Profile",
    "Record",
    "Slot",
    "Store",
    "Table",
    "Trouble",
    "open_store",
]
