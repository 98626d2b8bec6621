"""The places that only Dou Dizhu has."""

from core.doudizhu import Game
from desktop.shell.routes import OfGame


class AtPuzzle(OfGame):
    chapter: str
    number: int  # from 0


class SetUpEnding(OfGame):
    position: Game | None = None  # to be solved at once


class AtEnding(OfGame):
    position: Game
