"""What each play or pass is worth: the cost of the hand that it leaves, and what it does now.

The weights are in the evaluation's costs, and were fitted by self-play. Some are multiplied by a
chance: HOLDS, that no opponent tops the play; RUNS_OUT, that the hand then goes out without losing
the lead; LETS_OUT, that an opponent goes out on it.
"""

from dataclasses import dataclass

from ai.doudizhu.evaluation import Evaluation
from ai.doudizhu.threats import SURE, Holding
from core.doudizhu import RANKS, TWO, Move, Play, Shape, View, count_ranks, play_of

# Leading
SHED = 67  # percent of a lead's own cost that is charged back, so weak plays are not rushed out
LEAD_PER_CARD = 12
LEAD_PER_RANK = -9
LEAD_BOMB = -130
LEAD_RUNS_OUT = 235
LEAD_LETS_OUT = -610
CAN_TAKE_BACK = 48  # a higher play of the same shape is kept, to win the lead again
FEEDS_PARTNER = 340
PARTNERS_SHAPE = 65
LANDLORD_PASSED_SHAPE = 110  # on a play below LOW_RANK, so probably for want of one
LOW_RANK = RANKS.index("K")

# Topping an opponent
PEASANT_TOPS = 65
TOP_PER_CARD = 27
LANDLORD_HOLDS = 40
PEASANT_HOLDS = 130
BLOCK = 615  # these two are divided by the cards that the opponent has left
BLOCK_HOLDS = 200
HELP_PARTNER = 110  # divided by the cards that the partner, who is next, has left
LAST_CHANCE = 35  # the landlord's pass would end the trick
TOP_RUNS_OUT = 55
WASTED_LEAD = -27  # percent of the cost left: the lead is of little use to a poor hand
WASTED_BOMB = -48  # likewise, and a bomb doubles a loss too
LETS_OUT = -400

# Topping the partner
OVERTAKE = -50
GUARD = -20  # in place of OVERTAKE when the landlord is next
GUARD_PER_RANK = 9
PARTNER_WOULD_HOLD = -115
OVERTAKE_BOMB = -230
OVERTAKE_RUNS_OUT = 160


@dataclass(frozen=True)
class Style:
    reluctance: int  # to spend a two, a joker or a bomb
    fights: int  # percent of the full urge to block an opponent who is running out
    keeps_runs: bool  # or else plans only in singles, pairs and triplets
    spares_partner: bool  # or else tops the partner like anyone else
    helps_partner: bool  # feeds, and leads the shapes that suit the partner


class Scorer:
    """Scores the moves of one position. Only the differences mean anything."""

    def __init__(self, view: View, style: Style, others: dict[int, Holding]) -> None:
        self._view, self._style, self._others = view, style, others
        self._next = (view.seat + 1) % view.seats
        self._hand = count_ranks(view.hand)
        opponents = [held for seat, held in others.items() if seat != view.partner]
        self._evaluation = Evaluation(view, opponents, style.keeps_runs)
        self._shape_bonus = (
            self._peasant_shapes() if style.helps_partner and not view.standing else {}
        )

    def score(self, move: Move) -> int:
        standing, by = self._view.standing, self._view.standing_seat
        if not isinstance(move, Play):
            return self._pass() - self._evaluation.cost()
        left = self._evaluation.cost(without=move.cards(self._view.wild))
        score = -left - self._style.reluctance * (move.doubles or move.rank >= TWO)
        if standing is None or by is None:
            return score + self._lead(move) + self._lead_for_partner(move)
        score += _by(self._evaluation.lets_out(move), LETS_OUT)
        if by == self._view.partner and self._style.spares_partner:
            return score + self._overtake(move, standing)
        score += self._block(move, self._view.cards_to_go(by))
        return score + self._top(move, standing, left)

    def _pass(self) -> int:
        view = self._view
        if not view.standing or self._next in (view.partner, view.standing_seat):
            return 0
        return _by(self._others[self._next].goes_out_on(view.standing), LETS_OUT)

    def _lead(self, play: Play) -> int:
        return (
            -self._evaluation.price(play) * SHED // 100
            + LEAD_PER_CARD * len(play.ranks)
            + LEAD_PER_RANK * play.rank
            + LEAD_BOMB * play.doubles
            + _by(self._evaluation.runs_out(play), LEAD_RUNS_OUT)
            + _by(self._evaluation.lets_out(play), LEAD_LETS_OUT)
            + _by(self._takes_back(play), CAN_TAKE_BACK)
        )

    def _takes_back(self, play: Play) -> int:
        width = len(play.ranks)
        higher = [rank for rank in range(play.rank + 1, len(RANKS)) if self._hand[rank] >= width]
        if play.shape not in (Shape.SINGLE, Shape.PAIR) or not higher:
            return 0
        return self._evaluation.holds(play_of((higher[-1],) * width))

    def _lead_for_partner(self, play: Play) -> int:
        partner = self._view.partner
        if partner is None or not self._style.helps_partner:
            return 0
        reaches = SURE if partner == self._next else self._evaluation.holds(play)
        goes_out = self._others[partner].goes_out_on(play) * reaches // SURE
        return _by(goes_out, FEEDS_PARTNER) + self._shape_bonus.get(play.shape, 0)

    def _peasant_shapes(self) -> dict[Shape, int]:
        """The shapes that the landlord has passed on, and the one that the partner last led."""
        bonus: dict[Shape, int] = {}
        standing, by, partners = None, None, None
        for seat, move in self._view.plays:
            if isinstance(move, Play):
                if seat == self._view.partner and by in (None, seat):
                    partners = move.shape
                standing, by = move, seat
            elif seat == self._view.landlord and standing and standing.rank < LOW_RANK:
                bonus[standing.shape] = LANDLORD_PASSED_SHAPE
        if partners:
            bonus[partners] = bonus.get(partners, 0) + PARTNERS_SHAPE
        return bonus

    def _top(self, play: Play, standing: Play, left: int) -> int:
        view, holds = self._view, self._evaluation.holds(play)
        score = (
            TOP_PER_CARD * len(standing.ranks)
            + _by(holds, WASTED_LEAD * left // 100)
            + _by(self._evaluation.runs_out(play), TOP_RUNS_OUT)
            + play.doubles * WASTED_BOMB * left // 100
        )
        if view.partner is None:
            return score + _by(holds, LANDLORD_HOLDS) + LAST_CHANCE * self._ends_trick()
        if view.partner == self._next and self._style.helps_partner:
            score += HELP_PARTNER // view.counts[view.partner]
        return score + _by(holds, PEASANT_HOLDS) + PEASANT_TOPS

    def _ends_trick(self) -> bool:
        return self._view.standing_seat == self._next

    def _block(self, play: Play, cards_left: int) -> int:
        urge = BLOCK + _by(self._evaluation.holds(play), BLOCK_HOLDS)
        return urge * self._style.fights // (100 * cards_left)

    def _overtake(self, play: Play, standing: Play) -> int:
        score = (
            _by(self._evaluation.holds(standing), PARTNER_WOULD_HOLD)
            + _by(self._evaluation.runs_out(play), OVERTAKE_RUNS_OUT)
            + OVERTAKE_BOMB * play.doubles
        )
        if self._ends_trick():
            return score + OVERTAKE
        raised = play.rank - standing.rank if play.shape in (Shape.SINGLE, Shape.PAIR) else 0
        return score + GUARD + GUARD_PER_RANK * raised


def _by(chance: int, weight: int) -> int:
    return weight * chance // SURE
