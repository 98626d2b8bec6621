"""The turn loop that every table shares: a move is played, sent to be saved, and animated."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame

from core import Game, Move
from desktop.parts.coach_text import Caption, Scene
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.parts.voices import voice_of
from desktop.records import Table
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable, Stacking
from desktop.table.cues import Cues
from desktop.table.hint_picture import HintPicture
from desktop.table.hints import Hints
from desktop.table.panels import Advice, Result, ResultPanel
from desktop.table.peek import Peek
from desktop.table.reactions import Reactions, Speaker
from desktop.table.stage.stage import Beat, Frame, Stage
from desktop.table.ways.by_slot import way_of
from desktop.table.ways.way import SHORTEST_PAUSE, Playing
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, STRETCH, Button, announce, column, frame, row

G = TypeVar("G", bound=Game)
FeltBackdrop = Callable[[str, QPainter, QRectF], None]  # paints the table in the named felt
Key = Qt.Key
CHORD_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier

REPEAT_GAP = 2  # milliseconds
TURNING_TIME = 450  # milliseconds, for the table to turn to another person
RESULT_FOOTER_ROOM = 58  # that a result's footer adds, above and below


class TablePage(Page, Generic[G]):
    """A game's subclass supplies the frames, the controls and the words; `way` decides the rest."""

    paints_room = False
    move_keys: tuple[int, ...] = ()  # besides Enter and Space, those that make a move at once
    result_rect: QRectF
    advice_rect: QRectF
    controls_rect: QRectF  # what a way covers while it holds play
    take_back_rect = QRectF(16, 12, 160, 44)
    beside_result_rect: QRectF | None = None  # by default where the advice was

    def __init__(
        self, shell: Shell, route: AtTable, kind: GameKind, backdrop: FeltBackdrop
    ) -> None:
        super().__init__(shell, route)
        self.kind, self.table, self.way = kind, route.table, way_of(route)
        self.help_topic, self.help_rules = kind.name, self.game.rules
        self.can_restart = self.way.can_restart
        self.result: ResultPanel | None = None
        self.beside_result: QFrame | None = None
        self._backdrop, self._felt = backdrop, shell.settings.felt
        self.stage = Stage(partial(backdrop, self._felt))
        self.stage.sounded.connect(shell.sounds.play)
        self._reactions = Reactions(self.stage, self.game.seats, shell.store.games_stored())
        self.advice = Advice()
        self.stage.dock(self.advice, self.advice_rect)
        self.hint_picture = HintPicture(kind.parts.coach_text)
        self.stage.dock(self.hint_picture, self.advice_rect)
        self.hint_picture.hide()
        self.advice.spoke.connect(self.hint_picture.clear)
        self.take_back = Button(tr("Take back"), self.way.take_back, size="small", repeats=True)
        self.setLayout(column(self.stage))
        self._in_front = False
        self._released: dict[int, int] = {}  # when each key last came up
        self._deal_to_show = self.way.shows_deal and not self.game.moves
        self.hints = Hints(self.tasks, kind.parts.coach_text, self._show_hint)
        self.hints.arrived.connect(self.way.advise)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_due_move)
        self._due: Move | None = None  # the move to make when the pause ends
        self.peek = Peek(self)
        self.peek.changed.connect(self._show_peek)
        self.way.attach(self)
        self.stage.dock(corner := frame(row(self.take_back, STRETCH)), self.take_back_rect)
        corner.setVisible(self.way.aids.take_back)

    # What each game supplies.

    def frame(self) -> Frame:
        """The table at rest."""
        raise NotImplementedError

    def deal_beats(self) -> Sequence[Beat]:
        """The animation of the deal or throw."""
        raise NotImplementedError

    def move_beats(self, before: G, move: Move) -> Sequence[Beat]:
        """The animation from `before` to the game as it now stands."""
        raise NotImplementedError

    def refresh_controls(self) -> None:
        raise NotImplementedError

    def offer(self, move: Move) -> str:
        """Readies the controls for a hinted move, and names it."""
        raise NotImplementedError

    def enter(self, move: Move) -> None:
        """Makes a move by working the controls, for the self-test."""
        raise NotImplementedError

    def handle_key(self, key: int) -> bool:
        """False for a key that the game has no use for."""
        raise NotImplementedError

    def describe_move(self, before: G, move: Move) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def progress(self) -> str:
        """The round or hand, for the top bar."""
        raise NotImplementedError

    def tip(self) -> str:
        """What the guide has to say now."""
        raise NotImplementedError

    def tip_has_reason(self) -> bool:
        """Whether the tip stands in for the coach's reason, whose words would be too new."""
        return False

    def outcome(self) -> Result:
        """How it ended for the viewer, and each seat's score."""
        raise NotImplementedError

    def speakers(self) -> Sequence[Speaker]:
        """By place from the viewer, if the game has `cues`."""
        return ()

    def cues(self) -> Cues:
        """What there is to react to, now that the table is at rest."""
        return ()

    def calls(self, before: G, move: Move) -> Sequence[str]:
        """What the mover says aloud, as the names of clips."""
        return ()

    def preselect(self, move: Move) -> None:
        """The guide names `move`: controls that always hold a move should hold that one."""

    def forced_move(self) -> Move | None:
        """A move to make for the viewer, who has no choice and has asked to be spared it."""
        return None

    @property
    def waiting(self) -> bool:
        """Whether play is held until the player has seen something."""
        return False

    # The table, as the viewer has it.

    @property
    def game(self) -> G:
        return cast(G, self.table.game)

    @property
    def seat(self) -> int:
        """The viewer's: the screen shows only what this seat knows."""
        return self.way.viewer

    @property
    def shared(self) -> bool:
        """Whether several people are at the screen."""
        return bool(self.table.people)

    @property
    def covered(self) -> bool:
        """Whether the viewer's own cup or hand must be kept off the screen too."""
        return self.shared and not (self.peek.on or self.table.hand_over)

    @property
    def labels(self) -> SeatLabels:
        if self.shared:
            return SeatLabels.at(self.table, viewer=self.seat)._replace(shared=True)
        settings = self.shell.settings
        labels = SeatLabels.of(self.table.players, settings.name, self.seat)
        return labels.with_portrait(settings.portrait)

    @property
    def names(self) -> tuple[str, ...]:
        return self.labels.names

    @property
    def my_turn(self) -> bool:
        ready = self._in_front and not (
            self.stage.performing or self.waiting or self.way.holds_play
        )
        spared = self.way.autoplay or self._due is not None
        return ready and self.game.to_act == self.seat and not (spared or self.table.hand_over)

    # What the window and the player ask for.

    def entered(self) -> None:
        table = self.way.resume()
        if table is None:
            QTimer.singleShot(0, self, self.shell.back)
            return
        if table.id != self.table.id:  # an import replaced it, perhaps under other rules
            QTimer.singleShot(0, self, partial(self.shell.go, AtTable(table), Stacking.INSTEAD))
            return
        self.table = table
        if self._felt != self.shell.settings.felt:
            self._felt = self.shell.settings.felt
            self.stage.set_backdrop(partial(self._backdrop, self._felt))
        self._in_front = True
        self.stage.pace = self.shell.settings.pace
        self.perform(self.deal_beats() if self._deal_to_show else [])
        self._deal_to_show = False

    def left(self) -> None:
        self._in_front = False
        self._cancel_turn()
        self.stage.stop()
        self.peek.end()
        self._reactions.clear()
        self.shell.sounds.hush()

    def recreate(self) -> Page | None:
        if not self.way.survives_retranslation:
            return None
        page_of_game = cast(Callable[[Shell, AtTable, GameKind], Page], type(self))
        return page_of_game(self.shell, Playing(self.table, self.way), self.kind)

    def restart(self) -> None:
        self.way.restart()

    def submit(self, move: Move) -> None:
        """The viewer's move. Input that comes too late or too early is dropped."""
        if self.my_turn:
            self.way.submit(move)

    def hint(self) -> None:
        if self.my_turn:
            self.way.hint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        acts = key in (*ENTER_KEYS, Key.Key_Space, *self.move_keys)
        chord = event.modifiers() & CHORD_KEYS
        if chord or (key == Key.Key_Escape and self.shell.help_open):
            event.ignore()
        elif acts and self._is_repeat(event):
            pass  # a held key plays once
        elif key == Key.Key_S:
            announce(self, ". ".join(pose.label for pose in self.frame().values() if pose.label))
        elif self.way.take_key(event):
            pass
        elif key == Key.Key_U:
            self.way.take_back()
        elif self.stage.performing:
            self.stage.hurry()
            if not acts:
                self.handle_key(key)
        elif self.result and key in ENTER_KEYS:
            self.result.buttons[-1].click()
        elif self.way.holds_play and key in ENTER_KEYS:
            self.way.proceed()
        elif key == Key.Key_H:
            self.hint()
        elif not self.handle_key(key) and key != Key.Key_Escape:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._released[event.key()] = event.timestamp()
        event.ignore()

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, which a busy Qt can miss."""
        released = self._released.get(event.key(), 0)
        return event.isAutoRepeat() or 0 < released <= event.timestamp() <= released + REPEAT_GAP

    # The loop.

    def make_move(self, move: Move) -> None:
        """For the seat that is to act."""
        self._cancel_turn()
        before = self.game
        self.table = self.way.play(move)
        self.way.moved()
        self.shell.show_store_state()
        if before.to_act == self.seat and self.isAncestorOf(self.focusWidget()):
            self.setFocus()  # before the button that has it is disabled
        announce(self, self.describe_move(before, move))
        self.speak(before, move)
        self.perform(self.move_beats(before, move))

    def speak(self, before: G, move: Move) -> None:
        assert before.to_act is not None
        voice = voice_of(self.labels.avatars[before.to_act])
        self.shell.sounds.say(voice, self.calls(before, move))

    def deal(self, table: Table) -> None:
        """Goes on to a new hand or game."""
        self.table = table
        self.perform(self.deal_beats())

    def rewind(self, position: G) -> None:
        """Jumps to an earlier position. The store refuses this at a recorded table."""
        self.table = self.shell.store.take_back(self.table, position)
        self.shell.show_store_state()
        self._cancel_turn()
        self.stage.stop()
        self.shell.sounds.hush()
        self.setFocus()
        self.perform([])

    def perform(self, beats: Sequence[Beat]) -> None:
        """Animates, then carries on with the game."""
        self._clear_result()
        self.advice.say("")
        self.take_back.setEnabled(self.way.can_take_back)
        self.set_heading(*self.way.heading())
        self.stage.perform(beats, self._advance)
        if self.stage.performing:
            self.refresh_controls()

    def _advance(self) -> None:
        facing = self.labels.viewer
        self.way.choose_viewer()
        if turned := self.labels.viewer != facing:
            self._reactions.clear()
        self.stage.arrange(self.frame(), TURNING_TIME if turned else 0)
        self.refresh_controls()
        self.way.advise()
        self.react(self.cues())
        if self.waiting or self.way.holds_play:
            return
        to_act = self.game.to_act
        if to_act is None or self.table.hand_over:
            self.way.finish()
        elif to_act != self.seat:
            self.way.ask_opponent(to_act)
        elif self.way.aids.automatic_moves and (forced := self.forced_move()):
            self.start_pause(SHORTEST_PAUSE)
            self.move_after_pause(forced)
            self.refresh_controls()
        else:
            if not (self.shared or self.way.autoplay):  # a shared table says whose turn it is
                announce(self, tr("Your turn."))
            self.way.begin_turn()

    def redraw(self) -> None:
        """Shows the table at rest, at once."""
        self.stage.arrange(self.frame())
        self.refresh_controls()

    def restart_turn(self) -> None:
        """Who makes the viewer's moves has changed. An opponent goes on thinking."""
        if self.stage.performing:
            self.stage.hurry()
        elif self.game.to_act == self.seat:
            self._cancel_turn()
            self.perform([])
        else:
            self.redraw()

    def start_pause(self, milliseconds: int) -> None:
        """So that a move can be seen coming, however quickly it is found."""
        self._pause.start(round(milliseconds * self.stage.pace))

    def move_after_pause(self, move: Move) -> None:
        self._due = move
        if not self._pause.isActive():
            self._make_due_move()

    def _make_due_move(self) -> None:
        if self._due is None:
            return
        if self.shell.asking:  # the position that is being asked about must stand still
            self._pause.start(SHORTEST_PAUSE)
        else:
            self.make_move(self._due)

    def _show_peek(self) -> None:
        """At once: what is being hidden must not fade, nor stay in an animation's later frames."""
        if self.stage.performing:
            self.stage.hurry()
        self.redraw()

    def _cancel_turn(self) -> None:
        """Drops all that was being worked out for this position."""
        self.tasks.cancel()
        self.hints.forget()
        self._pause.stop()
        self._due = None
        self.way.cancel_turn()

    # What lies over the table.

    def tutor_rect(self) -> QRectF:
        """Clear of the player's cards or dice, and of the move that they have to answer."""
        return QRectF(780, 24, 484, 716)

    def react(self, cues: Cues) -> None:
        aids = self.way.aids
        if aids.faces and self.shell.settings.reactions:
            self._reactions.react(cues, self.labels, self.speakers(), aloud=aids.remarks)

    def show_result(
        self, result: Result, buttons: Sequence[Button], footer: QFrame | None = None
    ) -> None:
        self.result = ResultPanel(result, buttons, footer)
        room = RESULT_FOOTER_ROOM if footer else 0
        self.stage.dock(self.result, self.result_rect.adjusted(0, -room, 0, room))
        self.result.show()
        announce(self, self.result.spoken)

    def show_beside_result(self, panel: QFrame) -> None:
        self.beside_result = panel
        self.stage.dock(panel, self.beside_result_rect or self.advice_rect)
        panel.show()
        announce(self, panel.accessibleName())

    def _clear_result(self) -> None:
        if self.result:
            self.setFocus()
            for panel in filter(None, (self.result, self.beside_result)):
                self.stage.undock(panel)
            self.result = self.beside_result = None

    def hint_picture_rect(self) -> QRectF:
        """Clear of the player's cards and controls. It may reach into the window's margin."""
        return self.advice_rect

    def _show_hint(self, move: Move, reason: Caption, heading: str) -> None:
        self.advice.say("", self.offer(move), reason.text, heading, headline=reason.title)
        self.illustrate(move)

    def illustrate(self, move: Move) -> None:
        """Lays the picture of the move's reason on the table, until the advice changes."""
        game, labels = self.game, self.labels
        scene = Scene(game, labels.names, labels.avatars, self.shell.settings, compact=True)
        self.stage.dock(self.hint_picture, self.hint_picture_rect())
        self.hint_picture.illustrate(game.view(self.seat), move, self.table.players, scene)
