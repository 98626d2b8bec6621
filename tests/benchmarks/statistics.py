"""Opening the statistics, and starting the app, on a long record.

`python -m tests.benchmarks.statistics [GAMES ...]`. Every run is a new process, so each opening
is a first one, with pyqtgraph still to import. All the games are of one kind: the worst case.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import size

SIZES = size((0, 10_000, 100_000), (0, 3))
RUNS = size(5, 1)
STAGES = ("start-up", "first paint", "figures", "charts", "again")


def measure(folder):
    """Seconds from launch to the home screen, then from the click to each stage being painted."""
    launched = perf_counter()
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

    from desktop.launch.app import application
    from desktop.records import Household
    from desktop.shell import routes
    from desktop.window.window import Window

    class Painted(QObject):
        """Runs the event loop to the end of the first frame in which `widget()` is painted."""

        def __init__(self, widget):
            super().__init__()
            self.widget, self.loop = widget, QEventLoop()
            app.installEventFilter(self)
            self.loop.exec()

        def eventFilter(self, watched, event):
            widget = event.type() == QEvent.Type.Paint and self.widget()
            if widget and watched.isWidgetType() and widget.isAncestorOf(watched):
                app.removeEventFilter(self)
                QTimer.singleShot(0, self.loop.quit)
            return False

    def until(widget, start):
        Painted(widget)
        return perf_counter() - start

    def figures():
        return window.page.empty or window.page.history.viewport()

    def charts():
        plot = window.page.dashboard.charts[-1].plot
        return window.page.empty or (plot and plot.viewport())

    app = application()
    window = Window(Household(folder))
    window.resize(1280, 800)
    window.show()
    times = {"start-up": until(lambda: window.page, launched)}
    clicked = perf_counter()
    window.go(routes.Statistics())
    times["first paint"] = until(lambda: window.page, clicked)
    times["figures"] = until(figures, clicked) if not window.page.stats else times["first paint"]
    times["charts"] = times["figures"] if window.page.empty else until(charts, clicked)
    window.home()
    app.processEvents()
    clicked = perf_counter()
    window.go(routes.Statistics())
    times["again"] = until(charts, clicked)
    window.close()
    return times


def run(folder):
    command = [sys.executable, "-m", __spec__.name, "--measure", str(folder)]
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    return json.loads(subprocess.check_output(command, env=environment))


def main(sizes):
    from tests.desktop.records.helpers import open_store
    from tests.desktop.screens.statistics.sample import fill

    with TemporaryDirectory() as root:
        folders = {games: Path(root, str(games)) for games in sizes}
        for games, folder in folders.items():
            store = open_store(folder)
            fill(store, "doudizhu", games)
            store.close()
        # The sizes take turns, so that a busy moment falls on all of them alike.
        rounds = [{games: run(folder) for games, folder in folders.items()} for _ in range(RUNS)]
    print(f"median of {RUNS}, ms", *(f"{stage:>12}" for stage in STAGES))
    for games in sizes:
        medians = (median(times[games][stage] for times in rounds) for stage in STAGES)
        print(f"{games:9,} games", *(f"{1000 * seconds:12.0f}" for seconds in medians))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(measure(Path(sys.argv[2]))))
    else:
        main([int(games) for games in sys.argv[1:]] or SIZES)
