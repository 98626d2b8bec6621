"""`cupsandcards --self-test`: an inventory, then a tour of each game through the real widgets."""

import sys
import tempfile
from pathlib import Path

from desktop.games import GAMES
from desktop.launch import inventory, tour
from desktop.launch.app import application
from desktop.launch.instance import Instance
from desktop.records import Household
from desktop.window.window import Window


def self_test(folder: Path | None) -> int:
    if folder is None:
        with tempfile.TemporaryDirectory() as temporary:
            return self_test(Path(temporary))
    if absent := inventory.missing_files():
        return _report(absent)
    app = application()
    instance = Instance(folder)
    if not instance.claim():
        return _report([f"{folder} is in use by a running copy"])
    print(f"platform: {app.platformName()}")
    problems = inventory.broken_parts()
    if inventory.bundle_folder():
        problems += inventory.broken_extras()
        print(f"dailies: {inventory.dailies_digest()}")
    else:
        for extra in inventory.broken_extras():
            print(f"unavailable: {extra}")

    def note(*error: object) -> None:
        problems.append(repr(error[1]))
        sys.__excepthook__(*error)  # type: ignore[arg-type]

    sys.excepthook = note
    window = Window(household := Household(folder, claim=instance.claim))
    window.seat(household.stores[0])
    window.show()
    for kind in GAMES.values():
        try:
            print(*(f"{kind.name}: {step}" for step in tour.steps(window, kind)), sep="\n")
        except tour.Failed as failure:
            problems.append(f"{kind.name}: {failure}")
    if not window.store.saving:
        problems.append(f"games cannot be saved in {folder}")
    window.close()
    window.store.back_up()
    stored = window.store.games_stored()
    household.close()
    instance.release()
    status = _report(problems)
    print(f"games stored: {stored}")
    return status


def _report(problems: list[str]) -> int:
    for problem in problems:
        print(f"self-test failed: {problem}", file=sys.stderr)
    return 1 if problems else 0
