"""The coach. It judges a decision from the view of the seat that made it, never by hindsight."""

from ai.coach.grading import EDITION, Grade, Option, Verdict, judge, stake_of
from ai.coach.reasons import Fault, Merit, Reason
from ai.coach.review import Decision, Summary, Turn, review, summarise, turns_of
from ai.coach.why import fault_of, merit_of

__all__ = [
    "EDITION",
    "Decision",
    "Fault",
    "Grade",
    "Merit",
    "Option",
    "Reason",
    "Summary",
    "Turn",
    "Verdict",
    "fault_of",
    "judge",
    "merit_of",
    "review",
    "stake_of",
    "summarise",
    "turns_of",
]
