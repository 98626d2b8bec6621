"""Every benchmark, and every command that the docs name, has a tiny run.

The runs themselves take minutes and want a screen and the bundle, so they are left to `.ci/run`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.benchmarks import TINY
from tests.test_docs import PAGES, ROOT

BUNDLE = ROOT / "build" / "packaging" / "cupsandcards" / "cupsandcards"

# What follows `python -m`. A benchmark gets its tiny sizes from `tests.benchmarks.size`.
TINY_RUNS = [
    "ai.arena doudizhu expert steady --deals 2",
    "ai.arena doudizhu expert expert --protocol hands --deals 2",
    "ai.arena dice hard medium --games 4 --jobs 2 --results hard.jsonl",
    "ai.arena doudizhu expert steady --rules grab-and-double --deals 1",
    "ai.arena doudizhu lan jun --protocol edge --deals 2",
    "ai.arena.ladder dice pip --games 8",
    "ai.arena.ladder doudizhu pip --deals 2",
    "ai.endings.making --chapters pair-first --count 1 --output puzzles.json",
    "ai.training.coach doudizhu learner --scale 0.005 --file coach.json",
    "ai.training.course dice duel --count 1 --file course.json",
    "ai.training.course doudizhu last-card --count 1 --file course.json",
    "ai.training doudizhu --steps 1",
    "ai.training doudizhu --variants --folder variants --steps 1",
    "ai.training dice --steps 1",
    "ai.training.dice.duels --dice 2 --output duels.npz",
    "ai.training.dice.exploiter easy --minutes 0.001 --scored 2",
    "ai.training.remake dice --check",
    "assets.sounds.make",
    "assets.translations.update",
    "assets.voices.make",
    "desktop --version",
    "desktop --self-test --data-dir data",
    "desktop --export all.json --data-dir data",
    "desktop --export first.json --data-dir data --player 'Player 1'",
    "desktop --import tests/desktop/records/fixtures/export-1.json --data-dir data",
    "tests.benchmarks.art",
    f"tests.benchmarks.bundle {shlex.quote(str(BUNDLE))}",
    "tests.benchmarks.coach dice",
    "tests.benchmarks.coach doudizhu",
    "tests.benchmarks.course dice",
    "tests.benchmarks.course doudizhu",
    "tests.benchmarks.dice_master",
    "tests.benchmarks.doudizhu_engine",
    "tests.benchmarks.doudizhu_master",
    "tests.benchmarks.doudizhu_master wild-cards",
    "tests.benchmarks.doudizhu_recipes",
    "tests.benchmarks.doudizhu_search budget=100,depth=2",
    "tests.benchmarks.doudizhu_training",
    "tests.benchmarks.doudizhu_tuning budget=50:100 depth=2",
    "tests.benchmarks.faults",
    "tests.benchmarks.ladder dice",
    "tests.benchmarks.ladder doudizhu",
    "tests.benchmarks.launch",
    "tests.benchmarks.open_hands 1",
    "tests.benchmarks.records",
    "tests.benchmarks.screens",
    "tests.benchmarks.speed",
    "tests.benchmarks.statistics",
    "tests.core.fuzz 20",
]
COMMANDS = {run.split()[0] for run in TINY_RUNS}


def named(pattern):
    return {name for page in PAGES for name in re.findall(pattern, page.read_text("utf-8"))}


def test_every_command_has_a_tiny_run():
    benchmarks = (ROOT / "tests" / "benchmarks").glob("[!_]*.py")
    wanted = named(r"python3? -m\s+([\w.]*\w)") - {"pytest"}
    wanted |= {f"tests.benchmarks.{path.stem}" for path in benchmarks}
    assert wanted - COMMANDS == set(), "add each to TINY_RUNS"


def test_every_option_of_the_app_has_a_tiny_run():
    wanted = {
        flag for line in named(r"`cupsandcards ([^`]*)`") for flag in re.findall(r"--[\w-]+", line)
    }
    tried = {word for run in TINY_RUNS if run.startswith("desktop ") for word in run.split()}
    assert wanted and wanted - tried == set()


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """Some of the commands write among the sources."""
    folder = tmp_path_factory.mktemp("project")
    for package in ("ai", "assets", "core", "desktop", "tests"):
        shutil.copytree(ROOT / package, folder / package)
    return folder


@pytest.mark.commands
@pytest.mark.parametrize("run", TINY_RUNS)
def test_a_tiny_run(run, copy):
    environment = os.environ | {TINY: "1", "PYTHONPATH": str(copy)}
    del environment["QT_QPA_PLATFORM"]  # the tests' own choice of no screen
    command = [sys.executable, "-m", *shlex.split(run)]
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, timeout=600)
    # Qt prints an exception that is raised in a slot, and carries on.
    assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr.decode()


@pytest.mark.commands
@pytest.mark.parametrize("script", sorted(named(r"packaging/\S+\.sh")))
def test_a_packaging_script_gets_as_far_as_its_options(script):
    """The rest needs root or wine, and downloads."""
    subprocess.run(["bash", "-n", ROOT / script], check=True)
    done = subprocess.run([ROOT / script], capture_output=True, text=True)
    assert "usage: --cache" in done.stderr
