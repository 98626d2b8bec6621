"""Result codes: a finished Daily as one word that survives a chat. See docs/dailies.md."""

import html
import re
import string
import sys
import unicodedata
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from hashlib import sha256

from core import GAMES, Game, Start
from desktop.records.dailies.packing import Packer, Unpacker, pack_moves, unpack_moves
from desktop.records.rows import daily_fields
from desktop.records.slots import Slot
from desktop.records.specs import GAME_SPECS
from desktop.records.storage.schema import Row
from desktop.records.tables import DAILY_SEAT

LONGEST_NAME = 20
LONGEST_PASTE = 200_000  # characters
MOST_CODES = 100  # in one paste

_ENDLESS_ENTITY = re.compile("&#[0-9]{8,}")  # `html.unescape` would fail on a huge number
_TAG = re.compile(r"</?[a-z][a-z0-9]{0,9}(\s[^<>]{0,500})?/?>", re.IGNORECASE)
_QUOTED_WITH_INITIALS = re.compile(r"^([ \t>]*+[A-Za-z]{1,4}>)+", re.MULTILINE)

# Everything from here to `Refusal` is the format, and never changes.
_MARK = "CUPS"
_FORMAT = "1"
_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_WIDTH = 2
_CHECKSUM_WIDTH = 6
_HEAD_WIDTH = len(_MARK + _FORMAT) + _LENGTH_WIDTH
_DAILIES = (("dice", "easy"), ("dice", "medium"), ("dice", "hard"), ("doudizhu", "daily"))
_DAILY_BASE = 16  # with room for more games
EDITION_BASE = 1024
_DAY_BASE = 2**17
_FIRST_DAY = date(1970, 1, 1)
_CHARACTER_BASES = (128, sys.maxunicode + 1)  # a name in ASCII is written shorter


class Refusal(Enum):
    TOO_LONG = auto()  # the paste, not the code
    TOO_MANY = auto()
    NO_CODE = auto()
    CUT_SHORT = auto()
    DAMAGED = auto()
    NEWER_FORMAT = auto()
    AGAINST_THE_RULES = auto()
    NOT_THE_BOTS = auto()
    FAR_FUTURE = auto()


class CodeRefused(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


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


def deals(slot: Slot) -> list[Game]:
    """A Daily's hands, as dealt."""
    hands = range(1, GAME_SPECS[slot.game].daily_hands + 1)
    return [GAMES[slot.game].begin(Start(seed=slot.new_seed(), hand=hand)) for hand in hands]


def write_code(result: Result) -> str:
    slot, packer = result.slot, Packer()
    assert slot.day
    packer.put(_DAILIES.index((slot.game, slot.mode)), _DAILY_BASE)
    packer.put((slot.day - _FIRST_DAY).days, _DAY_BASE)
    packer.put(result.edition, EDITION_BASE)
    _pack_name(packer, tidy_name(result.name))
    for deal, hand in zip(deals(slot), result.hands, strict=True):
        pack_moves(packer, deal, hand.moves)
    return seal(packer.number())


def seal(number: int) -> str:
    """The code that carries `number`."""
    body = _spell(number)
    unsealed = _MARK + _FORMAT + _spell(len(body), _LENGTH_WIDTH) + body
    return unsealed + _checksum(unsealed)


def find_codes(text: str) -> list[str]:
    """All that looks like a code in a message, valid or not, each once."""
    if len(text) > LONGEST_PASTE:
        raise CodeRefused(Refusal.TOO_LONG)
    plain = unicodedata.normalize("NFKC", html.unescape(_ENDLESS_ENTITY.sub(" ", text)))
    # Tags and initials look like pieces of a code, so the text is read with and without them.
    bare = _QUOTED_WITH_INITIALS.sub("", _TAG.sub("\n", plain))
    codes = max(map(_codes_in, (plain, bare)), key=lambda found: sum(map(_is_sealed, found)))
    if not codes:
        raise CodeRefused(Refusal.NO_CODE)
    return codes


def _codes_in(text: str) -> list[str]:
    # A code gives its own length, so all that wrapping and quoting add can simply be dropped.
    letters = re.sub("[^0-9A-Za-z]", "", text)
    codes: dict[str, None] = {}
    end = 0
    for match in re.finditer(f"{_MARK}[0-9](?=(.{{0,{_LENGTH_WIDTH}}}))", letters):
        if match.start() >= end:
            code = letters[match.start() : match.start() + _full_length(match[1])]
            end = match.start() + len(code) if _is_sealed(code) else match.end()
            codes[code] = None
        if len(codes) > MOST_CODES:
            raise CodeRefused(Refusal.TOO_MANY)
    return list(codes)


def read_code(code: str) -> Result:
    """Replays a code under the rules. Whether the bots agree is for `boards.bots_agree` to say."""
    if not re.fullmatch(f"{_MARK}[0-9][0-9A-Za-z]*", code):
        raise CodeRefused(Refusal.NO_CODE)
    length = _full_length(code[_HEAD_WIDTH - _LENGTH_WIDTH : _HEAD_WIDTH])
    if len(code) < length:
        raise CodeRefused(Refusal.CUT_SHORT)
    if len(code) > length or not _is_sealed(code):
        raise CodeRefused(Refusal.DAMAGED)
    if not code.startswith(_MARK + _FORMAT):
        raise CodeRefused(Refusal.NEWER_FORMAT)
    try:
        return _unpack(Unpacker(_read_number(code[_HEAD_WIDTH:-_CHECKSUM_WIDTH])))
    except CodeRefused:
        raise
    except ValueError as cause:
        raise CodeRefused(Refusal.AGAINST_THE_RULES) from cause


def _unpack(unpacker: Unpacker) -> Result:
    daily = unpacker.take(_DAILY_BASE)
    if daily >= len(_DAILIES):
        raise CodeRefused(Refusal.NEWER_FORMAT)
    slot = Slot.of(*_DAILIES[daily], _FIRST_DAY + timedelta(unpacker.take(_DAY_BASE)))
    edition = unpacker.take(EDITION_BASE)
    name = tidy_name(_unpack_name(unpacker))
    hands = tuple(unpack_moves(unpacker, deal, DAILY_SEAT) for deal in deals(slot))
    unpacker.finish()
    return Result(slot, name, edition, hands)


def _pack_name(packer: Packer, name: str) -> None:
    wide = not name.isascii()
    packer.put(len(name), LONGEST_NAME + 1)
    packer.put(wide, 2)
    for character in name:
        packer.put(ord(character), _CHARACTER_BASES[wide])


def _unpack_name(unpacker: Unpacker) -> str:
    length = unpacker.take(LONGEST_NAME + 1)
    base = _CHARACTER_BASES[unpacker.take(2)]
    return "".join(chr(unpacker.take(base)) for _ in range(length))


def _full_length(length_field: str) -> int:
    return _HEAD_WIDTH + _read_number(length_field) + _CHECKSUM_WIDTH


def _is_sealed(code: str) -> bool:
    return code[-_CHECKSUM_WIDTH:] == _checksum(code[:-_CHECKSUM_WIDTH])


def _checksum(text: str) -> str:
    return _spell(int.from_bytes(sha256(text.encode()).digest()))[-_CHECKSUM_WIDTH:]


def _spell(number: int, width: int = 1) -> str:
    text = ""
    while number or len(text) < width:
        number, digit = divmod(number, len(_ALPHABET))
        text = _ALPHABET[digit] + text
    return text


def _read_number(text: str) -> int:
    number = 0
    for character in text:
        number = number * len(_ALPHABET) + _ALPHABET.index(character)
    return number
