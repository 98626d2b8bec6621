"""A game's moves as a list, under a heading for each round."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidgetItem

from core import Game
from desktop.parts.narrator import Narrator
from desktop.screens.study.rows import RowList
from desktop.table.pieces import caps
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, write

PARTS = Qt.ItemDataRole.UserRole  # a move's number, avatar, name and words; a heading has none


class MoveList(RowList):
    chosen = Signal(int)  # the number of the move, from 1

    def __init__(self, narrator: Narrator) -> None:
        super().__init__(tr("Moves"))
        self._narrator = narrator
        self._rows: list[int] = []  # of each move
        self.currentItemChanged.connect(self._choose)

    def fill(self, positions: Sequence[Game], names: Sequence[str], avatars: Sequence[str]) -> None:
        self._rows = []
        self.clear()
        stage = ""
        for number, (before, after) in enumerate(pairwise(positions), 1):
            if stage != (stage := self._narrator.stage_text(before)):
                QListWidgetItem(stage, self).setFlags(Qt.ItemFlag.NoItemFlags)
            seat, move = before.to_act or 0, self._narrator.move_text(before, after)
            item = QListWidgetItem(tr("{name}: {move}").format(name=names[seat], move=move), self)
            item.setData(PARTS, [str(number), avatars[seat], names[seat], move])
            self._rows.append(self.count() - 1)

    def mark(self, number: int) -> None:
        """Selects a move without choosing it; 0 is none."""
        if 0 < number <= len(self._rows):
            self.select_quietly(self._rows[number - 1])
        else:
            self.select_quietly(-1)
            self.scrollToTop()

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        x, y, item = rect.left(), rect.center().y(), self.item(row)
        if not (parts := item.data(PARTS)):
            caps(painter, x + 8, y + 3, item.text(), rect.width())
            return
        number, avatar, name, move = parts
        write(painter, x + 28, y, number, theme.font(12), theme.MUTED, RIGHT)
        art.paint_avatar(painter, box(x + 48, y, 24), avatar)
        write(painter, x + 68, y, name, theme.font(14), theme.MUTED, room=58)
        write(painter, x + 132, y, move, theme.font(14, 600), room=rect.width() - 138)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and self._rows and (parts := item.data(PARTS)):
            self.chosen.emit(int(parts[0]))
