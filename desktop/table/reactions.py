"""The characters' faces and remarks. They are given cues, and nothing else of the game."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from desktop.parts.seat_labels import SeatLabels
from desktop.table.cues import Cue, Cues
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Frame, Stage
from desktop.table.text.remarks import lines_of
from desktop.ui import art, theme
from desktop.ui.art import Mood
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture, paint_rounded
from desktop.ui.widgets import announce

MOODS = {
    Cue.GREETING: Mood.GLAD,
    Cue.BOLD: Mood.SLY,
    Cue.DOUBT: Mood.SLY,
    Cue.PLEASED: Mood.GLAD,
    Cue.STUNG: Mood.SAD,
    Cue.ALARMED: Mood.SHOCKED,
    Cue.CHEER: Mood.GLAD,
    Cue.NEARLY: Mood.SLY,
    Cue.WON: Mood.GLAD,
    Cue.LOST: Mood.SAD,
}
READING_TIME, POP_TIME = 3200, 260  # milliseconds; reading is no quicker at a quicker speed
REPEAT_AFTER = 30  # reactions must pass before a remark is made again
FACE, FACE_Z = 72, 400
LINE_HEIGHT, WIDEST_LINE, TAIL_INSET, PADDING = 36, 280, 26, 8
WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Speaker(NamedTuple):
    """Where a seat's portrait is, and which way its remarks spread from there: 1 or -1."""

    x: float
    y: float
    across: int = 1
    down: int = 1
    room: int = WIDEST_LINE  # a line that is wider wraps


class Reactions(QObject):
    def __init__(self, stage: Stage, seats: int, games_played: int) -> None:
        """`games_played` varies which remarks come first, from one table to the next."""
        super().__init__(stage)
        self._stage, self._games_played = stage, games_played
        self._recent: deque[str] = deque(maxlen=REPEAT_AFTER)
        self._shown = [Frame() for _ in range(seats)]
        self._timers = [QTimer(self, singleShot=True, interval=READING_TIME) for _ in range(seats)]
        for seat, timer in enumerate(self._timers):
            timer.timeout.connect(partial(self._calm, seat))

    def react(
        self, cues: Cues, labels: SeatLabels, speakers: Sequence[Speaker], aloud: bool = True
    ) -> None:
        """Every cue shows on a face. The first character with a fresh line says it."""
        if not cues:
            return
        fresh = (
            (seat, line)
            for seat, cue in cues
            for line in self._in_turn(lines_of(labels.avatars[seat]).get(cue, []))
            if aloud and line not in self._recent
        )
        speaker, line = next(fresh, (None, ""))
        self._recent.append(line)
        for seat, cue in cues:
            face = _face(speakers[labels.place(seat)], labels.avatars[seat], MOODS[cue])
            self._shown[seat] = {("face", seat, cue): face}
            self._timers[seat].start()
        if speaker is not None:
            self._shown[speaker]["line", line] = _line(speakers[labels.place(speaker)], line)
            said = tr("{name}: {move}").format(name=labels.names[speaker], move=line)
            announce(self._stage, said)
        self._show()

    def clear(self) -> None:
        self._shown = [Frame() for _ in self._shown]
        self._stage.show_overlay(Frame())

    def _in_turn(self, lines: list[str]) -> deque[str]:
        turned = deque(lines)
        turned.rotate(self._games_played)
        return turned

    def _calm(self, seat: int) -> None:
        self._shown[seat] = Frame()
        self._show()

    def _show(self) -> None:
        poses = {key: pose for frame in self._shown for key, pose in frame.items()}
        self._stage.show_overlay(poses, POP_TIME)


def _face(at: Speaker, who: str, mood: Mood) -> Pose:
    """A larger portrait in that mood, which grows out of the one on the name plate."""
    picture = Picture(FACE, FACE, _paint_face, (who, mood))
    source = Pose(picture, at.x, at.y, scale=0.6)
    return Pose(picture, at.x - 6, at.y - 2, FACE_Z, source=source, easing=Easing.OutBack)


def _paint_face(painter: QPainter, rect: QRectF, who: str, mood: Mood) -> None:
    art.paint_shadow(painter, rect, FACE / 2)
    art.paint_avatar(painter, rect, who, mood)


def _line(at: Speaker, text: str) -> Pose:
    metrics = QFontMetricsF(theme.font(16, 600))
    words = metrics.boundingRect(QRectF(0, 0, at.room - 2 * PADDING, 0), WRAPPED, text)
    width = min(at.room, max(3 * TAIL_INSET, words.width() + 30))
    height = LINE_HEIGHT + words.height() - metrics.height()
    picture = Picture(width, height, _paint_line, (text, at.across, at.down))
    x = at.x - 6 + at.across * (width / 2 - TAIL_INSET)
    y = at.y + at.down * (FACE / 2 + height / 2 + 5)
    source = Pose(picture, at.x, at.y, scale=0.2, opacity=0)
    return Pose(picture, x, y, FACE_Z + 1, source=source, easing=Easing.OutBack)


def _paint_line(painter: QPainter, rect: QRectF, text: str, across: int, down: int) -> None:
    """Dark, so that talk is never taken for a move, whose bubble is light."""
    art.paint_shadow(painter, rect, LINE_HEIGHT / 2)
    paint_rounded(painter, rect, LINE_HEIGHT / 2, theme.RAISED, theme.MUTED, 1.5)
    inset = QPointF(across * (rect.width() / 2 - TAIL_INSET), down * rect.height() / 2)
    root = rect.center() - inset
    tail = QPolygonF([root - QPointF(7, 0), root - QPointF(0, down * 9), root + QPointF(7, 0)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.MUTED))
    painter.drawPolygon(tail)
    painter.setFont(theme.font(16, 600))
    painter.setPen(QColor(theme.IVORY))
    painter.drawText(rect.adjusted(PADDING, 0, -PADDING, 0), WRAPPED, text)
