"""A game's help, and what it is made of: sections of paragraphs, tables and examples."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from desktop.ui import theme
from desktop.ui.art.canvas import grown, rounded
from desktop.ui.picture import Picture
from desktop.ui.widgets import STRETCH, column, frame, label, row

TERM_WIDTH = 132
BANNER_SIZE, BANNER_CORNER = (462, 140), 10


class Topic(NamedTuple):
    """One tab of the drawer."""

    title: str
    sections: Callable[[], list[QWidget]]


class Help(ABC):
    @abstractmethod
    def rules(self, rules: Any) -> list[QWidget]:
        """The sections of the game's own tab, true to these `HouseRules`."""

    def controls(self) -> list[QWidget]:
        """The game's sections under Keys."""
        return []

    def more_topics(self) -> dict[str, Topic]:
        return {}


def section(title: str, *blocks: str | QWidget) -> QFrame:
    """A heading and its blocks. Tab stops on it, so that a screen reader reads it out."""
    widgets = [label(b, "prose", wrap=True) if isinstance(b, str) else b for b in blocks]
    heading = label(title, "heading", wrap=True)
    box = frame(column(heading, *widgets, spacing=10, margin=11), "section")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setAccessibleName(title)
    parts = [part for part in box.findChildren(QLabel) if part is not heading]
    box.setAccessibleDescription("\n".join(part.accessibleName() or part.text() for part in parts))
    return box


def table(*rows: tuple[str, str]) -> QFrame:
    """Terms beside their meanings."""
    grid = QGridLayout()
    grid.setContentsMargins(14, 12, 14, 12)
    grid.setSpacing(10)
    grid.setColumnStretch(1, 1)
    for line, (term, meaning) in enumerate(rows):
        cells = label(term, "term", wrap=True), label(meaning, "muted", wrap=True)
        cells[0].setFixedWidth(TERM_WIDTH)
        for place, cell in enumerate(cells):
            cell.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(cell, line, place)
    return frame(grid, "well")


def example(title: str, text: str, picture: QWidget) -> QFrame:
    """A captioned picture on a strip of felt."""
    caption = label(title, "strong", wrap=True), label(text, wrap=True)
    layout = row(column(STRETCH, *caption, STRETCH, spacing=2), picture, spacing=8, margin=(14, 6))
    layout.setStretch(0, 1)
    return frame(layout, "felt")


def banner(paint_hero: Callable[[QPainter, QRectF], None]) -> QLabel:
    """A game's cover art, which is only decoration."""
    return figure(Picture(*BANNER_SIZE, _paint_banner, (paint_hero,), margin=0), "")


def figure(picture: Picture, name: str) -> QLabel:
    shown = QLabel()
    shown.setPixmap(picture.render(1, shown.devicePixelRatioF()))
    shown.setAlignment(Qt.AlignmentFlag.AlignCenter)
    shown.setAccessibleName(name)
    return shown


def _paint_banner(
    p: QPainter, rect: QRectF, paint_hero: Callable[[QPainter, QRectF], None]
) -> None:
    paint_hero(p, rect)
    corners = rounded(grown(rect, 1), 0) - rounded(rect, BANNER_CORNER)
    p.fillPath(corners, QColor(theme.PANEL))
