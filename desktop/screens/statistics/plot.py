"""A line chart in the house style. This is the one module that imports pyqtgraph."""

from math import ceil, floor, log10

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QBrush, QGradient, QLinearGradient, QMouseEvent, QResizeEvent, QWheelEvent

from desktop.screens.statistics.figures import Series
from desktop.ui import theme
from desktop.ui.picture import text_width

DOTTED_UP_TO = 30  # points
MOST_STEPS = 4  # between the lines of the grid
ROOM_FOR_A_DATE = 140  # pixels
AXIS_GAP = 8


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """It neither zooms nor pans. The pointer reads values off it."""

    pointed = Signal(int)  # the index of the point under the pointer, or -1

    def __init__(self) -> None:
        self._series: Series | None = None  # first, because the base class sends resize events
        super().__init__(background=None, enableMenu=False)
        menu = self.getPlotItem().ctrlMenu  # never shown, and without a parent never freed
        menu.setParent(self, menu.windowFlags())
        self.getPlotItem().stateGroup.setParent(self)  # or a worker may be the one to delete it
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setAntialiasing(True)
        self.getPlotItem().layout.setContentsMargins(0, AXIS_GAP, 0, 0)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(None)
            axis.setTextPen(theme.MUTED)
            axis.setTickPen(theme.LINE)
            axis.setStyle(tickFont=theme.font(12), tickLength=0, tickTextOffset=AXIS_GAP)
        self.getAxis("left").setGrid(255)
        self.getAxis("left").setZValue(-1000)
        self.getAxis("left").setStyle(hideOverlappingLabels=False)
        self.getAxis("bottom").setHeight(AXIS_GAP + 16)
        self._line = self.plot(
            pen=pg.mkPen(theme.IVORY, width=2),
            fillLevel=0,
            brush=_wash(),
            symbolSize=7,
            symbolBrush=theme.IVORY,
            symbolPen=theme.PANEL,
            antialias=True,
        )
        self._dot = pg.ScatterPlotItem(size=11, brush=theme.BRASS, pen=theme.PANEL, antialias=True)
        self.addItem(self._dot)

    def show_series(self, series: Series) -> None:
        self._series = series
        self._line.setData(series.x, series.y)
        self._line.setSymbol("o" if len(series.x) <= DOTTED_UP_TO else None)
        low, high = series.limits or (min(0, *series.y), max(0, *series.y))
        levels = grid_levels(low, high, series.finest)
        texts = [series.write(level) for level in levels]
        axis = self.getAxis("left")
        axis.setTicks([list(zip(levels, texts, strict=True))])
        axis.setWidth(max(text_width(text, theme.font(12)) for text in texts) + 2 * AXIS_GAP)
        self.setYRange(levels[0], levels[-1], padding=0.06)
        self.setXRange(series.x[0], series.x[-1], padding=0.025)
        self._label_time(series)
        self._point_at(-1)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._series:
            self._label_time(self._series)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if series := self._series:
            x = self.getViewBox().mapSceneToView(event.position()).x()
            self._point_at(min(range(len(series.x)), key=lambda i: abs(series.x[i] - x)))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls

    def _point_at(self, index: int) -> None:
        if series := self._series:
            self._dot.setData([series.x[index]], [series.y[index]])
            self.pointed.emit(index)

    def _label_time(self, series: Series) -> None:
        """A date in the middle of each equal stretch, so that none hangs over an edge."""
        stretches = max(1, self.width() // ROOM_FOR_A_DATE)
        middles = (len(series.x) * (2 * i + 1) // (2 * stretches) for i in range(stretches))
        ticks = {series.labels[i]: series.x[i] for i in middles}
        self.getAxis("bottom").setTicks([[(x, text) for text, x in ticks.items()]])


def grid_levels(low: float, high: float, finest: float) -> list[float]:
    """Round values that span `low` to `high`."""
    least = max((high - low) / MOST_STEPS, finest)
    unit = 10.0 ** floor(log10(least))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
    return [step * i for i in range(floor(low / step), max(ceil(high / step), 1) + 1)]


def _wash() -> QBrush:
    gradient = QLinearGradient(0, 0, 0, 1)
    gradient.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, theme.colour(theme.JADE, 0.05)), (1, theme.colour(theme.JADE, 0.32))])
    return QBrush(gradient)
