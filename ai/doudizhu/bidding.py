"""What a hand is worth as landlord."""

from ai.doudizhu.evaluation import Evaluation
from ai.doudizhu.threats import Holding
from core.doudizhu import PASS, Bid, Move, View, count_ranks

# The most that a hand may cost for each bid.
COST_LIMITS = {1: 620, 2: 440, 3: 260}


def bid_scores(view: View) -> dict[Move, int]:
    """0 for the bid or pass that suits the hand; for the rest, less by how far the hand is off."""
    peasant = Holding(len(view.hand), view.unseen)
    cost = Evaluation(count_ranks(view.hand), [peasant, peasant]).cost()
    lowest = view.highest_bid + 1
    scores: dict[Move, int] = {PASS: min(cost - COST_LIMITS[lowest], 0)}
    for value, limit in COST_LIMITS.items():
        if value >= lowest:
            scores[Bid(value)] = min(limit - cost, cost - COST_LIMITS.get(value + 1, cost), 0)
    return scores
