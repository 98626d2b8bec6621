"""The coach. It judges a decision from the view of the seat that made it, never by hindsight.

`against` says who is at the table: one name for all, or one for each seat, as a record lists them.
Where an ending is too large to rate, hints are Expert's and the other functions raise `ai.TooHard`.
Hints, reviews and drills all come from one analysis with fixed seeds, so they cannot disagree.
"""

from ai.coach.advisor import can_judge, plain_moves
from ai.coach.contrast import Branch, Contrast
from ai.coach.editions import edition
from ai.coach.grading import choices, judge, scale_of, stake_of
from ai.coach.hinting import Hint, advise, hint_for, hints
from ai.coach.levels import usual_accuracy
from ai.coach.reasons import Explanation, Fault, Figure, Forced, Merit
from ai.coach.review import Decision, Luck, PlayedTurn, Summary, decide, review, summarise, turns_of
from ai.coach.verdict import Grade, Option, Verdict
from ai.coach.why import (
    contrast,
    evidence,
    fault_named,
    fault_of,
    merit_named,
    merit_of,
    probable_holdings,
)

__all__ = [
    "Branch",
    "Contrast",
    "Decision",
    "Explanation",
    "Fault",
    "Figure",
    "Forced",
    "Grade",
    "Hint",
    "Luck",
    "Merit",
    "Option",
    "PlayedTurn",
    "Summary",
    "Verdict",
    "advise",
    "can_judge",
    "choices",
    "contrast",
    "decide",
    "edition",
    "evidence",
    "fault_named",
    "fault_of",
    "hint_for",
    "hints",
    "judge",
    "merit_named",
    "merit_of",
    "plain_moves",
    "probable_holdings",
    "review",
    "scale_of",
    "stake_of",
    "summarise",
    "turns_of",
    "usual_accuracy",
]
