"""After a game with friends: which person's moves the coach is to review."""

from desktop.parts.seat_labels import SeatLabels
from desktop.records import shared
from desktop.records.people import Person
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui.i18n import tr
from desktop.ui.portrait_tiles import PortraitTile, PortraitTiles
from desktop.ui.widgets import column


class WhoseSeatPage(Page):
    def __init__(self, shell: Shell, route: routes.WhoseSeat) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Coach’s review"))
        self._record, self._last = route.record, 0
        self.tiles = [*map(self._tile, route.record.people)]
        self._sheet = PortraitTiles()
        note = tr("The coach goes through one person’s moves, knowing only what they knew.")
        self._sheet.ask(tr("Whose seat?"), note, self.tiles)
        self.setLayout(column(self._sheet))

    def entered(self) -> None:
        self._sheet.focus(self._last)

    def _tile(self, person: Person) -> PortraitTile:
        tile = PortraitTile(person.name, SeatLabels.at(self._record).avatars[person.seat])
        tile.clicked.connect(lambda: self._review(person))
        return tile

    def _review(self, person: Person) -> None:
        self._last = self._record.people.index(person)
        self.shell.go(routes.Review(shared.seen_by(self._record, person)))
