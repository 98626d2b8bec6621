"""What import-linter's contracts in pyproject.toml cannot say."""

import ast
from pathlib import Path

import core
import desktop

APP = Path(desktop.__file__).parent
TREES = {
    path.relative_to(APP).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in APP.rglob("*.py")
}


def test_few_modules_lie_outside_the_rooms():
    assert len(list(APP.glob("*.py"))) <= 3


def test_few_imports_hide_inside_functions():
    hidden = {
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert len(hidden) <= 12, sorted(hidden)


def test_no_shared_screen_names_a_game():
    naming = {
        name
        for name, tree in TREES.items()
        if not name.startswith(("games/", "records/"))
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in core.GAMES
    }
    assert naming == set()
