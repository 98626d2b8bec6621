"""The tables that Play leads to, and visits to the ladder's characters."""

from desktop.shell.question import Choice
from desktop.table.ways.saved import Saved
from desktop.table.ways.way import Aids
from desktop.ui.i18n import tr


class Casual(Saved):
    can_restart = True

    @property
    def aids(self) -> Aids:
        return Aids(hints=self.shell.settings.hints)

    def no_hints_text(self) -> str:
        return tr("Hints are off. You can turn them on in Settings.")

    def onward(self) -> Choice:
        return Choice(tr("Play again"), self.restart)


class Learn(Casual):
    """It stays out of the history, and so may have every aid."""

    @property
    def aids(self) -> Aids:
        return Aids(hints=True, odds=True)
