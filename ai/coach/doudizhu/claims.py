"""What a reason may claim, and whether the play-outs of two moves bear it out."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from ai.coach.doudizhu.facts import body_of
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import Laid, PlayOut
from ai.coach.reasons import Figure
from core.doudizhu import Play

Event = Callable[[PlayOut], int | None]
"""The turn of a play-out at which something happens, or None if it does not."""

CLEARLY_OFTENER = 1 / 12  # of all deals
MOST_OF_THE_GAP = 0.5
NOISE = 2  # standard errors, within which there is no gap to account for


class Claim(NamedTuple):
    """That an event is likelier after one move than after the other, and makes the difference."""

    event: Event
    welcome: bool  # and so likelier after the better move
    figures: dict[str, Figure]  # that its sentence quotes, besides how often it happens
    at_once: bool = True  # whether the present trick settles it
    least: float = 0  # how often the better move must get its way, for the advice to make sense
    # For a line that shows it:
    absence: Absence | None = None
    kept: Play | None = None  # that only the better move keeps, to top an opponent with
    stuck: Collection[int] = ()  # the ranks that the played move is left with

    def tells(self, played: PlayOut, better: PlayOut) -> bool:
        """Whether on this deal it happens after the move that it should, and not the other."""
        should, other = (better, played) if self.welcome else (played, better)
        return self.event(should) is not None and self.event(other) is None


class Tally(NamedTuple):
    often: float  # the share of the deals in which the event follows the played move
    better_often: float
    oftener: float  # the difference, in the direction that is claimed
    share: float  # of the gap between the moves, that lies in the deals where the claim tells
    is_real: bool  # whether that gap is beyond the noise
    is_usual: bool  # whether the better move gets its way as often as the claim asks
    in_most_gains: bool  # whether it tells in most of the deals where the better move gains

    def bears_out(self, margin: float = 1) -> bool:
        is_clear = self.is_real and self.is_usual and self.oftener >= CLEARLY_OFTENER * margin
        return is_clear and self.share >= MOST_OF_THE_GAP * margin


def tally(
    claim: Claim, played: Sequence[PlayOut], better: Sequence[PlayOut], gaps: Sequence[float]
) -> Tally:
    """`gaps` is what the better move gains on each deal."""
    often, better_often = how_often(claim.event, played), how_often(claim.event, better)
    told = [gap for gap, *pair in zip(gaps, played, better, strict=True) if claim.tells(*pair)]
    oftener = better_often - often if claim.welcome else often - better_often
    is_real = sum(gaps) > NOISE * sqrt(len(gaps)) * pstdev(gaps)
    is_usual = (better_often if claim.welcome else 1 - better_often) >= claim.least
    share = sum(told) / sum(gaps) if sum(gaps) > 0 else 0
    in_most_gains = 2 * sum(it > 0 for it in told) > sum(it > 0 for it in gaps)
    return Tally(often, better_often, oftener, share, is_real, is_usual, in_most_gains)


def how_often(event: Event, lines: Sequence[PlayOut]) -> float:
    return fmean([event(line) is not None for line in lines] or [0])


def goes_out(seat: int) -> Event:
    return lambda line: line.last.turn if line.last.seat == seat else None


def goes_out_at_once(seat: int) -> Event:
    """In the present trick, or with the lead that follows it."""
    return lambda line: (
        line.last.turn if line.last.seat == seat and line.next_lead in (None, line.last) else None
    )


def runs_out(seat: int) -> Event:
    """Goes out before the other side has won a lead."""

    def event(line: PlayOut) -> int | None:
        sides = {line.is_ours(it.seat) for it in line.plays if it.leads and it.turn}
        return line.last.turn if line.last.seat == seat and sides <= {line.won} else None

    return event


def goes_out_unanswered(line: PlayOut) -> int | None:
    """Nobody else lays another card."""
    return line.last.turn if all(it.seat == line.view.seat for it in line.plays) else None


def wins_the_trick(seats: Collection[int]) -> Event:
    return lambda line: end_of_trick(line) if line.next_leader in seats else None


def in_the_trick(test: Callable[[Laid], bool]) -> Event:
    """Someone makes such a play on the move."""
    return lambda line: next((it.turn for it in line.trick if it.turn and test(it)), None)


def follows(seat: int) -> Event:
    """In the same shape: a bomb would go on anything."""
    return in_the_trick(lambda it: it.seat == seat and not it.play.doubles)


def draws(rank: int) -> Event:
    """From an opponent."""

    def event(line: PlayOut) -> int | None:
        theirs = (it for it in line.trick if not line.is_ours(it.seat))
        return next((it.turn for it in theirs if rank in it.play.cards(line.view.wild)), None)

    return event


def wins_it_back(line: PlayOut) -> int | None:
    """The seat in question wins the present trick with a second play, which is no bomb."""
    last = line.trick[-1] if line.trick else None
    is_own = last and last.seat == line.view.seat and last.turn and not last.play.doubles
    return last.turn if last and is_own else None


def is_bombed(line: PlayOut) -> int | None:
    return next(
        (it.turn for it in line.plays if it.play.doubles and not line.is_ours(it.seat)), None
    )


def loses_to_a_bomb(line: PlayOut) -> int | None:
    return None if line.won else is_bombed(line)


def goes_unanswered(line: PlayOut) -> int | None:
    return 0 if [it.turn for it in line.trick] == [0] else None


def answers_first(seat: int, test: Callable[[Play], bool]) -> Event:
    """The seat makes such a play at its very next turn."""
    return lambda line: next(
        (
            it.turn
            for it in line.trick
            if it.seat == seat and it.turn < line.view.seats and test(it.play)
        ),
        None,
    )


def lays(test: Callable[[Laid], bool]) -> Event:
    """The seat in question makes such a play, now or later."""
    return lambda line: next((it.turn for it in line.own_plays() if test(it)), None)


def tops_an_opponent_with(play: Play) -> Event:
    """The seat in question does so later on, with whatever spares."""
    body = body_of(play)
    return lambda line: next(
        (
            it.turn
            for before, it in pairwise(line.plays)
            if it.seat == line.view.seat == before.topped_by and not line.is_ours(before.seat)
            if body_of(it.play) == body
        ),
        None,
    )


def is_stuck_with(ranks: Collection[int], kept: Sequence[int]) -> Event:
    """The hand is lost with more cards of one of these ranks in hand than `kept` has."""

    def event(line: PlayOut) -> int | None:
        left = () if line.won else line.left()
        return line.last.turn if any(left.count(r) > kept.count(r) for r in ranks) else None

    return event


def end_of_trick(line: PlayOut) -> int:
    """The turn of the play that wins the present trick; or of the move, if that is a pass."""
    return line.trick[-1].turn if line.trick else 0
