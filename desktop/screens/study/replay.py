"""The replay of a finished game, or of the hands of one Daily."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from desktop.games import GAMES
from desktop.records import Record
from desktop.screens.study.moves import MoveList
from desktop.screens.study.player import Player
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui.formats import date_text, number
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, Segmented, column, frame, label, restyle, row, rule

LIST_WIDTH = 356


class ReplayPage(Page):
    def __init__(self, shell: Shell, route: routes.Replay) -> None:
        super().__init__(shell, route)
        records, player_name = route.records, route.player_name
        self.records, self.record, self.player_name = records, records[0], player_name
        self.kind = GAMES[self.record.slot.game]
        self.help_topic = self.kind.name
        self.player = Player(self.record, shell.settings, player_name)
        self.player.controls.removeWidget(self.player.all_up)  # here it has room for its words
        self.player.all_up.setText(" " + self.player.all_up.accessibleName())
        restyle(self.player.all_up, size_="small")
        self.title, self.working = label(role="title"), label(role="lead", wrap=True)
        self.moves = MoveList(self.player.narrator)
        self.moves.chosen.connect(self.player.go_to)
        self.player.moved.connect(self.moves.mark)
        self.fair_play = Button(tr("What this bot saw"), self._show_fair_play, size="small")
        self.review = Button(
            tr("Coach’s review"), self._show_review, "brass", icon="bulb", size="small"
        )
        header = row(self.title, self.working, self.review, spacing=16)
        header.setStretchFactor(self.working, 1)

        side = column(
            label(tr("Moves"), "heading"),
            rule(),
            self.moves,
            self.player.all_up,
            self.fair_play,
            spacing=8,
            margin=14,
        )
        if len(records) > 1:
            side.insertLayout(0, self._hand_chooser())
        listing = frame(side, "panel")
        listing.setFixedWidth(LIST_WIDTH)
        body = row(frame(column(self.player, margin=14), "panel"), listing, spacing=16)
        layout = column(header, body, spacing=12, margin=(24, 16))
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.review.setVisible(self.record.finished is not None and self.kind.has_coach)
        self._show(self.record)

    def recreate(self) -> "ReplayPage":
        page = ReplayPage(self.shell, routes.Replay(self.records, self.player_name))
        if len(self.records) > 1:
            page.hands.select(self.hands.value)
        page.player.go_to(self.player.index)
        return page

    def entered(self) -> None:
        self.player.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.player.keyPressEvent(event)

    def _show_fair_play(self) -> None:
        # The move on show is the one that led to the position.
        self.shell.go(routes.FairPlay(self.record, self.player.index - 1, self.player_name))

    def _show_review(self) -> None:
        self.shell.go(routes.Review(self.record))

    def _hand_chooser(self) -> QVBoxLayout:
        scores = {
            str(i): f"{r.hand}\n{number(r.points, sign=True)}" for i, r in enumerate(self.records)
        }
        self.hands = Segmented(scores, "0", tr("Hands"))
        for button, record in zip(self.hands.buttons.values(), self.records, strict=True):
            name = tr("Hand {hand}").format(hand=record.hand)
            button.setAccessibleName(f"{name}, {number(record.points, sign=True)}")
        self.hands.chosen.connect(lambda key: self._show(self.records[int(key)]))
        total = tr("total {points}").format(
            points=number(sum(r.points for r in self.records), sign=True)
        )
        heading = row(label(tr("Hands"), "heading"), STRETCH, label(total, "muted"))
        return column(heading, self.hands, spacing=8)

    def _show(self, record: Record) -> None:
        self.record, board = record, self.player.board
        self.player.load(record)
        self.moves.fill(self.player.positions, board.names, board.avatars)
        result = self.player.narrator.outcome(self.player.positions[-1], board.names)
        self.title.setText(result.title)
        self.working.setText(result.working)
        notes = [tr("Replay"), self.player_name]
        if day := record.slot.day or record.finished:
            notes.append(date_text(day))
        if record.assisted:
            notes.append(tr("Assisted"))
        self.set_heading(
            self.kind.title(), self.kind.slot_text(record.slot), " · ".join(filter(None, notes))
        )
