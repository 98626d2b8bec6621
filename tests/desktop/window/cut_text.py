"""Finds text that is cut short or shrunk, whether a widget shows it or code paints it."""

import re
from math import sqrt

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter, QPicture
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QListView,
    QMenuBar,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStyleOptionFrame,
    QWidget,
)

from desktop.table.decision_card import DecisionCard

SMALLEST_PAINTED = 9  # pixels on the screen
SLACK = 2  # pixels, for rounding and a focus border
FIELD_MARGINS = 4  # that Qt keeps inside a line edit
UNBREAKABLE = re.compile(r"[^ \n/\-–\u2e80-\uffff]+")  # a line may break inside Chinese


class CutText:
    """`found` has a line for each fault. Painting is watched from the moment that this is made."""

    def __init__(self, monkeypatch):
        self.found = set()
        for metrics in (QFontMetrics, QFontMetricsF):
            monkeypatch.setattr(metrics, "elidedText", self._watch_eliding(metrics.elidedText))
        monkeypatch.setattr(QPainter, "drawText", self._watch_drawing(QPainter.drawText))

    def look_at(self, window):
        window.grab()
        for widget in window.findChildren(QWidget):
            if widget.isVisible():
                _paint_what_is_scrolled_away(widget)
                if isinstance(widget, DecisionCard) and widget.overflow:
                    self.found.add(f"the coach's card has to scroll: {widget.spoken}")
                if (text := _text_of(widget)) and (fault := _fault_of(widget)):
                    self.found.add(f"{type(widget).__name__} {fault}: {text}")

    def _watch_eliding(self, elide):
        def watched(metrics, text, *rest):
            if (shown := elide(metrics, text, *rest)) != text:
                self.found.add(f"elided: {text}")
            return shown

        return watched

    def _watch_drawing(self, draw):
        def watched(painter, place, *rest):
            if fault := _painted_fault(painter, place, *rest):
                self.found.add(f"{fault}: {rest[-1]}")
            return draw(painter, place, *rest)

        return watched


def _painted_fault(painter, place, *rest):
    *flags, text = rest
    if not text.strip():
        return ""
    metrics, to_device = QFontMetricsF(painter.font()), painter.worldTransform()
    if isinstance(place, QPoint | QPointF):
        ink = metrics.tightBoundingRect(text).translated(place)
    else:
        ink = metrics.boundingRect(QRectF(place), *flags or [0], text)
        clipped = not (flags and int(flags[0]) & Qt.TextFlag.TextDontClip)
        if clipped and max((ink.size() - QRectF(place).size()).toTuple()) > SLACK:
            return "painted beyond its box"
    size = painter.fontInfo().pixelSize() * sqrt(abs(to_device.determinant()))
    if size < SMALLEST_PAINTED and any(map(str.isalnum, text)):
        return f"painted {size:.1f} pixels high"
    ink = to_device.mapRect(ink)
    width = painter.window().width()
    has_edges = not isinstance(painter.device(), QPicture)  # a recording, as the charts make
    if has_edges and not -SLACK <= ink.left() <= ink.right() <= width + SLACK:
        return "painted over the edge"
    return ""


def _paint_what_is_scrolled_away(widget):
    if isinstance(widget, QAbstractScrollArea) and (bar := widget.verticalScrollBar()).maximum():
        was = bar.value()
        for value in (*range(0, bar.maximum(), bar.pageStep()), bar.maximum()):
            bar.setValue(value)
            widget.viewport().grab()
        bar.setValue(was)


def _text_of(widget):
    match widget:
        case QLabel() | QAbstractButton():
            return widget.text().strip()
        case QComboBox():
            return widget.currentText()
        case QLineEdit():
            return widget.text() or widget.placeholderText()
        case QListView() | QMenuBar():
            return widget.accessibleName() or "its items"


def _fault_of(widget):
    if isinstance(widget, QListView) and _scrolls_unseen(widget):
        return "hides rows, with no scroll bar"
    if _is_clipped(widget):
        return "lies partly outside its parent"
    needed, room = _widths(widget)
    if needed > room + SLACK:
        return "is too narrow"
    needed, room = _heights(widget)
    if needed > room + SLACK:
        return "is too low"
    return ""


def _scrolls_unseen(rows):
    barred = rows.verticalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    return barred and rows.verticalScrollBar().maximum() > 0


def _is_clipped(widget):
    """What can be scrolled to is not."""
    rect = QRect(widget.rect())
    while parent := widget.parentWidget():
        rect.translate(widget.pos())
        area = parent.parentWidget()
        if isinstance(area, QScrollArea) and parent is area.viewport():
            rect.setTop(0)
            rect.setHeight(1)
        if not parent.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(rect):
            return True
        widget = parent
    return False


def _widths(widget):
    """What the text needs, and what it has."""
    width_of, style = widget.fontMetrics().horizontalAdvance, widget.style()
    match widget:
        case QLabel():
            text = widget.text()
            parts = UNBREAKABLE.findall(text) if widget.wordWrap() else text.splitlines()
            return max(map(width_of, parts), default=0), widget.contentsRect().width()
        case QPushButton():
            words = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
            icon = 0 if widget.icon().isNull() else widget.iconSize().width()
            return words.width() + icon, _inside(widget).width()
        case QComboBox():
            widget.initStyleOption(option := QStyleOptionComboBox())
            field = (
                QStyle.ComplexControl.CC_ComboBox,
                option,
                QStyle.SubControl.SC_ComboBoxEditField,
            )
            return width_of(widget.currentText()), style.subControlRect(*field, widget).width()
        case QLineEdit():
            widget.initStyleOption(option := QStyleOptionFrame())
            inside = style.subElementRect(QStyle.SubElement.SE_LineEditContents, option, widget)
            return width_of(_text_of(widget)), inside.width() - FIELD_MARGINS
        case QListView():
            wraps = widget.wordWrap() or widget.isWrapping()
            return 0 if wraps else widget.sizeHintForColumn(0), widget.viewport().width()
    return widget.sizeHint().width(), widget.width()


def _heights(widget):
    """What the text needs, and what it has."""
    if isinstance(widget, QListView):
        return 0, 0
    if isinstance(widget, QLabel) and (widget.wordWrap() or "\n" in widget.text()):
        return widget.heightForWidth(widget.width()), widget.height()
    ink = widget.fontMetrics().tightBoundingRect(_text_of(widget)).height()
    room = _inside(widget) if isinstance(widget, QPushButton) else widget.contentsRect()
    return ink, room.height()


def _inside(button):
    button.initStyleOption(option := QStyleOptionButton())
    return button.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, button)
