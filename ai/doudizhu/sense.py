"""Common sense: rules that come before any scoring, so that no slip can make a bot look silly."""

from collections.abc import Sequence

from ai.doudizhu.plans import Planner, practical_plays
from ai.doudizhu.threats import Holding
from core.doudizhu import PASS, SEATS, Move, Play, Shape, View, count_ranks

BEATABLE = 100  # outweighs any number of bombs, which count -1 each
NEARLY_OUT = 2  # cards


def _plays(view: View) -> list[Play]:
    standing, plays = view.standing, practical_plays(count_ranks(view.hand))
    return [play for play in plays if standing is None or play.beats(standing)]


def obvious_moves(view: View) -> Sequence[Move]:
    """All the choices, unless one of them empties the hand."""
    plays = _plays(view)
    return _going_out(view, plays) or ([PASS, *plays] if view.standing else plays)


def sensible_moves(view: View, others: dict[int, Holding]) -> Sequence[Move]:
    opponents = [held for seat, held in others.items() if seat != view.partner]
    plays = _plays(view)
    if wins := _certain_wins(view, plays, opponents):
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


def _going_out(view: View, plays: list[Play]) -> list[Play]:
    return [play for play in plays if play.ranks == view.hand]


def _certain_wins(view: View, plays: list[Play], opponents: Sequence[Holding]) -> list[Play]:
    """The plays that start a run which no opponent can stop, with the most bombs in it."""

    def price(play: Play) -> int:
        return BEATABLE * any(other.may_top(play) for other in opponents) - play.doubles

    out = _going_out(view, plays)
    starts = [play for play in plays if play in out or price(play) <= 0]
    if not starts:
        return []
    planner = Planner(count_ranks(view.hand), price)
    bombs = {}
    for play in starts:
        rest = planner.cost(without=play.ranks)
        if rest <= BEATABLE:  # only the last play of the run may be one that could be topped
            bombs[play] = play.doubles + -rest % BEATABLE
    most = max(bombs.values(), default=0)
    best = [play for play in bombs if bombs[play] == most]
    return [play for play in best if play in out] or best


def _partner_is_about_to_win(view: View, standing: Play, landlord: Holding) -> bool:
    if view.partner is None or view.standing_seat != view.partner:
        return False
    landlord_has_passed = (view.seat + 1) % SEATS == view.partner
    safe = landlord_has_passed or not landlord.goes_out_on(standing)
    return safe and view.counts[view.partner] <= NEARLY_OUT


def _partner_waits_for_a_single(view: View) -> bool:
    following = (view.seat + 1) % SEATS
    return following == view.partner and view.counts[following] == 1
