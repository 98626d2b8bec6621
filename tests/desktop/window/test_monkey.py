"""Random clicks, keys, rules, resizes and changes of screen, with animations on.

pytest-qt fails the test on any exception. Set MONKEY_STEPS and MONKEY_SEEDS for a longer run.
"""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

import ai
from desktop.games import GAMES
from desktop.launch.tour import follow_hint
from desktop.records import Slot
from desktop.shell import routes, settings
from desktop.table import seating
from desktop.table.page import TablePage
from tests.desktop.playing import LEFT, Key, click, press, random_rules, wait_for_player
from tests.desktop.records.helpers import CARDS, DICE, play_hand

STEPS, SEEDS = int(os.environ.get("MONKEY_STEPS", 400)), int(os.environ.get("MONKEY_SEEDS", 2))
KEYS = [
    *"3456789tjqka2br1hlsewpcgdfomn",
    *(Key.Key_Return, Key.Key_Space) * 4,
    *(Key.Key_Escape, Key.Key_Backspace, Key.Key_Tab, Key.Key_Tab),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
]


class Monkey:
    def __init__(self, window, seed):
        self.window, self.chance = window, random.Random(seed)
        self.habits = {
            self.click_anywhere: 15,
            self.click_a_button: 18,
            self.type_a_key: 22,
            self.play_sensibly: 25,
            self.wait: 12,
            self.use_a_menu: 3,
            self.sit_down: 3,
            self.look_back: 1,
            self.resize: 1,
        }

    def act(self):
        self.chance.choices(list(self.habits), list(self.habits.values()))[0]()
        QApplication.processEvents()
        if popup := QApplication.activePopupWidget():
            popup.close()

    def click_anywhere(self):
        size = self.window.size()
        point = QPoint(self.chance.randrange(size.width()), self.chance.randrange(size.height()))
        gesture = self.chance.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        button = self.chance.choice([LEFT, LEFT, Qt.MouseButton.RightButton])
        gesture(self.window.windowHandle(), button, pos=point)

    def click_a_button(self):
        inside = self.window.question or self.window.page
        buttons = [
            b for b in inside.findChildren(QAbstractButton) if not b.visibleRegion().isEmpty()
        ]
        if buttons:
            button = self.chance.choice(buttons)
            click(button, button.visibleRegion().boundingRect().center())

    def type_a_key(self):
        press(self.window, self.chance.choice(KEYS))

    def play_sensibly(self):
        page = self.window.page
        if isinstance(page, TablePage) and not self.window.question:
            page.stage.hurry()
            follow_hint(page)

    def wait(self):
        QTest.qWait(self.chance.randrange(60))

    def use_a_menu(self):
        items = [a for a in self.window.bar.findChildren(QAction) if a.text() and not a.menu()]
        self.chance.choice([a for a in items if a.shortcut() not in ("Ctrl+Q", "F11")]).trigger()

    def sit_down(self):
        """At a new table under random rules, or at the old one."""
        kind = self.chance.choice(list(GAMES.values()))
        if self.chance.random() < 0.6:
            slot = seating.selected_slot(self.window, kind)
            self.window.store.new_table(slot, str(random_rules(kind.name, self.chance)))
        seating.play(self.window, kind)

    def look_back(self):
        """At screens that chance alone would seldom reach."""
        store = self.window.store
        record = store.record(play_hand(store, self.chance.choice([DICE, CARDS])).record_id)
        self.window.home()
        if self.chance.random() < 0.3:
            self.window.go(routes.Learn())
        else:
            self.window.go(routes.Replay((record,)))
            self.window.go(routes.Review(record))

    def resize(self):
        self.window.resize(self.chance.randrange(960, 1500), self.chance.randrange(540, 900))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_exception_and_no_stuck_table(window, qtbot, monkeypatch, seed):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: ("", ""))
    # Brisk but never instant, whichever speed the monkey picks, so that whole games get played.
    for speed in settings.PACES:
        monkeypatch.setitem(settings.PACES, speed, 0.05)
    monkey = Monkey(window, seed)
    monkeypatch.setattr(Slot, "new_seed", lambda slot: str(monkey.chance.random()))
    for step in range(STEPS):
        monkey.act()
        page = window.page
        playing = isinstance(page, TablePage) and not (window.question or page.way.holds_play)
        if step % 20 == 0 and playing:
            wait_for_player(qtbot, page)
    for kind in GAMES.values():
        slot = seating.selected_slot(window, kind)
        if ai.is_available(slot.game, slot.level):
            seating.play(window, kind)
            wait_for_player(qtbot, window.page)
            assert window.page.stage.frame == window.page.frame()
