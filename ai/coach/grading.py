"""What a decision cost, and the grade that follows from that."""

from ai.bots import MASTER, game_of
from ai.cancel import Cancel
from ai.coach.advisor import advisor_of
from ai.coach.analysis import analyse
from ai.coach.verdict import Grade, Scale, Verdict
from ai.estimate import Against, names_at
from core import Move, View


def judge(
    view: View, move: Move, cancel: Cancel | None = None, against: Against = MASTER
) -> Verdict:
    """Grades any move.

    Raises `IllegalMove` if the seat could not have made it, and `TooHard` if there is no advice.
    """
    scale = scale_of(game_of(view))
    view.check(move)
    analysis = analyse(view, against, cancel)
    played, best, stake = analysis.option(move, cancel), analysis.best(cancel), analysis.stake
    if len(view.legal_moves()) == 1:
        return Verdict(Grade.FORCED, played, best, stake=stake)
    cost = analysis.cost(move, cancel)
    if analysis.all_equal and not cost:
        return Verdict(Grade.MOOT, played, best, stake=stake)
    points = stake / scale.per_stake
    return Verdict(scale.grade(cost), played, best, cost * points, stake)


def choices(
    view: View, *tried: Move, cancel: Cancel | None = None, against: Against = MASTER
) -> list[Verdict]:
    """The leading moves and those `tried`, by their cost. The coach's own comes first.

    Each verdict is the one that `judge` gives. Empty unless the seat is to act.
    """
    against = names_at(view, against)
    if view.to_act != view.seat:
        return []
    analysis = analyse(view, against, cancel)
    found = [judge(view, m, cancel, against) for m in dict.fromkeys([*analysis.ranked, *tried])]
    return [found[0], *sorted(found[1:], key=lambda it: -analysis.worth(it.played))]


def scale_of(game: str) -> Scale:
    return advisor_of(game).scale


def stake_of(view: View) -> int:
    """The points that the seat stands to win or lose: on the hand, or with one die."""
    return advisor_of(game_of(view)).stake(view)
