"""How much of a result came from the player's choices, and how much from everything else."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from ai.coach import Summary
from desktop.ui import theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.picture import slab
from desktop.ui.widgets import STRETCH, column, label

BAR_HEIGHT = 9
ROOM_FOR_MEANINGS = 780  # pixels of window


class LuckPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.verdict = label(tr("Reviewing"), "muted", wrap=True)
        self._meanings: list[QLabel] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        heading = label(tr("Luck or skill?"), "heading")
        self.setLayout(
            column(heading, self.verdict, STRETCH, self._grid, spacing=2, margin=(18, 12))
        )

    def show_summary(self, summary: Summary, decimals: int, mistakes: int) -> None:
        luck = tr("Luck was with you.") if summary.luck >= 0 else tr("Luck was against you.")
        skill = (
            tr("You made %n mistake(s).", "", mistakes) if mistakes else tr("You made no mistake.")
        )
        self.verdict.setText(f"{luck} {skill}")
        parts = (
            (tr("Luck"), tr("The deal, and what the others did"), summary.luck),
            (tr("Skill"), tr("Points that your choices gave away"), summary.skill),
        )
        largest = max(abs(summary.luck), abs(summary.skill), 1)
        for at, (name, meaning, points) in enumerate(parts):
            tone = "bad" if round(points, decimals) < 0 else "good"
            figure = label(number(points, decimals, sign=True), "figure", tone=tone)
            for place, cell in enumerate((label(name, "strong"), _Bar(points / largest), figure)):
                cell.setToolTip(meaning)
                self._grid.addWidget(cell, 2 * at, place)
            self._meanings.append(label(meaning, "small"))
            self._grid.addWidget(self._meanings[-1], 2 * at + 1, 0, 1, 3)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for meaning in self._meanings:
            meaning.setVisible(self.window().height() >= ROOM_FOR_MEANINGS)


class _Bar(QWidget):
    """From the middle, to the right for a gain and to the left for a loss."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        x, y, reach = self.width() / 2, self.height() / 2, self.width() / 2 - 4
        bar = QRectF(x, y - BAR_HEIGHT / 2, reach * self._share, BAR_HEIGHT).normalized()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            slab(painter, box(x, y, 2 * reach, BAR_HEIGHT), BAR_HEIGHT / 2, theme.NIGHT)
            slab(painter, bar, 3, theme.JADE if self._share > 0 else theme.AMBER)
            slab(painter, box(x, y, 1.5, self.height()), 0, theme.MUTED)
