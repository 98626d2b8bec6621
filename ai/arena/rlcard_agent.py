"""RLCard's rule agent, the baseline that published Dou Dizhu results are measured against."""

import numpy as np
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from core.doudizhu import RANKS, Move, View, parse_move
from core.seeds import Stream


def rule_agent(view: View, stream: Stream) -> Move:
    if view.landlord is None:
        raise ValueError("RLCard's rule agent does not bid")
    observation = {
        "self": view.seat,
        "landlord": view.landlord,
        "current_hand": "".join(RANKS[rank] for rank in view.hand),
        "trace": [(seat, str(move)) for seat, move in view.plays],
        "actions": [str(move) for move in view.legal_moves()],
    }
    np.random.seed([stream.below(256) for _ in range(4)])  # it draws on numpy's global generator
    return parse_move(str(DouDizhuRuleAgentV1().step({"raw_obs": observation})))
