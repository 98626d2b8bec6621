"""The hints of one turn, worked out while the player thinks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from ai import coach
from core import Move, View
from desktop.parts.coach_text import Caption, CoachText
from desktop.shell.tasks import Tasks
from desktop.ui.i18n import tr


class Hints(QObject):
    """Each `step` hands the next hint to `show`: a move, its reason and a heading.

    A step that is asked for before the coach has answered is taken once it has.
    """

    arrived = Signal()

    def __init__(
        self, tasks: Tasks, coach_text: CoachText, show: Callable[[Move, Caption, str], object]
    ) -> None:
        super().__init__()
        self._tasks, self._coach_text, self._show = tasks, coach_text, show
        self.forget()

    @property
    def ready(self) -> bool:
        return bool(self.reasons)

    def forget(self) -> None:
        """Call whenever the page's tasks are cancelled, since the coach will then never answer."""
        self.first: coach.Hint | None = None
        self._view: View | None = None
        self.reasons: dict[Move, Caption] = {}
        self._wanted, self._shown = False, 0

    def prepare(self, view: View, players: Sequence[str], names: Sequence[str]) -> None:
        def take(hints: Sequence[coach.Hint]) -> None:
            for move, merit in hints:
                caption = merit and self._coach_text.merit_caption(view, move, merit, names)
                self.reasons[move] = caption or Caption("", "")
            self.first = hints[0]
            self.arrived.emit()
            if self._wanted:
                self.step()

        if view != self._view:
            self.forget()
            self._view = view
            self._tasks.run(partial(coach.advise, view, players), take)

    def step(self) -> None:
        self._wanted = not self.ready
        if self.ready:
            at, total = self._shown % len(self.reasons), len(self.reasons)
            heading = tr("Hint {number} of {total}").format(number=at + 1, total=total)
            self._show(*[*self.reasons.items()][at], heading if total > 1 else "")
            self._shown += 1
