"""The fault suite at its full size: flipped bits, and a kill at every write of each job.

python -m tests.benchmarks.faults [flips] [kills]

It stops at the first fault that breaks a promise. The kills need strace.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from desktop.records import slots
from desktop.records.storage import files
from tests.benchmarks import size
from tests.desktop.records import faults

GAMES = size(20, 2)
FLIPS = size(1000, 2)
AIMED_FLIPS = size(300, 2)
HEADER_BYTES = 100


def report(name, outcomes):
    counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    print(f"{name}, {outcomes.total()}: {counts}", flush=True)


def flips(played, scratch, chance):
    data = (played.folder / files.FILE_NAME).read_bytes()
    print(f"{len(played.everything['games'])} games in {len(data):,} bytes")
    anywhere = range(len(data))
    # Most of a small file is empty space, so the other runs aim at what is in use.
    in_use = [at for at in anywhere if data[at]]
    heads = [at for at in anywhere if at % files.PAGE_SIZE < 24 or at < HEADER_BYTES + 24]
    for name, places, count, with_backup in [
        ("flips anywhere", anywhere, FLIPS, True),
        ("flips in bytes that are not zero", in_use, AIMED_FLIPS, True),
        (
            "flips in the headers of the file and its pages, with no backup",
            heads,
            AIMED_FLIPS,
            False,
        ),
    ]:
        bits = [8 * chance.choice(places) + chance.randrange(8) for _ in range(count)]
        costs = (faults.flip(played, bit, scratch, with_backup=with_backup) for bit in bits)
        report(name, Counter(costs))


def main():
    chance, parts = random.Random(1), sys.argv[1:] or ["flips", "kills"]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with patch.object(slots, "secret_text", lambda size: chance.randbytes(size).hex()):
            played = faults.play_in(scratch / "played", GAMES)
        if "flips" in parts:
            flips(played, scratch / "flipped", chance)
        for job in faults.JOBS if "kills" in parts else ():
            pick = size(lambda writes: writes, lambda writes: writes[-1:])
            report(f"kills in the {job}", faults.kill_at_writes(job, played, scratch / job, pick))


if __name__ == "__main__":
    main()
