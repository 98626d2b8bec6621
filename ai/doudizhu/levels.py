"""Learner, Steady and Expert."""

from dataclasses import dataclass

from ai.doudizhu.certainty import certain_wins
from ai.doudizhu.evaluation import Evaluation
from ai.doudizhu.threats import SURE, Holding, holdings, none_of
from core.doudizhu import DECK_COUNTS, PASS, TWO, Bid, Move, Play, Shape, View, count_ranks
from core.seeds import Stream

BID_COSTS = {3: 130, 2: 230, 1: 330}
SLIP_MARGIN = 80


@dataclass(frozen=True)
class Level:
    slips: int
    reluctance: int
    teamwork: bool
    fights: int

    def choose(self, view: View, stream: Stream) -> Move:
        scores = self.scores(view)
        best, *others = sorted(scores, key=lambda move: -scores[move])
        close = others and scores[others[0]] >= scores[best] - SLIP_MARGIN
        return others[0] if close and stream.below(100) < self.slips else best

    def scores(self, view: View) -> dict[Move, int]:
        moves = view.legal_moves()
        if len(moves) == 1:
            return {moves[0]: 0}
        hand = count_ranks(view.hand)
        if view.landlord is None:
            pool = tuple(n - held for n, held in zip(DECK_COUNTS, hand, strict=True))
            cost = Evaluation(hand, [Holding(17, pool)] * 2).cost()
            worth = [v for v, most in BID_COSTS.items() if cost <= most and Bid(v) in moves]
            return {Bid(worth[0]) if worth else PASS: 0}
        opponents = [held for seat, held in holdings(view).items() if seat != view.partner]
        if wins := certain_wins(view, opponents):
            return {wins[0]: 0}
        evaluation = Evaluation(hand, opponents)
        return {move: self._score(view, move, evaluation, opponents) for move in moves}

    def _score(
        self, view: View, move: Move, evaluation: Evaluation, opponents: list[Holding]
    ) -> int:
        partners = self.teamwork and view.standing and view.standing_seat == view.partner
        if not isinstance(move, Play):
            return -evaluation.cost() + (70 if partners else 0)
        score = -evaluation.cost(move.ranks) - self.reluctance * (move.rank >= TWO or move.doubles)
        score -= 600 * max(other.goes_out_on(move) for other in opponents) // SURE
        if not view.standing:
            return score - evaluation.price(move) * 2 // 3 - (move.shape is Shape.SINGLE)
        holds = none_of([c for other in opponents for c in other.answers(move)], 70)
        return score + (0 if partners else 30 + self.fights * holds // SURE)


EXPERT = Level(0, 0, True, 130)
LEVELS = {"learner": Level(30, -60, False, 60), "steady": Level(12, 40, True, 90), "expert": EXPERT}


def hints(view: View) -> list[Move]:
    scores = EXPERT.scores(view)
    return sorted(scores, key=lambda move: -scores[move])[:6]
