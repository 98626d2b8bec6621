"""Times the records on large histories, and measures result codes.

python -m tests.benchmarks.records
"""

import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import median
from time import perf_counter

from desktop.records import DAILY_MODES, Slot, Store, boards, codes, dailies, export, merge, rows
from desktop.records.database import insert
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    TODAY,
    any_move,
    fair_move,
    open_store,
    play_until,
)

SIZES = (0, 10_000, 100_000)
IMPORTED = 1_000
DAYS = 25


def fill(folder, count):
    """`count` games, made of 100 real ones repeated, one every quarter of an hour."""
    with closing(open_store(folder)) as store:
        tables = [
            play_until(store, store.new_table(slot), lambda table: table.hand_over, fair_move)
            for slot in [DICE, CARDS] * (50 if count else 0)
        ]
        samples = [rows.game_row(table, store.clock()) for table in tables]
        statements = [("DELETE FROM games", ())]
        for number in range(count):
            moment = store.clock() - timedelta(minutes=15 * (count - number))
            row = samples[number % len(samples)] | {
                "id": f"{number:016x}-1",
                "finished": moment.timestamp(),
                "local_day": moment.date().isoformat(),
                "local_time": moment.isoformat(),
            }
            statements.append(insert("games", row))
        store.db.write(*statements)


def milliseconds(work, repeats=1):
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(1000 * (perf_counter() - start))
    return f"{median(times):.1f} ms"


def measure(folder):
    def start_up():
        with closing(Store.open(folder)) as store:
            store.setting("language")
            dailies.finished_days(store)
            dailies.status(store, CARDS_DAILY)

    def move():
        table = store.table(DICE)
        store.new_table(DICE) if table.finished else store.play(table, any_move(table))

    yield "file", f"{(folder / 'records.sqlite3').stat().st_size / 2**20:.1f} MiB"
    yield "open", milliseconds(start_up, 21)
    with closing(Store.open(folder)) as store:
        store.new_table(DICE)
        yield "save a move", milliseconds(move, 101)
        yield "back up", milliseconds(store.back_up)
        yield "export", milliseconds(lambda: export.write_json(store, folder / "all.json"))
        yield "export size", f"{(folder / 'all.json').stat().st_size / 2**20:.1f} MiB"
        yield "reset", milliseconds(lambda: store.reset("dice"))


def measure_import(folder):
    fill(folder / "from", IMPORTED)
    with closing(Store.open(folder / "from")) as source, closing(Store.open(folder)) as target:
        export.write_json(source, folder / "all.json")
        return milliseconds(lambda: merge.import_json(target, folder / "all.json"))


def code_lengths(game):
    slots = (Slot(game, DAILY_MODES[game][-1], TODAY - timedelta(back)) for back in range(DAYS))
    results = (boards.played_by(slot, slot.level) for slot in slots)
    return sorted(len(codes.write_code(replace(result, name="王" * 20))) for result in results)


def main():
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), size)
            print(f"{size:,} games:", ", ".join(map(" ".join, measure(Path(folder)))))
    with tempfile.TemporaryDirectory() as folder:
        print(f"import of {IMPORTED:,} new games: {measure_import(Path(folder))}")
    for game in DAILY_MODES:
        lengths = code_lengths(game)
        print(f"{game} codes with a name of 20 Chinese characters: {lengths[0]} to {lengths[-1]}")


if __name__ == "__main__":
    main()
