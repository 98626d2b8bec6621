"""One position and one question. The answer is handed over instead of being played."""

from collections.abc import Callable

from core import Move
from desktop.shell.page import Heading
from desktop.table.ways.way import Aids, TurnLoop, Way
from desktop.ui.i18n import tr


class Drilling(Way):
    shows_deal = False
    survives_retranslation = False  # the page that awaits the answer is replaced

    def __init__(self, question: str, answered: Callable[[Move], object]) -> None:
        self._question, self._answered = question, answered

    def attach(self, page: TurnLoop) -> None:
        super().attach(page)
        page.advice.title = tr("Drill")

    @property
    def aids(self) -> Aids:
        return Aids(past_moves=True, preselection=False, automatic_moves=False, faces=False)

    def heading(self) -> Heading:
        return self.heading_with(tr("Drill"))

    def advise(self) -> None:
        self.page.advice.say(self._question)

    def submit(self, move: Move) -> None:
        self._answered(move)

    def hint(self) -> None:
        """There is none, and the question stays up."""
