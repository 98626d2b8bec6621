"""Where each Daily stands, and streaks."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import Enum, auto

from desktop.records.rows import Record, slot_fields
from desktop.records.store import THIS_DAILY, Store
from desktop.records.tables import DAILY_HANDS, Slot, daily_record_id

ONE_DAY = timedelta(days=1)


class Status(Enum):
    LOCKED = auto()  # its day has not come
    OPEN = auto()  # today's, not begun
    BEGUN = auto()
    DONE = auto()
    MISSED = auto()  # its day passed without an attempt
    PRACTISED = auto()  # missed, and since played through as practice

    @property
    def shows_board(self) -> bool:
        """Whether the player has seen the deals, so that nothing can spoil them."""
        return self in (Status.DONE, Status.PRACTISED)


def status(store: Store, slot: Slot) -> Status:
    assert slot.day
    if attempt := store.attempt(slot):
        return Status.BEGUN if attempt["score"] is None else Status.DONE
    today = store.today()
    if slot.day >= today:
        return Status.OPEN if slot.day == today else Status.LOCKED
    practised = store.db.read(
        f"SELECT 1 FROM games INDEXED BY games_daily WHERE {THIS_DAILY}"
        " AND hand = :last AND NOT forfeit LIMIT 1",
        slot_fields(slot) | {"last": DAILY_HANDS[slot.game]},
    )
    return Status.PRACTISED if practised else Status.MISSED


def own_records(store: Store, slot: Slot) -> list[Record]:
    """The hands of the attempt that counts; none until it is finished."""
    attempt = store.attempt(slot)
    if not attempt or attempt["score"] is None:
        return []
    hands = range(1, DAILY_HANDS[slot.game] + 1)
    records = (store.record(daily_record_id(attempt["table_id"], hand)) for hand in hands)
    return [record for record in records if record]


def finished_days(store: Store, game: str | None = None) -> set[date]:
    """The days with a finished first attempt, at `game` or at either."""
    found = store.db.read(
        "SELECT DISTINCT day FROM attempts WHERE score IS NOT NULL AND game = coalesce(?, game)",
        [game],
    )
    return {date.fromisoformat(day) for (day,) in found}


def latest_day(store: Store, game: str) -> date:
    """Today, or a later day whose Daily was begun before a flight west."""
    ((day,),) = store.db.read("SELECT max(day) FROM attempts WHERE game = ?", [game])
    return max(store.today(), date.fromisoformat(day) if day else date.min)


def streak(days: Collection[date], today: date) -> int:
    """Days in a row up to now. It stands while today's Daily is still to be played."""
    # After a flight west, a finished day can lie in the future.
    day = next((day for day in (today + ONE_DAY, today) if day in days), today - ONE_DAY)
    length = 0
    while day - length * ONE_DAY in days:
        length += 1
    return length


def best_streak(days: Collection[date]) -> int:
    last_days = (day for day in days if day + ONE_DAY not in days)
    return max((streak(days, day) for day in last_days), default=0)
