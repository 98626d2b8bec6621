"""What one seat can work out for certain about a move at Dou Dizhu."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ai.doudizhu.plans import fewest_plays
from ai.doudizhu.threats import holdings
from core.doudizhu import (
    RANKS,
    TWO,
    Counts,
    Move,
    Play,
    Shape,
    Turn,
    View,
    count_ranks,
    play_of,
    plays_from,
)

HIGH = RANKS.index("Q")  # a lower card seldom wins the lead
FEW_TOPPERS = 2  # ranks


def cards_of(view: View, move: Move) -> tuple[int, ...]:
    """The ranks that leave the hand."""
    return move.cards(view.wild) if isinstance(move, Play) else ()


def wilds_in(view: View, move: Move) -> int:
    return sum(rank == view.wild for rank in cards_of(view, move))


def wins_at_once(view: View, move: Move) -> bool:
    return len(cards_of(view, move)) >= view.cards_to_go(view.seat)


def doubles(move: Move) -> bool:
    return isinstance(move, Play) and move.doubles


def left_after(view: View, move: Move) -> Counts:
    held, laid = count_ranks(view.hand), count_ranks(cards_of(view, move))
    return tuple(a - b for a, b in zip(held, laid, strict=True))


def keeps(view: View, move: Move, play: Play) -> bool:
    """Whether `play` is still in hand after `move`."""
    return Counter(cards_of(view, play)) <= Counter(view.hand) - Counter(cards_of(view, move))


def naturals(hand: Counts, wild: int | None) -> Counts:
    """The cards that are not wild."""
    return tuple(0 if rank == wild else count for rank, count in enumerate(hand))


def plays_after(view: View, move: Move) -> int:
    """Wild cards aside, since they can go with any play."""
    return fewest_plays(naturals(left_after(view, move), view.wild))


def alike(one: Play, other: Play) -> bool:
    return (one.shape, one.length) == (other.shape, other.length)


def is_as_good(view: View, move: Move, other: Move) -> bool:
    """Whether it is `other` with a lower card or set in one place, and no easier to top.

    The hand that it leaves is then the same, but for higher cards.
    """
    if not (isinstance(move, Play) and isinstance(other, Play) and alike(move, other)):
        return False
    own, others = Counter(move.ranks), Counter(other.ranks)
    spent, kept = own - others, others - own
    if view.wild is not None or not len(spent) == len(kept) == 1:
        return False
    (low, count), (high, _) = *spent.items(), *kept.items()
    is_whole = view.hand.count(low) == view.hand.count(high) == count
    lets_in = any(not it.beats(other) for it in plays_from(view.unseen, move))
    is_tidy = plays_after(view, move) <= plays_after(view, other)
    return low < high and is_whole and is_tidy and not lets_in


def next_seat(view: View) -> int:
    return (view.seat + 1) % view.seats


def is_at_the_door(view: View) -> bool:
    """Whether the seat is the one of two peasants who plays just before the landlord."""
    return view.partner is not None and next_seat(view) == view.landlord


def opponents(view: View) -> list[int]:
    """In the order in which they play next."""
    following = ((view.seat + step) % view.seats for step in range(1, view.seats))
    return [seat for seat in following if seat != view.partner]


def shortest_opponent(view: View) -> int:
    return min(opponents(view), key=view.counts.__getitem__)


def opponent_with(view: View, cards: int) -> int | None:
    return next((seat for seat in opponents(view) if view.counts[seat] == cards), None)


def may_follow(view: View, seat: int, move: Move) -> bool:
    """Whether `seat` could hold a higher play of the same shape."""
    if not isinstance(move, Play):
        return False
    if move.length > 1 and view.wild is not None:  # `holdings` fills no gaps in runs
        return len(move.ranks) <= view.counts[seat] and is_topped(move, [view.unseen], view.wild)
    return any(holdings(view)[seat].answers(move))


def toppers(view: View, move: Move) -> list[Play]:
    """The higher bodies of its shape that an opponent could hold, low to high. No wild cards."""
    if not isinstance(move, Play):
        return []
    answers = [holdings(view)[seat].answers(move) for seat in opponents(view)]
    ranks = {move.rank + step for each in answers for step, chance in enumerate(each, 1) if chance}
    return [_body_at(move, rank) for rank in sorted(ranks)]


def answers_left(view: View, play: Play) -> list[Play]:
    """The higher bodies of its shape that the seat keeps, from low to high. No wild cards."""
    answers = (it for it in plays_from(left_after(view, play), play) if not it.doubles)
    return [_body_at(play, rank) for rank in sorted({it.rank for it in answers})]


def _body_at(play: Play, rank: int) -> Play:
    return play_of(tuple(it - play.rank + rank for it in body_of(play)))


def leads_so_far(view: View) -> list[tuple[int, Play]]:
    """With the seat that made each."""
    turns = [(turn, seat, it) for turn, (seat, it) in enumerate(view.plays) if isinstance(it, Play)]
    earlier = (-view.seats, *(turn for turn, _, _ in turns))
    return [
        (seat, play)
        for before, (turn, seat, play) in zip(earlier, turns, strict=False)
        if turn - before == view.seats
    ]


def passed_on(view: View, move: Move) -> Turn | None:
    """An opponent, and this side's play that it passed on: of this lead's shape, and no higher."""
    if view.standing or not isinstance(move, Play):
        return None
    rivals, ours = opponents(view), None
    for seat, made in view.plays:
        if isinstance(made, Play):
            ours = None if seat in rivals else made
        elif seat in rivals and ours and alike(ours, move) and ours.rank <= move.rank:
            return Turn(seat, ours)
    return None


def only_bombs_beat(view: View, move: Move) -> bool:
    """Whether no opponent can top `move` with anything less than a bomb."""
    return isinstance(move, Play) and not any(may_follow(view, s, move) for s in opponents(view))


def is_hard_to_top(view: View, play: Play) -> bool:
    """Bombs aside, and wild cards."""
    return len(toppers(view, play)) <= FEW_TOPPERS


def may_be_bombed(view: View) -> bool:
    """Whether an opponent could hold a bomb without wild cards."""
    return any(any(holdings(view)[seat].bombs(play_of((0,)))) for seat in opponents(view))


def is_topped(play: Play, hands: Sequence[Counts], wild: int | None = None) -> bool:
    """Whether one of the hands has a higher body of the same shape. Spares are taken as given."""
    width, end = play.ranks.count(play.rank), TWO if play.length > 1 else len(RANKS)
    starts = range(play.rank + 1, end - play.length + 1)

    def holds(hand: Counts, start: int) -> bool:
        real = [min(count, width) for count in naturals(hand, wild)[start : start + play.length]]
        may_stand_in = wild is not None and (start == wild or (any(real) and start <= TWO))
        return width * play.length - sum(real) <= (hand[wild or 0] if may_stand_in else 0)

    return not play.doubles and any(holds(hand, start) for hand in hands for start in starts)


def is_low(play: Play) -> bool:
    """Whether it is a single or a pair that seldom wins the lead."""
    return play.shape in (Shape.SINGLE, Shape.PAIR) and play.rank < HIGH


def is_four_with_spares(move: Move) -> bool:
    return isinstance(move, Play) and move.shape in (Shape.FOUR_WITH_SINGLES, Shape.FOUR_WITH_PAIRS)


def top_of(play: Play) -> int:
    """The highest rank of its body."""
    return play.rank + play.length - 1


def body_of(play: Play) -> tuple[int, ...]:
    """Its cards without the spares."""
    if play.doubles:
        return play.ranks
    return tuple(rank for rank in play.ranks if play.rank <= rank <= top_of(play))


def written_body(play: Play) -> str:
    """As a reason's figure."""
    body = body_of(play)
    stand_ins = tuple(rank for rank in play.stand_ins if rank in body)
    return str(replace(play, ranks=body, stand_ins=stand_ins))


def spares_of(play: Play) -> tuple[int, ...]:
    return tuple(rank for rank in play.ranks if rank not in body_of(play))


def carries(play: Play, spare: Play) -> bool:
    return Counter(spare.ranks) <= Counter(spares_of(play))


def drawn_out(view: View, move: Move, kept: Sequence[Play]) -> tuple[int, list[Play]] | None:
    """The one unseen card that tops this single, and the kept cards that only it stands above."""
    if not (isinstance(move, Play) and move.shape is Shape.SINGLE):
        return None
    unseen = [rank for rank, count in enumerate(view.unseen) for _ in range(count)]
    if len(unseen) < 2 or not unseen[-2] <= move.rank < unseen[-1]:
        return None
    if view.hand[-1] > unseen[-1]:  # it is then no obstacle
        return None
    ranks = (rank for it in kept if it.length == 1 and not it.doubles for rank in body_of(it))
    promoted = [
        play_of((rank,)) for rank in dict.fromkeys(ranks) if unseen[-2] <= rank < unseen[-1]
    ]
    return (unseen[-1], promoted) if promoted else None


def written(plays: Iterable[Play]) -> str:
    """As a reason's figure."""
    return " ".join(map(str, plays))


def commonest(texts: Iterable[str]) -> str:
    """Empty if there are none."""
    return next((text for text, _ in Counter(texts).most_common(1)), "")
