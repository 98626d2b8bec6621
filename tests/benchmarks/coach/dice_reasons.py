"""The parts of `tests.benchmarks.coach` that only Liar's Dice has."""

from collections import Counter, defaultdict
from statistics import fmean

from ai import coach
from ai.arena import make_player
from ai.arena.report import interval
from ai.coach.dice.choice import Choice
from ai.coach.dice.ideas import IDEAS
from ai.coach.dice.odds import Odds
from ai.estimate import names_at
from ai.training.coach import SEAT, reviewed_games
from core import dice

FRESH_SEED = 99


def ideas(name, level, games):
    """The mistakes whose idea still accounts for the gap in fresh play-outs."""
    measures, kinds = defaultdict(list), Counter()
    for decisions in reviewed_games(name, level, games):
        found = defaultdict(list)
        for (_, view, move), verdict, fault, _ in (made for made in decisions if made.fault):
            odds = Odds(view, names_at(view, level))
            fresh = Choice.of(odds, move, verdict.best.move, seed=FRESH_SEED)
            holding = {kind for kind, idea in IDEAS.items() if idea.explains(fresh)}
            found[f"{verdict.grade.value}s with an idea, confirmed"].append(fault.kind in holding)
            others = [kind in holding for kind in IDEAS if kind is not fault.kind]
            found["any other idea, as a control"].append(fmean(others))
            found["with two lines to show"].append(bool(coach.contrast(view, move, level)))
            kinds[fault.kind.value] += 1
        for measure, values in found.items():
            measures[measure].append(values)
    print(f"mistakes of {level}, {games} games")
    for measure, each in measures.items():
        print(f"  {measure}: {interval(each)}; {sum(map(sum, each)):.0f} of {sum(map(len, each))}")
    print(" ", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()), flush=True)


def first_chance(name, level, games):
    """The chance to win that the coach gives its own move, at a game's first turn."""
    bot, chances = make_player(name, level), []
    for number in range(games):
        game = dice.new_game(f"first-{number}")
        while game.to_act != SEAT:
            game = game.play(bot.choose(game.view(game.to_act), number))
        chances.append(coach.choices(game.view(SEAT), against=level)[0].best.win_chance)
    print(f"first chance against {level}: {min(chances):.0%} to {max(chances):.0%} of {games}")
