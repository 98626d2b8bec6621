"""Reasons at Liar's Dice. A fault's chances are those given the bids; a merit's are plain."""

from collections.abc import Iterator

from ai.coach.grading import Verdict
from ai.coach.reasons import Fault, Merit, Reason
from ai.dice import chance
from core.dice import Bid, Move, View, count_matching

EVEN = 0.5
CLEARLY = 0.05  # chances nearer than this explain nothing


def faults(view: View, verdict: Verdict) -> Iterator[Reason[Fault]]:
    """Every fact against the move played, the most telling first."""
    played, better, odds = verdict.played.move, verdict.best.move, verdict.odds
    if isinstance(played, Bid) and isinstance(better, Bid):
        yield from _bid_faults(view, played, better, odds[played], odds[better])
        return
    assert view.standing
    true = odds[view.standing]
    if isinstance(played, Bid):
        if true < EVEN - CLEARLY:
            yield Reason(Fault.MISSED_CALL, chance=true)
        if odds[played] < 1 - true - CLEARLY:
            yield Reason(Fault.RAISED_TOO_FAR, chance=odds[played], rival_chance=1 - true)
        return
    if chance(view, view.standing) == 1:
        yield Reason(Fault.CALLED_OWN_DICE)
    if true > EVEN + CLEARLY:
        yield Reason(Fault.CALLED_LIKELY, chance=true)
    if odds[better] > 1 - true + CLEARLY:
        yield Reason(Fault.MISSED_RAISE, chance=1 - true, rival_chance=odds[better])


def _bid_faults(
    view: View, played: Bid, better: Bid, true: float, better_true: float
) -> Iterator[Reason[Fault]]:
    if better_true > true + CLEARLY:
        held, better_held = (count_matching(view.cup, bid.face) for bid in (played, better))
        if better_held > held and better.quantity >= played.quantity:
            yield Reason(Fault.WRONG_FACE, number=held, against=better_held)
        yield Reason(Fault.RISKIER_BID, chance=true, rival_chance=better_true)
    elif better > played and better_true > EVEN + CLEARLY:
        yield Reason(Fault.TIMID_BID, rival_chance=better_true)


def merit(view: View, move: Move) -> Reason[Merit]:
    if len(view.legal_moves()) == 1:
        return Reason(Merit.ONLY_MOVE)
    if not isinstance(move, Bid):
        assert view.standing
        return Reason(Merit.CALL_ODDS, chance=float(chance(view, view.standing)))
    held = count_matching(view.cup, move.face)
    if held >= move.quantity:
        return Reason(Merit.BID_HELD)
    return Reason(Merit.BID_ODDS, number=held, chance=float(chance(view, move)))
