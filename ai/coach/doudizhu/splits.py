"""A hand split into plays (理牌), each marked by what becomes of it in the play-outs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from itertools import accumulate
from statistics import fmean, mode
from typing import NamedTuple

from ai.bots import Unavailable
from ai.cancel import Cancel
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.playouts import PlayOut, play_outs
from ai.doudizhu.plans import Planner, kind_of, practical_plays
from ai.estimate import Names
from ai.memo import Memo
from core.doudizhu import ACE, TWO, Counts, Move, Play, Shape, View, count_ranks, write_ranks
from core.doudizhu.plays import play_of

DEALS = 80  # few, since every hint needs them
MOSTLY = 0.6
FEWEST_TRIES = 8  # of a play in the play-outs, to go by how it fared there
WILD = 100  # the price of using up a wild card: it must save more than one play
NEVER = 10_000  # the price of a play that no split should have


class Mark(Enum):
    WAY_BACK = "way_back"  # a bomb, or a play of queens or higher, that mostly wins the lead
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
    def ways_back(self) -> list[Play]:
        return [play for play, mark in self.groups if mark is Mark.WAY_BACK]


class Outlook(NamedTuple):
    """A quick look at one move. Its picture and the sentences about it all come from this."""

    lines: Sequence[PlayOut]  # none without the Master, or in an ending of two seats
    split: Split


_outlooks: Memo[Outlook] = Memo(32)


def outlook(view: View, move: Move, against: Names, cancel: Cancel | None) -> Outlook:
    def look() -> Outlook:
        try:
            lines = [] if view.is_open_ending else play_outs(view, move, against, DEALS, cancel)
        except Unavailable:
            lines = []
        return Outlook(lines, _split(view, move, lines))

    return _outlooks.get((view, move, against), look)


def side_by_side(played: Split, better: Split, winners: str = "") -> tuple[Split, Split]:
    """A play is no way back in one row, if the other has one as high that is none.

    The exception is the `winners`, which the reason says that the better move wins the lead with.
    """

    def beside(split: Split, rival: Split, named: Sequence[str]) -> Split:
        kept, sure = ({facts.body_of(it) for it in its} for its in (rival.plays, rival.ways_back))
        backs = [
            play
            for play in split.ways_back
            if play.doubles or not any(_as_high(it, facts.body_of(play)) for it in kept - sure)
        ]
        backs += [it for it in split.plays if {str(it), write_ranks(facts.body_of(it))} & {*named}]

        def marked(play: Play, mark: Mark) -> Group:
            is_back = any(facts.alike(play, it) and play.rank >= it.rank for it in backs)
            if is_back and mark is not Mark.WILD:
                return Group(play, Mark.WAY_BACK)
            return Group(play, Mark.NEITHER if mark is Mark.WAY_BACK else mark)

        return Split(split.move, tuple(marked(*it) for it in split.groups))

    played = _sets_as_in(played, better)
    return beside(played, better, ()), beside(better, played, winners.split())


def _as_high(body: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return (len(body), len({*body})) == (len(other), len({*other})) and body >= other


def _sets_as_in(split: Split, model: Split) -> Split:
    """High cards that both rows keep are a set in both, or singles in both."""

    def of_rank(row: Split, rank: int) -> list[Group]:
        return [it for it in row.groups if {*it.play.ranks} == {rank} and it.play in row.plays]

    def cards(groups: list[Group]) -> int:
        return sum(len(it.play.ranks) for it in groups)

    groups = list(split.groups)
    for rank in range(facts.HIGH, TWO + 1):
        own, other = of_rank(split, rank), of_rank(model, rank)
        if len(own) != len(other) and cards(own) == cards(other):
            at = groups.index(own[0])
            groups[at:] = [*other, *(it for it in groups[at:] if it not in own)]
    return Split(split.move, tuple(groups))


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

    planner, held = Planner(hand, price, wild=wild), Counter(dict(enumerate(hand)))
    plays: list[Play] = []
    while naturals := [rank for rank in held.elements() if rank != wild]:
        gone = [rank for play in plays for rank in play.cards(wild)]
        fits = (it for it in practical_plays(hand, wild) if naturals[0] in it.cards(wild))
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
    if play.shape in (Shape.FOUR_WITH_SINGLES, Shape.FOUR_WITH_PAIRS):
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
    fared: dict[object, list[bool]] = defaultdict(list)  # by kind of play, whether it held
    alone: dict[int, list[bool]] = defaultdict(list)  # by rank, whether a card went as a single
    for line in lines:
        for laid in (it for it in line.own_plays() if it.turn and not it.play.stand_ins):
            for rank in laid.play.ranks:
                alone[rank].append(laid.play.shape is Shape.SINGLE)
            if laid is not line.last and (
                laid.topped_by is None or not line.is_ours(laid.topped_by)
            ):
                fared[kind_of(laid.play)].append(laid.topped_by is None)

    rivals = facts.opponents(view)
    deals = [[count_ranks(line.hands[seat]) for seat in rivals] for line in lines]

    @cache
    def holds(play: Play) -> bool:
        if facts.only_bombs_beat(view, play):
            return True
        if (
            deals
            and fmean(not facts.is_topped(play, hands, view.wild) for hands in deals) >= MOSTLY
        ):
            return True
        tries = fared[kind_of(play)]
        return len(tries) >= FEWEST_TRIES and sum(tries) >= MOSTLY * len(tries)

    def singly(rank: int) -> bool:
        mostly_alone = sum(alone[rank]) > MOSTLY * len(alone[rank])
        return facts.HIGH <= rank <= TWO and mostly_alone and holds(play_of((rank,)))

    left = facts.left_after(view, move)
    run = [] if view.allowance_of(view.seat) else usual_run(lines)
    plays = run or arrange(left, singly, view.wild)
    spare = sum(left) - sum(len(play.ranks) for play in plays)
    may_stay = _left_to_the_allowance(plays, view.allowance_of(view.seat))
    # Whichever of two high plays goes first may draw the answer. It is the higher that is sure.
    holding = Counter((play.shape, play.length) for play in plays if holds(play))
    groups = [Group(play, Mark.WILD) for play in wild_group(view.wild, spare)]
    for play in plays:
        higher = sum(facts.alike(other, play) and other.rank > play.rank for other in plays)
        wins = higher < holding[play.shape, play.length]
        if wins and (play.doubles or facts.top_of(play) >= facts.HIGH):
            groups.append(Group(play, Mark.WAY_BACK))
        elif facts.is_low(play) and play not in may_stay and not facts.only_bombs_beat(view, play):
            groups.append(Group(play, Mark.LOOSE))
        else:
            groups.append(Group(play, Mark.NEITHER))
    return Split(move, tuple(groups))
