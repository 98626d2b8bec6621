"""The picture of a hint's reason, on a slip of paper that lies on the table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ai import TooHard, Unavailable, coach
from ai.cancel import Cancel
from core import Move, View
from desktop.parts.coach_text import CoachText, Scene
from desktop.shell.tasks import Tasks
from desktop.ui.widgets import STRETCH, announce, column, frame


def _evidence(view: View, move: Move, players: Sequence[str], cancel: Cancel) -> Iterator[object]:
    with suppress(TooHard, Unavailable):
        if (found := coach.evidence(view, move, players, cancel)) is not None:
            yield found


class HintPicture(QFrame):
    """It stands at the foot of its place, and is hidden until the coach has something to draw."""

    def __init__(self, coach_text: CoachText) -> None:
        super().__init__()
        self._coach_text, self._tasks = coach_text, Tasks(self)
        self.picture: QWidget | None = None
        self._paper = column(margin=(12, 10))
        self.setLayout(column(STRETCH, frame(self._paper, "paper"), spacing=0, margin=(16, 0)))

    def illustrate(self, view: View, move: Move, players: Sequence[str], scene: Scene) -> None:
        self.clear()
        if len(view.legal_moves()) > 1 and coach.can_judge(view):
            self._tasks.stream(partial(_evidence, view, move, players), partial(self._draw, scene))

    def clear(self) -> None:
        self._tasks.cancel()
        self.hide()
        if self.picture:
            self.picture.hide()
            self.picture.deleteLater()
        self.picture = None

    def _draw(self, scene: Scene, evidence: object) -> None:
        self.picture = self._coach_text.evidence_picture(evidence, scene)
        if self.picture:
            self._paper.addWidget(self.picture)
            self.show()
            self.raise_()
            announce(self, self.picture.accessibleName())
