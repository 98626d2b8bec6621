import numpy as np
import pytest

from ai.dice.master import policy
from ai.dice.master.duel import Strategy, shipped_strategy
from ai.training.dice.solver import solve, value_bounds
from core import dice

# The opener's chance to win the round under best play, known from an independent solver.
VALUES = {(1, 1): 160 / 327, (2, 1): 0.62963, (1, 2): 0.4537}
KNOWN_WITHIN = 1e-4


def exploitability(low, high):
    return 100 * (high - low) / 2


def shipped_bounds(counts):
    return value_bounds(counts, [shipped_strategy(counts, player) for player in (0, 1)])


@pytest.mark.parametrize("counts", VALUES)
def test_the_solver_closes_in_on_the_known_value(counts):
    low, high = value_bounds(counts, solve(counts, 150))
    assert low - KNOWN_WITHIN <= VALUES[counts] <= high + KNOWN_WITHIN
    assert exploitability(low, high) < 0.3


@pytest.mark.parametrize("counts", VALUES)
def test_the_shipped_tables_are_nearly_perfect(counts):
    low, high = shipped_bounds(counts)
    assert low - KNOWN_WITHIN <= VALUES[counts] <= high + KNOWN_WITHIN
    assert exploitability(low, high) <= 0.1


def test_the_shipped_table_for_two_dice_each():
    low, high = shipped_bounds((2, 2))
    assert low <= 0.5084 and high >= 0.5025
    assert exploitability(low, high) <= 0.5


def test_a_careless_strategy_is_found_exploitable():
    even = [Strategy(*map(np.ones_like, shipped_strategy((1, 1), player))) for player in (0, 1)]
    assert exploitability(*value_bounds((1, 1), even)) > 15


def test_the_bot_plays_the_duel_at_its_value():
    """Through the real rules and the bot's own lookup, over every throw."""

    def opener_wins(game):
        if game.reveal:
            return game.reveal.loser == 1
        mix = policy(game.view(game.to_act))
        return sum(share * opener_wins(game.play(move)) for move, share in mix.items() if share)

    throws = [dice.from_throw(["", b, "", a], opener=3) for a in "123456" for b in "123456"]
    assert np.mean([*map(opener_wins, throws)]) == pytest.approx(VALUES[1, 1], abs=0.001)
