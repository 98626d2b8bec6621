"""Several people at one screen. Each sees their own cup or hand only on their turn, by asking."""

from functools import partial

from core import Move
from desktop.records import shared
from desktop.records.tables import PERSON
from desktop.shell import routes
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
from desktop.table import shared_seating
from desktop.table.ways.saved import Saved
from desktop.table.ways.way import Aids, TurnLoop
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button


class Shared(Saved):
    can_restart = True

    def attach(self, page: TurnLoop) -> None:
        super().attach(page)
        self._viewer = self.table.seat
        self.choose_viewer()

    @property
    def viewer(self) -> int:
        return self._viewer

    def choose_viewer(self) -> None:
        to_act = self.table.game.to_act
        if to_act is not None and self.table.players[to_act] == PERSON:
            self._viewer = to_act

    @property
    def aids(self) -> Aids:
        # A move that is ready would be made by the last person's second Enter, and a pass that is
        # made for someone would tell everyone that they had nothing.
        return Aids(preselection=False, automatic_moves=False)

    def submit(self, move: Move) -> None:
        after = self.table.game.play(move)
        if after.to_act != self.viewer or after.reveal:
            self.page.peek.end()
        super().submit(move)

    def moved(self) -> None:
        shared.hand_out(self.table, self.shell.household.stores)

    def finish(self) -> None:
        self.moved()  # again, in case the app was killed before everyone had their result
        self.show_result()

    def result_buttons(self) -> list[Button]:
        *others, main = super().result_buttons()
        review = partial(self.shell.go, routes.WhoseSeat(self._record()))
        if self.kind.has_coach:
            others = [self.review_button(review)]
        return [*others, main]

    def onward(self) -> Choice:
        return Choice(tr("Play again"), self.restart)

    def restart(self) -> None:
        table = self.table
        seats = str(table.game.rules), table.players, table.people
        shared_seating.deal(self.shell, self.kind.name, *seats, Stacking.INSTEAD)
