"""One match on a felt of its own: how it ended or how it stands, and what can be done next."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QComboBox, QFrame

from ai import coach
from desktop.games import GAMES
from desktop.records import matches
from desktop.records.learning import rating
from desktop.records.matches import Entrant, Match
from desktop.screens.matches.scorecard import Scorecard
from desktop.screens.matches.words import badge_text, length_text, note_text, title_text
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
from desktop.table import ladder_seating, match_seating
from desktop.table.new_gifts import gift_text, new_givers
from desktop.table.rating_change import RatingChange, promotion
from desktop.table.stage.stage import Stage
from desktop.table.text.matches import entrant_name, halves
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

FELT, RIM = QRectF(80, 16, 1120, 720), 14
SHEET = FELT.adjusted(56, 28, -56, -34)


class MatchPage(Page):
    scorecard: Scorecard
    paints_room = False
    help_topic = "matches"

    def __init__(self, shell: Shell, route: routes.Match) -> None:
        super().__init__(shell, route)
        self._id, self._against = route.match_id, route.against
        self.stage = Stage(partial(_paint_backdrop, shell.settings.felt))
        self.stage.sounded.connect(shell.sounds.play)
        self._sheet: QFrame | None = None
        self.rating: RatingChange | None = None
        self._gifts: list[str] = []  # that this page has handed over
        self.buttons: list[Button] = []  # the last is the main one, which Enter takes
        self.setLayout(column(self.stage))

    def entered(self) -> None:
        store = self.shell.store
        match = matches.find(store, self._id)
        left_from = self.scorecard.opened_by_key if self._sheet else None
        self._show(match)
        if match:
            if left_from:
                self.scorecard.focus_on(*left_from)
            news = [self.rating.accessibleName()] if self.rating else self._gifts
            announce(self, ". ".join([self.title.text(), *news]))
            self.tasks.run(partial(matches.play_rival, store, self._id), self._caught_up)

    def recreate(self) -> "MatchPage":
        return MatchPage(self.shell, routes.Match(self._id, self._against))

    def default_button(self) -> Button | None:
        return self.buttons[-1] if self.buttons else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.stage.performing:
            self.stage.hurry()
        else:
            super().keyPressEvent(event)

    def _caught_up(self, match: Match | None) -> None:
        """The rival has played every deal that the player has."""
        if match != self.match:
            self._show(match)

    def _show(self, match: Match | None) -> None:
        if not match:  # its game was reset while the page was covered
            QTimer.singleShot(0, self, self.shell.back)
            return
        self.match, self.kind = match, GAMES[match.game]
        other = match.entrant(self._against)
        length = length_text(self.kind, match.deals.starts)
        self.set_heading(self.kind.title(), badge_text(self.kind, match, other), length)
        won = other and match.decided and match.tally(other).lead > 0
        self.title = label(
            title_text(match, other), "display", tone="brass" if won else "", wrap=True
        )
        note = label(note_text(self.kind, match, other), "body", tone="felt", wrap=True)
        for text in (self.title, note):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.scorecard = Scorecard(self.shell, match, other)
        self.buttons = self._buttons()
        foot = row(STRETCH, *self.buttons)
        rated = match.slot.rated and match.over and other == match.rival
        self.rating = RatingChange(self.shell, match.game, match.id) if rated else None
        heading = column(self.title, note, spacing=0)
        if other and len(match.others) > 1:
            foot.insertWidget(0, self._list_others(other))
        if self._sheet:
            self.setFocus()
            self.stage.undock(self._sheet)
        sheet = column(STRETCH, heading, self.scorecard, foot, STRETCH, spacing=10 if rated else 16)
        if self.rating:
            sheet.insertWidget(sheet.indexOf(foot), self.rating)
        self._sheet = frame(sheet)
        self.stage.dock(self._sheet, SHEET)
        self._sheet.setVisible(not self.stage.performing)
        rating.note_win(self.shell.store, match)
        if self.rating:
            for respond in (self._show_costs, self._celebrate):
                self.rating.settled.connect(respond)
                respond()
        elif won and other == match.rival:
            self._gifts += map(gift_text, new_givers(self.shell))
            if self._gifts:
                title = tr("%n gift(s) for you", "", len(self._gifts))
                gifts = label(" · ".join([title, *self._gifts]), "term", tone="brass", wrap=True)
                gifts.setAlignment(Qt.AlignmentFlag.AlignCenter)
                heading.addWidget(gifts)

    def _show_costs(self) -> None:
        """Where the mean cost came from, unless another coach has remade the reviews since."""
        step = self.rating.step if self.rating else None
        if step and step.edition == coach.edition(self.match.game):
            self.scorecard.show_costs(rating.costs_by_deal(self.shell.store, self.match))

    def _celebrate(self) -> None:
        """Hands over the gifts, and the medal of a new rank, once the match is rated."""
        if not (self.rating and self.rating.step and self._sheet and self.isVisible()):
            return
        self._gifts += map(gift_text, new_givers(self.shell))
        self.rating.show_gifts(self._gifts)
        if beats := promotion(self.shell, self.rating.step, FELT.center()):
            self.setFocus()
            self._sheet.hide()
            self.stage.pace = self.shell.settings.pace
            self.stage.perform(beats, self._show_sheet)

    def _show_sheet(self) -> None:
        if self._sheet:
            self._sheet.show()

    def _list_others(self, shown: Entrant) -> QFrame:
        self.others = QComboBox()
        self.others.setAccessibleName(tr("Compare with"))
        for other in self.match.others:
            score = "–".join(map(halves, self.match.tally(other)))
            self.others.addItem(f"{entrant_name(other)}   {score}", other.key)
        self.others.setCurrentIndex(self.others.findData(shown.key))
        self.others.activated.connect(self._choose_other)
        return frame(row(label(tr("Compare with"), tone="felt"), self.others, spacing=8))

    def _choose_other(self) -> None:
        self._against = self.others.currentData()
        self._show(self.match)
        self.others.setFocus()

    def _buttons(self) -> list[Button]:
        shell, match = self.shell, self.match
        if match.next_deal is not None:
            give_up = partial(match_seating.give_up, shell, match, self.entered)
            leave = Choice(tr("Give up", "a match"), give_up)
            play = partial(match_seating.play, shell, match, Stacking.INSTEAD)
            text = self.kind.parts.narrator.play_deal_text(match.next_deal + 1)
            table = shell.store.unfinished_table(match.slot)
            if table and table.game.start in match.deals.starts:
                text = tr("Continue")
            if match.received and matches.is_untouched(shell.store, match):
                leave = Choice(tr("Decline"), self._decline)
            return [Button(*leave), Button(text, play, "brass", icon="play")]
        buttons = []
        if match.played_through:
            text = tr("Send your answer") if match.received else tr("Challenge a friend")
            send = partial(shell.go, routes.Challenge(match))
            buttons.append(Button(text, send, "quiet" if match.rival else "brass", icon="send"))
        if match.rival:
            again = partial(match_seating.play_again, shell, match)
            if match.slot.rated:
                again = partial(ladder_seating.play_rated, shell, match.game, Stacking.INSTEAD)
            buttons.append(Button(tr("Next match"), again, "brass", icon="play"))
        return buttons

    def _decline(self) -> None:
        matches.decline(self.shell.store, self.match)
        self.shell.back()


def _paint_backdrop(felt: str, painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, FELT, 64, rim=RIM, felt=felt)
