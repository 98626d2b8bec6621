"""What a drag or a click most likely meant."""

from collections.abc import Sequence

from core.doudizhu import Play, View, count_ranks, plays_from


def dragged(view: View, ranks: Sequence[int]) -> Sequence[int]:
    """The longest play among the dragged cards. On a lead it must be all of them, or a run."""
    standing = view.standing if view.to_act == view.seat else None
    plays = plays_from(count_ranks(ranks), standing)
    if standing is None:
        whole = len(ranks)
        plays = tuple(p for p in plays if len(p.ranks) == whole or p.length > 1)
    return max((play.ranks for play in plays), key=len, default=ranks)


def clicked(view: View, rank: int) -> Sequence[int]:
    """The lowest answer to the table that is built on `rank`. Spares are left to the player."""
    for play in view.legal_moves() if view.standing else ():
        if isinstance(play, Play) and view.standing and play.shape is view.standing.shape:
            body = range(play.rank, play.rank + play.length)
            if rank in body:
                return [each for each in play.ranks if each in body]
    return [rank]
