"""Turns a view into the engine's `Seat`, with the style in which each other player is read."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from ai import weights
from ai.cast import level_like
from ai.doudizhu.networks.model import Model
from ai.doudizhu.search.seat import Seat, fits
from ai.doudizhu.threats import holdings
from ai.estimate import ORDINARY, Against
from core.doudizhu import PASS, SEATS, Move, Play, View

STYLE_OF = {"master": "sharp", "expert": "loose", "steady": "plain", "learner": "careless"}


@cache
def shipped_model() -> Model:
    return Model(weights.load(weights.shipped("doudizhu")))


def sit(model: Model, view: View, against: Against = ORDINARY) -> Seat:
    """If the last two passes were forced they tell nothing, so the earlier beliefs are kept."""
    own_turns = view.plays[view.ending.given_turns if view.ending else 0 :][-SEATS:]
    match [move for _, move in own_turns]:
        case [Play() as play, *passes] if passes == [PASS, PASS] and unbeatable(view)(play):
            if fits(earlier := _before(view, play)):
                return sit(model, earlier, against).after_passes(play)
    names = [against] * SEATS if isinstance(against, str) else against
    moved = {seat for seat, _ in (*view.bids, *view.plays)}  # of the rest there is nothing to read
    levels = (level_like("doudizhu", n) if s in moved else ORDINARY for s, n in enumerate(names))
    return Seat.of(model, view, [STYLE_OF.get(level, "unknown") for level in levels])


def unbeatable(view: View) -> Callable[[Move], bool]:
    """A test of whether both others must pass, however the unseen cards lie."""
    others = holdings(view).values()
    return lambda move: isinstance(move, Play) and not any(held.may_top(move) for held in others)


def _before(view: View, play: Play) -> View:
    hand = tuple(sorted(view.hand + play.ranks))
    counts = tuple(len(hand) if seat == view.seat else n for seat, n in enumerate(view.counts))
    return replace(view, hand=hand, counts=counts, plays=view.plays[:-SEATS])
