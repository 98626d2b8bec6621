"""What frames every page: the top bar with its menus, and the banners under it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QMenuBar, QSizePolicy

from desktop.games import GAMES
from desktop.shell.page import Heading
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, label, row
from desktop.window import places

if TYPE_CHECKING:
    from desktop.window.window import Window

BAR_HEIGHT = 48
PRODUCT = "Cups & Cards"


class TopBar(QFrame):
    def __init__(self, shell: "Window") -> None:
        super().__init__()
        self._shell = shell
        self.setProperty("role", "bar")
        self.setFixedHeight(BAR_HEIGHT)
        self.home = Button(tr("Home"), shell.back, "flat", icon="back")
        self.back = Button(tr("Back"), shell.back, "flat", icon="back")
        self.help = Button("", shell.toggle_help, "flat", icon="help", name=tr("Help"))
        self.sound = Button("", self._toggle_sound, "flat", name=tr("Sound"), repeats=True)
        open_settings = partial(places.open_settings, shell)
        self.settings = Button("", open_settings, "flat", icon="gear", name=tr("Settings"))
        self._logo = label()
        self._logo.setPixmap(shell.windowIcon().pixmap(28, 28))
        self._title, self._badge = label("", "heading"), label("", "chip")
        self._note = label("", "muted")
        left = (self._logo, self.home, self.back, self._title, self._badge, self._note)
        tools = row(self._menus(), self.help, self.sound, self.settings, spacing=6)
        self.setLayout(row(*left, STRETCH, tools, margin=(14, 0)))
        shell.settings.changed.connect(self._show_sound)
        self._show_sound()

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
            _add(game, kind.title(), partial(places.play, shell, kind), f"Ctrl+{number}")
        self.new_table = _add(game, tr("New table"), lambda: shell.page.restart(), keys.New)
        game.addSeparator()
        settings = _add(game, tr("Settings"), partial(places.open_settings, shell), "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        _add(game, tr("Quit"), shell.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        view = bar.addMenu(tr("&View"))
        _add(view, tr("Home"), shell.home, "Ctrl+0")
        _add(view, tr("Back"), shell.back, keys.Back)
        _add(view, tr("Dailies"), partial(places.open_daily, shell), "Ctrl+D")
        _add(view, tr("Statistics"), partial(places.open_statistics, shell), "Ctrl+T")
        _add(view, tr("Your data"), partial(places.open_data, shell))
        view.addSeparator()
        self._sound_item = _add(view, tr("Sound"), self._toggle_sound, "Ctrl+Shift+M")
        self._sound_item.setCheckable(True)
        _add(view, tr("Full screen"), shell.toggle_full_screen, "F11")

        help_menu = bar.addMenu(tr("&Help"))
        _add(help_menu, tr("Rules and help"), shell.toggle_help, "F1")
        for kind in GAMES.values():
            text = tr("Guided game: {game}").format(game=kind.title())
            _add(help_menu, text, partial(places.guide, shell, kind))
        return bar

    def _toggle_sound(self) -> None:
        self._shell.settings.sound = not self._shell.settings.sound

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
    item = menu.addAction(text)
    item.setShortcut(QKeySequence(keys))
    item.triggered.connect(lambda: action())
    return item


class Banner(QFrame):
    """A warning across the top of the window. It is hidden while it has nothing to say."""

    def __init__(self, *, closable: bool) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label(wrap=True)
        self._sign = label()
        layout = row(self._sign, self.text, margin=(20, 6))
        layout.setStretch(1, 1)
        if closable:
            layout.addWidget(Button("", self.hide, "flat", icon="close", name=tr("Close")))
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        if text and (self.isHidden() or text != self.text.text()):
            self._sign.setPixmap(art.icon("warning").pixmap(20, 20))
            announce(self, text)
        self.text.setText(text)
        self.setVisible(bool(text))
