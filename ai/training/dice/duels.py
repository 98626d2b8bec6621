"""Solves every duel, and shows how far each table is from perfect."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from ai import weights
from ai.dice.master.duel import DUEL_DICE, DUELS, TABLES, named_arrays, shipped_strategy
from ai.training.dice.solver import solve, value_bounds

ITERATIONS = 500
ITERATIONS_WITH_MOST_DICE = 300


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.dice.duels", description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("runs", f"{TABLES}.npz"))
    parser.add_argument("--check", action="store_true", help="only measure the shipped tables")
    parser.add_argument(
        "--dice",
        type=int,
        choices=range(2, DUEL_DICE + 1),
        default=DUEL_DICE,
        help="the most in a duel; the app needs them all",
    )
    options = parser.parse_args(arguments)
    arrays: weights.Weights = {}
    for counts in (counts for counts in DUELS if sum(counts) <= options.dice):
        if options.check:
            tables = [shipped_strategy(counts, player) for player in (0, 1)]
        else:
            most = sum(counts) == DUEL_DICE
            tables = solve(counts, ITERATIONS_WITH_MOST_DICE if most else ITERATIONS)
        low, high = value_bounds(counts, tables)
        print(
            f"{counts[0]} v {counts[1]}: the opener wins {low:.5f} to {high:.5f};",
            f"exploitable by {100 * (high - low) / 2:.3f} points",
        )
        for player, table in enumerate(tables):
            arrays |= named_arrays(counts, player, table)
    if not options.check:
        options.output.parent.mkdir(parents=True, exist_ok=True)
        weights.save(options.output, arrays)
        print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
