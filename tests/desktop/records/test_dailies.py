from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core import dice, doudizhu
from desktop.records import DayLocked, Slot, dailies
from desktop.records.dailies import Status, boards, status
from tests.desktop.records.helpers import (
    CARDS_DAILY,
    DICE_DAILY,
    TODAY,
    finish,
    play_some,
    play_until,
)


def streak(store, game="dice"):
    return dailies.streak(dailies.finished_days(store, game), store.today())


def todays(store):
    return Slot.of("dice", "easy", store.today())


def test_the_deals_are_the_days(store):
    hard = replace(DICE_DAILY, level="hard")
    assert store.new_table(hard).game == dice.new_game("daily-2026-12-25-hard")
    table = play_until(store, store.new_table(CARDS_DAILY), lambda table: table.hand == 3)
    assert table.game == doudizhu.new_game("daily-2026-12-25", 3)


def test_five_hands_add_up(store):
    table = finish(store, CARDS_DAILY)
    points = [record.points for record in dailies.own_records(store, CARDS_DAILY)]
    assert (len(points), sum(points)) == (5, table.totals[0])
    assert store.attempt(CARDS_DAILY)["score"] == table.totals[0]
    assert (streak(store, "doudizhu"), streak(store, "dice")) == (1, 0)
    with pytest.raises(ValueError, match="no next hand"):
        store.next_hand(table)


def test_a_first_attempt_cannot_be_started_over_or_rehearsed(store, launch):
    assert status(store, DICE_DAILY) is Status.OPEN
    table = play_some(store, DICE_DAILY)
    again = launch()
    assert again.new_table(DICE_DAILY) == table
    assert again.new_table(DICE_DAILY.as_practice()) == table
    assert (table.forfeit, status(again, DICE_DAILY)) == (None, Status.BEGUN)
    assert status(again, replace(DICE_DAILY, level="hard")) is Status.OPEN


def test_later_attempts_are_practice(store):
    first = finish(store, DICE_DAILY)
    second = finish(store, DICE_DAILY, salt=1)
    assert second.slot.practice
    assert store.record(second.record_id).slot.practice
    assert boards.own_result(store, DICE_DAILY).hands == (first.game,)


def test_past_days_are_practice_and_future_days_locked(store):
    yesterday, tomorrow = (replace(DICE_DAILY, day=TODAY + timedelta(n)) for n in (-1, 1))
    assert (status(store, yesterday), status(store, tomorrow)) == (Status.MISSED, Status.LOCKED)
    with pytest.raises(DayLocked):
        store.new_table(tomorrow)
    assert finish(store, yesterday).slot.practice
    assert (status(store, yesterday), streak(store)) == (Status.PRACTISED, 0)
    assert boards.own_result(store, yesterday) is None


def test_a_daily_keeps_its_date_past_midnight(store, launch, clock):
    clock.now = datetime(2026, 12, 25, 23, 59, 59, tzinfo=UTC)
    play_some(store, DICE_DAILY)
    clock.advance(seconds=2)
    again = launch()
    assert finish(again, DICE_DAILY).slot == DICE_DAILY
    assert dailies.finished_days(again) == {TODAY}
    assert (status(again, todays(again)), streak(again)) == (Status.OPEN, 1)
    clock.advance(days=1)
    assert streak(again) == 0


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", 26), ("Asia/Shanghai", 25), ("Pacific/Pago_Pago", 24)]
)
def test_the_day_is_the_local_one(store, clock, zone, day):
    clock.now = datetime(2026, 12, 25, 10, 30, tzinfo=UTC).astimezone(ZoneInfo(zone))
    table = finish(store, todays(store))
    assert table.game.seed == f"daily-2026-12-{day}-easy"
    assert store.db.aggregate("SELECT local_day FROM games")[0][0] == f"2026-12-{day}"


@pytest.mark.parametrize("change", [date(2026, 3, 8), date(2026, 11, 1)])
def test_a_streak_crosses_a_daylight_saving_change(store, clock, change):
    # Gaps of under an hour and of nearly two days, which only calendar dates get right.
    for days, hour, minute in [(-1, 23, 40), (0, 0, 10), (1, 23, 50)]:
        day = change + timedelta(days)
        clock.now = datetime(*day.timetuple()[:3], hour, minute, tzinfo=ZoneInfo("America/Denver"))
        finish(store, todays(store))
    assert streak(store) == 3


def test_flying_west_loses_neither_the_attempt_nor_the_streak(store, clock):
    finish(store, DICE_DAILY)
    clock.now = datetime(2026, 12, 26, 1, tzinfo=ZoneInfo("Asia/Shanghai"))
    begun = play_some(store, todays(store))
    clock.now = clock.now.astimezone(ZoneInfo("America/Denver"))
    assert store.today() == TODAY
    assert finish(store, begun.slot).id == begun.id
    assert streak(store) == 2


def test_the_best_streak():
    days = {TODAY - timedelta(n) for n in (0, 2, 3, 4, 9, 10)}
    assert (dailies.streak(days, TODAY), dailies.best_streak(days)) == (1, 3)
    assert dailies.best_streak(set()) == 0
