"""The reason for a move, or against one, in either game."""

from ai.coach import card_reasons, dice_reasons
from ai.coach.grading import Verdict
from ai.coach.reasons import Fault, Merit, Reason
from core import Move, View, dice, doudizhu


def fault_of(view: View, verdict: Verdict) -> Reason[Fault] | None:
    """The most telling fact that sets a mistake apart from the better move, if there is one."""
    if not verdict.grade.is_mistake:
        return None
    if isinstance(view, dice.View):
        return next(dice_reasons.faults(view, verdict), None)
    assert isinstance(view, doudizhu.View)
    return next(card_reasons.faults(view, verdict), None)


def merit_of(view: View, move: Move) -> Reason[Merit]:
    """The most telling fact about a legal move. It is quick, and needs no Master."""
    view.check(move)
    if isinstance(view, dice.View):
        return dice_reasons.merit(view, move)
    assert isinstance(view, doudizhu.View)
    return next(card_reasons.merits(view, move))
