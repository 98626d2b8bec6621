"""What a drag or a click most likely meant, and the plays that need no choosing."""

from collections.abc import Sequence

from ai.coach.doudizhu.splits import arrange
from ai.doudizhu.plans import kind_of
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


def steps(view: View) -> list[Play]:
    """What 提示 steps through: each answer to the table once, or on a lead the hand's plays.

    It is no advice. Low plays come first, then those that split a rank, and then the bombs.
    """
    held = count_ranks(view.hand)
    if view.standing is None:
        return sorted(dict.fromkeys(arrange(held)), key=lambda play: (play.doubles, play.rank))

    def left_behind(play: Play) -> int:
        return sum(held[rank] for rank in set(play.ranks)) - len(play.ranks)

    answers: dict[object, Play] = {}
    for play in sorted(plays_from(held, view.standing), key=left_behind):
        answers.setdefault(kind_of(play), play)
    return sorted(answers.values(), key=lambda it: (it.doubles, left_behind(it) > 0, it.rank))


def last_play(view: View) -> Play | None:
    """The whole hand, if it can go at once and hides no bomb that could raise the stake first."""
    plays = [move for move in view.legal_moves() if isinstance(move, Play)]
    bombs = [play for play in plays if play.doubles]
    return next((play for play in bombs or plays if len(play.ranks) == len(view.hand)), None)
