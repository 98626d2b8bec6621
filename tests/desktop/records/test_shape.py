"""A record is rules, start, players and moves, and it counts in one of several ways."""

import pytest

import core
from desktop.records import Counting, Slot, Trouble
from desktop.records.recovery.reset import reset
from desktop.records.statistics import Filter, history, last_played, statistics
from desktop.records.storage import schema
from desktop.records.transfer import export, merge_rules
from desktop.records.transfer.importing import import_json
from tests.core.games import longest_dice_game
from tests.desktop.records.helpers import (
    CARDS,
    DICE,
    DICE_DAILY,
    contents,
    play_hand,
    play_until,
)

RATED = Slot("dice", Counting.RATED)
HOUSE_RULES = [(DICE, "seats=2 dice=2"), (DICE, "perudo seats=6 dice=2"), (CARDS, "doubling")]
ENTERED = {
    "doudizhu": "game: doudizhu\nhands: 33466999TKKKAA2BR / ? / ?\nextra: 37Q\nA: bid 3"
    "\nA: 3334; B: JJJT",
    "dice": "game: dice\nrules: perudo\ncups: 11345 / ??? / ????? / ??\nA: 4x5; B: 5x5; C: call",
}


def finish(store, table):
    return play_until(store, table, lambda table: table.hand_over)


def assert_it_travels(store, there):
    export.write_json(store, store.folder / "all.json")
    assert not import_json(there, store.folder / "all.json").left_out
    assert contents(there) == contents(store)


@pytest.mark.parametrize(("slot", "text"), HOUSE_RULES)
def test_a_table_keeps_its_rules_and_statistics_keep_them_apart(store, launch, slot, text):
    rules = core.GAMES[slot.game].house_rules.parse(text)
    play_hand(store, slot)
    table = finish(store, store.new_table(slot, text))
    record = store.record(table.record_id)
    assert (launch().table(slot), table.game.rules) == (table, rules)
    assert (record.replay(), len(record.players)) == (table.game, table.game.seats)
    if table.has_next_hand:
        assert store.next_hand(table).game.rules == rules
    assert statistics(store, Filter(slot.game)).games == 1
    assert [line.id for line in history(store, Filter(slot.game, rules=str(rules)), 5)] == [
        record.id
    ]
    assert_it_travels(store, launch("there"))


@pytest.mark.parametrize("slot", [DICE_DAILY, RATED])
def test_dailies_and_rated_games_are_classic(store, slot):
    with pytest.raises(ValueError, match="classic"):
        store.new_table(slot, "perudo")


def test_opponents_differ_by_seat_and_a_rated_game_counts_apart(store, launch):
    with pytest.raises(ValueError, match="3 opponents"):
        store.new_table(RATED, opponents=["pip"])
    with pytest.raises(ValueError, match="characters"):
        store.new_table(RATED, opponents=["hard"] * 3)
    play_hand(store, DICE)
    table = finish(store, store.new_table(RATED, opponents=["mei", "pip", "bao"]))
    record = launch().record(table.record_id)
    assert (record.slot, record.players) == (RATED, ("", "mei", "pip", "bao"))
    assert Slot.of("dice", RATED.mode) == RATED
    games = [statistics(store, Filter("dice", mode)).games for mode in ("all", "rated", "easy")]
    assert games == [2, 1, 1]
    assert_it_travels(store, launch("there"))


@pytest.mark.parametrize(("name", "text"), ENTERED.items())
def test_an_entered_game_is_kept_and_counts_in_no_statistics(store, launch, name, text):
    game = core.read_game(text)
    kept = store.keep_entered(name, game)
    again = launch().record(kept.id)
    assert (again.replay(), again.replay().known_seats, again.forfeit) == (game, (0,), False)
    assert again.start.position
    assert statistics(store, Filter(name, rules=again.start.rules)).games == 0
    assert (store.games_stored(), last_played(store, name)) == (0, None)
    assert [line.id for line in history(store, Filter(name, "entered", rules=None), 5)] == [kept.id]
    assert_it_travels(store, launch("there"))


def test_the_longest_game_that_is_read_is_imported_too(store, launch):
    store.keep_entered("dice", longest_dice_game())
    assert_it_travels(store, launch("there"))


def test_a_new_kind_of_row_is_exported_rescued_and_reset_like_the_rest(launch, monkeypatch):
    solved = schema.RowSchema(
        "solved", {"game": schema.TEXT, "puzzle": schema.WHOLE}, key=("puzzle",)
    )
    play_hand(earlier := launch(), DICE)
    earlier.close()
    monkeypatch.setitem(schema.SCHEMAS, solved.name, solved)
    monkeypatch.setitem(merge_rules.RULES, solved, merge_rules.highest("puzzle"))
    store, rows = launch(), [{"game": "dice", "puzzle": 1}, {"game": "doudizhu", "puzzle": 2}]
    assert (store.notice, store.games_stored()) == (None, 1)
    store.db.write(*map(solved.put, rows))
    assert_it_travels(store, launch("there"))
    store.close()
    path = store.db.folder.records
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    store = launch()
    assert (store.notice.trouble, contents(store)["solved"]) == (Trouble.MENDED, rows)
    assert reset(store, "dice") and contents(store)["solved"] == rows[1:]
    store.close()
    monkeypatch.undo()
    before = path.read_bytes()
    assert (launch().notice.trouble, path.read_bytes()) == (Trouble.NEWER_VERSION, before)


def test_a_table_that_is_gone_is_not_taken_for_a_new_kind(store, launch):
    play_hand(store, DICE)
    store.back_up()
    store.db.write(("DROP TABLE games", ()))
    store.close()
    assert (launch().notice.trouble, launch().games_stored()) == (Trouble.MENDED, 1)
