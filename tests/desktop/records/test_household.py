"""Several players in one data folder."""

import shutil
from contextlib import closing

import pytest

from desktop.records import Household
from desktop.records.storage import files
from desktop.records.storage.lock import FolderLock
from tests.desktop.records.helpers import FIXTURES


def names_in(folder):
    with closing(Household(folder)) as household:
        return [store.setting("name", "") for store in household.stores]


@pytest.fixture
def family(tmp_path):
    with closing(Household(tmp_path)) as household:
        for name in ("Ana", "Bo", "../Cy"):
            (household.stores[0] if name == "Ana" else household.add()).set_setting("name", name)
        household.back_up()
        yield household


def test_records_from_before_there_were_players_are_the_first_players_and_do_not_move(tmp_path):
    shutil.copy(FIXTURES / "played-2.sqlite3", tmp_path / files.FILE_NAME)
    with closing(Household(tmp_path)) as household:
        games = household.last_seated.games_stored()
        household.add()
    with closing(Household(tmp_path)) as household:
        assert games and [store.games_stored() for store in household.stores] == [games, 0]
        assert household.stores[0].folder == tmp_path


@pytest.mark.parametrize("note", [b"\xff\0", b"9", b"../..", None])
def test_a_bad_note_of_who_sat_last_hides_nobody(family, tmp_path, note):
    family.note_seated(family.stores[2])
    assert family.last_seated is family.stores[2]
    path = tmp_path / "players" / "last-seated"
    path.write_bytes(note) if note else path.unlink()
    assert family.last_seated is family.stores[0]
    family.close()
    assert names_in(tmp_path) == ["Ana", "Bo", "../Cy"]


def test_a_player_whose_file_is_lost_or_damaged_comes_back_from_a_backup(family, tmp_path):
    family.close()
    (tmp_path / files.FILE_NAME).unlink()
    (tmp_path / "players" / "2" / files.FILE_NAME).write_bytes(b"noise" * 9000)
    (tmp_path / "players" / "7").mkdir()
    (tmp_path / "players" / "notes.txt").touch()
    assert names_in(tmp_path) == ["Ana", "Bo", "../Cy"]


def test_removing_deletes_one_players_files_and_nothing_else(family, tmp_path):
    mine = [tmp_path / "letter.txt", tmp_path / "backups" / "photos.zip"]
    for path in mine:
        path.touch()
    ana, bo, _ = family.stores
    assert family.remove(ana) and family.remove(bo)
    family.close()
    assert names_in(tmp_path) == ["../Cy"]
    assert all(path.exists() for path in mine) and not (tmp_path / "players" / "2").exists()
    left = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(b'"Ana"' in data or b'"Bo"' in data for data in left)


def test_the_last_to_be_removed_leaves_a_newcomer(family, tmp_path):
    assert [*map(family.remove, family.stores)] == [True] * 3
    assert [store.folder for store in family.stores] == [tmp_path]
    family.close()
    assert names_in(tmp_path) == [""]


def test_a_player_whose_records_cannot_be_deleted_stays_whole(family, monkeypatch):
    def refuse(path, remove=files.remove):
        if path.name == files.FILE_NAME:
            raise OSError("busy")
        remove(path)

    monkeypatch.setattr(files, "remove", refuse)
    assert not family.remove(family.stores[1])
    assert family.stores[1].setting("name") == "Bo" and family.stores[1].saving


def test_a_later_players_folder_has_one_writer_too(family):
    assert not FolderLock(family.stores[1].folder).claim()
