"""The hints of one turn, worked out while the player thinks."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from ai import coach
from ai.cancel import Cancel
from core import Move, View
from desktop.parts.coach_text import Caption, CoachText
from desktop.shell.tasks import Tasks
from desktop.ui.i18n import tr


def suggestion_text(move: str) -> str:
    return tr("The coach suggests: {move}").format(move=move)


class Hints(QObject):
    """Each `step` hands the next hint to `show`: a move, its reason and a heading.

    They come one by one, so that the first does not wait for the reasons of the others. A step that
    is asked for before its hint has come is taken once it has.
    """

    arrived = Signal()  # the first hint

    def __init__(
        self, tasks: Tasks, coach_text: CoachText, show: Callable[[Move, Caption, str], object]
    ) -> None:
        super().__init__(tasks)
        self._tasks, self._coach_text, self._show = tasks, coach_text, show
        self.forget()

    @property
    def ready(self) -> bool:
        """Whether the last hint has come."""
        return 0 < self._total == len(self.reasons)

    def forget(self) -> None:
        """Call whenever the page's tasks are cancelled, since the coach will then never answer."""
        self.first: coach.Hint | None = None
        self._view: View | None = None
        self.reasons: dict[Move, Caption] = {}
        self._wanted, self._shown, self._total = False, 0, 0

    def prepare(self, view: View, players: Sequence[str], names: Sequence[str]) -> None:
        def one_by_one(cancel: Cancel) -> Iterator[tuple[coach.Hint, int]]:
            moves = coach.hints(view, players, cancel)
            return ((coach.hint_for(view, move, players), len(moves)) for move in moves)

        def take(answer: tuple[coach.Hint, int]) -> None:
            hint, self._total = answer
            move, merit = hint
            caption = merit and self._coach_text.merit_caption(view, move, merit, names)
            self.reasons[move] = caption or Caption("", "")
            if not self.first:
                self.first = hint
                self.arrived.emit()
            if self._wanted:
                self.step()

        if view != self._view:
            self.forget()
            self._view = view
            self._tasks.stream(one_by_one, take)

    def step(self) -> None:
        self._wanted = not self.ready and self._shown == len(self.reasons)
        if not self._wanted:
            at, total = self._shown % self._total, self._total
            heading = tr("Hint {number} of {total}").format(number=at + 1, total=total)
            self._show(*[*self.reasons.items()][at], heading if total > 1 else "")
            self._shown += 1
