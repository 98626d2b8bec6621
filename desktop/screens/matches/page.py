"""Behind Home's Matches door: a new match, the matches so far, and the other ways to compete."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QKeySequence, QPainter, QShortcut

from desktop.games import GAMES
from desktop.records.challenges import exchange
from desktop.records.challenges.exchange import Acceptance, Receipt
from desktop.screens.matches.answers import answers
from desktop.screens.matches.listing import MatchList
from desktop.screens.matches.new_match import NewMatch
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.pasting import route_for
from desktop.shell.protocol import Shell
from desktop.shell.routes import Stacking
from desktop.table import seating, shared_seating
from desktop.table.rules_panel import RulesPanel
from desktop.table.stage.stage import Stage
from desktop.ui import art
from desktop.ui.door import Door
from desktop.ui.formats import names_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import column, restyle

DOORS, GAP = QRectF(24, 18, 1232, 96), 16
FELT, RIM = QRectF(24, 130, 760, 602), 12
LIST = QRectF(800, 130, 456, 602)


class MatchesPage(Page):
    paints_room = False
    help_topic = "matches"

    def __init__(self, shell: Shell, route: routes.Matches) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Matches"))
        self.stage = Stage(_paint_backdrop)
        self.ladder = Door(
            tr("Ladder"),
            tr("Play for a rating, and climb past twelve characters"),
            "ladder",
            partial(shell.go, routes.Ladder()),
        )
        self.paste = Door(
            tr("Paste a challenge"),
            tr("Play a friend’s deals, or see their answer to yours"),
            "paste",
            self.take,
        )
        self.friends = Door(
            tr("A table with friends"), "", "people", partial(shell.go, routes.SharedTable())
        )
        self._dock_doors(self.ladder, self.paste, self.friends)
        self.new = NewMatch(shell)
        self.new.rules.clicked.connect(self._open_rules)
        self.rules_panel: RulesPanel | None = None
        self.stage.dock(self.new, FELT.adjusted(RIM, RIM, -RIM, -RIM))
        self.list = MatchList(shell)
        self.stage.dock(self.list, LIST)
        self.setLayout(column(self.stage))
        self._pasted = route.pasted
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.take)

    def entered(self) -> None:
        self.new.refresh()
        self.list.refresh()
        self._show_waiting_tables()
        if self._pasted:
            self.take(self._pasted)
            self._pasted = ""

    def recreate(self) -> "MatchesPage":
        return MatchesPage(self.shell, routes.Matches())

    def take(self, text: str | None = None) -> None:
        """Checks the codes in `text`, or else on the clipboard."""
        text = QGuiApplication.clipboard().text() if text is None else text
        if isinstance(route := route_for(text), routes.Dailies | routes.Study):
            self.shell.go(route, Stacking.ON_TOP)
            return
        self.tasks.cancel()
        self.list.say([(tr("Replaying the games…"), "")])
        self.tasks.run(partial(exchange.paste, self.shell.store, text), self._taken)

    def _taken(self, receipts: list[Receipt]) -> None:
        """One good code opens its match. Anything else is answered in the list."""
        for quoted in (Acceptance.OWN, Acceptance.ALREADY_THERE):  # as a reply quotes a message
            receipts = [it for it in receipts if it.outcome is not quoted] or receipts
        (outcome, challenge), *more = receipts
        self.shell.show_store_state()
        if challenge and not more and outcome in (Acceptance.ADDED, Acceptance.ALREADY_THERE):
            self.shell.go(routes.Match(challenge.deals.id, challenge.mark))
        else:
            self.list.say(answers(receipts))

    def left(self) -> None:
        self.list.messages.clear()
        if self.rules_panel:
            self._close_rules()

    def _show_waiting_tables(self) -> None:
        games = {table.slot.game for _, table in shared_seating.waiting(self.shell)}
        titles = names_text(kind.title() for game, kind in GAMES.items() if game in games)
        if games:
            self.friends.say(tr("In progress: {games}").format(games=titles))
        else:
            self.friends.say(tr("Up to six people, passing one screen round"))
        restyle(self.friends.note, tone="brass" if games else "")

    def _dock_doors(self, *doors: Door) -> None:
        step = (DOORS.width() + GAP) / len(doors)
        for place, door in enumerate(doors):
            left = DOORS.left() + place * step
            self.stage.dock(door, QRectF(left, DOORS.top(), step - GAP, DOORS.height()))

    def _open_rules(self) -> None:
        game = self.new.game
        panel = self.rules_panel = RulesPanel(GAMES[game], seating.selected_rules(self.shell, game))
        panel.chosen.connect(self.new.select_rules)
        panel.closed.connect(self._close_rules)
        self.stage.dock(panel, FELT.adjusted(64, 40, -64, -40))
        panel.show()
        panel.presets.buttons[panel.presets.value].setFocus()
        self.new.hide()

    def _close_rules(self) -> None:
        assert self.rules_panel
        self.new.show()
        self.new.rules.setFocus()
        self.stage.undock(self.rules_panel)
        self.rules_panel = None


def _paint_backdrop(painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, FELT, 26, rim=RIM)
