"""The hints of one turn, worked out while the player thinks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from ai import coach
from core import Move, View
from desktop.parts.tutor import Tutor
from desktop.shell.tasks import Tasks
from desktop.ui.i18n import tr


class Hints(QObject):
    """`show` gets a move and its reason. A step that comes early waits for the coach."""

    arrived = Signal()

    def __init__(self, tasks: Tasks, tutor: Tutor, show: Callable[[Move, str], object]) -> None:
        super().__init__()
        self._tasks, self._tutor, self._show = tasks, tutor, show
        self.forget()

    @property
    def ready(self) -> bool:
        return bool(self.reasons)

    def forget(self) -> None:
        """Call whenever the tasks are cancelled."""
        self.first: coach.Hint | None = None
        self._view: View | None = None
        self.reasons: dict[Move, str] = {}
        self._wanted, self._shown = False, 0

    def prepare(
        self,
        view: View,
        players: Sequence[str],
        names: Sequence[str],
        further: Callable[[], Sequence[Move]],
    ) -> None:
        def take(hints: Sequence[coach.Hint]) -> None:
            for move, merit in hints:
                self.reasons[move] = self._tutor.merit_text(merit, names) if merit else ""
            for move in further():
                self.reasons.setdefault(move, tr("Possible, but not one of the coach’s choices."))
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
            self._show(*[*self.reasons.items()][self._shown % len(self.reasons)])
            self._shown += 1
