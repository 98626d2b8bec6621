"""A Daily's board: the player, friends from their codes, and the field of characters."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

import ai
from ai.cancel import Cancel
from desktop.records.codes.sealing import CodeRefused, Refusal, find_codes
from desktop.records.dailies import codes, days, field
from desktop.records.dailies.codes import Result
from desktop.records.rows import THIS_DAILY, daily_fields
from desktop.records.slots import Slot
from desktop.records.storage.schema import ATTEMPTS, FRIENDS
from desktop.records.store import Store
from desktop.records.tables import MIXED_EDITIONS, Record

NAME_SETTING = "name"
FARTHEST_AHEAD = timedelta(days=2)  # the world's clocks span 26 hours, and so three dates


class Acceptance(Enum):
    ADDED = auto()
    HELD = auto()  # until its day comes
    ALREADY_THERE = auto()


@dataclass(frozen=True)
class Receipt:
    """What became of one pasted code."""

    outcome: Acceptance | Refusal
    result: Result | None = None


@dataclass(frozen=True)
class BoardLine:
    name: str
    code: str | None  # a friend's
    verified: bool
    points: tuple[int, ...]  # by hand; none, and no rank, while the board is hidden
    rank: int | None = None
    character: str = ""

    @property
    def is_own(self) -> bool:
        return not (self.code or self.character)

    @property
    def score(self) -> int | None:
        return sum(self.points) if self.points else None


def own_name(store: Store) -> str:
    return codes.tidy_name(store.setting(NAME_SETTING, ""))


def own_result(store: Store, slot: Slot) -> Result | None:
    """The first attempt, once it is finished, to be given out. Practice gives none."""
    records = days.own_records(store, slot)
    if not records:
        return None
    editions = {record.edition for record in records}
    edition = editions.pop() if len(editions) == 1 else MIXED_EDITIONS
    name, attempt = own_name(store), store.attempt(slot)
    if attempt and attempt["names"] is not None and name not in attempt["names"]:
        store.db.write(ATTEMPTS.put(attempt | {"names": [*attempt["names"], name]}))
    return Result(slot, name, edition, tuple(record.replay() for record in records))


def board(store: Store, slot: Slot) -> list[BoardLine]:
    """Best first, with equal scores sharing a rank. While it is hidden: friends' names alone."""
    status = days.status(store, slot)
    if status is days.Status.LOCKED:
        return []
    friends = store.db.select(FRIENDS, THIS_DAILY, daily_fields(slot))
    entries = [
        BoardLine(row["name"], row["code"], row["verified"], tuple(row["points"]))
        for row in sorted(friends, key=lambda row: (row["name"], row["code"]))
    ]
    if not status.shows_board:
        return [replace(entry, points=()) for entry in entries]
    if own := days.own_records(store, slot):
        entries.insert(
            0, BoardLine(own_name(store), None, True, tuple(hand.points for hand in own))
        )
    strongest_first = reversed(field.points(store, slot).items())
    entries += (BoardLine("", None, True, points, character=who) for who, points in strongest_first)
    entries.sort(key=lambda entry: -sum(entry.points))
    scores = [entry.score for entry in entries]
    return [replace(entry, rank=scores.index(entry.score) + 1) for entry in entries]


def records_of(store: Store, slot: Slot, entry: BoardLine) -> list[Record]:
    """An entry's hands, to replay; none while the board is hidden."""
    if not days.status(store, slot).shows_board:
        return []
    if entry.is_own:
        return days.own_records(store, slot)
    ends = (
        codes.read_code(entry.code).hands
        if entry.code
        else field.ends(store, slot, entry.character)
    )
    return [codes.deals(slot).record(slot, end) for end in ends]


def paste(store: Store, text: str, cancel: Cancel | None = None) -> list[Receipt]:
    """Puts every good code in `text` on its board. It reruns the bots, so use a worker thread."""
    try:
        found = find_codes(text)
    except CodeRefused as error:
        return [Receipt(error.refusal)]
    return [_receive(store, code, cancel) for code in found]


def remove(store: Store, entry: BoardLine) -> None:
    if entry.code:
        store.db.write(FRIENDS.remove(entry.code))


def _receive(store: Store, code: str, cancel: Cancel | None) -> Receipt:
    try:
        result = codes.read_code(code)
    except CodeRefused as error:
        return Receipt(error.refusal)
    assert result.slot.day
    if result.slot.day > store.today() + FARTHEST_AHEAD:
        return Receipt(Refusal.FAR_FUTURE, result)
    if _is_own(store, result) or store.db.has(FRIENDS, code):
        return Receipt(Acceptance.ALREADY_THERE, result)
    verified = result.edition == ai.EDITION
    if verified and codes.deals(result.slot).first_stray(result.hands, cancel):
        return Receipt(Refusal.NOT_THE_BOTS, result)
    store.db.write(FRIENDS.add(codes.friend_row(code, result, verified)))
    return Receipt(Acceptance.HELD if result.slot.day > store.today() else Acceptance.ADDED, result)


def _is_own(store: Store, result: Result) -> bool:
    """A friend may make the very same moves, so the name must be one that the player has used."""
    own, attempt = days.own_records(store, result.slot), store.attempt(result.slot)
    moves = [hand.moves for hand in result.hands]  # these compare by rank, without the suits
    if not attempt or [record.replay().moves for record in own] != moves:
        return False
    return attempt["names"] is None or result.name in (own_name(store), *attempt["names"])
