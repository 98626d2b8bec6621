"""The sum that a person can do, drawn against the bid."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import cast

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach.dice.outlook import Row
from ai.coach.dice.sums import TENTHS, Sum
from core.dice import View
from desktop.games.dice.reasons import terms
from desktop.games.dice.reasons.quoting import tenths_text
from desktop.parts.coach_text import Scene
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, RIGHT, paint_rounded, text_width, write

OWN, SHARE, ADDED, TAKEN = theme.FELT, "#4F8F73", "#B07A1A", "#8A8175"
NOTE, LATER = "#62574A", "#E3A08C"
HAIRLINE = theme.colour(theme.INK, 0.14)
SMALL = theme.SMALLEST_TEXT


class _Sums(QWidget):
    MARK = Qt.PenStyle.DashLine  # of the bid's quantity

    def __init__(self, rows: Sequence[Row], scene: Scene) -> None:
        super().__init__()
        self.view = cast(View, scene.position.view(scene.position.to_act or 0))
        self.rows, self.sums, self.scene = rows, terms.sums_of(rows), scene
        ends = (end for it in self.sums for end in accumulate((it.plain, *it.added.values())))
        self.longest = max(*ends, *(TENTHS * row.bid.quantity for row in rows)) + TENTHS / 2
        self.setAccessibleName(terms.spoken(self.view, rows, scene.names))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def x_of(self, track: QRectF, tenths: float) -> float:
        return track.left() + track.width() * max(tenths, 0) / self.longest

    def paint_bar(self, painter: QPainter, track: QRectF, start: int, end: int, ink: str) -> None:
        """A part that takes away is hollow."""
        left, right = sorted(self.x_of(track, it) for it in (start, end))
        bar = QRectF(left, track.top(), max(right - left, 2), track.height())
        if end > start:
            paint_rounded(painter, bar, 3, ink)
        elif end < start:
            paint_rounded(painter, bar, 2, theme.colour(theme.IVORY, 0.75), ink, 1.5)

    def paint_keys(
        self, painter: QPainter, x: float, y: float, keys: Sequence[tuple[str, str]]
    ) -> None:
        for ink, name in keys:
            paint_rounded(painter, box(x + 4, y, 8), 2, ink)
            x += write(painter, x + 12, y, name, theme.font(SMALL, 400), NOTE) + 22

    def paint_mark(self, painter: QPainter, x: float, top: float, bottom: float) -> None:
        painter.setPen(QPen(QColor(theme.VERMILION), 2, self.MARK))
        painter.drawLine(QLineF(x, top, x, bottom))


class FullSums(_Sums):
    """A line for each term and a column for each face. Under them, each move's odds."""

    HEAD, TERM, TOTAL, TITLES, MOVE = 16, 33, 26, 30, 22
    FIGURE = 46  # the width for a term's figure

    def __init__(self, rows: Sequence[Row], scene: Scene) -> None:
        super().__init__(rows, scene)
        self.terms = terms.terms_of(self.view, self.sums, scene.names)
        self.foot = self.HEAD + self.TERM * len(self.terms) + self.TOTAL
        self.setFixedHeight(self.foot + self.TITLES + self.MOVE * len(rows) + 2)

    def paint(self, painter: QPainter) -> None:
        titles = (text_width(term.title, theme.font(14)) for term in self.terms)
        notes = (text_width(term.note, theme.font(SMALL, 400)) for term in self.terms)
        left = min(max(*titles, *notes) + 40, self.width() * 0.52)
        for place, term in enumerate(self.terms):
            self._paint_title(painter, term, self.HEAD + self.TERM * (place + 0.5), left)
        write(painter, 32, self.foot - self.TOTAL / 2, tr("Expect"), theme.font(14, 700), theme.INK)
        width = (self.width() - left) / len(self.sums)
        for column, of in enumerate(self.sums):
            self._paint_sum(painter, column, of, QRectF(left + column * width, 0, width, self.foot))
        painter.setPen(HAIRLINE)
        painter.drawLine(QLineF(0, self.foot + 1, self.width(), self.foot + 1))
        self._paint_odds(painter)

    def _paint_title(self, painter: QPainter, term: terms.Term, y: float, right: float) -> None:
        if term.seat is None:
            art.paint_face(painter, box(13, y, 21), self.sums[0].face, dark=True)
        else:
            art.paint_avatar(painter, box(13, y, 26), self.scene.avatars[term.seat])
        font, room = theme.font(14), right - 34
        font = font if text_width(term.title, font) <= room else theme.font(SMALL)
        write(painter, 32, y - 7 * bool(term.note), term.title, font, theme.INK, room=room)
        write(painter, 32, y + 8, term.note, theme.font(SMALL, 400), NOTE, room=room)

    def _paint_sum(self, painter: QPainter, column: int, of: Sum, area: QRectF) -> None:
        track = QRectF(area.left() + 18, 0, area.width() - self.FIGURE - 18, 14)
        steps = pairwise(accumulate((term.tenths[column] for term in self.terms), initial=0))
        for place, (term, (start, end)) in enumerate(zip(self.terms, steps, strict=True)):
            y = self.HEAD + self.TERM * (place + 0.5)
            ink = (OWN, SHARE, ADDED if end > start else TAKEN)[min(place, 2)]
            self.paint_bar(painter, track.translated(0, y - 7), start, end, ink)
            write(painter, area.right(), y, term.figures[column], theme.font(14), theme.INK, RIGHT)
        y, bold = self.foot - self.TOTAL / 2, theme.font(15, 700)
        self.paint_bar(
            painter, QRectF(track.left(), y - 3, track.width(), 6), 0, of.total, theme.INK
        )
        write(painter, area.right(), y, tenths_text(of.total), bold, theme.INK, RIGHT)
        art.paint_face(painter, box(area.right() - 9, 9, 18), of.face, dark=True)
        for quantity in {row.bid.quantity for row in self.rows if row.bid.face == of.face}:
            x, font = self.x_of(track, TENTHS * quantity), theme.font(12, 700)
            self.paint_mark(painter, x, self.HEAD, self.foot - 3)
            write(painter, x, 7, str(quantity), font, theme.VERMILION, CENTRE)

    def _paint_odds(self, painter: QPainter) -> None:
        width, y = self.width(), self.foot + self.TITLES / 2 + 3
        plain, read, risk = width * 0.44, width * 0.615, width * 0.72
        small, room = theme.font(SMALL, 400), width * 0.175
        write(painter, plain, y, tr("True: plain count"), small, NOTE, CENTRE, room, lines=2)
        write(painter, read, y, tr("With the bids"), small, NOTE, CENTRE, room, lines=2)
        write(painter, risk, y - 7, tr("You lose a die"), small, NOTE, room=width - risk)
        keys = [(theme.VERMILION, tr("now", "lose a die")), (LATER, tr("later", "lose a die"))]
        self.paint_keys(painter, risk, y + 5, keys)
        for place, row in enumerate(self.rows):
            y, font = self.foot + self.TITLES + self.MOVE * (place + 0.5), theme.font(14)
            write(painter, 0, y, terms.move_title(row), font, theme.INK, room=plain - 20)
            write(painter, plain, y, chance_text(row.plain), font, NOTE, CENTRE)
            write(painter, read, y, chance_text(row.true), font, theme.INK, CENTRE)
            track = QRectF(risk, y - 5, width - risk - self.FIGURE, 10)
            for share, ink in ((1, HAIRLINE), (row.lost, LATER), (row.at_once, theme.VERMILION)):
                paint_rounded(painter, QRectF(risk, y - 5, track.width() * share, 10), 3, ink)
            write(painter, width, y, chance_text(row.lost), theme.font(14, 700), theme.INK, RIGHT)


class BriefSums(_Sums):
    """A bar for each move, with all the bids' evidence as one part."""

    KEY, MOVE, MARK = 16, 45, Qt.PenStyle.SolidLine

    def __init__(self, rows: Sequence[Row], scene: Scene) -> None:
        super().__init__(rows, scene)
        self.setFixedHeight(self.KEY + self.MOVE * len(rows))

    def paint(self, painter: QPainter) -> None:
        keys = [
            (OWN, tr("Yours", "dice")),
            (SHARE, tr("Of the rest", "dice")),
            (ADDED, tr("From bids", "dice")),
        ]
        self.paint_keys(painter, 0, 7, keys if self.sums[0].added else keys[:2])
        for place, row in enumerate(self.rows):
            self._paint_row(painter, row, self.KEY + self.MOVE * place)

    def _paint_row(self, painter: QPainter, row: Row, top: float) -> None:
        of, width, font = row.sum, self.width(), theme.font(12, 600)
        room = width - write(painter, width, top + 8, terms.equation(of), font, theme.INK, RIGHT)
        write(painter, 0, top + 8, terms.bid_title(row), font, theme.INK, room=room - 4)
        track = QRectF(1, top + 18, width - 2, 9)
        steps = pairwise((0, of.own, of.plain, of.total))
        for (start, end), ink in zip(steps, (OWN, SHARE, ADDED), strict=True):
            self.paint_bar(painter, track, start, end, ink)
        self.paint_mark(painter, self.x_of(track, TENTHS * row.bid.quantity), top + 15, top + 31)
        odds = tr("True {true}; by the plain count, {plain}")
        odds = odds.format(true=chance_text(row.true), plain=chance_text(row.plain))
        write(painter, 0, top + 36, odds, theme.font(SMALL, 400), NOTE, room=width)
