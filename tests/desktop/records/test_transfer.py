import csv
import json

import pytest

from ai.cancel import Cancelled
from desktop.records import boards, codes, dailies, document, export
from desktop.records.database import insert
from desktop.records.document import Fault, ImportRefused
from desktop.records.merge import Merged, import_json
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    DICE_DAILY,
    contents,
    finish,
    open_store,
    play_hand,
    play_some,
    play_until,
)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A store with something of everything: its contents, and its export's text."""
    store = open_store(tmp_path_factory.mktemp("source"))
    store.set_setting("name", "王小明")
    game = play_hand(store, DICE)
    play_some(store, CARDS)
    store.next_hand(play_hand(store, CARDS))
    finish(store, DICE_DAILY)
    play_some(store, CARDS_DAILY)
    boards.paste(store, codes.write_code(boards.played_by(DICE_DAILY, "easy")))
    review = {"edition": 1, "decisions": 4, "given_away": 2.5, "body": '{"grades": [1]}'}
    drill = {"id": "d", "game": "dice", "due": "2026-12-26", "box": 0, "body": "[]"}
    store.db.write(insert("reviews", {"game_id": game.record_id} | review), insert("drills", drill))
    assert export.write_json(store, store.folder / "all.json") == 4
    yield contents(store), (store.folder / "all.json").read_text(encoding="utf-8")
    store.close()


def import_bytes(store, data, **options):
    path = store.folder / "import.json"
    path.write_bytes(data)
    return import_json(store, path, **options)


def carry(source, target):
    export.write_json(source, source.folder / "all.json")
    return import_json(target, source.folder / "all.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_comes_back_and_only_once(store, exported, encoding):
    everything, text = exported
    assert all(everything.values())
    assert import_bytes(store, text.encode(encoding)) == Merged(4, 0)
    assert import_bytes(store, text.encode(encoding)) == Merged(0, 4)
    assert contents(store) == everything


def test_an_import_replaces_no_table_in_progress_and_no_setting(store, launch, exported):
    tables = [play_some(store, slot) for slot in (DICE, CARDS, CARDS_DAILY)]
    store.set_setting("name", "Ana")
    import_bytes(store, exported[1].encode())
    assert [launch().table(table.slot) for table in tables] == tables
    assert store.setting("name") == "Ana"


def test_an_old_export_does_not_reopen_a_finished_game(store):
    table = play_some(store, DICE)
    export.write_json(store, store.folder / "old.json")
    table = play_until(store, table, lambda table: table.finished)
    import_json(store, store.folder / "old.json")
    assert store.table(DICE) == table


def test_a_table_played_on_in_two_places_keeps_both_results(store, launch):
    there = launch("there")
    table = play_some(store, CARDS)
    carry(store, there)
    for salt, place in enumerate((store, there)):
        play_until(place, table, lambda table: table.hand_over, salt=salt)
    assert carry(there, store) == Merged(1, 0)


@pytest.mark.parametrize("slot", [DICE_DAILY, CARDS_DAILY], ids=["dice", "cards"])
def test_of_two_first_attempts_the_earlier_counts(launch, clock, slot):
    early, late = launch("early"), launch("late")
    first = finish(early, slot)
    clock.advance(hours=1)
    second = finish(late, slot, salt=1)
    carry(late, early)
    carry(early, late)
    for store in (early, late):
        assert boards.own_result(store, slot).hands[-1] == first.game
        assert store.attempt(slot)["score"] == first.totals[0]
        assert store.record(second.record_id).slot.practice
        assert not store.record(first.record_id).slot.practice


def test_an_attempt_overtaken_by_an_import_ends_as_practice(launch, clock):
    early, late = launch("early"), launch("late")
    first = finish(early, DICE_DAILY)
    clock.advance(hours=1)
    begun = play_some(late, DICE_DAILY)
    carry(early, late)
    second = finish(late, DICE_DAILY, salt=1)
    assert (second.id, late.record(second.record_id).slot.practice) == (begun.id, True)
    assert [record.id for record in dailies.own_records(late, DICE_DAILY)] == [first.record_id]


@pytest.mark.parametrize(
    ("section", "field", "value"),
    [
        ("games", "points", 9999),
        ("games", "moves", ["call"]),
        ("games", "moves", [1]),
        ("games", "hand", True),
        ("games", "edition", 10**30),
        ("games", "finished", float("nan")),
        ("games", "local_time", "yesterday"),
        ("games", "mode", "learn"),
        ("games", "id", "*"),
        ("games", "seed", "other"),
        ("tables", "carried", 5),
        ("tables", "game", "chess"),
        ("attempts", "day", None),
        ("friends", "code", "CUPS1"),
        ("settings", "key", "\ud800"),
        ("drills", "due", "soon"),
    ],
)
def test_one_bad_entry_refuses_the_whole_file(store, exported, section, field, value):
    data = json.loads(exported[1])
    data[section][-1][field] = value
    with pytest.raises(ImportRefused) as refusal:
        import_bytes(store, json.dumps(data).encode())
    assert refusal.value.args == (Fault.BAD_ENTRY, section, len(data[section]))
    assert not any(contents(store).values())


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", Fault.NOT_JSON),
        (b"name,date\n", Fault.NOT_JSON),
        (b"\xff\xd8\xff\xe0", Fault.NOT_JSON),
        (b"[" * 100_000, Fault.NOT_JSON),
        (b"[]", Fault.NOT_AN_EXPORT),
        (b'{"format": "cupsandcards", "version": 1}', Fault.NOT_AN_EXPORT),
        (b'{"format": "cupsandcards", "version": 2}', Fault.NEWER_VERSION),
    ],
    ids=range(7),
)
def test_other_files_are_refused_with_the_cause(store, data, fault):
    with pytest.raises(ImportRefused) as refusal:
        import_bytes(store, data)
    assert refusal.value.fault is fault


def test_a_missing_or_oversized_file(store):
    path = store.folder / "big.json"
    with pytest.raises(ImportRefused, match="UNREADABLE"):
        import_json(store, path)
    with path.open("wb") as file:
        file.truncate(document.LARGEST_FILE + 1)
    with pytest.raises(ImportRefused, match="TOO_LARGE"):
        import_json(store, path)


def test_a_cancelled_import_adds_nothing(store, exported):
    def cancel_at_the_end(done, total):
        if done == total:
            raise Cancelled

    with pytest.raises(Cancelled):
        import_bytes(store, exported[1].encode(), progress=cancel_at_the_end)
    assert not any(contents(store).values())


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("王小明", "王小明"),
        ('a,"b";c', 'a,"b";c'),
        ("=1+1", "'=1+1"),
        ("\t @SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("＋1", "'＋1"),
    ],
)
def test_csv_opens_properly_in_a_spreadsheet(store, name, cell):
    store.set_setting("name", name)
    forfeit = play_some(store, CARDS).forfeit
    store.new_table(CARDS)
    path = store.folder / "history.csv"
    assert export.write_csv(store, path) == 1
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["name"], row["date"], row["time"]) == (cell, "2026-12-25", "12:00:00")
    assert (row["points"], row["forfeit"]) == (str(forfeit), "1")
