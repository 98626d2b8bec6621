"""The statistics' panels: a headline figure, a breakdown in bars, and a chart."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QWidget

from desktop.parts.figures import Breakdown, Fact, Share
from desktop.screens.statistics.figures import Headline, Series, out_of
from desktop.ui import theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.formats import NOTHING, percent
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

if TYPE_CHECKING:
    from desktop.screens.statistics.plot import Plot

MARGIN = (18, 12)
TO_THE_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LINE_HEIGHT, BAR_HEIGHT = 26, 8
LEAST_CHART_HEIGHT = 220
POINTS_SPOKEN = 6


def tile(headline: Headline) -> QFrame:
    note = label(headline.note, "small", wrap=True)
    parts = label(headline.caption, "caps"), label(headline.figure, "display"), note
    return _read_as_one(frame(column(*parts, STRETCH, spacing=0, margin=MARGIN), "panel"))


def breakdown_panel(breakdown: Breakdown, replay: Callable[[str], object]) -> QFrame:
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    for at, line in enumerate(breakdown.lines):
        grid.setRowMinimumHeight(at, LINE_HEIGHT)
        if isinstance(line, Share):
            for place, cell in enumerate([label(line.caption), *share_cells(line)]):
                grid.addWidget(cell, at, place)
        else:
            grid.addLayout(_fact_row(line, replay), at, 0, 1, 4)
    return titled_panel(breakdown.title, breakdown.note, grid)


def titled_panel(title: str, note: str, grid: QGridLayout) -> QFrame:
    heading = _heading(label(title, "heading"), _note(note))
    return _read_as_one(frame(column(heading, grid, STRETCH, spacing=4, margin=MARGIN), "panel"))


def load_plotting() -> "type[Plot]":
    """Imports pyqtgraph, which is slow: call it on a worker thread before `Chart.draw`."""
    from desktop.screens.statistics.plot import Plot

    return Plot


class Chart(QFrame):
    """Has its heading and its text equivalent at once, and its line after `draw`."""

    def __init__(self) -> None:
        super().__init__()
        self.series: Series | None = None
        self.plot: Plot | None = None
        self.title, self.note = label(role="heading"), _note("")
        self.waiting = label(tr("Drawing the chart…"), "muted")
        self.waiting.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._body = column(_heading(self.title, self.note), spacing=4, margin=MARGIN)
        self._body.addWidget(self.waiting, 1)
        self.setLayout(self._body)
        self.setProperty("role", "panel")
        self.setMinimumHeight(LEAST_CHART_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_series(self, series: Series) -> None:
        self.series = series
        self.title.setText(series.title)
        self.note.setText(series.note)
        self.setAccessibleName(f"{series.title}. {series.note}")
        spoken = _spread(len(series.x), POINTS_SPOKEN)
        self.setAccessibleDescription("; ".join(_point_text(series, i) for i in spoken))
        if self.plot:
            self.plot.show_series(series)

    def draw(self) -> None:
        if self.series and not self.plot:
            self.plot = load_plotting()()
            self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.plot.pointed.connect(self._read_out)
            self.waiting.hide()
            self._body.addWidget(self.plot, 1)
            self.plot.show_series(self.series)

    def _read_out(self, index: int) -> None:
        assert self.series
        self.note.setText(self.series.note if index < 0 else _point_text(self.series, index))


def _spread(length: int, count: int) -> list[int]:
    """Up to `count` evenly spaced indices, the first and the last among them."""
    return sorted({round((length - 1) * step / (count - 1)) for step in range(count)})


class _Bar(QWidget):
    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share
        self.setMinimumWidth(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = box(self.width() / 2, self.height() / 2, self.width(), BAR_HEIGHT)
        with QPainter(self) as painter, saved(painter):
            paint_rounded(painter, track, BAR_HEIGHT / 2, theme.NIGHT)
            if self._share:
                track.setWidth(max(BAR_HEIGHT / 2, self._share * track.width()))
                paint_rounded(painter, track, BAR_HEIGHT / 2, theme.JADE)


def share_cells(line: Share) -> list[QWidget]:
    share = line.part / line.whole if line.whole else 0
    figure = label(percent(share) if line.whole else NOTHING, "term")
    count = label(out_of(line.part, line.whole) if line.whole else "", "small")
    for text in (figure, count):
        text.setAlignment(TO_THE_RIGHT)
    return [_Bar(share), count, figure]


def _fact_row(line: Fact, replay: Callable[[str], object]) -> QHBoxLayout:
    cells = row(label(line.caption), STRETCH, label(line.figure, "term"), spacing=8)
    if line.record_id:
        cells.insertWidget(2, Button(tr("Replay"), partial(replay, line.record_id), "link"))
    return cells


def _note(text: str) -> QLabel:
    """Takes whatever room its heading leaves."""
    note = label(text, "small", wrap=True)
    note.setAlignment(TO_THE_RIGHT)
    note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return note


def _heading(title: QLabel, note: QLabel) -> QHBoxLayout:
    heading = row(title, note)
    heading.setStretchFactor(note, 1)
    return heading


def _read_as_one(panel: QFrame) -> QFrame:
    """Makes the panel a stop for Tab, at which a screen reader says all of it."""
    title, *rest = (text.text() for text in panel.findChildren(QLabel))
    panel.setAccessibleName(title)
    panel.setAccessibleDescription(", ".join(filter(None, rest)))
    panel.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return panel


def _point_text(series: Series, index: int) -> str:
    text = tr("{day}: {value}", "a point on a chart")
    return text.format(day=series.labels[index], value=series.write(series.y[index]))
