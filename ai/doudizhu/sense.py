"""Common sense: rules that come before any scoring, so that no slip can make a bot look silly."""

from collections.abc import Sequence

from ai.doudizhu.certainty import certain_wins, winning_runs
from ai.doudizhu.plans import playable
from ai.doudizhu.threats import Holding
from core.doudizhu import PASS, Move, Play, Shape, View

NEARLY_OUT = 2  # cards


def obvious_moves(view: View) -> Sequence[Move]:
    """All the choices, unless some win without giving an opponent another turn to play."""
    plays = playable(view)
    return winning_runs(view) or ([PASS, *plays] if view.standing else plays)


def sensible_moves(view: View, others: dict[int, Holding]) -> Sequence[Move]:
    opponents = [held for seat, held in others.items() if seat != view.partner]
    plays = playable(view)
    if wins := certain_wins(view):
        return wins
    if view.standing:
        leave_it = _partner_is_about_to_win(view, view.standing, opponents[0])
        return [PASS] if leave_it else [PASS, *plays]
    if _partner_waits_for_a_single(view) or not any(play.shape is Shape.PAIR for play in plays):
        return plays
    return [
        play
        for play in plays
        if play.shape is not Shape.SINGLE or not any(other.goes_out_on(play) for other in opponents)
    ]


def _partner_is_about_to_win(view: View, standing: Play, landlord: Holding) -> bool:
    if view.partner is None or view.standing_seat != view.partner:
        return False
    landlord_has_passed = (view.seat + 1) % view.seats == view.partner
    safe = landlord_has_passed or not landlord.goes_out_on(standing)
    return safe and view.counts[view.partner] <= NEARLY_OUT


def _partner_waits_for_a_single(view: View) -> bool:
    following = (view.seat + 1) % view.seats
    return following == view.partner and view.counts[following] == 1
