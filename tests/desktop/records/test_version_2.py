"""Files that the release with schema 2 and export 2 really wrote.

`shown-2.json` is what that release made of them. Among the rated games are forfeits, one that the
coach had yet to mark, and some that were played with the clock set back.
"""

import json
import shutil

import pytest

from core import GAMES
from desktop.games.doudizhu.puzzles import progress as puzzles
from desktop.records import Counting, Slot, Trouble, entered, ladder
from desktop.records.dailies import boards
from desktop.records.learning import drills, rating
from desktop.records.statistics import Filter, history, statistics
from desktop.records.storage import backups, files
from desktop.records.transfer import export
from desktop.records.transfer.importing import import_json
from tests.desktop.records.helpers import DICE_DAILY, FIXTURES, carry, contents

EXPORT = FIXTURES / "export-2.json"  # of `played-2.sqlite3`
RELEASED = json.loads(EXPORT.read_bytes())
SHOWN = json.loads((FIXTURES / "shown-2.json").read_bytes())


@pytest.fixture
def old(tmp_path):
    (tmp_path / "here").mkdir()
    return shutil.copy(FIXTURES / "played-2.sqlite3", tmp_path / "here" / files.FILE_NAME)


@pytest.fixture
def migrated(launch, tmp_path):
    (tmp_path / "migrated").mkdir()
    shutil.copy(FIXTURES / "played-2.sqlite3", tmp_path / "migrated" / files.FILE_NAME)
    return launch("migrated")


def test_schema_2_opens_whole(old, launch):
    before = old.read_bytes()
    store = launch()
    assert (store.notice, store.saving) == (None, True)
    assert backups.listed(store.db.folder)[0].read_bytes() == before
    now = contents(store)
    for name in ("games", "attempts", "tables", "friends", "reviews", "drills"):
        assert RELEASED[name]
        assert all(
            row.items() >= entry.items()
            for row, entry in zip(now[name], RELEASED[name], strict=True)
        )
    for entry in RELEASED["settings"]:
        assert ".puzzle." in entry["name"] or store.setting(entry["name"]) == entry["value"]
    solved = {position: how.name.lower() for position, how in puzzles.solved(store).items()}
    assert solved == SHOWN["puzzles"]
    assert [record.id for record in entered.kept(store)] == SHOWN["entered"]
    assert [[line.name, line.score] for line in boards.board(store, DICE_DAILY)] == SHOWN["board"]
    assert store.unfinished_table(Slot("doudizhu", Counting.RATED))


@pytest.mark.parametrize("game", GAMES)
def test_it_shows_what_that_release_showed_whatever_the_scale_is_now(old, launch, game):
    store, shown = launch(), SHOWN[game]
    rating.settle(store, game)
    steps, stats = ladder.climb(store, game), statistics(store, Filter(game))
    assert [step.after.rating for step in steps] == shown["ratings"]
    assert steps[-1].after.strength == round(shown["ratings"][-1] + shown["owed"])
    assert steps[-1].after.played == len(shown["ratings"])
    assert list(drills.tally(store, game)[:3]) == shown["drills"]
    assert [line.id for line in history(store, Filter(game, rules=None), 99)] == shown["history"]
    figures = stats.games, stats.sums["wins"], stats.sums["points"], stats.streak, stats.best_streak
    assert list(figures) == shown["figures"]


def test_export_2_gives_the_same_as_the_file_it_came_from(migrated, launch):
    everything = contents(migrated)
    for store in (launch(), migrated):
        imported = import_json(store, EXPORT)
        assert (imported.left_out, imported.conflicts, contents(store)) == ([], [], everything)
    assert not carry(migrated, launch("there")).left_out
    assert contents(launch("there")) == everything


def test_a_later_export_2_carries_the_ratings_on(store, migrated, tmp_path):
    first = sorted(RELEASED["games"], key=lambda game: game["finished"])[:4]
    (tmp_path / "earlier.json").write_text(json.dumps(RELEASED | {"games": first}))
    import_json(store, tmp_path / "earlier.json")
    assert len(ladder.climb(store, "dice")) == 4
    assert not [each for each in import_json(store, EXPORT).conflicts if each.loss.rating]
    assert all(ladder.climb(store, game) == ladder.climb(migrated, game) for game in GAMES)


@pytest.mark.parametrize("edge", ["1", None, float("nan"), 1e308, [1]])
def test_a_bad_edge_is_left_out(store, tmp_path, edge):
    edges = [RELEASED["edges"][0] | {"edge": edge}]
    (tmp_path / "bad.json").write_text(json.dumps(RELEASED | {"edges": edges}))
    assert import_json(store, tmp_path / "bad.json").left_out == [("edges", 1, 1)]


def test_the_spreadsheet_is_the_same(migrated, tmp_path):
    export.write_csv(migrated, tmp_path / "history.csv")
    now, then = (
        path.read_text("utf-8") for path in (tmp_path / "history.csv", FIXTURES / "history-2.csv")
    )
    assert now == then


@pytest.mark.parametrize("version", [0, 3, 6])
def test_a_flipped_version_costs_nothing(old, launch, migrated, version):
    data = old.read_bytes()
    old.write_bytes(data[:60] + version.to_bytes(4) + data[64:])
    assert (launch().notice.trouble, contents(launch())) == (Trouble.MENDED, contents(migrated))


def test_rows_are_found_without_the_first_page(old, launch, migrated):
    old.write_bytes(bytes(files.PAGE_SIZE) + old.read_bytes()[files.PAGE_SIZE :])
    assert (launch().notice.lost, contents(launch())) == ((), contents(migrated))


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize(("kind", "text"), [("edges", b'{"edge":'), ("settings", b'"helped"')])
def test_a_damaged_row_comes_from_a_backup_or_is_named(
    old, launch, migrated, kind, text, backed_up
):
    if backed_up:
        (old.parent / "backups").mkdir()
        shutil.copy(old, old.parent / "backups" / "records-000001.sqlite3")
    old.write_bytes(old.read_bytes().replace(text, text.upper(), 1))
    store = launch()
    assert [loss.kind for loss in store.notice.lost] == ([] if backed_up else [kind])
    assert (contents(store) == contents(migrated)) == backed_up


def test_the_file_from_before_the_migration_serves_as_a_backup(old, launch, migrated):
    launch().close()
    old.unlink()
    assert (launch().notice.trouble, contents(launch())) == (Trouble.MENDED, contents(migrated))
