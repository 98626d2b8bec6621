"""Two moves on one likely deal, each as far as the turn that shows the reason."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from ai.coach.contrast import Branch, Contrast
from ai.coach.doudizhu.claims import Claim, end_of_trick
from ai.coach.doudizhu.faults import Comparison
from ai.coach.doudizhu.playouts import Hands, PlayOut
from core.doudizhu import Game, Play, from_position, write_ranks

Holdings = Mapping[int, Mapping[int, float]]  # by seat and rank, the chance of holding any

UNLIKELY = 0.25  # a card is, below this share of the chance of that seat's likeliest rank


class Outcome(Enum):
    GOES_OUT = "goes_out"
    WINS_THE_LEAD = "wins_the_lead"
    PLAYS = "plays"


class Moment(NamedTuple):
    """The turn at which a line stops, and how the hand ends from there."""

    outcome: Outcome
    seat: int
    play: Play
    own_seat: int
    out_seat: int  # who goes out in the end
    won: bool
    left: tuple[int, ...]  # in the seat's own hand, in the end
    doubled: int  # what the stake is multiplied by on the way


def contrast(both: Comparison, holdings: Holdings) -> Contrast | None:
    """None if the results differ on no deal that is free of unlikely cards."""
    reason = next(both.reasons(), None)
    claim = reason.claim if reason else None
    pairs = [
        (played, better)
        for gap, played, better in zip(both.gaps, both.played, both.better, strict=False)
        if gap > 0 and likelihood(played.hands, holdings) >= UNLIKELY
    ]
    if not pairs:
        return None

    def clarity(pair: tuple[PlayOut, PlayOut]) -> tuple[bool, float]:
        """It shows the reason, and is soon over."""
        turns = sum(_deciding_turn(line, claim) + len(line.moves) / 4 for line in pair)
        return bool(claim and claim.tells(*pair)), -turns

    played, better = max(pairs, key=clarity)
    shown = claim if claim and claim.tells(played, better) else None
    return Contrast(_start(played), _branch(played, shown), _branch(better, shown))


def alone(lines: Sequence[PlayOut], holdings: Holdings) -> Contrast | None:
    """The coach's own move to the end of the hand, on a likely deal with the commoner result."""
    won = 2 * sum(line.won for line in lines) >= len(lines)
    usual = (it for it in lines if it.won == won and likelihood(it.hands, holdings) >= UNLIKELY)
    line = next(usual, None)
    return Contrast(_start(line), _branch(line, None)) if line else None


def _start(line: PlayOut) -> Game:
    view, hands = line.view, [write_ranks(hand) for hand in line.hands]
    assert view.landlord is not None
    return from_position(hands, view.landlord, view.seat, view.standing, view.standing_seat)


def likelihood(hands: Hands, holdings: Holdings) -> float:
    """Of the least likely card that is dealt, beside the likeliest in the same hand."""
    return min(
        chances[rank] / max(chances.values())
        for seat, chances in holdings.items()
        for rank in hands[seat]
    )


def _deciding_turn(line: PlayOut, claim: Claim | None) -> int:
    """Where the claimed event happens; or else where it has become plain that it does not."""
    if claim and (turn := claim.event(line)) is not None:
        return turn
    return end_of_trick(line) if claim and claim.at_once else line.last.turn


def _branch(line: PlayOut, claim: Claim | None) -> Branch:
    view, turn = line.view, _deciding_turn(line, claim)
    laid = next((it for it in line.plays if it.turn == turn), None)
    if laid is None:  # a pass let the standing play win
        assert view.standing and view.standing_seat is not None
        outcome, seat, play = Outcome.WINS_THE_LEAD, view.standing_seat, view.standing
    else:
        outcome = Outcome.WINS_THE_LEAD if laid.topped_by is None else Outcome.PLAYS
        outcome, seat, play = (
            Outcome.GOES_OUT if laid is line.last else outcome,
            laid.seat,
            laid.play,
        )
    if outcome is Outcome.WINS_THE_LEAD:  # which shows only once the others have passed
        turn = next(it.turn for it in line.plays if it.turn > turn) - 1
    ending = line.last.seat, line.won, line.left(), abs(line.stakes)
    return Branch(line.moves[: turn + 1], Moment(outcome, seat, play, view.seat, *ending))
