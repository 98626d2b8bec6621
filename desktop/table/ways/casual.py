"""The tables that Play leads to, and visits to the ladder's characters."""

from functools import partial

from desktop.records.challenges.codes import can_carry
from desktop.shell import routes
from desktop.shell.question import Choice
from desktop.table.ways.saved import Saved
from desktop.table.ways.way import Aids
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, frame, row


class Casual(Saved):
    can_restart = True

    @property
    def aids(self) -> Aids:
        return Aids(hints=self.shell.settings.hints, autoplay=self.shell.settings.hints)

    def no_hints_text(self) -> str:
        return tr("Hints are off. You can turn them on in Settings.")

    def show_result(self) -> None:
        footer, record = None, self._record()
        if can_carry(record):
            send = partial(self.shell.go, routes.Challenge(record))
            link = Button(tr("Challenge a friend to this deal"), send, "link")
            footer = frame(row(STRETCH, link, STRETCH))
        self.page.show_result(self.page.outcome(), self.result_buttons(), footer)

    def onward(self) -> Choice:
        return Choice(tr("Play again"), self.restart)
