"""Dou Dizhu for three seats."""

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
    parse_ranks,
)
from core.doudizhu.game import Faces, Game, Reveal, from_deal, new_game
from core.doudizhu.moves import PASS, Bid, Move, Pass, parse_move, pick, read_move, write_move
from core.doudizhu.plays import Play, Shape, play_of, plays_from
from core.doudizhu.view import SEATS, Stake, Turn, View
from core.protocols import Rules

RULES = Rules("doudizhu", SEATS, new_game, write_move, read_move)

__all__ = [
    "ACE",
    "BLACK_JOKER",
    "DECK",
    "DECK_COUNTS",
    "PASS",
    "RANKS",
    "RED_JOKER",
    "RULES",
    "SEATS",
    "TWO",
    "Bid",
    "Card",
    "Cards",
    "Counts",
    "Faces",
    "Game",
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
    "new_game",
    "parse_move",
    "parse_ranks",
    "pick",
    "play_of",
    "plays_from",
]
