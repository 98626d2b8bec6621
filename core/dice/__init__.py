"""Liar's Dice (Dudo) for four seats."""

from core.dice.game import (
    PLACE_POINTS,
    POINTS_PER_DIE,
    Game,
    Reveal,
    from_throw,
    new_game,
    next_seat,
)
from core.dice.moves import (
    BIDS,
    CALL,
    DICE_PER_CUP,
    FACES,
    SEATS,
    WILD,
    Bid,
    Call,
    Move,
    bid_index,
    count_matching,
    parse_move,
)
from core.dice.view import Turn, View
from core.protocols import Rules

RULES = Rules("dice", SEATS, lambda seed, _hand: new_game(seed), str, parse_move)

__all__ = [
    "BIDS",
    "CALL",
    "DICE_PER_CUP",
    "FACES",
    "PLACE_POINTS",
    "POINTS_PER_DIE",
    "RULES",
    "SEATS",
    "WILD",
    "Bid",
    "Call",
    "Game",
    "Move",
    "Reveal",
    "Turn",
    "View",
    "bid_index",
    "count_matching",
    "from_throw",
    "new_game",
    "next_seat",
    "parse_move",
]
