import random
from itertools import pairwise
from statistics import median

import numpy as np
import pytest

import ai
from ai.arena import Interval
from ai.arena.ladder import fit, rated_lineups
from ai.cast import CAST, level_like
from ai.ladder import LOWEST, START, RatedResult, Standing, edge_of, equal_at, table_around
from core import GAMES, dice
from tests.core.games import positions

POINTS = {"dice": (0, 100, 200, 320, 400), "doudizhu": (-48, -2, -1, 1, 6, 96)}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_moves_the_rating_within_its_stake_and_a_win_never_lowers_it(game):
    luck, now = random.Random(1), Standing(game)
    for _ in range(400):
        points, edge = luck.choice(POINTS[game]), luck.choice([None, luck.gauss(0, 5), -999])
        won = points > {"dice": 300}.get(game, 0)
        after = now.after(RatedResult(now.table(GAMES[game].seats), points, won, edge))
        assert (1 if won else -now.stake) <= after.rating - now.rating <= now.stake
        assert after.rating >= LOWEST and after.stake <= now.stake
        now = after


def test_good_play_counts_for_more_than_the_result():
    now = Standing("dice", 1300, 30)
    lost_well = now.after(RatedResult(now.table(4), 0, False, edge=70))
    won_badly = now.after(RatedResult(now.table(4), 320, True, edge=-70))
    assert lost_well.rating > won_badly.rating == 1301


def test_what_a_badly_played_win_cannot_take_is_taken_by_the_next_bad_loss_only():
    fresh = Standing("dice", 1300, 30)
    table = fresh.table(4)
    excused = fresh.after(RatedResult(table, 320, True, edge=-70))
    lost_badly, lost_well = RatedResult(table, 0, False, -20), RatedResult(table, 200, False, 0)
    assert excused.after(lost_badly).rating < fresh.after(lost_badly).rating < 1300
    assert fresh.after(lost_well).rating > excused.after(lost_well).rating == excused.rating


def test_a_forfeit_costs_the_whole_stake():
    now = Standing("dice", 1300, 3)
    assert (
        now.after(RatedResult(now.table(4), 200, False, 99, forfeit=True)).rating
        == 1300 - now.stake
    )
    assert Standing("dice", LOWEST + 5).most_to_lose == 5


@pytest.mark.parametrize("game", GAMES)
def test_a_table_has_the_next_character_up_and_its_neighbours(game):
    seats = GAMES[game].seats
    assert (Standing(game).rank, Standing(game).next_up.name) == (0, "pip")
    for rung, (_, rating, _) in enumerate(ai.roster(game), 1):
        tables = {Standing(game, rating, played).table(seats) for played in range(6)}
        next_up = CAST[min(rung, len(CAST) - 1)]
        assert Standing(game, rating).rank == rung and len(tables) > 1 and rating > START
        for table in tables:
            assert next_up in table and len(set(table)) == seats - 1
            assert max(abs(CAST.index(name) - CAST.index(next_up)) for name in table) <= 3


def test_without_the_engine_a_table_has_those_who_need_none(monkeypatch):
    monkeypatch.setattr("ai.ladder.is_available", lambda game, name: name in CAST[:7])
    assert set(table_around("doudizhu", "yun", 3)) <= set(CAST[4:7])


def test_an_edge_is_what_the_moves_gained_on_an_equals():
    pip, amara = (ai.make_bot("dice", name) for name in ("pip", "amara"))
    played = [*positions(dice.new_game("edge"), pip.choose)][:60]
    turns, players = ai.coach.turns_of(played, 0), ("", "pip", "amara", "yun")
    copied = [turn._replace(move=amara.choose(turn.view, turn.number)) for turn in turns]
    assert edge_of("dice", turns, players) < edge_of("dice", copied, players) == 0
    assert equal_at(["rosa", "pip", "bao"]) == equal_at(["rosa", "bao"]) == "bao"


@pytest.mark.parametrize("game", GAMES)
def test_the_fit_finds_known_strengths_within_its_intervals(game):
    rng, inside = np.random.default_rng(0), []
    for _ in range(100):
        matches = {}
        for lineup in rated_lineups(game):
            own, *rest = map(CAST.index, lineup)
            matches[lineup] = Interval(
                own - (np.mean(rest) if game == "dice" else 9) + rng.normal(0, 0.3), 0.3 * 1.96
            )
        ratings, per_point, yardstick = fit(game, matches)
        assert game == "dice" or yardstick == pytest.approx(1700, abs=60)
        assert per_point == pytest.approx(100, rel=0.2)
        inside += [abs(r.mean - 800 - 100 * rung) <= r.margin for rung, r in enumerate(ratings)]
    assert 0.93 < np.mean(inside) < 0.99


@pytest.mark.parametrize("game", GAMES)
def test_the_roster_rises_from_pip_to_the_master(game):
    roster = ai.roster(game)
    steps = [higher.rating - lower.rating for lower, higher in pairwise(roster)]
    assert tuple(opponent.name for opponent in roster) == CAST
    assert min(steps) > 0 and median(steps) > 50 and level_like(game, CAST[-1]) == "master"
