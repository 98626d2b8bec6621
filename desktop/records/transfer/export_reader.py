"""Reading an export one entry at a time, however it is laid out, and on past any that is broken."""

import io
import json
import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from desktop.records.migration.upgrade import kind_names
from desktop.records.storage.checked import Progress
from desktop.records.storage.schema import VERSION

FORMAT = "cupsandcards"
LARGEST_FILE = 2**30  # bytes
LONGEST_ENTRY = 2**20  # characters
MOST_BROKEN = 1_000  # entries that are not even JSON

_GAP = re.compile(r"[\s,\]]*")
_AFTER_ENTRY = re.compile(r"[ \t]*([,\]\r\n]|\Z)")
_NEXT_ENTRY = r"\n[ \t]*(?=\{)|(?<=\}),\s*(?=\{)"


class ImportFault(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_UTF8 = auto()
    NOT_JSON = auto()
    NOT_AN_EXPORT = auto()
    NEWER_VERSION = auto()
    NOTHING_SOUND = auto()
    NOT_SAVING = auto()  # the records cannot be written
    INTERRUPTED = auto()  # likewise, but part of the way through; the next launch goes on


class ImportRefused(ValueError):
    def __init__(self, fault: ImportFault) -> None:
        super().__init__(fault)
        self.fault = fault


class Item(NamedTuple):
    """An entry of one of the lists, or the value of `format` or `version`."""

    section: str
    number: int  # in its list, from 1
    line: int
    value: Any  # None if it is broken


CUT_SHORT = "cut short"  # the section of a last item that stands for a missing end


def version_of(path: Path, progress: Progress) -> int:
    """Quick, unless the file was saved again with its keys in another order."""
    stated: dict[str, Any] = {}
    for item in items(path, progress):
        if item.section in ("format", "version"):
            stated[item.section] = item.value
        if len(stated) == 2:
            break
    version = stated.get("version")
    if stated.get("format") != FORMAT or type(version) is not int or version < 1:
        raise ImportRefused(ImportFault.NOT_AN_EXPORT)
    if version > VERSION:
        raise ImportRefused(ImportFault.NEWER_VERSION)
    return version


def items(path: Path, progress: Progress) -> Iterator[Item]:
    """`progress` is told the bytes read, before each item."""
    try:
        size = path.stat().st_size
        if size > LARGEST_FILE:
            raise ImportRefused(ImportFault.TOO_LARGE)
        with path.open("rb") as file:
            head = file.peek()
            encoding = json.detect_encoding(head)  # as `json.loads` would
            if not head.decode(encoding, "ignore").lstrip().startswith("{"):
                raise ImportRefused(ImportFault.NOT_JSON)
            with io.TextIOWrapper(file, encoding) as text:
                scanner = _Scanner(text)
                for item in scanner.items():
                    progress(max(0, file.tell() - scanner.ahead), size)
                    yield item
    except UnicodeError as cause:
        raise ImportRefused(ImportFault.NOT_UTF8) from cause
    except OSError as cause:
        raise ImportRefused(ImportFault.UNREADABLE) from cause


class _Scanner:
    """Holds a window on the text that always has room for one whole entry."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._lists = file, kind_names()
        self._text, self._at, self._line = "", 0, 1
        member = rf'"({"|".join(("format", "version", *self._lists))})"\s*:\s*'
        self._member = re.compile(rf"{member}\[?")
        self._restart = re.compile(f"{_NEXT_ENTRY}|(?={member})")
        self._decoder = json.JSONDecoder()

    @property
    def ahead(self) -> int:
        return len(self._text) - self._at

    def items(self) -> Iterator[Item]:
        section, number, broken = "", 0, 0
        self._move_to(0)
        self._move_to(self._text.index("{") + 1)
        while self._skip_gap():
            if self._text[self._at] == "}":
                self._move_to(self._at + 1)
                if not self._skip_gap():
                    return
            if member := self._member.match(self._text, self._at):
                section, number = member[1], 0
                self._move_to(member.end())
                continue
            number, line = number + 1, self._line
            try:
                value = self._value(whole=section in self._lists)
            except (ValueError, RecursionError):
                value, broken = None, broken + 1
                if broken > MOST_BROKEN:
                    raise ImportRefused(ImportFault.NOT_JSON) from None
                self._skip_broken()
            if number == 1 or section in self._lists:
                yield Item(section, number, line, value)
        yield Item(CUT_SHORT, 0, self._line, None)

    def _value(self, *, whole: bool) -> Any:
        value, end = self._decoder.raw_decode(self._text, self._at)
        if end - self._at > LONGEST_ENTRY or (whole and not _AFTER_ENTRY.match(self._text, end)):
            raise ValueError("the entry is too long, or only a piece of one")
        self._move_to(end)
        return value

    def _skip_gap(self) -> bool:
        """False at the end of the file."""
        while (gap := _GAP.match(self._text, self._at)) and gap[0]:
            self._move_to(gap.end())
        return bool(self.ahead)

    def _skip_broken(self) -> None:
        while self.ahead:
            if found := self._restart.search(self._text, self._at + 1):
                self._move_to(found.end())
                return
            self._move_to(min(len(self._text), self._at + LONGEST_ENTRY // 2))

    def _move_to(self, at: int) -> None:
        self._line += self._text.count("\n", self._at, at)
        self._at = at
        if self.ahead <= LONGEST_ENTRY and (more := self._file.read(2 * LONGEST_ENTRY)):
            self._text, self._at = self._text[at:] + more, 0
