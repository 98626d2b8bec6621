"""What the others probably hold, from what the seat to act can see."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.parts.seat_labels import SeatLabels
from desktop.parts.study import StudyTools
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.picture import CENTRE, paint_rounded, write

LINE, ROWS, PORTRAIT = 18, 2, 24  # a row's height, the rows of figures, the room for a face
WIDEST_CELL = 44
NEGLIGIBLE = 0.005


class Holdings(QWidget):
    """A row for each seat. More than two stand in blocks, side by side."""

    def __init__(self, tools: StudyTools, labels: SeatLabels) -> None:
        super().__init__()
        self._tools, self._labels = tools, labels
        self.found: Mapping[int, Mapping[int, float]] = {}
        self.setFixedHeight(LINE * (ROWS + 2))
        self.setAccessibleName(tools.holdings_caption())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_holdings(self, found: Mapping[int, Mapping[int, float]]) -> None:
        self.found, tools = found, self._tools
        rows = (
            f"{self._labels.names[seat]}: "
            + ", ".join(
                f"{tools.holding_name(piece)} {tools.holding_figure(figures[piece])[0]}"
                for piece in self._pieces
            )
            for seat, figures in found.items()
        )
        self.setAccessibleDescription(". ".join(rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        seats = list(self.found)
        blocks = ceil(len(seats) / ROWS)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if self.hasFocus():
                paint_rounded(painter, self.rect().toRectF(), 6, None, "white")
            if not self._pieces:
                return
            caption, font = self.accessibleName(), theme.font(12)
            write(painter, 2, LINE / 2, caption, font, theme.MUTED, room=self.width() - 4)
            for block in range(blocks):
                width = self.width() / blocks
                self._paint_block(painter, block * width, width, seats[block * ROWS :][:ROWS])

    @property
    def _pieces(self) -> list[int]:
        """The ranks or faces that anyone may hold, highest first."""
        held = (p for of in self.found.values() for p, figure in of.items() if figure > NEGLIGIBLE)
        return sorted(set(held), reverse=True)

    def _paint_block(self, painter: QPainter, left: float, width: float, seats: list[int]) -> None:
        pieces = self._pieces
        step = min((width - PORTRAIT - 4) / len(pieces), WIDEST_CELL)
        for line, seat in enumerate(seats, 2):
            portrait = box(left + PORTRAIT / 2, (line + 0.5) * LINE, LINE)
            art.paint_avatar(painter, portrait, self._labels.avatars[seat])
        for place, piece in enumerate(pieces):
            cell = QRectF(left + PORTRAIT + place * step, LINE, step - 1, LINE - 1)
            self._tools.paint_holding(painter, cell, piece)
            for seat in seats:
                cell.translate(0, LINE)
                text, strength = self._tools.holding_figure(self.found[seat][piece])
                paint_rounded(painter, cell, 3, theme.colour(theme.BRASS, 0.05 + 0.4 * strength))
                x, y, font = cell.center().x(), cell.center().y(), theme.font(11, 600)
                write(painter, x, y, text, font, align=CENTRE, room=cell.width())
