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
    """The move's counted figures, moved as the best move's must be to match those that are shown.

    It takes that shift only for the share of the best move's wins that it keeps. So an equal move
    stays equal, and a certain loss stays one.
    """
    own, other = (to_the_end(view, it, cancel) for it in (move, best.move))
    chance, best_chance = (fmean(it.won for it in lines) for lines in (own, other))
    best_points = stake * fmean(it.stakes for it in other)
    points = best_points - stake * fmean(map(PlayOut.lead_over, other, own))
    kept = min(chance / best_chance, 1) if best_chance else 1
    return Estimate(
        points + kept * (best.points - best_points),
        0,
        chance + kept * (best.win_chance - best_chance),
    )
