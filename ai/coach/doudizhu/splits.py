"""A hand split into plays (理牌), with marks that a player can check by counting cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import accumulate
from statistics import mode
from typing import NamedTuple

from ai.bots import Unavailable
from ai.cancel import Cancel
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.playouts import PlayOut, play_outs
from ai.doudizhu.plans import Planner, practical_plays
from ai.memo import Memo
from core.doudizhu import ACE, TWO, Counts, Move, Play, Shape, View, plays_from
from core.doudizhu.plays import play_of

DEALS = 80  # few, since every hint needs them
MOSTLY = 0.6
WILD = 100  # the price of using up a wild card: it must save more than one play
NEVER = 10_000  # the price of a play that no split should have


class Mark(Enum):
    WINNER = "winner"  # no opponent can top it without a bomb
    LOOSE = "loose"  # a single or pair below queens, that an opponent may top
    NEITHER = "neither"
    WILD = "wild"  # the wild cards that no play needs


class Group(NamedTuple):
    play: Play
    mark: Mark


class Split(NamedTuple):
    move: Move
    groups: tuple[Group, ...]  # of the cards that it leaves: from high to low, or as they run out

    @property
    def plays(self) -> list[Play]:
        """Those that a reason can name: without spare wild cards, and plays with stand-ins."""
        return [it for it, mark in self.groups if mark is not Mark.WILD and not it.stand_ins]

    @property
    def loose(self) -> list[Play]:
        return [play for play, mark in self.groups if mark is Mark.LOOSE]

    @property
    def winners(self) -> list[Play]:
        return [play for play, mark in self.groups if mark is Mark.WINNER]

    @property
    def open_plays(self) -> int:
        """How many are no sure winners."""
        return len(self.groups) - len(self.winners)

    @property
    def runs_out(self) -> bool:
        """With the lead, and bombs aside: the last play may be any."""
        return self.open_plays <= 1


def differ_only_in_order(one: Split, other: Split) -> bool:
    """Whether both moves are plays of one and the same split of the hand."""
    own, others = (Counter([it.move, *(play for play, _ in it.groups)]) for it in (one, other))
    return own == others


class Outlook(NamedTuple):
    """A quick look at one move. Its picture and the sentences about it all come from this."""

    lines: Sequence[PlayOut]  # none without the Master, or in an ending of two seats
    split: Split


_outlooks: Memo[Outlook] = Memo(32)


def outlook(view: View, move: Move, cancel: Cancel | None) -> Outlook:
    def look() -> Outlook:
        try:
            lines = [] if view.is_open_ending else play_outs(view, move, DEALS, cancel)
        except Unavailable:
            lines = []
        return Outlook(lines, _split(view, move, lines))

    return _outlooks.get((view, move), look)


def arrange(
    hand: Counts, singly: Callable[[int], bool] = lambda _rank: False, wild: int | None = None
) -> list[Play]:
    """Few plays and few low ones, from high to low. Ranks that go `singly` make no sets.

    Wild cards complete bombs and runs. Those that no play needs are left out.
    """

    def price(play: Play) -> int:
        is_set = play.length == 1 and play.shape not in (Shape.SINGLE, Shape.BOMB)
        if not (wilds := sum(rank == wild for rank in play.cards(wild))):
            return NEVER if is_set and singly(play.rank) else _price(play)
        if wilds == len(play.ranks):
            return _price(play) if play.doubles else 0
        is_spare = {wild, *play.stand_ins} & {*facts.spares_of(play)}
        return NEVER if is_set or is_spare else _price(play) + WILD * wilds

    is_exact = wild is None  # wild cards make too many plays to try them all
    tried = plays_from(hand) if is_exact else practical_plays(hand, wild)
    planner, held = Planner(hand, price, is_exact, wild), Counter(dict(enumerate(hand)))
    plays: list[Play] = []
    while naturals := [rank for rank in held.elements() if rank != wild]:
        gone = [rank for play in plays for rank in play.cards(wild)]
        fits = (it for it in tried if naturals[0] in it.cards(wild))
        whole = (it for it in fits if Counter(it.cards(wild)) <= held)
        plays.append(min(whole, key=lambda it: price(it) + planner.cost([*gone, *it.cards(wild)])))
        held -= Counter(plays[-1].cards(wild))
    return sorted(plays, key=lambda play: (play.doubles, facts.top_of(play)), reverse=True)


def wild_group(wild: int | None, count: int) -> list[Play]:
    """So many wild cards as themselves, if there are any."""
    return [play_of((wild,) * count)] if wild is not None and count else []


def _left_to_the_allowance(plays: Sequence[Play], allowance: int) -> list[Play]:
    """The lowest singles, and then pairs, that need never be played."""
    low = sorted(filter(facts.is_low, plays), key=lambda play: (len(play.ranks), play.rank))
    sizes = accumulate(len(play.ranks) for play in low)
    return [play for play, size in zip(low, sizes, strict=True) if size <= allowance]


def _price(play: Play) -> int:
    """About 100 a play. Low singles cost more, and twos and jokers, which win the lead, less."""
    if play.doubles:
        return -1000
    if facts.is_four_with_spares(play):
        return NEVER
    spares = sum(rank + 100 * (rank >= ACE) for rank in facts.spares_of(play))
    if play.rank >= TWO:
        return 20 + spares + 140 * bool(facts.spares_of(play))
    return 100 + spares + facts.is_low(play) * 30 // len(play.ranks)


def usual_run(lines: Sequence[PlayOut]) -> list[Play]:
    """The plays that follow the move, if the seat mostly goes out before anyone lays a card."""
    runs = [it for it in lines if claims.goes_out_unanswered(it) is not None]
    if not runs or 2 * len(runs) < len(lines):
        return []
    return list(mode(tuple(laid.play for laid in it.plays[1:]) for it in runs))


def _split(view: View, move: Move, lines: Sequence[PlayOut]) -> Split:
    run = [] if view.allowance_of(view.seat) else usual_run(lines)
    return marked(view, move, run or plays_left(view, move))


def plays_left(view: View, move: Move) -> list[Play]:
    """As `arrange`, but three twos take a spare too, or a picture would count a play too many."""
    plays, twos = arrange(facts.left_after(view, move), wild=view.wild), play_of((TWO,) * 3)
    low = (it for it in plays if facts.is_low(it))
    spare = min(low, key=lambda it: (len(it.ranks), it.rank), default=None)
    if twos not in plays or not spare:
        return plays
    laden = play_of(spare.ranks + twos.ranks)
    return [laden if it == twos else it for it in plays if it is not spare]


def marked(view: View, move: Move, plays: Sequence[Play]) -> Split:
    """`plays` hold all the cards that `move` leaves, but for spare wild cards."""
    spare = sum(facts.left_after(view, move)) - sum(len(play.ranks) for play in plays)
    may_stay = _left_to_the_allowance(plays, view.allowance_of(view.seat))

    def mark(play: Play) -> Mark:
        if facts.only_bombs_beat(view, play):
            return Mark.WINNER
        return Mark.LOOSE if facts.is_low(play) and play not in may_stay else Mark.NEITHER

    wilds = (Group(play, Mark.WILD) for play in wild_group(view.wild, spare))
    return Split(move, (*wilds, *(Group(play, mark(play)) for play in plays)))
