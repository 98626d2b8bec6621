"""A wide, continuous family of ways to play, which only training meets."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.random import Generator

from ai.dice.bulk.choices import Choices
from ai.dice.bulk.moves import EACH_FACE, bid_of, face_of, height, quantity
from ai.dice.bulk.rounds import Mark, Rounds
from ai.dice.odds import SIDES
from ai.weights import Array

USUAL_SPREAD = 1.5  # the standard deviation of a face's count among ten hidden dice
CLOSED = -1e3  # the appeal of a face that cannot be bid


@dataclass(frozen=True)
class Strangers:
    """A row of traits for each stranger. They reckon in dice, as `Guesser` does."""

    credit: Array  # the dice that it adds to a face for each other seat that has named it
    scaling: Array  # from 0 to 1: how far its margins shrink with the table, as odds would
    swagger: Array  # dice of patience gained, and of margin lost, with the fullest cup
    patience: Array  # it calls half the bids that are this many dice above what it expects
    wobble: Array  # in dice: how blurred that line is
    caution: Array  # how far a poor raise pushes it to call, and a good one not to
    suspicion: Array  # dice of patience lost after a jump, and after a new face
    exacts: Array  # the share of its calls that are exact, when the bid is nearly its guess
    sharpness: Array  # of its liking for a face: the log-odds that a die to spare adds
    fancies: Array  # dice added to a face for: each die held; the standing, a new, its own face
    favourite: Array  # dice added to each face, whatever the round
    bluffs: Array  # the share of its bids that are on any face
    decoys: Array  # the share on its worst face: of its openings, first raises and later ones
    nerve: Array  # a bluff or a decoy claims at most this many dice more than it expects
    margins: Array  # it opens, and jumps, to this many dice below what it expects
    pretence: Array  # how far it sizes a bid as if it held `pretended`, and not what it has
    pretended: Array  # as a share of its cup
    jumps: Array  # the share of its raises that jump, where there is room
    leaps: Array  # the share of its bids that go wildly higher
    thrift: Array  # dice taken off a face for each die that its lowest bid claims, and for its rank
    cover: Array  # the share of its bids that go by the table's average, while that can be bid
    cover_at: Array  # what they claim, as a share of the table's average
    cover_bluffs: Array  # the share of those that are on any face

    @classmethod
    def at_random(cls, count: int, rng: Generator) -> Self:
        def some(share: float, low: float, high: float, columns: int = 1) -> Array:
            """A trait that only this share of strangers have."""
            shape = count, columns
            return rng.uniform(low, high, shape) * (rng.random(shape) < share)

        usual_margin = rng.normal(1, 0.7, (count, 1)) - some(0.12, 0.5, 1.5) + some(0.05, 2, 6)
        return cls(
            credit=some(0.5, -0.1, 0.9),
            scaling=some(0.5, 0.3, 1),
            swagger=some(0.15, -0.3, 0.9),
            patience=rng.normal(0.5, 0.55, (count, 1)),
            wobble=np.exp(some(1, -3.5, -0.3)),
            caution=some(0.5, 0, 1.2),
            suspicion=some(0.2, -0.4, 1, 2),
            exacts=some(0.7, 0, 0.6),
            sharpness=np.exp(some(1, 0.3, 3)),
            fancies=some(0.22, 0.2, 2, 4) * np.where(rng.random((count, 4)) < 0.85, 1, -0.5),
            favourite=some(0.15, 0.3, 1.5) * (_favourite_faces(count, rng) == EACH_FACE),
            bluffs=some(0.65, 0, 0.95) ** 2,
            decoys=some(0.3, 0.2, 1.3).clip(0, 1) * some(0.6, 0.8, 1, 3) * [1, 1, 0.5],
            nerve=some(1, -0.2, 2.2),
            margins=usual_margin + some(0.4, -0.7, 1.2, 2),
            pretence=some(0.45, 0.4, 1.5).clip(0, 1),
            pretended=some(1, 0.25, 0.7),
            jumps=some(0.7, 0, 1.5).clip(0, 1),
            leaps=some(0.06, 0, 0.4),
            thrift=some(0.2, -0.5, 2),
            cover=some(0.25, 0.4, 1.6).clip(0, 1),
            cover_at=1 + some(0.5, -0.25, 0.15),
            cover_bluffs=some(0.7, 0, 2).clip(0, 1),
        )

    def take(self, rows: Array) -> Self:
        return type(self)(*(getattr(self, trait.name)[rows] for trait in fields(self)))

    def choices(self, rounds: Rounds, rng: Generator) -> Choices:
        """Each stranger's, in the round of the same row."""
        hidden, cheapest = rounds.hidden_dice()[:, None], rounds.cheapest()
        legal = rounds.open_faces() & (cheapest <= rounds.total[:, None])
        named = rounds.chosen[:, :, None] >> EACH_FACE & 1
        backers = named.sum(axis=1) - rounds.own(named)
        expected = rounds.held() + hidden * rounds.sides() / SIDES
        expected += np.minimum(self.credit * backers, hidden / 2)
        unit = (np.sqrt(hidden * 2 / 9) / USUAL_SPREAD) ** self.scaling
        spare = np.where(legal, (expected - cheapest) / unit, CLOSED)
        swagger = self.swagger * (rounds.own(rounds.counts) == rounds.counts.max(axis=1))[:, None]

        faces = self._faces(rounds, spare, named) * legal
        opening = rounds.turn[:, None] == 0
        margin = np.where(opening, self.margins[:, :1], self.margins[:, 1:]) - swagger
        jumping = opening | (rng.random(opening.shape) < self.jumps)
        pretended = self.pretended * rounds.own(rounds.counts)[:, None] * rounds.sides() / 2
        hoped = expected + self.pretence * (pretended - rounds.held())
        claimed = np.maximum((hoped - margin * unit).astype(int) * jumping, cheapest)
        leaping = rng.random(opening.shape) < self.leaps
        claimed += leaping * rng.integers(rounds.total[:, None] // 2 + 1)
        usual = (self.cover_at * rounds.total[:, None] * rounds.sides() / SIDES + 1e-9).astype(int)
        covered = legal & (cheapest <= usual) & (rng.random(opening.shape) < self.cover)
        claimed = np.where(covered, usual, claimed)
        faces = _mixed(faces, covered, self.cover_bluffs)
        bids = bid_of(np.minimum(claimed, rounds.total[:, None]), EACH_FACE)

        excess = (quantity(rounds.standing) - rounds.on_standing_face(expected))[:, None] / unit
        way_out = (faces * spare).sum(axis=1, keepdims=True)
        calls = self._calls(rounds, excess - swagger - self.caution * way_out)
        exacts = (self.exacts * (abs(excess) < 0.5))[:, 0] * calls
        return Choices.of(rounds, bids, faces, calls, exacts)

    def _calls(self, rounds: Rounds, excess: Array) -> Array:
        last_bid = rounds.on_standing_face(rounds.own(rounds.marks, -1))
        odd = last_bid[:, [Mark.JUMP, Mark.INTRODUCED]] > 0
        doubt = excess - self.patience + (self.suspicion * odd).sum(axis=1, keepdims=True)
        calls = (1 + np.tanh(doubt / self.wobble / 2)[:, 0]) / 2
        return np.where(rounds.needed() > rounds.hidden_dice(), 1, (rounds.needed() > 0) * calls)

    def _faces(self, rounds: Rounds, spare: Array, named: Array) -> Array:
        held, turn = rounds.held(), rounds.turn
        standing = (face_of(rounds.standing)[:, None] == EACH_FACE) & (turn[:, None] > 0)
        fancied = np.stack([held, standing, ~named.any(axis=1), rounds.own(named)], axis=2)
        appeal = spare + self.favourite + (fancied * self.fancies[:, None]).sum(axis=2)
        heights = height(rounds.cheapest(), EACH_FACE, rounds.ones[:, None])
        appeal -= self.thrift * heights / SIDES
        liked = np.exp(self.sharpness * (appeal - appeal.max(axis=1, keepdims=True)))

        dared = spare >= -self.nerve
        worst = held == np.where(spare > CLOSED, held, SIDES).min(axis=1, keepdims=True)
        stage = (turn > 0).astype(int) + (turn >= rounds.players)
        decoys = np.take_along_axis(self.decoys, stage[:, None], axis=1)
        return _mixed(_mixed(_shares(liked), dared, self.bluffs), dared & worst, decoys)


def _favourite_faces(count: int, rng: Generator) -> Array:
    """Half are the highest."""
    return np.minimum(rng.integers(1, 2 * SIDES - 3, (count, 1)), SIDES - 1)


def _mixed(chances: Array, faces: Array, share: Array) -> Array:
    """Moves this share of the chances to the marked faces, where there are any."""
    mixed: Array = chances + share * faces.any(axis=1, keepdims=True) * (_shares(faces) - chances)
    return mixed


def _shares(weights: Array) -> Array:
    shares: Array = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
    return shares
