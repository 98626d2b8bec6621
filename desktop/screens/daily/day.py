"""The chosen day's Daily: where it stands, and the way to its table."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop.games import GAMES
from desktop.records import DAILY_HANDS, DAILY_MODES, PLAYER, Slot, Table, dailies
from desktop.records.dailies import Status
from desktop.screens.daily.words import score_text, status_name
from desktop.shell.days import Drawing, paint_emblem
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, faded, rounded
from desktop.ui.formats import day_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, Segmented, column, label, restyle, row
from desktop.window import places

if TYPE_CHECKING:
    from desktop.window.window import Window

CORNER = 16
ROSETTE = 420


class DayPanel(QFrame):
    def __init__(self, shell: "Window", slot: Slot) -> None:
        super().__init__()
        self._shell, self._slot = shell, slot
        self.title = label(role="title", wrap=True)
        self.note = label(tone="felt", wrap=True)
        levels = {mode: GAMES["dice"].mode_name(mode) for mode in DAILY_MODES["dice"]}
        self.levels = Segmented(levels, next(iter(levels)), tr("Level"))
        self.hands = label(tr("Five hands against Expert opponents"), "term", wrap=True)
        self.play = Button(tr("Play Daily"), self._sit, "brass")

        words = column(STRETCH, self.title, self.note, STRETCH, spacing=2)
        top = row(Drawing("large-emblem", self._paint_emblem), words, spacing=14)
        top.setStretch(1, 1)
        actions = row(self.levels, self.hands, STRETCH, self.play)
        for index in (0, 1):
            actions.setStretch(index, 8)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setLayout(column(top, actions, spacing=10, margin=(20, 16)))

    def show_slot(self, slot: Slot) -> None:
        assert slot.day
        self._slot = slot
        status, table = dailies.status(self._shell.store, slot), self._unfinished()
        has_levels = slot.mode in self.levels.buttons
        if has_levels:
            self._show_levels()
        self.levels.setVisible(has_levels)
        self.hands.setVisible(not has_levels)
        self.title.setText(day_text(slot.day))
        self.note.setText(self._note(status, table))
        counts = status in (Status.OPEN, Status.BEGUN)
        if counts:
            self.play.setText(tr("Continue") if table else tr("Play Daily"))
        else:
            self.play.setText(tr("Continue practice") if table else tr("Practise"))
        self.play.setEnabled(status is not Status.LOCKED)
        self.play.setAccessibleDescription(self.note.text())
        restyle(self.play, kind="brass" if counts else "quiet")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        cloth = rounded(rect, CORNER, 0.5)
        with QPainter(self) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.paint_felt(p, cloth)
            p.strokePath(cloth, theme.colour(theme.WALNUT))
            p.setClipPath(cloth)
            middle = box(rect.right() - ROSETTE / 5, rect.center().y(), ROSETTE)
            art.paint_rosette(p, middle, faded(theme.IVORY, 0.05))

    def _show_levels(self) -> None:
        self.levels.select(self._slot.mode)
        for mode, button in self.levels.buttons.items():
            status = dailies.status(self._shell.store, replace(self._slot, mode=mode))
            name = GAMES[self._slot.game].mode_name(mode)
            button.setText(f"✓ {name}" if status is Status.DONE else name)
            button.setAccessibleDescription(status_name(status))

    def _paint_emblem(self, p: QPainter, rect: QRectF) -> None:
        paint_emblem(self._slot.game, p, rect)

    def _unfinished(self) -> Table | None:
        """The first attempt, or else the practice table."""
        tables = map(self._shell.store.table, (self._slot, replace(self._slot, practice=True)))
        return next((table for table in tables if table and not table.finished), None)

    def _sit(self) -> None:
        store, slot = self._shell.store, self._slot
        if dailies.status(store, slot) is not Status.LOCKED:
            places.sit(self._shell, self._unfinished() or store.new_table(slot))

    def _note(self, status: Status, table: Table | None) -> str:
        game = self._slot.game
        if status is Status.DONE and (attempt := self._shell.store.attempt(self._slot)):
            text = tr("You scored {points}. Playing it again is practice.")
            return text.format(points=score_text(game, attempt["score"]))
        if status is Status.BEGUN and table and DAILY_HANDS[game] > 1:
            text = tr("You are on hand {number} of {total}, with a score of {points}.")
            points = score_text(game, table.totals[PLAYER])
            return text.format(number=table.hand, total=DAILY_HANDS[game], points=points)
        return {
            Status.LOCKED: tr("This day has not come yet."),
            Status.OPEN: tr(
                "Everyone gets the same deal and opponents. Your first attempt counts."
            ),
            Status.BEGUN: tr("Your first attempt is waiting where you left it."),
        }.get(status, tr("A past day is practice: it earns no streak and no result code."))
