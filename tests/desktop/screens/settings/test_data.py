import pytest
from PySide6.QtWidgets import QFileDialog

from desktop.shell import routes
from tests.desktop.records.helpers import CARDS, DICE, play_hand


@pytest.fixture
def choose(monkeypatch):
    """Answers the next file dialogs with a path."""

    def choose(path):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return choose


@pytest.fixture
def page(window):
    window.store.db.figures("PRAGMA synchronous = OFF")
    play_hand(window.store, DICE)
    window.go(routes.AtTable(play_hand(window.store, CARDS)))
    window.go(routes.YourData())
    return window.page


def outcome(qtbot, window, button):
    button.click()
    qtbot.waitUntil(lambda: bool(window.page.message.property("tone")))
    return window.page.message.text()


def test_reset_asks_offers_an_export_and_an_import_undoes_it(window, page, qtbot, choose, tmp_path):
    store = window.store
    choose(tmp_path / "all.json")
    page.resets["doudizhu"].click()
    window.question.buttons[0].click()
    assert store.games_stored() == 2

    page.resets["doudizhu"].click()
    assert "all.json" in outcome(qtbot, window, window.question.buttons[1])
    assert outcome(qtbot, window, window.question.buttons[2]) == "Dou Dizhu was reset."
    assert (store.games_stored("dice"), store.games_stored("doudizhu")) == (1, 0)
    assert len(window.pages) == 2  # the table underneath has gone

    assert outcome(qtbot, window, window.page.import_json).startswith("Imported 1 new game")
    assert store.table(CARDS).hand_over


def test_a_spreadsheet_is_written_but_cannot_be_imported(window, page, qtbot, choose, tmp_path):
    choose(tmp_path / "history.csv")
    assert outcome(qtbot, window, page.export_csv).startswith("Exported 2 game")
    assert len((tmp_path / "history.csv").read_bytes().splitlines()) == 3
    assert outcome(qtbot, window, page.import_json).startswith("That file is not JSON.")


def test_a_failed_export_says_why_and_does_not_lead_on_to_the_reset(
    window, page, qtbot, choose, tmp_path
):
    choose(tmp_path / "absent" / "all.json")
    page.resets["dice"].click()
    assert "could not be written" in outcome(qtbot, window, window.question.buttons[1])
    assert window.question is None
