"""The ideas of the Liar's Dice course."""

from ai.lessons.lesson import Idea

IDEAS: tuple[Idea, ...] = ()
