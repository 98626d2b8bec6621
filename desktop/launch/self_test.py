"""`cupsandcards --self-test`: an inventory, then a game of each kind through the real widgets."""

import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication

from ai import coach
from desktop.games import GAMES
from desktop.launch import inventory
from desktop.launch.app import application
from desktop.launch.instance import Instance
from desktop.records import PLAYER, PROFILES, Slot, open_store
from desktop.shell import routes
from desktop.shell.routes import Stacking
from desktop.table.page import TablePage
from desktop.window.window import Window

SECONDS_PER_GAME = 60  # far more than it takes: this only ends a run that is stuck


def follow_hint(page: TablePage[Any]) -> None:
    """One turn's worth of the player's controls."""
    if page.waiting:
        page.handle_key(Qt.Key.Key_Return)
    elif page.my_turn:
        page.enter(coach.plain_moves(page.game.view(PLAYER))[0])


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
    window = Window(open_store(folder))
    window.show()
    for game in GAMES:
        slots = (Slot.of(game, mode) for mode in PROFILES[game].modes)
        problems += _play(app, window, next(slot for slot in slots if slot.recorded))
    if not window.store.saving:
        problems.append(f"games cannot be saved in {folder}")
    window.close()
    window.store.back_up()
    stored = window.store.games_stored()
    window.store.close()
    instance.release()
    status = _report(problems)
    print(f"games stored: {stored}")
    return status


def _report(problems: list[str]) -> int:
    for problem in problems:
        print(f"self-test failed: {problem}", file=sys.stderr)
    return 1 if problems else 0


def _play(app: QApplication, window: Window, slot: Slot) -> list[str]:
    window.go(routes.AtTable(window.store.new_table(slot)), Stacking.OVER_HOME)
    page = window.page
    assert isinstance(page, TablePage)
    page.stage.pace = 0
    page.stage.hurry()
    deadline = time.monotonic() + SECONDS_PER_GAME
    while not page.result and time.monotonic() < deadline:
        follow_hint(page)
        app.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.001)
    if not (page.table.record_id and window.store.record(page.table.record_id)):
        return [f"a game of {slot.game} was not finished and recorded"]
    print(f"{slot.game}: {len(page.game.moves)} moves, scores {page.game.scores}")
    return []
