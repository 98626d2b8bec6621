"""Compare: two plays of the same deal, opened at the move where they parted."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ai import TooHard, coach
from ai.cancel import Cancel
from ai.coach import Decision, PlayedTurn
from ai.estimate import Against
from desktop.parts.seat_labels import SeatLabels
from desktop.screens.study.line import Line
from desktop.screens.study.panels.commentary import mover_text, no_advice_text
from desktop.screens.study.panels.header import TurnUp
from desktop.screens.study.studied_game import StudiedGame
from desktop.screens.study.two_lines.page import Side, TwoLinesPage
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.tasks import Tasks
from desktop.table.decision_card import PLAIN, DecisionCard, ShownMove
from desktop.table.text.grades import cost_text, grade_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, Segmented, announce, column, label, row


def parting_of(mine: Line, theirs: Line) -> int | None:
    """The index of the first position from which they went different ways."""
    pairs = zip(mine.own[-1].moves, theirs.own[-1].moves, strict=False)
    return next((index for index, (one, other) in enumerate(pairs) if one != other), None)


def _judged(turn: PlayedTurn, against: Against, cancel: Cancel) -> Iterator[object]:
    """The decision and then its evidence, or nothing where the coach has no advice."""
    with suppress(TooHard):
        yield coach.decide(turn, cancel, against)
        yield coach.evidence(turn.view, turn.move, against, cancel)


class ComparePage(TwoLinesPage):
    """Up to the parting the two lines keep in step. After it each keeps its own place."""

    def __init__(self, shell: Shell, route: routes.Compare) -> None:
        self._studied = studied = StudiedGame(route.mine)
        kind, seat, mine = studied.kind, studied.seat, studied.labels
        theirs = SeatLabels.of(route.mine.players, route.their_name, seat)
        theirs = theirs.with_portrait(route.their_portrait)
        sides = []
        for record, labels in ((route.mine, mine), (route.theirs, theirs)):
            line = Line(record.positions())
            title = kind.parts.narrator.outcome(line.own[-1], labels).title
            points = tr("Points: {points}").format(points=kind.points_text(record.points))
            sides.append(Side(labels.names[seat], line, labels, f"{title} · {points}"))
        super().__init__(shell, route, kind, sides)
        self.parting = parting_of(sides[0].line, sides[1].line)
        self.decisions: dict[int, Decision] = {}  # at the parting, by side
        self.examined = False  # whether the coach has nothing more to say at this position
        self._parting_tasks = Tasks(self)

        self.turn_up = TurnUp(kind.parts.narrator.turn_up_text())
        self.turn_up.toggled.connect(self.show_position)
        self.to_parting = Button(tr("Where you parted"), self._to_parting, "brass")
        self.other = Button(tr("The other play"), self.flip)
        self.card = DecisionCard(kind, shell.settings, (self.to_parting, self.other))
        self.title = label(role="heading", wrap=True)
        self.verdicts = [label(side.name, "term", wrap=True) for side in sides]
        heading = row(self.title, self.turn_up, margin=(6, 0))
        heading.setStretchFactor(self.title, 1)
        names = {str(at): side.name for at, side in enumerate(sides)}
        self.flipper = Segmented(names, "0", tr("Which line"))
        self.flipper.chosen.connect(self._choose)
        self.endings = [label(side.ending, "muted", wrap=True) for side in sides]
        plays = (column(*it, spacing=0) for it in zip(self.verdicts, self.endings, strict=True))
        beside = column(self.flipper, self.card, spacing=8)
        beside.setStretchFactor(self.card, 1)
        self.lay_out(heading, column(*plays, spacing=6), beside)
        for side in sides:
            side.line.go_to(side.line.last if self.parting is None else self.parting)
        self._show_verdicts()
        self.set_heading(kind.title(), tr("Compare"), route.their_name)

    @property
    def all_up(self) -> bool:
        return self.turn_up.isChecked()

    def entered(self) -> None:
        self.playback.stop()
        if self.parting is None or not self._is_judged(self.sides[0].line, self.parting):
            return
        for at, side in enumerate(self.sides):
            turn = _turn_at(side.line, self.parting)
            work = partial(coach.review, [turn], against=self._studied.record.players)
            self._parting_tasks.stream(work, partial(self._graded, at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_U:
            self.turn_up.click()
        elif event.key() == Qt.Key.Key_P:
            self._to_parting()
        else:
            super().keyPressEvent(event)

    def flipped(self) -> None:
        self.flipper.select(str(self.shown))
        line, left = self.side.line, self.sides[1 - self.shown].line
        if self.parting is None or left.index <= self.parting:
            line.go_to(left.index, lifted=left.lifted)
        elif line.index < self.parting:
            line.go_to(self.parting)
        self.playback.stop()

    def show_side(self) -> None:
        self.tasks.cancel()
        line, labels = self.side.line, self.board.labels
        self.title.setText(self._place_text(line))
        narrator, move = self.kind.parts.narrator, line.next_move
        self.examined = True
        if move is None or line.mover is None:
            told = narrator.outcome if line.index == line.last else narrator.standing
            self.card.say(*told(line.position, labels), *self._buttons())
            self._recall()
        else:
            judged = self._is_judged(line, line.index) and not self.playback.playing
            self._tell_move(tr("The coach is thinking…") if judged else "")
            if judged:
                self.examined = False
                work = partial(_judged, _turn_at(line, line.index), self._studied.record.players)
                self.tasks.stream(work, self._found, self._all_found)
            else:
                self._recall()
        announce(self, f"{self.title.text()}. {self.card.spoken}")

    def _choose(self, side: str) -> None:
        if int(side) != self.shown:
            self.flip()

    def _is_judged(self, line: Line, index: int) -> bool:
        return self._studied.has_coach and line.own[index].to_act == self._studied.seat

    def _buttons(self) -> list[Button]:
        line = self.side.line
        away = self.parting is not None and (line.index != self.parting or line.lifted)
        return [*[self.to_parting] * away, self.other]

    def _place_text(self, line: Line) -> str:
        if self.parting is None:
            return tr("Both made the same moves")
        if line.index - line.lifted < self.parting:
            return tr("The same so far")
        if line.index == self.parting:
            return tr("Here the two plays part")
        return tr("After the parting")

    def _words(self, line: Line, index: int) -> str:
        turn = _turn_at(line, index)
        return self.kind.parts.narrator.choice_text(turn.view, turn.move)

    def _tell_move(self, text: str) -> None:
        _, line, labels, _ = self.side
        name, turn = labels.names[line.mover or 0], tr("Turn {turn}").format(turn=line.index + 1)
        title = tr("{name}: {move}").format(name=name, move=self._words(line, line.index))
        self.card.say(title, text, *self._buttons(), note=turn)
        self.card.show_move(name, _turn_at(line, line.index).move, line.position)

    def _recall(self) -> None:
        """The two moves that led to this position, the latest first."""
        _, line, labels, _ = self.side
        shown = []
        for before in range(line.index)[:-3:-1]:
            turn, number = _turn_at(line, before), tr("Turn {turn}").format(turn=before + 1)
            caption = f"{number} · {labels.names[turn.view.seat]}"
            shown.append(ShownMove(caption, PLAIN, turn.move, line.own[before]))
        self.card.recall(shown)

    def _found(self, found: object) -> None:
        if not isinstance(found, Decision):
            self.card.show_evidence(found)
            return
        line, labels = self.side.line, self.board.labels
        caption = mover_text(self._studied.seat, labels)
        note = tr("Turn {turn}").format(turn=line.index + 1)
        self.card.explain(
            found, line.position, labels, *self._buttons(), caption=caption, note=note
        )
        self.card.await_evidence()
        announce(self, self.card.spoken)

    def _all_found(self) -> None:
        self.examined = True
        if self.card.grade.isHidden():
            self._tell_move(no_advice_text())

    def _graded(self, side: int, decision: Decision) -> None:
        self.decisions[side] = decision
        self._show_verdicts()

    def _show_verdicts(self) -> None:
        """Each side's move at the parting, with its grade and cost once they are known."""
        if self.parting is None:
            return
        for at, (side, shown) in enumerate(zip(self.sides, self.verdicts, strict=True)):
            name = side.labels.names[side.line.own[self.parting].to_act or 0]
            move = self._words(side.line, self.parting)
            turn = tr("Turn {turn}").format(turn=self.parting + 1)
            parts = [turn, tr("{name}: {move}").format(name=name, move=move)]
            if decision := self.decisions.get(at):
                verdict = decision.verdict
                parts += [grade_text(verdict.grade), cost_text(self.kind.name, verdict)]
            shown.setText(" · ".join(parts))

    def _to_parting(self) -> None:
        if self.parting is not None:
            self.playback.go_to(self.parting)


def _turn_at(line: Line, index: int) -> PlayedTurn:
    game = line.own[index]
    return PlayedTurn(index, game.view(game.to_act or 0), line.own[index + 1].moves[-1])
