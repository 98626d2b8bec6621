"""The study screen's top row: how the game ended, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QWidget

from core import GAMES, Game
from desktop.records import entered
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.routes import Stacking
from desktop.ui import art
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, label, row


class Header(QWidget):
    def __init__(self, shell: Shell, route: routes.Replay | routes.Review, studied: StudiedGame):
        super().__init__()
        self._shell, self._studied = shell, studied
        self._position, self._turn = studied.end, 0
        outcome = studied.outcome()
        self.title = label(outcome.title, "heading")
        working = label(outcome.working, "muted", wrap=True)
        layout = row(self.title, working, spacing=8)
        layout.insertSpacing(1, 6)
        layout.setStretchFactor(working, 1)
        self.setLayout(layout)
        self.hands = QComboBox()
        layout.addWidget(self.hands)
        if isinstance(route, routes.Replay) and len(route.records) > 1:
            self._list_hands(route)
        else:
            self.hands.hide()

        def action(text: str, icon: str, act: Callable[[], object]) -> Button:
            layout.addWidget(button := Button(text, act, icon=icon, size="small", name=text))
            return button

        self.solve = action(tr("Solve it"), "target", self._solve)
        self.play_on = action(tr("Play from here"), "play", self._play_on)
        self.fair_play = action(tr("What this bot saw"), "lock", self._show_fair_play)
        self.copy = action(tr("Copy as text"), "copy", self._copy)
        self._actions = self.solve, self.play_on, self.fair_play, self.copy
        tools = studied.kind.parts.study
        self.solve.setVisible(bool(tools and any(map(tools.solution, studied.positions))))
        self.play_on.setVisible(studied.table_at(studied.positions[0]) is not None)
        self.fair_play.setVisible(studied.has_bot_moves)
        self.copy.setVisible(GAMES[studied.kind.name].notation is not None)
        if studied.entered:
            self.keep = Button("", self._keep, "brass", size="small")
            layout.addWidget(self.keep)
            self._show_kept()
        if isinstance(route, routes.Review) and (onward := route.onward):
            self.onward = Button(onward.text, lambda: self._go_on(onward.action), "brass")
            self.onward.setProperty("size_", "small")
            layout.addWidget(self.onward)

    def show_position(self, game: Game, turn: int, playable: bool) -> None:
        self._position, self._turn = game, turn
        tools = self._studied.kind.parts.study
        self.solve.setEnabled(playable and bool(tools and tools.solution(game)))
        self.play_on.setEnabled(playable and self._studied.table_at(game) is not None)

    def set_roomy(self, roomy: bool) -> None:
        for button in self._actions:
            button.setText(f" {button.accessibleName()}" if roomy else "")

    def _list_hands(self, route: routes.Replay) -> None:
        self.hands.setAccessibleName(tr("Hands"))
        for record in route.records:
            name = tr("Hand {hand}").format(hand=record.hand)
            self.hands.addItem(f"{name}   {number(record.points, sign=True)}")
        self.hands.setCurrentIndex(route.shown or 0)
        self.hands.activated.connect(
            lambda index: self._shell.go(replace(route, shown=index), Stacking.INSTEAD)
        )

    def _solve(self) -> None:
        tools = self._studied.kind.parts.study
        if route := tools and tools.solution(self._position):
            self._shell.go(route)

    def _play_on(self) -> None:
        if table := self._studied.table_at(self._position):
            self._shell.go(routes.AtTable(table))

    def _show_fair_play(self) -> None:
        self._shell.go(routes.FairPlay(self._studied.record, self._turn, self._studied.player_name))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._studied.text())
        self.copy.setIcon(art.icon("check"))
        if self.copy.text():
            self.copy.setText(f" {tr('Copied')}")
        announce(self, tr("Copied"))

    def _keep(self) -> None:
        self._shell.store.keep_entered(self._studied.kind.name, self._studied.end)
        self._shell.show_store_state()
        self._show_kept()
        announce(self, self.keep.text())

    def _show_kept(self) -> None:
        kept = entered.is_kept(self._shell.store, self._studied.record)
        self.keep.setText(tr("Kept") if kept else tr("Keep this game"))
        self.keep.setEnabled(not kept)

    def _go_on(self, action: Callable[[], object]) -> None:
        self._shell.back()
        action()
