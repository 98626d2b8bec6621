import json
from itertools import cycle, groupby
from statistics import median

import pytest

import ai
from ai.doudizhu.endings.solver import difficulty
from ai.endings.making import main
from ai.endings.puzzles import chapters
from ai.endings.themes import CHAPTERS
from core.doudizhu import parse_move
from tests.ai.test_bots import in_fresh_python


def test_there_are_three_hundred_from_easy_to_hard():
    assert list(chapters()) == list(CHAPTERS)
    positions = [puzzle.position for chapter in chapters().values() for puzzle in chapter]
    assert len(set(positions)) == len(positions) >= 300
    for _, names in groupby(CHAPTERS, lambda name: bool(CHAPTERS[name].landlord)):
        _, *bits = [[puzzle.difficulty for puzzle in chapters()[name]] for name in names]
        assert bits == sorted(map(sorted, bits), key=median)


@pytest.mark.parametrize(("name", "ideas"), [("first-steps", 5), ("feed-your-partner", 3)])
def test_each_sides_first_chapter_is_easy_and_takes_its_ideas_in_turn(name, ideas):
    assert len({idea.fits for idea in CHAPTERS[name].mixes}) >= ideas
    for puzzle, idea in zip(chapters()[name], cycle(CHAPTERS[name].mixes)):
        game, key = puzzle.game(), parse_move(puzzle.solution)
        assert idea.fits(game.view(0), key) and all(proof(game, key) for proof in idea.proofs)
        assert puzzle.difficulty <= CHAPTERS[name].most


@pytest.mark.parametrize("name", CHAPTERS)
def test_each_has_one_winning_move_that_suits_its_chapter(name):
    chapter = CHAPTERS[name]
    for puzzle in chapters()[name]:
        game, key = puzzle.game(), parse_move(puzzle.solution)
        assert (game.to_act, game.landlord, game.seats) == (0, chapter.landlord, chapter.seats)
        assert [move for move, won in ai.solve_open(game).items() if won] == [key]
        assert chapter.fits(game.view(0), key)
        if chapter.landlord and chapter.answering:
            assert game.view(0).standing_seat == game.view(0).partner
    assert round(difficulty(game), 1) == puzzle.difficulty


@pytest.mark.parametrize("name", ["pair-first", "one-against-two", "really-hard", "take-over"])
def test_the_solution_wins_and_every_other_move_is_refuted(name):
    puzzle = chapters()[name][0]
    for move in puzzle.game().view(0).legal_moves():
        game = puzzle.game().play(move)
        while game.to_act is not None:
            game = game.play(ai.best_open_move(game))
        assert (game.scores[0] > 0) == (str(move) == puzzle.solution)


def test_the_command_makes_the_puzzles_that_are_shipped(tmp_path):
    main(["--chapters", "pair-first", "--count", "5", "--output", str(tmp_path / "made.json")])
    made = json.loads((tmp_path / "made.json").read_text())["pair-first"]
    assert len(made) == 5
    assert set(map(tuple, made)) <= set(chapters()["pair-first"])


def test_listing_the_puzzles_loads_no_numpy():
    code = "import sys, ai.endings.puzzles as p; p.chapters(); print(*sys.modules)"
    assert "numpy" not in in_fresh_python(code).split()
