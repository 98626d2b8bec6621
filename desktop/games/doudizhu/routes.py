"""The places that only Dou Dizhu has."""

from dataclasses import dataclass

from core.doudizhu import Game
from desktop.shell.routes import OfGame


@dataclass(frozen=True)
class AtPuzzle(OfGame):
    chapter: str
    number: int  # from 0


@dataclass(frozen=True)
class SetUpEnding(OfGame):
    position: Game | None = None  # to be solved at once


@dataclass(frozen=True)
class AtEnding(OfGame):
    position: Game
