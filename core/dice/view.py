"""What one seat knows: the rules, its cup, every cup's size, the bids and the earlier reveals."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

from core.dice.moves import CALL, EXACT, FACES, WILD, Bid, Call, Exact, Move, count_matching
from core.dice.reveal import Reveal, Turn
from core.dice.rules import CLASSIC, HouseRules, Ones
from core.errors import IllegalMove, Reason

FEWEST_SEATS_FOR_EXACT_CALL = 3


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know."""

    seat: int
    cup: tuple[int, ...]  # low to high
    counts: tuple[int, ...]  # dice by seat
    bids: tuple[Turn, ...]
    to_act: int | None
    rules: HouseRules = CLASSIC
    one_die_round: bool = False  # whether this round is one
    past: tuple[Reveal, ...] = ()  # the earlier rounds' reveals, oldest first

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    @property
    def ones(self) -> Ones:
        """What ones are in this round."""
        return "plain" if self.one_die_round else self.rules.ones

    @property
    def fixed_face(self) -> int | None:
        """The only face that this seat may bid, in a one-die round."""
        bound = self.one_die_round and self.bids and self.counts[self.seat] > 1
        return self.bids[-1].bid.face if bound else None

    @property
    def exact_call_allowed(self) -> bool:
        """Whether this round has the exact call."""
        return (
            self.rules.exact_call
            and not self.one_die_round
            and sum(map(bool, self.counts)) >= FEWEST_SEATS_FOR_EXACT_CALL
        )

    def matching(self, face: int) -> int:
        """How many of this seat's dice count for a bid on `face`."""
        return count_matching(self.cup, face, self.ones != "plain")

    def raises(self) -> tuple[Bid, ...]:
        """Every bid that this seat may make over the standing one, from low to high."""
        ones, standing = self.ones, self.standing
        if standing is None:
            return bids_in_order(self.total, "wild" if ones == "biddable" else ones)
        bids = bids_in_order(self.total, ones)
        higher = bids[bisect_right(bids, height(standing, ones), key=lambda b: height(b, ones)) :]
        face = self.fixed_face
        return tuple(bid for bid in higher if bid.face == face) if face else higher

    def legal_moves(self) -> tuple[Move, ...]:
        """The call and the exact call, where they are allowed, then the raises."""
        if self.to_act != self.seat:
            return ()
        if not self.bids:
            return self.raises()
        return (CALL, EXACT, *self.raises()) if self.exact_call_allowed else (CALL, *self.raises())

    def check(self, move: Move) -> None:
        if reason := self._refusal(move):
            raise IllegalMove(reason)

    def _refusal(self, move: Move) -> Reason | None:
        if not isinstance(move, Bid | Call | Exact):
            return Reason.NOT_A_MOVE
        if self.to_act != self.seat:
            return Reason.GAME_OVER if self.to_act is None else Reason.NOT_YOUR_TURN
        if isinstance(move, Bid):
            return self._bid_refusal(move)
        if isinstance(move, Exact) and not self.exact_call_allowed:
            return Reason.NO_EXACT_CALL_NOW if self.rules.exact_call else Reason.NOT_IN_THESE_RULES
        return None if self.bids else Reason.NOTHING_TO_CALL

    def _bid_refusal(self, bid: Bid) -> Reason | None:
        ones, standing = self.ones, self.standing
        if bid.face == WILD and ones == "wild":
            return Reason.ONES_ARE_WILD
        if bid.quantity > self.total:
            return Reason.TOO_MANY_DICE
        if standing is None:
            return Reason.NO_OPENING_ON_ONES if bid.face == WILD and ones == "biddable" else None
        if self.fixed_face not in (None, bid.face):
            return Reason.FACE_IS_FIXED
        return None if height(bid, ones) > height(standing, ones) else Reason.BID_TOO_LOW


def height(bid: Bid, ones: Ones) -> tuple[int, int]:
    """What bids are ranked by. Wild ones stand just above twice as many sixes."""
    if bid.face == WILD and ones != "plain":
        return 2 * bid.quantity, FACES[-1] + 1
    return bid.quantity, bid.face


@cache
def bids_in_order(total: int, ones: Ones) -> tuple[Bid, ...]:
    """Every bid with `total` dice in play, from low to high."""
    faces = FACES if ones == "wild" else (WILD, *FACES)
    bids = (Bid(quantity, face) for quantity in range(1, total + 1) for face in faces)
    return tuple(sorted(bids, key=lambda bid: height(bid, ones)))
