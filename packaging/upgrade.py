"""Whether an upgrade kept the records: `python packaging/upgrade.py BEFORE.json AFTER.json`.

The arguments are the exports of the two versions, from records into which `PLAYED` was imported.
"""

import json
import sys
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from product import ROOT

Export = dict[str, Any]

PLAYED = ROOT / "tests/desktop/records/fixtures/export-2.json"
SHOWN = PLAYED.with_name("shown-2.json")  # what its release made of it


def losses(before: Export, after: Export) -> Iterator[str]:
    """Export 2's edges and puzzle settings are looked for as ratings and achievements."""
    for kind in sorted(before.keys() - {"format", "version", "edges"}):
        for entry in before[kind]:
            kept = any(row.items() >= entry.items() for row in after[kind])
            if not kept and ".puzzle." not in entry.get("name", ""):
                yield f"{kind}: {entry}"
    shown = read(SHOWN)
    for game in ("dice", "doudizhu"):
        steps = sorted(after["ratings"], key=itemgetter("played"))
        ratings = [step["after"] for step in steps if step["game"] == game]
        if ratings != shown[game]["ratings"]:
            yield f"ratings: {game} had {shown[game]['ratings']}, and has {ratings}"
    earned = {row["name"] for row in after["achievements"]}
    yield from (f"puzzles: {it}" for it in shown["puzzles"] if f"puzzle.{it}" not in earned)


def read(path: Path) -> Export:
    export: Export = json.loads(path.read_bytes())
    return export


if __name__ == "__main__":
    before, after = (read(Path(name)) for name in sys.argv[1:])
    if lost := list(losses(before, after)):
        sys.exit("\n".join(["The upgrade lost or changed:", *lost]))
    print(f"Whole: {len(after['games'])} games, {len(after['ratings'])} steps of the ratings")
