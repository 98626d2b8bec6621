"""Looking back at a game: a small table, the controls to step through it, and a page of both."""

from desktop.replay.board import Board
from desktop.replay.games import make_board
from desktop.replay.page import ReplayPage
from desktop.replay.player import Player

__all__ = ["Board", "Player", "ReplayPage", "make_board"]
