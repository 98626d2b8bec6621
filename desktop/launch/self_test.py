"""`cupsandcards --self-test`: an inventory, then a game of each kind through the real widgets."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

import ai
from core import dice, doudizhu
from desktop.games.dice.page import DicePage
from desktop.games.doudizhu.page import CardsPage
from desktop.launch import inventory
from desktop.launch.app import application
from desktop.launch.instance import Instance
from desktop.records import PLAYER, Slot, Store
from desktop.window import places
from desktop.window.window import Window

SECONDS_PER_GAME = 60  # far more than it takes: this only ends a run that is stuck
SLOTS = (Slot("dice", "medium"), Slot("doudizhu", "standard"))


def press_for_dice(page: DicePage) -> None:
    """One turn's worth of the player's controls, following the first hint."""
    if page.waiting:
        page.proceed.click()
    elif page.my_turn:
        move = ai.hints(page.game.view(PLAYER))[0]
        if isinstance(move, dice.Bid):
            page.bar.choose(move)
            page.bar.place.click()
        else:
            page.bar.call.click()


def press_for_cards(page: CardsPage) -> None:
    if page.my_turn:
        move = ai.hints(page.view)[0]
        if isinstance(move, doudizhu.Play):
            page.hand.pick_ranks(move.ranks)
            page.play.click()
        else:
            (page.bids[move] if isinstance(move, doudizhu.Bid) else page.pass_).click()


PRESS: dict[str, Callable[..., None]] = {"dice": press_for_dice, "doudizhu": press_for_cards}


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
    window = Window(Store.open(folder))
    window.show()
    for slot in SLOTS:
        problems += _play(app, window, slot)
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
    places.sit(window, window.store.new_table(slot), keep=places.OVER_HOME)
    page = window.page
    assert isinstance(page, DicePage | CardsPage)
    page.stage.pace = 0
    page.stage.hurry()
    deadline = time.monotonic() + SECONDS_PER_GAME
    while not page.result and time.monotonic() < deadline:
        PRESS[slot.game](page)
        app.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.001)
    if not (page.table.record_id and window.store.record(page.table.record_id)):
        return [f"a game of {slot.game} was not finished and recorded"]
    print(f"{slot.game}: {len(page.game.moves)} moves, scores {page.game.scores}")
    return []
