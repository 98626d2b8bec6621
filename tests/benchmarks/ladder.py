"""How near a newcomer's rating comes to the truth: `python -m tests.benchmarks.ladder GAME`.

Each character in turn plays rated matches from the start, seated and rated as a person would be,
on other deals than those that the scale was measured on.
"""

import argparse
from statistics import fmean, median

import ai
from ai.arena.ladder import STEP
from ai.arena.report import Z_95
from ai.cast import CAST
from ai.ladder import Result, Standing, neighbours
from ai.play import play_out
from ai.training.coach import SEAT, verdicts_of
from core import GAMES, Start
from desktop.records import GAME_SPECS
from tests.benchmarks import size

NEAR = 2 * STEP


def rated_match(game, name, rival, seed):
    """Its result, and the mean cost of the player's decisions."""
    table, lead, verdicts = neighbours(game, rival, GAMES[game].seats - 1), 0, []
    for deal in range(size(GAME_SPECS[game].usual_match, 1)):
        dealt = GAMES[game].begin(Start(seed=f"{seed}-{deal}", hand=deal + 1))
        own, theirs = (
            list(play_out(dealt, [ai.make_bot(game, bot) for bot in (player, *table)], SEAT))
            for player in (name, rival)
        )
        gap = own[-1].scores[SEAT] - theirs[-1].scores[SEAT]
        lead += (gap > 0) - (gap < 0)
        verdicts += verdicts_of(own, table)
    result = Result.WON if lead > 0 else Result.LOST if lead else Result.DRAWN
    return result, ai.coach.scale_of(game).mean_cost(verdicts)


def career(game, name, matches, run):
    standing = Standing(game)
    for number in range(matches):
        seed = f"career-{run}-{name}-{number}"
        standing = standing.after(*rated_match(game, name, standing.rival, seed))
    return standing


def summary(misses):
    """With Wilson's interval, since the players are few."""
    count, near, z = len(misses), sum(abs(miss) <= NEAR for miss in misses), Z_95
    spread = z * (near * (count - near) / count + z * z / 4) ** 0.5
    low, high = ((near + z * z / 2 + side * spread) / (count + z * z) for side in (-1, 1))
    return (
        f"{near} of {count} within two rungs ({low:.0%} to {high:.0%});"
        f" median miss {median(map(abs, misses)):.0f}, mean {fmean(misses):+.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("names", nargs="*", metavar="NAME", help="the players; default: every character")
    add("--matches", type=int, default=size(12, 1))
    add("--runs", type=int, default=1, help="of each player")
    options = parser.parse_args()
    truth, misses = {name: rating for name, rating, _ in ai.roster(options.game)}, []
    for run in range(options.runs):
        for name in options.names or CAST[: size(len(CAST), 2)]:
            end = career(options.game, name, options.matches, run)
            misses.append(end.rating - truth[name])
            print(f"{name:<6}{truth[name]:>5}: {end.rating}, strength {end.strength}", flush=True)
    print(summary(misses))


if __name__ == "__main__":
    main()
