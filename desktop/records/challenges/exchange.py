"""Giving a challenge out, and taking one in. All but `give_out` rerun the bots, and so are slow."""

from enum import Enum, auto
from typing import NamedTuple

from ai.cancel import Cancel
from core import Start
from desktop.records import matches, rows, spoilers
from desktop.records.challenges.codes import Challenge, read_code, write_code
from desktop.records.codes.sealing import CodeRefused, Refusal, find_codes
from desktop.records.matches import Deals, Match
from desktop.records.matches.rows import match_row, own_play_row, play_row
from desktop.records.slots import Counting
from desktop.records.storage.schema import HISTORY, MATCHES, PLAYS, Row
from desktop.records.store import PLAYED_HERE, Store
from desktop.records.tables import Record


class Acceptance(Enum):
    ADDED = auto()
    ALREADY_THERE = auto()
    OWN = auto()


class Receipt(NamedTuple):
    """What became of one pasted code."""

    outcome: Acceptance | Refusal
    challenge: Challenge | None = None


def prepare(store: Store, source: Match | Record, cancel: Cancel | None = None) -> Challenge:
    """Stores nothing. Raises `CodeRefused` if a friend with this version could not accept it.

    A deal that was played more than once, as a Daily may be, is sent as it was first played.
    """
    if isinstance(source, Match):
        deals, plays = source.deals, tuple(filter(None, source.own))
    else:
        deals = Deals(source.slot.game, (source.start,), source.players)
        plays = (_first_play(store, deals, source.start) or source,)
    if not deals.available:
        raise CodeRefused(Refusal.NO_ENGINE)
    row = store.db.get(MATCHES, deals.id)
    played_against_these = row and row["edition"] == deals.edition
    if not played_against_these and deals.first_stray([play.replay() for play in plays], cancel):
        raise CodeRefused(Refusal.OTHER_OPPONENTS)
    mark = (row or _new_row(store, deals))["marks"][0]
    challenge = Challenge(deals, deals.edition, mark, plays)
    write_code(challenge)
    return challenge


def give_out(store: Store, challenge: Challenge) -> str:
    """Its code. It is kept among the matches, for the answers to find."""
    deals = challenge.deals
    with store.db.lock:
        row = store.db.get(MATCHES, deals.id) or _new_row(store, deals) | {"marks": []}
        marks = [*dict.fromkeys([*row["marks"], challenge.mark])]
        own = (own_play_row(deals, deal, play) for deal, play in enumerate(challenge.plays))
        store.db.write(MATCHES.put(row | {"marks": marks, "over": True}), *map(PLAYS.add, own))
    return write_code(challenge)


def paste(store: Store, text: str, cancel: Cancel | None = None) -> list[Receipt]:
    """Takes in every good code in `text`."""
    try:
        found = find_codes(text)
    except CodeRefused as error:
        return [Receipt(error.refusal)]
    return [_receive(store, code, cancel) for code in found]


def _receive(store: Store, code: str, cancel: Cancel | None) -> Receipt:
    try:
        challenge = read_code(code)
    except CodeRefused as error:
        return Receipt(error.refusal)
    outcome = _known(store, challenge) or _refusal(store, challenge, cancel)
    if not outcome:
        with store.db.lock:  # the same code may have been pasted again meanwhile
            outcome = _known(store, challenge) or _add(store, challenge)
    return Receipt(outcome, challenge)


def _known(store: Store, challenge: Challenge) -> Acceptance | None:
    if not (row := store.db.get(MATCHES, challenge.deals.id)):
        return None
    if challenge.mark in row["marks"]:
        return Acceptance.OWN
    known = any(mark == challenge.mark for mark, *_ in row["friends"])
    return Acceptance.ALREADY_THERE if known else None


def _refusal(store: Store, challenge: Challenge, cancel: Cancel | None) -> Refusal | None:
    """The quick checks come first."""
    deals = challenge.deals
    if not deals.available:
        return Refusal.NO_ENGINE
    if challenge.edition != deals.edition:
        return Refusal.OTHER_OPPONENTS
    is_new = not store.db.has(MATCHES, deals.id)
    if is_new and any(spoilers.is_to_come(store, deals.game, start) for start in deals.starts):
        return Refusal.STILL_TO_PLAY
    if stray := deals.first_stray([play.replay() for play in challenge.plays], cancel):
        return Refusal.OTHER_PROCESSOR if deals.is_trained(stray) else Refusal.NOT_THE_BOTS
    return None


def _add(store: Store, challenge: Challenge) -> Acceptance:
    """A deal that the player has already played counts as they played it then."""
    deals, mark = challenge.deals, challenge.mark
    plays = [
        play_row(deals, deal, mark, play.replay(), play.assisted)
        for deal, play in enumerate(challenge.plays)
    ]
    if not (row := store.db.get(MATCHES, deals.id)):
        row = _new_row(store, deals) | {"received": True}
        earlier = (_first_play(store, deals, start) for start in deals.starts)
        plays += (own_play_row(deals, deal, own) for deal, own in enumerate(earlier) if own)
    friends = [*row["friends"], [mark, challenge.name, challenge.portrait]]
    store.db.write(MATCHES.put(row | {"friends": friends}), *map(PLAYS.put, plays))
    matches.find(store, deals.id)  # which ends it, if nothing is left to play
    return Acceptance.ADDED


def _new_row(store: Store, deals: Deals) -> Row:
    return match_row(deals, Counting.CHALLENGE, store.clock())


def _first_play(store: Store, deals: Deals, start: Start) -> Record | None:
    where = f"game = ? AND {PLAYED_HERE} AND NOT forfeit AND instr(line, ?) ORDER BY sequence"
    found = map(rows.read_record, store.db.select(HISTORY, where, [deals.game, f'"{start.seed}"']))
    return next((it for it in found if (it.start, it.players) == (start, deals.players)), None)
