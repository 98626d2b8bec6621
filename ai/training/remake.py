"""Remakes the shipped data that was measured with other models than today's.

Stop it at any time: the same command resumes.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ai import LEVELS
from ai.arena.ladder import Ladder
from ai.cast import MEASURED as LADDER_FILE
from ai.coach.levels import MEASURED as COACH_FILE
from ai.derived import MADE_FROM, Derived, read_json, write_json
from ai.lessons import file_of
from ai.training.coach import Accuracy
from ai.training.course import Course

PARTS: tuple[Derived, ...] = (
    *(Accuracy(game, COACH_FILE) for game in LEVELS),
    *(Course(game, file_of(game)) for game in LEVELS),
    *(Ladder(game, LADDER_FILE) for game in LEVELS),
)


def remake(part: Derived, folder: Path, jobs: int = 1) -> None:
    """Each result waits in `folder` until all are in, so the shipped file is never half new."""
    folder.mkdir(parents=True, exist_ok=True)
    progress, sources = folder / f"{part.game}-{part.name}.json", part.sources()
    begun, wanted = read_json(progress), part.measurements()
    results = begun["results"] if begun.get(MADE_FROM) == sources else {}
    left = [(name, measure) for name, measure in wanted.items() if name not in results]
    with get_context("spawn").Pool(jobs) as pool:
        fresh = pool.imap_unordered(_measure, left)
        title, done = f"{part.game} {part.name}", len(wanted) - len(left)
        for name, result in tqdm(fresh, title, len(wanted), initial=done):
            results[name] = result
            write_json(progress, {MADE_FROM: sources, "results": results})
    if part.sources() != sources:
        raise SystemExit(f"The sources of the {title} changed meanwhile. Run the command again.")
    part.update({name: results[name] for name in wanted})
    progress.unlink()


def _measure(named: tuple[str, Callable[[], Any]]) -> tuple[str, Any]:
    name, measure = named
    return name, measure()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training.remake", description=__doc__)
    add = parser.add_argument
    add("game", nargs="?", choices=LEVELS, help="default: both")
    add("--check", action="store_true", help="only list what is stale, and fail if anything is")
    add(
        "--also",
        nargs="+",
        default=[],
        choices=sorted({part.name for part in PARTS}),
        help="remake these though no model has changed, as after changing a bot's code",
    )
    add("--jobs", type=int, default=1, help="processes to measure in; default: 1")
    add("--folder", type=Path, default=Path("runs", "remake"), help="for unfinished work")
    options = parser.parse_args(arguments)
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    parts = [part for part in PARTS if options.game in (None, part.game)]
    if not options.check:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share
        try:
            for part in parts:
                if part.is_stale() or part.name in options.also:
                    remake(part, options.folder, options.jobs)
        except KeyboardInterrupt:
            raise SystemExit("Stopped. Run the same command to resume.") from None
    if stale := [f"{part.game} {part.name}" for part in parts if part.is_stale()]:
        raise SystemExit(f"Stale: {', '.join(stale)}")
    print("Nothing is stale.")


if __name__ == "__main__":
    main()
