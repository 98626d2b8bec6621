"""What a decision cost, and whether that is enough to call it a mistake."""

from ai.bots import MASTER, game_of
from ai.cancel import Cancel
from ai.coach.advisor import Scale, advisor_of
from ai.coach.analysis import Analysis, analyse
from ai.coach.reasons import Tip
from ai.coach.verdict import Grade, Option, Verdict
from ai.estimate import Against, Estimate, names_at
from core import Move, View

NOISE = 2  # standard errors, within which a gap costs nothing
DOUBT = 0.001  # left in any chance that is not proved, so that it never reads 0% or 100%


def judge(
    view: View, move: Move, cancel: Cancel | None = None, against: Against = MASTER
) -> Verdict:
    """Grades any move.

    Raises `IllegalMove` if the seat could not have made it, and `TooHard` if there is no advice.
    """
    game_of(view)
    view.check(move)
    return _verdict(analyse(view, against, cancel), move, cancel)


def choices(
    view: View, *tried: Move, cancel: Cancel | None = None, against: Against = MASTER
) -> list[Verdict]:
    """The leading moves and those `tried`: the coach's own first, and then by their points.

    Each verdict is the one that `judge` gives. Empty unless the seat is to act.
    """
    against = names_at(view, against)
    if view.to_act != view.seat:
        return []
    moves = dict.fromkeys([*tried, *analyse(view, against, cancel).ranked])
    found = [judge(view, move, cancel, against) for move in moves]
    return sorted(found, key=lambda it: (it.played.move != it.best.move, -it.played.points))


def stake_of(view: View) -> int:
    """What the seat stands to win or lose at cards. Dice has no stake."""
    return advisor_of(game_of(view)).stake(view)


def option_of(analysis: Analysis, move: Move, cancel: Cancel | None = None) -> Option:
    points, _, chance = analysis.rating(move, cancel)
    if analysis.advisor.is_certain(analysis.view, move):
        return Option(move, points, float(chance >= 0.5))
    stated = analysis.advisor.stated_chance(analysis.view, chance, analysis.against)
    return Option(move, points, min(max(stated, DOUBT), 1 - DOUBT))


def loss(played: Estimate, best: Estimate) -> float:
    gap = best.points - played.points
    return gap if gap > NOISE * played.error else 0.0


def _verdict(analysis: Analysis, move: Move, cancel: Cancel | None) -> Verdict:
    view, stake, scale = analysis.view, analysis.stake, analysis.advisor.scale
    played, best = (option_of(analysis, each, cancel) for each in (move, analysis.best))
    if len(view.legal_moves()) == 1:
        return Verdict(Grade.FORCED, played, best, stake=stake)
    gap = (best.points - played.points) / stake
    lost = analysis.advisor.is_lost(view, analysis.ratings.of(best.move))
    if gap < scale.slip and (analysis.all_equal or lost):
        return Verdict(Grade.MOOT, played, best, stake=stake)
    if gap < scale.fine:
        return Verdict(Grade.BEST, played, best, stake=stake)
    cost, tip = _cost(analysis, move, cancel)
    return Verdict(_grade(cost / stake, scale), played, best, cost, stake, tip)


def _cost(analysis: Analysis, move: Move, cancel: Cancel | None) -> tuple[float, Tip | None]:
    """The least of the move's costs: as it stands, or as a safe win.

    The tip says which, where that makes the grade milder.
    """
    played, best = analysis.rating(move, cancel), analysis.rating(analysis.best)
    costs: dict[Tip | None, float] = {None: loss(played, best)}
    own = Option(move, played.points, played.win_chance)
    rival = Option(analysis.best, best.points, best.win_chance)
    allowed = analysis.advisor.cost_of_caution(analysis.view, own, rival, analysis.against)
    costs.update(allowed.items())
    least = min(costs, key=costs.__getitem__)
    lenient, strict = (
        _grade(costs[key] / analysis.stake, analysis.advisor.scale) for key in (least, None)
    )
    return costs[least], None if lenient is strict else least


def _grade(cost: float, scale: Scale) -> Grade:
    if cost >= scale.blunder:
        return Grade.BLUNDER
    return Grade.SLIP if cost >= scale.slip else Grade.FINE
