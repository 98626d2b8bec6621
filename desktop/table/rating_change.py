"""What a rated game did to the rating: the lines under its result, and a new rank's medal."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QFrame, QProgressBar

import ai
from ai.cast import CAST
from ai.ladder import START, Standing
from desktop.parts.ranks import rank_title
from desktop.parts.seat_labels import character_name
from desktop.records.ladder import Step
from desktop.table.stage import effects
from desktop.table.stage.stage import Beat, Frame
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown, saved
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, Picture, paint_rounded, write
from desktop.ui.widgets import STRETCH, column, label, row

MEDAL = 190
MEDAL_HOLD = 600  # milliseconds


class RankBar(QFrame):
    """How far it is to the next rank."""

    def __init__(self) -> None:
        super().__init__()
        self._bar, self.note = QProgressBar(), label(role="small")
        self._bar.setTextVisible(False)
        self.setLayout(column(self._bar, self.note, spacing=5))

    def show_standing(self, standing: Standing) -> None:
        rank, goal = standing.rank, standing.next_up.rating
        reached = ai.roster(standing.game)[rank - 1].rating if rank else START
        if rank < len(CAST):
            self._bar.setRange(reached, goal)
            text = tr("{points} more to become {title}")
            text = text.format(points=number(goal - standing.rating), title=rank_title(rank + 1))
        else:
            self._bar.setRange(START, goal)
            text = tr("The top of the ladder")
        self._bar.setValue(min(max(standing.rating, reached), goal))
        self._bar.setAccessibleName(text)
        self.note.setText(text)


class RatingChange(QFrame):
    def __init__(self, step: Step) -> None:
        super().__init__()
        tone = "good" if step.change > 0 else "bad" if step.change else ""
        rating = tr("Rating {rating}").format(rating=number(step.after.rating))
        self.change = label(number(step.change, sign=True) if tone else "±0", "figure", tone=tone)
        why, bar = label(_reason(step), "muted", wrap=True), RankBar()
        bar.show_standing(step.after)
        figures = row(label(rating, "strong"), self.change, STRETCH, bar)
        figures.setStretchFactor(bar, 6)
        news = [_new_rank_text(step.after.rank)] if step.after.rank > step.before.rank else []
        lines = (label(text, "strong", tone="brass") for text in news)
        self.setLayout(column(*lines, figures, why, spacing=4))
        said = *news, f"{rating}, {self.change.text()}", bar.note.text(), why.text()
        self.setAccessibleName(". ".join(said))


def promotion(frame: Frame, at: QRectF, steps: Sequence[Step]) -> list[Beat]:
    """The animation of a new rank's medal, if the last step reached it for the first time."""
    rank = steps[-1].after.rank
    if rank <= max(step.before.rank for step in steps):
        return []
    medal, middle = Picture(MEDAL, MEDAL, _paint_medal, (rank,)), at.center()
    rise, *rest = effects.triumph(frame, (middle.x(), middle.y()), _new_rank_text(rank), medal)
    return [replace(rise, hold=MEDAL_HOLD), *rest]


def _new_rank_text(rank: int) -> str:
    return tr("New rank: {title}").format(title=rank_title(rank))


def _reason(step: Step) -> str:
    game, strength = step.after.game, step.strength
    if strength is None:
        return tr("Without the coach, the result alone counts.")
    like = min(ai.roster(game), key=lambda opponent: abs(opponent.rating - strength))
    if strength < START:
        return tr("Luck aside, your moves gave a lot away. The coach can show you where.")
    text = tr("Luck aside, you played this one like {name}, who is rated {rating}.")
    return text.format(name=character_name(like.name), rating=number(like.rating))


def _paint_medal(painter: QPainter, rect: QRectF, rank: int) -> None:
    """The character who has just been passed, and the rank."""
    gold = QLinearGradient(rect.topLeft(), rect.bottomRight())
    gold.setStops([(0, QColor("#FBE7AE")), (0.5, QColor(theme.BRASS)), (1, QColor("#A8762A"))])
    with saved(painter):
        painter.setBrush(gold)
        painter.drawEllipse(rect)
    art.paint_avatar(painter, grown(rect, -14), CAST[rank - 1], art.Mood.SHOCKED)
    x, y = rect.right() - 24, rect.bottom() - 34
    paint_rounded(painter, box(x, y, 68), 34, theme.FELT, theme.BRASS, 4)
    write(painter, x, y, str(rank), theme.font(42, 700, serif=True), theme.IVORY, CENTRE)
