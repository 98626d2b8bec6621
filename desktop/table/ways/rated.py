"""A game on the ladder. Its result waits until the new rating is known."""

from functools import partial

from desktop.records import ladder
from desktop.shell import routes
from desktop.shell.question import Choice
from desktop.table.rating_change import RatingChange, promotion
from desktop.table.ways.saved import Saved
from desktop.ui.i18n import tr


class Rated(Saved):
    _step: ladder.Step | None = None  # what the game did to the rating

    def finish(self) -> None:
        if self._step:
            super().finish()
        else:
            settle = partial(ladder.settle, self.shell.store, self.kind.name)
            self.page.tasks.run(settle, self._settled)

    def show_result(self) -> None:
        assert self._step
        self.page.show_result(self.page.outcome(), self.result_buttons(), RatingChange(self._step))

    def onward(self) -> Choice:
        return Choice(tr("To the ladder"), partial(self.shell.go, routes.Ladder(self.kind.name)))

    def _settled(self, steps: list[ladder.Step]) -> None:
        """Celebrates a new rank, if there is one. The loop then calls `finish` again."""
        ids = [step.record_id for step in steps]
        if not self._step and self.table.record_id in ids:
            steps = steps[: ids.index(self.table.record_id) + 1]
            self._step = steps[-1]
            self.page.perform(promotion(self.page.frame(), self.page.result_rect, steps))
