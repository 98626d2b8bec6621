"""Result codes: a finished Daily as one word that survives a chat. See docs/dailies.md."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, timedelta

from core import GAMES, Game, Start
from desktop.records.codes.packing import Packer, Unpacker, pack_moves, unpack_moves
from desktop.records.codes.sealing import CodeRefused, Format, Refusal, seal, unseal
from desktop.records.matches import Deals
from desktop.records.rows import daily_fields
from desktop.records.slots import Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import Row
from desktop.records.tables import DAILY_SEAT, seating

LONGEST_NAME = 20
# These are the format, and never change.
_DAILIES = (("dice", "easy"), ("dice", "medium"), ("dice", "hard"), ("doudizhu", "daily"))
_DAILY_BASE = 16  # with room for more games
EDITION_BASE = 1024
_DAY_BASE = 2**17
_FIRST_DAY = date(1970, 1, 1)


@dataclass(frozen=True)
class Result:
    """Somebody's finished Daily."""

    slot: Slot
    name: str
    edition: int
    hands: tuple[Game, ...]  # each in its last position

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(hand.scores[DAILY_SEAT] for hand in self.hands)

    @property
    def score(self) -> int:
        return sum(self.points)


def friend_row(code: str, result: Result, verified: bool) -> Row:
    facts = {"code": code, "name": result.name, "points": list(result.points), "verified": verified}
    return daily_fields(result.slot) | facts


def tidy_name(text: str) -> str:
    """One short line, without control characters or marks that turn the writing direction."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    shown = re.sub("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "", line)
    return shown.strip()[:LONGEST_NAME].strip()


def deals(slot: Slot) -> Deals:
    hands = range(1, GAME_SPECS[slot.game].daily_hands + 1)
    starts = tuple(Start(seed=slot.new_seed(), hand=hand) for hand in hands)
    return Deals(slot.game, starts, seating(slot, GAMES[slot.game].seats, (), DAILY_SEAT))


def write_code(result: Result) -> str:
    slot, packer = result.slot, Packer()
    assert slot.day
    packer.put(_DAILIES.index((slot.game, slot.mode)), _DAILY_BASE)
    packer.put((slot.day - _FIRST_DAY).days, _DAY_BASE)
    packer.put(result.edition, EDITION_BASE)
    packer.put_text(tidy_name(result.name), LONGEST_NAME)
    for deal, hand in zip(deals(slot).games(), result.hands, strict=True):
        pack_moves(packer, deal, hand.moves)
    return seal(packer.number(), Format.RESULT)


def read_code(code: str) -> Result:
    """Replays a code under the rules. Whether the bots agree is for `boards.paste` to say."""
    return unseal(code, Format.RESULT, _unpack)


def _unpack(unpacker: Unpacker) -> Result:
    daily = unpacker.take(_DAILY_BASE)
    if daily >= len(_DAILIES):
        raise CodeRefused(Refusal.NEWER_FORMAT)
    slot = Slot.of(*_DAILIES[daily], _FIRST_DAY + timedelta(unpacker.take(_DAY_BASE)))
    edition = unpacker.take(EDITION_BASE)
    name = tidy_name(unpacker.take_text(LONGEST_NAME))
    hands = tuple(unpack_moves(unpacker, deal, DAILY_SEAT) for deal in deals(slot).games())
    unpacker.finish()
    return Result(slot, name, edition, hands)
