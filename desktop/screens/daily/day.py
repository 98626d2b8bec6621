"""The chosen day's Daily: where it stands, and the way to its table."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop.games import GAMES
from desktop.records import GAME_SPECS, Slot, Table, dailies
from desktop.records.dailies import Status
from desktop.shell import routes
from desktop.shell.days import status_name
from desktop.shell.protocol import Shell
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, faded, rounded
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, Segmented, column, label, restyle, row

CORNER = 16
ROSETTE = 420


class DayPanel(QFrame):
    level_chosen = Signal(str)

    def __init__(self, shell: Shell, slot: Slot) -> None:
        super().__init__()
        self._shell, self._slot = shell, slot
        self.title = label(role="title", wrap=True)
        self.note = label(tone="felt", wrap=True)
        self.levels: dict[str, Segmented] = {}  # of the games that have several
        for game, profile in GAME_SPECS.items():
            if len(modes := [*profile.dailies]) > 1:
                names = {mode: GAMES[game].mode_name(mode) for mode in modes}
                self.levels[game] = Segmented(names, modes[0], tr("Level"))
                self.levels[game].chosen.connect(self.level_chosen)
        self.pitch = label(role="term", wrap=True)
        self.play = Button(tr("Play Daily"), self._sit, "brass")

        words = column(STRETCH, self.title, self.note, STRETCH, spacing=2)
        top = row(Drawing("large-emblem", self._paint_emblem), words, spacing=14)
        top.setStretch(1, 1)
        actions = row(*self.levels.values(), self.pitch, STRETCH, self.play)
        for index in range(len(self.levels) + 1):
            actions.setStretch(index, 8)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setLayout(column(top, actions, spacing=10, margin=(20, 16)))

    def show_slot(self, slot: Slot) -> None:
        assert slot.day
        self._slot = slot
        status, table = dailies.status(self._shell.store, slot), self._unfinished()
        for game, levels in self.levels.items():
            if game == slot.game:
                self._show_levels(levels)
            levels.setVisible(game == slot.game)
        self.pitch.setText(GAMES[slot.game].daily_pitch())
        self.pitch.setVisible(slot.game not in self.levels)
        self.title.setText(date_text(slot.day, "with weekday"))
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

    def _show_levels(self, levels: Segmented) -> None:
        levels.select(self._slot.mode)
        for mode, button in levels.buttons.items():
            status = dailies.status(
                self._shell.store, Slot.of(self._slot.game, mode, self._slot.day)
            )
            name = GAMES[self._slot.game].mode_name(mode)
            button.setText(f"✓ {name}" if status is Status.DONE else name)
            button.setAccessibleDescription(status_name(status))

    def _paint_emblem(self, p: QPainter, rect: QRectF) -> None:
        GAMES[self._slot.game].paint_emblem(p, rect)

    def _unfinished(self) -> Table | None:
        """The first attempt, or else the practice table."""
        unfinished = self._shell.store.unfinished_table
        return unfinished(self._slot) or unfinished(self._slot.as_practice())

    def _sit(self) -> None:
        store, slot = self._shell.store, self._slot
        if dailies.status(store, slot) is not Status.LOCKED:
            self._shell.go(routes.AtTable(self._unfinished() or store.new_table(slot)))

    def _note(self, status: Status, table: Table | None) -> str:
        game = self._slot.game
        if status is Status.DONE and (attempt := self._shell.store.attempt(self._slot)):
            text = tr("You scored {points}. Playing it again is practice.")
            return text.format(points=GAMES[game].points_text(attempt["score"]))
        if status is Status.BEGUN and table and GAME_SPECS[game].daily_hands > 1:
            text = tr("You are on hand {number} of {total}, with a score of {points}.")
            points = GAMES[game].points_text(table.totals[table.seat])
            return text.format(number=table.hand, total=GAME_SPECS[game].daily_hands, points=points)
        return {
            Status.LOCKED: tr("This day has not come yet."),
            Status.OPEN: tr(
                "Everyone gets the same deal and opponents. Your first attempt counts."
            ),
            Status.BEGUN: tr("Your first attempt is waiting where you left it."),
        }.get(status, tr("A past day is practice: it earns no streak and no result code."))
