import pytest
from PySide6.QtCore import QPoint, QThreadPool
from PySide6.QtWidgets import QLabel

from desktop.records import Slot
from desktop.screens.statistics.plot import grid_levels
from desktop.screens.study.page import StudyPage
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import play_until
from tests.desktop.screens.statistics.sample import fill

PATIENCE = 30_000


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def open_statistics(window, qtbot):
    click(window.page.statistics)
    qtbot.waitUntil(lambda: window.page.stats is not None, timeout=PATIENCE)
    return window.page


def test_an_empty_record_gets_a_friendly_page(window, qtbot):
    page = open_statistics(window, qtbot)
    qtbot.waitUntil(lambda: "Your record starts here" in texts(page))  # a new panel shows next turn
    assert not page.body.isVisible()


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_figures_charts_and_filters(window, qtbot, game):
    fill(window.store, game, 250, variety=6)
    page = open_statistics(window, qtbot)
    assert "250" in texts(page.dashboard.tiles)
    qtbot.waitUntil(lambda: all(chart.plot for chart in page.dashboard.charts), timeout=PATIENCE)
    for choice, button, condition in [
        (page.filters.mode, "master", "level = 'master'"),
        (
            page.filters.period,
            "week",
            "level = 'master' AND local_day > date('now', 'localtime', '-7 days')",
        ),
    ]:
        with qtbot.waitSignal(page.counted, timeout=PATIENCE):
            click(choice.buttons[button])
        ((games,),) = window.store.db.aggregate(f"SELECT count(*) FROM games WHERE {condition}")
        assert page.stats.games == page.history.games.rowCount() == games < 250
    with qtbot.waitSignal(page.counted, timeout=PATIENCE):
        click(page.filters.mode.buttons["daily"])
    qtbot.waitUntil(lambda: "No games here" in texts(page))


def test_the_history_pages_in_and_opens_replays_by_mouse_and_key(window, qtbot):
    fill(window.store, "doudizhu", 250, variety=3)
    page = open_statistics(window, qtbot)
    assert page.history.games.rowCount() < 250
    while page.history.games.canFetchMore():
        page.history.games.fetchMore()
    assert page.history.games.rowCount() == 250
    click(page.history.viewport(), QPoint(100, 20))
    assert isinstance(window.page, StudyPage) and window.page.record.id == "doudizhu-249"
    press(window, Key.Key_Escape)
    page.history.setFocus()
    press(window, Key.Key_Down, Key.Key_Return)
    assert window.page.record.id == "doudizhu-248"


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 1), (-293, 14), (0, 0.3), (0, 123456)])
def test_grid_lines_span_the_values(low, high):
    levels = grid_levels(low, high, 1)
    assert all(level == round(level) for level in levels)
    assert levels[0] <= low and levels[-1] >= high and 2 <= len(levels) <= 6


def test_games_under_other_rules_are_counted_apart(window, qtbot):
    fill(window.store, "dice", 12, variety=2)
    table = window.store.new_table(Slot.of("dice", "easy"), "seats=2 dice=1")
    while not table.hand_over:
        table = window.store.play(table, table.game.view(table.game.to_act).legal_moves()[0])
    page = open_statistics(window, qtbot)
    rules, counted = page.filters.rules, {}
    rules.setFocus()
    for _ in range(2):
        counted[rules.currentText()] = (page.stats.games, "Third place" in texts(page))
        assert page.history.games.rowCount() == 13
        with qtbot.waitSignal(page.counted, timeout=PATIENCE):
            press(window, Key.Key_Up if rules.currentIndex() else Key.Key_Down)
    assert counted == {"Classic": (12, True), "2 players · Dice each: 1": (1, False)}
    latest, earlier = (page.history.games.index(row).data() for row in (0, 1))
    assert "House rules" in latest and "Dice each: 1" in latest and "House rules" not in earlier


def test_a_mode_that_was_played_by_other_rules_alone_is_not_empty(window, qtbot):
    for mode, rules in (("hard", "seats=2 dice=1"), ("easy", "classic")):
        table = window.store.new_table(Slot.of("dice", mode), rules)
        play_until(window.store, table, lambda table: table.hand_over)
    page = open_statistics(window, qtbot)
    with qtbot.waitSignal(page.counted, timeout=PATIENCE):
        click(page.filters.mode.buttons["hard"])
    assert page.stats.games == page.history.games.rowCount() == 1


def test_work_begun_after_a_page_was_left_is_dropped(window, qtbot):
    fill(window.store, "dice", 12, variety=2)
    window.go(routes.Statistics())  # a click might let the figures arrive too soon
    page = window.page
    # The charts are asked for just after the figures show, and so here just after Esc.
    with qtbot.waitSignal(page.destroyed, timeout=PATIENCE):
        page.counted.connect(lambda: press(window, Key.Key_Escape))
    late = []
    page.tasks.run(lambda _: None, late.append)
    QThreadPool.globalInstance().waitForDone()
    qtbot.wait(20)
    assert not late and len(window.pages) == 1
