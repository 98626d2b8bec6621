"""What a hand is played for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stake:
    """What each peasant wins or loses, with its working."""

    bid: int
    bombs: int = 0
    rocket: bool = False
    spring: bool = False
    anti_spring: bool = False
    grabs: int = 0
    doubled: tuple[int, ...] = ()  # the seats that said `double`

    @property
    def value(self) -> int:
        """Before any seat's double."""
        return self.bid << (self.grabs + self.bombs + self.rocket + self.spring + self.anti_spring)

    def by_seat(self, landlord: int, seats: int) -> tuple[int, ...]:
        """What each seat wins or loses. Each peasant settles with the landlord apart."""
        shared = self.value << (landlord in self.doubled)
        owed = {seat: shared << (seat in self.doubled) for seat in range(seats) if seat != landlord}
        return tuple(owed.get(seat, sum(owed.values())) for seat in range(seats))
