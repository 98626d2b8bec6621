"""A game's words and pictures for its course.

Whatever is said of a position is made from its view, since the positions change with each model.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from ai.lessons import Exercise, Idea
from desktop.parts.coach_text import Scene


class Teaching(ABC):
    """One lesson's words, as plain text. `names` are by seat."""

    @abstractmethod
    def title(self) -> str:
        """A few words, for a tile."""

    @abstractmethod
    def idea(self) -> str:
        """A few sentences."""

    @abstractmethod
    def rule(self) -> str:
        """One line to remember."""

    @abstractmethod
    def picture(self, worked: Exercise, scene: Scene) -> QWidget:
        """Of the idea, in ink on paper, and said in its accessible name.

        It takes the width that it is given, and asks for the height that it needs.
        """

    @abstractmethod
    def steps(self, worked: Exercise, names: Sequence[str]) -> list[str]:
        """The reasoning, a sentence or two at a time. The last step names `worked.right[0]`."""

    @abstractmethod
    def task(self, exercise: Exercise, names: Sequence[str]) -> str:
        """What is asked. It does not give an exception away."""

    @abstractmethod
    def nudge(self, exercise: Exercise, names: Sequence[str]) -> str:
        """Where to look, for someone who is stuck. It names no move."""

    @abstractmethod
    def why(self, exercise: Exercise, names: Sequence[str]) -> str:
        """Why `exercise.right[0]`, which it names, is right; of an exception, why it is one.

        It stays true beside any other right answer.
        """


class LessonText:
    """Each game that has a course fills this in."""

    def chapter_titles(self) -> Mapping[str, str]:
        """By `Idea.chapter`."""
        return {}

    def teachings(self) -> Mapping[str, Teaching]:
        """By `Idea.name`."""
        return {}

    def chapter_title(self, chapter: str) -> str:
        return self.chapter_titles()[chapter]

    def of(self, idea: Idea) -> Teaching:
        return self.teachings()[idea.name]
