"""What the dice lessons have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from ai.lessons import Exercise
from ai.lessons.dice.counting import backers
from core.dice import Bid, View
from desktop.games.dice.lessons.picture import Counts, Row
from desktop.games.dice.lessons.sums import Sums
from desktop.games.dice.reasons.quoting import joined
from desktop.parts.coach_text import Scene
from desktop.parts.lessons import Teaching
from desktop.ui.i18n import tr


class DiceTeaching(Teaching):
    @abstractmethod
    def reasoning(self, it: Sums) -> list[str]:
        """The steps. The last two can stand alone, and the last names the move."""

    @abstractmethod
    def pointer(self) -> str:
        """The nudge, which is the same at every position."""

    def pictured(self, it: Sums) -> list[Bid]:
        return [*dict.fromkeys([it.standing, it.bid])]

    def caption(self, it: Sums, bid: Bid) -> str:
        """Of a bid in the picture."""
        if bid == it.standing:
            return it.say(tr("Their {bid}"), bid)
        return it.say(tr("Your {bid}") if bid == it.bid else tr("Tempting: {bid}"), bid)

    def added(self, view: View, face: int) -> dict[int, Fraction]:
        """The dice that this lesson adds to the count, by rival."""
        return {}

    def picture(self, worked: Exercise, scene: Scene) -> QWidget:
        it = Sums(worked, scene.names)
        rows = {b: Row(self.caption(it, b), self.added(it.view, b.face)) for b in self.pictured(it)}
        return Counts(it.view, rows, scene)

    def steps(self, worked: Exercise, names: Sequence[str]) -> list[str]:
        return self.reasoning(Sums(worked, names))

    def task(self, exercise: Exercise, names: Sequence[str]) -> str:
        return tr("Call, or find the best raise.")

    def nudge(self, exercise: Exercise, names: Sequence[str]) -> str:
        return self.pointer()

    def why(self, exercise: Exercise, names: Sequence[str]) -> str:
        return joined(*self.steps(exercise, names)[-2:])


class ReadingTeaching(DiceTeaching):
    """A lesson that adds a die for each rival who has bid the face."""

    def added(self, view: View, face: int) -> dict[int, Fraction]:
        return dict.fromkeys(backers(view, face), Fraction(1))
