"""The real table with every hand face up, where the solver plays the other seats."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF, Qt

import ai
from ai.cancel import Cancel
from ai.endings.puzzles import chapters
from core.doudizhu import Cards, Game, Move
from desktop.games.doudizhu.puzzles import progress
from desktop.games.doudizhu.puzzles.progress import Solved
from desktop.games.doudizhu.puzzles.words import blurb, too_hard_text
from desktop.games.doudizhu.routes import AtEnding, AtPuzzle
from desktop.games.doudizhu.table.page import CardsPage
from desktop.games.doudizhu.table.scene import Scene, high_first
from desktop.games.doudizhu.text import words
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.records import Slot, Table
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable, Stacking
from desktop.table.cues import Cues
from desktop.table.panels import Result
from desktop.table.stage.sprite import Pose
from desktop.table.stage.stage import Frame
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

BRIEF = QRectF(16, 12, 1248, 76)
CARD_WIDTH, HAND_SPAN, ROW = 66, 216, 10
DEFENCE_PAUSE = 500  # milliseconds


@dataclass(frozen=True)
class OpenScene(Scene):
    hands: tuple[Cards, ...] = ()

    def furniture(self) -> Frame:
        """Nothing is staked or unseen."""
        return {key: pose for key, pose in super().furniture().items() if key != "stake"}

    def extra(self) -> Frame:
        return {}

    def fan(self, seat: int) -> Frame:
        cards, (x, y), poses = high_first(self.hands[seat]), self.held_at(seat), Frame()
        rows = [cards[:ROW], cards[ROW:]]
        for line, held in enumerate(rows):
            step = min(44, HAND_SPAN / max(len(held) - 1, 1))
            for i, card in enumerate(held):
                place = x + (i - (len(held) - 1) / 2) * step, y + 36 * line - 14 * bool(rows[1])
                said = f"{self.labels.names[seat]}: {words.card_text(card)}"
                poses[card] = Pose(self.card(card, CARD_WIDTH), *place, 10 + len(poses), label=said)
        return poses


def _best(game: Game, cancel: Cancel) -> tuple[Move, bool] | None:
    """The solver's move, and whether it wins. None where the position is beyond it."""
    try:
        return ai.best_open_move(game, cancel), any(ai.solve_open(game, cancel).values())
    except ai.TooHard:
        return None


class EndingPage(CardsPage):
    """It is never recorded, which is why the other seats may see every card."""

    def __init__(self, shell: Shell, route: AtEnding | AtPuzzle, kind: GameKind) -> None:
        self._start = route.position if isinstance(route, AtEnding) else _puzzle_game(route)
        table = Table.scratch(Slot.of(kind.name, "learn"), self._start)
        super().__init__(shell, AtTable(table), kind)
        self.route, self.help_topic = route, "study"
        self._dealt, self._helped = True, False
        self._own_turns: list[Game] = []  # the positions that the player moved from
        self._slipped: int | None = None  # which of those moves gave the win away
        self.take_back = Button(tr("Take back"), self._take_back, size="small", repeats=True)
        self.again = Button(tr("Start again"), self.restart, icon="retry", size="small")
        title, task = self.brief()
        texts = column(STRETCH, label(title, "heading"), label(task, "muted"), STRETCH, spacing=0)
        brief = row(texts, STRETCH, self.take_back, self.again, margin=(20, 4))
        self.stage.dock(frame(brief, "panel"), BRIEF)
        self.setAccessibleDescription(task)
        self.can_restart = True

    def brief(self) -> tuple[str, str]:
        return tr("Your ending"), tr("Every hand is face up, and the others play perfectly.")

    @property
    def labels(self) -> SeatLabels:
        """The solver is none of the characters, so its seats go by their letters."""
        return SeatLabels.lettered(self.game.seats, self.seat).with_portrait(
            self.shell.settings.portrait
        )

    def scene(self, game: Game | None = None) -> Scene:
        closed = replace(super().scene(game), counter=False)
        return OpenScene(**vars(closed), hands=(game or self.game).hands)

    def cues(self) -> Cues:
        """A puzzle is solved in silence."""
        return ()

    def recreate(self) -> "EndingPage":
        assert isinstance(self.route, AtEnding | AtPuzzle)
        page = type(self)(self.shell, self.route, self.kind)
        page.table, page._own_turns, page._helped = self.table, self._own_turns, self._helped
        return page

    def restart(self) -> None:
        self._return_to(0)

    def submit(self, move: Move) -> None:
        if self.my_turn:
            self._own_turns.append(self.game)
        super().submit(move)

    def refresh_controls(self) -> None:
        super().refresh_controls()
        for button in (self.take_back, self.again):
            button.setEnabled(bool(self._own_turns))

    def handle_key(self, key: int) -> bool:
        if key != Qt.Key.Key_U:
            return super().handle_key(key)
        self._take_back()
        return True

    def hint(self) -> None:
        if self.my_turn:
            self._solve(self._offer_hint)

    def outcome(self) -> Result:
        won = self.game.scores[self.seat] > 0
        if won:
            return Result(tr("Solved!"), tr("No defence could stop that."), (), won)
        return Result(tr("Refuted"), self._slip_text(), (), won)

    def _slip_text(self) -> str:
        return tr("The other side went out first.")

    def _solve(self, then: Callable[[Move, bool], object]) -> None:
        def answered(found: tuple[Move, bool] | None) -> None:
            then(*found) if found else self.advice.say(too_hard_text())

        self.tasks.run(partial(_best, self.game), answered)

    def _prepare_hints(self) -> None:
        """The coach, who sees one hand, has nothing to add to the solver."""

    def _ask_bot(self) -> None:
        self._start_pause(DEFENCE_PAUSE)
        self._solve(self._defend)

    def _defend(self, move: Move, wins: bool) -> None:
        if wins and self._slipped is None:
            self._slipped = len(self._own_turns) - 1
        self._bot_answered(move)

    def _offer_hint(self, move: Move, wins: bool) -> None:
        self._helped |= wins
        lost = tr("There is no win from here. Take a move back, or play on to see why.")
        self.advice.say(self.offer(move) if wins else lost)

    def _take_back(self) -> None:
        self._return_to(len(self._own_turns) - 1)

    def _return_to(self, turn: int) -> None:
        if turn not in range(len(self._own_turns)):
            return
        self._forget_due_move()
        self.stage.stop()
        self.setFocus()
        self.table = replace(self.table, game=self._own_turns[turn])
        del self._own_turns[turn:]
        if self._slipped is not None and self._slipped >= turn:
            self._slipped = None
        self.hand.picked = []
        self.perform([])

    def _show_heading(self) -> None:
        self.set_heading(self.kind.title(), tr("Ending"), tr("Not recorded"))

    def _result_buttons(self) -> list[Button]:
        return [
            Button(tr("Start again"), self.restart),
            Button(tr("Back"), self.shell.back, "brass"),
        ]


def _puzzle_game(route: AtPuzzle) -> Game:
    return chapters()[route.chapter][route.number].game()


class PuzzlePage(EndingPage):
    route: AtPuzzle

    def brief(self) -> tuple[str, str]:
        task = tr("Go out first against the best defence. Only one first move wins.")
        return blurb(self.route.chapter).title, task

    def _slip_text(self) -> str:
        slipped = self._slipped or 0
        move = self.game.moves[len(self._own_turns[slipped].moves)]
        text = tr("The win slipped away at your move {number}: {move}.")
        return text.format(number=slipped + 1, move=words.move_text(move))

    def _show_heading(self) -> None:
        count = len(chapters()[self.route.chapter])
        place = tr("{count} of {total}").format(count=self.route.number + 1, total=count)
        self.set_heading(self.kind.title(), tr("Puzzle"), place)

    def _show_result(self) -> None:
        if self.game.scores[self.seat] > 0:
            puzzle = chapters()[self.route.chapter][self.route.number]
            progress.mark(self.shell.store, puzzle, Solved.HELPED if self._helped else Solved.ALONE)
            self.shell.show_store_state()
        super()._show_result()

    def _result_buttons(self) -> list[Button]:
        shell, route = self.shell, self.route
        leave = Button(tr("All puzzles"), shell.back)
        if self.game.scores[self.seat] < 0:
            again = partial(self._return_to, self._slipped or 0)
            return [leave, Button(tr("Try it again"), again, "brass")]
        if not (place := progress.next_open(shell.store, route.chapter, route.number)):
            return [leave]
        go_on = partial(shell.go, AtPuzzle(route.game, *place), Stacking.INSTEAD)
        same = place[0] == route.chapter
        return [leave, Button(tr("Next puzzle") if same else tr("Next chapter"), go_on, "brass")]
