"""Matches between bots: `python -m ai.arena --help`."""

from ai.arena.match import Match, play_match
from ai.arena.players import make_player
from ai.arena.report import Interval, intervals

__all__ = ["Interval", "Match", "intervals", "make_player", "play_match"]
