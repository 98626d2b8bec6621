"""A game's sentences for the coach's findings, and its pictures of moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach import Decision, Explanation, Fault, Forced, Grade, Merit
from core import Game, Move
from desktop.shell.settings import Settings
from desktop.ui import theme
from desktop.ui.art.canvas import SMOOTH
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, paint_rounded, write

PLATE_HEIGHT = 40


class Caption(NamedTuple):
    title: str
    text: str


class Scene(NamedTuple):
    """What a picture of a reason is drawn with."""

    position: Game  # for the mover's own view and suits, and nothing else
    names: Sequence[str]  # by seat
    avatars: Sequence[str]
    settings: Settings
    compact: bool = False  # beside a table or in a small window, where it may get 260 by 110 pixels


class CoachText:
    """Sentences are patterns over an `Explanation`'s figures, and `n` picks their plural."""

    def merit_sentences(self, n: int) -> dict[Merit, str]:
        return {}

    def fault_sentences(self, n: int) -> dict[Fault, str]:
        return {}

    def fault_titles(self) -> dict[Fault, str]:
        return {}

    def yardstick(self) -> str:
        """For Help: how a cost is measured, and the grades that follow from it."""
        return ""

    def basis(self, view: Any) -> str:
        """What the coach's figures assume, and what its cost is made of."""
        return ""

    def move_picture(
        self, move: Move, name: str, position: Any, settings: Settings
    ) -> "MovePicture":
        """`name` is the move in words."""
        return MovePicture(name)

    def evidence_picture(self, evidence: Any, scene: Scene) -> QWidget | None:
        """Draws what `coach.evidence` gave, in ink on paper, and says it in its accessible name.

        It takes the width that it is given, and asks for the height that it needs.
        """
        return None

    def fact_text(self, fact: Any, names: Sequence[str]) -> str:
        """What happened at the turn that decides a branch of `coach.contrast`."""
        return ""

    def fault_caption(self, decision: Decision, names: Sequence[str]) -> Caption:
        """A headline and a sentence or two on a mistake. The decision has the view and moves."""
        assert decision.fault
        return Caption(
            self.fault_title(decision.fault.kind), self.fault_text(decision.fault, names)
        )

    def merit_caption(
        self, view: Any, move: Move, merit: Explanation[Merit], names: Sequence[str]
    ) -> Caption:
        """The same for a hint or a good move. Without a headline, the screen gives its own."""
        return Caption("", self.merit_text(merit, names))

    def explain(self, decision: Decision, names: Sequence[str]) -> Caption:
        """Why the move got its grade."""
        turn, verdict, fault, merit = decision
        if fault:
            return self.fault_caption(decision, names)
        if verdict.grade is Grade.FORCED:
            return Caption(tr("No choice"), tr("This was your only move, so it isn’t graded."))
        if verdict.grade is Grade.MOOT:
            text = tr("The coach finds next to no difference here, so this move isn’t graded.")
            return Caption(tr("Nothing hung on it"), text)
        if verdict.grade is Grade.FINE:
            text = tr("The coach’s move is a little better, but this is no mistake.")
            return Caption(tr("Good enough"), text)
        title, text = self.merit_caption(turn.view, turn.move, merit, names)
        return Caption(title or tr("Well played"), text)

    def merit_text(self, reason: Explanation[Merit], names: Sequence[str]) -> str:
        if reason.kind is Forced.ONLY_MOVE:
            return tr("It is your only move.")
        return _filled(self.merit_sentences(_counted(reason))[reason.kind], reason, names)

    def fault_title(self, fault: Fault) -> str:
        return self.fault_titles()[fault]

    def fault_text(self, reason: Explanation[Fault], names: Sequence[str]) -> str:
        return _filled(self.fault_sentences(_counted(reason))[reason.kind], reason, names)


class MovePicture(QWidget):
    """A move's name on a plate, unless its game draws it some other way."""

    pieces = 1  # the cards or dice in it: two wide pictures go one above the other

    def __init__(self, name: str, height: int = PLATE_HEIGHT + 12) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self.paint(painter, self.height() / 2)

    def paint(self, painter: QPainter, y: float) -> None:
        plate = QRectF(1, y - PLATE_HEIGHT / 2, min(self.width() - 2, 104), PLATE_HEIGHT)
        paint_rounded(painter, plate, 12, theme.colour(theme.INK, 0.1))
        text, font = self.accessibleName(), theme.font(18, 600)
        write(painter, plate.center().x(), y, text, font, theme.INK, CENTRE, plate.width() - 8)


def _filled(sentence: str, reason: Explanation[Any], names: Sequence[str]) -> str:
    figures = {
        name: chance_text(figure) if isinstance(figure, float) else figure
        for name, figure in reason.figures.items()
    }
    return sentence.format(**figures, name=names[int(reason.figures.get("seat", 0))])


def _counted(reason: Explanation[Any]) -> int:
    """The `%n` of its sentence. No kind has two of these figures."""
    counts = "plays", "extra_plays", "cards_left", "higher_unseen", "low_singles"
    return max(int(reason.figures.get(name, 0)) for name in counts)
