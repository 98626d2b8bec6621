"""Two moves on one likely deal, each as far as the turn that shows the reason."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from statistics import mode
from typing import NamedTuple

from ai.coach.contrast import Branch, Contrast
from ai.coach.doudizhu import facts
from ai.coach.doudizhu.claims import Claim, end_of_trick
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.ideas.short_hand import fits
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.plan import Plan
from ai.coach.doudizhu.playouts import Hands, Laid, PlayOut
from core.doudizhu import ACE, PASS, TWO, Play, count_ranks, plays_from

Holdings = Mapping[int, Mapping[int, float]]  # by seat and rank, the chance of holding any

UNLIKELY = 0.25  # a card is, below this share of the chance of that seat's likeliest rank
NAMED_CARDS = 5  # of those left in a lost hand: more make too long a list
SHORT = 12  # turns, of a line that is easy to follow


class Outcome(Enum):
    GOES_OUT = "goes_out"
    WINS_THE_LEAD = "wins_the_lead"
    TAKES_OVER = "takes_over"  # wins a lead that the other side never gets back
    SPENDS = "spends"  # aces or higher, on the way to losing
    TOPS = "tops"  # an opponent's play, without winning the trick
    PLAYS = "plays"


class Moment(NamedTuple):
    """The turn at which a line stops, and how the hand ends from there."""

    outcome: Outcome
    seat: int
    play: Play
    own_seat: int
    has_partner: bool
    out_seat: int  # who goes out in the end
    won: bool
    left: tuple[int, ...]  # of the seat's own hand in the end, if worth naming
    bombs: tuple[Play, ...]  # that are played on the way
    is_spring: bool
    wild: int | None
    turns_round: bool  # whether the side that gains at this turn still loses
    later_move: int | None  # the play's number in the line, if the move's own trick is over by then
    comes_round: bool = False  # whether the seat passed, and makes this play on the same trick
    ends_alike: bool = False  # whether the same side wins the other line, so only the stake differs
    absence: Absence | None = None  # what the other line has in this trick, and this one lacks
    absent_seat: int = 0  # of whom that is said
    topped: Play | None = None  # what the play was made on, where that is the point
    missing: Play | None = None  # what would have topped the play, had the seat kept it


def contrast(both: Comparison, holdings: Holdings) -> Contrast | None:
    """None if the results differ on no deal that is free of unlikely cards."""
    claim = both.given.claim if both.given else None
    pairs = [
        (played, better)
        for gap, played, better in zip(both.gaps, both.played, both.better, strict=False)
        if gap > 0 and likelihood(played.hands, holdings) >= UNLIKELY
    ]
    if not pairs:
        return None
    reads = both.short_hands.items()
    pairs = [
        it for it in pairs if all(fits(it[0].hands[seat], hand) for seat, hand in reads)
    ] or pairs
    finisher = mode(better.last.seat for _, better in pairs)

    is_the_helper = both.choice.is_the_helper
    kept = None if claim else both.plain.get("kept")

    def clarity(pair: tuple[PlayOut, PlayOut]) -> tuple[bool, bool, int, bool, bool, int, float]:
        """It shows the reason, or else the usual way to win, and is soon over.

        A loss with an answer, twos or jokers unplayed seems due to that, and not to the move.
        """
        tells = bool(claim and claim.tells(*pair))
        stops = [_stop(line, claim if tells else None) for line in pair]
        turns = sum(max(turn, SHORT) + SHORT * moment.turns_round for turn, moment in stops)
        turns += SHORT * sum(rank >= TWO for rank in pair[0].left())
        turns -= SHORT * any(moment.missing for _, moment in stops)
        ends_as_said = both.wins_matter == (pair[1].won > pair[0].won)
        ends_as_said &= not is_the_helper or pair[1].last.seat == both.choice.view.partner
        is_usual = tells or pair[1].last.seat == finisher
        plays_whole = any(facts.written_body(it.play) == kept for it in pair[1].own_plays())
        return (
            tells or plays_whole,
            ends_as_said,
            -sum(map(_answers_sat_on, pair)),
            Plan.of(pair[1]) == both.choice.plan,
            is_usual,
            -turns,
            likelihood(pair[0].hands, holdings),
        )

    played, better = max(pairs, key=clarity)
    shown = claim if claim and claim.tells(played, better) else None
    branches = (_branch(line, shown, played.won == better.won) for line in (played, better))
    return Contrast(played.face_up(), *branches)


def alone(lines: Sequence[PlayOut], holdings: Holdings) -> Contrast | None:
    """One move until the hand is decided, on a likely deal with the commoner result."""
    won = 2 * sum(line.won for line in lines) >= len(lines)
    usual = (it for it in lines if it.won == won and likelihood(it.hands, holdings) >= UNLIKELY)
    line = next(usual, None)
    return Contrast(line.face_up(), _branch(line, None)) if line else None


def likelihood(hands: Hands, holdings: Holdings) -> float:
    """Of the least likely card that is dealt, beside the likeliest in the same hand."""
    return min(
        chances[rank] / max(chances.values())
        for seat, chances in holdings.items()
        for rank in hands[seat]
    )


def _branch(line: PlayOut, claim: Claim | None, ends_alike: bool = False) -> Branch:
    turn, moment = _stop(line, claim)
    shown, rest = line.moves[: turn + 1], line.moves[turn + 1 :]
    return Branch(shown, moment._replace(ends_alike=ends_alike), rest)


def _answers_sat_on(line: PlayOut) -> int:
    """The tricks that the winners take with a play that a loser could have topped.

    A bomb may well be kept until the last chance to throw it.
    """
    view, hands = line.view, [Counter(it) for it in line.hands]
    losers, tricks = [seat for seat in range(view.seats) if line.is_ours(seat) != line.won], 0
    for laid in line.plays[:-1]:
        hands[laid.seat] -= Counter(laid.play.cards(view.wild))
        if laid.topped_by is None and laid.seat not in losers:
            held = (count_ranks([*hands[it].elements()]) for it in losers)
            answers = (it for hand in held for it in plays_from(hand, laid.play))
            tricks += any(not it.doubles or laid.turn >= line.for_good.turn for it in answers)
    return tricks


def _deciding_turn(line: PlayOut, claim: Claim | None) -> int:
    """Where the claimed event happens; or else where it has become plain that it does not."""
    if claim and (turn := claim.event(line)) is not None:
        is_too_soon = not turn and line.plays[0].turn == 0 and line.plays[0].topped_by is not None
        is_too_late = turn == line.last.turn and turn > SHORT
        return line.for_good.turn if is_too_soon or is_too_late else turn
    return end_of_trick(line) if claim and claim.at_once else line.for_good.turn


def _missed(line: PlayOut, claim: Claim) -> int | None:
    """The turn at which an opponent wins the lead, and only the spent play would have topped it."""
    if not (kept := claim.kept) or line.won or claim.event(line) is not None:
        return None
    view = line.view
    hand = Counter(view.hand)
    for laid in line.plays[:-1]:
        if laid.seat == view.seat:
            hand -= Counter(laid.play.cards(view.wild))
        wins_the_lead = laid.topped_by is None and not line.is_ours(laid.seat)
        is_needed = wins_the_lead and kept.beats(laid.play, view.wild) and view.wild not in hand
        if is_needed and not plays_from(count_ranks([*hand.elements()]), laid.play):
            return laid.turn
    return None


def _stop(line: PlayOut, claim: Claim | None) -> tuple[int, Moment]:
    """The last turn to show, and what to say there."""
    view, missed = line.view, _missed(line, claim) if claim else None
    turn = _deciding_turn(line, claim) if missed is None else missed
    laid = next((it for it in line.plays if it.turn == turn), None)
    if laid is None:  # a pass let the standing play win
        assert view.standing and view.standing_seat is not None
        laid = Laid(turn, view.standing_seat, view.standing, False, None)
    loses = line.is_ours(laid.seat) != line.won
    is_dear = laid.play.rank >= ACE and not laid.play.doubles
    if laid is line.last:
        outcome = Outcome.GOES_OUT
    elif loses and line.won and is_dear:
        outcome = Outcome.SPENDS
    elif laid.topped_by is not None:
        is_answer = laid.turn and laid.seat == view.seat and not laid.leads
        outcome = Outcome.TOPS if is_answer else Outcome.PLAYS
    else:
        for_good = not loses and turn >= line.for_good.turn
        outcome = Outcome.TAKES_OVER if for_good else Outcome.WINS_THE_LEAD
        turn = next(it.turn for it in line.plays if it.turn > turn) - 1  # once the others pass
    bombs = tuple(it.play for it in line.plays if it.play.doubles)
    ending = line.last.seat, line.won, _left(line, claim), bombs, line.is_spring, view.wild, loses
    later_move = laid.turn + 1 if line.next_lead and laid.turn >= line.next_lead.turn else None
    moment = Moment(
        outcome, laid.seat, laid.play, view.seat, view.partner is not None, *ending, later_move
    )
    if line.moves[0] == PASS and laid.seat == view.seat and laid in line.trick:
        moment = moment._replace(comes_round=True)
    if outcome is Outcome.TOPS:
        before = [view.standing, *(it.play for it in line.plays if it.turn < turn)]
        moment = moment._replace(topped=before[-1])
    if claim and missed is not None:
        return turn, moment._replace(missing=claim.kept)
    if claim and claim.event(line) is None and not any(it.play.doubles for it in line.trick):
        seat = int(claim.figures.get("seat", 0))
        return turn, moment._replace(absence=claim.absence, absent_seat=seat)
    return turn, moment


def _left(line: PlayOut, claim: Claim | None) -> tuple[int, ...]:
    """The cards that the reason is about; or else all, if they are few."""
    left = line.left()
    stuck = tuple(rank for rank in left if claim and rank in claim.stuck)
    return stuck or (left if len(left) <= NAMED_CARDS else ())
