from contextlib import closing
from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog, QToolButton

from core import read_game
from desktop.games import GAMES
from desktop.parts.losses import loss_text
from desktop.records import validation
from desktop.records.storage.notices import Loss
from desktop.records.transfer import export, importing
from desktop.shell import routes
from desktop.shell.settings import Setting, Settings
from desktop.ui import theme
from tests.desktop.playing import play_turns
from tests.desktop.records.helpers import CARDS, DICE, FIXTURES, open_store, play_hand, play_until
from tests.desktop.screens.study.helpers import HAND


@pytest.fixture
def choose(monkeypatch):
    """Answers the next file dialogs with a path."""

    def choose(path):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return choose


@pytest.fixture
def page(window):
    window.store.db.aggregate("PRAGMA synchronous = OFF")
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


def test_an_import_lists_what_it_left_out(window, page, qtbot, choose, tmp_path):
    data = (FIXTURES / "export-1.json").read_bytes()
    (tmp_path / "bad.json").write_bytes(data.replace(b'"points": 12', b'"points": 9'))
    choose(tmp_path / "bad.json")
    window.settings.name = "Ana"
    said = outcome(qtbot, window, page.import_json)
    assert said.startswith("Imported 6 new games. Where both had") and "Left out 1" in said
    assert window.page.left_out.isVisible()
    assert window.page.left_out.toPlainText().splitlines() == [
        "Entry 3 under “games”, at line 20",
        "Not taken from the file: the setting “Your name”",
        "Not taken from the file: a table (Dou Dizhu · Standard)",
    ]


def test_an_import_shows_progress_and_can_be_cancelled(window, page, qtbot, choose, monkeypatch):
    go_on, row_of = Event(), validation.row_of
    monkeypatch.setattr(validation, "row_of", lambda *entry: go_on.wait(30) and row_of(*entry))
    choose(FIXTURES / "export-1.json")
    page.import_json.click()
    qtbot.waitUntil(lambda: page.progress.value() > 0)
    page.cancel.click()
    go_on.set()
    qtbot.waitUntil(lambda: page.message.text() == "Nothing was imported.")
    assert window.store.games_stored() == 2 and page.import_json.isEnabled()


def test_the_page_finishes_an_import_that_was_cut_off(window, qtbot):
    def kill(stage, done, total):
        if stage is importing.ImportStage.MERGING:
            raise SystemExit

    with pytest.raises(SystemExit):
        importing.import_json(window.store, FIXTURES / "export-1.json", kill)
    window.go(routes.YourData())
    qtbot.waitUntil(lambda: window.page.message.text() == "Imported 7 new games.")
    assert window.store.games_stored() == 7


@pytest.mark.parametrize(("slot", "rules"), [(DICE, "perudo seats=6"), (CARDS, "doubling")])
def test_a_table_that_an_import_replaced_goes_on_as_the_new_one(
    window, qtbot, choose, tmp_path, slot, rules
):
    with closing(open_store(tmp_path / "old")) as old:
        table = play_until(old, old.new_table(slot, rules), lambda table: table.player_moved)
        export.write_json(old, tmp_path / "all.json")
    window.go(routes.AtTable(window.store.new_table(slot)))
    window.go(routes.YourData())
    choose(tmp_path / "all.json")
    outcome(qtbot, window, window.page.import_json)
    window.back()
    stale = window.page  # its controls are for the classic rules
    qtbot.waitUntil(lambda: window.page is not stale)
    assert (window.page.table.id, len(window.pages)) == (table.id, 2)
    play_turns(qtbot, window.page, turns=2)
    assert window.store.table(slot).progress > table.progress


def test_the_totals_add_up_to_the_games_exported(window, page, qtbot, choose, tmp_path):
    window.store.keep_entered("doudizhu", read_game(HAND))
    choose(tmp_path / "all.json")
    assert outcome(qtbot, window, page.export_json).startswith("Exported 3 games")
    assert page.counts["dice"].text() == "1 game in the history"
    assert page.counts["doudizhu"].text() == "1 game in the history\n1 entered game"


def test_a_setting_that_was_not_kept_is_named_as_on_screen(window):
    window.settings.language = "es"
    shared = [it for it in vars(Settings).values() if isinstance(it, Setting) and it._chosen]
    keys = [*(setting.key for setting in shared), "dice.mode", "doudizhu.auto_pass", "draft"]
    texts = {loss_text(Loss("settings", key), GAMES) for key in [*keys, "window"]}
    assert len(texts) == len(keys) + 1
    assert not any(key in text for key in ("speed", "auto_pass", "window") for text in texts)


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
def test_the_file_dialogs_black_arrows_lie_on_a_light_ground(themed, qtbot, tmp_path, name):
    dialog = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    dialog.show()
    (button := dialog.findChild(QToolButton, name)).setEnabled(True)
    image = button.grab().toImage()
    assert image.pixelColor(2, image.height() // 2) == theme.colour(theme.IVORY)
