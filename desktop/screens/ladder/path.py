"""The felt, and the path that winds up it from character to character."""

from collections.abc import Container, Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

import ai
from ai.cast import CAST
from ai.ladder import Standing
from desktop.parts.ranks import Habit
from desktop.parts.seat_labels import character_name
from desktop.table.stage.sprite import Pose
from desktop.table.stage.stage import Frame
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, faded, grown, saved
from desktop.ui.formats import number
from desktop.ui.picture import CENTRE, Picture, paint_rounded, write

FELT = QRectF(24, 76, 824, 656)
IN_A_ROW, ACROSS, UP = 4, 184, 200
FIRST = QPointF(FELT.center().x() - 1.5 * ACROSS, 574)
FACE, CHOSEN_FACE, WORDS_DROP = 88, 104, 84
BEND = 110  # how far the path swings out between two rows


def place(rung: int) -> QPointF:
    row, step = divmod(rung, IN_A_ROW)
    return FIRST + QPointF(ACROSS * (IN_A_ROW - 1 - step if row % 2 else step), -UP * row)


def rung_rect(rung: int) -> QRectF:
    """The portrait and its words."""
    return box(place(rung).x(), place(rung).y() + 24, ACROSS - 4, 180)


def paint_backdrop(painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, FELT, 26, rim=12)


def frame(
    standing: Standing, habits: Mapping[str, Habit], beaten: Container[str], chosen: str
) -> Frame:
    path = Picture(FELT.width(), FELT.height(), _paint_path, (standing.rank,), margin=0)
    poses: Frame = {"path": Pose(path, FELT.center().x(), FELT.center().y())}
    for rung, (who, rating, _) in enumerate(ai.roster(standing.game)):
        x, y, lit = place(rung).x(), place(rung).y(), rung <= standing.rank or who == chosen
        side = CHOSEN_FACE if who == chosen else FACE
        face = Picture(side, side, _paint_face, (who, lit, who == chosen, who in beaten), 44)
        lines = f"{character_name(who)} · {number(rating)}", habits[who].title
        poses["face", who] = Pose(face, x, y, 2)
        poses["words", who] = Pose(Picture(ACROSS - 8, 44, _paint_words, lines), x, y + WORDS_DROP)
    return poses


def _paint_path(painter: QPainter, _rect: QRectF, rank: int) -> None:
    painter.translate(-FELT.topLeft())
    for rung, (start, end) in enumerate(pairwise(map(place, range(len(CAST))))):
        step = QPainterPath(start)
        outward = BEND if start.x() > FELT.center().x() else -BEND
        swing = QPointF(outward * 1.25 if start.x() == end.x() else 0, 0)
        step.cubicTo(start + swing, end + swing, end)
        climbed = QPen(faded(theme.BRASS, 1), 3.5)
        ahead = QPen(faded(theme.MINT, 0.35), 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.strokePath(step, climbed if rung < rank else ahead)


def _paint_face(
    painter: QPainter, rect: QRectF, who: str, lit: bool, chosen: bool, beaten: bool
) -> None:
    if chosen:
        art.paint_glow(painter, grown(rect, 44), faded(theme.BRASS, 0.6))
        paint_rounded(painter, grown(rect, 6), rect.width(), theme.FELT, theme.BRASS, 3)
    else:
        art.paint_glow(painter, grown(rect, 10).translated(0, 8), faded("black", 0.7))
    art.paint_avatar(painter, rect, who)
    shade = None if lit else faded(theme.FELT_DARK, 0.55)
    paint_rounded(painter, rect, rect.width(), shade, faded(theme.IVORY, 0.9 if lit else 0.4), 2)
    if beaten:
        mark = box(rect.right() - 12, rect.top() + 12, 26)
        paint_rounded(painter, mark, 13, theme.JADE)
        art.paint_icon(painter, grown(mark, -5), "check", theme.INK)


def _paint_words(painter: QPainter, rect: QRectF, name: str, habit: str) -> None:
    x, room = rect.center().x(), rect.width()
    with saved(painter):
        write(painter, x, 10, name, theme.font(17, 650), theme.IVORY, CENTRE, room)
        write(painter, x, 33, habit, theme.font(16), theme.MINT, CENTRE, room)
