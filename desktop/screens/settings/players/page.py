"""Who is playing: a portrait for each player, which seats them."""

from functools import partial

from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.players import Player
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui.i18n import tr
from desktop.ui.portrait_tiles import PortraitTile, PortraitTiles
from desktop.ui.widgets import Button, column


class PlayersPage(Page):
    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Players", "the people who share this computer"))
        self._sheet = PortraitTiles()
        self.setLayout(column(self._sheet))

    def entered(self) -> None:
        """Built on each return, since the pages above change the players."""
        players = self.shell.players
        self.add = PortraitTile(tr("Add a player"))
        self.add.clicked.connect(lambda: self.shell.go(routes.EditPlayer()))
        self.tiles, self.edits = [*map(self._tile, players)], [*map(self._edit, players)]
        note = tr("Each player has their own games, rating, Dailies and language.")
        self._sheet.ask(tr("Who is playing?"), note, [*self.tiles, self.add], self.edits)
        self._sheet.focus(players.index(self.shell.player))

    def _tile(self, player: Player) -> PortraitTile:
        seated = player.store is self.shell.store
        tile = PortraitTile(player.name, player.portrait, ringed=seated)
        tile.setAccessibleDescription(tr("Playing now") if seated else "")
        tile.clicked.connect(lambda: self.shell.seat(player.store))
        return tile

    def _edit(self, player: Player) -> Button:
        edit = Button(tr("Edit"), partial(self.shell.go, routes.EditPlayer(player.store)), "link")
        edit.setAccessibleName(tr("Edit or remove {name}").format(name=player.name))
        return edit
