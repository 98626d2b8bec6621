"""The rules that the dice lessons teach."""

from fractions import Fraction

from ai.dice.odds import SIDES, cheapest_raises, sides_for
from core.dice import Bid, Move, View


def count(view: View, face: int) -> Fraction:
    """Your own dice, and the face's share of the rest."""
    return view.matching(face) + Fraction(
        (view.total - len(view.cup)) * sides_for(view, face), SIDES
    )


def own_face(view: View) -> list[Move]:
    """The cheapest raise on the face held most, if the count covers it and no other."""
    raises = cheapest_raises(view, 1, Fraction(0)) if view.standing else ()
    covered: list[Bid] = [bid for bid in raises if count(view, bid.face) >= bid.quantity]
    return [*covered] if len(covered) == 1 else []
