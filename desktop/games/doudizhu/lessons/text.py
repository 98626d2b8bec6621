"""The course's chapters and lessons, as the screens ask for them."""

from collections.abc import Mapping

from ai.lessons.doudizhu import COUNTING, FINISH, HAND, PEASANT
from desktop.games.doudizhu.lessons import counting, finish, own_hand, peasant
from desktop.parts.lessons import LessonText, Teaching
from desktop.ui.i18n import tr


class CardsLessons(LessonText):
    def chapter_titles(self) -> Mapping[str, str]:
        return {
            HAND: tr("Your own hand"),
            COUNTING: tr("Counting"),
            PEASANT: tr("As a peasant"),
            FINISH: tr("The finish"),
        }

    def teachings(self) -> Mapping[str, Teaching]:
        return (
            own_hand.teachings() | counting.teachings() | peasant.teachings() | finish.teachings()
        )
