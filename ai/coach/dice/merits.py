"""What can be said for a move at Liar's Dice."""

from ai.coach.dice.choice import CLEARLY, LIKELY, UNLIKELY
from ai.coach.dice.ideas import figures_of, gets_by
from ai.coach.dice.kinds import Merit
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import EVEN, Outlook, next_seat, shown
from ai.coach.reasons import Explanation
from core.dice import EXACT, WILD, Bid, Move

SELDOM = 1 / 3


def is_bluff(odds: Odds, move: Move) -> bool:
    """A bid that is probably false, or on a face of which the seat holds none."""
    return isinstance(move, Bid) and (not odds.view.matching(move.face) or odds.true(move) < EVEN)


def merit(it: Outlook) -> Explanation[Merit]:
    view, odds = it.view, it.odds
    if not it.is_bid:
        return _call_merit(it)
    if not odds.reads:
        return Explanation(Merit.BID_COUNT, true=it.true, sum=it.sum.total)
    standing_true = shown(odds.true(view.standing)) if view.standing else 0.0
    passes = it.at_once <= SELDOM
    kind = _bid_merit(it) if it.true >= EVEN else Merit.BLUFF if passes else Merit.BID_COUNT
    if it.true < LIKELY and it.at_once > SELDOM / 2 and it.lost < standing_true:
        kind = Merit.WAY_OUT if it.true < UNLIKELY and gets_by(it) else Merit.LESSER_RISK
    return Explanation(kind, **figures_of(it), standing_true=standing_true, seat=next_seat(view))


def _call_merit(it: Outlook) -> Explanation[Merit]:
    view, odds, figures = it.view, it.odds, figures_of(it)
    if it.move == EXACT:
        regains = len(view.cup) < view.rules.dice
        return Explanation(Merit.EXACT_REGAINS if regains else Merit.EXACT_ODDS, **figures)
    if not it.plain:
        return Explanation(Merit.CALL_CERTAIN)
    if it.true > UNLIKELY and view.raises():
        safest = max(view.raises(), key=odds.true)
        false = shown(1 - odds.true(safest))
        if false > it.true or it.true >= EVEN:
            return Explanation(Merit.CALL_OVER_RAISE, **figures, safest=str(safest), false=false)
    misleads = it.plain >= max(EVEN, it.true + CLEARLY)
    return Explanation(Merit.CALL_READ if misleads else Merit.CALL_COUNT, **figures)


def _bid_merit(it: Outlook) -> Merit:
    """Of a bid that is probably true."""
    view, bid, standing = it.view, it.bid, it.view.standing
    if it.held >= bid.quantity:
        return Merit.BID_HELD if standing else Merit.HELD_OPENING
    could_be_lower = bid.quantity > 1 and Bid(bid.quantity - 1, bid.face) in view.raises()
    if could_be_lower and it.trapped > SELDOM and it.true >= LIKELY:
        return Merit.TRAP
    if could_be_lower and it.back < SELDOM and it.at_once < SELDOM:
        return Merit.PRESSES
    if it.plain < LIKELY and it.true >= it.plain + CLEARLY:
        return Merit.BID_READ
    if not it.held:
        return Merit.SAFE_BLUFF
    same_count = standing and standing.quantity == bid.quantity and bid.face != WILD
    return Merit.FREE_FACE if same_count else Merit.BID_COUNT
