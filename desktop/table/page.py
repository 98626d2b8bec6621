"""The turn loop that every table shares: a move is played, saved, and only then animated."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

import ai
from ai.cancel import Cancel
from core import Game, Move, View
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records import Record, ladder
from desktop.records.rows import record_of
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import AtTable, Stacking
from desktop.table import ladder_seating, seating
from desktop.table.cues import Cues
from desktop.table.hints import Hints
from desktop.table.new_gifts import NewGifts, new_givers
from desktop.table.panels import Advice, Result, ResultPanel
from desktop.table.rating_change import RatingChange, promotion
from desktop.table.reactions import Reactions, Speaker
from desktop.table.stage.stage import Beat, Frame, Stage
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, Button, announce, column

G = TypeVar("G", bound=Game)
Cloth = Callable[[str, QPainter, QRectF], None]  # a backdrop, once it is given the felt
Key = Qt.Key
CHORD_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier

# A bot's pause, in milliseconds. It follows the move's seed, never the hand or the thinking.
SHORTEST_PAUSE, PAUSE_SPREAD = 650, 400
RATING_ROOM = 58  # that a rated game's result takes, above and below

_bot = cache(ai.make_bot)


def _think(game: str, level: str, view: View, seed: int, cancel: Cancel) -> Move:
    """Runs in the pool. A view and a seed are all that it is given of the game."""
    return _bot(game, level).choose(view, seed, cancel)


class TablePage(Page, Generic[G]):
    """A game's own page supplies the frames, the controls and the words."""

    paints_room = False
    move_keys: tuple[int, ...] = ()  # besides Enter and Space, those that make a move at once
    result_rect: QRectF
    advice_rect: QRectF
    gifts_rect: QRectF | None = None  # by default where the advice was

    def __init__(self, shell: Shell, route: AtTable, kind: GameKind, backdrop: Cloth) -> None:
        super().__init__(shell, route)
        table = route.table
        self.kind, self.table, self.guided, self._quiz = kind, table, route.guided, route.quiz
        self.help_topic, self.help_rules = kind.name, table.game.rules
        first_attempt = table.slot.day and not table.slot.practice
        self.can_restart = not (table.is_scratch or first_attempt or table.slot.rated)
        self.result: ResultPanel | None = None
        self.new_gifts: NewGifts | None = None
        self._cloth, self._felt = backdrop, shell.settings.felt
        self.stage = Stage(partial(backdrop, self._felt))
        self.stage.sounded.connect(shell.sounds.play)
        self._reactions = Reactions(self.stage, table.game.seats, shell.store.games_stored())
        self.advice = Advice(shell.back if self.guided else None)
        if self._quiz:
            self.advice.heading.setText(tr("Drill").upper())
        self.stage.dock(self.advice, self.advice_rect)
        self.setLayout(column(self.stage))
        self._active = False
        self._dealt = bool(table.game.moves or self._quiz)
        self.hints = Hints(self.tasks, kind.parts.tutor, self._show_hint)
        self.hints.arrived.connect(self._advise)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_due_move)
        self._due: Move | None = None
        self._step: ladder.Step | None = None  # what the game did to the rating, once known

    # What each game supplies.

    def frame(self) -> Frame:
        """The table at rest."""
        raise NotImplementedError

    def deal_beats(self) -> Sequence[Beat]:
        raise NotImplementedError

    def move_beats(self, before: G, move: Move) -> Sequence[Beat]:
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
        raise NotImplementedError

    def describe_move(self, before: G, move: Move) -> str:
        raise NotImplementedError

    def progress(self) -> str:
        """The round or hand, for the top bar."""
        raise NotImplementedError

    def tip(self) -> str:
        """What the guide has to say now."""
        raise NotImplementedError

    def outcome(self) -> Result:
        raise NotImplementedError

    def speakers(self) -> Sequence[Speaker]:
        """By place from the viewer, if the game has `cues`."""
        return ()

    def cues(self) -> Cues:
        """What there is to react to, now that the table is at rest."""
        return ()

    def preselect(self, move: Move) -> None:
        """The guide names `move`: controls that always hold a move should hold that one."""

    def forced_move(self) -> Move | None:
        """A move to make for the player."""
        return None

    @property
    def waiting(self) -> bool:
        """Whether play is held until the player has seen something."""
        return False

    # The loop.

    @property
    def game(self) -> G:
        return cast(G, self.table.game)

    @property
    def seat(self) -> int:
        """The viewer's: the screen shows only what this seat knows."""
        return self.table.seat

    @property
    def labels(self) -> SeatLabels:
        settings = self.shell.settings
        return SeatLabels.of(self.table.players, settings.name).with_portrait(settings.portrait)

    @property
    def names(self) -> tuple[str, ...]:
        return self.labels.names

    @property
    def my_turn(self) -> bool:
        ready = self._active and not (self.stage.performing or self.waiting)
        return ready and self.game.to_act == self.seat and not self.table.hand_over

    @property
    def is_drill(self) -> bool:
        """Then nothing may be preselected that Enter would play."""
        return self._quiz is not None

    @property
    def hints_allowed(self) -> bool:
        slot = self.table.slot
        if self.table.is_scratch:
            return not self._quiz
        return not slot.recorded or (self.shell.settings.hints and not (slot.day or slot.rated))

    def entered(self) -> None:
        if not self.table.is_scratch:
            saved = self.shell.store.table(self.table.slot)
            if saved is None:  # the game was reset while this page was covered
                QTimer.singleShot(0, self, self.shell.back)
                return
            self.table = saved
        if self._felt != self.shell.settings.felt:
            self._felt = self.shell.settings.felt
            self.stage.set_backdrop(partial(self._cloth, self._felt))
        self._active = True
        self.stage.pace = self.shell.settings.pace
        self.perform([] if self._dealt else self.deal_beats())
        self._dealt = True

    def left(self) -> None:
        self._active = False
        self._forget_due_move()
        self.stage.stop()
        self._reactions.hush()

    def recreate(self) -> Page | None:
        route = AtTable(self.table, self.guided)
        return None if self._quiz else self.kind.parts.table(self.shell, route, self.kind)

    def restart(self) -> None:
        slot, host = self.table.slot, self.table.opponents[0]
        opponents = () if slot.level else ladder_seating.around(self.shell, slot.game, host)
        seating.replace_table(self.shell, slot, Stacking.INSTEAD, opponents)

    def submit(self, move: Move) -> None:
        """The player's move. Input that comes too late or too early is dropped."""
        if self.my_turn:
            (self._quiz.answered if self._quiz else self._play)(move)

    def perform(self, beats: Sequence[Beat]) -> None:
        """Animates, then carries on with the game."""
        self._clear_result()
        self.advice.say("")
        self._show_heading()
        self.stage.perform(beats, self._advance)
        if self.stage.performing:
            self.refresh_controls()

    def react(self, cues: Cues) -> None:
        if self.shell.settings.reactions and not self._quiz:
            self._reactions.react(cues, self.labels, self.speakers(), aloud=not self.guided)

    def hint(self) -> None:
        """Steps through the sensible moves, best first."""
        if self._quiz or not self.my_turn:
            return
        if not self.hints_allowed:
            slot, off = self.table.slot, tr("Hints are off. You can turn them on in Settings.")
            never = slot.day or slot.rated
            self.advice.say(tr("There are no hints in this game.") if never else off)
            return
        if self.guided:  # the guide has one move, and has said why
            if self.hints.first:
                self.offer(self.hints.first.move)
            return
        self.table = self.shell.store.mark_assisted(self.table)
        self._prepare_hints()
        self.hints.step()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        acts = key in (*ENTER_KEYS, Key.Key_Space, *self.move_keys)
        chord = event.modifiers() & CHORD_KEYS
        if chord or (key == Key.Key_Escape and self.shell.help_open):
            event.ignore()
        elif acts and event.isAutoRepeat():
            pass  # a held key plays once
        elif key == Key.Key_S:
            announce(self, ". ".join(pose.label for pose in self.frame().values() if pose.label))
        elif self.stage.performing:
            self.stage.hurry()
            if not acts:
                self.handle_key(key)
        elif self.result and key in ENTER_KEYS:
            self.result.buttons[-1].click()
        elif key == Key.Key_H:
            self.hint()
        elif not self.handle_key(key) and key != Key.Key_Escape:
            event.ignore()

    def _play(self, move: Move) -> None:
        self._forget_due_move()
        before = self.game
        self.table = self.shell.store.play(self.table, move)
        self.shell.show_store_state()
        if before.to_act == self.seat and self.isAncestorOf(self.focusWidget()):
            self.setFocus()  # before the button that has it is disabled
        announce(self, self.describe_move(before, move))
        self.perform(self.move_beats(before, move))

    def _advance(self) -> None:
        self.stage.arrange(self.frame())
        self.refresh_controls()
        self._advise()
        self.react(self.cues())
        if self.waiting:
            return
        if self.table.hand_over and self.table.slot.rated and not self._step:
            settle = partial(ladder.settle, self.shell.store, self.table.slot.game)
            self.tasks.run(settle, self._rated)
        elif self.table.hand_over:
            self._show_result()
        elif self.game.to_act != self.seat:
            self._ask_bot()
        elif forced := self.forced_move():
            self._start_pause(SHORTEST_PAUSE)
            self._due = forced
        else:
            announce(self, tr("Your turn."))
            if self.hints_allowed:
                self._prepare_hints()

    def _advise(self) -> None:
        """The guide teaches, but the move that it names is always the coach's."""
        view, hint = self.game.view(self.seat), self.hints.first
        if self._quiz:
            self.advice.say(self._quiz.question)
        elif self.guided and hint and len(view.legal_moves()) > 1:
            move = self.kind.parts.narrator.choice_text(view, hint.move)
            self.preselect(hint.move)
            suggestion = tr("The coach suggests: {move}").format(move=move)
            self.advice.say(self.tip(), suggestion, self.hints.reasons[hint.move])
        else:
            self.advice.say(self.tip() if self.guided else "")

    def _prepare_hints(self) -> None:
        view = self.game.view(self.seat)
        self.hints.prepare(view, self.table.players, self.names)

    def _show_hint(self, move: Move, reason: str, heading: str) -> None:
        self.advice.heading.setText(heading.upper())
        self.advice.say(move=self.offer(move), reason=reason)

    def _ask_bot(self) -> None:
        game, slot = self.game, self.table.slot
        assert game.to_act is not None
        self._start_pause(SHORTEST_PAUSE + game.bot_seed % PAUSE_SPREAD)
        bot = self.table.players[game.to_act]
        work = partial(_think, slot.game, bot, game.view(game.to_act), game.bot_seed)
        self.tasks.run(work, self._bot_answered)

    def _start_pause(self, milliseconds: int) -> None:
        self._pause.start(round(milliseconds * self.stage.pace))

    def _bot_answered(self, move: Move) -> None:
        self._due = move
        if not self._pause.isActive():
            self._make_due_move()

    def _make_due_move(self) -> None:
        if self._due is None:
            return
        if self.shell.asking:  # the position that is being asked about must stand still
            self._pause.start(SHORTEST_PAUSE)
        else:
            self._play(self._due)

    def _forget_due_move(self) -> None:
        self.tasks.cancel()
        self.hints.forget()
        self._pause.stop()
        self._due = None

    def _show_heading(self) -> None:
        slot = self.table.slot
        badge, notes = self.kind.slot_text(slot), [self.progress()]
        if self.guided:
            badge = tr("Guided game")
        elif self._quiz:
            badge, notes = tr("Drill"), []
        elif self.table.is_scratch:
            notes.append(tr("Not recorded"))
        elif slot.day:
            notes.append(date_text(slot.day, "figures"))
        if self.game.rules != self.kind.house_rules():
            rules = self.kind.rules_name(self.game.rules, brief=True)
            notes.append(tr("Rules: {rules}").format(rules=rules))
        self.set_heading(self.kind.title(), badge, " · ".join(notes))

    def _rated(self, steps: list[ladder.Step]) -> None:
        ids = [step.record_id for step in steps]
        if not self._step and self.table.record_id in ids:
            steps = steps[: ids.index(self.table.record_id) + 1]
            self._step = steps[-1]
            self.perform(promotion(self.frame(), self.result_rect, steps))

    def _show_result(self) -> None:
        change = RatingChange(self._step) if self._step else None
        self.result = ResultPanel(self.outcome(), self._result_buttons(), change)
        room = RATING_ROOM if change else 0
        self.stage.dock(self.result, self.result_rect.adjusted(0, -room, 0, room))
        self.result.show()
        if self.table.record_id and self.kind.has_coach:
            self.shell.coaching.review(self._record())
        announce(self, self.result.spoken)
        if self.table.record_id and not self.table.slot.level and (new := new_givers(self.shell)):
            self.new_gifts = NewGifts(self.shell, new)
            self.stage.dock(self.new_gifts, self.gifts_rect or self.advice_rect)
            self.new_gifts.show()
            announce(self, self.new_gifts.accessibleName())

    def _result_buttons(self) -> list[Button]:
        shell, onward = self.shell, self._onward()
        main = Button(onward.text, onward.action, "brass")
        if self.table.is_scratch:
            return [Button(tr("Home"), shell.home), main] if self.guided else [main]
        if not self.kind.has_coach:
            return [Button(tr("Home"), shell.home), main]
        review = partial(shell.go, routes.Review(self._record(), onward))
        return [Button(tr("Coach’s review"), review, icon="bulb"), main]

    def _onward(self) -> Choice:
        shell, slot = self.shell, self.table.slot
        if self.guided and (sequel := self.kind.guided_sequel(self.game)):
            return Choice(sequel.title, partial(seating.guide, shell, self.kind, sequel.game))
        if self.guided:
            return Choice(tr("Play a real game"), partial(seating.play, shell, self.kind))
        if self.table.is_scratch:
            return Choice(tr("Back"), shell.back)
        if self.table.has_next_hand:
            return Choice(tr("Next hand"), self._next_hand)
        if slot.rated:
            return Choice(tr("To the ladder"), partial(shell.go, routes.Ladder(slot.game)))
        if slot.day:
            board = partial(shell.go, routes.Dailies(slot.game, slot.day, slot.mode))
            return Choice(tr("See the board"), board)
        return Choice(tr("Play again"), self.restart)

    def _record(self) -> Record:
        return record_of(self.table, self.shell.store.clock())

    def _next_hand(self) -> None:
        self.table = self.shell.store.next_hand(self.table)
        self.shell.show_store_state()
        self.perform(self.deal_beats())

    def _clear_result(self) -> None:
        if self.result:
            self.setFocus()
            for panel in filter(None, (self.result, self.new_gifts)):
                self.stage.undock(panel)
            self.result = self.new_gifts = None
