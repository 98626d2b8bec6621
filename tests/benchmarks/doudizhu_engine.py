"""Random playouts a second, beside two other engines: `python -m tests.benchmarks.doudizhu_engine`.

OpenSpiel is measured if it is installed: `pip install open-spiel`. A playout includes its deal.
"""

import random
from importlib import import_module
from importlib.util import find_spec
from time import process_time

from rlcard.games.doudizhu.game import DoudizhuGame

from ai import weights
from ai.doudizhu.networks.model import Model
from ai.doudizhu.networks.network import KERNELS
from ai.doudizhu.search import probes
from ai.training.doudizhu.duel import duel
from core import doudizhu
from tests.benchmarks import size

SECONDS = size(2, 0.01)


def rate(play):
    """`play(seed)` returns how many games it played."""
    start, games = process_time(), 0
    while process_time() - start < SECONDS:
        games += play(games)
    return games / (process_time() - start)


def engine(seed):
    probes.random_playouts(1000, seed)
    return 1000


def core(seed):
    game = doudizhu.new_game(str(seed))
    while game.to_act is not None:
        game = game.play(random.choice(game.view(game.to_act).legal_moves()))
    return 1


def open_spiel_stepped(game):
    def play(_):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        return 1

    return play


def open_spiel_native(pyspiel, game):
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(3)]

    def play(seed):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 1

    return play


def rlcard(_):
    game = DoudizhuGame()
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(random.choice(state["actions"]))
    return 1


def network_games(kernels):
    model = Model(weights.load(weights.shipped("doudizhu")), kernels)

    def play(_):
        duel(model, model, 25)
        return 50

    return play


def main():
    random.seed(0)
    rates = {"compiled engine": rate(engine), "core": rate(core), "RLCard": rate(rlcard)}
    if find_spec("pyspiel"):
        pyspiel = import_module("pyspiel")
        spiel = pyspiel.load_game("dou_dizhu")
        rates["OpenSpiel, looping in C++"] = rate(open_spiel_native(pyspiel, spiel))
        rates["OpenSpiel, looping in Python"] = rate(open_spiel_stepped(spiel))
    for name, games in rates.items():
        ratio = rates["compiled engine"] / games
        print(
            f"{name:30} {games:9,.0f} random playouts/s; the engine is {ratio:,.0f} times as fast"
        )
    for kernels in KERNELS:
        print(f"actor with {kernels:19} {rate(network_games(kernels)):9,.0f} games/s")


if __name__ == "__main__":
    main()
