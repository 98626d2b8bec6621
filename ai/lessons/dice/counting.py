"""The sums that the dice lessons ask of a player."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from ai.dice.odds import SIDES, sides_for
from core.dice import FACES, Bid, View


def hidden(view: View) -> int:
    return view.total - len(view.cup)


def share(view: View, face: int) -> Fraction:
    """The hidden dice expected to count for a face: a third, or a sixth without wild ones."""
    return Fraction(hidden(view) * sides_for(view, face), SIDES)


def count(view: View, face: int) -> Fraction:
    """Your own dice, and the face's share of the rest."""
    return view.matching(face) + share(view, face)


def backers(view: View, face: int) -> list[int]:
    """The rivals who have bid a face in this round."""
    seats = (seat for seat, bid in view.bids if bid.face == face and seat != view.seat)
    return [*dict.fromkeys(seats)]


def stretch(view: View, bid: Bid) -> Fraction:
    """How far a bid is above the count. The count covers a bid that is not above it."""
    return bid.quantity - count(view, bid.face)


def read_stretch(view: View, bid: Bid) -> Fraction:
    """The same, with a die added to the count for each backer."""
    return stretch(view, bid) - len(backers(view, bid.face))


def lowest_raises(view: View) -> list[Bid]:
    """One on each face from two to six, from low to high; none before the first bid."""
    if not (standing := view.standing):
        return []
    bids = (Bid(min(standing.quantity + (f <= standing.face), view.total), f) for f in FACES)
    return sorted(bid for bid in bids if bid > standing)


def least(view: View, measure: Callable[[View, Bid], Fraction], bids: Iterable[Bid]) -> list[Bid]:
    """Those that stretch least. Of equals, a face that has backers comes first."""
    found = {bid: measure(view, bid) for bid in bids}
    lowest = min(found.values(), default=0)
    equals = (bid for bid in found if found[bid] == lowest)
    return sorted(equals, key=lambda bid: -len(backers(view, bid.face)))
