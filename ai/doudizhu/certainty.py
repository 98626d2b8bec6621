"""Hands that are won whatever the others hold."""

from collections.abc import Sequence

from ai.doudizhu.plans import Planner
from ai.doudizhu.threats import Holding
from core.doudizhu import Play, View, count_ranks

BEATABLE = 100  # outweighs any number of bombs, which count -1 each


def certain_wins(view: View, opponents: Sequence[Holding]) -> list[Play]:
    """The plays that start a run which no opponent can stop: most bombs first, then longest."""

    def price(play: Play) -> int:
        return BEATABLE * any(other.may_top(play) for other in opponents) - play.doubles

    plays = [move for move in view.legal_moves() if isinstance(move, Play)]
    starts = [play for play in plays if len(play.ranks) == len(view.hand) or price(play) <= 0]
    if not starts:
        return []
    planner = Planner(count_ranks(view.hand), price)
    bombs = {}
    for play in starts:
        rest = planner.cost(without=play.ranks)
        if rest <= BEATABLE:  # only the last play of the run may be one that could be topped
            bombs[play] = play.doubles + -rest % BEATABLE
    return sorted(bombs, key=lambda play: (-bombs[play], -len(play.ranks)))
