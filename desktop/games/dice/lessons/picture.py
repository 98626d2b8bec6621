"""A count laid out as a row of dice, against the bid that it has to reach."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.lessons.dice.counting import count, share
from core.dice import WILD, Bid, View
from desktop.games.dice.lessons.sums import figure
from desktop.games.dice.reasons.pictures import ADDED, NOTE, SHARE
from desktop.games.dice.reasons.quoting import joined
from desktop.parts.coach_text import Scene
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, RIGHT, paint_rounded, text_width, write


class Row(NamedTuple):
    title: str
    added: Mapping[int, Fraction]  # dice, by the rival whose bids add them


class Counts(QWidget):
    """For each bid: your own dice, the share of the hidden ones, and the rivals who add to them."""

    KEY, GAP = 14, 24  # the key's height; the least room between a row's title and its sum

    def __init__(self, view: View, rows: Mapping[Bid, Row], scene: Scene) -> None:
        super().__init__()
        self.view, self.rows, self.avatars, self.compact = view, rows, scene.avatars, scene.compact
        self.largest_die, self.type_size, gap = (24, 12, 4) if scene.compact else (52, 16, 12)
        self.title_height = self.type_size + 8
        self.row_height = self.title_height + self.largest_die + gap
        self.longest = max(max(bid.quantity, ceil(self._total(bid))) for bid in rows)
        self.setFixedHeight(self.KEY + self.row_height * len(rows))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        said = tr("{bid}: expect {sum}.")
        self.setAccessibleName(
            joined(*(said.format(bid=rows[bid].title, sum=self._sum(bid)) for bid in rows))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for place, bid in enumerate(self.rows):
                self._paint_row(painter, bid, self.row_height * place)
            self._paint_key(painter, self.height() - self.KEY / 2)

    def _total(self, bid: Bid) -> Fraction:
        return count(self.view, bid.face) + sum(self.rows[bid].added.values())

    def _sum(self, bid: Bid) -> str:
        terms = [Fraction(self.view.matching(bid.face)), share(self.view, bid.face)]
        if added := self.rows[bid].added:
            terms.append(sum(added.values(), Fraction()))
        return f"{' + '.join(map(figure, terms))} = {figure(self._total(bid))}"

    def _paint_row(self, painter: QPainter, bid: Bid, top: float) -> None:
        font, y = theme.font(self.type_size, 600), top + 8
        step = min(self.largest_die, (self.width() - 4) / self.longest)
        title, total = self.rows[bid].title, self._sum(bid)
        needs = text_width(title, font) + self.GAP + text_width(total, font)
        right = min(max(step * self.longest, needs), self.width())
        room = right - write(painter, right, y, total, font, theme.INK, RIGHT)
        write(painter, 0, y, title, font, theme.INK, room=room - 4)
        top += self.title_height

        def cell(start: Fraction | int, dice: Fraction | int = 1) -> QRectF:
            return QRectF(step * start, top, step * dice, step).adjusted(1, 1, -1, -1)

        own = [die for die in reversed(self.view.cup) if die in (bid.face, WILD)]
        for place, die in enumerate(own):
            art.paint_face(painter, cell(place), die, dark=True)
        end = count(self.view, bid.face)
        for place in range(len(own), ceil(end)):
            paint_rounded(
                painter, area := cell(place, min(end - place, Fraction(1))), step / 7, SHARE
            )
            if end - place >= 1:
                middle, bold = area.center(), theme.font(max(int(step / 2), 12), 700)
                write(painter, middle.x(), middle.y(), "?", bold, theme.IVORY, CENTRE)
        for seat, dice in self.rows[bid].added.items():
            paint_rounded(painter, area := cell(end, dice), step / 7, ADDED)
            middle = area.center()
            art.paint_avatar(painter, box(middle.x(), middle.y(), step - 4), self.avatars[seat])
            end += dice
        self._paint_mark(painter, step * bid.quantity, top - 2, top + step + 2)

    def _paint_key(self, painter: QPainter, y: float) -> None:
        keys = [(theme.INK, tr("Yours", "dice")), (SHARE, tr("Of the rest", "dice"))]
        keys += [(ADDED, tr("From bids", "dice"))] * any(row.added for row in self.rows.values())
        x, small = 0.0, theme.font(theme.SMALLEST_TEXT, 400)
        for ink, name in keys:
            paint_rounded(painter, box(x + 4, y, 8), 2, ink)
            x += write(painter, x + 12, y, name, small, NOTE) + 22
        if not self.compact:
            self._paint_mark(painter, x + 4, y - 6, y + 6)
            write(painter, x + 12, y, tr("The bid needs"), small, NOTE)

    def _paint_mark(self, painter: QPainter, x: float, top: float, bottom: float) -> None:
        painter.setPen(QPen(QColor(theme.VERMILION), 2.5))
        painter.drawLine(QLineF(x, top, x, bottom))
