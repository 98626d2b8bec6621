"""An opponent's last few cards: what they probably are, and how they answer a move."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from enum import IntEnum
from functools import partial
from statistics import mode
from typing import TypeVar

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import PROBABLY, Choice
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import arrange
from core.doudizhu import Play, count_ranks, parse_ranks, plays_from, write_ranks

FEW_CARDS = 6  # which can go in a play or two
FEW_SETS = 4  # more could be a straight
ANY_RANK = "?"

Hand = tuple[int, ...]
T = TypeVar("T", bound=Hashable)


class Price(IntEnum):
    """What it costs a hand to top a play."""

    FREE = 0  # a whole play, and not its best
    ITS_BEST = 1
    A_SPLIT = 2
    NO_ANSWER = 3


def last_cards(choice: Choice) -> Claim | None:
    """A short hand tops the played move for free, but not the better one."""
    view = choice.view
    seat = facts.shortest_opponent(view)
    if not (found := prices(choice, seat)) or found[0] is not Price.FREE:
        return None

    def tops_for_free(line: PlayOut) -> int | None:
        hand = line.hands[seat]
        first = next((it for it in line.trick if it.seat == seat and it.turn), None)
        return first.turn if first and _price_of(first.play, hand) is Price.FREE else None

    return Claim(tops_for_free, False, {"seat": seat}, absence=Absence.CHEAP_ANSWER)


def prices(choice: Choice, seat: int) -> tuple[Price, Price] | None:
    """Of topping the played move and the better one, if the seat probably pays more for that."""
    view, played, better = choice.view, choice.left_standing, choice.better
    is_short = view.counts[seat] <= FEW_CARDS and view.wild is None
    if not (is_short and played and isinstance(better, Play)) or better.doubles:
        return None
    if len(better.ranks) > view.counts[seat]:
        return None  # which takes no reading
    if played is view.standing and seat == view.standing_seat:
        return None
    hands = (it.hands[seat] for it in choice.lines)
    found = probable([(_price(played, it), _price(better, it)) for it in hands])
    return found if found and found[0] < found[1] and found[0] < Price.A_SPLIT else None


def outline(hands: Sequence[Hand], deciding: Sequence[Hand] = ()) -> str:
    """What the hands probably are: "AA ? ?" is two aces and any two singles.

    Empty if that is unclear, says nothing, or is not what most of the `deciding` ones are.
    """

    def agreed(view_of: Callable[[Hand], T]) -> T | None:
        found = probable([*map(view_of, hands)])
        return found if not deciding or found == mode(map(view_of, deciding)) else None

    if hand := agreed(tuple):
        return facts.written(arrange(count_ranks(hand)))
    held = Counter(it for hand in hands for it in _sets(hand))
    usual = {it for it, deals in held.items() if deals >= PROBABLY * len(hands)}
    found = (agreed(partial(_outline, named)) for named in (usual, ()))
    told = (" ".join(it) for it in found if it and len(it) <= FEW_SETS)
    return next((it for it in told if it != ANY_RANK), "")


def fits(hand: Hand, written: str) -> bool:
    """Whether it is as that `outline` says."""
    named = Counter(
        rank for it in written.split() if ANY_RANK not in it for rank in parse_ranks(it)
    )
    others = sorted(len(it) for it in written.split() if ANY_RANK in it)
    return named <= Counter(hand) and sorted((Counter(hand) - named).values()) == others


def probable(cases: Sequence[T]) -> T | None:
    found = Counter(cases).most_common(1)
    return next((it for it, times in found if times >= PROBABLY * len(cases)), None)


def _sets(hand: Hand) -> list[Hand]:
    """Its cards of each rank, from high to low."""
    return [(rank,) * count for rank, count in sorted(Counter(hand).items(), reverse=True)]


def _outline(named: Collection[Hand], hand: Hand) -> tuple[str, ...]:
    others = sorted((ANY_RANK * len(it) for it in _sets(hand) if it not in named), reverse=True)
    return (*(write_ranks(it) for it in _sets(hand) if it in named), *others)


def _price(play: Play, hand: Hand) -> Price:
    answers = plays_from(count_ranks(hand), play)
    return min((_price_of(it, hand) for it in answers), default=Price.NO_ANSWER)


def _price_of(answer: Play, hand: Hand) -> Price:
    """The answer that empties a hand costs it nothing."""
    if len(answer.ranks) == len(hand):
        return Price.FREE
    if not any(facts.body_of(it) == facts.body_of(answer) for it in arrange(count_ranks(hand))):
        return Price.A_SPLIT
    return Price.ITS_BEST if answer.doubles or hand[-1] in answer.ranks else Price.FREE
