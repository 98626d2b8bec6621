"""The row above the board: how the game ended, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QComboBox, QMenu, QToolTip, QWidget

from core import GAMES, Game
from desktop.records import entered
from desktop.records.challenges.codes import can_carry
from desktop.screens.study.studied_game import StudiedGame
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.routes import Stacking
from desktop.ui import art, theme
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, column, label, restyle, row


class TurnUp(Button):
    """Shows what every seat hides, while it is checked."""

    def __init__(self, name: str) -> None:
        super().__init__("", icon="eye", name=name, repeats=True)
        self.setCheckable(True)
        self.toggled.connect(self._light)

    def _light(self, on: bool) -> None:
        restyle(self, kind="brass" if on else "quiet")
        self.setIcon(art.icon("eye", theme.INK if on else theme.IVORY))


class Header(QWidget):
    def __init__(self, shell: Shell, route: routes.Replay | routes.Review, studied: StudiedGame):
        super().__init__()
        self._shell, self._studied = shell, studied
        self._position, self._turn = studied.end, 0
        outcome = studied.outcome()
        self.title = label(outcome.title, "heading", wrap=True)
        self.working = label(outcome.working, "small", wrap=True)
        self.title.setToolTip(outcome.working)
        self.hands = QComboBox()
        self.all_up = TurnUp(studied.kind.parts.narrator.turn_up_text())
        self.more = Button("", self._open_menu, icon="menu", name=tr("More", "a menu"))
        words = column(self.title, self.working, spacing=0, margin=(6, 0))
        self.setLayout(layout := row(words, self.hands, self.all_up, self.more, spacing=6))
        layout.setStretchFactor(words, 1)
        if isinstance(route, routes.Replay) and len(route.records) > 1:
            self._list_hands(route)
        else:
            self.hands.hide()
        self.menu = QMenu(self)

        def action(text: str, act: Callable[[], object]) -> QAction:
            (made := self.menu.addAction(text)).triggered.connect(lambda: act())
            return made

        self.play_on = action(tr("Play from here"), self._play_on)
        self.solve = action(tr("Solve it"), self._solve)
        self.fair_play = action(tr("What this bot saw"), self._show_fair_play)
        self.copy = action(tr("Copy as text"), self._copy)
        send = partial(shell.go, routes.Challenge(studied.record))
        self.challenge = action(tr("Challenge a friend"), send)
        own_game = not (studied.player_name or studied.entered)
        self.challenge.setVisible(own_game and can_carry(studied.record))
        tools = studied.kind.parts.study
        self.solve.setVisible(bool(tools and any(map(tools.solution, studied.positions))))
        self.play_on.setVisible(studied.table_at(studied.positions[0]) is not None)
        self.fair_play.setVisible(studied.has_bot_moves)
        self.copy.setVisible(GAMES[studied.kind.name].notation is not None)
        if studied.entered:
            self.keep = Button("", self._keep, size="small")
            layout.addWidget(self.keep)
            self._show_kept()
        if isinstance(route, routes.Review) and (onward := route.onward):
            self.onward = Button(onward.text, lambda: self._go_on(onward.action), size="small")
            layout.addWidget(self.onward)

    def show_position(self, game: Game, turn: int, playable: bool) -> None:
        self._position, self._turn = game, turn
        tools = self._studied.kind.parts.study
        self.solve.setEnabled(playable and bool(tools and tools.solution(game)))
        self.play_on.setEnabled(playable and self._studied.table_at(game) is not None)
        self.more.setIcon(art.icon("menu"))

    def _open_menu(self) -> None:
        self.menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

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
        self.more.setIcon(art.icon("check"))
        QToolTip.showText(self.more.mapToGlobal(self.more.rect().center()), tr("Copied"), self.more)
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
