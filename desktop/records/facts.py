"""What statistics need of a game, worked out once from one seat, and how they add it up."""

from collections.abc import Sequence
from typing import TypeAlias

from ai import LEVELS
from core import Game, dice, doudizhu

Facts: TypeAlias = dict[str, int | str]

# Columns of the history. Those that a game does not fill are NULL.
COLUMNS = ("place", "calls", "calls_won", "bluffs", "bluffs_won", "role", "bid", "bombs", "spring")

_DICE_LEVELS = LEVELS["dice"]
DICE_SUMS = {
    **{name: name for name in ("calls", "calls_won", "bluffs", "bluffs_won")},
    **{f"place {place}": f"place = {place}" for place in range(1, dice.MOST_SEATS + 1)},
    **{level: f"level = '{level}'" for level in _DICE_LEVELS},
    **{f"{level} won": f"won AND level = '{level}'" for level in _DICE_LEVELS},
}
CARD_SUMS = {
    "landlord": "role = 'landlord'",
    "landlord won": "won AND role = 'landlord'",
    "landlord points": "points * (role = 'landlord')",
    **{f"bid {bid}": f"bid = {bid}" for bid in (1, 2, 3)},
    **{f"bid {bid} won": f"won AND bid = {bid}" for bid in (1, 2, 3)},
    "bombs": "bombs",
    "bombed": "bombs > 0",
    "bombed won": "won AND bombs > 0",
    "springs for": "spring > 0",
    "springs against": "spring < 0",
}


def rivals(game: Game, seat: int) -> dict[str, list[int]]:
    """The seats that this one finished ahead of, and behind. A partner is neither."""
    others, scores = [other for other in range(game.seats) if other != seat], game.scores
    done = [other for other in others if game.is_over_for(other) and game.is_over_for(seat)]
    return {
        "ahead_of": [other for other in done if scores[other] < scores[seat]],
        "behind": [other for other in others if other not in done or scores[other] > scores[seat]],
    }


def of_dice(positions: Sequence[Game], seat: int) -> Facts:
    game = positions[-1]
    assert isinstance(game, dice.Game)
    place = game.place(seat) or game.seats - len(game.out)
    reveals = [each.reveal for each in positions if isinstance(each.reveal, dice.Reveal)]
    calls = [reveal.loser != seat for reveal in reveals if reveal.caller == seat]
    bluffs = [
        bid != reveal.bid
        for reveal in reveals
        for bidder, bid in reveal.bids
        if bidder == seat
        and sum(dice.count_matching(cup, bid.face, reveal.wild) for cup in reveal.cups)
        < bid.quantity
    ]
    return {
        "won": place == 1,
        "place": place,
        "calls": len(calls),
        "calls_won": sum(calls),
        "bluffs": len(bluffs),  # bids that were false
        "bluffs_won": sum(bluffs),  # of those, the ones that nobody called
    }


def of_cards(positions: Sequence[Game], seat: int) -> Facts:
    game = positions[-1]
    assert isinstance(game, doudizhu.Game)
    own = [move for mover, move in (*game.bids, *game.plays) if mover == seat]
    stake = game.view(seat).stake
    return {
        "won": game.scores[seat] > 0,
        "role": "landlord" if game.landlord == seat else "peasant",
        "bid": sum(move.value for move in own if isinstance(move, doudizhu.Bid)),
        "bombs": sum(move.doubles for move in own if isinstance(move, doudizhu.Play)),
        "spring": (stake.spring or stake.anti_spring) * (1 if game.scores[seat] > 0 else -1),
    }
