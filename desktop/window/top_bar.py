"""The bar over every page, with its menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QMenuBar, QSizePolicy

from desktop import PRODUCT
from desktop.games import GAMES
from desktop.shell import routes
from desktop.shell.page import Heading
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.ways import guided
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.keys import FULL_SCREEN, HELP
from desktop.ui.picture import Picture
from desktop.ui.widgets import Button, label, row

BAR_HEIGHT, PORTRAIT = 48, 32


class TopBar(QFrame):
    restart_asked = Signal()
    full_screen_asked = Signal()
    quit_asked = Signal()

    def __init__(self, shell: Shell, logo: QIcon) -> None:
        super().__init__()
        self._shell = shell
        self.setProperty("role", "bar")
        self.setFixedHeight(BAR_HEIGHT)
        self.home = Button(tr("Home"), shell.back, "flat", icon="back")
        self.back = Button(tr("Back"), shell.back, "flat", icon="back")
        self.help = Button("", shell.toggle_help, "flat", icon="help", name=tr("Help"))
        self.sound = Button("", self._toggle_sound, "flat", name=tr("Sound"), repeats=True)
        open_settings = partial(shell.go, routes.Settings())
        self.settings = Button("", open_settings, "flat", icon="gear", name=tr("Settings"))
        self.player = Button("", partial(shell.go, routes.Players()), "flat", size="portrait")
        self.player.setToolTip(tr("Change player"))
        self._logo = label()
        self._logo.setPixmap(logo.pixmap(28, 28))
        self._title, self._badge = label("", "heading"), label("", "chip")
        self._note = label("", "muted", wrap=True)
        left = (self._logo, self.home, self.back, self._title, self._badge, self._note)
        tools = row(self._menus(), self.help, self.sound, self.settings, self.player, spacing=2)
        line = row(*left, tools, spacing=9, margin=(12, 0))
        line.setStretchFactor(self._note, 1)
        self.setLayout(line)
        shell.settings.changed.connect(self._show_setting)
        self._show_sound()
        self._show_player()

    def show_heading(self, heading: Heading, depth: int, at_table: bool) -> None:
        """`depth` is the number of pages under this one."""
        self._logo.setVisible(depth == 0)
        self.home.setVisible(depth == 1)
        self.back.setVisible(depth > 1)
        self._title.setText(heading.title or PRODUCT)
        self._badge.setText(heading.badge)
        self._badge.setVisible(bool(heading.badge))
        self._note.setText(heading.note)
        self.new_table.setEnabled(at_table)

    def _menus(self) -> QMenuBar:
        shell, keys = self._shell, QKeySequence.StandardKey
        bar = QMenuBar(self)
        bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

        game = bar.addMenu(tr("&Game"))
        for number, kind in enumerate(GAMES.values(), 1):
            _add(game, kind.title(), partial(seating.play, shell, kind), f"Ctrl+{number}")
        self.new_table = _add(game, tr("New table"), self.restart_asked.emit, keys.New)
        game.addSeparator()
        _add(game, tr("Change player"), partial(shell.go, routes.Players()), "Ctrl+U")
        settings = _add(game, tr("Settings"), partial(shell.go, routes.Settings()), "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        _add(game, tr("Quit"), self.quit_asked.emit, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

        view = bar.addMenu(tr("&View"))
        _add(view, tr("Home"), shell.home, "Ctrl+0")
        _add(view, tr("Back"), shell.back, keys.Back)
        _add(view, tr("Dailies"), partial(shell.go, routes.Dailies()), "Ctrl+D")
        _add(view, tr("Study"), partial(shell.go, routes.Study()), "Ctrl+E")
        _add(view, tr("Statistics"), partial(shell.go, routes.Statistics()), "Ctrl+T")
        _add(view, tr("Your look"), partial(shell.go, routes.Look()))
        _add(view, tr("Your data"), partial(shell.go, routes.YourData()))
        view.addSeparator()
        self._sound_item = _add(view, tr("Sound"), self._toggle_sound, "Ctrl+Shift+M")
        self._sound_item.setCheckable(True)
        _add(view, tr("Full screen"), self.full_screen_asked.emit, FULL_SCREEN)

        help_menu = bar.addMenu(tr("&Help"))
        _add(help_menu, tr("Rules and help"), shell.toggle_help, HELP)
        for kind in GAMES.values():
            text = tr("Guided game: {game}").format(game=kind.title())
            _add(help_menu, text, partial(guided.begin, shell, kind))
        return bar

    def _toggle_sound(self) -> None:
        self._shell.settings.sound = not self._shell.settings.sound

    def _show_setting(self, name: str) -> None:
        self._show_player() if name in ("name", "portrait") else self._show_sound()

    def _show_player(self) -> None:
        player = self._shell.player
        portrait = Picture(PORTRAIT, PORTRAIT, art.paint_avatar, (player.portrait,), 0)
        self.player.setIcon(QIcon(portrait.render(1, self.devicePixelRatioF())))
        self.player.setAccessibleName(tr("Change player"))
        self.player.setAccessibleDescription(tr("{name} is playing").format(name=player.name))

    def _show_sound(self) -> None:
        on = self._shell.settings.sound
        self.sound.setIcon(art.icon("sound" if on else "mute"))
        self.sound.setAccessibleName(tr("Turn sound off") if on else tr("Turn sound on"))
        self.sound.setToolTip(self.sound.accessibleName())
        self._sound_item.setChecked(on)


def _add(
    menu: QMenu,
    text: str,
    action: Callable[[], object],
    keys: str | QKeySequence.StandardKey = "",
) -> QAction:
    item = menu.addAction(text, QKeySequence(keys))
    item.triggered.connect(lambda: action())
    return item
