"""A new game needs only its own packages, here under `nim/`, and a line in each registry."""

from importlib import import_module
from pathlib import Path

import pytest

import ai
import core
import desktop.games
from desktop.records import GAME_SPECS, GameSpec, open_store
from desktop.shell import routes
from tests.desktop.playing import Key, click, press, wait_for_player

NIM = Path(__file__).parent / "nim"


@pytest.fixture(autouse=True)
def nim(monkeypatch):
    def add_to(package, folder):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(NIM / folder)])
        return import_module(f"{package.__name__}.nim")

    rules, _, screens = add_to(core, "core"), add_to(ai, "ai"), add_to(desktop.games, "desktop")
    monkeypatch.setitem(core.GAMES, "nim", rules.RULES)
    monkeypatch.setitem(ai.LEVELS, "nim", ("easy",))
    monkeypatch.setitem(GAME_SPECS, "nim", GameSpec({"learn": "easy", "easy": "easy"}))
    monkeypatch.setitem(desktop.games.GAMES, "nim", screens.Nim())


def take(qtbot, page, *counts):
    for count in counts:
        wait_for_player(qtbot, page)
        click(page.take[count])
    wait_for_player(qtbot, page)


def test_it_is_played_resumed_recorded_and_replayed(window, qtbot, monkeypatch):
    click(window.page.cards["nim"].play)
    assert window.page.names == ("You", "Kit")
    take(qtbot, window.page, 1)
    window.home()
    click(window.page.cards["nim"].resume)
    take(qtbot, window.page, 2, 2)
    assert window.page.result.spoken.startswith("You took the last")
    record_id = window.page.table.record_id

    window.home()
    click(window.page.statistics)
    statistics = window.page
    drawn = []
    monkeypatch.setattr(statistics.dashboard, "draw_charts", lambda: drawn.append(True))
    qtbot.waitUntil(lambda: bool(drawn), timeout=30_000)  # which ask for the coach that it lacks
    assert (statistics.stats.filter.game, statistics.stats.sums["wins"]) == ("nim", 1)
    history = statistics.history
    first = history.model().index(0)
    assert first.data().startswith("Took the last, 1, Easy")
    click(history.viewport(), history.visualRect(first).center())

    replay = window.page
    assert replay.header.title.text() == "Last match: You"
    press(window, Key.Key_Right)
    assert replay.moves.currentItem().text() == "Kit: Take 1"
    press(window, Key.Key_Right)
    assert replay.board.accessibleDescription() == "5 matches"
    replay.header.fair_play.trigger()
    with qtbot.waitSignal(window.page.answered):
        click(window.page.reshuffle)
    assert window.page.answers == [1, 1]

    window.close()
    window.store.close()
    reopened = open_store(window.store.folder)
    assert reopened.record(record_id).replay().moves == (1, 1, 2, 1, 2)
    reopened.close()


def test_it_has_its_guide_hints_and_help(window, qtbot):
    click(window.page.cards["nim"].first_game)
    assert window.page.advice.said.startswith("Leave a multiple of three.")
    qtbot.waitUntil(lambda: window.page.advice.said.endswith("The coach suggests: Take 1"))
    window.toggle_help()
    assert window.help.reader.accessibleName() == "Nim"


@pytest.mark.parametrize("route", [routes.Dailies, routes.Learn, routes.Settings, routes.YourData])
def test_the_other_screens_do_without_its_dailies_coach_and_options(window, route):
    window.go(route())
    assert isinstance(window.page.route, route) and not window.grab().isNull()
