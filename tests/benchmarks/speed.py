"""How the window feels. docs/speed.md has the command.

Name parts to run only those: frames, input, idle, memory. Linux only.
"""

import os
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QObject, QThreadPool, QTimer
from PySide6.QtWidgets import QGraphicsView

import ai
from ai import coach
from core import GAMES, Start, dice
from desktop.games.dice.table import motion
from desktop.launch.app import application
from desktop.launch.tour import follow_hint
from desktop.records import Household, Slot
from desktop.shell import routes
from desktop.shell.routes import Stacking
from desktop.shell.tasks import Tasks
from desktop.table.stage import effects
from desktop.window.window import Window
from tests.ai.coach.games import weak_game
from tests.benchmarks import size
from tests.core.games import positions
from tests.desktop.playing import as_landlord, click, sit

ROUNDS, CLICKS, IDLE_SECONDS = size(6, 2), size(20, 1), size(10, 1)
MEMORY_GAMES, REPORTED_EVERY = size(500, 1), size(100, 1)
REVIEWED_EVERY = size(6, 1)  # games


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Paints(QObject):
    """When a stage is painted, and in which of its motions. Holds between them aren't frames."""

    def __init__(self, stage):
        super().__init__(stage)
        self.stage, self.seen = stage, []
        stage.findChild(QGraphicsView).viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append((time.perf_counter(), self.stage._play.motion))
        return False

    def intervals(self):
        return [1000 * (b - a) for (a, one), (b, other) in pairwise(self.seen) if one is other]


def animate(page, start):
    """Frame intervals of one animation, which stops short of the next move."""
    page.left()  # so that no bot moves meanwhile
    paints, loop = Paints(page.stage), QEventLoop()
    page.stage.perform(start(), loop.quit)
    loop.exec()
    return paints.intervals()


def think_without_rest(level):
    def work(cancel):
        bot = ai.make_bot("doudizhu", level)
        for seed in range(10**6):
            for _ in positions(
                GAMES["doudizhu"].begin(Start(seed=str(seed))), partial(bot.choose, cancel=cancel)
            ):
                cancel.check()

    return work


def review_without_rest(cancel):
    turns = coach.turns_of(weak_game("dice", "speed"), 0)
    while True:
        coach.analysis.forget()
        list(coach.review(turns, cancel))


THINKERS = {
    "nobody": None,
    "Expert": think_without_rest("expert"),  # the heaviest in pure Python
    "Master": think_without_rest("master"),
    "the dice coach": review_without_rest,
}


def every_moment(frame):
    seat, middle, text = (196, 288), (640, 300), "You and your partner win!"
    return [
        *effects.bomb(frame, seat, middle, text),
        *effects.rocket(frame, middle, text),
        *effects.spring(frame, middle, text),
        *effects.unmasking(frame, seat, middle, text, "white"),
        *effects.triumph(frame, middle, text),
    ]


def frames(window):
    window.settings.speed = "normal"
    for thinker, work in THINKERS.items():
        tasks, intervals = Tasks(window), {"deal": [], "reveal": [], "moments": []}
        if work:
            tasks.run(work, print)
        for seed in range(ROUNDS):
            page = sit(window, "doudizhu", "learn", GAMES["doudizhu"].begin(Start(seed=str(seed))))
            intervals["deal"] += animate(page, page.deal_beats)
        for seed in range(ROUNDS // 2):
            game = dice.new_game(str(seed)).play(dice.Bid(6, 4)).play(dice.CALL)
            page = sit(window, "dice", "learn", game)
            intervals["reveal"] += animate(page, partial(motion.call, page.scene, game.reveal))
        page = as_landlord(window)
        intervals["moments"] += animate(page, partial(every_moment, page.frame()))
        tasks.cancel()
        QThreadPool.globalInstance().waitForDone()
        for name, ms in intervals.items():
            print(
                f"{name}, {thinker} thinking: median {median(ms):.1f} ms,"
                f" 99% {percentile(ms, 0.99):.1f} ms, of {len(ms)} frames"
            )


def input_(window):
    """From a click to the end of the first paint that answers it."""
    window.settings.speed = "normal"
    delays = {"raising a card": [], "playing it": []}
    for place in range(CLICKS):
        page = as_landlord(window)
        page.stage.hurry()
        pause(100)
        paints = Paints(page.stage)
        card = list(page.hand.buttons.values())[place]
        for name, target in zip(delays, (card, page.play), strict=True):
            paints.seen.clear()
            start = time.perf_counter()
            click(target)
            while not paints.seen:
                application().processEvents()
            delays[name].append(1000 * (time.perf_counter() - start))
            pause(150)
    for name, ms in delays.items():
        print(f"{name}: median {median(ms):.0f} ms, slowest {max(ms):.0f} ms")


def idle(window):
    window.sounds.load()
    as_landlord(window).stage.hurry()
    pause(500)
    start = time.process_time()
    pause(1000 * IDLE_SECONDS)
    print(f"idle at a table: {100 * (time.process_time() - start) / IDLE_SECONDS:.2f}% of a core")


def memory(window):
    """One game in five is dice. Reviewing all would take an hour, so only some are waited for."""
    window.sounds.load()
    window.settings.speed = "instant"
    slots, resident = (Slot.of("dice", "easy"), *[Slot.of("doudizhu", "standard")] * 4), []
    for played in range(1, MEMORY_GAMES + 1):
        slot = slots[played % len(slots)]
        window.go(routes.AtTable(window.store.new_table(slot)), Stacking.OVER_HOME)
        while not window.page.result:
            follow_hint(window.page)
            pause(0)
        while played % REVIEWED_EVERY == 0 and not window.coaching.idle:
            resident.append(resident_megabytes())
            pause(50)
        resident.append(resident_megabytes())
        window.coaching.close()
        if played % REPORTED_EVERY == 0:
            print(
                f"resident up to game {played}: median {median(resident):.0f} MB,"
                f" most {max(resident):.0f} MB",
                flush=True,
            )
            resident.clear()


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


PARTS = {"frames": frames, "input": input_, "idle": idle, "memory": memory}

if __name__ == "__main__":
    application()
    with tempfile.TemporaryDirectory() as data:
        shown = Window(Household(Path(data)))
        shown.resize(1280, 800)
        shown.show()
        pause(300)
        for part in sys.argv[1:] or PARTS:
            PARTS[part](shown)
        shown.close()
