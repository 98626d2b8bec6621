import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

import ai
from ai.cancel import Cancel, Cancelled
from core import GAMES, Start, dice, doudizhu
from tests.core.games import positions

DAILY_LEVELS = [(game, level) for game in GAMES for level in ai.LEVELS[game] if level != "master"]

# If one of these changes, so has a Daily opponent: raise ai.EDITION and add a line.
GAMES_BY_EDITION = {
    1: "5e02b224 2d614ccb 0d541492 e28f1067 f05eb9fb 5e71ae3f",
    2: "5e02b224 2d614ccb 0d541492 559ab663 83b45fcd 51d9831f",
}


def moves_made(name, level, seed):
    """Each position of a game that the level plays against itself, with the move it made."""
    games = positions(GAMES[name].begin(Start(seed=seed)), ai.make_bot(name, level).choose)
    return [(before, after.moves[-1]) for before, after in pairwise(games)]


def fingerprint(name, level):
    moves = [str(move) for deal in range(8) for _, move in moves_made(name, level, f"pin-{deal}")]
    return sha256(",".join(moves).encode()).hexdigest()[:8]


def in_fresh_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        cwd=Path(ai.__file__).parent.parent,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout.strip()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_daily_bots_play_the_games_of_their_edition(hash_seed):
    code = f"from {__name__} import *; print(*(fingerprint(*bot) for bot in DAILY_LEVELS))"
    assert in_fresh_python(code, PYTHONHASHSEED=hash_seed) == GAMES_BY_EDITION[ai.EDITION]


@pytest.mark.parametrize(("name", "level"), DAILY_LEVELS)
def test_reshuffling_the_unseen_changes_no_move(name, level):
    bot, changed = ai.make_bot(name, level), 0
    for deal in range(3):
        for game, move in moves_made(name, level, f"fair-{deal}"):
            seat, other = game.to_act, (game.to_act + 1) % GAMES[name].seats
            shuffled = game.reshuffled(seat, "elsewhere")
            changed += shuffled.view(other) != game.view(other)
            assert bot.choose(shuffled.view(seat), game.bot_seed) == move
    assert changed > 30


@pytest.mark.parametrize("name", GAMES)
def test_hints_are_legal_distinct_and_only_for_the_seat_to_act(name):
    for deal in range(2):
        for game, _ in list(moves_made(name, ai.LEVELS[name][0], f"hints-{deal}"))[::15]:
            view = game.view(game.to_act)
            found = ai.hints(view)
            assert 0 < len(found) == len(set(found) & set(view.legal_moves()))
            assert ai.hints(game.view((game.to_act + 1) % GAMES[name].seats)) == []


@pytest.mark.parametrize(("name", "level"), [("dice", "hard"), ("doudizhu", "steady")])
def test_threads_can_share_a_bot(name, level):
    bot, (games, moves) = ai.make_bot(name, level), zip(*moves_made(name, level, "t"), strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert tuple(pool.map(lambda g: bot.choose(g.view(g.to_act), g.bot_seed), games)) == moves


@pytest.mark.parametrize("seed", [0, -1, 2**200])
def test_any_integer_is_a_seed(seed):
    view = dice.from_throw(["12", "34", "", ""]).view(0)
    assert ai.make_bot("dice", "easy").choose(view, seed=seed) in view.legal_moves()


@pytest.mark.parametrize("ask", [ai.make_bot, ai.is_available])
def test_unknown_names_are_refused_with_the_choices(ask):
    with pytest.raises(ValueError, match="dice, doudizhu"):
        ask("poker", "easy")
    with pytest.raises(ValueError, match="easy, medium, hard, master"):
        ask("dice", "expert")


def test_a_bot_refuses_what_it_cannot_answer():
    bot, game = ai.make_bot("dice", "hard"), dice.from_throw(["12", "34", "", ""])
    with pytest.raises(ValueError, match="seat 1 is not to act"):
        bot.choose(game.view(1), 0)
    with pytest.raises(ValueError, match="view of doudizhu"):
        bot.choose(doudizhu.new_game("x").view(0), 0)
    with pytest.raises(TypeError, match="one seat's view"):
        bot.choose(game, 0)


def test_a_cancelled_bot_gives_no_move():
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        ai.make_bot("dice", "easy").choose(dice.from_throw(["1", "3", "", ""]).view(0), 0, cancel)


@pytest.mark.parametrize("name", GAMES)
def test_a_master_that_cannot_load_says_why(name, monkeypatch):
    monkeypatch.setitem(sys.modules, f"ai.{name}.master", None)
    with pytest.raises(ai.Unavailable, match=f"ai.{name}.master"):
        ai.make_bot(name, "master")


def test_a_master_is_available_only_with_its_models_and_engine(monkeypatch, tmp_path):
    monkeypatch.setattr("ai.bots.ASSETS", tmp_path)
    assert [ai.is_available("dice", level) for level in ai.LEVELS["dice"]] == [True] * 3 + [False]
    (tmp_path / "models").mkdir()
    for model in ("dice", "dice-duels", "doudizhu"):
        (tmp_path / "models" / f"{model}.npz").touch()
    assert ai.is_available("dice", "master")
    monkeypatch.setattr("ai.bots.PathFinder", SimpleNamespace(find_spec=lambda *_: None))
    assert not ai.is_available("doudizhu", "master")


def test_asking_what_is_available_loads_no_numpy():
    code = "import ai, sys; [ai.is_available(g, 'master') for g in ai.LEVELS]; print(*sys.modules)"
    assert "numpy" not in in_fresh_python(code).split()
