"""A number as one word with a mark, a length and a checksum, and finding it again in a message."""

import html
import re
import string
import unicodedata
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from hashlib import sha256
from typing import TypeVar

from desktop.records.codes.packing import Unpacker

T = TypeVar("T")

LONGEST_PASTE = 200_000  # characters
MOST_CODES = 100  # in one paste

_ENDLESS_ENTITY = re.compile("&#[0-9]{8,}")  # `html.unescape` would fail on a huge number
_TAG = re.compile(r"</?[a-z][a-z0-9]{0,9}(\s[^<>]{0,500})?/?>", re.IGNORECASE)
_QUOTED_WITH_INITIALS = re.compile(r"^([ \t>]*+[A-Za-z]{1,4}>)+", re.MULTILINE)

# Everything from here to `Refusal` is the format, and never changes.
_MARK = "CUPS"
_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_WIDTH = 2
_CHECKSUM_WIDTH = 6
_HEAD_WIDTH = len(_MARK) + 1 + _LENGTH_WIDTH


class Format(StrEnum):
    """The digit after the mark."""

    RESULT = "1"
    CHALLENGE = "2"


class Refusal(Enum):
    TOO_LONG = auto()  # the paste, not the code
    TOO_MANY = auto()
    NO_CODE = auto()
    CUT_SHORT = auto()
    DAMAGED = auto()
    NEWER_FORMAT = auto()
    OTHER_FORMAT = auto()  # a challenge among results, or a result among challenges
    AGAINST_THE_RULES = auto()
    NOT_THE_BOTS = auto()
    FAR_FUTURE = auto()
    OTHER_OPPONENTS = auto()  # those of another version
    OTHER_PROCESSOR = auto()  # or else not the bots: there is no telling which
    NO_ENGINE = auto()
    STILL_TO_PLAY = auto()  # for the record, elsewhere: the deals would be spoiled
    TOO_MANY_MOVES = auto()  # to be written


class CodeRefused(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def seal(number: int, format: Format) -> str:
    """The code that carries `number`."""
    body = _spell(number)
    if len(length := _spell(len(body), _LENGTH_WIDTH)) > _LENGTH_WIDTH:
        raise CodeRefused(Refusal.TOO_MANY_MOVES)
    unsealed = _MARK + format + length + body
    return unsealed + _checksum(unsealed)


def unseal(code: str, format: Format, unpack: Callable[[Unpacker], T]) -> T:
    """What `unpack` reads from a sound code. Any `ValueError` becomes a `CodeRefused`."""
    if not re.fullmatch(f"{_MARK}[0-9][0-9A-Za-z]*", code):
        raise CodeRefused(Refusal.NO_CODE)
    length = _full_length(code[_HEAD_WIDTH - _LENGTH_WIDTH : _HEAD_WIDTH])
    if len(code) < length:
        raise CodeRefused(Refusal.CUT_SHORT)
    if len(code) > length or not _is_sealed(code):
        raise CodeRefused(Refusal.DAMAGED)
    if (digit := code[len(_MARK)]) != format:
        raise CodeRefused(Refusal.OTHER_FORMAT if digit in [*Format] else Refusal.NEWER_FORMAT)
    try:
        return unpack(Unpacker(_read_number(code[_HEAD_WIDTH:-_CHECKSUM_WIDTH])))
    except CodeRefused:
        raise
    except ValueError as cause:
        raise CodeRefused(Refusal.AGAINST_THE_RULES) from cause


def has_start_of_code(text: str) -> bool:
    """Whether one word begins as a code does, whatever has become of its case or its end."""
    return bool(re.search(f"{_MARK}[0-9][0-9a-z]{{{_CHECKSUM_WIDTH}}}", text, re.IGNORECASE))


def formats_in(text: str) -> list[tuple[Format, bool]]:
    """Of each code in a message, with whether it is sound. The sound ones come first."""
    try:
        codes = sorted(find_codes(text), key=_is_sealed, reverse=True)
    except CodeRefused:
        return []
    return [(it, _is_sealed(code)) for code in codes for it in Format if code[len(_MARK)] == it]


def find_codes(text: str) -> list[str]:
    """All that looks like a code in a message, valid or not, each once."""
    if len(text) > LONGEST_PASTE:
        raise CodeRefused(Refusal.TOO_LONG)
    plain = unicodedata.normalize("NFKC", html.unescape(_ENDLESS_ENTITY.sub(" ", text)))
    if len(plain) > LONGEST_PASTE:  # one ligature can unfold into eighteen letters
        raise CodeRefused(Refusal.TOO_LONG)
    # Tags and initials look like pieces of a code, so the text is read with and without them.
    bare = _QUOTED_WITH_INITIALS.sub("", _TAG.sub("\n", plain))
    codes = max(map(_codes_in, (plain, bare)), key=lambda found: sum(map(_is_sealed, found)))
    if not codes:
        raise CodeRefused(Refusal.NO_CODE)
    return codes


def _codes_in(text: str) -> list[str]:
    # A code gives its own length, so all that wrapping and quoting add can simply be dropped.
    letters = re.sub("[^0-9A-Za-z]", "", text)
    sealed: dict[str, bool] = {}  # by code
    end = 0
    for match in re.finditer(f"{_MARK}[0-9](?=(.{{0,{_LENGTH_WIDTH}}}))", letters):
        if match.start() >= end:
            code = letters[match.start() : match.start() + _full_length(match[1])]
            if code not in sealed:
                sealed[code] = _is_sealed(code)
            end = match.start() + len(code) if sealed[code] else match.end()
        if len(sealed) > MOST_CODES:
            raise CodeRefused(Refusal.TOO_MANY)
    return list(sealed)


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
