import json
import random
from itertools import pairwise
from statistics import linear_regression, median

import numpy as np
import pytest

import ai
from ai import coach
from ai.arena import Interval
from ai.arena.ladder import dice_places, fit, rated_lineups
from ai.cast import CAST, level_like
from ai.coach.levels import MEASURED, cost_for, rating_for
from ai.dice.master import Master
from ai.ladder import (
    BY_RESULT,
    LOWEST,
    MOST_GAINED,
    MOST_LOST,
    START,
    Result,
    Standing,
    neighbours,
)
from core import GAMES


@pytest.fixture
def plain_scale(monkeypatch):
    """A mean cost of 8 is worth 1,200."""
    monkeypatch.setattr("ai.ladder.rating_for", lambda _game, cost: 2000 - 100 * cost)


@pytest.mark.parametrize("game", GAMES)
def test_no_match_moves_the_rating_against_its_result_or_away_from_the_strength(game):
    luck, now, changes = random.Random(1), Standing(game), set()
    for number in range(2000):
        result = luck.choice(list(Result))
        cost = luck.choice([None, luck.uniform(0, 60 if number % 200 < 100 else 6)])
        given_up = luck.random() < 0.1
        after = now.after_giving_up(result) if given_up else now.after(result, cost)
        changes.add(change := after.rating - now.rating)
        assert (0 if result is Result.WON else -now.most_to_lose) <= change
        assert change <= (0 if result is Result.LOST or given_up else MOST_GAINED)
        assert after.rank >= now.rank and min(after.rating, after.strength) >= LOWEST
        if cost is not None and not given_up:
            assert sorted([now.rating, after.rating, after.strength])[1] == after.rating
        now = after
    assert (min(changes), max(changes)) == (-MOST_LOST, MOST_GAINED)


@pytest.mark.parametrize(
    ("cost", "won", "drawn", "lost"),
    [(4.8, 20, 20, 0), (8, 0, 0, 0), (11.2, 0, -20, -20), (20, 0, -50, -50)],
)
def test_the_rating_goes_halfway_to_the_strength(plain_scale, cost, won, drawn, lost):
    now = Standing("dice", 1200, played=30, strength=1200)
    assert [now.after(result, cost).rating - 1200 for result in Result] == [won, drawn, lost]


def test_the_first_matches_count_alike_and_the_start_not_at_all(plain_scale):
    now = Standing("dice")
    for cost in (2, 8, 8):
        now = now.after(Result.LOST, cost)
    assert (now.rating, now.strength) == (START, 1400)
    assert now.after(Result.WON, 6).rating == START + MOST_GAINED


def test_without_reviews_the_result_moves_both_figures_a_little():
    now = Standing("doudizhu", 1000, 5, 1100)
    moved = [now.after(result, None) for result in Result]
    assert [(it.rating - 1000, it.strength - 1100) for it in moved] == [
        (change, change) for change in (BY_RESULT, 0, -BY_RESULT)
    ]


def test_giving_up_is_no_cheaper_than_any_loss():
    now = Standing("dice", 1300, 3, 1500)
    after = now.after_giving_up(Result.LOST)
    assert (after.rating, after.strength) == (1300 - now.most_to_lose, 1500 - MOST_LOST)
    assert Standing("dice", LOWEST + 5).most_to_lose == 5


@pytest.mark.parametrize("game", GAMES)
def test_the_scale_lets_flawless_play_reach_the_top_and_fits_the_characters(game):
    measured = json.loads(MEASURED.read_text("utf-8"))[game]["accuracy"]
    names, ratings, _ = zip(*ai.roster(game), strict=True)
    found = [rating_for(game, measured[name]["cost"]) for name in names]
    assert [rating_for(game, cost_for(game, it)) for it in ratings] == pytest.approx(ratings)
    assert rating_for(game, 50) < START < ratings[-1] < rating_for(game, 0)
    assert linear_regression(ratings, found) == pytest.approx((1, 0), abs=1e-6)


@pytest.mark.parametrize("game", GAMES)
def test_the_rival_is_the_next_character_up(game):
    assert (Standing(game).rank, Standing(game).rival) == (0, "pip")
    for rung, (_, rating, _) in enumerate(ai.roster(game), 1):
        reached, fallen = Standing(game, rating), Standing(game, START, passed=rung)
        assert reached.rank == fallen.rank == rung
        assert reached.rival == fallen.rival == CAST[min(rung, len(CAST) - 1)]


def test_without_the_engine_the_rival_and_its_table_need_none(monkeypatch):
    monkeypatch.setattr("ai.ladder.is_available", lambda game, name, *_: name in CAST[:7])
    assert Standing("doudizhu", 2000).rival == "diego"
    assert neighbours("doudizhu", "diego", 2) == ["rosa", "jun"]


def test_at_dice_yun_is_rated_with_her_look_ahead(monkeypatch):
    seats = set()

    def choose(_master, view, _seed, _cancel):
        seats.add(view.seat)
        return coach.plain_moves(view)[0]

    monkeypatch.setattr(Master, "choose", choose)
    assert len(dice_places(("yun", "pip"), 2)) == 2 and seats == {0}
    assert not [lineup for lineup in rated_lineups("dice") if "yun" in lineup[1:]]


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
        ratings = fit(game, matches)
        inside += [abs(r.mean - 800 - 100 * rung) <= r.margin for rung, r in enumerate(ratings)]
    assert 0.93 < np.mean(inside) < 0.99


@pytest.mark.parametrize("game", GAMES)
def test_the_roster_rises_from_pip_to_the_master(game):
    roster = ai.roster(game)
    steps = [higher.rating - lower.rating for lower, higher in pairwise(roster)]
    assert tuple(opponent.name for opponent in roster) == CAST
    assert min(steps) > 0 and median(steps) > 50 and level_like(game, CAST[-1]) == "master"
