"""A game's sentences for the coach's findings, and its pictures of reasons."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from ai.coach import Decision, Explanation, Fault, Forced, Grade, Merit
from core import Game, Move
from desktop.shell.settings import Settings
from desktop.ui.i18n import tr

UNKNOWN = "?"  # stands for a figure that a reason lacks, so no sentence may use it


class Caption(NamedTuple):
    title: str
    text: str


class Scene(NamedTuple):
    """What a picture of a reason is drawn with."""

    position: Game  # for the mover's own view and suits, and nothing else
    names: Sequence[str]  # by seat
    avatars: Sequence[str]
    settings: Settings
    compact: bool = False  # beside a table or in a small window, where it may get 260 by 110 pixels


class CoachText:
    """Each game that has a coach fills this in."""

    def fault_titles(self) -> dict[Fault, str]:
        return {}

    def yardstick(self) -> str:
        """For Help: how a cost is measured, and the grades that follow from it."""
        return ""

    def basis(self, view: Any) -> str:
        """What the coach's figures assume, and what its cost is made of."""
        return ""

    def evidence_picture(self, evidence: Any, scene: Scene) -> QWidget | None:
        """Draws what `coach.evidence` gave, in ink on paper, and says it in its accessible name.

        It takes the width that it is given, and asks for the height that it needs.
        """
        return None

    def fact_text(self, fact: Any, names: Sequence[str]) -> str:
        """What happened at the turn that decides a branch of `coach.contrast`."""
        return ""

    def fault_caption(self, decision: Decision, names: Sequence[str]) -> Caption:
        """A headline and a sentence or two on a mistake. The decision has the view and moves."""
        assert decision.fault
        return Caption(self.fault_title(decision.fault.kind), "")

    def merit_caption(
        self, view: Any, move: Move, merit: Explanation[Merit], names: Sequence[str]
    ) -> Caption:
        """The same for a hint or a good move. Without a headline, the screen gives its own."""
        return Caption("", tr("It is your only move.") if merit.kind is Forced.ONLY_MOVE else "")

    def explain(self, decision: Decision, names: Sequence[str]) -> Caption:
        """Why the move got its grade."""
        turn, verdict, fault, merit = decision
        if fault:
            return self.fault_caption(decision, names)
        if verdict.grade is Grade.FORCED:
            return Caption(tr("No choice"), tr("This was your only move, so it isn’t graded."))
        if verdict.grade is Grade.MOOT:
            text = tr("The coach finds next to no difference here, so this move isn’t graded.")
            return Caption(tr("Nothing hung on it"), text)
        if verdict.grade is Grade.FINE:
            text = tr("The coach’s move is a little better, but this is no mistake.")
            return Caption(tr("Good enough"), text)
        title, text = self.merit_caption(turn.view, turn.move, merit, names)
        return Caption(title or tr("Well played"), text)

    def can_explain(self, decisions: Sequence[Decision]) -> bool:
        """Of a kept review, which may lack a figure: only the sentences know which they quote."""
        try:
            captions = [self.explain(it, [""] * it.turn.view.seats) for it in decisions]
        except Exception:  # if the fault is in a sentence, the fresh review raises it again
            return False
        return not any(UNKNOWN in text for caption in captions for text in caption)

    def fault_title(self, fault: Fault) -> str:
        return self.fault_titles()[fault]
