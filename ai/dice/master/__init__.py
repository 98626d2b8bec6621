"""The Liar's Dice Master, and the figures that it gives the coach. See docs/dice-master.md."""

from ai.dice.master.bot import Master
from ai.dice.master.estimates import (
    chance_called,
    chance_caught,
    chance_given_bids,
    estimate,
    exact_chance_given_bids,
    policy,
    probable_holdings,
    typical_line,
)

__all__ = [
    "Master",
    "chance_called",
    "chance_caught",
    "chance_given_bids",
    "estimate",
    "exact_chance_given_bids",
    "policy",
    "probable_holdings",
    "typical_line",
]
