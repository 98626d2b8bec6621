"""The Liar's Dice Master, and the figures that it gives the coach. See docs/dice-master.md."""

from ai.dice.master.bot import Master
from ai.dice.master.estimates import (
    belief_of,
    chance_called,
    chance_given_bids,
    endings,
    estimate,
    exact_chance_given_bids,
    policy,
    probable_holdings,
    raises_by_holding,
)
from ai.dice.master.noticing import REMEMBERING, Noticed, noticed

__all__ = [
    "REMEMBERING",
    "Master",
    "Noticed",
    "belief_of",
    "chance_called",
    "chance_given_bids",
    "endings",
    "estimate",
    "exact_chance_given_bids",
    "noticed",
    "policy",
    "probable_holdings",
    "raises_by_holding",
]
