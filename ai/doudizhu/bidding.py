"""Whether a hand is good enough to bid, claim, grab or double."""

from ai.doudizhu.evaluation import Evaluation
from ai.doudizhu.threats import Holding
from core.doudizhu import (
    ACE,
    BLACK_JOKER,
    CLAIM,
    DOUBLE,
    GRAB,
    PASS,
    RED_JOKER,
    TWO,
    Bid,
    Move,
    View,
)
from core.doudizhu.game import HAND_SIZE

# A landlord has two seats to take the lead from, so top cards count for more than in play.
LEAD_WINNERS = {ACE: 120, TWO: 245, BLACK_JOKER: 455, RED_JOKER: 750}

# The most that a hand may cost for each move: about where it breaks even among Experts. What the
# others have said moves a limit, since their strength is this hand's weakness.
BID_LIMITS = {1: 50, 2: -350, 3: -750}
CLAIM_LIMIT, AFTER_EACH_PASS = 0, 300
GRAB_LIMIT, AGAINST_TWO_RIVALS = -550, -600
LANDLORD_DOUBLE_LIMIT, AFTER_EACH_DOUBLE = -200, -500
PEASANT_DOUBLE_LIMIT, AGAINST_A_BID_OF_ONE = -1000, 550
# At a table of two the landlord has the better of it, until the allowance grows.
DUEL_CLAIM_LIMITS = 300, 1200  # first to speak, and after a pass
DUEL_GRAB_LIMITS = -550, -650, -1200, -2600  # by the grabs so far
DUEL_DOUBLE = -400  # added to the limits for doubling

# How much less the average hand costs under a variant, where everyone's is the better for it.
CLUMPED_GAIN = {2: 250, 3: 650}  # by seats
WILD_GAIN = 300  # once the rank is drawn


def bid_scores(view: View, boldness: int = 0) -> dict[Move, int]:
    """0 for the move that suits the hand. The others score below 0, by how far they are off."""
    cost = _cost(view) + _usual_gain(view) - boldness
    if view.phase == "doubling":
        return _yes_or_no(DOUBLE, _double_limit(view) + DUEL_DOUBLE * (view.seats == 2) - cost)
    if view.seats == 2:
        if view.claimer is None:
            return _yes_or_no(CLAIM, DUEL_CLAIM_LIMITS[len(view.bids)] - cost)
        return _yes_or_no(GRAB, DUEL_GRAB_LIMITS[view.grabs] - cost)
    if view.rules.bidding == "points":
        return _point_scores(view.highest_bid + 1, cost)
    if view.claimer is None:
        return _yes_or_no(CLAIM, CLAIM_LIMIT + AFTER_EACH_PASS * len(view.bids) - cost)
    rivals = sum(seat != view.seat and move != PASS for seat, move in view.bids)
    return _yes_or_no(GRAB, GRAB_LIMIT + AGAINST_TWO_RIVALS * (rivals > 1) - cost)


def _cost(view: View) -> int:
    others = [Holding(HAND_SIZE, view.unseen, wild=view.wild)] * (view.seats - 1)
    cost = Evaluation(view, others).cost()
    return cost - sum(LEAD_WINNERS.get(rank, 0) for rank in view.hand)


def _usual_gain(view: View) -> int:
    clumped = CLUMPED_GAIN[view.seats] if view.rules.deal == "clumped" else 0
    return clumped + WILD_GAIN * (view.wild is not None)


def _point_scores(lowest: int, cost: int) -> dict[Move, int]:
    scores: dict[Move, int] = {PASS: min(cost - BID_LIMITS[lowest], 0)}
    for value, limit in BID_LIMITS.items():
        if value >= lowest:
            scores[Bid(value)] = min(limit - cost, cost - BID_LIMITS.get(value + 1, cost), 0)
    return scores


def _double_limit(view: View) -> int:
    if view.seat == view.landlord:
        return LANDLORD_DOUBLE_LIMIT + AFTER_EACH_DOUBLE * len(view.stake.doubled)
    return PEASANT_DOUBLE_LIMIT + AGAINST_A_BID_OF_ONE * (view.highest_bid == 1)


def _yes_or_no(move: Move, to_spare: int) -> dict[Move, int]:
    return {PASS: min(-to_spare, 0), move: min(to_spare, 0)}
