"""Liar's Dice (Dudo)."""

from core.dice.game import (
    PLACE_POINTS,
    POINTS_PER_DIE,
    Game,
    new_game,
    next_seat,
)
from core.dice.moves import (
    BIDS,
    CALL,
    DICE_PER_CUP,
    EXACT,
    FACES,
    MOST_SEATS,
    SEATS,
    WILD,
    Bid,
    Call,
    Exact,
    Move,
    bid_index,
    count_matching,
)
from core.dice.notation import NOTATION
from core.dice.positions import begin, from_throw
from core.dice.reveal import Reveal, Turn
from core.dice.rules import CLASSIC, HouseRules
from core.dice.view import View, bids_in_order, height
from core.dice.words import parse_move
from core.protocols import Rules

RULES = Rules("dice", SEATS, begin, str, parse_move, HouseRules, NOTATION)

__all__ = [
    "BIDS",
    "CALL",
    "CLASSIC",
    "DICE_PER_CUP",
    "EXACT",
    "FACES",
    "MOST_SEATS",
    "PLACE_POINTS",
    "POINTS_PER_DIE",
    "RULES",
    "SEATS",
    "WILD",
    "Bid",
    "Call",
    "Exact",
    "Game",
    "HouseRules",
    "Move",
    "Reveal",
    "Turn",
    "View",
    "bid_index",
    "bids_in_order",
    "count_matching",
    "from_throw",
    "height",
    "new_game",
    "next_seat",
    "parse_move",
]
