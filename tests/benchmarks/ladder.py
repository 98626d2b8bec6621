"""How near a newcomer's rating comes to the truth: `python -m tests.benchmarks.ladder GAME`.

Each character in turn plays rated games from the start, seated and rated as a person would be.
"""

import argparse
from statistics import fmean, median

import ai
from ai.arena.ladder import STEP
from ai.arena.players import make_player
from ai.arena.report import Z_95
from ai.cast import CAST
from ai.ladder import RatedResult, Standing, edge_of
from core import GAMES, Start
from tests.benchmarks import size

NEAR = 2 * STEP


def rated_game(standing, name, seed):
    game, rules = standing.game, GAMES[standing.game]
    opponents = standing.table(rules.seats)
    bots = [make_player(game, bot) for bot in (name, *opponents)]
    positions = [now := rules.begin(Start(seed=seed))]
    while not now.is_over_for(0):
        now = now.play(bots[now.to_act].choose(now.view(now.to_act), now.bot_seed))
        positions.append(now)
    edge = edge_of(game, ai.coach.turns_of(positions, 0), ("", *opponents))
    won = now.place(0) == 1 if game == "dice" else now.scores[0] > 0
    return RatedResult(opponents, now.scores[0], won, edge)


def career(game, name, games, seed):
    """The rating at the end; and what the same games would have given with their luck left in."""
    fair = lucky = Standing(game)
    for number in range(games):
        outcome = rated_game(fair, name, f"{seed}-{name}-{number}")
        fair, lucky = fair.after(outcome), lucky.after(outcome._replace(edge=None))
    return fair.rating, lucky.rating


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
    add("--games", type=int, default=size(50, 1))
    add("--runs", type=int, default=1, help="of each player")
    options = parser.parse_args()
    truth, misses = {name: rating for name, rating, _ in ai.roster(options.game)}, []
    for run in range(options.runs):
        for name in options.names or CAST[: size(len(CAST), 2)]:
            ratings = career(options.game, name, options.games, run)
            misses.append([rating - truth[name] for rating in ratings])
            print(
                f"{name:<6}{truth[name]:>5}: rated {ratings[0]}, by results {ratings[1]}",
                flush=True,
            )
    for title, figures in zip(
        ("Rated", "By results alone"), zip(*misses, strict=True), strict=True
    ):
        print(f"{title}: {summary(figures)}")


if __name__ == "__main__":
    main()
