"""From the command to the home screen, beside a bare PySide6 window. Linux only.

`xvfb-run -s "-screen 0 1920x1200x24 -noreset" python -m tests.benchmarks.launch`
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop.records import Slot
from desktop.records.store import local_now
from tests.benchmarks import size
from tests.desktop.records.helpers import open_store, play_some
from tests.desktop.screens.statistics.sample import fill

LAUNCHES, GAMES_OF_EACH = size(21, 1), size(500, 2)

# Both windows say when their first paint is done, in the same way. On a busy machine the timers
# for what follows that paint would already be due.
REPORT_FIRST_PAINT = """
import os
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
NO_TIMERS = QEventLoop.ProcessEventsFlag.X11ExcludeTimers
def report():
    [window] = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
    while not window.windowHandle().isExposed():
        QApplication.processEvents(NO_TIMERS)
    QApplication.processEvents(NO_TIMERS)
    os._exit(0)
QApplication.exec = lambda self: report()
"""


BARE = (
    REPORT_FIRST_PAINT
    + """
from PySide6.QtWidgets import QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1280, 800); window.show(); app.exec()
"""
)


HOME = f"{REPORT_FIRST_PAINT}from desktop.cli import main; main()"


def play_in(folder):
    """A long history, and all that the home screen shows left in progress: tables and Dailies."""
    store = open_store(folder, local_now)
    for game, mode, daily in (("dice", "easy", "easy"), ("doudizhu", "standard", "daily")):
        fill(store, game, GAMES_OF_EACH)
        store.set_setting(f"{game}.mode", mode)
        play_some(store, Slot.of(game, mode))
        play_some(store, Slot.of(game, daily, store.today()))
    store.close()


def clocks():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), used.ru_utime + used.ru_stime


def launch(script, folder):
    """Seconds by the clock and of CPU."""
    # As for a player, both run from bytecode. The median leaves out the run that writes it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
    command = [sys.executable, "-c", script, "--data-dir", folder]
    before = clocks()
    subprocess.run(command, check=True, env=environment)
    after = clocks()
    Path(folder, "window.lock").unlink(missing_ok=True)  # as quitting would have
    return [end - start for start, end in zip(before, after, strict=True)]


def main():
    with tempfile.TemporaryDirectory() as folder:
        play_in(Path(folder))
        runs = [(launch(BARE, folder), launch(HOME, folder)) for _ in range(LAUNCHES)]
    for at, clock in enumerate(("by the clock", "of CPU")):
        bare, home = (1000 * median(run[which][at] for run in runs) for which in (0, 1))
        print(f"{home:.0f} ms {clock}, bare window {bare:.0f} ms, {home / bare:.2f} times")


if __name__ == "__main__":
    main()
