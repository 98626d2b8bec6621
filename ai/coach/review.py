"""A whole game: the decisions in it, and how much of its result they explain."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.grading import Grade, Verdict, judge
from ai.coach.reasons import Fault, Reason
from ai.coach.why import fault_of
from core import Game, Move, View

# What a seat scores on average among equals. At dice the winner keeps two or three dice.
PAR = {"dice": 162, "doudizhu": 0}


class Turn(NamedTuple):
    """What a seat saw and did. It is all that the coach is given."""

    number: int  # of moves before it
    view: View
    move: Move


class Decision(NamedTuple):
    turn: Turn
    verdict: Verdict
    fault: Reason[Fault] | None


class Summary(NamedTuple):
    decisions: int  # unforced
    given_away: float  # in all: points at dice, stakes at cards
    skill: float  # in game points; 0 is flawless
    luck: float  # the rest of the result, from par: the deal, and what the others did


def turns_of(positions: Sequence[Game], seat: int) -> list[Turn]:
    """`positions` are the deal and then the game after each move."""
    moves = positions[-1].moves
    return [
        Turn(number, game.view(seat), moves[number])
        for number, game in enumerate(positions[:-1])
        if game.to_act == seat
    ]


def review(turns: Iterable[Turn], cancel: Cancel | None = None) -> Iterator[Decision]:
    for turn in turns:
        verdict = judge(turn.view, turn.move, cancel)
        yield Decision(turn, verdict, fault_of(turn.view, verdict))


def summarise(game: str, decisions: Iterable[Decision], points: float) -> Summary:
    chosen = [verdict for _, verdict, _ in decisions if verdict.grade is not Grade.FORCED]
    skill = -sum(verdict.cost for verdict in chosen)
    given_away = sum(verdict.given_away for verdict in chosen)
    return Summary(len(chosen), given_away, skill, points - PAR[game] - skill)
