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

from desktop.records import Trouble, dailies, files, schema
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

FIXTURES = Path(__file__).parent / "fixtures"
NOBODY = 65534
PAGE = 4096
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
            assert store.db.read("PRAGMA integrity_check")[0][0] == "ok"
            assert len(table.game.moves) - (int(moves) if table.id == table_id else 0) in (0, 1)
            assert store.games_stored() - int(games) in (0, 1)
            recorded = store.db.read("SELECT 1 FROM games WHERE id GLOB ?", [f"{table.id}-*"])
            assert len(recorded) == table.finished


DAMAGE = {
    "empty": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "one byte short": lambda data: data[:-1],
    "one page short": lambda data: data[:-PAGE],
    "text": lambda data: b"not a database\n" * 500,
    "a column renamed": lambda data: data.replace(b"carried", b"curried"),
    "layout garbled": lambda data: data.replace(b"CREATE TABLE", b"CREATE T\xffBLE"),
    "unknown format": lambda data: data[:47] + b"\x09" + data[48:],
    "zeroed header": lambda data: bytes(100) + data[100:],
    "zeroed pages": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
}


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
    assert (again.notice.trouble, again.saving) == (Trouble.RESTORED, True)
    assert again.notice.set_aside.read_bytes() == damaged
    assert contents(again) == before
    assert launch().notice is None


def test_without_a_backup_the_records_start_afresh(store, launch):
    first = damage(store, "text")
    again = launch()
    assert (again.notice.trouble, again.saving) == (Trouble.DAMAGED, True)
    second = damage(again, "halved")
    assert launch().notice.set_aside.read_bytes() == second
    assert again.notice.set_aside.read_bytes() == first


def test_a_damaged_backup_is_passed_over(store, launch):
    for _ in range(2):
        play_hand(store, DICE)
        store.back_up()
    store.db.folder.backups()[0].write_bytes(b"")
    damage(store, "empty")
    assert launch().games_stored() == 1


def test_hidden_damage_is_never_backed_up_and_newer_games_are_rescued(store, launch):
    play_hand(store, DICE)
    store.back_up()
    finish(store, DICE_DAILY)
    ((page,),) = store.db.read("SELECT rootpage FROM sqlite_master WHERE name = 'pars'")
    store.close()
    with store.db.folder.records.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)

    again = launch()
    table = play_some(again, CARDS)
    assert again.notice is None
    again.back_up()
    assert again.notice.trouble is Trouble.RESTORED
    assert len(again.db.folder.backups()) == 1
    assert (again.games_stored(), dailies.status(again, DICE_DAILY)) == (2, dailies.Status.DONE)
    assert play_until(again, table, lambda table: table.hand_over) == launch().table(CARDS)


def test_backups_rotate_and_are_not_repeated(store):
    for number in range(5):
        store.set_setting("number", number)
        store.back_up()
        store.back_up()
    numbers = [path.stem[-1] for path in store.db.folder.backups()]
    assert numbers == ["5", "4", "3"]


def test_a_newer_file_is_left_untouched(store, launch):
    store.db.read(f"PRAGMA user_version = {schema.VERSION + 1}")
    store.close()
    before = {path: path.read_bytes() for path in store.folder.iterdir()}
    again = launch()
    play_hand(again, DICE)
    again.back_up()
    assert not again.reset("doudizhu")
    assert (again.notice.trouble, again.saving) == (Trouble.NEWER_VERSION, False)
    assert again.games_stored() == 1
    again.close()
    assert {path: path.read_bytes() for path in store.folder.iterdir()} == before


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_file_from_each_version_opens(tmp_path, version):
    shutil.copy(FIXTURES / f"version-{version}.sqlite3", tmp_path / files.FILE_NAME)
    with closing(open_store(tmp_path)) as store:
        records = [store.record(row["id"]) for row in store.db.read("SELECT id FROM games")]
        assert (store.notice, len(records)) == (None, 8)
        assert all(r.forfeit or r.replay().scores[0] == r.points for r in records)
        assert (store.table(CARDS).hand, store.setting("name")) == (2, "王小明")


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


@pytest.fixture
def folder():
    """Unlike `tmp_path`, one that another user can reach."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@posix_only
@pytest.mark.parametrize("trouble", [full_disk, read_only, locked])
def test_play_goes_on_unsaved_and_is_saved_later(folder, trouble):
    with closing(open_store(folder)) as store:
        store.db.read("PRAGMA busy_timeout = 1")
        play_hand(store, DICE)
        with trouble(folder):
            finish(store, DICE_DAILY)
            table = play_some(store, CARDS)
            store.back_up()
            assert (store.saving, store.notice, store.games_stored()) == (False, None, 2)
        store.set_setting("volume", 1)
        assert store.saving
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


def test_a_folder_with_an_awkward_name(launch):
    play_hand(launch("斗地主 100% #1"), DICE)
    assert launch("斗地主 100% #1").games_stored() == 1
