"""What each chapter of puzzles is about."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from ai.doudizhu.endings.solver import solve_open
from ai.doudizhu.levels import hints
from core.doudizhu import (
    PASS,
    Game,
    Move,
    Play,
    Shape,
    View,
    count_ranks,
    from_position,
    plays_from,
    write_ranks,
)

NEXT, LAST = 1, 2  # the seats that play after and before the player, who is seat 0


class Chapter(NamedTuple):
    fits: Callable[[View, Move], bool]  # from the start and its one winning move
    puzzles: int  # how many: fewer where they are rare
    sizes: range  # of each hand
    least: float  # difficulty, in bits
    most: float
    seats: int = 2
    answering: bool = False  # whether it starts with a card on the table
    landlord: int = 0
    laid_by: int | None = None  # whose card that is; by default the seat before the player's
    proofs: tuple[Callable[[Game, Move], bool], ...] = ()  # as `fits`, but they need a search
    mixes: tuple["Chapter", ...] = ()  # where it has no theme: those that its puzzles take in turn


def leads_a_pair(view: View, key: Move) -> bool:
    return isinstance(key, Play) and key.shape is Shape.PAIR and view.hand.count(key.rank) == 2


def picks_a_pair(view: View, key: Move) -> bool:
    return leads_a_pair(view, key) and count_ranks(view.hand).count(2) > 1


def leads_the_lowest_card(view: View, key: Move) -> bool:
    return _is_lone_card(view, key, view.hand[0])


def keeps_the_lowest_card(view: View, key: Move) -> bool:
    return any(_is_lone_card(view, key, rank) for rank in view.hand[1:])


def leads_a_straight(_view: View, key: Move) -> bool:
    return isinstance(key, Play) and key.shape is Shape.STRAIGHT


def splits_a_set(view: View, key: Move) -> bool:
    if not isinstance(key, Play) or key.shape not in (Shape.SINGLE, Shape.PAIR):
        return False
    return len(key.ranks) < view.hand.count(key.rank) < 4


def passes_by_choice(view: View, key: Move) -> bool:
    return key == PASS and len(view.legal_moves()) > 1


def beats_the_table(_view: View, key: Move) -> bool:
    return key != PASS


def picks_a_straight(view: View, key: Move) -> bool:
    straights = [m for m in view.legal_moves() if isinstance(m, Play) and m.shape is Shape.STRAIGHT]
    return key in straights and len(straights) > 1


def faces_a_bomb(view: View, _key: Move) -> bool:
    """Or the rocket. With two seats, the unseen cards are the other hand."""
    return any(play.doubles for play in plays_from(view.unseen))


def plays_higher_than_needed(view: View, key: Move) -> bool:
    singles = [m for m in view.legal_moves() if isinstance(m, Play) and m.shape is Shape.SINGLE]
    return key in singles and key != min(singles, key=lambda single: single.rank)


def is_anything(_view: View, _key: Move) -> bool:
    return True


def fools_expert(game: Game, key: Move) -> bool:
    """With two seats, Expert can tell both hands."""
    return hints(game.view(0))[0] != key


def cannot_win_alone(game: Game, _key: Move) -> bool:
    """Whether the player, who leads, would lose to the landlord without a partner."""
    hands = [write_ranks(game.view(seat).hand) for seat in (0, game.landlord or 0)]
    return not any(solve_open(from_position(hands, landlord=1, to_act=0)).values())


def partner_must_take_it(game: Game, key: Move) -> bool:
    return not solve_open(game.play(key))[PASS]


def landlord_could_top_a_lower_card(game: Game, key: Move) -> bool:
    """Whether the landlord, who is next, has a card that only the higher play shuts in."""
    assert isinstance(key, Play)
    view = game.view(0)
    lowest = min(move.rank for move in view.legal_moves() if isinstance(move, Play))
    return any(lowest < rank <= key.rank for rank in game.view(NEXT).hand)


def _is_lone_card(view: View, key: Move, rank: int) -> bool:
    return isinstance(key, Play) and key.ranks == (rank,) and view.hand.count(rank) == 1


_peasants = partial(Chapter, seats=3, landlord=LAST)

FIRST_IDEAS = (
    Chapter(leads_a_pair, 3, range(3, 5), 0, 3),
    Chapter(beats_the_table, 3, range(3, 5), 0, 3.5, answering=True),
    Chapter(leads_a_straight, 3, range(6, 7), 0, 3.5),
    Chapter(leads_the_lowest_card, 3, range(3, 6), 0, 4),
    Chapter(keeps_the_lowest_card, 3, range(3, 5), 0, 4),
)
FEEDS = tuple(
    _peasants(lead, 6, range(3, 7), 2, 7, proofs=(partner_must_take_it, cannot_win_alone))
    for lead in (leads_the_lowest_card, leads_a_pair, splits_a_set)
)
CHAPTERS = {
    "first-steps": Chapter(is_anything, 15, range(3, 7), 0, 4, mixes=FIRST_IDEAS),
    "pair-first": Chapter(leads_a_pair, 30, range(3, 6), 0, 3),
    "warm-up": Chapter(is_anything, 30, range(4, 6), 2, 6),
    "start-low": Chapter(leads_the_lowest_card, 40, range(3, 7), 3, 5),
    "find-the-answer": Chapter(beats_the_table, 50, range(4, 7), 4, 7, answering=True),
    "which-straight": Chapter(picks_a_straight, 20, range(8, 10), 4, 12),
    "which-pair": Chapter(picks_a_pair, 30, range(5, 8), 4, 8),
    "split-a-set": Chapter(splits_a_set, 12, range(4, 8), 3, 9),
    "one-against-two": Chapter(is_anything, 20, range(4, 7), 7, 14, seats=3),
    "harder-answers": Chapter(beats_the_table, 50, range(6, 9), 7, 11, answering=True),
    "face-a-bomb": Chapter(faces_a_bomb, 12, range(6, 8), 4, 12),
    "let-it-pass": Chapter(passes_by_choice, 15, range(5, 8), 7, 13, answering=True),
    "no-clues": Chapter(is_anything, 30, range(6, 9), 9, 12),
    "hard": Chapter(is_anything, 15, range(7, 9), 11, 14, proofs=(fools_expert,)),
    "really-hard": Chapter(is_anything, 12, range(8, 11), 14, inf, answering=True),
    "feed-your-partner": _peasants(is_anything, 18, range(3, 7), 2, 7, mixes=FEEDS),
    "guard-the-door": _peasants(
        plays_higher_than_needed,
        20,
        range(3, 6),
        3,
        9,
        answering=True,
        landlord=NEXT,
        proofs=(landlord_could_top_a_lower_card,),
    ),
    "let-your-partner-run": _peasants(
        passes_by_choice, 15, range(3, 6), 3, 8, answering=True, laid_by=NEXT
    ),
    "take-over": _peasants(beats_the_table, 15, range(4, 6), 5, 10, answering=True, laid_by=NEXT),
    "two-against-one": _peasants(
        is_anything, 15, range(4, 7), 8, 14, landlord=NEXT, proofs=(cannot_win_alone,)
    ),
}
