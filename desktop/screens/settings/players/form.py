"""A player's name, portrait and language: a newcomer's, or those of someone who is here."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit

from desktop.parts.gifts import LookItem
from desktop.records.dailies.codes import tidy_name
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.players import name_refusal
from desktop.shell.protocol import Shell
from desktop.shell.settings import Settings
from desktop.ui import art
from desktop.ui.art.look import PORTRAITS, unused_portrait
from desktop.ui.i18n import LANGUAGES, tr
from desktop.ui.picture import Picture
from desktop.ui.widgets import STRETCH, Button, Item, Segmented, announce, column, frame, label, row

WIDTH, SAMPLE = 620, 52


class PlayerForm(Page):
    def __init__(self, shell: Shell, route: routes.EditPlayer) -> None:
        super().__init__(shell, route)
        self._store = route.store
        others = [player for player in shell.players if player.store is not route.store]
        self._others = [player.name for player in others]
        title = tr("Edit a player") if route.store else tr("Add a player")
        self.set_heading(title)
        settings = Settings(route.store) if route.store else shell.settings

        self.name = QLineEdit(tidy_name(settings.name) if route.store else "")
        self.name.setAccessibleName(tr("Name"))
        self.name.returnPressed.connect(self._save)
        self.refusal = label("", tone="bad")
        self.name.textEdited.connect(self.refusal.clear)
        fresh = unused_portrait([player.portrait for player in others])
        self.portrait = _portraits(settings.portrait if route.store else fresh)
        languages = {"system": tr("System", "language"), **LANGUAGES}
        self.language = Segmented(languages, settings.language, tr("Language"))
        self.save = Button(tr("Save") if route.store else tr("Add and play"), self._save, "brass")
        buttons = row(STRETCH, Button(tr("Cancel"), shell.back), self.save)
        if route.store:
            ask = partial(shell.go, routes.RemovePlayer(route.store))
            self.remove = Button(tr("Remove this player…"), ask, "link")
            buttons.insertWidget(0, self.remove)
        fields = (
            _field(tr("Name"), self.name, self.refusal),
            _field(tr("Portrait"), self.portrait),
            _field(tr("Language"), self.language),
        )
        sheet = frame(column(*fields, buttons, spacing=20, margin=(28, 24)), "panel")
        sheet.setMinimumWidth(WIDTH)
        self.setLayout(column(STRETCH, row(STRETCH, sheet, STRETCH), STRETCH, margin=12))

    def entered(self) -> None:
        self.name.setFocus(Qt.FocusReason.TabFocusReason)

    def _save(self) -> None:
        shell, typed = self.shell, self.name.text()
        stays_unnamed = self._store and not (typed.strip() or Settings(self._store).name)
        if refusal := "" if stays_unnamed else name_refusal(typed, self._others):
            self.refusal.setText(refusal)
            self.name.setFocus()
            announce(self, refusal)
            return
        store = self._store or shell.household.add()
        settings = shell.settings if store is shell.store else Settings(store)
        settings.name, settings.portrait = tidy_name(typed), self.portrait.value
        settings.language = self.language.value
        if self._store:
            shell.back()
        else:
            # A room that was quiet for one player should be for the next.
            settings.sound, settings.volume = shell.settings.sound, shell.settings.volume
            shell.seat(store)


def _portraits(chosen: str) -> Segmented:
    choice = Segmented(dict.fromkeys(PORTRAITS, ""), chosen, tr("Portrait"))
    choice.setObjectName("samples")
    for portrait, button in choice.buttons.items():
        sample = Picture(SAMPLE, SAMPLE, art.paint_avatar, (portrait,), 0)
        button.setIcon(QIcon(sample.render(1, choice.devicePixelRatioF())))
        button.setAccessibleName(LookItem("portrait", portrait).title)
    return choice


def _field(title: str, control: Item, note: Item = STRETCH) -> Item:
    return column(row(label(title, "strong"), STRETCH, note), control, spacing=6)
