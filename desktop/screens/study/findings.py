"""What the coach finds at one position. It is given a view alone, and runs in the pool."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ai import TooHard, coach
from ai.cancel import Cancel
from ai.coach import Contrast, Decision, PlayedTurn, Verdict
from ai.estimate import Against
from core import Move, View

MOST_CHOICES = 5


class Findings(NamedTuple):
    """The last three are None until they are worked out, and where the coach has none."""

    choices: Sequence[Verdict]  # first the one that the decision recommends, and then by cost
    decision: Decision  # of the move in question, or else of the coach's own
    evidence: object | None = None
    holdings: Mapping[int, Mapping[int, float]] | None = None
    contrast: Contrast | None = None


def examine(
    number: int,
    view: View,
    move: Move | None,
    played: Move | None,
    against: Against,
    cancel: Cancel,
) -> Iterator[Findings]:
    """Yields the findings as they grow, or nothing where the coach has no advice.

    `move` is the selected one, and `played` the one that was made in the game.
    """
    listed = [each for each in (move, played) if each is not None]
    with suppress(TooHard):
        ranked = coach.choices(view, *listed, cancel=cancel, against=against)
        move = ranked[0].played.move if move is None else move
        decision = coach.decide(PlayedTurn(number, view, move), cancel, against)
        ranked.sort(key=lambda verdict: verdict.played.move != decision.verdict.best.move)
        others = [verdict for verdict in ranked[1:] if verdict.played.move not in listed]
        dropped = others[::-1][: max(len(ranked) - MOST_CHOICES, 0)]
        found = Findings([verdict for verdict in ranked if verdict not in dropped], decision)
        yield found
        yield (found := found._replace(evidence=coach.evidence(view, move, against, cancel)))
        yield (found := found._replace(holdings=coach.probable_holdings(view, against, cancel)))
        yield found._replace(contrast=coach.contrast(view, move, against, cancel))
