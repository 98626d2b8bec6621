"""The rules of the first chapter, which need nothing but your own hand."""

from collections.abc import Sequence

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.bids import weigh
from ai.lessons.doudizhu.reading import (
    LONG,
    QUEEN,
    RUNS,
    Reading,
    in_play,
    of_shape,
    read,
    sorted_hand,
)
from core.doudizhu import (
    ACE,
    PASS,
    SEATS,
    TWO,
    Bid,
    HouseRules,
    Move,
    Play,
    Shape,
    View,
    count_ranks,
)
from core.doudizhu.moves import HIGHEST_BID


@in_play
def count_plays(seen: Reading) -> list[Play]:
    """Sort the hand. If its lowest card is in a straight or a run of pairs, lead that."""
    if not (seen.leads and seen.is_quiet and len(seen.losers) > 1):
        return []
    runs = of_shape(seen.losers, *RUNS)
    return [run for run in runs if run.rank == seen.view.hand[0]]


@in_play
def cheap_answer(seen: Reading) -> list[Play]:
    """As the landlord, answer a single or a pair with your lowest lone one."""
    return loose_answer(seen) if seen.is_landlord else []


def loose_answer(seen: Reading) -> list[Play]:
    """The lowest lone single or pair, up to aces, that tops an opponent's."""
    if not (seen.follows_opponent and seen.is_quiet and seen.stands(Shape.SINGLE, Shape.PAIR)):
        return []
    return seen.lone_answers[:1]


@in_play
def keep_together(seen: Reading) -> Sequence[Move]:
    """As the landlord, pass if every answer would leave more plays than you have now.

    Top a run with the one that leaves fewest, if that is fewer than now.
    """
    if not (seen.is_landlord and seen.follows_opponent and seen.is_quiet and seen.answers):
        return []
    left = {play: len(seen.plays_after(play)) for play in seen.answers}
    fewest = min(left.values())
    if fewest > len(seen.plays):
        return [PASS] if seen.answers[-1].rank < TWO else []
    is_progress = seen.stands(*RUNS) and fewest < len(seen.plays)
    return [play for play in left if left[play] == fewest] if is_progress else []


def _triplet(seen: Reading) -> list[Play]:
    """Top an opponent's triplet with your lowest, and send your lowest loose card or pair along."""
    if not seen.follows_opponent:
        return []
    if not seen.stands(Shape.TRIPLET_WITH_SINGLE, Shape.TRIPLET_WITH_PAIR):
        return []
    triplets = {facts.body_of(play) for play in seen.plays if play.rank < TWO}
    for play in seen.answers:
        if facts.body_of(play) in triplets:
            rest = sorted_hand(count_ranks(it for it in seen.view.hand if it != play.rank))
            loose = [it.ranks for it in rest if len(it.ranks) == len(facts.spares_of(play))]
            if loose and loose[0] == facts.spares_of(play) and loose[0][0] < ACE:
                return [play]
    return []


spares = in_play(_triplet)


def other_spares(view: View) -> list[Play]:
    """The same triplet, with any spare."""
    body = facts.body_of(_triplet(read(view))[0])
    return [play for play in read(view).answers if facts.body_of(play) == body]


@in_play
def low_first(seen: Reading) -> list[Play]:
    """As the landlord, lead your lowest single, pair or longer play below queens, lowest first."""
    if not (seen.is_landlord and seen.leads and seen.is_quiet) or len(seen.losers) < 2:
        return []
    lowest: dict[int, Play] = {}
    for play in sorted(seen.plays, key=lambda it: (it.rank, -len(it.ranks))):
        if play.rank < QUEEN and not play.doubles:
            lowest.setdefault(min(len(play.ranks), LONG), play)
    return [*lowest.values()]


def bids_points(rules: HouseRules) -> bool:
    """As in the classic game, which the count of controls is for."""
    return rules.bidding == "points" and not rules.wild and rules.seats == SEATS


def bid(view: View) -> Sequence[Move]:
    """Bid 3 if your controls outweigh your loose plays by 3. If not at all, outbid nobody."""
    if view.phase != "bidding" or not bids_points(view.rules):
        return []
    if (margin := weigh(view).margin) >= HIGHEST_BID:
        return [Bid(HIGHEST_BID)]
    return [PASS] if margin <= 0 and Bid(1) not in view.legal_moves() else []
