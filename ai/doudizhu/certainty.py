"""Wins that no opponent can stop, however the unseen cards lie."""

from collections.abc import Sequence

from ai.doudizhu.plans import Planner, playable
from ai.doudizhu.threats import Holding
from core.doudizhu import Play, View, count_ranks

BEATABLE = 100  # outweighs any number of bombs, which count -1 each


def certain_wins(view: View, opponents: Sequence[Holding]) -> list[Play]:
    """The plays that start a run which no opponent can stop, with the most bombs in it."""

    def price(play: Play) -> int:
        return BEATABLE * any(other.may_top(play) for other in opponents) - play.doubles

    starts = [play for play in playable(view) if play.ranks == view.hand or price(play) <= 0]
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
    return [play for play in best if play.ranks == view.hand] or best
