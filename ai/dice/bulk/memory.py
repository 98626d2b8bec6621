"""Counting each seat's tells in the reveals, which is all that Master remembers of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from ai.dice.bulk import cups
from ai.dice.bulk.moves import CALLED_EXACT, EACH_FACE, face_of, number_of, quantity
from ai.dice.bulk.rounds import Mark, Rounds, seats_of
from ai.dice.odds import SIDES
from ai.dice.tells import HABITS, Tell
from ai.weights import Array
from core.dice import CALL, EXACT, Move, Reveal, View

TALLY = (2, len(Tell))  # the shape of a seat's tally: the times that it did each, then did not
FADE = 0.95  # of a tally's weight is left after each round, since people change their ways
UNSEEN = 2  # chances that are added to every tally, so that one sighting is not yet a habit
TIE = 0.02  # odds nearer than this are as good as each other

Sightings: TypeAlias = Iterator[tuple[Tell, Array, Array]]
"""Each tell, with the rounds that gave the chance of it, and those in which it would be shown."""


def habits(tallies: Array) -> Array:
    """What the networks are shown of each tally: all zeros for a seat that is new."""
    shares: Array = tallies / (tallies.sum(axis=-2, keepdims=True) + UNSEEN)
    return shares.reshape(*tallies.shape[:-2], HABITS)


def recall(views: Sequence[View]) -> Rounds:
    """Each view's round as it stands, with the habits that its earlier reveals showed."""
    rounds = Rounds.seen(views)
    for of_round, view in zip(rounds.habits, views, strict=True):
        seats = seats_of(view)
        of_round[: len(seats)] = habits(tallies_of(view)[seats])
    return rounds


def tallies_of(view: View) -> Array:
    """By seat, over the view's earlier reveals."""
    tallies = np.zeros((view.seats, *TALLY), np.float32)
    for reveal in view.past:
        tallies = FADE * tallies + _tallies_in(reveal)
    return tallies


def tally(rounds: Rounds, moves: Array) -> Array:
    """What one move in each round adds to its maker's tally."""
    tallies = np.zeros((*TALLY, len(rounds)), bool)
    for tell, could, did in _sightings(rounds, moves):
        tallies[0, tell], tallies[1, tell] = could & did, could & ~did
    return tallies.transpose(2, 0, 1)


def turns_in(reveal: Reveal, past: tuple[Reveal, ...] = ()) -> Iterator[tuple[View, Move]]:
    """Each move of a finished round, with what its maker saw. `past` came before that round."""
    counts, ending = tuple(map(len, reveal.cups)), EXACT if reveal.exact else CALL
    moves: list[tuple[int, Move]] = [*reveal.bids, (reveal.caller, ending)]
    for turn, (seat, move) in enumerate(moves):
        cup, bids = tuple(sorted(reveal.cups[seat])), reveal.bids[:turn]
        yield View(seat, cup, counts, bids, seat, reveal.rules, reveal.one_die_round, past), move


@lru_cache(maxsize=512)  # every later move of a game asks again
def _tallies_in(reveal: Reveal) -> Array:
    views, moves = zip(*turns_in(reveal), strict=True)
    shown = tally(Rounds.seen(views), np.array([*map(number_of, moves)]))
    tallies = np.zeros((len(reveal.cups), *TALLY), np.float32)
    np.add.at(tallies, [view.seat for view in views], shown)
    return tallies


def _sightings(rounds: Rounds, moves: Array) -> Sightings:
    cheapest = rounds.cheapest()
    open_faces = rounds.open_faces() & (cheapest <= rounds.total[:, None])
    odds = cups.at_least(cheapest - rounds.held(), rounds.hidden_dice()[:, None], rounds.sides())
    yield from _of_calls(rounds, moves, safest=(odds * open_faces).max(axis=1))
    yield from _of_faces(rounds, moves, open_faces, odds * open_faces)
    yield from _of_quantities(rounds, moves)


def _of_calls(rounds: Rounds, moves: Array, safest: Array) -> Sightings:
    asked, calls = rounds.turn > 0, moves < 0
    sides = rounds.on_standing_face(rounds.sides())
    true = cups.at_least(rounds.needed(), rounds.hidden_dice(), sides)
    for first, measure, edges in (
        (Tell.CALLS_HOPELESS, true, (0, 0.15, 0.3, 0.45, 0.6, 0.75, np.inf)),
        (Tell.CALLS_OVER_FAR_SAFER_RAISE, 1 - true - safest, (-np.inf, -0.4, -0.15, 0.1, np.inf)),
    ):
        for tell, (low, high) in enumerate(pairwise(edges), first):
            yield Tell(tell), asked & (low <= measure) & (measure < high), calls

    close = asked & (true >= 0.25) & (true < 0.65)
    on_face = rounds.marks[np.arange(len(rounds)), :, face_of(rounds.standing)]
    named, bidder = on_face[:, :, Mark.NAMED], rounds.own(on_face, -1)
    is_new = (named.sum(axis=1) == 1) & (bidder[:, Mark.REPEATED] == 0)
    yield Tell.CALLS_BACKED_FACE, close & (named.sum(axis=1) - rounds.own(named) > 1), calls
    yield Tell.CALLS_NEW_FACE, close & is_new, calls
    yield Tell.CALLS_JUMP, close & (bidder[:, Mark.JUMP] > 0), calls
    yield Tell.CALLS_EXACT, calls & rounds.exact_call, moves == CALLED_EXACT


def _of_faces(rounds: Rounds, moves: Array, open_faces: Array, odds: Array) -> Sightings:
    """`odds` are those of the cheapest bid on each face."""
    bid = face_of(moves)[:, None] == EACH_FACE
    bids = moves >= 0
    opens, raises = bids & (rounds.turn == 0), bids & (rounds.turn > 0)
    held, safest = rounds.held(), odds.max(axis=1, keepdims=True)
    best = held == np.where(open_faces, held, 0).max(axis=1, keepdims=True)
    worst = held == np.where(open_faces, held, SIDES).min(axis=1, keepdims=True)
    safe, standing = odds >= safest - TIE, face_of(rounds.standing)[:, None] == EACH_FACE
    named = np.bitwise_or.reduce(rounds.chosen, axis=1)[:, None] >> EACH_FACE & 1
    late = raises & ~(open_faces & (rounds.cheapest() <= rounds.floor(1))).any(axis=1)
    for tell, when, faces in (
        (Tell.OPENS_BEST_FACE, opens, best),
        (Tell.OPENS_WORST_FACE, opens, worst),
        (Tell.RAISES_BEST_FACE, raises, best),
        (Tell.RAISES_WORST_FACE, raises, worst),
        (Tell.ENTERS_ON_WORST_FACE, raises & (rounds.turn < rounds.players), worst),
        (Tell.RAISES_SAFEST_FACE, raises, safe),
        (Tell.RAISES_RISKY_FACE, raises, odds < safest - 0.2),
        (Tell.KEEPS_FACE, raises, standing),
        (Tell.KEEPS_RISKIER_FACE, raises, standing & ~safe),
        (Tell.NAMES_NEW_FACE, raises, named == 0),
        (Tell.RETURNS_TO_OWN_FACE, raises, rounds.own(rounds.chosen)[:, None] >> EACH_FACE & 1 > 0),
        (Tell.BIDS_SIXES, bids, EACH_FACE == SIDES - 1),
        (Tell.BIDS_MISSING_FACE, bids, held == 0),
        (Tell.KEEPS_QUANTITY, raises, rounds.cheapest() == quantity(rounds.standing)[:, None]),
        (Tell.PICKS_BEST_FACE_LATE, late, best),
    ):
        had_choice = (open_faces & faces).any(axis=1) & (open_faces & ~faces).any(axis=1)
        yield tell, when & had_choice, (bid & faces).any(axis=1)


def _of_quantities(rounds: Rounds, moves: Array) -> Sightings:
    opens, raises = (moves >= 0) & (rounds.turn == 0), (moves >= 0) & (rounds.turn > 0)
    held, sides, cheapest, floor, average = (
        by_face[np.arange(len(rounds)), face_of(moves)]
        for by_face in (
            *(rounds.held(), rounds.sides()),
            *(rounds.cheapest(), rounds.floor(), rounds.floor(1)),
        )
    )
    usual = np.maximum(cheapest, floor)
    jump = quantity(moves) - usual
    odds, odds_of_jump = (
        cups.at_least(claimed - held, rounds.hidden_dice(), sides)
        for claimed in (quantity(moves), usual + 1)
    )
    yield Tell.OPENS_LOW, opens & (cheapest < floor), jump < 0
    yield Tell.OPENS_HIGH, opens, jump > 0
    yield Tell.OPENS_VERY_HIGH, opens, jump > 1
    yield Tell.OPENS_AT_RISK, opens, odds < 0.55
    yield Tell.OPENS_SAFE, opens, odds > 0.85
    yield Tell.JUMPS, raises, jump > 0
    yield Tell.JUMPS_WITH_ROOM, raises & (odds_of_jump > 0.5), jump > 0
    yield Tell.RAISES_AT_RISK, raises, odds < 0.35
    yield Tell.CRAWLS, raises & (cheapest < floor), jump < 0
    early = (moves >= 0) & (cheapest <= average)
    rich = held * SIDES > rounds.own(rounds.counts) * sides
    yield Tell.BIDS_AVERAGE, early, quantity(moves) == average
    yield Tell.JUMPS_WHEN_RICH, early & rich, jump > 0
    yield Tell.JUMPS_WHEN_POOR, early & ~rich, jump > 0
