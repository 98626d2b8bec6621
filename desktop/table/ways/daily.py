"""The day's deals, which are the same for everyone and are played without aids."""

from functools import partial

from desktop.records import GAME_SPECS
from desktop.shell import routes
from desktop.shell.page import Heading
from desktop.shell.question import Choice
from desktop.table.ways.saved import Saved
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr


class Daily(Saved):
    """The first attempt, which counts and so cannot be replaced."""

    @property
    def hands(self) -> int:
        return GAME_SPECS[self.kind.name].daily_hands

    def heading(self) -> Heading:
        slot = self.table.slot
        assert slot.day
        day = date_text(slot.day, "figures")
        return self.heading_with(self.kind.slot_text(slot), self.page.progress(), day)

    def onward(self) -> Choice:
        slot = self.table.slot
        board = routes.Dailies(slot.game, slot.day, slot.mode)
        return Choice(tr("See the board"), partial(self.shell.go, board))


class DailyPractice(Daily):
    can_restart = True
