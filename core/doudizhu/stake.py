"""What a hand is played for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import prod
from typing import Self

from core.doudizhu.plays import Bomb, Play


@dataclass(frozen=True, slots=True)
class Stake:
    """What each peasant wins or loses, with its working."""

    bid: int
    bombs: int = 0  # of four real cards
    rocket: bool = False
    spring: bool = False
    anti_spring: bool = False
    grabs: int = 0
    doubled: tuple[int, ...] = ()  # the seats that said `double`
    wild: bool = False  # whether there are wild cards, with which all but soft bombs count twice
    soft_bombs: int = 0
    wild_bomb: bool = False

    def with_bombs(self, plays: Iterable[Play], wild: int | None) -> Self:
        """With the bombs of all kinds that are among these plays."""
        kinds = [play.bomb_kind(wild) for play in plays]
        return replace(
            self,
            bombs=kinds.count(Bomb.HARD),
            rocket=Bomb.ROCKET in kinds,
            soft_bombs=kinds.count(Bomb.SOFT),
            wild_bomb=Bomb.WILD in kinds,
        )

    @property
    def multipliers(self) -> dict[str, int]:
        """What has multiplied the bid and by how much, under the names of these fields."""
        hard = 4 if self.wild else 2
        factors = {
            "grabs": 2**self.grabs,
            "soft_bombs": 2**self.soft_bombs,
            "bombs": hard**self.bombs,
            "wild_bomb": hard**self.wild_bomb,
            "rocket": hard**self.rocket,
            "spring": 2**self.spring,
            "anti_spring": 2**self.anti_spring,
        }
        return {name: factor for name, factor in factors.items() if factor > 1}

    @property
    def by_bombs(self) -> int:
        """What the bombs of all kinds have multiplied it by."""
        hard = self.bombs + self.wild_bomb + self.rocket
        return 1 << self.soft_bombs + hard * (1 + self.wild)

    @property
    def value(self) -> int:
        """Before any seat's double."""
        return self.bid * prod(self.multipliers.values())

    def by_seat(self, landlord: int, seats: int) -> tuple[int, ...]:
        """What each seat wins or loses. Each peasant settles with the landlord apart."""
        shared = self.value << (landlord in self.doubled)
        owed = {seat: shared << (seat in self.doubled) for seat in range(seats) if seat != landlord}
        return tuple(owed.get(seat, sum(owed.values())) for seat in range(seats))
