"""A lesson at the table: its worked position, and then those to solve. No move is played out,
since what the other seats happen to hold says nothing of whether it was right."""

from collections.abc import Callable
from functools import partial

from ai import coach
from ai.coach import Decision, PlayedTurn
from ai.lessons import Exercise
from core import Move
from desktop.parts.lessons import Teaching
from desktop.records.learning.drills import players_of
from desktop.records.learning.lessons import Sitting
from desktop.shell.page import Heading
from desktop.shell.routes import Stacking
from desktop.table.learning.slip import Slip
from desktop.table.ways.way import Aids, Playing, TurnLoop, Way, unsaved_table
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button


class InLesson(Way):
    """The teacher speaks on a slip of paper, and play is held for as long as that is up."""

    shows_deal = False
    survives_retranslation = False  # the lesson's page has the sitting, and offers to go on

    def __init__(self, sitting: Sitting, exercise: Exercise) -> None:
        self.sitting, self.exercise = sitting, exercise

    @property
    def route(self) -> Playing:
        it = self.exercise
        return Playing(unsaved_table(it.game, it.position, players_of(it)), self)

    @property
    def teaching(self) -> Teaching:
        return self.kind.parts.lessons.of(self.sitting.lesson.idea)

    @property
    def aids(self) -> Aids:
        return Aids(
            hints=True,
            counter=True,
            preselection=False,
            automatic_moves=False,
            faces=False,
        )

    @property
    def holds_play(self) -> bool:
        return not self.slip.isHidden()

    def attach(self, page: TurnLoop) -> None:
        super().attach(page)
        self.slip = Slip(page.controls_rect, page.stage)

    def heading(self) -> Heading:
        return self.heading_with(tr("Lesson"), self.teaching.title())

    def proceed(self) -> None:
        self.slip.take_main()

    def go_on(self) -> None:
        """To the first position that is still open, or to the result."""
        if self.sitting.finished:
            self.shell.back()
        else:
            self.shell.go(Solving(self.sitting).route, Stacking.INSTEAD)


class WorkedPosition(InLesson):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, sitting.lesson.worked)
        self.step = 0

    @property
    def aids(self) -> Aids:
        return super().aids._replace(grouping=True)

    def advise(self) -> None:
        steps = self.teaching.steps(self.exercise, self.page.names)
        is_last = self.step == len(steps) - 1
        if is_last:
            self.page.offer(self.exercise.right[0])
            main = Button(tr("Now you try"), self.go_on, "brass")
        else:
            main = Button(tr("Next", "step"), partial(self._turn_to, self.step + 1), "brass")
        back = Button(tr("Previous"), partial(self._turn_to, self.step - 1))
        back.setEnabled(self.step > 0)
        title = tr("A worked position: step {step} of {steps}")
        title = title.format(step=self.step + 1, steps=len(steps))
        self.slip.say(title, steps[self.step], back, main)
        self.page.refresh_controls()

    def _turn_to(self, step: int) -> None:
        self.step = step
        self.page.rewind(self.exercise.position)


class Solving(InLesson):
    def __init__(self, sitting: Sitting) -> None:
        self.number = len(sitting.results)
        super().__init__(sitting, sitting.exercises[self.number])
        self._nudged = self._reminded = False
        self._judging: Move | None = None

    def advise(self) -> None:
        if self._judging is not None:  # the page was left before the coach had answered
            self._ask_coach(self._judging)
        if not self.holds_play:
            it, names, count = self.exercise, self.page.names, len(self.sitting.exercises)
            place = tr("Position {number} of {total}").format(number=self.number + 1, total=count)
            nudge = self.teaching.nudge(it, names) if self._nudged else ""
            at_stake = not self._nudged and self.number == len(self.sitting.results)
            price = tr("With a hint, this position won’t count towards your stars.") * at_stake
            self.page.advice.say(self.teaching.task(it, names), nudge or price, heading=place)

    def begin_turn(self) -> None:
        """The coach looks while the player does, so that a wrong answer is explained at once."""
        if self.kind.has_coach:
            self.page.tasks.run(self._decision_on(self.exercise.tempting), lambda _: None)

    def hint(self) -> None:
        """First where to look, and then the answer."""
        if self._nudged:
            self._show_answer()
        else:
            self._nudged = True
            self.advise()

    def submit(self, move: Move) -> None:
        if move in self.exercise.right:
            self._praise(move)
        elif self.kind.has_coach:
            self._ask_coach(move)
        else:
            self._correct(move, "", self.teaching.nudge(self.exercise, self.page.names))

    def _decision_on(self, move: Move) -> Callable[..., Decision]:
        return partial(coach.decide, PlayedTurn(len(self.exercise.moves), self.exercise.view, move))

    def _ask_coach(self, move: Move) -> None:
        self._judging = move
        self._say(tr("The coach is thinking…"), "", move=move)
        self.page.tasks.run(self._decision_on(move), self._judged)

    def _judged(self, decision: Decision) -> None:
        """The coach has the last word, even on a move that the lesson did not list."""
        self._judging, move = None, decision.turn.move
        if decision.verdict.grade.is_mistake:
            self._correct(move, *self.kind.parts.coach_text.explain(decision, self.page.names))
        else:
            self._praise(move)

    def _praise(self, move: Move) -> None:
        self._settle(right=True)
        self.shell.sounds.play("count")
        if move != self.exercise.right[0]:
            title = tr("That works too.")
        else:
            title = tr("Right, with a hint.") if self._nudged else tr("Right!")
        self._explain(title, move, "good")

    def _correct(self, move: Move, headline: str, reason: str) -> None:
        """The coach's reason names the right move, so a first wrong answer gets only the rule."""
        self._settle(right=False)
        criticise = partial(self._criticise, move, headline, reason)
        if self._reminded:
            criticise()
        else:
            self._remind(move, Button(tr("Explain"), criticise))

    def _remind(self, move: Move, explain: Button) -> None:
        self._reminded = True
        if self.exercise.is_exception:
            text = tr("The lesson’s rule does not hold here. What makes this position different?")
        else:
            text = tr("Remember: {rule}").format(rule=self.teaching.rule())
        again = Button(tr("Try it again"), self._try_again, "brass")
        self._say(tr("Not quite"), text, explain, again, move=move, tone="bad")

    def _criticise(self, move: Move, headline: str, reason: str) -> None:
        answer = Button(tr("Show the answer"), self._show_answer)
        again = Button(tr("Try it again"), self._try_again, "brass")
        title = tr("Not quite. {reason}").format(reason=headline) if headline else tr("Not quite")
        self._say(title, reason, answer, again, move=move, tone="bad")

    def _show_answer(self) -> None:
        self._settle(right=False)
        self.page.offer(self.exercise.right[0])
        self._explain(tr("Here is the answer."))

    def _explain(self, title: str, move: Move | None = None, tone: str = "") -> None:
        if self.exercise.is_exception:
            title = tr("{verdict} This one is the exception.").format(verdict=title)
        onward = tr("See the result") if self.sitting.finished else tr("Next position")
        why = self.teaching.why(self.exercise, self.page.names)
        if move not in (None, self.exercise.right[0]):
            why = tr("Another good way: {why}").format(why=why)
        self._say(title, why, Button(onward, self.go_on, "brass"), move=move, tone=tone)

    def _try_again(self) -> None:
        self.slip.hide()
        self.page.rewind(self.exercise.position)

    def _settle(self, *, right: bool) -> None:
        self.sitting.settle(self.number, right=right, hinted=self._nudged)
        self.shell.show_store_state()

    def _say(
        self, title: str, text: str, *buttons: Button, move: Move | None, tone: str = ""
    ) -> None:
        """`move` is the player's answer."""
        named = ""
        if move is not None:
            named = self.kind.parts.narrator.choice_text(self.exercise.view, move)
            named = tr("{name}: {move}").format(name=tr("Your answer"), move=named)
        self.page.advice.say("")
        self.slip.say(title, text, *buttons, note=named, tone=tone)
        sitting = self.sitting
        self.slip.pips.show_results(sitting.results, len(sitting.exercises), sitting.helped)
        self.slip.pips.show()
        self.page.refresh_controls()
