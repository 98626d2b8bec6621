"""Two ways people play, by rule of thumb. They test Master, which never trains against them."""

from ai.cancel import Cancel
from ai.dice.odds import SIDES, sides_for
from core.dice import CALL, Bid, Move, View
from core.seeds import Stream


class Bold:
    """Opens high, jumps to what it hopes is there, bluffs often and hates to call."""

    BLUFF_PERCENT = 30
    BENEFIT_OF_DOUBT = 1.0  # dice beyond its expectation that it still believes

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        chance = Stream(f"bold/{seed}")
        raises, standing = _raises(view), view.standing
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        faces = chance.shuffled(sorted({bid.face for bid in raises}))
        bluffing = chance.below(100) < self.BLUFF_PERCENT
        face = faces[0] if bluffing else max(faces, key=view.matching)
        on_face = [bid for bid in raises if bid.face == face]
        return max((bid for bid in on_face if _surplus(view, bid) >= 0), default=on_face[0])


class Timid:
    """Opens well below its expectation, never bluffs, and calls rather than stretch."""

    OPENING_MARGIN = 1.5  # dice that it expects to have to spare

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises = _raises(view)
        if view.standing is None:
            face = max((bid.face for bid in raises), key=view.matching)
            safe = (
                b for b in raises if b.face == face and _surplus(view, b) >= self.OPENING_MARGIN
            )
            return max(safe, default=Bid(1, face))
        safest = max(raises, key=lambda bid: _surplus(view, bid), default=None)
        return safest if safest and _surplus(view, safest) >= 0 else CALL


def _raises(view: View) -> tuple[Bid, ...]:
    if view.to_act != view.seat:
        raise ValueError("it is not this seat's turn")
    return view.raises()


def _surplus(view: View, bid: Bid) -> float:
    """How many more matching dice the seat expects than the bid claims."""
    unseen = view.total - len(view.cup)
    return view.matching(bid.face) + unseen * (sides_for(view, bid.face) / SIDES) - bid.quantity
