"""The names that the manual shows to programs are there, and what is stored keeps its meaning."""

import re
from functools import reduce
from pathlib import Path
from pkgutil import resolve_name

import pytest

from core import GAMES, Start

ROOT = Path(__file__).parents[2]
MANUAL = {page.name: page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md")}
PACKAGES = {"ai": "ai", "core": "core", "dice": "core.dice", "doudizhu": "core.doudizhu"}


def test_every_name_that_the_manual_quotes_is_there():
    """Such as `doudizhu.from_deal(…)`. A part in capitals, as in `core.NAME`, is a blank."""
    quoted = re.findall(r"`(ai|core|dice|doudizhu)((?:\.\w+)+)[`(]", "".join(MANUAL.values()))
    names = {PACKAGES[package] + rest for package, rest in quoted}
    assert {"core.read_game", "core.doudizhu.from_deal", "ai.coach.judge"} <= names
    for name in names:
        if not name.endswith((".NAME", ".POSITION", ".npz")):
            resolve_name(name)


@pytest.mark.parametrize("page", ["rules.md", "endings.md"])
def test_the_examples_run(page):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL[page], re.DOTALL)
    assert "assert " in example
    exec(example, {})


@pytest.mark.parametrize(
    ("name", "moves", "seed"),
    [
        ("dice", "2x3,call,1x2", 1035997808190521487),
        ("doudizhu", "pass,pass,pass,bid 1,pass,pass", 3935642883162041817),
    ],
)
def test_bot_seeds_stay_since_result_codes_rest_on_them(name, moves, seed):
    rules = GAMES[name]
    made = map(rules.read_move, moves.split(","))
    game = reduce(lambda game, move: game.play(move), made, rules.begin(Start(seed="a")))
    assert game.bot_seed == seed
