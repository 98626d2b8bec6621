"""Reasons at Liar's Dice."""

from collections.abc import Iterator

from ai.coach.dice.kinds import Fault, Merit
from ai.coach.dice.odds import Odds
from ai.coach.reasons import Explanation
from ai.coach.verdict import Verdict
from ai.dice.odds import SIDES
from ai.dice.odds import chance as plain_chance
from core.dice import CALL, EXACT, Bid, Move, View

EVEN = 0.5
CLEARLY = 0.05  # chances nearer than this explain nothing
OFTEN = 0.25  # a chance, or a gap between two, that a hint should account for


def faults(view: View, verdict: Verdict, odds: Odds) -> Iterator[Explanation[Fault]]:
    """The most telling first. The last is what the play-outs found."""
    played, better = verdict.played.move, verdict.best.move
    if isinstance(played, Bid) and isinstance(better, Bid):
        yield from _bid_faults(view, played, better, odds)
    elif EXACT in (played, better):
        assert view.standing
        kind = Fault.WRONG_EXACT if played == EXACT else Fault.MISSED_EXACT
        yield Explanation(kind, standing_exact=odds.exact(view.standing))
    elif played == CALL:
        yield from _call_faults(view, better, odds)
    else:
        yield from _raise_faults(view, played, odds)
    points, best_points = round(verdict.played.points), round(verdict.best.points)
    yield Explanation(Fault.ROUND_GOES_WORSE, points=points, better_points=best_points)


def _call_faults(view: View, better: Bid, odds: Odds) -> Iterator[Explanation[Fault]]:
    assert view.standing
    true, caught = odds.true(view.standing), odds.caught(better)
    if view.matching(view.standing.face) >= view.standing.quantity:
        yield Explanation(Fault.CALLED_OWN_DICE)
    if true > EVEN + CLEARLY and true > caught + CLEARLY:
        yield Explanation(Fault.CALLED_LIKELY, standing_true=true)
    if true > caught + CLEARLY:
        yield Explanation(Fault.MISSED_RAISE, standing_true=true, better_caught=caught)


def _raise_faults(view: View, played: Bid, odds: Odds) -> Iterator[Explanation[Fault]]:
    assert view.standing
    true, caught = odds.true(view.standing), odds.caught(played)
    if true < EVEN - CLEARLY:
        yield Explanation(Fault.MISSED_CALL, standing_true=true)
    if caught > true + CLEARLY:
        yield Explanation(Fault.RAISED_TOO_FAR, caught=caught, standing_true=true)


def _bid_faults(view: View, played: Bid, better: Bid, odds: Odds) -> Iterator[Explanation[Fault]]:
    caught, better_caught, seat = odds.caught(played), odds.caught(better), _next_seat(view)
    true, better_true = odds.true(played), odds.true(better)
    if caught > better_caught + CLEARLY:
        if better_true > true + CLEARLY:
            held, better_held = view.matching(played.face), view.matching(better.face)
            if better_held > held and better.quantity >= played.quantity:
                yield Explanation(
                    Fault.WRONG_FACE,
                    held=held,
                    better_held=better_held,
                    true=true,
                    better_true=better_true,
                )
            yield Explanation(Fault.RISKIER_BID, true=true, better_true=better_true)
        yield Explanation(Fault.CAUGHT_MORE, caught=caught, better_caught=better_caught, seat=seat)
    in_vain, better_in_vain = odds.called(played) - caught, odds.called(better) - better_caught
    if better_in_vain > in_vain + 2 * CLEARLY:
        chance = max(in_vain, 0)
        yield Explanation(
            Fault.MISSED_BAIT,
            called_wrongly=chance,
            better_called_wrongly=better_in_vain,
            seat=seat,
        )
    raises = view.raises()
    if raises.index(better) > raises.index(played) and better_caught < caught + 2 * CLEARLY:
        yield Explanation(Fault.TIMID_BID, better_caught=better_caught)


def is_bluff(view: View, move: Move, odds: Odds) -> bool:
    """A bid that is probably false, or on a face of which the seat holds none."""
    return isinstance(move, Bid) and (not view.matching(move.face) or odds.true(move) < EVEN)


def merit(view: View, move: Move, odds: Odds) -> Explanation[Merit]:
    if isinstance(move, Bid):
        return (_bluff_merit if is_bluff(view, move, odds) else _honest_merit)(view, move, odds)
    assert view.standing
    if move == EXACT:
        return Explanation(Merit.EXACT_ODDS, standing_exact=odds.exact(view.standing))
    if not plain_chance(view, view.standing):
        return Explanation(Merit.CALL_CERTAIN)
    true = odds.true(view.standing)
    return Explanation(
        Merit.CALL_ODDS if true < EVEN else Merit.CALL_FOR_WANT_OF_A_BID, standing_true=true
    )


def _honest_merit(view: View, bid: Bid, odds: Odds) -> Explanation[Merit]:
    """Its odds alone do not explain a bid that draws a wrong call, or passes a far safer one."""
    held, true, caught = view.matching(bid.face), odds.true(bid), odds.caught(bid)
    if (in_vain := odds.called(bid) - caught) > caught + OFTEN:
        kind = Merit.HELD_BAIT if held >= bid.quantity else Merit.BAIT
        return Explanation(kind, true=true, called_wrongly=in_vain, seat=_next_seat(view))
    if held >= bid.quantity:
        return Explanation(Merit.BID_HELD if view.standing else Merit.HELD_OPENING)
    lower = view.raises()[: min(view.raises().index(bid), SIDES)]
    if caught < OFTEN and any(odds.true(other) > true + OFTEN for other in lower):
        return Explanation(Merit.PRESSES, true=true, caught=caught, seat=_next_seat(view))
    wilds = held > view.cup.count(bid.face)
    return Explanation(Merit.BID_ODDS_WITH_WILDS if wilds else Merit.BID_ODDS, held=held, true=true)


def _bluff_merit(view: View, bid: Bid, odds: Odds) -> Explanation[Merit]:
    true, called, seat = odds.true(bid), odds.called(bid), _next_seat(view)
    risky = Merit.BLUFF if called < EVEN else Merit.LAST_RESORT
    kind = Merit.SAFE_BLUFF if true >= EVEN else risky
    if kind is Merit.LAST_RESORT and view.standing:
        caught, call_loses = odds.caught(bid), odds.true(view.standing)
        if call_loses > caught + CLEARLY:
            return Explanation(
                Merit.LESSER_RISK, caught=caught, standing_true=call_loses, seat=seat
            )
    return Explanation(kind, true=true, called=called, seat=seat)


def _next_seat(view: View) -> int:
    following = ((view.seat + step) % view.seats for step in range(1, view.seats))
    return next(seat for seat in following if view.counts[seat])
