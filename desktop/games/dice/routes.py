"""The places that only Liar's Dice has."""

from dataclasses import dataclass

from ai.dice.master import Noticed
from desktop.shell.routes import OfGame


@dataclass(frozen=True)
class YourTells(OfGame):
    noticed: tuple[Noticed, ...]
