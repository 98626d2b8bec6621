"""Dou Dizhu."""

from core.doudizhu.card_words import parse_ranks
from core.doudizhu.cards import (
    ACE,
    BLACK_JOKER,
    DECK,
    DECK_COUNTS,
    RANKS,
    RED_JOKER,
    TWO,
    Card,
    Cards,
    Counts,
    count_ranks,
    write_ranks,
)
from core.doudizhu.game import Faces, Game, Reveal, new_game
from core.doudizhu.moves import (
    CLAIM,
    DOUBLE,
    GRAB,
    PASS,
    Bid,
    Declaration,
    Move,
    Pass,
    pick,
)
from core.doudizhu.notation import NOTATION
from core.doudizhu.plays import Bomb, Play, Shape, play_of, plays_from
from core.doudizhu.positions import begin, from_deal, from_position
from core.doudizhu.rules import CLASSIC, SEATS, HouseRules
from core.doudizhu.stake import Stake
from core.doudizhu.variants.two_players import MOST_GRABS
from core.doudizhu.view import Ending, Turn, View, readings
from core.doudizhu.words import parse_move, read_move, write_move
from core.protocols import Rules

RULES = Rules("doudizhu", SEATS, begin, write_move, read_move, HouseRules, NOTATION)

__all__ = [
    "ACE",
    "BLACK_JOKER",
    "CLAIM",
    "CLASSIC",
    "DECK",
    "DECK_COUNTS",
    "DOUBLE",
    "GRAB",
    "MOST_GRABS",
    "PASS",
    "RANKS",
    "RED_JOKER",
    "RULES",
    "SEATS",
    "TWO",
    "Bid",
    "Bomb",
    "Card",
    "Cards",
    "Counts",
    "Declaration",
    "Ending",
    "Faces",
    "Game",
    "HouseRules",
    "Move",
    "Pass",
    "Play",
    "Reveal",
    "Shape",
    "Stake",
    "Turn",
    "View",
    "count_ranks",
    "from_deal",
    "from_position",
    "new_game",
    "parse_move",
    "parse_ranks",
    "pick",
    "play_of",
    "plays_from",
    "readings",
    "write_ranks",
]
