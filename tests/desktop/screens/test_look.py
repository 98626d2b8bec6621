"""Portraits and gifts."""

from desktop.parts.gifts import givers
from desktop.records import Slot
from desktop.records.recovery.reset import reset
from desktop.shell import routes
from desktop.shell.routes import Stacking
from tests.desktop.playing import Key, click, play_turns, press, sit


def duel(window, qtbot):
    table = window.store.new_table(Slot.of("dice", "casual"), "seats=2 dice=1", ["pip"])
    window.go(routes.AtTable(table), Stacking.OVER_HOME)
    play_turns(qtbot, window.page)
    return window.page


def win(window, qtbot):
    while not (page := duel(window, qtbot)).game.counts[0]:
        assert not page.beside_result
    return page


def felt(page):
    return page.grab().toImage().pixelColor(200, 300)


def test_a_win_brings_a_gift_once_and_the_table_wears_it(window, qtbot):
    table = win(window, qtbot)
    assert table.beside_result.accessibleName() == "1 GIFT FOR YOU. Blue felt, from Pip"
    assert felt(table).green() > felt(table).blue()
    click(table.beside_result.choose)
    click(window.page.choices["felt"].buttons["lagoon"])
    window.back()
    assert felt(table).blue() > felt(table).green()
    assert not win(window, qtbot).beside_result
    assert givers(window.store) == ["pip"]
    window.coaching.close()
    assert reset(window.store, "dice") and givers(window.store) == []


def test_what_is_not_earned_can_be_tried_but_not_kept(window):
    window.go(routes.Look())
    page = window.page
    page.choices["cup"].buttons["leather"].setFocus()
    press(window, Key.Key_Left)
    assert (page.tried.cup, window.settings.cup) == ("jade", "leather")
    assert page.notes["cup"].text() == "Jade cups: beat Lao Wu on the ladder"


def test_any_portrait_may_be_picked(window):
    window.go(routes.Settings())
    click(window.page.look)
    click(window.page.choices["portrait"].buttons["you-braid"])
    assert sit(window, "dice", "learn").labels.avatars[0] == "you-braid"
