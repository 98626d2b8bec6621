"""A way of playing: all that differs between a casual game, a Daily, a drill and a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

import ai
from ai.cancel import Cancel
from core import Game, Move, View
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records import Counting, Slot, Table
from desktop.shell.page import Heading
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable
from desktop.shell.tasks import Tasks
from desktop.table.hints import Hints
from desktop.table.panels import Advice, Result
from desktop.table.peek import Peek
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button

if TYPE_CHECKING:  # the stage is loaded with the first table
    from desktop.table.stage.stage import Beat, Frame, Stage

# A bot's pause, in milliseconds. It follows the move's seed, so its length tells nothing of a hand.
SHORTEST_PAUSE, PAUSE_SPREAD = 650, 400

_bot = cache(ai.make_bot)


class Aids(NamedTuple):
    """What a table may show or do for the player. The player's settings can turn more off."""

    hints: bool = False
    autoplay: bool = False  # like a hint, it marks the game as assisted
    odds: bool = False
    counter: bool = False  # of the unseen cards, even for a player who has turned it off
    take_back: bool = False  # whether the table has a button for it
    basics: bool = False  # the goal and the like, for someone who has never played
    past_moves: bool = False  # on show from the start, for a position that the player did not reach
    grouping: bool = False  # of the hand into its plays, whatever the player's setting
    preselection: bool = True  # of a move that Enter would make
    automatic_moves: bool = True
    faces: bool = True  # that react to the play
    remarks: bool = True


class TurnLoop(Protocol):
    """What a way of playing may ask of its page. `TablePage` describes each member."""

    shell: Shell
    kind: GameKind
    table: Table
    tasks: Tasks
    hints: Hints
    advice: Advice
    peek: Peek
    stage: "Stage"
    result_rect: QRectF
    controls_rect: QRectF

    @property
    def names(self) -> tuple[str, ...]: ...
    @property
    def labels(self) -> SeatLabels: ...
    def setFocus(self) -> None: ...
    def redraw(self) -> None: ...
    def restart_turn(self) -> None: ...
    def tutor_rect(self) -> QRectF: ...
    def make_move(self, move: Move) -> None: ...
    def start_pause(self, milliseconds: int) -> None: ...
    def move_after_pause(self, move: Move) -> None: ...
    def deal(self, table: Table) -> None: ...
    def rewind(self, position: Any) -> None: ...
    def perform(self, beats: Sequence["Beat"]) -> None: ...
    def show_result(
        self, result: Result, buttons: Sequence[Button], footer: QFrame | None = None
    ) -> None: ...
    def show_beside_result(self, panel: QFrame) -> None: ...
    def refresh_controls(self) -> None: ...
    def frame(self) -> "Frame": ...
    def offer(self, move: Move) -> str: ...
    def preselect(self, move: Move) -> None: ...
    def illustrate(self, move: Move) -> None: ...
    def progress(self) -> str: ...
    def tip(self) -> str: ...
    def tip_has_reason(self) -> bool: ...
    def outcome(self) -> Result: ...


class Way:
    """As it stands, this plays an unsaved table against bots. A subclass changes what it must."""

    page: TurnLoop
    can_restart = False  # whether the New table command applies
    shows_deal = True  # false where play begins in mid-game
    survives_retranslation = True  # or else the page closes when the language changes
    autoplay = False  # whether it is making the viewer's moves for them

    def attach(self, page: TurnLoop) -> None:
        """Called by its page once that is built, and again if the page is rebuilt."""
        self.page = page

    @property
    def shell(self) -> Shell:
        return self.page.shell

    @property
    def kind(self) -> GameKind:
        return self.page.kind

    @property
    def table(self) -> Table:
        return self.page.table

    # What the screen shows.

    @property
    def viewer(self) -> int:
        """The seat that the screen is drawn for."""
        return self.table.seat

    def choose_viewer(self) -> None:
        """The table has come to rest, which is when `viewer` may change."""

    @property
    def aids(self) -> Aids:
        return Aids(hints=True, odds=not self.table.slot.recorded)

    @property
    def hands(self) -> int | None:
        """How many will be played, if that is fixed."""
        return None

    def heading(self) -> Heading:
        badge = self.kind.slot_text(self.table.slot)
        return self.heading_with(badge, self.page.progress(), tr("Not recorded"))

    def heading_with(self, badge: str, *notes: str) -> Heading:
        """Under the game's title. House rules are named after the `notes`."""
        if (rules := self.table.game.rules) != self.kind.house_rules():
            notes += (tr("Rules: {rules}").format(rules=self.kind.rules_name(rules, brief=True)),)
        return Heading(self.kind.title(), badge, " · ".join(notes))

    def advise(self) -> None:
        """May fill the advice panel. Called when the table comes to rest, and when hints arrive."""

    # What a turn does.

    @property
    def holds_play(self) -> bool:
        """Whether nobody may move until the player has read something."""
        return False

    def proceed(self) -> None:
        """Enter was pressed while it `holds_play`."""

    def take_key(self, event: QKeyEvent) -> bool:
        """Whether it has dealt with a key, which the table then never gets."""
        return False

    def cancel_turn(self) -> None:
        """A move is being made or taken back, or the page is left."""

    def begin_turn(self) -> None:
        """The viewer is to move."""
        if self.aids.hints:
            self.prepare_hints()

    def submit(self, move: Move) -> None:
        """The viewer has chosen a legal move."""
        self.page.make_move(move)

    @property
    def can_take_back(self) -> bool:
        return False

    def take_back(self) -> None:
        """The viewer has asked to."""

    def play(self, move: Move) -> Table:
        """Saves any seat's move."""
        return self.shell.store.play(self.table, move)

    def moved(self) -> None:
        """Any seat's move has been made, and is about to be shown."""

    def ask_opponent(self, seat: int) -> None:
        """Another seat is to move."""
        game = self.table.game
        think = partial(_think, self.kind.name, self.table.players[seat], game.view(seat))
        self.page.start_pause(SHORTEST_PAUSE + game.bot_seed % PAUSE_SPREAD)
        self.page.tasks.run(partial(think, game.bot_seed), self.page.move_after_pause)

    def toggle_autoplay(self) -> None:
        """The viewer has asked to."""

    def hint(self) -> None:
        """The viewer has asked for one, on their turn."""
        if not self.aids.hints:
            self.page.advice.say(self.no_hints_text())
            return
        self.page.table = self.shell.store.mark_assisted(self.table)
        self.prepare_hints()
        self.page.hints.step()

    def prepare_hints(self) -> None:
        view = self.table.game.view(self.viewer)
        self.page.hints.prepare(view, self.table.players, self.page.names)

    def no_hints_text(self) -> str:
        return tr("There are no hints in this game.")

    # What comes next.

    def finish(self) -> None:
        """The viewer's score is final. Called again at each return to the page."""
        self.page.show_result(self.page.outcome(), self.result_buttons())

    def result_buttons(self) -> list[Button]:
        """The last is the main one."""
        return [Button(tr("Back"), self.shell.back, "brass")]

    def restart(self) -> None:
        """The New table command."""

    # What is kept.

    def resume(self) -> Table | None:
        """The table to go on with as the page comes to the front, or None if it is gone."""
        return self.table

    def reveal_seen(self) -> bool:
        """As the page opens: whether the viewer has seen what the last move turned face up."""
        return True

    def mark_reveal_seen(self) -> None:
        """The viewer has now moved on from it."""


@dataclass(frozen=True)
class Playing(AtTable):
    """A table with its way of playing. A plain `AtTable` gets the way that its slot calls for."""

    way: Way


def unsaved_table(game: str, position: Game, players: Sequence[str]) -> Table:
    """One that belongs to no mode or level. `players` are by seat."""
    return Table(Slot(game, Counting.CASUAL), position, tuple(players))


def _think(game: str, bot: str, view: View, seed: int, cancel: Cancel) -> Move:
    """Runs in the thread pool. A view and a seed are all that it is given of the game."""
    return _bot(game, bot).choose(view, seed, cancel)
