"""What the dice players react to: bids, and the cups once they are lifted."""

from collections.abc import Sequence

from core.dice import WILD, Reveal, Turn
from desktop.table.cues import Cue, Cues, each


def of_bids(bids: Sequence[Turn], counts: Sequence[int], to_act: int) -> Cues:
    """A bid is bold if it leaps, or claims more than half of the dice."""
    seat, bid = bids[-1]
    earlier = bids[-2].bid if len(bids) > 1 else bid
    leaps = bid.quantity - earlier.quantity > 1 and earlier.face != WILD
    if leaps or bid.quantity > max(2, sum(counts) / 2):
        return [(seat, Cue.BOLD), (to_act, Cue.ALARMED)]
    return []


def of_call(reveal: Reveal) -> Cues:
    return [] if reveal.exact else [(reveal.caller, Cue.DOUBT)]


def of_reveal(reveal: Reveal) -> Cues:
    loser = reveal.loser
    if loser is None:
        return [(reveal.caller, Cue.PLEASED), (reveal.bidder, Cue.ALARMED)]
    pleased = reveal.bidder if loser == reveal.caller else reveal.caller
    hurt = Cue.LOST if len(reveal.cups[loser]) == 1 else Cue.STUNG
    return [(loser, hurt), (pleased, Cue.PLEASED)]


def of_ending(counts: Sequence[int]) -> Cues:
    left = [seat for seat, count in enumerate(counts) if count]
    return each(left, Cue.WON) if len(left) == 1 else []
