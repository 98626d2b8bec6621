"""What the coach says of Liar's Dice."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ai import coach
from ai.coach import Decision, Explanation, scale_of, stake_of
from ai.coach.dice.contrast import Ending
from ai.coach.dice.kinds import Merit
from ai.coach.dice.outlook import Row
from core.dice import Move, View
from desktop.games.dice.reasons import faults, merits
from desktop.games.dice.reasons.endings import ending_text
from desktop.games.dice.reasons.merit_headlines import merit_headlines
from desktop.games.dice.reasons.pictures import BriefSums, FullSums
from desktop.games.dice.reasons.quoting import quoted
from desktop.parts.coach_text import Caption, CoachText, Scene
from desktop.ui.i18n import tr


class DiceCoachText(CoachText):
    def fault_titles(self) -> dict[coach.Fault, str]:
        return faults.titles()

    def fault_caption(self, decision: Decision, names: Sequence[str]) -> Caption:
        return faults.caption(decision, names)

    def merit_caption(
        self, view: View, move: Move, merit: Explanation[coach.Merit], names: Sequence[str]
    ) -> Caption:
        if not isinstance(merit.kind, Merit):
            return super().merit_caption(view, move, merit, names)
        text = merits.sentences()[merit.kind].format(**quoted(view, merit, names, move))
        return Caption(merit_headlines().get(merit.kind, ""), text)

    def evidence_picture(self, evidence: Sequence[Row], scene: Scene) -> QWidget:
        return (BriefSums if scene.compact else FullSums)(evidence, scene)

    def fact_text(self, fact: Ending, names: Sequence[str]) -> str:
        return ending_text(fact, names)

    def yardstick(self) -> str:
        return tr(
            "At dice, a cost of 100 is a die thrown away: {slip} make a slip, and {blunder} a "
            "blunder. Strong players vary their bids, so the cost is measured from their average."
        ).format(**scale_of("dice")._asdict())

    def basis(self, view: View) -> str:
        text = tr(
            "A cost of 100 is one die, worth {points} points here. It is measured from Master’s "
            "mix of moves."
        )
        return text.format(points=stake_of(view))
