"""A game's text taken apart: its facts and its moves, each with the line that it stood on."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from core.errors import Flaw, IllegalMove, ImpossibleGame
from core.text import spellings, tidy

LONGEST_TEXT = 100_000
LONGEST_ENTRY = 1000
LONGEST_LABEL = 80
SEAT_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_FACT_NAMES = spellings(
    {
        "game": "GAME|JUEGO|游戏|遊戲",
        "rules": "RULES|REGLAS|规则|規則",
        "seed": "SEED|SEMILLA|种子",
        "hand": "HAND|MANO",
        "hands": "HANDS|MANOS|手牌",
        "extra": "EXTRA|EXTRAS|KITTY|底牌",
        "landlord": "LANDLORD|TERRATENIENTE|地主",
        "turn": "TURN|TURNO|轮到",
        "standing": "STANDING|MESA|桌面",
        "cups": "CUPS|CUBILETES|VASOS|骰盅",
        "round": "ROUND|RONDA",
    }
)
# An entry ends at a semicolon, or where another seat's begins: `A: 4x5, B: call`.
_BREAK = r";|。|(?<=[ \t,、.])(?=[A-Fa-f][ \t]?:)"
_LIST_MARKS = r"^[\s>*•-]*(?:[0-9]{1,4}[.)、])?"


class Entry(NamedTuple):
    line: int
    name: str  # of the fact, or the seat's letter
    text: str

    @property
    def seat(self) -> int:
        """Whose move this is."""
        return SEAT_LETTERS.index(self.name)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Lays whatever is refused inside at this entry's line."""
        try:
            yield
        except IllegalMove as refusal:
            raise ImpossibleGame(refusal.reason, text=self.text, line=self.line) from None
        except ImpossibleGame as flaw:
            text, line = flaw.text or self.text, flaw.line or self.line
            raise ImpossibleGame(flaw.cause, flaw.detail, text, line) from None

    def refusal(self, flaw: Flaw, detail: str = "") -> ImpossibleGame:
        return ImpossibleGame(flaw, detail, self.text, self.line)

    def piles(self) -> list[str]:
        return re.split(r"[/|\\]", self.text)

    def named_seat(self, seats: int) -> int:
        """The seat that a fact such as `landlord: B` names."""
        with self.blamed():
            return seat_of(tidy(self.text), seats)


class Sheet(NamedTuple):
    facts: dict[str, Entry]
    moves: list[Entry]

    def text(self, name: str) -> str:
        return self.facts[name].text if name in self.facts else ""

    def need(self, name: str) -> Entry:
        if name not in self.facts:
            line = self.moves[0].line if self.moves else 1
            raise ImpossibleGame(Flaw.MISSING_LINE, text=f"{name}:", line=line)
        return self.facts[name]

    def allow(self, names: Collection[str]) -> None:
        """Refuses any other fact, which would otherwise be silently ignored."""
        for name, entry in self.facts.items():
            if name not in names and name not in ("game", "rules", "seed"):
                raise ImpossibleGame(Flaw.NEEDLESS_LINE, text=f"{name}:", line=entry.line)

    def first_seat(self, seats: int, default: int = 0) -> int:
        if "turn" in self.facts:
            return self.facts["turn"].named_seat(seats)
        if not self.moves:
            return default
        with self.moves[0].blamed():
            return seat_of(self.moves[0].name, seats)

    def read(self, name: str, parse: Callable[[str], object]) -> str:
        """The usual spelling of a fact, which may be absent."""
        with self.facts.get(name, Entry(1, name, "")).blamed():
            return str(parse(self.text(name)))

    @property
    def seed(self) -> str:
        return unquote(self.text("seed").encode(errors="replace"))


def seat_of(letter: str, seats: int) -> int:
    if letter not in list(SEAT_LETTERS[:seats]):
        raise ImpossibleGame(Flaw.NO_SUCH_SEAT, text=letter)
    return SEAT_LETTERS.index(letter)


def read_sheet(text: str) -> Sheet:
    if len(text) > LONGEST_TEXT:
        raise ImpossibleGame(Flaw.TOO_LONG, f"over {LONGEST_TEXT:,} characters", line=1)
    sheet = Sheet({}, [])
    for number, line in enumerate(text.splitlines(), 1):
        line = unicodedata.normalize("NFKC", line).replace("\ufeff", "").replace("\u200b", "")
        for part in re.split(_BREAK, line.partition("#")[0]):
            if part := re.sub(_LIST_MARKS, "", part).strip().strip(",、`"):
                _add(sheet, _entry(number, part))
    return sheet


def names_a_fact(text: str) -> bool:
    """Whether some line starts as a game's text does, such as `hands:`, whatever else is wrong."""
    lines = unicodedata.normalize("NFKC", text[:LONGEST_ENTRY]).splitlines()
    return any(tidy(line.partition(":")[0]) in _FACT_NAMES for line in lines if ":" in line)


def _entry(line: int, part: str) -> Entry:
    label, colon, text = part.partition(":")
    if colon and len(part) <= LONGEST_ENTRY and len(label) <= LONGEST_LABEL:
        name = tidy(label)
        if name in _FACT_NAMES or name in list(SEAT_LETTERS):
            return Entry(line, _FACT_NAMES.get(name, name), text.strip())
    raise ImpossibleGame(Flaw.NOT_UNDERSTOOD, text=part[:LONGEST_LABEL], line=line)


def _add(sheet: Sheet, entry: Entry) -> None:
    if entry.name not in _FACT_NAMES.values():
        sheet.moves.append(entry)
    elif sheet.facts.setdefault(entry.name, entry) is not entry:
        raise ImpossibleGame(Flaw.REPEATED_LINE, text=f"{entry.name}:", line=entry.line)
