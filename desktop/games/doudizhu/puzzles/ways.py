"""Playing an ending or a puzzle against the solver. Neither is saved, so it may see every hand."""

from collections.abc import Callable
from functools import partial

import ai
from ai.cancel import Cancel
from ai.endings.puzzles import chapters
from core.doudizhu import Game, Move
from desktop.games.doudizhu.puzzles import progress
from desktop.games.doudizhu.puzzles.progress import Solved
from desktop.games.doudizhu.puzzles.words import blurb, too_hard_text
from desktop.games.doudizhu.routes import AtPuzzle
from desktop.games.doudizhu.text import words
from desktop.shell.page import Heading
from desktop.shell.routes import Stacking
from desktop.table.panels import Result
from desktop.table.ways.way import Aids, Way
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button

DEFENCE_PAUSE = 500  # milliseconds


def _best(game: Game, cancel: Cancel) -> tuple[Move, bool] | None:
    """The solver's move, and whether it wins. None where the position is beyond it."""
    try:
        return ai.best_open_move(game, cancel), any(ai.solve_open(game, cancel).values())
    except ai.TooHard:
        return None


class Ending(Way):
    can_restart = True
    shows_deal = False

    def __init__(self) -> None:
        self.own_turns: list[Game] = []  # the positions that the player moved from
        self._slipped: int | None = None  # which of those moves gave the win away
        self._helped = False

    @property
    def game(self) -> Game:
        assert isinstance(self.table.game, Game)
        return self.table.game

    @property
    def won(self) -> bool:
        return self.game.scores[self.viewer] > 0

    @property
    def aids(self) -> Aids:
        return Aids(hints=True, faces=False)

    def heading(self) -> Heading:
        return Heading(self.kind.title(), tr("Ending"), tr("Not recorded"))

    def brief(self) -> tuple[str, str]:
        """A title, and the task."""
        return tr("Your ending"), tr("Every hand is face up, and the others play perfectly.")

    def begin_turn(self) -> None:
        """The coach, who sees one hand, has nothing to add to the solver."""

    def submit(self, move: Move) -> None:
        self.own_turns.append(self.game)
        super().submit(move)

    def ask_opponent(self, seat: int) -> None:
        self.page.start_pause(DEFENCE_PAUSE)
        self._solve(self._defend)

    def hint(self) -> None:
        self._solve(self._offer_hint)

    def finish(self) -> None:
        if self.won:
            result = Result(tr("Solved!"), tr("No defence could stop that."), (), won=True)
        else:
            result = Result(tr("Refuted"), self._slip_text(), (), won=False)
        self.page.show_result(result, self.result_buttons())

    def result_buttons(self) -> list[Button]:
        return [Button(tr("Start again"), self.restart), *super().result_buttons()]

    def restart(self) -> None:
        self._return_to(0)

    @property
    def can_take_back(self) -> bool:
        return bool(self.own_turns)

    def take_back(self) -> None:
        self._return_to(len(self.own_turns) - 1)

    def _return_to(self, turn: int) -> None:
        if turn not in range(len(self.own_turns)):
            return
        position = self.own_turns[turn]
        del self.own_turns[turn:]
        if self._slipped is not None and self._slipped >= turn:
            self._slipped = None
        self.page.rewind(position)

    def _slip_text(self) -> str:
        return tr("The other side went out first.")

    def _solve(self, then: Callable[[Move, bool], object]) -> None:
        def answered(found: tuple[Move, bool] | None) -> None:
            then(*found) if found else self.page.advice.say(too_hard_text())

        self.page.tasks.run(partial(_best, self.game), answered)

    def _defend(self, move: Move, wins: bool) -> None:
        partner = self.game.view(self.viewer).partner
        if wins and self.game.to_act != partner and self._slipped is None:
            self._slipped = len(self.own_turns) - 1
        self.page.move_after_pause(move)

    def _offer_hint(self, move: Move, wins: bool) -> None:
        self._helped |= wins
        lost = tr("There is no win from here. Take a move back, or play on to see why.")
        self.page.advice.say(self.page.offer(move) if wins else lost)


class Puzzle(Ending):
    def __init__(self, place: AtPuzzle) -> None:
        super().__init__()
        self._place = place
        self.puzzle = chapters()[place.chapter][place.number]

    def heading(self) -> Heading:
        total = len(chapters()[self._place.chapter])
        note = tr("{count} of {total}").format(count=self._place.number + 1, total=total)
        return Heading(self.kind.title(), tr("Puzzle"), note)

    def brief(self) -> tuple[str, str]:
        task = tr("Go out first against the best defence. Only one first move wins.")
        if self.game.view(self.viewer).partner is not None:
            task = tr("You or your partner must go out first. Only one first move wins.")
        return blurb(self._place.chapter).title, task

    def finish(self) -> None:
        if self.won:
            solved = Solved.HELPED if self._helped else Solved.ALONE
            progress.mark(self.shell.store, self.puzzle, solved)
            self.shell.show_store_state()
        super().finish()

    def result_buttons(self) -> list[Button]:
        shell, place = self.shell, self._place
        leave = Button(tr("All puzzles"), shell.back)
        if not self.won:
            again = partial(self._return_to, self._slipped or 0)
            return [leave, Button(tr("Try it again"), again, "brass")]
        if not (following := progress.next_open(shell.store, place.chapter, place.number)):
            return [leave]
        go_on = partial(shell.go, AtPuzzle(place.game, *following), Stacking.INSTEAD)
        same = following[0] == place.chapter
        return [leave, Button(tr("Next puzzle") if same else tr("Next chapter"), go_on, "brass")]

    def _slip_text(self) -> str:
        slipped = self._slipped or 0
        move = self.game.moves[len(self.own_turns[slipped].moves)]
        text = tr("The win slipped away at your move {number}: {move}.")
        return text.format(number=slipped + 1, move=words.move_text(move))
