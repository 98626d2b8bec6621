"""Kills, damage, full disks and files from other versions."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from desktop import records
from desktop.records import Trouble, dailies
from desktop.records.recovery.reset import reset
from desktop.records.storage import backups, files, schema
from desktop.records.storage.lock import FolderLock
from tests.desktop.records.helpers import (
    CARDS,
    DICE,
    DICE_DAILY,
    contents,
    finish,
    open_store,
    play_hand,
    play_some,
    play_until,
)

NOBODY = 65534
PAGE = files.PAGE_SIZE
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def test_a_kill_loses_at_most_the_move_in_flight(tmp_path):
    chance = random.Random(1)
    command = [sys.executable, "-m", "tests.desktop.records.player", tmp_path]
    for _ in range(8):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
            lines = [player.stdout.readline() for _ in range(chance.randrange(1, 40))]
            time.sleep(chance.random() / 100)
            player.kill()
            lines += [line for line in player.stdout if line.endswith("\n")]
        table_id, moves, games = lines[-1].split()
        with closing(open_store(tmp_path)) as store:
            table = store.table(DICE)
            assert store.notice is None
            assert store.db.aggregate("PRAGMA integrity_check")[0][0] == "ok"
            assert len(table.game.moves) - (int(moves) if table.id == table_id else 0) in (0, 1)
            assert store.games_stored() - int(games) in (0, 1)
            recorded = store.db.aggregate("SELECT 1 FROM games WHERE key GLOB ?", [f"{table.id}-*"])
            assert len(recorded) == table.finished


DAMAGE = {
    "empty": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "one byte short": lambda data: data[:-1],
    "one page short": lambda data: data[:-PAGE],
    "text": lambda data: b"not a database\n" * 500,
    "a column renamed": lambda data: data.replace(b"given_away, line", b"given_awry, line"),
    "layout garbled": lambda data: data.replace(b"CREATE TABLE", b"CREATE T\xffBLE"),
    "unknown format": lambda data: data[:47] + b"\x09" + data[48:],
    "zeroed header": lambda data: bytes(100) + data[100:],
    "zeroed pages": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
}


def set_aside(store):
    return (store.folder / store.notice.set_aside).read_bytes()


def damage(store, how):
    store.close()
    path = store.db.folder.records
    path.write_bytes(DAMAGE[how](path.read_bytes()))
    return path.read_bytes()


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_restored(store, launch, how):
    play_hand(store, DICE)
    table = play_some(store, CARDS)
    store.back_up()
    before = contents(store)
    damaged = damage(store, how)

    again = launch()
    assert again.table(CARDS) == table
    again.back_up()
    assert (again.notice.trouble, again.saving) == (Trouble.MENDED, True)
    assert set_aside(again) == damaged
    assert contents(again) == before
    assert launch().notice == again.notice
    again.notice_given()
    assert launch().notice is None


def test_without_a_backup_the_records_start_afresh(store, launch):
    first = damage(store, "text")
    again = launch()
    assert (again.notice.trouble, again.saving) == (Trouble.EMPTIED, True)
    second = damage(again, "halved")
    assert set_aside(launch()) == second
    assert set_aside(again) == first


def test_a_damaged_backup_is_passed_over(store, launch):
    for _ in range(2):
        play_hand(store, DICE)
        store.back_up()
    backups.listed(store.db.folder)[0].write_bytes(b"")
    damage(store, "empty")
    assert launch().games_stored() == 1


def test_hidden_damage_is_never_backed_up_and_newer_games_are_rescued(store, launch):
    play_hand(store, DICE)
    store.back_up()
    finish(store, DICE_DAILY)
    ((page,),) = store.db.aggregate("SELECT rootpage FROM sqlite_master WHERE name = 'field'")
    store.close()
    with store.db.folder.records.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)

    again = launch()
    assert again.notice is None
    again.back_up()
    table = play_some(again, CARDS)
    assert again.notice.trouble is Trouble.MENDED
    assert len(backups.listed(again.db.folder)) == 1
    assert (again.games_stored(), dailies.status(again, DICE_DAILY)) == (2, dailies.Status.DONE)
    assert play_until(again, table, lambda table: table.hand_over) == launch().table(CARDS)


def test_backups_rotate_and_are_not_repeated(store):
    for number in range(5):
        store.set_setting("number", number)
        store.back_up()
        store.back_up()
    numbers = [path.stem[-1] for path in backups.listed(store.db.folder)]
    assert numbers == ["5", "4", "3", "1"]


def test_some_backups_are_kept_for_days_and_weeks(store, clock):
    for number in range(2 * 40):
        clock.advance(hours=12)
        store.set_setting("number", number)
        store.back_up()
    ages = [(clock() - backups.taken(path)).days for path in backups.listed(store.db.folder)]
    assert len(ages) <= backups.LATEST_KEPT + backups.DAYS_KEPT + backups.WEEKS_KEPT
    assert {0, 1, 2} <= set(ages) and max(ages) >= 21


@pytest.mark.parametrize(("version", "change"), [(4, "DROP VIEW version"), (99, "SELECT 1")])
def test_a_newer_file_is_left_untouched(store, launch, version, change):
    assert version > schema.VERSION
    store.db.write((change, ()), (f"PRAGMA user_version = {version}", ()))
    store.close()
    before = {path: path.read_bytes() for path in store.folder.iterdir()}
    again = launch()
    play_hand(again, DICE)
    again.back_up()
    assert not reset(again, "doudizhu")
    assert (again.notice.trouble, again.saving) == (Trouble.NEWER_VERSION, False)
    assert again.games_stored() == 1
    again.close()
    assert {path: path.read_bytes() for path in store.folder.iterdir()} == before


@contextmanager
def full_disk(_folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)  # permissions do not stop root
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / files.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked_against_reading(folder):
    with closing(sqlite3.connect(folder / files.FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT_SECONDS", 0.001)
    monkeypatch.setattr(files, "RETRY_SECONDS", 0)


@pytest.fixture
def folder():
    """Unlike `tmp_path`, one that another user can reach."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@posix_only
@pytest.mark.parametrize("trouble", [full_disk, read_only, locked, locked_against_reading])
def test_play_goes_on_unsaved_and_is_saved_later(folder, trouble):
    with closing(open_store(folder)) as store:
        play_hand(store, DICE)
        with trouble(folder):
            finish(store, DICE_DAILY)
            table = play_some(store, CARDS)
            store.back_up()
            assert (store.saving, store.games_stored()) == (False, 2)
        store.set_setting("volume", 1)
        assert (store.saving, store.notice) == (True, None)
        with closing(open_store(folder)) as again:
            assert (again.games_stored(), again.table(CARDS)) == (2, table)


@posix_only
@pytest.mark.parametrize("trouble", [full_disk, read_only])
@pytest.mark.parametrize("games_before", [0, 1])
def test_a_launch_that_cannot_write_says_so_and_saves_on_closing(folder, trouble, games_before):
    if games_before:
        with closing(open_store(folder)) as store:
            play_hand(store, DICE)
    with trouble(folder):
        store = open_store(folder)
        assert (store.saving, store.games_stored()) == (False, games_before)
        play_hand(store, DICE)
    store.close()
    with closing(open_store(folder)) as again:
        assert (again.notice, again.games_stored()) == (None, games_before + 1)


@pytest.mark.parametrize("lock", [locked, locked_against_reading])
def test_a_file_locked_at_launch_is_still_read_and_its_table_kept(store, launch, lock):
    play_hand(store, DICE)
    table = play_some(store, CARDS)
    store.close()
    with lock(store.folder):
        again = launch()
        assert (again.notice.trouble, again.saving) == (Trouble.LOCKED, False)
        assert (again.games_stored(), again.table(CARDS)) == (1, table)
        play_hand(again, DICE)
    again.back_up()
    assert (again.notice, again.saving) == (None, True)
    assert (launch().games_stored(), launch().table(CARDS)) == (2, table)


@posix_only
@pytest.mark.parametrize("hidden", ["", files.FILE_NAME], ids=["folder", "file"])
def test_what_could_not_be_read_is_never_written_over(folder, hidden):
    with closing(open_store(folder)) as store:
        play_some(store, CARDS)
    before, user = (folder / files.FILE_NAME).read_bytes(), os.geteuid()
    folder.chmod(0o755)
    (folder / hidden).chmod(0)
    os.seteuid(user or NOBODY)
    try:
        store = open_store(folder)
    finally:
        os.seteuid(user)
        (folder / hidden).chmod(0o700)
    play_some(store, CARDS)
    store.back_up()
    assert (store.notice.trouble, store.saving) == (Trouble.UNREADABLE, False)
    store.close()
    assert (folder / files.FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("how", ["empty", "text", "halved"])
def test_a_file_damaged_during_play_is_mended_as_at_launch(store, launch, how):
    play_hand(store, DICE)
    store.back_up()
    table = play_some(store, CARDS)
    path = store.db.folder.records
    path.write_bytes(DAMAGE[how](path.read_bytes()))
    table = play_until(store, table, lambda table: table.hand_over)
    assert (store.notice.trouble, store.saving) == (Trouble.MENDED, True)
    assert (launch().games_stored(), launch().table(CARDS)) == (2, table)


def test_a_folder_that_cannot_exist(tmp_path):
    (tmp_path / "file").touch()
    with closing(open_store(tmp_path / "file" / "folder")) as store:
        play_hand(store, DICE)
        assert (store.saving, store.games_stored()) == (False, 1)


@posix_only
def test_a_file_deleted_during_play_is_written_again(store, launch):
    play_hand(store, DICE)
    store.db.folder.records.unlink()
    play_hand(store, DICE)
    assert launch().games_stored() == 2


@posix_only
@pytest.mark.parametrize("backing_up", [False, True])
@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_deleted_file_is_written_again_on_closing(store, launch, whole_folder, backing_up):
    play_hand(store, DICE)
    store.back_up()
    play_hand(store, CARDS)
    before = contents(store)
    shutil.rmtree(store.folder) if whole_folder else store.db.folder.records.unlink()
    if backing_up:
        store.back_up()
    store.close()
    assert (contents(launch()), launch().notice) == (before, None)


@posix_only
def test_a_store_writes_only_while_it_has_the_folder(tmp_path):
    ours, theirs = FolderLock(tmp_path), FolderLock(tmp_path)
    with closing(records.open_store(tmp_path, claim=ours.claim)) as store:
        assert not theirs.claim()
        (tmp_path / "window.lock").unlink()
        assert theirs.claim()
        before = store.db.folder.records.read_bytes()
        store.set_setting("name", "Ana")
        store.back_up()
        assert not store.saving and store.db.folder.records.read_bytes() == before
        theirs.release()
    ours.release()
    with closing(open_store(tmp_path)) as again:
        assert again.setting("name") == "Ana"


def test_a_brief_hold_on_a_file_fails_no_backup(store, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    store.back_up()
    assert not refusals and len(backups.listed(store.db.folder)) == 1


def test_a_folder_with_an_awkward_name(launch):
    play_hand(launch("斗地主 100% #1"), DICE)
    assert launch("斗地主 100% #1").games_stored() == 1
