"""`--export` and `--import`."""

import json
import shutil
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale

from desktop.cli import main
from desktop.launch.instance import Instance
from desktop.records import Household
from desktop.records.storage import files
from desktop.records.transfer import importing, merge
from desktop.ui.i18n import use_language
from tests.desktop.records.helpers import FIXTURES, open_store

EXPORT = FIXTURES / "export-1.json"


@pytest.fixture
def command(qapp, tmp_path, capsys, monkeypatch):
    """Gives the exit status, and all that was printed."""

    def command(*arguments, folder="data"):
        status = main([*map(str, arguments), "--data-dir", str(tmp_path / folder)])
        return status, "".join(capsys.readouterr()).strip()

    monkeypatch.setattr("desktop.ui.i18n.system_language", lambda: "en")
    yield command
    use_language("en")


def test_records_travel_by_the_commands(command, tmp_path):
    path, sheet = tmp_path / "all.json", tmp_path / "history.CSV"
    assert command("--import", EXPORT) == (0, "Imported 7 new games.")
    assert command("--export", path) == (0, f"Exported 7 games to {path}.")
    assert command("--import", path, folder="there") == (0, "Imported 7 new games.")
    assert command("--import", path)[1].endswith("7 games were here already.")
    assert command("--export", sheet)[0] == 0 and len(sheet.read_bytes().splitlines()) == 8


def test_a_csv_has_semicolons_where_the_comma_is_the_decimal_mark(command, tmp_path, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    command("--export", tmp_path / "history.csv")
    monkeypatch.undo()
    assert (tmp_path / "history.csv").read_text("utf-8-sig").startswith('"name";"date";')


@pytest.mark.parametrize("folder", ["50% of #1 & more", "我的 记录"])
def test_any_folder_can_hold_the_records(command, tmp_path, folder):
    assert command("--import", EXPORT, folder=folder)[0] == 0
    assert (tmp_path / folder / files.FILE_NAME).stat().st_size


def test_what_was_left_out_is_listed(command, tmp_path):
    (tmp_path / "bad.json").write_bytes(
        EXPORT.read_bytes().replace(b'"points": 12', b'"points": 9')
    )
    status, text = command("--import", tmp_path / "bad.json")
    assert status == 0 and text.startswith("Imported 6 new games. Left out 1 item")
    assert text.endswith("Entry 3 under “games”, at line 20")


def test_a_file_that_cannot_be_imported_fails_with_the_cause(command, tmp_path):
    (tmp_path / "gbk.json").write_text(EXPORT.read_text("utf-8"), "gbk")
    status, text = command("--import", tmp_path / "gbk.json")
    assert status == 1 and "not UTF-8" in text


@pytest.mark.parametrize("name", ["absent/all.json", "data", "data/records.sqlite3"])
def test_an_export_with_no_place_fails_and_harms_nothing(command, tmp_path, name):
    command("--import", EXPORT)
    status, text = command("--export", tmp_path / name)
    assert status == 1 and "could not be written" in text
    assert "7 games" in command("--export", tmp_path / "all.json")[1]


def test_damage_is_named_once_and_the_rest_exported(command, tmp_path):
    (tmp_path / "data").mkdir()
    data = (FIXTURES / "played-1.sqlite3").read_bytes()
    (tmp_path / "data" / files.FILE_NAME).write_bytes(data.replace(b"12:07:00", b"12:0?:00"))
    status, text = command("--export", tmp_path / "all.json")
    assert status == 0 and "a finished game (Liar’s Dice · 12/25/26)" in text
    assert len(json.loads((tmp_path / "all.json").read_bytes())["games"]) == 6
    assert "damaged" not in command("--export", tmp_path / "all.json")[1]


def test_records_that_cannot_be_read_do_not_replace_an_export(command, tmp_path):
    with closing(open_store(tmp_path / "data")) as store:
        store.db.write(("PRAGMA user_version = 99", ()))
    path = shutil.copy(EXPORT, tmp_path / "all.json")
    status, text = command("--export", path)
    assert (status, path.read_bytes()) == (1, EXPORT.read_bytes()) and "newer version" in text


def test_records_that_a_window_has_are_left_alone(command, tmp_path):
    window = Instance(tmp_path / "data")
    assert window.claim()
    status, text = command("--import", EXPORT)
    window.release()
    assert status == 1 and "Close it" in text


def test_an_interrupted_import_is_finished_first_even_without_its_file(
    command, tmp_path, monkeypatch
):
    def interrupt(*_):
        raise KeyboardInterrupt

    path = shutil.copy(EXPORT, tmp_path / "copy.json")
    with monkeypatch.context() as patch:
        patch.setattr(merge, "is_welcome", interrupt)
        assert command("--import", path)[0] == 130
    path.unlink()
    assert "Imported 7 new games." in command("--export", tmp_path / "all.json")[1]
    assert len(json.loads((tmp_path / "all.json").read_bytes())["drills"]) == 7
    with closing(open_store(tmp_path / "data")) as store:
        assert not importing.is_unfinished(store)


def test_the_commands_mean_the_first_player_unless_another_is_named(command, tmp_path):
    with closing(Household(tmp_path / "data")) as household:
        (second := household.add()).set_setting("name", "José")
        household.note_seated(second)
    path = tmp_path / "all.json"
    assert command("--import", EXPORT, "--player", " JOSÉ")[0] == 0
    assert command("--export", path)[1].startswith("Exported 0 games")
    assert command("--export", path, "--player", "josé")[1].startswith("Exported 7 games")
    refusal = "No player is called Bo. The players are: Player 1; José"
    assert command("--export", path, "--player", "Bo") == (1, refusal)
