"""Files that the release with schema 1 and export 1 really wrote."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from core import Start
from desktop.records import Counting, Slot, Trouble, dailies
from desktop.records.dailies import boards
from desktop.records.learning import drills
from desktop.records.recovery.reset import reset
from desktop.records.storage import backups, files
from desktop.records.storage.notices import Loss
from desktop.records.storage.schema import DRILLS, HISTORY, REVIEWS
from desktop.records.transfer import export
from desktop.records.transfer.importing import import_json
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    DICE_DAILY,
    FIXTURES,
    contents,
    finish,
)

RELEASED = json.loads((FIXTURES / "export-1.json").read_bytes())  # of `played-1.sqlite3`


@pytest.fixture
def old(tmp_path):
    (tmp_path / "here").mkdir()
    return shutil.copy(FIXTURES / "played-1.sqlite3", tmp_path / "here" / files.FILE_NAME)


def alter(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(sql).rowcount


def keep_as_backup(old):
    (old.parent / "backups").mkdir()
    shutil.copy(old, old.parent / "backups" / "records-000001.sqlite3")


def test_a_file_with_small_pages_opens(old, launch):
    shutil.copy(FIXTURES / "version-1.sqlite3", old)
    store = launch()
    records = [store.record(row["id"]) for row in store.db.scan(HISTORY)]
    assert (store.notice, len(records)) == (None, 8)
    assert all(r.forfeit or r.replay().scores[0] == r.points for r in records)
    assert (store.table(CARDS).hand, store.setting("name")) == (2, "王小明")


def test_schema_1_opens_whole(old, launch):
    before = old.read_bytes()
    store = launch()
    assert (store.notice, store.saving) == (None, True)
    assert backups.listed(store.db.folder)[0].read_bytes() == before
    assert all(len(rows) == len(RELEASED.get(name, ())) for name, rows in contents(store).items())
    for entry in RELEASED["settings"]:
        assert store.setting(entry["key"]) == entry["value"]
    for entry in RELEASED["games"]:
        record = store.record(entry["id"])
        assert record.start == Start("classic", entry["seed"], entry["hand"])
        assert (record.slot.mode, record.slot.practice) == (entry["mode"], entry["practice"])
        assert (list(record.moves), record.points) == (entry["moves"], entry["points"])
    for entry in RELEASED["tables"]:
        slot = Slot.of(
            entry["game"], entry["mode"], entry["day"] and date.fromisoformat(entry["day"])
        )
        table = store.table(slot.as_practice() if entry["practice"] else slot)
        assert (table.id, table.assisted) == (entry["id"], entry["assisted"])
        assert (list(table.carried), table.progress[1]) == (entry["carried"], len(entry["moves"]))
    for entry in RELEASED["reviews"]:
        assert store.db.get(REVIEWS, entry["game_id"]).items() >= entry.items()
    for entry in RELEASED["drills"]:
        drill = store.db.get(DRILLS, entry["id"])
        assert (drill["due"], drill["box"]) == (entry["due"], entry["box"])

    learn = store.table(Slot.of("doudizhu", "learn"))
    assert (learn.slot.counting, learn.players) == (Counting.LEARN, ("", "learner", "learner"))
    assert store.table(CARDS).players == ("", "steady", "steady")
    assert drills.tally(store, "doudizhu")[:3] == (1, 1, 1)
    assert {entry.name for entry in boards.board(store, DICE_DAILY)} == {"王小明", "Ana María"}
    assert finish(store, CARDS_DAILY).id == RELEASED["attempts"][1]["table_id"]
    assert dailies.status(store, CARDS_DAILY) is dailies.Status.DONE


def test_export_1_gives_the_same_as_the_file_it_came_from(old, launch):
    imported = import_json(launch("there"), FIXTURES / "export-1.json")
    assert (imported.games_added, imported.left_out) == (7, [])
    assert contents(launch("there")) == contents(launch())


def test_the_spreadsheet_keeps_its_columns(old, launch, tmp_path):
    export.write_csv(launch(), tmp_path / "history.csv")
    lines = (tmp_path / "history.csv").read_text("utf-8").splitlines()
    released = (FIXTURES / "history-1.csv").read_text("utf-8").splitlines()
    assert [line.rsplit(",", 3)[0] for line in lines] == released


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_changed_game_is_mended_or_named(old, launch, backed_up):
    if backed_up:
        keep_as_backup(old)
    alter(old, "UPDATE games SET moves = replace(moves, 'call', 'cakl') WHERE rowid = 1")
    store = launch()
    assert (store.notice.trouble, store.games_stored()) == (Trouble.MENDED, 6 + backed_up)
    lost = Loss("games", RELEASED["games"][0]["id"], "dice", "2026-12-25")
    assert store.notice.lost == (() if backed_up else (lost,))


def test_a_changed_id_does_not_double_its_game(old, launch):
    keep_as_backup(old)
    id = RELEASED["games"][1]["id"].encode()
    old.write_bytes(old.read_bytes().replace(id + b"dice", b"9" + id[1:] + b"dice"))
    assert (launch().notice.trouble, launch().games_stored()) == (Trouble.MENDED, 7)


@pytest.mark.parametrize("day", [b"2026-1r-25", b"2026-12-24"])
def test_a_changed_day_in_the_attempts_costs_nothing(old, launch, day):
    old.write_bytes(old.read_bytes().replace(b"dice2026-12-25easyad", b"dice" + day + b"easyad"))
    store = launch()
    assert (store.notice.trouble, store.notice.lost) == (Trouble.MENDED, ())
    assert dailies.finished_days(store) == {DICE_DAILY.day}
    assert len(contents(store)["attempts"]) == 2


def test_a_daily_goes_on_from_the_last_move_that_can_be_read(old, launch):
    alter(old, "UPDATE tables SET moves = replace(moves, ',J,', ',#,') WHERE mode = 'daily'")
    store = launch()
    assert (store.table(CARDS_DAILY).progress, store.notice.lost) == ((3, 5), ())
    assert list(store.table(CARDS_DAILY).carried) == RELEASED["tables"][-1]["carried"]


def test_a_table_that_was_rewound_records_no_forfeit(old, launch):
    alter(old, "UPDATE tables SET moves = substr(moves, 1, 15) WHERE slot = 'dice/easy'")
    store = launch()
    assert store.table(DICE).finished
    store.new_table(DICE)
    assert store.games_stored() == 7


@pytest.mark.parametrize("bit", [0, 1, 2, 31])
def test_a_flipped_version_is_not_taken_for_a_newer_one(old, launch, bit):
    data = old.read_bytes()
    old.write_bytes(data[:60] + (1 ^ 1 << bit).to_bytes(4) + data[64:])
    store = launch()
    assert (store.notice.trouble, store.saving, store.games_stored()) == (Trouble.MENDED, True, 7)


def test_a_reset_reaches_the_older_file_that_was_kept(old, launch):
    store = launch()
    assert reset(store, "dice")
    seed = RELEASED["games"][0]["seed"].encode()
    assert not [path for path in store.folder.rglob("*.sqlite3") if seed in path.read_bytes()]
    assert backups.listed(store.db.folder)
