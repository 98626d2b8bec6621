"""The chapters and lessons of the dice course, by name."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import Outlook
from ai.estimate import names_at
from ai.lessons import Exercise
from ai.lessons.dice.rules import count
from desktop.games.dice.reasons.pictures import BriefSums
from desktop.games.dice.text.words import faces_text, move_text
from desktop.parts.coach_text import Scene
from desktop.parts.lessons import LessonText, Teaching
from desktop.ui.formats import number
from desktop.ui.i18n import tr


class OwnFace(Teaching):
    def title(self) -> str:
        return tr("Bid what you hold")

    def idea(self) -> str:
        return tr(
            "A third of the hidden dice count for any face, so your own cup is what makes one "
            "face safer than another. Before you raise, do the count for every face."
        )

    def rule(self) -> str:
        return tr("Raise on the face that your count covers.")

    def picture(self, worked: Exercise, scene: Scene) -> QWidget:
        odds = Odds(worked.view, names_at(worked.view, "master"))
        return BriefSums([Outlook(odds, worked.right[0]).row()], scene)

    def steps(self, worked: Exercise, names: Sequence[str]) -> list[str]:
        return [self.nudge(worked, names), self.why(worked, names)]

    def task(self, exercise: Exercise, names: Sequence[str]) -> str:
        return tr("Raise or call?")

    def nudge(self, exercise: Exercise, names: Sequence[str]) -> str:
        return tr("Which face do you hold most of? Count your ones too.")

    def why(self, exercise: Exercise, names: Sequence[str]) -> str:
        bid = exercise.right[0]
        expected = number(float(count(exercise.view, bid.face)), 1)
        text = tr("Your count of {faces} is {count}, which covers {bid}.")
        return text.format(faces=faces_text(bid.face), count=expected, bid=move_text(bid))


class DiceLessons(LessonText):
    def chapter_titles(self) -> dict[str, str]:
        return {"count": tr("The count")}

    def teachings(self) -> dict[str, Teaching]:
        return {"own-face": OwnFace()}
