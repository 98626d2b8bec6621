from collections import Counter

import numpy as np
import pytest

from ai.arena import make_player
from ai.dice.master.rounds import Rounds, move_of
from ai.training.dice.sparring import TWINS, Leaper, stranger
from tests.ai.dice.master.positions import positions, view_to_act

VIEWS = [view_to_act(game) for game in positions(4)]


@pytest.mark.parametrize("name", ["odds", "greedy"])
def test_a_twin_without_chance_makes_its_originals_moves(name):
    moves = TWINS[name](Rounds.seen(VIEWS), np.random.default_rng(0))
    original = make_player("dice", name)
    assert list(map(move_of, moves)) == [original.choose(view, 0) for view in VIEWS]


@pytest.mark.parametrize("name", ["reader", "easy", "medium", "hard"])
def test_a_twin_mixes_its_moves_as_its_original_does(name):
    """The original's move is ranked by the twin's chances: both must rate it equally likely."""
    original, rng, repeats = make_player("dice", name), np.random.default_rng(0), 200
    rounds = Rounds.seen(VIEWS).take(np.repeat(np.arange(len(VIEWS)), repeats))
    tallies = [Counter(map(move_of, row)) for row in TWINS[name](rounds, rng).reshape(-1, repeats)]
    chances = [
        tally[original.choose(view, seed)] / repeats
        for seed, (view, tally) in enumerate(zip(VIEWS, tallies, strict=True))
    ]
    own = [sum(n * n for n in tally.values()) / repeats**2 for tally in tallies]
    assert np.mean(np.equal(chances, 0)) < 0.02
    assert np.mean(chances) == pytest.approx(np.mean(own), abs=0.03)


def test_strangers_make_legal_moves():
    rng, rounds = np.random.default_rng(0), Rounds.seen(VIEWS)
    for _ in range(10):
        for player in (stranger(rng), Leaper(stranger(rng), 0.5)):
            for view, move in zip(VIEWS, player(rounds, rng), strict=True):
                assert move_of(move) in view.legal_moves()
