"""A small seeded run of the fault suite, and the cases that chance would seldom hit."""

import random
import shutil
from contextlib import closing

import pytest

from desktop.records import Slot, Trouble, dailies, slots
from desktop.records.dailies import boards
from desktop.records.storage import backups, files
from desktop.records.storage.notices import Loss
from desktop.records.storage.schema import ATTEMPTS, HISTORY, TABLES
from tests.desktop.records import faults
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
def played(tmp_path_factory):
    chance = random.Random(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(slots, "secret_text", lambda size: chance.randbytes(size).hex())
        return faults.play_in(tmp_path_factory.mktemp("faults") / "played", games=4)


def spoil(store, kind, key, text):
    """Closes the store, and flips a bit of `text` in one row's line."""
    ((line,),) = store.db.aggregate(f"SELECT line FROM {kind.name} WHERE key = ?", [key])
    store.close()
    path = store.db.folder.records
    data = bytearray(path.read_bytes())
    data[data.rindex(line.encode()) + line.index(text)] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize("with_backup", [True, False])
def test_flips_among_the_bytes_in_use(played, tmp_path, with_backup):
    data = (played.folder / files.FILE_NAME).read_bytes()
    chance = random.Random(with_backup)
    places = chance.sample([at for at, byte in enumerate(data) if byte], 10)
    bits = [8 * at + chance.randrange(8) for at in places]
    costs = [faults.flip(played, bit, tmp_path / "copy", with_backup=with_backup) for bit in bits]
    assert costs.count("harmless") < 5


@pytest.mark.parametrize(
    ("byte", "bit"), [(0, 0), (16, 0), (18, 1), (60, 7), (63, 0), (63, 1), (63, 2), (100, 0)]
)
def test_a_flip_in_the_header_costs_nothing_even_without_a_backup(played, tmp_path, byte, bit):
    assert faults.flip(played, 8 * byte + bit, tmp_path / "copy", with_backup=False) == "mended"


def test_an_index_that_overcounts_its_rows_names_no_false_loss(played, tmp_path):
    with closing(files.read_only(played.folder / files.FILE_NAME)) as file:
        index = "SELECT rootpage FROM sqlite_master WHERE name GLOB '*index_settings*'"
        (page,) = file.execute(index).fetchone()
    count_of_cells = (page - 1) * files.PAGE_SIZE + 3
    bit = 8 * count_of_cells + 3
    assert faults.flip(played, bit, tmp_path / "copy", with_backup=False) == "mended"


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
@pytest.mark.parametrize("job", faults.JOBS)
def test_a_killed_job_is_finished_at_the_next_launch(played, tmp_path, job):
    def a_few(writes):
        return writes[len(writes) // 6 :: len(writes) // 4]

    assert faults.kill_at_writes(job, played, tmp_path / job, a_few)["finished"] >= 3


def test_a_flipped_day_of_an_attempt_stops_no_launch(store, launch):
    table = finish(store, DICE_DAILY)
    spoil(store, ATTEMPTS, "dice/easy/2026-12-25", "-25")
    again = launch()
    assert dailies.finished_days(again) == {DICE_DAILY.day}
    assert (again.attempt(DICE_DAILY)["score"], again.notice.lost) == (table.totals[0], ())


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_changed_game_is_mended_or_named_and_spoils_no_backup(store, launch, backed_up):
    game = play_hand(store, DICE).record_id
    if backed_up:
        store.back_up()
    play_hand(store, CARDS)
    before = contents(store)
    spoil(store, HISTORY, game, "call")
    again = launch()
    for _ in range(2):
        again.back_up()
    lost = () if backed_up else (Loss("games", game, "dice", "2026-12-25"),)
    assert (again.notice.trouble, again.notice.lost) == (Trouble.MENDED, lost)
    assert (contents(again) == before, again.games_stored()) == (backed_up, 1 + backed_up)
    assert not [path for path in backups.listed(again.db.folder) if b"ball" in path.read_bytes()]


def test_a_row_is_mended_from_an_older_backup_if_the_newest_is_damaged_too(store, launch):
    game = play_hand(store, DICE).record_id
    for number in range(2):
        store.set_setting("number", number)
        store.back_up()
    spoil(store, HISTORY, game, "call")
    shutil.copy(store.db.folder.records, backups.listed(store.db.folder)[0])
    assert launch().record(game)


@pytest.mark.parametrize("ending", ["finished", "forfeited"])
def test_a_game_in_the_history_is_over_though_its_table_is_restored(store, launch, ending):
    table = play_some(store, DICE)
    store.back_up()
    if ending == "finished":
        table = play_until(store, table, lambda table: table.finished)
    else:
        store.new_table(DICE)
    spoil(store, TABLES, "dice/casual/easy/None", "seed")
    again = launch()
    assert again.table(DICE) == (table if ending == "finished" else None)
    again.new_table(DICE)
    assert (again.games_stored(), again.notice.trouble) == (1, Trouble.MENDED)


def test_a_restored_card_table_skips_the_hands_that_were_played_since(store, launch):
    table = play_some(store, CARDS)
    store.back_up()
    table = play_until(store, table, lambda table: table.hand == 3 and table.hand_over)
    spoil(store, TABLES, "doudizhu/casual/steady/None", "seed")
    assert launch().table(CARDS) == table


@pytest.mark.parametrize("stop", [(1, 5), (2, 0), (2, 7)])
def test_a_damaged_daily_goes_on_from_its_last_move(store, launch, stop):
    table = store.new_table(CARDS_DAILY)
    store.back_up()
    table = play_until(store, table, lambda table: table.progress == stop)
    spoil(store, TABLES, "doudizhu/daily/expert/2026-12-25", "moves")
    again = launch()
    assert again.new_table(CARDS_DAILY) == table


def test_a_daily_that_a_damaged_index_hides_is_not_rewound(store, launch):
    table = play_until(store, store.new_table(CARDS_DAILY), lambda table: table.progress == (2, 6))
    (page,) = store.db.aggregate(
        "SELECT rootpage FROM sqlite_master WHERE name GLOB '*index_tables*'"
    )
    store.close()
    path = store.folder / files.FILE_NAME
    data = bytearray(path.read_bytes())
    data[data.index(b"expert", (page[0] - 1) * files.PAGE_SIZE)] ^= 4
    path.write_bytes(data)
    assert launch().table(CARDS_DAILY) == table


def test_a_daily_whose_table_is_gone_goes_on_from_its_last_hand(store, launch):
    table = play_until(store, store.new_table(CARDS_DAILY), lambda t: t.hand == 2 and t.hand_over)
    store.db.write(("DELETE FROM tables", ()))
    assert launch().new_table(CARDS_DAILY) == table


def test_a_daily_that_lost_a_hand_keeps_its_score_and_streak(store, launch):
    table = finish(store, CARDS_DAILY)
    spoil(store, HISTORY, f"{table.id}-2", "seed")
    again = launch()
    assert boards.own_result(again, CARDS_DAILY) is None
    assert again.attempt(CARDS_DAILY)["score"] == table.totals[0]


def test_a_table_that_damage_hides_is_not_dealt_over(store):
    slot = Slot.of("dice", "hard")
    table = play_some(store, slot)
    ((page,),) = store.db.aggregate(
        "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_tables_1'"
    )
    store.close()
    path = store.db.folder.records
    data = bytearray(path.read_bytes())
    data[data.index(b"dice/casual/hard", (page - 1) * files.PAGE_SIZE)] ^= 1
    path.write_bytes(data)
    with closing(open_store(store.folder)) as again:
        assert again.table(slot) is None
        assert (again.new_table(slot), again.games_stored()) == (table, 0)
