"""What one seat has been seen to do, in counts that anyone can check against the dice."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from core.dice import Reveal, count_matching


class SeatRecord(NamedTuple):
    bids: int  # only those on a face of its own choice
    holding_none: int  # of those, the ones that no die in its own cup counted for
    favourite: int | None  # the face that it bid most, if there is one and it bid it again
    on_favourite: int
    calls: int  # exact calls too
    calls_won: int

    @classmethod
    def of(cls, past: Sequence[Reveal], seat: int) -> Self:
        bids = [(reveal, face) for reveal in past for face in _faces_chosen(reveal, seat)]
        held = [count_matching(reveal.cups[seat], face, reveal.wild) for reveal, face in bids]
        won = [reveal.loser != seat for reveal in past if reveal.caller == seat]
        favourite = _favourite(Counter(face for _, face in bids))
        return cls(len(bids), held.count(0), *favourite, len(won), sum(won))


def _faces_chosen(reveal: Reveal, seat: int) -> list[int]:
    """In a one-die round, a seat with more dice can choose a face only by opening."""
    bound = reveal.one_die_round and len(reveal.cups[seat]) > 1
    return [bid.face for bidder, bid in reveal.bids[: 1 if bound else None] if bidder == seat]


def _favourite(faces: Counter[int]) -> tuple[int | None, int]:
    (face, most), (_, next_most), *_ = *faces.most_common(2), (None, 1), (None, 1)
    return (face, most) if most > next_most else (None, 0)
