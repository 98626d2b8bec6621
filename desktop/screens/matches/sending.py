"""Sending a challenge, or the answer to one: what will happen, and the message to copy."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QVBoxLayout

from ai.cancel import Cancel
from desktop import PRODUCT
from desktop.games import GAMES
from desktop.records import Counting, Record, Store
from desktop.records.challenges import exchange
from desktop.records.challenges.codes import Challenge
from desktop.records.codes.sealing import CodeRefused, Refusal
from desktop.records.matches import Match
from desktop.screens.matches.words import length_text
from desktop.shell import routes
from desktop.shell.name_field import NameField
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table.seating import unavailable_text
from desktop.table.stage.stage import Stage
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import (
    STRETCH,
    Button,
    announce,
    column,
    frame,
    label,
    restyle,
    row,
)

FELT, RIM = QRectF(150, 76, 980, 600), 14
CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class SendingPage(Page):
    paints_room = False
    help_topic = "matches"

    def __init__(self, shell: Shell, route: routes.Challenge) -> None:
        super().__init__(shell, route)
        source = self._source = route.source
        self._kind = kind = GAMES[source.slot.game]
        self._answering = isinstance(source, Match) and source.received
        starts = source.deals.starts if isinstance(source, Match) else (source.start,)
        self._length = length_text(kind, starts)
        self._challenge: Challenge | None = None
        self.set_heading(kind.title(), kind.mode_name(Counting.CHALLENGE), self._length)

        words = tr("Send your answer") if self._answering else tr("Challenge a friend")
        title = label(words, "display")
        self.status = label(role="body", tone="felt", wrap=True)
        for text in (title, self.status):
            text.setAlignment(CENTRE)
        self.name = NameField(shell)
        self.name.setProperty("size_", "large")
        self.copy = Button(tr("Copy the message"), self._copy, "brass", icon="copy")
        self.copy.setEnabled(False)
        steps = frame(row(*self._steps(), spacing=28, margin=28), "panel")
        steps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        steps.setAccessibleName(" ".join(text for _, text in self._step_texts()))
        foot = row(STRETCH, label(tr("From", "a sender"), "body"), self.name, self.copy, STRETCH)
        foot.setStretchFactor(self.name, 3)
        sheet = column(STRETCH, title, steps, foot, self.status, spacing=28)
        sheet.setStretchFactor(self.status, 2)
        self.stage = Stage(partial(_paint_backdrop, shell.settings.felt))
        self.stage.dock(frame(sheet), FELT.adjusted(64, 36, -64, -36))
        self.setLayout(column(self.stage))

    def entered(self) -> None:
        self.name.refresh()
        if not self.name.text():
            self.name.setFocus()
        if not self._challenge:
            self._say(tr("Replaying the games…"))
            self.tasks.run(partial(_prepared, self.shell.store, self._source), self._show)

    def default_button(self) -> Button:
        return self.copy

    def _step_texts(self) -> list[tuple[str, str]]:
        """Each with its icon."""
        first = "send", tr("Copy the message, and send it in any chat. It gives nothing away.")
        if self._answering:
            return [first, ("paste", tr("Your friend pastes it, and sees the comparison too."))]
        return [
            first,
            (
                "paste",
                tr("Your friend pastes it into the app, and plays the same deals in your seat."),
            ),
            ("trophy", tr("They send a code back. Paste it, and compare move by move.")),
        ]

    def _steps(self) -> list[QVBoxLayout]:
        steps = []
        for icon, words in self._step_texts():
            text = label(words, "body", wrap=True)
            text.setAlignment(CENTRE)
            sign = Drawing("sign", partial(art.paint_icon, name=icon, colour=theme.BRASS))
            steps.append(column(sign, text, spacing=14))
        return steps

    def _show(self, prepared: Challenge | Refusal) -> None:
        if isinstance(prepared, Refusal):
            self._say(_refusal_text(prepared), "brass")
            return
        self._challenge, source = prepared, self._source
        self.copy.setEnabled(True)
        again = isinstance(source, Record) and source.moves != prepared.plays[0].moves
        self._say(tr("You have played this deal before. Your first play is the one sent.") * again)

    def _copy(self) -> None:
        assert self._challenge
        settings = self.shell.settings
        signed = replace(self._challenge, name=settings.name, portrait=settings.portrait)
        code = exchange.give_out(self.shell.store, signed)
        self.shell.show_store_state()
        if self._answering:
            title = tr("{product} · my answer to your challenge · {game} · {length}")
        else:
            title = tr("{product} · I challenge you! · {game} · {length}")
        title = title.format(product=PRODUCT, game=self._kind.title(), length=self._length)
        how = tr("Copy this whole message, and paste it into the app.")
        QGuiApplication.clipboard().setText(f"{title}\n{how}\n{code}")
        self.copy.setIcon(art.icon("check", theme.INK))
        self._say(tr("Copied. Now paste it into a chat with your friend."), "good")

    def _say(self, text: str, tone: str = "felt") -> None:
        self.status.setText(text)
        restyle(self.status, tone=tone)
        announce(self, text)


def _prepared(store: Store, source: Match | Record, cancel: Cancel) -> Challenge | Refusal:
    try:
        return exchange.prepare(store, source, cancel)
    except CodeRefused as error:
        return error.refusal


def _refusal_text(refusal: Refusal) -> str:
    return {
        Refusal.NO_ENGINE: unavailable_text(),
        Refusal.TOO_MANY_MOVES: tr("This has too many moves for a code."),
        Refusal.OTHER_OPPONENTS: tr(
            "These opponents no longer play as they did then, so a friend could not meet the same"
            " ones. Send a newer game."
        ),
    }[refusal]


def _paint_backdrop(felt: str, painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, FELT, 64, rim=RIM, felt=felt)
