"""A 1280×752 design that scales with the window: a painted backdrop, and real widgets over it."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QMargins, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from desktop.ui import theme

WIDTH, HEIGHT = 1280, 752

Backdrop: TypeAlias = Callable[[QPainter, QRectF], None]  # given all that is visible


class Scaling(NamedTuple):
    """From the 1280×752 design's units, or stage units, to the widget's pixels."""

    zoom: float = 1
    left: float = 0
    top: float = 0
    ratio: float = 1

    def point(self, x: float, y: float) -> QPointF:
        """On a whole device pixel."""
        across, down = self.left + x * self.zoom, self.top + y * self.zoom
        return QPointF(round(across * self.ratio), round(down * self.ratio)) / self.ratio

    def rect(self, rect: QRectF) -> QRectF:
        return QRectF(self.point(rect.left(), rect.top()), self.point(rect.right(), rect.bottom()))


class ScaledArea(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scaling = Scaling()
        self._drawn_for: tuple[QSize, float] | None = None
        self._docked: dict[QWidget, QRectF] = {}
        self._widget_zoom = 1.0

    def dock(self, widget: QWidget, rect: QRectF) -> None:
        """Keeps `widget` over `rect`, with its text and spacing zoomed to match."""
        if widget not in self._docked:
            widget.setParent(self)
        self._docked[widget] = rect
        self._fit(widget)

    def undock(self, widget: QWidget) -> None:
        del self._docked[widget]
        widget.hide()
        widget.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn_for == (self.size(), ratio):
            return
        self._drawn_for = (self.size(), ratio)
        zoom = max(0.1, min(self.width() / WIDTH, self.height() / HEIGHT))
        left, top = (self.width() - WIDTH * zoom) / 2, (self.height() - HEIGHT * zoom) / 2
        self.scaling = Scaling(zoom, left, top, ratio)
        self._zoom_widgets(int(zoom * 20) / 20)  # in steps, since restyling is slow
        self._rescaled()

    def _rescaled(self) -> None:
        """The scaling has changed, so whatever was painted through it is stale."""

    def _render(self, backdrop: Backdrop) -> QPixmap:
        scaling = self.scaling
        pixmap = QPixmap(self.size() * scaling.ratio)
        pixmap.setDevicePixelRatio(scaling.ratio)
        pixmap.fill(theme.NIGHT)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(scaling.left, scaling.top)
            painter.scale(scaling.zoom, scaling.zoom)
            backdrop(painter, painter.transform().inverted()[0].mapRect(self.rect().toRectF()))
        return pixmap

    def _zoom_widgets(self, zoom: float) -> None:
        if zoom != self._widget_zoom:
            self._widget_zoom = zoom
            self.setStyleSheet(theme.style_sheet(zoom))
        for widget in self._docked:
            self._fit(widget)

    def _fit(self, widget: QWidget) -> None:
        for layout in widget.findChildren(QLayout):
            if layout.property("margins") is None:
                layout.setProperty("margins", layout.contentsMargins())
                layout.setProperty("gap", layout.spacing())
            margins: QMargins = layout.property("margins")
            layout.setContentsMargins(margins * self._widget_zoom)
            layout.setSpacing(round(layout.property("gap") * self._widget_zoom))
        widget.setGeometry(self.scaling.rect(self._docked[widget]).toRect() & self.rect())
