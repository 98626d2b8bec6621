"""The Dou Dizhu table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent

from core import Move, Reason
from core.doudizhu import (
    CLAIM,
    DOUBLE,
    GRAB,
    PASS,
    RANKS,
    Bid,
    Card,
    Faces,
    Game,
    Play,
    View,
    pick,
    readings,
)
from desktop.games.doudizhu.options import (
    AUTO_FINISH,
    AUTO_PASS,
    COUNTER,
    FOUR_COLOUR,
    GROUPED,
    LARGE_CARDS,
)
from desktop.games.doudizhu.table import (
    calls,
    cues,
    guide,
    hand,
    message,
    motion,
    pictures,
    selection,
)
from desktop.games.doudizhu.table.log import Log
from desktop.games.doudizhu.table.readings import AREA as READINGS_AREA
from desktop.games.doudizhu.table.readings import Readings
from desktop.games.doudizhu.table.scene import MIDDLE, PLATES, Scene
from desktop.games.doudizhu.text import words
from desktop.parts.kind import GameKind
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable
from desktop.table.cues import Cues, greetings
from desktop.table.hints import suggestion_text
from desktop.table.page import TablePage
from desktop.table.panels import Result, SeatLine
from desktop.table.peek import PEEK_KEY, TurnCard
from desktop.table.reactions import Speaker
from desktop.table.stage.pictures import pill
from desktop.table.stage.sprite import Pose
from desktop.table.stage.stage import Beat, Frame
from desktop.table.text.refusals import refusal_text
from desktop.ui import theme
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, STRETCH, Button, announce, frame, restyle, row

Key = Qt.Key
BUTTONS, MESSAGE_Y = QRectF(316, 476, 648, 56), 452
LOG_BUTTON = QRectF(540, 93, 200, 44)
TOOLS = QRectF(46, 406, 300, 44)  # over the player's plate
LEFT_LOG, RIGHT_LOG = QRectF(320, 140, 306, 290), QRectF(654, 140, 306, 290)
TURN_CARD = QRectF(330, 548, 620, 176)  # clear of Play and Pass, which were just clicked
RAISE_TIME, SORT_TIME = 90, 260
PORTRAIT_OFFSET = 80  # from the middle of its plate
BEFORE_PLAY: tuple[Move, ...] = (Bid(1), Bid(2), Bid(3), CLAIM, GRAB, DOUBLE)
DECLARING_KEYS: dict[int, Move] = {Key.Key_C: CLAIM, Key.Key_G: GRAB, Key.Key_D: DOUBLE}
# Qt's codes for these keys are their ASCII codes. A ten is typed as T, 1 or 0.
RANK_KEYS = {ord(letter): rank for rank, letter in enumerate(RANKS)}
RANK_KEYS |= dict.fromkeys(map(ord, "10"), RANKS.index("T"))


class CardsPage(TablePage[Game]):
    move_keys = (*DECLARING_KEYS, PEEK_KEY)
    result_rect = QRectF(340, 274, 600, 328)
    advice_rect = QRectF(968, 268, 296, 268)  # clear of a raised card
    controls_rect = QRectF(320, 428, 944, 108)
    take_back_rect = QRectF(744, 93, 200, 44)

    def __init__(self, shell: Shell, route: AtTable, kind: GameKind) -> None:
        super().__init__(shell, route, kind, pictures.paint_backdrop)
        self.hand = hand.Hand(lambda: self.view)
        self.hand.changed.connect(self._selection_changed)
        self.pass_ = Button(tr("Pass"), partial(self.submit, PASS), size="large")
        self.hint_button = Button(tr("Hint"), self.hint, icon="bulb", size="large", repeats=True)
        self.find_play = Button(tr("Find a play"), self._find_play, size="large", repeats=True)
        self.play = Button(tr("Play", "cards"), self._play_picked, "brass", size="large")
        self.bids: dict[Move, Button] = {
            bid: Button(words.move_text(bid), partial(self.submit, bid), "brass", size="large")
            for bid in BEFORE_PLAY
        }
        buttons = (self.pass_, self.find_play, *self.bids.values(), self.play)
        self._coach = frame(row(self.hint_button, margin=(12, 0)))  # apart from the plain ones
        self._button_row = row(STRETCH, *buttons, self._coach, STRETCH, spacing=10)
        self._buttons = frame(self._button_row)
        self._buttons.setObjectName("actions")
        self.stage.dock(self._buttons, BUTTONS)
        self.stage.dock(self.hand, hand.AREA)
        self.group = Button(
            tr("Group", "the hand, into its plays"), self._toggle_groups, size="small", repeats=True
        )
        self.auto = Button(tr("Autoplay"), self.way.toggle_autoplay, size="small")
        for tool in (self.group, self.auto):
            tool.setCheckable(True)
        self._tools = frame(row(STRETCH, self.group, self.auto, STRETCH, spacing=8))
        self.stage.dock(self._tools, TOOLS)
        self.readings = Readings()
        self.readings.chosen.connect(self._choose_reading)
        self.stage.dock(self.readings, READINGS_AREA)
        self.readings.hide()
        self._reading: Play | None = None  # the one that was last chosen
        self.turn_card = TurnCard(large=True)
        self.turn_card.button.clicked.connect(self._toggle_cover)
        self.stage.dock(self.turn_card, TURN_CARD)
        self.log = Log(self._toggle_log)
        self.log_button = Button(tr("Plays so far"), self._toggle_log, icon="menu", size="small")
        self.stage.dock(frame(row(STRETCH, self.log_button, STRETCH)), LOG_BUTTON)
        self._fill_log()
        self.log.setVisible(self.way.aids.past_moves and self._has_room_for_log())
        self._last_key = 0
        self._offered: tuple[Game, Move] | None = None

    def hint_picture_rect(self) -> QRectF:
        """On the felt, between the others' moves and what is said above the buttons."""
        foot = MESSAGE_Y - 20 if self.view.phase == "playing" else BUTTONS.top() - 4
        return QRectF(350, LEFT_LOG.top(), 580, foot - LEFT_LOG.top())

    def tutor_rect(self) -> QRectF:
        left_seat = (self.seat - 1) % self.game.seats
        return QRectF(604 if self.view.standing_seat == left_seat else 16, 4, 660, 532)

    @property
    def view(self) -> View:
        return self._seen(self.game)[0]

    @property
    def waiting(self) -> bool:
        return self.covered and self.game.to_act == self.seat

    def scene(self, game: Game | None = None) -> Scene:
        game, settings = game or self.game, self.shell.settings
        carried = self.table.carried or (0,) * game.seats
        return Scene(
            *self._seen(game),
            game.reveal,
            self.labels,
            self.table.totals if game.reveal else carried,
            settings.back,
            self.way.aids.counter or COUNTER.get(settings),
            LARGE_CARDS.get(settings),
            FOUR_COLOUR.get(settings),
            frozenset(self.hand.picked),
            self.way.aids.basics,
            self.way.aids.grouping or GROUPED.get(settings),
        )

    def frame(self) -> Frame:
        poses = self.scene().frame()
        text, icon = self._message()
        if text:
            ink = theme.VERMILION_TEXT if icon == "cross" else theme.IVORY
            picture = pill(text, theme.NIGHT, ink, icon)
            asked = self.game.to_act == self.seat and not self.way.autoplay
            y = MESSAGE_Y if asked else BUTTONS.center().y()
            poses["message"] = Pose(picture, MIDDLE, y, 190, label=text)
        return poses

    def deal_beats(self) -> Sequence[Beat]:
        self.hand.picked = []
        return motion.deal(self.scene())

    def move_beats(self, before: Game, move: Move) -> Sequence[Beat]:
        earlier, self._reading = self.scene(before), None
        mine = before.to_act == self.seat and earlier.view.phase == "playing"
        if mine or self.game.redeal != before.redeal or self.game.reveal:
            self.hand.picked = []
        return motion.move(earlier, self.scene(), move)

    def rewind(self, position: Game) -> None:
        self.hand.picked = []
        super().rewind(position)

    def speakers(self) -> Sequence[Speaker]:
        return [Speaker(x - PORTRAIT_OFFSET, y, down=-1) for x, y in PLATES]

    def cues(self) -> Cues:
        view = self.view
        if view.bids or view.doubles or view.plays:
            return cues.of_last_move(view)
        if view.to_act is None or self.table.hand > 1:
            return ()
        return greetings(view.to_act, view.seats)

    def calls(self, before: Game, move: Move) -> Sequence[str]:
        return calls.of_move(before.view(self.seat), move)

    def refresh_controls(self) -> None:
        if self.covered:
            self.hand.picked = []
        self._show_turn_card()
        view = self.view
        legal, playing = view.legal_moves(), view.phase == "playing"
        scene = self.scene()
        self.hand.show_cards(scene.hand_rects(), scene.groups())
        self.hand.setVisible(not self.table.hand_over)
        self._buttons.setVisible(self.my_turn)
        self.pass_.setText(words.choice_text(view, PASS))
        self.pass_.setEnabled(PASS in legal)
        hinted = self._hinted_button_move()
        restyle(self.pass_, kind="brass" if legal == (PASS,) or hinted == PASS else "quiet")
        self._coach.setVisible(self.way.aids.hints)
        self.find_play.setVisible(playing)
        self.find_play.setEnabled(legal != (PASS,))
        self._tools.setVisible(not (self.table.hand_over or self.covered or self.way.holds_play))
        self.group.setChecked(scene.grouped)
        self.auto.setVisible(self.way.aids.autoplay)
        self.auto.setChecked(self.way.autoplay)
        if self.way.autoplay:  # the click that ends it must not be spent on hurrying an animation
            self._tools.raise_()
        self.play.setVisible(playing)
        self.play.setEnabled(self._picked_play() in legal)
        self._offer_readings()
        by_points = view.phase == "bidding" and view.rules.bidding == "points"
        for bid, button in self.bids.items():
            button.setVisible(by_points if isinstance(bid, Bid) else bid in legal)
            button.setEnabled(bid in legal)
            restyle(button, kind="brass" if hinted in (None, bid) else "quiet")
        self._button_row.activate()  # or a paint may come first, with the hidden buttons' gaps
        if self.log.isVisible():
            self._fill_log()

    def offer(self, move: Move) -> str:
        self._offered = self.game, move
        self._raise(move if isinstance(move, Play) else None)
        return words.choice_text(self.view, move)

    def enter(self, move: Move) -> None:
        self.offer(move)
        (self.play if isinstance(move, Play) else self.bids.get(move, self.pass_)).click()

    def forced_move(self) -> Move | None:
        view, settings = self.view, self.shell.settings
        if view.legal_moves() == (PASS,):
            return PASS if AUTO_PASS.get(settings) else None
        finishing = AUTO_FINISH.get(settings) and not view.ending  # which is the player's to solve
        return selection.last_play(view) if finishing else None

    def handle_key(self, key: int) -> bool:
        typed_ten = (self._last_key, key) == (Key.Key_1, Key.Key_0)  # "10" is one card
        self._last_key = key
        by_points = self.view.phase == "bidding" and self.view.rules.bidding == "points"
        if key in ENTER_KEYS:
            self._play_picked()
        elif key == Key.Key_Space:
            self._pass()
        elif key == Key.Key_F:
            self._find_play()
        elif key == Key.Key_N:
            self.readings.choose_next()
        elif key == Key.Key_O:
            self._toggle_groups()
        elif key == Key.Key_M:
            self.way.toggle_autoplay()
        elif key == PEEK_KEY:
            self._toggle_cover()
        elif key == Key.Key_P or (key == Key.Key_Escape and self.log.isVisible()):
            self._toggle_log()
        elif key in DECLARING_KEYS:
            self.bids[DECLARING_KEYS[key]].click()
        elif key in (Key.Key_Escape, Key.Key_Backspace):
            self.hand.pick(self.hand.picked[:-1] if key == Key.Key_Backspace else [])
        elif key in (Key.Key_Left, Key.Key_Right):
            self.hand.move_focus(1 if key == Key.Key_Right else -1)
        elif key in (Key.Key_Up, Key.Key_Down):
            self.hand.set_focused(raised=key == Key.Key_Up)
        elif by_points and Key.Key_1 <= key <= Key.Key_3:
            self.bids[Bid(key - Key.Key_0)].click()
            self._last_key = 0
        elif key in RANK_KEYS and not self.table.hand_over:
            if not typed_ten:
                self.hand.raise_next(RANK_KEYS[key])
        else:
            return False
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._play_picked()
        elif not self._buttons.isVisible() or not self._buttons.underMouse():
            self.hand.pick([])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, or a double right click would play twice."""

    def describe_move(self, before: Game, move: Move) -> str:
        seat, view = before.to_act, self.view
        assert seat is not None
        said = words.choice_text(before.view(self.seat), move)
        parts = [tr("{name}: {move}").format(name=self.names[seat], move=said)]
        if move is GRAB:
            parts.append(words.stake_text(view.stake, view.rules))
            parts += [words.allowance_text(view)] * (view.rules.seats == 2)
        if isinstance(move, Play):
            parts.append(tr("%n left", "cards", view.counts[seat]))
        elif before.landlord is None and view.landlord is not None:
            extra = ", ".join(map(words.rank_text, view.extra))
            parts.append(words.landlord_text(view.landlord, self.labels))
            parts.append(f"{tr('Extra cards')}: {extra}")
            parts += [] if view.wild is None else [words.wild_text(view.wild)]
        elif self.game.redeal != before.redeal:
            parts.append(tr("Nobody bids. Dealing again"))
        return ". ".join(parts)

    def progress(self) -> str:
        text = tr("Hand {hand} of {hands}") if self.way.hands else tr("Hand {hand}")
        return text.format(hand=self.table.hand, hands=self.way.hands)

    def tip(self) -> str:
        return guide.tip(self.view, self.hints.first)

    def tip_has_reason(self) -> bool:
        return self.view.phase == "bidding"

    def outcome(self) -> Result:
        reveal = self.game.reveal
        assert reveal
        scores, victory = reveal.scores, words.victory_text(self.view, reveal, self.labels)
        title, won = victory or words.winners_text(reveal), bool(victory)
        lines = [
            SeatLine(
                self.names[seat],
                words.share_text(reveal.stake, seat, reveal.landlord, len(scores)),
                number(scores[seat], sign=True),
                tr("total {points}").format(points=number(self.table.totals[seat], sign=True)),
                seat == self.labels.you,
            )
            for seat in (self.seat, *self.labels.others)
        ]
        return Result(title, words.stake_text(reveal.stake, self.game.rules), lines, won)

    def _seen(self, game: Game) -> tuple[View, Faces]:
        """All that is drawn or spoken comes from here, so a covered hand can reach nothing."""
        view, faces = game.view(self.seat), game.faces(self.seat)
        return (replace(view, hand=()), replace(faces, hand=())) if self.covered else (view, faces)

    def _toggle_cover(self) -> None:
        if self.waiting and not self.stage.performing:
            self.setFocus()
            self.peek.begin()
            announce(self, self._message()[0])
        else:
            self.peek.end()

    def _show_turn_card(self) -> None:
        if self.waiting and not self.stage.performing:
            name, portrait = self.names[self.seat], self.labels.avatars[self.seat]
            title = tr("Pass the screen to {name}").format(name=name)
            action = tr("I am {name}: show my cards (V)").format(name=name)
            self.turn_card.offer(portrait, title, action)
        else:
            self.turn_card.hide()

    def _picked_play(self) -> Play | None:
        """The chosen reading, or else the likeliest of those that top the table, or of any."""
        view, ranks = self.view, [card.rank for card in self.hand.picked]
        plays = view.readings(ranks) or readings(ranks, view.wild)
        if not plays:
            return None
        return pick(
            self.hand.picked, self._reading if self._reading in plays else plays[0], view.wild
        )

    def _hinted_button_move(self) -> Move | None:
        """This turn's hint, if it raises no cards and the player has raised none since."""
        game, move = self._offered or (None, None)
        fresh = game == self.game and not self.hand.picked
        return move if fresh and not isinstance(move, Play) else None

    def _message(self) -> message.Message:
        view = self.view
        if self.covered or self.way.holds_play:
            return "", ""
        if self.way.autoplay:
            return tr("Autoplay is playing for you. Press it again to take over"), ""
        if self.hand.picked and view.phase == "playing":
            return message.of_selection(view, self._picked_play())
        if view.to_act != self.seat:
            return "", ""
        if hinted := self._hinted_button_move():
            return suggestion_text(words.choice_text(view, hinted)), "bulb"
        return message.of_turn(view)

    def _log_rect(self) -> QRectF:
        """Across the table from the play to beat."""
        right_seat = (self.view.seat + 1) % self.view.seats
        return LEFT_LOG if self.view.standing_seat == right_seat else RIGHT_LOG

    def _has_room_for_log(self) -> bool:
        """Whether it has plays to list, and would hide none on the table."""
        cards = (pose.rect for key, pose in self.scene().frame().items() if isinstance(key, Card))
        return bool(self.view.plays) and not any(map(self._log_rect().intersects, cards))

    def _fill_log(self) -> None:
        self.stage.dock(self.log, self._log_rect())
        self.log.show_view(self.view, self.labels)

    def _toggle_log(self) -> None:
        if self.log.isVisible():
            self.setFocus()
            self.log.hide()
        else:
            self.log.show()
            self.log.raise_()
            self._fill_log()
            self.log.turns.setFocus()

    def _toggle_groups(self) -> None:
        self.stage.hurry()
        GROUPED.set(self.shell.settings, not GROUPED.get(self.shell.settings))
        self.stage.arrange(self.frame(), SORT_TIME)
        self.refresh_controls()
        cards = (card for group in self.scene().groups() for card in group)
        announce(self, ", ".join(words.index_text(card.rank) for card in cards))

    def _find_play(self) -> None:
        """Raises the play that follows the raised one."""
        view = self.view
        if self.my_turn and view.phase == "playing" and (plays := selection.steps(view)):
            raised = self._picked_play()
            following = plays.index(raised) + 1 if raised in plays else 0
            self.hand.picked = []
            self._raise(plays[following % len(plays)])

    def _raise(self, play: Play | None) -> None:
        self._reading, before = play, self.hand.picked
        self.hand.pick_ranks(play.cards(self.view.wild) if play else ())
        if self.hand.picked == before:  # or else it has been shown
            self._show_choice()

    def _choose_reading(self, play: Play) -> None:
        self._reading = play
        self._show_choice()

    def _offer_readings(self) -> None:
        view, cards = self.view, tuple(self.hand.picked)
        choosing = self.my_turn and view.phase == "playing"
        plays = view.readings(card.rank for card in cards) if choosing else []
        if len(plays) > 1 and (play := self._picked_play()):
            self.readings.offer(plays, play, cards, view.wild, FOUR_COLOUR.get(self.shell.settings))
            self.readings.raise_()
        elif self.readings.isAncestorOf(self.focusWidget()):
            self.setFocus()
        self.readings.setVisible(len(plays) > 1)

    def _selection_changed(self) -> None:
        self.shell.sounds.play("select")
        self._show_choice()

    def _show_choice(self) -> None:
        self.stage.arrange(self.frame(), RAISE_TIME)
        self.refresh_controls()
        announce(self, self._message()[0])

    def _play_picked(self) -> None:
        if (play := self._picked_play()) in self.view.legal_moves():
            self.submit(play)

    def _pass(self) -> None:
        if PASS in self.view.legal_moves():
            self.submit(PASS)
        elif self.my_turn:
            announce(self, refusal_text(Reason.LEADER_MUST_PLAY))
