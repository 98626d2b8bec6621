"""Times the records on large histories, and measures result codes.

python -m tests.benchmarks.records

Every game has a review. Export and import run as the real commands, under a cap on memory.
"""

import os
import resource
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from desktop import records
from desktop.records import GAME_SPECS, Slot, dailies
from desktop.records.dailies import codes
from desktop.records.rows import sequence_at
from desktop.records.storage.checked import batches
from desktop.records.storage.schema import HISTORY, REVIEWS
from desktop.records.transfer.export_reader import items
from tests.benchmarks import size
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    FIXTURES,
    TODAY,
    any_move,
    daily_by,
    fair_move,
    open_store,
    play_until,
)

SIZES = size((1_000, 100_000), (4,))
DAYS = size(25, 1)  # of result codes
VARIETY = 100
MEMORY_CAP = 500 * 10**6


def fill(folder, count):
    """`count` games, made of a few real ones repeated, each with a real review of another."""
    found = items(FIXTURES / "export-1.json", lambda *_: None)
    reviews = [item.value for item in found if item.section == "reviews"]
    with closing(open_store(folder)) as store:
        for slot in ([DICE, CARDS] * VARIETY)[: min(count, VARIETY)]:
            play_until(store, store.new_table(slot), lambda table: table.hand_over, fair_move)
        samples = list(store.db.scan(HISTORY))
        store.db.write(("DELETE FROM games", ()), ("DELETE FROM tables", ()))

        def statements(number):
            moment = store.clock() - timedelta(minutes=15 * (count - number))
            game = samples[number % len(samples)] | {
                "id": f"{os.urandom(8).hex()}-1",
                "sequence": sequence_at(moment.timestamp()),
                "finished": moment.timestamp(),
                "local_day": moment.date().isoformat(),
                "local_time": moment.isoformat(),
            }
            review = reviews[number % len(reviews)] | {"game_id": game["id"], "game": game["game"]}
            return HISTORY.add(game), REVIEWS.add(review)

        for numbers in batches(range(count)):
            store.db.write(*(each for number in numbers for each in statements(number)))


def milliseconds(work, repeats=1, clock=process_time):
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(1000 * (clock() - start))
    return f"{median(times):.1f} ms"


def command(folder, *arguments):
    """Its CPU time and the most memory that it held."""
    with subprocess.Popen(
        [sys.executable, "-m", "desktop", "--data-dir", folder, *arguments],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP,) * 2),
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss * 1024 / 10**6:.0f} MB"


def measure(folder, count):
    def start_up():
        with closing(records.open_store(here)) as store:
            store.setting("language")
            dailies.finished_days(store)
            dailies.status(store, CARDS_DAILY)

    def move():
        table = store.table(DICE)
        store.new_table(DICE) if table.finished else store.play(table, any_move(table))

    here, there, export = folder / "here", folder / "there", folder / "all.json"
    fill(here, count)
    yield "file", f"{(here / 'records.sqlite3').stat().st_size / 2**20:.1f} MiB"
    yield "open", milliseconds(start_up, 21)
    yield "export", command(here, "--export", export)
    yield "export's size", f"{export.stat().st_size / 2**20:.1f} MiB"
    yield "import", command(there, "--import", export)
    with closing(records.open_store(there)) as store:
        assert (store.games_stored(), store.db.count(REVIEWS)) == (count, count)
    with closing(records.open_store(here)) as store:
        yield "check and back up", milliseconds(store.back_up)
        store.new_table(DICE)
        yield "save a move, by the wall clock", milliseconds(move, 101, perf_counter)


def code_lengths(game):
    mode = [*GAME_SPECS[game].dailies][-1]
    slots = (Slot.of(game, mode, TODAY - timedelta(back)) for back in range(DAYS))
    results = (daily_by(slot, slot.level) for slot in slots)
    return sorted(len(codes.write_code(replace(result, name="王" * 20))) for result in results)


def main():
    for count in SIZES:
        print(f"{count:,} games")
        with tempfile.TemporaryDirectory() as folder:
            for name, figure in measure(Path(folder), count):
                print(f"  {name}: {figure}", flush=True)
    for game in GAME_SPECS:
        lengths = code_lengths(game)
        print(f"{game} codes with a name of 20 Chinese characters: {lengths[0]} to {lengths[-1]}")


if __name__ == "__main__":
    main()
