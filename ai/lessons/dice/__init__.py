"""The ideas of the Liar's Dice course."""

from ai.coach.dice.kinds import Fault
from ai.lessons.dice import rules
from ai.lessons.lesson import Idea

IDEAS: tuple[Idea, ...] = (Idea("own-face", "count", rules.own_face, (Fault.OWN_FACE,)),)
