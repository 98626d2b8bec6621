"""Where each Daily stands, and streaks."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import Enum, auto

from desktop.records import reconcile
from desktop.records.rows import THIS_DAILY, daily_fields
from desktop.records.slots import Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import ATTEMPTS, HISTORY
from desktop.records.store import Store
from desktop.records.tables import Record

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
    hands = store.db.select(HISTORY, THIS_DAILY, daily_fields(slot))
    last = GAME_SPECS[slot.game].daily_hands
    practised = any(hand["hand"] == last and not hand["forfeit"] for hand in hands)
    return Status.PRACTISED if practised else Status.MISSED


def own_records(store: Store, slot: Slot) -> list[Record]:
    """The hands of the attempt that counts; none until it is finished, or if one was lost."""
    attempt = store.attempt(slot)
    if not attempt or attempt["score"] is None:
        return []
    records = [record for id in reconcile.hand_ids(attempt) if (record := store.record(id))]
    return records if len(records) == GAME_SPECS[slot.game].daily_hands else []


def finished_days(store: Store, game: str | None = None) -> set[date]:
    """The days with a finished first attempt, at `game` or at either."""
    found = store.db.select(ATTEMPTS, "score IS NOT NULL AND game = coalesce(?, game)", [game])
    return {date.fromisoformat(attempt["day"]) for attempt in found}


def latest_day(store: Store, game: str) -> date:
    """Today, or a later day whose Daily was begun before the clock or time zone went back."""
    latest = store.db.select(ATTEMPTS, "game = ? ORDER BY day DESC LIMIT 1", [game])
    return max([store.today(), *(date.fromisoformat(attempt["day"]) for attempt in latest)])


def streak(days: Collection[date], today: date) -> int:
    """Days in a row up to now. It stands while today's Daily is still to be played."""
    # After a move to an earlier time zone, a finished day can lie in the future.
    day = next((day for day in (today + ONE_DAY, today) if day in days), today - ONE_DAY)
    length = 0
    while day - length * ONE_DAY in days:
        length += 1
    return length


def best_streak(days: Collection[date]) -> int:
    last_days = (day for day in days if day + ONE_DAY not in days)
    return max((streak(days, day) for day in last_days), default=0)
