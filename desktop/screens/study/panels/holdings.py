"""What the others probably hold, from what the seat to act can see."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

from desktop.parts.seat_labels import SeatLabels
from desktop.parts.study import StudyTools
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import CENTRE, paint_rounded, write
from desktop.ui.widgets import column, label

LINE, PORTRAIT = 20, 26  # the heights of a row of text and of a face
TALLEST_CHART, WIDEST_BAR = 220, 110
NEGLIGIBLE = 0.005


class Holdings(QFrame):
    """A bar chart for each seat, one above the other."""

    def __init__(self, tools: StudyTools, labels: SeatLabels) -> None:
        super().__init__()
        self._tools, self._labels = tools, labels
        self.found: Mapping[int, Mapping[int, float]] = {}
        self.caption, charts = label(role="muted", wrap=True), Drawing("", self._paint)
        self.setLayout(layout := column(self.caption, charts, spacing=8, margin=(16, 12)))
        layout.setStretchFactor(charts, 1)
        self.setProperty("role", "panel")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_note(self, note: str) -> None:
        self._show({}, note)

    def show_holdings(self, found: Mapping[int, Mapping[int, float]]) -> None:
        self._show(found, self._tools.holdings_caption() if found else tr("Nothing to go by yet."))

    def _show(self, found: Mapping[int, Mapping[int, float]], caption: str) -> None:
        self.found, tools = found, self._tools
        rows = (
            f"{self._labels.names[seat]}: "
            + ", ".join(
                f"{tools.holding_name(piece)} {tools.holding_figure(figures[piece])[0]}"
                for piece in self._pieces
            )
            for seat, figures in found.items()
        )
        self.caption.setText(caption)
        self.setAccessibleName(caption)
        self.setAccessibleDescription(". ".join(rows))
        self.update()

    @property
    def _pieces(self) -> list[int]:
        """The ranks or faces that anyone may hold."""
        held = (p for of in self.found.values() for p, figure in of.items() if figure > NEGLIGIBLE)
        return sorted(set(held), reverse=self._tools.high_first)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._pieces:
            return
        painter.setRenderHints(SMOOTH)
        height = min(rect.height() / len(self.found), TALLEST_CHART)
        for place, seat in enumerate(self.found):
            self._paint_chart(painter, QRectF(0, place * height, rect.width(), height - 8), seat)

    def _paint_chart(self, painter: QPainter, rect: QRectF, seat: int) -> None:
        """The name stands above the bars if there is height for that, and otherwise beside them."""
        stacked, pieces = rect.height() > 5 * LINE, self._pieces
        y = rect.top() + PORTRAIT / 2 if stacked else rect.center().y()
        art.paint_avatar(painter, box(PORTRAIT / 2, y, PORTRAIT), self._labels.avatars[seat])
        beside = 0 if stacked else rect.width() / 3
        room, name = (beside or rect.width()) - PORTRAIT - 12, self._labels.names[seat]
        write(painter, PORTRAIT + 8, y, name, theme.font(14, 600), room=room, lines=3)
        bars = rect.adjusted(beside, stacked * (PORTRAIT + 6), 0, -LINE - 2)
        step = min(bars.width() / len(pieces), WIDEST_BAR)
        for place, piece in enumerate(pieces):
            slot = QRectF(bars.left() + place * step, bars.top(), step - 3, bars.height())
            text, strength = self._tools.holding_figure(self.found[seat][piece])
            paint_rounded(painter, slot, 4, theme.RAISED)
            bar = slot.adjusted(0, slot.height() * (1 - strength), 0, 0)
            paint_rounded(painter, bar, 4, theme.colour(theme.BRASS, 0.5))
            x, font = slot.center().x(), theme.font(12, 600)
            write(painter, x, slot.bottom() - LINE / 2, text, font, align=CENTRE, room=step)
            foot = QRectF(slot.left(), slot.bottom() + 2, slot.width(), LINE)
            self._tools.paint_holding(painter, foot, piece)
