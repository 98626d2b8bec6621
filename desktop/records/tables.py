"""Where a game is played: the slot that keeps it, and the table as it stands."""

import os
from dataclasses import dataclass, replace
from datetime import date
from typing import Self
from zlib import crc32

from core import GAMES, Game, Move

PLAYER = 0  # the player's seat
DAILY_HANDS = {"dice": 1, "doudizhu": 5}
MIXED_EDITIONS = 0  # in place of a bot edition, when the bots changed during the game

MODES: dict[str, tuple[str, ...]] = {
    "dice": ("learn", "easy", "medium", "hard", "master"),
    "doudizhu": ("learn", "standard", "expert", "master"),
}
DAILY_MODES: dict[str, tuple[str, ...]] = {
    "dice": ("easy", "medium", "hard"),
    "doudizhu": ("daily",),
}
_LEVELS = {  # where the bots' level is not the mode's own name
    ("dice", "learn"): "easy",
    ("doudizhu", "learn"): "learner",
    ("doudizhu", "standard"): "steady",
    ("doudizhu", "daily"): "expert",
}


def secret_text(size: int) -> str:
    return os.urandom(size).hex()


@dataclass(frozen=True)
class Slot:
    """Every mode, level and Daily keeps a table of its own."""

    game: str
    mode: str
    day: date | None = None  # a Daily's
    practice: bool = False  # a Daily that is not the first attempt

    def __post_init__(self) -> None:
        modes = DAILY_MODES if self.day else MODES
        if self.mode not in modes.get(self.game, ()) or (self.practice and not self.day):
            raise ValueError(f"there is no such table: {self}")

    @property
    def level(self) -> str:
        return _LEVELS.get((self.game, self.mode), self.mode)

    @property
    def recorded(self) -> bool:
        return self.mode != "learn"

    @property
    def first_attempt(self) -> bool:
        return self.day is not None and not self.practice

    @property
    def key(self) -> str:
        parts = (self.game, self.mode, self.day, self.practice and "practice")
        return "/".join(str(part) for part in parts if part)

    def new_seed(self) -> str:
        """The Daily's seed, or a secret one."""
        if not self.day:
            return secret_text(16)
        return f"daily-{self.day}-{self.mode}" if self.game == "dice" else f"daily-{self.day}"


@dataclass(frozen=True)
class Table:
    slot: Slot
    game: Game
    id: str = ""  # empty for a scratch table
    seed: str = ""
    hand: int = 1
    carried: tuple[int, ...] = ()  # the scores of earlier hands, by seat
    edition: int = MIXED_EDITIONS
    assisted: bool = False
    player_moved: bool = False  # in this hand

    @classmethod
    def dealt(cls, slot: Slot, edition: int) -> Self:
        seed = slot.new_seed()
        game = GAMES[slot.game].deal(seed, 1)
        return cls(slot, game, secret_text(8), seed, edition=edition)

    @classmethod
    def scratch(cls, slot: Slot, game: Game) -> Self:
        """A table that is played like any other but never saved."""
        return cls(slot, game, seed=secret_text(16))

    @property
    def is_scratch(self) -> bool:
        return not self.id

    @property
    def hand_over(self) -> bool:
        return self.game.is_over_for(PLAYER)

    @property
    def has_next_hand(self) -> bool:
        if self.slot.day:
            return self.hand < DAILY_HANDS[self.slot.game]
        return self.slot.game == "doudizhu"

    @property
    def finished(self) -> bool:
        """Whether nothing is left to play at this table."""
        return self.hand_over and not self.has_next_hand

    @property
    def totals(self) -> tuple[int, ...]:
        """The running scores by seat, the current hand included once it is over."""
        scores = self.game.scores
        carried = self.carried or (0,) * len(scores)
        return tuple(map(sum, zip(carried, scores, strict=True)))

    @property
    def forfeit(self) -> int | None:
        """The score that replacing this table would record, if it would record one."""
        if self.slot.first_attempt:  # it is resumed, never replaced
            return None
        if self.hand_over or not (self._recorded and self.player_moved):
            return None
        return self.game.forfeit_score(PLAYER)

    @property
    def record_id(self) -> str | None:
        """The finished hand's or game's id in the history."""
        return self.history_id() if self._recorded and self.hand_over else None

    @property
    def _recorded(self) -> bool:
        return self.slot.recorded and not self.is_scratch

    def history_id(self) -> str:
        """The id under which the hand would be recorded as it stands.

        An exported table can be played on in two places. Both results are then kept apart by
        their moves, except at a first attempt, which has only one.
        """
        if self.slot.first_attempt:
            return daily_record_id(self.id, self.hand)
        moves = ",".join(map(str, self.game.moves))
        return f"{self.id}-{self.hand}-{crc32(moves.encode()):08x}"

    def after(self, move: Move) -> Self:
        moved = self.player_moved or self.game.to_act == PLAYER
        return replace(self, game=self.game.play(move), player_moved=moved)

    def with_next_hand(self) -> Self:
        if not (self.hand_over and self.has_next_hand):
            raise ValueError("this table has no next hand to deal")
        return replace(
            self,
            game=GAMES[self.slot.game].deal(self.seed, self.hand + 1),
            hand=self.hand + 1,
            carried=self.totals,
            assisted=False,
            player_moved=False,
        )


def daily_record_id(table_id: str, hand: int) -> str:
    return f"{table_id}-{hand}"
