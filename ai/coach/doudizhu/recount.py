"""The fuller count: moves played to the end of many deals, to check a grade and find its reason."""

from statistics import fmean

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.doudizhu.playouts import PlayOut, play_outs
from ai.coach.verdict import Option
from ai.estimate import Estimate
from ai.memo import Memo
from core.doudizhu import Move, View

DEALS = 500

_counted: Memo[list[PlayOut]] = Memo(8)  # one decision's moves


def to_the_end(view: View, move: Move, cancel: Cancel | None, seed: int = SEED) -> list[PlayOut]:
    return _counted.get((view, move, seed), lambda: play_outs(view, move, DEALS, cancel, seed))


def recounted(view: View, move: Move, best: Option, stake: int, cancel: Cancel | None) -> Estimate:
    """The best move's figures, less what this one loses to it on the same deals."""
    own, other = (to_the_end(view, it, cancel) for it in (move, best.move))
    stakes = fmean(map(PlayOut.lead_over, other, own))
    wins = fmean(it.won for it in other) - fmean(it.won for it in own)
    return Estimate(best.points - stake * stakes, 0, best.win_chance - wins)
