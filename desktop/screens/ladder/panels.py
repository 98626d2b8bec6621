"""Beside the ladder: the player's rating, and the card of one character with the next match."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QSizePolicy

from ai import Opponent
from ai.cast import CAST
from ai.ladder import BY_RESULT, MOST_GAINED, START, Standing
from desktop.parts.ranks import Habit, occupation, rank_text, rank_title
from desktop.parts.seat_labels import character_name
from desktop.records.ladder import Step
from desktop.records.matches import Tally
from desktop.table.rating_change import RankBar
from desktop.table.text.matches import halves
from desktop.ui import art, theme
from desktop.ui.art.canvas import faded, grown
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, column, label, restyle, row, rule

STEPS_DRAWN = 60
LEAST_SPAN = 100  # of the graph, so that a small change looks small
MARGIN = (22, 16)


class RatingPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._ratings: Sequence[int] = (START,)
        self.rank, self.rating = label(role="chip"), label(role="display")
        self.today, self._bar = label(role="term"), RankBar()
        self.strength = label(role="small")
        self.strength.setToolTip(
            tr("How well you played your latest rated matches. Your rating moves towards it.")
        )
        self._graph = Drawing("graph", self._paint_graph)
        self._welcome = label(
            tr(
                "Win matches, and your rating rises to how well you play. Pass a character’s"
                " rating to rise a rank."
            ),
            "muted",
            wrap=True,
        )
        for part in (self._graph, self._welcome):
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        heading = row(label(tr("Your rating"), "caps"), STRETCH, self.rank)
        figures = row(self.rating, self.today, STRETCH, self.strength)
        parts = heading, figures, self._graph, self._welcome
        self.setLayout(column(*parts, self._bar, spacing=4, margin=MARGIN))

    def show_climb(self, standing: Standing, steps: Sequence[Step], today: date) -> None:
        self._ratings = [START, *(step.after.rating for step in steps)][-STEPS_DRAWN:]
        changes = [step.change for step in steps if step.day == today]
        gained = tr("{change} today").format(change=number(sum(changes), sign=True))
        self.rank.setText(rank_title(standing.rank))
        self.rank.setToolTip(rank := rank_text(standing.rank))
        self.rating.setText(number(standing.rating))
        self.today.setText(gained if changes else "")
        restyle(self.today, tone="good" if sum(changes) > 0 else "")
        strength = tr("Strength {strength}").format(strength=number(standing.strength))
        self.strength.setText(strength if steps else "")
        self._bar.show_standing(standing)
        self._welcome.setVisible(not steps)
        self._graph.setVisible(bool(steps))
        self._graph.update()
        said = (
            self.rating.text(),
            self.today.text(),
            self.strength.text(),
            rank,
            self._bar.note.text(),
        )
        self.setAccessibleName(". ".join([tr("Your rating"), *said]))

    def _paint_graph(self, painter: QPainter, rect: QRectF) -> None:
        area, low = grown(rect, -4), min(self._ratings)
        span, games = max(max(self._ratings) - low, LEAST_SPAN), max(len(self._ratings) - 1, 1)
        line = [
            area.bottomLeft()
            + QPointF(area.width() * game / games, area.height() * (low - rating) / span)
            for game, rating in enumerate(self._ratings)
        ]
        wash = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        wash.setStops([(0, faded(theme.JADE, 0.32)), (1, faded(theme.JADE, 0.02))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([*line, area.bottomRight(), area.bottomLeft()]))
        painter.setPen(QPen(QColor(theme.IVORY), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(line))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.BRASS))
        painter.drawEllipse(line[-1], 4, 4)


class CharacterCard(QFrame):
    def __init__(
        self, play: Callable[[], object], abandon: Callable[[], object], visit: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._who = CAST[0]
        self._rival = CAST[0]
        self._portrait = Drawing("portrait", lambda p, rect: art.paint_avatar(p, rect, self._who))
        self._face = Drawing("face", lambda p, rect: art.paint_avatar(p, rect, self._rival))
        self.status, self.name = label(role="caps"), label(role="title")
        self._calling, self.score = label(role="small", wrap=True), label(role="small")
        self._habit_title, self.habit = label(role="heading"), label(role="body", wrap=True)
        self.habit.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.habit.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.visit = Button(tr("Casual game"), visit, "link")
        self._table_title = label(role="caps")
        self.rival, self._length = label(role="term"), label(role="small")
        self.win, self.loss = label(role="term", tone="good"), label(role="term", tone="bad")
        self.abandon = Button(tr("Give up", "a match"), abandon)
        self.play = Button(tr("Play a rated match"), play, "brass", icon="play")
        for stake in (self.win, self.loss):
            stake.setAlignment(Qt.AlignmentFlag.AlignRight)
        who = column(STRETCH, self.status, self.name, self._calling, STRETCH, spacing=0)
        heading, buttons = row(self._portrait, who, spacing=16), row(self.abandon, self.play)
        against = column(STRETCH, self.rival, self._length, STRETCH, spacing=0)
        stakes = column(STRETCH, self.win, self.loss, STRETCH, spacing=2)
        table = row(self._face, against, stakes, spacing=8)
        for line, wide in ((heading, 1), (buttons, 1), (table, 1)):
            line.setStretch(wide, 1)
        record = row(self.score, STRETCH, self.visit)
        habit = column(self._habit_title, self.habit, spacing=2)
        parts = heading, habit, record, rule(), self._table_title, table, buttons
        self.setLayout(layout := column(*parts, spacing=8, margin=MARGIN))
        layout.setStretchFactor(habit, 1)

    def show_character(self, opponent: Opponent, habit: Habit, status: str, score: Tally) -> None:
        self._who = who = opponent.name
        rated = tr("{calling}, rated {rating}")
        self.status.setText(status.upper())
        self.name.setText(character_name(who))
        self._calling.setText(rated.format(calling=occupation(who), rating=number(opponent.rating)))
        self._habit_title.setText(habit.title)
        self.habit.setText(habit.text)
        self.score.setText(_score_text(*score))
        self.visit.setAccessibleDescription(character_name(who))
        self._portrait.update()

    def show_match(self, rival: str, length: str, most_to_lose: int, paused: bool) -> None:
        title = tr("Your paused match") if paused else tr("Your next match")
        self._show_next(title, rival, length, MOST_GAINED, most_to_lose, paused)

    def show_single_game(self, opponent: str, most_to_lose: int) -> None:
        """One that a version without matches left in progress."""
        self._show_next(tr("Your paused game"), opponent, "", BY_RESULT, most_to_lose, True)

    def _show_next(
        self, title: str, rival: str, length: str, gain: int, loss: int, paused: bool
    ) -> None:
        self._rival = rival
        self._face.update()
        self._table_title.setText(title.upper())
        self.rival.setText(character_name(rival))
        self._length.setText(length)
        self.win.setText(tr("At best: +{most}").format(most=number(gain)))
        self.loss.setText(tr("At worst: −{most}").format(most=number(loss)) if loss else "")
        self.abandon.setVisible(paused)
        self.play.setText(" " + (tr("Continue") if paused else tr("Play a rated match")))
        said = (part.text() for part in (self.rival, self._length, self.win, self.loss))
        self.play.setAccessibleDescription(". ".join(filter(None, said)))


def _score_text(ahead: float, behind: float) -> str:
    if ahead > behind:
        text = tr("You lead {ahead} to {behind}")
    elif ahead < behind:
        text = tr("You trail {ahead} to {behind}")
    else:
        text = tr("Level at {ahead} each") if ahead else tr("No score yet")
    return text.format(ahead=halves(ahead), behind=halves(behind))
