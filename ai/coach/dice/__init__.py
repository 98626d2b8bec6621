"""The coach at Liar's Dice."""

from ai.coach.dice.advisor import DiceAdvisor

ADVISOR = DiceAdvisor()
