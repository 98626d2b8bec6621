"""What a hand is worth as landlord."""

from ai.doudizhu.evaluation import Evaluation
from ai.doudizhu.threats import Holding
from core.doudizhu import ACE, BLACK_JOKER, PASS, RED_JOKER, TWO, Bid, Move, View, count_ranks

# A landlord has two seats to take the lead from, so top cards count for more than in play.
LEAD_WINNERS = {ACE: 120, TWO: 245, BLACK_JOKER: 455, RED_JOKER: 750}
# The most that a hand may cost for each bid.
COST_LIMITS = {1: 50, 2: -350, 3: -750}


def bid_scores(view: View) -> dict[Move, int]:
    """0 for the bid or pass that suits the hand; for the rest, less by how far the hand is off."""
    peasant = Holding(len(view.hand), view.unseen)
    cost = Evaluation(count_ranks(view.hand), [peasant, peasant]).cost()
    cost -= sum(LEAD_WINNERS.get(rank, 0) for rank in view.hand)
    lowest = view.highest_bid + 1
    scores: dict[Move, int] = {PASS: min(cost - COST_LIMITS[lowest], 0)}
    for value, limit in COST_LIMITS.items():
        if value >= lowest:
            scores[Bid(value)] = min(limit - cost, cost - COST_LIMITS.get(value + 1, cost), 0)
    return scores
