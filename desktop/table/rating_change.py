"""What a rated match did to the rating: the line under its result, and a new rank's medal."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QFrame, QProgressBar

import ai
from ai.cast import CAST
from ai.ladder import START, Standing
from desktop.parts.ranks import rank_title
from desktop.records import ladder
from desktop.records.ladder import Step
from desktop.shell.protocol import Shell
from desktop.table.stage import effects
from desktop.table.stage.stage import Beat
from desktop.table.text.rating import reason_text
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown, saved
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, Picture, paint_rounded, write
from desktop.ui.widgets import STRETCH, announce, column, label, restyle, row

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
    """It has the match rated if need be, and says that it is waiting until then."""

    settled = Signal()

    def __init__(self, shell: Shell, game: str, match_id: str) -> None:
        super().__init__()
        self._store, self._game, self._id = shell.store, game, match_id
        self.step: Step | None = None
        self.rating, self.change = label(role="title"), label(role="figure")
        self.news, self.why = label(role="term", tone="brass", wrap=True), label(wrap=True)
        figures = column(
            label(tr("Your rating"), "caps"),
            row(self.rating, self.change, STRETCH, spacing=8),
            spacing=0,
        )
        words = column(self.news, self.why, spacing=0)
        self.setLayout(line := row(figures, words, spacing=24))
        line.setStretch(1, 1)
        self._gifts: list[str] = []
        self._show()
        if not self.step:
            shell.coaching.rated.connect(self._rated)
            shell.coaching.rate(game)

    def show_gifts(self, gifts: list[str]) -> None:
        self._gifts = gifts
        self._show()

    def _rated(self) -> None:
        if not self.step:
            self._show()
            if self.step:
                announce(self, self.accessibleName())
                self.settled.emit()

    def _show(self) -> None:
        self.step = step = ladder.step_of(self._store, self._id)
        standing = step.after if step else ladder.standing(self._store, self._game)
        tone = "" if not (step and step.change) else "good" if step.change > 0 else "bad"
        self.rating.setText(number(standing.rating))
        self.change.setText("…" if not step else number(step.change, sign=True) if tone else "±0")
        restyle(self.change, tone=tone)
        news = [_new_rank_text(standing.passed)] * bool(step and step.promoted) + self._gifts
        self.news.setText(" · ".join(news))
        self.news.setVisible(bool(news))
        self.why.setText(reason_text(step) if step else tr("The coach is reviewing your moves…"))
        said = tr("Your rating"), self.rating.text(), self.change.text(), *news, self.why.text()
        self.setAccessibleName(". ".join(said))


def promotion(shell: Shell, step: Step, at: QPointF) -> list[Beat]:
    """The animation of a new rank's medal on an empty felt, unless it has been shown before."""
    rank, shown = step.after.passed, f"{step.after.game}.medal"
    is_latest = rank == ladder.standing(shell.store, step.after.game).passed
    if not (step.promoted and is_latest) or shell.store.setting(shown) == rank:
        return []
    shell.store.set_setting(shown, rank, chosen=False)
    medal = Picture(MEDAL, MEDAL, _paint_medal, (rank,))
    rise, *rest = effects.triumph({}, (at.x(), at.y()), _new_rank_text(rank), medal)
    return [replace(rise, hold=MEDAL_HOLD), *rest]


def _new_rank_text(rank: int) -> str:
    return tr("New rank: {title}").format(title=rank_title(rank))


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
