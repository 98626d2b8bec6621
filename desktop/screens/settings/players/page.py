"""Who is playing: a portrait for each player, which seats them."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.players import Player
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, paint_rounded, write
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

TILE, PORTRAIT, ACROSS = (168, 196), 104, 5
STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -ACROSS, Qt.Key.Key_Down: ACROSS}


class Tile(Button):
    """A portrait over a name. With no portrait, it is the tile that adds a player."""

    stepped = Signal(int)  # by an arrow key

    def __init__(self, name: str, portrait: str = "", seated: bool = False) -> None:
        super().__init__("", None, "tile")
        self._portrait, self._seated = portrait, seated
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("Playing now") if seated else "")
        self.setFixedSize(*TILE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self.stepped.emit(STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle = self.width() / 2
        face = box(middle, 18 + PORTRAIT / 2, PORTRAIT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_face(painter, face)
            ink, font = theme.BRASS if self._seated else theme.IVORY, theme.font(17, 600)
            write(painter, middle, 158, self.accessibleName(), font, ink, CENTRE, 152, lines=3)

    def _paint_face(self, painter: QPainter, face: QRectF) -> None:
        if not self._portrait:
            paint_rounded(painter, grown(face, -3), PORTRAIT, theme.NIGHT, theme.LINE, 2)
            art.paint_icon(painter, grown(face, -32), "plus", theme.MUTED)
            return
        if self._seated:
            paint_rounded(painter, grown(face, 3), PORTRAIT, None, theme.BRASS, 3)
        art.paint_avatar(painter, face, self._portrait)


class PlayersPage(Page):
    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Players", "the people who share this computer"))
        self.tiles: list[Tile] = []
        self.edits: list[Button] = []
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._scroll))

    def entered(self) -> None:
        """Built on each return, since the pages above change the players."""
        self.tiles, self.edits = [], []
        players = self.shell.players
        cells = [*map(self._cell, players), self._adding()]
        grid = QGridLayout()
        grid.setSpacing(12)
        for at, cell in enumerate(cells):
            grid.addWidget(cell, *divmod(at, ACROSS), Qt.AlignmentFlag.AlignTop)
            self.tiles[at].stepped.connect(partial(self._focus, at))
        title = label(tr("Who is playing?"), "display")
        note = label(tr("Each player has their own games, rating, Dailies and language."), "lead")
        for text in (title, note):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = STRETCH, column(title, note, spacing=2), row(STRETCH, grid, STRETCH), STRETCH
        self._scroll.setWidget(frame(column(*parts, spacing=20, margin=(8, 12))))
        self._focus(players.index(self.shell.player))

    def _focus(self, at: int, step: int = 0) -> None:
        tile = self.tiles[min(max(at + step, 0), len(self.tiles) - 1)]
        tile.setFocus()
        self._scroll.ensureWidgetVisible(tile)

    def _cell(self, player: Player) -> QWidget:
        tile = Tile(player.name, player.portrait, player.store is self.shell.store)
        tile.clicked.connect(lambda: self.shell.seat(player.store))
        edit = Button(tr("Edit"), partial(self.shell.go, routes.EditPlayer(player.store)), "link")
        edit.setAccessibleName(tr("Edit or remove {name}").format(name=player.name))
        self.tiles.append(tile)
        self.edits.append(edit)
        return frame(column(tile, row(STRETCH, edit, STRETCH), spacing=4))

    def _adding(self) -> QWidget:
        self.add = Tile(tr("Add a player"))
        self.add.clicked.connect(lambda: self.shell.go(routes.EditPlayer()))
        self.tiles.append(self.add)
        return self.add
