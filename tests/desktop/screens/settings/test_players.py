"""Adding, changing and removing players, through the window."""

import json
import unicodedata

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from desktop.shell import routes
from desktop.shell.players import name_refusal, player_called
from desktop.ui.i18n import use_language
from tests.desktop.playing import click, play_turns, press, sit, spoken
from tests.desktop.records.helpers import DICE, play_until
from tests.desktop.records.test_survival import full_disk

Key = Qt.Key


@pytest.fixture(autouse=True)
def english_afterwards(themed):
    yield
    use_language("en")


def shown(window):
    QApplication.processEvents()
    return window.page


def add(window, name, language="en"):
    click(window.bar.player)
    press(shown(window), *[Key.Key_Right] * len(window.players), Key.Key_Return)
    form = shown(window)
    form.name.setText(name)
    form.language.select(language)
    press(window, Key.Key_Return)
    shown(window)


def test_each_player_has_their_own_table_language_and_look_two_clicks_away(window, qtbot):
    table = (page := sit(window, "dice", "easy")).table
    play_turns(qtbot, page, turns=1)
    add(window, "  小 明 ", "zh_CN")
    assert window.player[:2] == ("小 明", "you-bob") and window.page.route == routes.Home()
    assert window.store.table(DICE) is None and "切换玩家" in spoken(window)
    assert any("好，小 明" in text.text() for text in window.page.findChildren(QLabel))
    click(window.bar.player)
    click(shown(window).tiles[0])
    assert window.player[:2] == ("Player 1", "you") and "Change player" in spoken(window)
    assert window.store.table(DICE).id == table.id and window.store.table(DICE).player_moved
    assert window.household.last_seated is window.store


def test_a_review_that_is_under_way_stays_with_its_own_player(scripted_coach, window, qtbot):
    first = window.store
    over = play_until(first, first.new_table(DICE), lambda table: table.hand_over)
    window.coaching.review(first.record(over.record_id))
    window.seat(window.household.add())
    qtbot.wait(20)
    assert window.coaching.idle and not window.store.db.aggregate("SELECT * FROM reviews")


def test_play_that_the_disk_refused_outlasts_a_change_of_player(window):
    first, second = window.store, window.household.add()
    with full_disk(first.folder):
        table = first.new_table(DICE)
        window.seat(second)
        window.seat(first)
        assert window.unsaved.isVisible() and window.store.table(DICE) == table
    window.household.back_up()
    assert first.saving


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        (" jOSÉ  luis", "already called"),
        (unicodedata.normalize("NFD", "José Luis"), "already called"),
        ("Ｊｏｓé\u200b Luis", "already called"),
        (" \u200b\t", "Type a name"),
        ("x" * 21, "at most 20"),
        *((name, "") for name in ("Jose Luis", "👨‍👩‍👧", "🩷", "<b>&amp;</b>", "../a", "😀" * 20)),
    ],
)
def test_names_as_people_type_them(typed, refusal):
    said = name_refusal(typed, ["José Luis"])
    assert refusal in said and bool(said) == bool(refusal)


def test_a_name_cannot_be_taken_twice_and_one_that_an_import_repeats_is_numbered(window):
    window.settings.name = "<i>Al</i>"
    add(window, "<I>al</I>")
    assert len(window.players) == 1 and "already called" in window.page.refusal.text()
    add(window, "Bo")
    window.go(routes.Settings())
    shown(window).name.selectAll()
    QTest.keyClicks(window.page.name, "<i>al</i>")
    assert window.settings.name == "Bo" and window.page.name_refusal.isVisible()
    window.store.set_setting("name", "<i>Al</i>")
    assert player_called(window.household, "<i>al</i> (2)").store is window.store


def test_removing_asks_first_and_exports_that_players_records(window, qtbot, tmp_path, monkeypatch):
    window.settings.name, path = "Ana", tmp_path / "ana.json"
    add(window, "Bo")
    click(window.bar.player)
    click(shown(window).edits[0])
    click(shown(window).remove)
    press(window, Key.Key_Return)  # the safe choice has the focus
    click(shown(window).remove)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    click(shown(window).export)
    qtbot.waitUntil(window.page.remove.isEnabled)
    assert "Ana" in [row["value"] for row in json.loads(path.read_bytes())["settings"]]
    click(window.page.remove)
    assert [player.name for player in window.players] == ["Bo"]
    window.go(routes.RemovePlayer(window.store))
    click(shown(window).remove)
    assert window.settings.name == "" and window.store.saving and len(window.pages) == 1
