"""The ideas of the Dou Dizhu course."""

from ai.lessons.lesson import Idea

IDEAS: tuple[Idea, ...] = ()
