"""The rules of the second chapter, which turn on knowing which plays have become winners."""

from ai.lessons.doudizhu.reading import Reading, in_play
from core.doudizhu import Play


@in_play
def winners_first(seen: Reading) -> list[Play]:
    """With one loser and no bomb, lead the winners and keep the loser for last."""
    return seen.winners if seen.leads and len(seen.losers) == 1 and not seen.bombs else []


@in_play
def take_the_lead(seen: Reading) -> list[Play]:
    """Top an opponent with a winner, if that leaves one loser at most."""
    return runs_out(seen) if seen.follows_opponent else []


def runs_out(seen: Reading) -> list[Play]:
    """The answers that win the lead, and leave one loser at most. Not for a hand with a bomb."""
    sure = [play for play in seen.answers if seen.wins(play)]
    return [play for play in sure if not seen.bombs and len(seen.losers_after(play)) <= 1]


@in_play
def way_back(seen: Reading) -> list[Play]:
    """With two losers, lead the lowest that a winner of its own shape can bring back."""
    if not (seen.leads and seen.is_quiet and len(seen.losers) == 2):
        return []
    return [play for play in seen.losers if seen.way_back(play)][:1]
