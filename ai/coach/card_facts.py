"""What one seat can work out for certain about a move at Dou Dizhu."""

from ai.doudizhu import fewest_plays
from ai.doudizhu.threats import BOMB_CARDS, holdings
from core.doudizhu import (
    BLACK_JOKER,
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
