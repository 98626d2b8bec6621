"""What is worth counting in a hand. Every answer follows from one seat's view."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.doudizhu import ACE, BLACK_JOKER, DECK_COUNTS, RANKS, RED_JOKER, TWO, Play, View
from core.seeds import Stream

SEVEN, TEN, JACK, KING = map(RANKS.index, "7TJK")
BOMB, PAIR = 4, 2  # cards
CHOICES = 4  # of ranks
LEAST_PLAYS, MOST_TURNS = 3, 14  # before each question. Turns include the passes


class Topic(Enum):
    JOKERS = auto()  # which are out: 0 for neither, 1 the black, 2 the red, 3 both
    HOW_MANY = auto()  # of one rank are out
    TOP_CARD = auto()  # the highest rank that is out
    TOP_PAIR = auto()  # the highest rank with a pair out
    BOMB = auto()  # the rank of which all four are out


class Level(NamedTuple):
    run: int  # from which it applies
    ranks: tuple[int, ...]  # to be counted
    topics: tuple[Topic, ...]  # besides the jokers and those counts
    pause: int  # milliseconds that a play is shown for


LEVELS = (
    Level(0, (TWO,), (), 1000),
    Level(3, (TWO, ACE), (Topic.TOP_CARD,), 950),
    Level(7, (TWO, ACE, KING), (Topic.TOP_CARD, Topic.TOP_PAIR), 900),
    Level(12, (TWO, ACE, KING, TEN, SEVEN), (Topic.TOP_CARD, Topic.TOP_PAIR, Topic.BOMB), 800),
    Level(20, tuple(range(TWO + 1)), (Topic.TOP_CARD, Topic.TOP_PAIR, Topic.BOMB), 700),
)


class Count(NamedTuple):
    """One question. A card is out while another seat holds it."""

    topic: Topic
    answer: int
    choices: tuple[int, ...]
    ranks: tuple[int, ...]  # that decide it, from the highest


def level_at(run: int) -> Level:
    return next(level for level in reversed(LEVELS) if run >= level.run)


def stops(views: Sequence[View], level: Level, stream: Stream) -> dict[int, Count]:
    """The questions of a hand, by the index of their view. None is asked twice over.

    They end where the next would be long in coming.
    """
    found: dict[int, Count] = {}
    plays_left = LEAST_PLAYS + stream.below(3)
    for at, view in enumerate(views):
        if view.to_act is None or at > max(found, default=0) + MOST_TURNS:
            break
        if not (view.plays and isinstance(view.plays[-1].move, Play)):
            continue
        if (plays_left := plays_left - 1) > 0:
            continue
        asked = [(it.topic, it.answer, it.ranks) for it in found.values()]
        new = [
            it for it in counts(view, level, stream) if (it.topic, it.answer, it.ranks) not in asked
        ]
        if topics := [topic for topic in Topic if any(it.topic is topic for it in new)]:
            topic = stream.shuffled(topics)[0]
            found[at] = stream.shuffled(it for it in new if it.topic is topic)[0]
            plays_left = LEAST_PLAYS + stream.below(3)
    return found


def counts(view: View, level: Level, stream: Stream) -> Iterator[Count]:
    """All that could be asked now, but for what the player's own hand would answer."""
    out, jokers = view.unseen, (RED_JOKER, BLACK_JOKER)
    played = [DECK_COUNTS[rank] - view.hand.count(rank) - n for rank, n in enumerate(out)]
    if not set(jokers) <= set(view.hand) and (played[TWO] or any(played[it] for it in jokers)):
        yield Count(Topic.JOKERS, 2 * out[RED_JOKER] + out[BLACK_JOKER], (3, 2, 1, 0), jokers)
    for rank in level.ranks:
        if played[rank] and (out[rank] or view.hand.count(rank) < BOMB - 1):
            yield Count(Topic.HOW_MANY, out[rank], tuple(range(BOMB + 1)), (rank,))
    for topic, size, highest in ((Topic.TOP_CARD, 1, RED_JOKER), (Topic.TOP_PAIR, PAIR, TWO)):
        top = max((rank for rank, n in enumerate(out) if n >= size), default=0)
        watched = top in (*level.ranks, *jokers) and top >= JACK
        worth_asking = top < highest and any(played[top + 1 : highest + 1])
        if topic in level.topics and watched and worth_asking and _could_hold(view, top, size):
            first = min(highest, top + stream.below(CHOICES))
            choices = tuple(range(first, first - CHOICES, -1))
            yield Count(topic, top, choices, tuple(range(highest, top - 1, -1)))
    broken = [rank for rank in range(TWO + 1) if played[rank] and rank not in view.hand]
    if Topic.BOMB in level.topics and len(broken) >= CHOICES - 1:
        for rank in (rank for rank in range(TWO + 1) if _could_hold(view, rank, BOMB)):
            choices = tuple(sorted([rank, *stream.shuffled(broken)[: CHOICES - 1]], reverse=True))
            yield Count(Topic.BOMB, rank, choices, (rank,))


def _could_hold(view: View, rank: int, size: int) -> bool:
    """Beyond doubt: neither the sizes of the hands nor the extra cards have a say in it."""
    fewest = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    return view.unseen[rank] >= size and (size == 1 or (fewest >= size and rank not in view.extra))
