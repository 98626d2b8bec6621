"""What the coach's card says at each kind of position."""

from collections.abc import Sequence

from ai.coach import Decision
from core import Game, Move
from desktop.screens.study.line import Line
from desktop.screens.study.panels.coach_card import CoachCard
from desktop.screens.study.studied_game import StudiedGame
from desktop.table.text.grades import cost_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button


def no_advice_text() -> str:
    return tr("The coach has no advice here: this ending is too large to rate.")


class Commentary(CoachCard):
    def __init__(self, studied: StudiedGame) -> None:
        self.retry = Button(tr("Try it again"), None, "brass", icon="retry", size="small")
        self.step_in = Button(tr("Play it"), None, "brass", size="small")
        self.other_line = Button("", None, "brass", size="small")
        self.why = Button(tr("Show me why"), icon="play", size="small")
        self.leave = Button(tr("Back to the game"), size="small")
        super().__init__((self.retry, self.step_in, self.other_line, self.why, self.leave))
        self._studied, self._names = studied, studied.labels.names
        # A reason speaks to the mover as "you", whichever seat that is.
        self._others = list(self._names)
        self._others[studied.seat] = studied.player_name or tr("Player")
        self._narrator, self._coach_text = (
            studied.kind.parts.narrator,
            studied.kind.parts.coach_text,
        )

    def tell_decision(self, decision: Decision, line: Line) -> None:
        turn, verdict, *_ = decision
        move, notes = self._words(line.position, turn.move), [self._turn_text(line)]
        if line.next_move is None:
            title = tr("The coach’s choice: {move}").format(move=move)
            _, text = self._coach_text.merit_caption(
                turn.view, turn.move, decision.merit, self._others
            )
            self.say(title, text, self.step_in, self.why, *self._way_back(line), note=notes[0])
            return
        if verdict.cost:
            notes.append(cost_text(self._studied.kind.name, verdict))
        name = self._names[turn.view.seat] if line.follows_game else tr("Tried")
        notes.insert(0, tr("{name}: {move}").format(name=name, move=move))
        buttons = [self.retry] if line.follows_game else [self.step_in]
        if len(turn.view.legal_moves()) == 1 and line.follows_game:
            buttons = []
        title, text = self._coach_text.explain(decision, self._others)
        buttons += [self.why, *self._way_back(line)]
        self.say(title, text, *buttons, note=" · ".join(notes), grade=verdict.grade)

    def tell_waiting(self, line: Line) -> None:
        self._tell_mover(line, tr("The coach is thinking…"))

    def tell_no_advice(self, line: Line) -> None:
        self._tell_mover(line, no_advice_text())

    def tell_position(self, line: Line) -> None:
        """For a position that is over, or whose mover is hidden or unknown."""
        game = line.position
        if line.mover is None:
            title, text = self._narrator.standing(game, self._studied.labels)
            self.say(title, text, *self._way_back(line))
        elif line.mover in game.known_seats:
            text = tr("Turn everything face up to see the coach’s choices for this seat.")
            self._tell_mover(line, text)
        else:
            self._tell_mover(line, tr("What this seat holds is not known, so it is not judged."))

    def ask_again(self, line: Line) -> None:
        text = tr("Make another move under the table, and the coach will say how it was.")
        self.say(tr("Try it again"), text, self.leave, note=self._turn_text(line))

    def tell_refusal(self, reason: str, line: Line) -> None:
        self.say(tr("That can’t be played"), reason, self.leave, note=self._turn_text(line))

    def tell_why(self, decision: Decision, positions: Sequence[Game]) -> None:
        move, best = positions[1].moves[-1], decision.verdict.best.move
        title = tr("What follows: {move}").format(move=self._words(positions[0], move))
        end = self._narrator.standing(positions[-1], self._studied.labels).title
        text = tr("{result}, in a typical line. What the others hold in it is a guess.")
        self.other_line.setText(
            tr("The move in question") if move == best else tr("The better move")
        )
        buttons = [self.leave] if decision.turn.move == best else [self.other_line, self.leave]
        self.say(title, text.format(result=end), *buttons, note=tr("Show me why"))

    def _tell_mover(self, line: Line, text: str) -> None:
        name, move = self._names[line.mover or 0], line.next_move
        if move is None:
            title = tr("Next to move: {name}").format(name=name)
        else:
            title = tr("{name}: {move}").format(name=name, move=self._words(line.position, move))
        self.say(title, text, *self._way_back(line), note=self._turn_text(line))

    def _way_back(self, line: Line) -> list[Button]:
        return [] if line.branch is None else [self.leave]

    def _words(self, game: Game, move: Move) -> str:
        return self._narrator.choice_text(game.view(game.to_act or 0), move)

    def _turn_text(self, line: Line) -> str:
        return tr("Turn {turn}").format(turn=line.index + 1)
