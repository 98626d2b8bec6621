from datetime import timedelta
from itertools import groupby

import pytest

from desktop.records.statistics import ALL, DAILY, Filter, history, statistics
from desktop.records.storage.schema import HISTORY
from tests.desktop.records.helpers import DICE_DAILY, TODAY, finish
from tests.desktop.screens.statistics.sample import fill


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
@pytest.mark.parametrize(("mode", "since"), [(ALL, None), ("master", TODAY - timedelta(20))])
def test_the_figures_are_those_of_the_games_counted_one_by_one(store, game, mode, since):
    fill(store, game, 300, variety=12)
    games = [
        row
        for row in store.db.scan(HISTORY, by="sequence")
        if mode in (ALL, row["level"]) and row["local_day"] >= str(since or "")
    ]
    stats = statistics(store, Filter(game, mode, since))
    unaided = [row for row in games if not row["assisted"]]
    runs = [len(list(run)) * won for won, run in groupby(row["won"] for row in unaided)]
    latest = games[-stats.window :]
    assert stats.games == len(games) > 10
    assert stats.sums["wins"] == sum(row["won"] for row in games)
    assert (stats.streak, stats.best_streak) == (runs[-1], max(runs))
    assert stats.best.points == max(row["points"] for row in unaided)
    assert stats.trend[-1].total == stats.sums["points"] == sum(row["points"] for row in games)
    assert stats.trend[-1].win_rate == sum(row["won"] for row in latest) / len(latest)
    if game == "dice":
        assert sum(stats.sums[f"place {place}"] for place in (1, 2, 3, 4)) == len(games)
    else:
        assert stats.sums["landlord"] == sum(row["role"] == "landlord" for row in games)
    listed = history(store, stats.filter, 5, skip=3)
    assert [entry.id for entry in listed] == [row["id"] for row in games[::-1][3:8]]


def test_dailies_are_a_mode_of_their_own(store):
    table = finish(store, DICE_DAILY)
    assert statistics(store, Filter("dice", "easy")).games == 0
    stats = statistics(store, Filter("dice", DAILY))
    assert (stats.games, stats.best_daily, stats.best_daily_streak) == (1, table.totals[0], 1)


def test_an_empty_record(store):
    stats = statistics(store, Filter("dice"))
    assert (stats.games, stats.trend, stats.best, stats.best_streak) == (0, [], None, 0)
