"""Ways that people play, by rule of thumb. They test Master, which never trains against them."""

from ai.cancel import Cancel
from ai.dice.odds import SIDES, sides_for
from core.dice import CALL, EXACT, Bid, Move, View
from core.dice.moves import FACES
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


class Echo:
    """Trusts the table, and adds one to whatever face is going unless it holds none of it."""

    TRUST = 0.5  # dice that it adds to its expectation for each bid on the face by another

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing is None:
            return _best_face(view, raises, margin=1)
        backers = sum(seat != view.seat and bid.face == standing.face for seat, bid in view.bids)
        if not raises or _surplus(view, standing) + self.TRUST * backers < 0:
            return CALL
        same = [bid for bid in raises if bid.face == standing.face]
        if same and view.matching(standing.face):
            return same[0]
        return max(raises, key=lambda bid: _surplus(view, bid))


class Trapper:
    """Begins each round on the face that it has least of, and then springs its real one."""

    BENEFIT_OF_DOUBT = 0.5

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        faces = Stream(f"trapper/{seed}").shuffled(sorted({bid.face for bid in raises}))
        weakest = min(faces, key=view.matching)
        decoys = [bid for bid in raises if bid.face == weakest and _surplus(view, bid) >= 0]
        if decoys and all(seat != view.seat for seat, _ in view.bids):
            return decoys[-1]
        return _best_face(view, raises, margin=0)


class Sheriff:
    """Bids what it holds, and takes a jump or a change of face for a lie."""

    PATIENCE, WHEN_SUSPICIOUS = 0.8, 0.0  # dice beyond its expectation that it still believes

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing:
            before = view.bids[-2].bid if len(view.bids) > 1 else standing
            suspicious = standing.face != before.face or standing.quantity > before.quantity + 1
            allowed = self.WHEN_SUSPICIOUS if suspicious else self.PATIENCE
            if not raises or _surplus(view, standing) < -allowed:
                return CALL
        return _best_face(view, raises, margin=1)


class Mule:
    """Bids only the face that it holds most of, and calls when that is the bigger stretch."""

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if not raises:
            return CALL
        face = max(sorted({bid.face for bid in raises}, reverse=True), key=view.matching)
        bid = _best_face(view, tuple(bid for bid in raises if bid.face == face), margin=1)
        return CALL if standing and _surplus(view, bid) < -_surplus(view, standing) - 1 else bid


class Contrarian:
    """Moves to a face that nobody has named, unless that is a stretch."""

    BENEFIT_OF_DOUBT, STRETCH = 0.6, 0.4  # dice beyond its expectation

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        named = {bid.face for _, bid in view.bids}
        fresh = [b for b in raises if b.face not in named and _surplus(view, b) >= -self.STRETCH]
        return _best_face(view, tuple(fresh) or raises, margin=1)


class Bully:
    """With the fullest cup it jumps and seldom calls. With a smaller one it creeps, and doubts."""

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        patience, margin = (1.0, 0.0) if len(view.cup) == max(view.counts) else (0.3, 1.5)
        if standing and (not raises or _surplus(view, standing) < -patience):
            return CALL
        return _best_face(view, raises, margin)


class Burnt:
    """Avoids what last cost it a die: caught out, it bids low; after a bad call, it believes."""

    # Dice beyond its expectation that it still believes, and dice that it bids with to spare.
    UNHURT, CAUGHT_OUT, CALLED_WRONGLY = (0.5, 0.5), (0.2, 1.5), (1.1, 0.0)

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        patience, margin = self.UNHURT
        if losses := [reveal for reveal in view.past if reveal.loser == view.seat]:
            called = losses[-1].caller == view.seat
            patience, margin = self.CALLED_WRONGLY if called else self.CAUGHT_OUT
        if standing and (not raises or _surplus(view, standing) < -patience):
            return CALL
        return _best_face(view, raises, margin)


class Climber:
    """Hates to add a die, so it opens on a low face and steps up to the next that it holds."""

    BENEFIT_OF_DOUBT, STRETCH = 0.7, 0.5  # dice beyond its expectation

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        held = [b for b in raises if b.face in view.cup and _surplus(view, b) >= -self.STRETCH]
        if standing is None:
            lowest = tuple(bid for bid in held if bid.face == held[0].face)
            return _best_face(view, lowest or raises, margin=1)
        if not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT:
            return CALL
        return held[0] if held else max(raises, key=lambda bid: _surplus(view, bid))


class Averager:
    """Bids the table's average on any face, plays its cup above that, and likes an exact call."""

    BENEFIT_OF_DOUBT, SPOT_ON = 0.5, 0.2  # dice away from its expectation

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        par = [b for b in raises if b.quantity == view.total * sides_for(view, b.face) // SIDES]
        if par:
            return Stream(f"averager/{seed}").shuffled(par)[0]
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        bid = _best_face(view, raises, margin=0.5)
        spot_on = standing is not None and abs(_surplus(view, standing)) <= self.SPOT_ON
        return EXACT if spot_on and view.exact_call_allowed and _surplus(view, bid) < 0 else bid


class Flatterer:
    """Hands the next player back the face that they named, since few call their own face."""

    BENEFIT_OF_DOUBT, STRETCH = 0.6, 0.8  # dice beyond its expectation

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        onward = ((view.seat + step) % view.seats for step in range(1, view.seats))
        neighbour = next(seat for seat in onward if view.counts[seat])
        theirs = [bid.face for seat, bid in view.bids if seat == neighbour]
        gifts = [b for b in raises if b.face in theirs[:1] and _surplus(view, b) >= -self.STRETCH]
        return gifts[-1] if gifts else _best_face(view, raises, margin=1)


class Actor:
    """Plays a good cup straight. With a poor one it acts out one made-up face all round."""

    BENEFIT_OF_DOUBT = 0.5  # dice beyond its expectation
    GOOD_SHARE = 0.5  # a good cup has more than this share of its dice on one face
    IMAGINED = 1  # dice that it adds to the made-up face

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        if standing and (not raises or _surplus(view, standing) < -self.BENEFIT_OF_DOUBT):
            return CALL
        if max(map(view.matching, view.cup)) > self.GOOD_SHARE * len(view.cup):
            return _best_face(view, raises, margin=0.5)
        told = [bid.face for seat, bid in view.bids if seat == view.seat]
        faces = told or Stream(f"actor/{seed}").shuffled(list(FACES))
        story = [b for b in raises if b.face == faces[0] and _surplus(view, b) >= -self.IMAGINED]
        return _best_face(view, tuple(story) or raises, margin=0.5)


class Fuse:
    """Lets early bids pass, and trusts less with every bid, as a long round must hold a lie."""

    PATIENCE, BURN, SHORTEST = 1.2, 0.35, 0.0  # dice of belief: at first, lost per bid, at least

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        raises, standing = _raises(view), view.standing
        patience = max(self.PATIENCE - self.BURN * len(view.bids), self.SHORTEST)
        if standing and (not raises or _surplus(view, standing) < -patience):
            return CALL
        # Its bids lose their margin too, so that the round ends before its turn comes again.
        return _best_face(view, raises, margin=patience)


def _best_face(view: View, raises: tuple[Bid, ...], margin: float) -> Bid:
    """On the face of the safest raise, the highest bid that still has so many dice to spare."""
    safest = max(raises, key=lambda bid: _surplus(view, bid))
    on_face = (bid for bid in raises if bid.face == safest.face)
    return max((bid for bid in on_face if _surplus(view, bid) >= margin), default=safest)


def _raises(view: View) -> tuple[Bid, ...]:
    if view.to_act != view.seat:
        raise ValueError("it is not this seat's turn")
    return view.raises()


def _surplus(view: View, bid: Bid) -> float:
    """How many more matching dice the seat expects than the bid claims."""
    unseen = view.total - len(view.cup)
    return view.matching(bid.face) + unseen * (sides_for(view, bid.face) / SIDES) - bid.quantity
