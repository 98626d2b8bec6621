"""Everything that thinks. A bot or a hint gets one seat's view and nothing else."""

from ai.bots import EDITION, LEVELS, Bot, Unavailable, hints, is_available, make_bot

__all__ = ["EDITION", "LEVELS", "Bot", "Unavailable", "hints", "is_available", "make_bot"]
