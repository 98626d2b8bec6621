"""How a game counts in the records, and the slots in which tables are saved."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from typing import Self

from desktop.records.specs import GAME_SPECS, GameSpec

MIXED = ""  # in place of a level, where the opponents are picked seat by seat


def secret_text(size: int) -> str:
    return secrets.token_hex(size)


class Counting(StrEnum):
    LEARN = auto()  # leaves no history
    CASUAL = auto()
    RATED = auto()
    MATCH = auto()  # against a character, unrated
    CHALLENGE = auto()  # deals that go between friends in a code
    DAILY = auto()  # the first attempt
    PRACTICE = auto()  # any other attempt at a Daily
    SHARED = auto()  # several people at one screen: kept, but in no statistics
    ENTERED = auto()  # played elsewhere: kept, but in no statistics


DUPLICATE = (Counting.RATED, Counting.MATCH, Counting.CHALLENGE)


@dataclass(frozen=True)
class Slot:
    """The place of one saved table. Each game, counting, level and Daily has its own."""

    game: str
    counting: Counting
    level: str = MIXED
    day: date | None = None  # a Daily's

    def __post_init__(self) -> None:
        spec = GAME_SPECS.get(self.game, GameSpec({}))
        is_daily = self.counting in (Counting.DAILY, Counting.PRACTICE)
        levels = [*spec.dailies.values()] if is_daily else [MIXED, *spec.modes.values()]
        known = self.game in GAME_SPECS and isinstance(self.counting, Counting)
        if not (known and self.level in levels and is_daily == bool(self.day)):
            raise ValueError(f"there is no such table: {self}")

    @classmethod
    def of(cls, game: str, mode: str, day: date | None = None) -> Self:
        """The slot for a mode such as "hard" or "rated"; with `day`, for that Daily."""
        spec = GAME_SPECS.get(game, GameSpec({}))
        if day and mode in spec.dailies:
            return cls(game, Counting.DAILY, spec.dailies[mode], day)
        if mode in spec.modes:
            counting = Counting.LEARN if mode == Counting.LEARN else Counting.CASUAL
            return cls(game, counting, spec.modes[mode], day)
        if mode in list(Counting):
            return cls(game, Counting(mode), MIXED, day)
        raise ValueError(f"there is no such table: {game} {mode}")

    @property
    def mode(self) -> str:
        """The name from which `Slot.of` gives this slot."""
        if self.level == MIXED or self.counting is Counting.LEARN:
            return self.counting.value
        spec = GAME_SPECS[self.game]
        modes = spec.dailies if self.day else spec.modes
        named = (mode for mode in modes if modes[mode] == self.level and mode != Counting.LEARN)
        return next(named, self.counting.value)

    @property
    def recorded(self) -> bool:
        return self.counting is not Counting.LEARN

    @property
    def rated(self) -> bool:
        return self.counting is Counting.RATED

    @property
    def duplicate(self) -> bool:
        """Whether its tables are the deals of a match."""
        return self.counting in DUPLICATE

    @property
    def first_attempt(self) -> bool:
        return self.counting is Counting.DAILY

    @property
    def practice(self) -> bool:
        return self.counting is Counting.PRACTICE

    def new_seed(self) -> str:
        """The Daily's seed, or a secret one."""
        if not self.day:
            return secret_text(16)
        has_levels = len(GAME_SPECS[self.game].dailies) > 1
        return f"daily-{self.day}-{self.level}" if has_levels else f"daily-{self.day}"

    def as_first_attempt(self) -> Self:
        return replace(self, counting=Counting.DAILY)

    def as_practice(self) -> Self:
        return replace(self, counting=Counting.PRACTICE)
