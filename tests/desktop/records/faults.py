"""Flipping bits and killing jobs, and what must hold afterwards.

Small runs are in `test_faults.py`, and large ones in `tests.benchmarks.faults`.
"""

import ctypes
import os
import re
import shutil
import signal
import subprocess
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from desktop import records
from desktop.records import GAME_SPECS, Slot, dailies, ladder, matches, statistics
from desktop.records.dailies import boards, codes, field
from desktop.records.learning import drills
from desktop.records.recovery.reset import reset
from desktop.records.rows import read_slot
from desktop.records.storage import backups, files
from desktop.records.storage.schema import HISTORY, SCHEMAS
from desktop.records.transfer import export, importing
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    DICE_DAILY,
    FIXTURES,
    Clock,
    add_rating_and_puzzle,
    add_review_and_drill,
    contents,
    daily_by,
    finish,
    open_store,
    play_hand,
    play_some,
    play_until,
)

JOBS = ("rescue", "reset", "migration", "import")
PR_SET_PTRACER = 0x59616D61  # lets the parent's other children trace this one
WRITES = "pwrite64,write,sendfile,ftruncate,fsync,fdatasync,rename,unlink,mkdir,utimensat"


class Played(NamedTuple):
    folder: Path
    everything: dict  # as `contents` gives it
    backed_up: set  # the ids of the games that the backup holds


def play_in(folder, games):
    """Records with something of everything, and a backup from halfway."""
    with closing(open_store(folder)) as store:
        store.set_setting("name", "王小明")
        store.set_setting("dice.mode", "hard")
        finish(store, DICE_DAILY)
        friend = replace(daily_by(DICE_DAILY, "easy"), name="Ana")
        boards.paste(store, codes.write_code(friend))
        next(field.play(store, DICE_DAILY))
        add_rating_and_puzzle(store)
        for number in range(games):
            if number == games // 2:
                play_some(store, Slot.of("dice", "hard"))
                store.back_up()
                backed_up = {row["id"] for row in store.db.scan(HISTORY)}
            store.clock.advance(minutes=1)
            add_review_and_drill(store, play_hand(store, (DICE, CARDS)[number % 2]))
        play_until(store, store.table(Slot.of("dice", "hard")), lambda table: table.finished)
        play_until(store, store.new_table(CARDS_DAILY), lambda table: table.progress == (2, 6))
        return Played(folder, contents(store), backed_up)


def use_every_page(store):
    """What the screens ask of the records, the home screen first."""
    store.setting("language")
    dailies.finished_days(store), drills.due_count(store), store.games_stored()
    for slot in (DICE, CARDS, DICE_DAILY, CARDS_DAILY):
        store.table(slot)
    for slot in (DICE_DAILY, CARDS_DAILY):
        boards.board(store, slot), matches.unfinished(store)
    for game in GAME_SPECS:
        statistics.history(store, statistics.Filter(game), 10)
        statistics.statistics(store, statistics.Filter(game))
        drills.next_due(store, game), drills.tally(store, game), ladder.climb(store, game)


def flip(played, bit, scratch, *, with_backup=True):
    """Launches on a copy with one bit flipped, checks all that must hold, and counts the cost."""
    folder = _copy(played.folder, scratch)
    if not with_backup:
        shutil.rmtree(folder / "backups")
    data = bytearray((folder / files.FILE_NAME).read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    (folder / files.FILE_NAME).write_bytes(data)
    with closing(records.open_store(folder, Clock())) as store:
        use_every_page(store)
        store.back_up()
        assert store.saving
        now, notice = contents(store), store.notice
        cost = _cost(played, now, notice, played.backed_up if with_backup else set())
        assert store.table(CARDS_DAILY).progress == (2, 6)
        assert dailies.status(store, DICE_DAILY) is dailies.Status.DONE
        store.new_table(Slot.of("dice", "hard"))
        store.set_setting("volume", 1)
        assert store.saving and store.games_stored() == len(now["games"])  # and no false forfeit
        if notice:
            assert (folder / notice.set_aside).read_bytes() == data
        export.write_json(store, folder / "all.json")
        now = contents(store)
    with closing(open_store(folder / "elsewhere")) as store:
        assert not importing.import_json(store, folder / "all.json").left_out
        assert contents(store)["games"] == now["games"]
    return cost


def _cost(played, now, notice, backed_up):
    assert all(game in played.everything["games"] for game in now["games"])  # none was changed
    lost = [
        (name, kind.key_of(row))
        for name, rows in played.everything.items()
        if (kind := SCHEMAS[name]) and name != "attempts"
        for row in rows
        if kind.key_of(row) not in map(kind.key_of, now[name])
    ]
    assert len(lost) <= 1 and not backed_up & {key for _, key in lost}
    assert lost == [loss[:2] for loss in (notice.lost if notice else ())]
    if lost:
        return f"one of the {lost[0][0]} set aside and named"
    if not notice:
        assert now == played.everything
        return "harmless"
    rewound = [row for row in now["tables"] if row not in played.everything["tables"]]
    if any(not read_slot(row).day for row in rewound):
        return "mended, with a table as it was earlier"
    return "mended"


def prepare(job, played, folder):
    """The folder as it is before the job."""
    if job in ("rescue", "reset"):
        shutil.copytree(played.folder, folder)
    else:
        folder.mkdir()
    if job == "rescue":
        data = (folder / files.FILE_NAME).read_bytes()
        line = data.index(b'"forfeit":false,"game":"doudizhu"')
        (folder / files.FILE_NAME).write_bytes(data[:line] + b"#" + data[line + 1 :])
    elif job == "migration":
        shutil.copy(FIXTURES / "played-2.sqlite3", folder / files.FILE_NAME)
    elif job == "import":
        with closing(open_store(_copy(played.folder, folder.with_name("source")))) as store:
            export.write_json(store, folder.with_name("all.json"))
        with closing(open_store(folder)) as store:
            play_hand(store, DICE)


def do(job, folder):
    with closing(records.open_store(folder, Clock())) as store:
        if job == "reset":
            assert reset(store, "dice")
        elif job == "import":
            importing.import_json(store, folder.with_name("all.json"))
        else:
            store.back_up()


def relaunch(folder):
    """What the records hold once a launch has done its own work, and what it tells the player."""
    with closing(records.open_store(folder, Clock())) as store:
        if importing.is_unfinished(store):
            importing.resume(store)
        store.back_up()
        assert store.saving
        return contents(store), store.notice


def kill_at_writes(job, played, scratch, pick=lambda writes: writes):
    """Kills the job just before each write that `pick` chooses, and launches again.

    The job must then be done, unless the kill came before anything had said that it was begun.
    """
    scratch.mkdir()
    start, folder = scratch / "start", scratch / "folder"
    prepare(job, played, start)
    before = relaunch(_copy(start, folder))
    assert _traced(job, _copy(start, folder), f"trace={WRITES}") == 0
    after = relaunch(folder)
    assert (before == after) == (job in ("rescue", "migration"))  # a launch alone does those
    seen, writes = Counter(), []
    for name in re.findall(r"^(\w+)\(", (scratch / "trace").read_text(), re.MULTILINE):
        seen[name] += 1
        writes.append((name, seen[name]))
    outcomes = Counter()
    for name, number in pick(writes):
        kill = f"inject={name}:signal=KILL:when={number}"
        assert _traced(job, _copy(start, folder), f"trace={name}", kill) == -signal.SIGKILL
        begun = any(folder.glob("reset-*")) or any(folder.glob("unfinished-import.json"))
        found = relaunch(folder)
        assert found == after or (found == before and not begun), (name, number)
        assert found == after or "finished" not in outcomes, (name, number)
        outcomes["finished" if found == after else "not yet begun"] += 1
        if job == "reset" and found == after:
            seeds = [game["seed"] for game in before[0]["games"] if game["game"] == "dice"]
            kept = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
            assert backups.listed(files.Folder(folder))
            assert not [seed for seed in seeds if seed.encode() in kept], (name, number)
    return outcomes


def _traced(job, folder, *expressions):
    """The exit status of the job, done in a process of its own under strace."""
    wait, go = os.pipe()
    if not (child := os.fork()):  # far quicker than starting Python again
        try:
            ctypes.CDLL(None).prctl(PR_SET_PTRACER, ctypes.c_ulong(os.getppid()))
            os.close(go)
            os.read(wait, 1)
            do(job, folder)
            os._exit(0)
        finally:
            os._exit(1)
    options = [word for expression in expressions for word in ("-e", expression)]
    tracer = ["strace", "-p", str(child), "-o", folder.with_name("trace"), *options]
    with subprocess.Popen(tracer, stderr=subprocess.PIPE) as strace:
        said = strace.stderr.readline()
        os.close(go)
        os.close(wait)
        _, status = os.waitpid(child, 0)
    assert b"attached" in said, said
    return os.waitstatus_to_exitcode(status)


def _copy(source, target):
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(source, target)
