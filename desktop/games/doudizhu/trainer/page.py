"""Counting cards while bots play a hand, which is seen from one seat and stops for questions."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer

import ai
from ai.cancel import Cancel
from ai.play import play_out
from core.doudizhu import SEATS, Game, Play, new_game
from core.seeds import Stream
from desktop.games.doudizhu.options import FOUR_COLOUR, LARGE_CARDS
from desktop.games.doudizhu.table import pictures
from desktop.games.doudizhu.table.page import BUTTONS
from desktop.games.doudizhu.table.scene import Scene
from desktop.games.doudizhu.table.sorting import high_first
from desktop.games.doudizhu.text import words
from desktop.games.doudizhu.trainer import asking, questions
from desktop.games.doudizhu.trainer.questions import Count, Level
from desktop.parts.kind import GameKind
from desktop.records import slots
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.trainer.page import TrainerPage
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, frame, row

BOT = "steady"
FEWEST_STOPS = 3  # in a hand that is worth watching
DEAL_PAUSE, PASS_PAUSE, CARD_PAUSE, MOVE_TIME = 3500, 450, 80, 220  # milliseconds
FASTEST_PACE = 0.6  # a hand that went by at once could not be counted

Hand = tuple[list[Game], dict[int, Count]]  # from the first lead to the last question; the stops


def played_hand(seed: str, level: Level, cancel: Cancel) -> Hand:
    bots, stream, number = [ai.make_bot("doudizhu", BOT)] * SEATS, Stream(seed), 0
    while True:
        number += 1
        positions = play_out(new_game(seed, number), bots, cancel=cancel)
        games = [game for game in positions if game.landlord is not None]
        stops = questions.stops([game.view(0) for game in games], level, stream)
        if len(stops) >= FEWEST_STOPS:
            return games[: max(stops) + 1], stops


def title() -> str:
    return tr("Counting trainer")


class CountingPage(TrainerPage):
    score_rect = QRectF(540, 12, 724, 76)
    card_rect = QRectF(324, 104, 632, 450)

    def __init__(self, shell: Shell, route: routes.Trainer, kind: GameKind) -> None:
        super().__init__(shell, route, kind, pictures.paint_backdrop)
        self._labels = self.labels_among([BOT] * (SEATS - 1))
        self._level = questions.level_at(0)  # of the hand: it never changes in the middle of one
        self._games = [new_game("counting trainer")]  # a deal to lie under the introduction
        self._stops: dict[int, Count] = {}
        self._at, self._paused = 0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)
        self.pause = Button(tr("Pause"), self._toggle_pause)
        self.next = Button(tr("Next play"), self.step, icon="next", repeats=True)
        self._controls = frame(row(STRETCH, self.pause, self.next, STRETCH))
        self.stage.dock(self._controls, BUTTONS)
        self._controls.hide()
        self.stage.arrange(self._scene().without_moves())
        self.note.setText(asking.watch_text(self._level))
        self.introduce(
            title(),
            tr(
                "A hand plays itself, your cards included. Keep count of what goes by: now and"
                " then it stops, and asks what the other two still hold."
            ),
            tr("Space pauses, and → shows the next play at once."),
        )

    @property
    def game(self) -> Game:
        return self._games[self._at]

    def go_on(self) -> None:
        if self.run and self._stops:
            self._show(self._level.pause)
            return
        self._stops, self._level = {}, questions.level_at(self.run)
        self.note.setText(asking.watch_text(self._level))
        self.stage.arrange({}, MOVE_TIME)
        self.tasks.run(partial(played_hand, slots.secret_text(16), self._level), self._deal)

    def step(self) -> None:
        """To the question that is due, or else to the next move."""
        self._timer.stop()
        if self.card or not self._stops:
            return
        if count := self._stops.pop(self._at, None):
            self._ask(count)
            return
        self._at += 1
        seat, move = self.game.view(0).plays[-1]
        ranks = move.ranks if isinstance(move, Play) else ()
        self.shell.sounds.play("play" if ranks else "pass")
        # Card by card, since a shape's name leaves out its spare cards.
        said = ", ".join(map(words.rank_text, ranks)) or words.move_text(move)
        announce(self, tr("{name}: {move}").format(name=self._labels.names[seat], move=said))
        self._show(self._level.pause + CARD_PAUSE * len(ranks) if ranks else PASS_PAUSE)

    def handle_key(self, key: int) -> bool:
        if key == Qt.Key.Key_Space:
            self._toggle_pause()
        elif key == Qt.Key.Key_Right:
            self.step()
        else:
            return False
        return True

    def entered(self) -> None:
        super().entered()
        if not (self.card or self._stops):  # the deal was cancelled as the page was left
            self.go_on()

    def left(self) -> None:
        if self._timer.isActive():
            self._toggle_pause()

    def _deal(self, hand: Hand) -> None:
        (self._games, self._stops), self._at = hand, 0
        self.shell.sounds.play("deal")
        cards = ", ".join(words.rank_text(card.rank) for card in high_first(self.game.hands[0]))
        own = tr("{name}: {move}").format(name=tr("In your hand"), move=cards)
        announce(self, f"{self.note.text()} {own}")
        self._show(DEAL_PAUSE)

    def _scene(self) -> Scene:
        game, settings = self.game, self.shell.settings
        return Scene(
            game.view(0),
            game.faces(0),
            None,
            self._labels,
            game.scores,
            settings.back,
            counter=False,
            large=LARGE_CARDS.get(settings),
            four_colour=FOUR_COLOUR.get(settings),
        )

    def _show(self, pause: int) -> None:
        self.stage.arrange(self._scene().frame(), MOVE_TIME)
        self._controls.show()
        self._timer.setInterval(round(pause * max(self.stage.pace, FASTEST_PACE)))
        if not self._paused:
            self._timer.start()

    def _ask(self, count: Count) -> None:
        """The plays leave the table first, so the answer has to come from memory."""
        scene = self._scene()
        self.stage.arrange(scene.without_moves(), MOVE_TIME)
        self.ask(asking.question(count, scene.faces, scene.four_colour))
        self._controls.hide()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self.pause.setText(tr("Continue") if self._paused else tr("Pause"))
        self._timer.stop() if self._paused else self._timer.start()
