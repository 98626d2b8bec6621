from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel

from desktop.records.dailies import codes
from desktop.records.dailies.days import own_records
from desktop.screens.daily.page import DailyPage
from desktop.screens.home.dailies import DailyStrip
from desktop.shell import routes
from tests.desktop.records.helpers import (
    CARDS_DAILY,
    DICE_DAILY,
    TODAY,
    Clock,
    daily_by,
    fair_move,
    finish,
    play_some,
)

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def store(window):
    window.store.clock = Clock()
    window.store.db.aggregate("PRAGMA synchronous = OFF")
    return window.store


@pytest.fixture
def strip(window, store):
    strip = DailyStrip(window)
    strip.setParent(window.page)
    strip.refresh()
    return strip


def open_page(window, slot):
    window.go(routes.Dailies(slot.game, slot.day, slot.mode))
    return window.page


def shown(page):
    return [text.text() for text in page.board.lines.widget().findChildren(QLabel)]


def button(page, name):
    buttons = page.board.lines.widget().findChildren(QAbstractButton)
    return next(button for button in buttons if button.accessibleName() == name)


def paste(qtbot, page, text):
    QGuiApplication.clipboard().setText(text)
    qtbot.mouseClick(page.board.paste, LEFT)
    qtbot.waitUntil(lambda: all(tone for _, tone in page.board.messages))


def code_of(name, slot=DICE_DAILY):
    return codes.write_code(replace(daily_by(slot, "hard"), name=name))


def test_the_strip_plays_continues_and_then_leads_to_the_board(window, store, strip):
    cards = strip.games["doudizhu"]
    cards.button.click()
    assert window.page.table.slot == CARDS_DAILY
    window.home()
    strip.refresh()
    assert (cards.button.text(), cards.note.text()) == ("Continue", "Hand 1 of 5")
    finish(store, CARDS_DAILY)
    strip.refresh()
    assert strip.streak.text() == "1-day streak"
    cards.button.click()
    assert (type(window.page), window.page.slot) == (DailyPage, CARDS_DAILY)


def test_the_strip_turns_over_at_midnight_but_keeps_an_unfinished_daily(window, store, strip):
    finish(store, CARDS_DAILY)
    play_some(store, DICE_DAILY)
    strip.refresh()
    store.clock.advance(days=1)
    strip.date_check.timeout.emit()
    assert strip.games["doudizhu"].button.text() == "Play"
    strip.games["dice"].button.click()
    assert window.page.table.slot == DICE_DAILY


def test_the_calendar_by_keyboard(window, store, qtbot):
    page = open_page(window, CARDS_DAILY)
    next(cell for cell in page.calendar.cells if cell.isChecked()).setFocus()
    keys = Qt.Key
    for key, days in [(keys.Key_Right, 0), (keys.Key_Up, 7), (keys.Key_PageUp, 37)]:
        qtbot.keyClick(window.focusWidget(), key)
        assert page.slot.day == window.focusWidget().day == TODAY - timedelta(days)
    assert "November 18" in window.focusWidget().accessibleName()
    assert not any(cell.isEnabled() for cell in page.calendar.cells if cell.day > TODAY)
    qtbot.keyClick(page.day.play, keys.Key_Return)
    assert window.page.table.slot == page.slot.as_practice()


def test_a_friend_is_hidden_until_the_attempt_ends(window, store, qtbot):
    page = open_page(window, CARDS_DAILY)
    paste(qtbot, page, f"> {code_of('<b>{Ana}')}")
    assert page.slot == DICE_DAILY
    assert {"<b>{Ana}", "Hidden"} <= set(shown(page))
    assert "Pip" not in shown(page)
    assert not page.board.copy.isVisible()

    finish(store, DICE_DAILY, fair_move)
    page.entered()
    qtbot.waitUntil(lambda: "of the 2 characters" in page.board.standing.text(), timeout=30_000)
    assert {"Pip", "Mei", str(daily_by(DICE_DAILY, "hard").score)} <= set(shown(page))
    button(page, "Remove <b>{Ana}").click()
    window.question.buttons[-1].click()
    assert "<b>{Ana}" not in shown(page)


def test_a_friends_game_opens_in_a_replay(window, store, qtbot):
    finish(store, DICE_DAILY)
    page = open_page(window, DICE_DAILY)
    paste(qtbot, page, code_of("Ana"))
    button(page, "Replay Ana’s game").click()
    assert window.pages[-2] is page
    window.back()
    assert "Ana" in shown(page)


def test_the_field_fills_in_without_taking_the_focus_to_compare_and_replay(window, store, qtbot):
    finish(store, CARDS_DAILY)
    page = open_page(window, CARDS_DAILY)
    (
        own := next(b for b in page.findChildren(QAbstractButton) if "hand 2" in b.accessibleName())
    ).setFocus()
    qtbot.waitUntil(lambda: "of the 2 characters" in page.board.standing.text(), timeout=30_000)
    assert own.hasFocus()
    next(
        b for b in page.findChildren(QAbstractButton) if "Mei’s hand 2" in b.accessibleName()
    ).click()
    compared, meis = window.page.route, daily_by(CARDS_DAILY, "mei").hands
    assert compared.mine == own_records(store, CARDS_DAILY)[1]
    assert (compared.theirs.replay(), compared.their_name) == (meis[1], "Mei")
    window.back()
    button(page, "Replay Mei’s game").click()
    assert [record.replay() for record in window.page.route.records] == [*meis]


def test_a_refusal_gives_its_cause(window, store, qtbot):
    page = open_page(window, DICE_DAILY)
    paste(qtbot, page, code_of("Ana")[:-5])
    assert "Part of a code is missing. Copy the whole message." in shown(page)


def test_the_summary_ends_in_the_code_and_gives_nothing_away(window, store, qtbot):
    table = finish(store, CARDS_DAILY, fair_move)
    page = open_page(window, CARDS_DAILY)
    qtbot.keyClicks(page.board.name, "Ana")
    qtbot.mouseClick(page.board.copy, LEFT)
    title, score, code = QGuiApplication.clipboard().text().splitlines()
    result = codes.read_code(code)
    assert title == "Cups & Cards Daily · Dou Dizhu · 25 December 2026"
    assert set(score[:5]) <= set("🟩⬛")
    assert (result.name, result.score) == ("Ana", table.totals[0])


def test_the_page_fits_the_smallest_window_and_names_its_controls(window, store):
    finish(store, DICE_DAILY)
    page = open_page(window, DICE_DAILY)
    least = page.minimumSizeHint()
    assert least.width() <= 960
    assert least.height() <= window.minimumHeight() - window.bar.height()
    assert all(b.accessibleName() or b.text() for b in page.findChildren(QAbstractButton))


@pytest.mark.parametrize("screen", ["home", "table", "settings", "statistics"])
def test_a_code_is_taken_in_from_any_screen(window, store, qtbot, screen):
    places = {"settings": routes.Settings(), "statistics": routes.Statistics()}
    if screen != "home":
        window.go(places.get(screen) or routes.AtTable(store.new_table(CARDS_DAILY)))
    before = window.page
    QGuiApplication.clipboard().setText(f"Beat this! {code_of('Ana')}")
    qtbot.keyClick(before, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: "Ana" in " ".join(shown(window.page)), timeout=30_000)
    assert window.page.slot == DICE_DAILY
    window.back()
    assert window.page is before
