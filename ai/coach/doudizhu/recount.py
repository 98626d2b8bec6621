"""The fuller count: moves played to the end of many deals. Figures and reasons come from it."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.analysis import analyse
from ai.coach.doudizhu import facts
from ai.coach.doudizhu.playouts import PlayOut, play_outs
from ai.doudizhu.search.seating import unbeatable
from ai.estimate import ORDINARY, Estimate
from ai.memo import Memo
from core.doudizhu import PASS, Move, Turn, View

DEALS = 500

_counted: Memo[list[PlayOut]] = Memo(12)  # one decision's moves, and the leads that follow them


def to_the_end(view: View, move: Move, cancel: Cancel | None, seed: int = SEED) -> list[PlayOut]:
    """A play that nobody can top goes on as the next hint does, so forced passes move no figure."""

    def count() -> list[PlayOut]:
        if view.is_open_ending or facts.wins_at_once(view, move) or not unbeatable(view)(move):
            return play_outs(view, move, DEALS, cancel, seed)
        lap = move, *[PASS] * (view.seats - 1)
        then, seat = _after(view, lap), view.seat
        lines = to_the_end(then, analyse(then, ORDINARY, cancel).ranked[0], cancel, seed)
        deals = ((*it.hands[:seat], view.hand, *it.hands[seat + 1 :]) for it in lines)
        return [PlayOut(view, on, (*lap, *it.moves)) for on, it in zip(deals, lines, strict=True)]

    return _counted.get((view, move, seed), count)


def recounted(view: View, move: Move, best: Move, stake: int, cancel: Cancel | None) -> Estimate:
    """Later bombs that do not hang on the choice are taken to fall as they do after `best`."""
    own, other = (to_the_end(view, it, cancel) for it in (move, best))
    pairs = zip(other, own, strict=True)
    stakes = (line.stakes - (0 if line is it else line.lead_over(it)) for line, it in pairs)
    return Estimate(stake * fmean(stakes), 0, chance_in(own))


def chance_in(lines: Sequence[PlayOut]) -> float:
    return fmean(it.won for it in lines)


def _after(view: View, lap: Sequence[Move]) -> View:
    """The seat's view once it has made a play and the others have passed."""
    left = facts.left_after(view, lap[0])
    hand = tuple(rank for rank, count in enumerate(left) for _ in range(count))
    counts = tuple(len(hand) if seat == view.seat else n for seat, n in enumerate(view.counts))
    turns = (Turn((view.seat + turn) % view.seats, move) for turn, move in enumerate(lap))
    return replace(view, hand=hand, counts=counts, plays=(*view.plays, *turns))
