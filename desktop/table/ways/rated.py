"""Play for the rating."""

from functools import partial

from desktop.shell import routes
from desktop.shell.question import Choice
from desktop.table.rating_change import RatingChange
from desktop.table.ways.match import InMatch
from desktop.table.ways.saved import Saved
from desktop.ui.i18n import tr


class InRatedMatch(InMatch):
    def finish(self) -> None:
        super().finish()
        if self.match.over:
            self.shell.coaching.rate(self.kind.name)


class RatedGame(Saved):
    """A single game, which a version without matches left in progress."""

    def show_result(self) -> None:
        change = RatingChange(self.shell, self.kind.name, self.table.record_id or "")
        self.page.show_result(self.page.outcome(), self.result_buttons(), change)

    def onward(self) -> Choice:
        return Choice(tr("To the ladder"), partial(self.shell.go, routes.Ladder(self.kind.name)))
