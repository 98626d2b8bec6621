"""The Liar's Dice Master. See docs/dice-master.md."""

from ai.dice.master.bot import Master
from ai.dice.master.estimates import chance_given_bids, estimate, policy

__all__ = ["Master", "chance_given_bids", "estimate", "policy"]
