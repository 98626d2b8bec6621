"""Random clicks, keys, pastes and resizes on every screen, with animations on.

pytest-qt fails the test on any exception. Set MONKEY_STEPS and MONKEY_SEEDS for a longer run.
"""

import gc
import os
import random
from contextlib import closing

import pytest
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QFileDialog,
    QMenu,
    QWidget,
)
from shiboken6 import isValid, ownedByPython

import ai
from desktop.games import GAMES
from desktop.launch.tour import follow_hint
from desktop.records import slots
from desktop.shell import routes, settings
from desktop.table import seating
from desktop.table.page import TablePage
from desktop.table.ways.lesson import InLesson
from desktop.table.ways.saved import Saved
from desktop.table.ways.way import Way
from desktop.window import router
from tests.desktop.playing import LEFT, Key, click, press, wait_for_player
from tests.desktop.records.helpers import carry, contents, open_store, play_until
from tests.desktop.screens.study.helpers import HAND, ROUND
from tests.desktop.window.outings import OUTINGS, Outing

STEPS = int(os.environ.get("MONKEY_STEPS", 10))  # after each outing
SEEDS = int(os.environ.get("MONKEY_SEEDS", 1))
ONLY_INHERITED = {routes.Route, routes.OfGame, Saved, InLesson}
KEYS = [
    *"3456789tjqka2br1hlsewpcgdfomnu0x",
    *(Key.Key_Return, Key.Key_Space) * 4,
    *(Key.Key_Escape, Key.Key_Backspace, Key.Key_Delete, Key.Key_Tab, Key.Key_Tab),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
    *(Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown),
]


class Monkey:
    def __init__(self, window, qtbot, seed):
        self.window, self.qtbot, self.chance = window, qtbot, random.Random(seed)
        self.habits = {
            self.click_anywhere: 10,
            self.click_a_control: 30,
            self.type_a_key: 22,
            self.play: 25,
            self.wait: 10,
            self.drag: 2,
            self.use_a_menu: 1,
            self.paste: 1,
            self.skip_to_the_result: 1,
            self.resize: 0.5,
            self.change_language: 0.5,
        }

    def act(self):
        self.chance.choices(list(self.habits), list(self.habits.values()))[0]()
        QApplication.processEvents()
        if popup := QApplication.activePopupWidget():
            self._choose_in(popup)

    def click_anywhere(self):
        gesture = self.chance.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        button = self.chance.choice([LEFT, LEFT, Qt.MouseButton.RightButton])
        gesture(self.window.windowHandle(), button, pos=self._point_in(self.window.rect()))

    def click_a_control(self):
        inside = self.window.question or self.window.help or self.window.page
        controls = [
            it
            for it in inside.findChildren(QWidget)
            if isinstance(it, QAbstractButton) or it.focusPolicy() != Qt.FocusPolicy.NoFocus
            if it.isEnabled() and not it.visibleRegion().isEmpty()
        ]
        if controls:
            control = self.chance.choice(controls)
            click(control, self._point_in(control.visibleRegion().boundingRect()))

    def type_a_key(self):
        press(self.window, self.chance.choice(KEYS))

    def play(self):
        """Mostly as the hint would, and otherwise anything."""
        if page := self._table:
            page.stage.hurry()
            if page.my_turn and self.chance.random() < 0.3:
                page.submit(self.chance.choice(page.game.view(page.seat).legal_moves()))
            else:
                follow_hint(page)

    def wait(self):
        self.qtbot.wait(self.chance.randrange(60))  # QTest's would keep the GIL from the workers

    def drag(self):
        handle, end = self.window.windowHandle(), self._point_in(self.window.rect())
        QTest.mousePress(handle, LEFT, pos=self._point_in(self.window.page.geometry()))
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, pos=end)

    def use_a_menu(self):
        self._trigger(self.window.bar.findChildren(QAction))

    def paste(self):
        """What the app last copied, or a game; whole or cut short."""
        clipboard = QApplication.clipboard()
        text = self.chance.choice([clipboard.text(), clipboard.text(), HAND, ROUND])
        clipboard.setText(text[: self.chance.randrange(3 * len(text) + 1)])
        QTest.keySequence(self.window.windowHandle(), QKeySequence.StandardKey.Paste)

    def skip_to_the_result(self):
        page = self._table
        if page and isinstance(page.way, Saved):
            page.left()
            play_until(self.window.store, page.table, lambda table: table.hand_over)
            page.entered()

    def resize(self):
        self.window.resize(self.chance.randrange(960, 1500), self.chance.randrange(540, 900))

    def change_language(self):
        self.window.settings.language = self.chance.choice(["en", "es", "zh_CN"])

    @property
    def _table(self):
        page = self.window.page
        return page if isinstance(page, TablePage) and not self.window.question else None

    def _point_in(self, rect):
        across, down = self.chance.randrange(rect.width()), self.chance.randrange(rect.height())
        return rect.topLeft() + QPoint(across, down)

    def _choose_in(self, popup):
        if isinstance(popup, QMenu):
            popup.close()
            self._trigger(popup.actions())
        elif rows := popup.findChild(QAbstractItemView):
            rows.setCurrentIndex(
                rows.model().index(self.chance.randrange(rows.model().rowCount()), 0)
            )
            QTest.keyClick(rows, Key.Key_Return)
        else:
            popup.close()

    def _trigger(self, actions):
        items = [it for it in actions if it.text() and it.isVisible() and not it.menu()]
        if not self.window.question:
            self.chance.choice(
                [a for a in items if a.shortcut() not in ("Ctrl+Q", "F11")]
            ).trigger()


def kinds_of(base):
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("desktop.")]
    return {base}.union(*map(kinds_of, kinds))


@pytest.fixture
def orphans():
    """Tells which QObjects were left alive for the garbage collector.

    It may run on a worker, which then holds a lock of Qt's and waits for the GIL: a deadlock.
    """

    def found():
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        alive = (it for it in gc.garbage if isinstance(it, QObject) and isValid(it))
        left = {type(it) for it in alive if ownedByPython(it)}
        gc.garbage.clear()
        gc.collect()
        return left

    gc.freeze()  # whatever earlier tests left
    yield found
    gc.unfreeze()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_exception_and_no_stuck_table(
    window, qtbot, monkeypatch, tmp_path, capsys, orphans, seed
):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(tmp_path / "export"), ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    # Brisk but never instant, whichever speed the monkey picks.
    for speed in settings.PACES:
        monkeypatch.setitem(settings.PACES, speed, 0.05)
    monkey, seen, build = Monkey(window, qtbot, seed), {routes.Home}, router.build

    def build_and_note(shell, route):
        page = build(shell, route)
        seen.update([type(route), type(getattr(page, "way", None))])
        return page

    monkeypatch.setattr(router, "build", build_and_note)
    for outing in monkey.chance.sample(OUTINGS, len(OUTINGS)):
        chance = random.Random(f"{seed} {outing.__name__}")  # timing decides the rest of the walk
        monkeypatch.setattr(slots, "secret_text", lambda size, it=chance: it.randbytes(size).hex())
        window.home()
        outing(Outing(window, chance))
        for _ in range(STEPS):
            monkey.act()
        page = window.page
        if isinstance(page, TablePage) and not (window.question or page.way.holds_play):
            wait_for_player(qtbot, page)
        assert not orphans()
    missed = (kinds_of(routes.Route) | kinds_of(Way)) - ONLY_INHERITED - seen
    assert not missed, f"these need an outing: {missed}"

    for kind in GAMES.values():
        slot = seating.selected_slot(window, kind)
        if ai.is_available(slot.game, slot.level):
            seating.play(window, kind)
            wait_for_player(qtbot, window.page)
            assert window.page.stage.frame == window.page.frame()
    window.close()
    assert "Traceback" not in capsys.readouterr().err  # as a failed background review prints
    for number, store in enumerate(window.household.stores):
        with closing(open_store(tmp_path / str(number), store.clock)) as elsewhere:
            assert not carry(store, elsewhere).left_out
            assert contents(elsewhere)["games"] == contents(store)["games"]
