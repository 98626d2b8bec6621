"""What one seat can work out for certain about a move at Dou Dizhu."""

from ai.doudizhu.plans import Planner, fewest_plays, playable
from ai.doudizhu.threats import BOMB_CARDS, holdings
from core.doudizhu import (
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    TWO,
    Counts,
    Move,
    Play,
    Shape,
    View,
    count_ranks,
    plays_from,
)

HIGH = RANKS.index("Q")  # a lower card seldom wins the lead
NEARLY_OUT = 4  # cards


def cards_of(move: Move) -> tuple[int, ...]:
    return move.ranks if isinstance(move, Play) else ()


def shape_of(move: Move) -> Shape | None:
    return move.shape if isinstance(move, Play) else None


def doubles(move: Move) -> bool:
    return isinstance(move, Play) and move.doubles


def left_after(view: View, move: Move) -> Counts:
    held, laid = count_ranks(view.hand), count_ranks(cards_of(move))
    return tuple(a - b for a, b in zip(held, laid, strict=True))


def plays_after(view: View, move: Move) -> int:
    return fewest_plays(left_after(view, move))


def high_cards(ranks: tuple[int, ...]) -> int:
    """The twos and jokers."""
    return sum(rank >= TWO for rank in ranks)


def low_singles_after(view: View, move: Move) -> int:
    """The fewest low cards that must then go out on their own."""

    def price(play: Play) -> int:
        return play.shape is Shape.SINGLE and play.rank < HIGH

    return Planner(left_after(view, move), price).cost()


def cheapest_fit(view: View) -> Play | None:
    """The lowest answer that brings the hand nearer to going out."""
    plan = Planner(count_ranks(view.hand), lambda _play: 1)
    fits = (play for play in playable(view) if plan.cost(play.ranks) < plan.cost())
    return min(fits, key=lambda play: (play.doubles, play.rank, play.ranks), default=None)


def alike(one: Play, other: Play) -> bool:
    return (one.shape, one.length) == (other.shape, other.length)


def next_seat(view: View) -> int:
    return (view.seat + 1) % view.seats


def opponents(view: View) -> list[int]:
    """In the order in which they play next."""
    following = ((view.seat + step) % view.seats for step in range(1, view.seats))
    return [seat for seat in following if seat != view.partner]


def opponent_with(view: View, cards: int) -> int | None:
    return next((seat for seat in opponents(view) if view.counts[seat] == cards), None)


def unseen_above(view: View, rank: int) -> int:
    return sum(view.unseen[rank + 1 :])


def may_follow(view: View, seat: int, move: Move) -> bool:
    """Whether `seat` could hold a higher play of the same shape."""
    return isinstance(move, Play) and any(holdings(view)[seat].answers(move))


def ranks_that_follow(view: View, seat: int, play: Play) -> int:
    return sum(map(bool, holdings(view)[seat].answers(play)))


def feeds_partner(view: View, move: Move) -> bool:
    """Whether `move` leads a single or a pair on which the partner may go out."""
    if view.partner is None or view.standing or shape_of(move) not in (Shape.SINGLE, Shape.PAIR):
        return False
    fits = view.counts[view.partner] == len(cards_of(move))
    return fits and cards_of(move)[0] < HIGH and may_follow(view, view.partner, move)


def guards(view: View, play: Play) -> bool:
    """Whether a peasant shuts out low singles or pairs, just before the landlord."""
    short = play.shape in (Shape.SINGLE, Shape.PAIR)
    was_low = not view.standing or view.standing.rank < HIGH
    return short and was_low and play.rank >= HIGH and next_seat(view) == view.landlord


def passed_on(view: View, move: Move) -> int | None:
    """An opponent who has passed on this side's play of this lead's shape, and no higher."""
    if view.standing or not isinstance(move, Play):
        return None
    rivals, ours = opponents(view), None
    for seat, made in view.plays:
        if isinstance(made, Play):
            ours = None if seat in rivals else made
        elif seat in rivals and ours and alike(ours, move) and ours.rank <= move.rank:
            return seat
    return None


def way_back(view: View, move: Move) -> bool:
    """Whether the seat keeps a higher play of this shape that only a bomb can beat."""
    if not isinstance(move, Play):
        return False
    higher = plays_from(left_after(view, move), move)
    return any(alike(move, play) and only_bombs_beat(view, play) for play in higher)


def only_bombs_beat(view: View, move: Move) -> bool:
    """Whether no opponent can top `move` with anything less than a bomb."""
    return isinstance(move, Play) and not any(may_follow(view, s, move) for s in opponents(view))


def unbeatable(view: View, play: Play) -> bool:
    others = holdings(view)
    return not any(others[seat].may_top(play) for seat in opponents(view))


def splits_rocket(view: View, move: Move) -> bool:
    jokers = {BLACK_JOKER, RED_JOKER}
    return jokers <= set(view.hand) and len(jokers & set(cards_of(move))) == 1


def splits_bomb(view: View, move: Move) -> bool:
    cards = cards_of(move)
    return any(view.hand.count(rank) == BOMB_CARDS > cards.count(rank) for rank in cards)


def splits_set(view: View, move: Move) -> bool:
    """Whether `move` takes only a part of a pair or triplet."""
    cards = cards_of(move)
    return any(view.hand.count(rank) > cards.count(rank) for rank in cards)


def breaks_straight(view: View, move: Move, instead: Move) -> bool:
    """Whether `move` takes cards from a straight that `instead` leaves whole or plays."""
    if shape_of(move) in (None, Shape.STRAIGHT):
        return False
    kept = len(cards_of(instead)) if shape_of(instead) is Shape.STRAIGHT else 0
    kept = max(kept, _longest_straight(left_after(view, instead)))
    return _longest_straight(left_after(view, move)) < kept


def _longest_straight(hand: Counts) -> int:
    singles = tuple(min(count, 1) for count in hand)
    return max((p.length for p in plays_from(singles) if p.shape is Shape.STRAIGHT), default=0)
