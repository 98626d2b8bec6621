"""Finds where the actor answers a move wrongly from many different hands.

It may split the rocket on any two that is led, or let every straight go by. A move that draws such
a reply is a trick on the actor, and would fail against a player who thinks.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ai.doudizhu.search.seat import Seat
from core.doudizhu import ACE, BLACK_JOKER, Move, Play

TRIED = 120  # deals, on which each other kind of reply is tried
WORTH_A_LOOK = 0.06  # stakes a deal, that it must seem to gain
MARGIN = 0.6  # below the actor's best score, within which a reply is thought of
SEARCHES = 10


class Kind(Enum):
    PASS = auto()
    LOW = auto()
    HIGH = auto()
    JOKER = auto()
    BOMB = auto()


class Reply(NamedTuple):
    dislike: float  # how far the actor scores it below its best
    move: Move


def kind_of(move: Move) -> Kind:
    if not isinstance(move, Play):
        return Kind.PASS
    if move.doubles:
        return Kind.BOMB
    return Kind.JOKER if move.rank >= BLACK_JOKER else Kind.HIGH if move.rank >= ACE else Kind.LOW


def corrections(
    made: dict[int, Move],
    player_in: Callable[[int], Seat],
    gain: Callable[[int, Move], float],
    search: Callable[[int], Move],
) -> dict[int, Move]:
    """By deal, the replies to make instead of those that the actor `made`.

    The `gain` of a reply sees every hand, so it only shows where to look. The player's own `search`
    of a few of those deals decides what share of them to change, the nearest ties first.
    """
    others = cache(lambda deal: _other_replies(player_in(deal), made[deal]))
    tried, gains = list(made)[:TRIED], defaultdict[tuple[Kind, Kind], float](float)
    for deal in tried:
        for kind, reply in others(deal).items():
            gains[kind_of(made[deal]), kind] += gain(deal, reply.move)
    if not gains or max(gains.values()) < WORTH_A_LOOK * len(tried):
        return {}
    old, new = max(gains, key=gains.__getitem__)
    open_to_it = [it for it in made if kind_of(made[it]) is old and new in others(it)]
    open_to_it.sort(key=lambda deal: others(deal)[new].dislike)
    agreed = [kind_of(search(deal)) is new for deal in _spread_over(open_to_it)]
    changed = open_to_it[: len(open_to_it) * sum(agreed) // len(agreed)]
    return {deal: others(deal)[new].move for deal in changed}


def _other_replies(player: Seat, made: Move) -> dict[Kind, Reply]:
    """The actor's favourite of each other kind."""
    moves = player.choices()
    scores = player.scores(moves)
    replies = (Reply(max(scores) - score, move) for score, move in zip(scores, moves, strict=True))
    worst_first = sorted(replies, key=lambda it: -it.dislike)
    found = {kind_of(it.move): it for it in worst_first if it.dislike < MARGIN}
    return {kind: reply for kind, reply in found.items() if kind is not kind_of(made)}


def _spread_over(deals: Sequence[int]) -> list[int]:
    count = min(SEARCHES, len(deals))
    return [deals[(2 * number + 1) * len(deals) // (2 * count)] for number in range(count)]
