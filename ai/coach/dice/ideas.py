"""The ideas of Liar's Dice. Each has a test of whether a choice turns on it, and a claim.

A claim names one way in which the round is lost. It is counted in the play-outs of both moves, on
the same guessed cups, and an idea is a mistake's reason only if that accounts for the gap.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.dice.kinds import Fault
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import EVEN, Outlook, next_seat, shown
from ai.coach.dice.sums import TENTHS
from ai.coach.reasons import Explanation, Figure
from ai.dice.master.prospects import die_at_stake
from ai.dice.seat_record import SeatRecord
from ai.estimate import ORDINARY
from core.dice import CALL, EXACT, WILD, Bid, Move, View

MOST_OF_THE_GAP = 0.5
CLEARLY = 0.1  # chances nearer than this explain nothing
LIKELY, UNLIKELY = EVEN + CLEARLY, EVEN - CLEARLY
SOME_BIDS = 5  # the fewest that make a record
HONEST, BLUFFER = 0.15, 0.3  # shares of a seat's bids that it made holding none


@dataclass(frozen=True)
class Choice:
    """The played move and the better one."""

    played: Outlook
    better: Outlook

    @classmethod
    def of(
        cls, odds: Odds, played: Move, better: Move, cancel: Cancel | None = None, seed: int = SEED
    ) -> Self:
        return cls(*(Outlook(odds, move, cancel, seed) for move in (played, better)))

    @property
    def view(self) -> View:
        return self.played.view

    @property
    def gap(self) -> float:
        """In dice."""
        return (self.better.endings.points - self.played.endings.points) / die_at_stake(self.view)

    @property
    def between_bids(self) -> bool:
        return self.played.is_bid and self.better.is_bid

    @property
    def call(self) -> Outlook | None:
        """The call, if the choice was between it and a raise."""
        call, other = sorted((self.played, self.better), key=lambda it: it.is_bid)
        return call if call.move == CALL and other.is_bid else None

    @property
    def should_believe(self) -> bool:
        return self.played.move == CALL

    def settles_the_call(self, true: float) -> bool:
        """Whether these odds of the standing bid speak clearly for the better move."""
        return true >= LIKELY if self.should_believe else true <= UNLIKELY

    @property
    def better_is_higher(self) -> bool:
        return self.better.height(self.better.bid) > self.played.height(self.played.bid)

    @property
    def truer_by(self) -> str:
        """The part of the sum that does most to make the better bid truer.

        None does, unless being truer is most of why that bid is caught less.
        """
        played, better = self.played, self.better
        needed = max(CLEARLY, is_caught_more(self) / 2)
        if not self.between_bids or better.true < played.true + needed:
            return ""
        if better.plain <= played.plain:
            return "read"
        lower = TENTHS * (played.bid.quantity - better.bid.quantity)
        parts = {
            "own": better.sum.own - played.sum.own,
            "height": lower + better.sum.share - played.sum.share,
            "read": better.sum.read - played.sum.read,
        }
        return max(parts, key=parts.__getitem__)

    @cached_property
    def witness(self) -> int | None:
        """The seat whose bids do most to speak for the better move."""
        played, better = self.played.sum.added, self.better.sum.added
        if self.between_bids:
            says = {seat: better[seat] - played[seat] for seat in played}
        else:
            added = played if self.should_believe else better
            says = {seat: dice if self.should_believe else -dice for seat, dice in added.items()}
        return max(says, key=says.__getitem__, default=None)

    @property
    def payer(self) -> int:
        """The other seat that the better move does most to make lose."""
        played, better = self.played.endings.losers, self.better.endings.losers
        return max(played.keys() - {self.view.seat}, key=lambda seat: better[seat] - played[seat])


# The claims: each is how much of a die the played move gives up in one way.


def loses_more(choice: Choice) -> float:
    return choice.played.lost - choice.better.lost


def is_caught_more(choice: Choice) -> float:
    return choice.played.at_once - choice.better.at_once


def loses_more_when_back(choice: Choice) -> float:
    return choice.played.later - choice.better.later


def traps_less(choice: Choice) -> float:
    """A round that the next seat loses at once is one that cannot come back to be lost."""
    if not choice.played.endings.back:
        return 0
    risk = choice.played.endings.later / choice.played.endings.back
    return min((choice.better.trapped - choice.played.trapped) * risk, loses_more(choice))


def spares_a_rival(choice: Choice) -> float:
    return choice.gap - loses_more(choice)


def misjudges_exact(choice: Choice) -> float:
    view, better = choice.view, choice.better
    regains = better.move == EXACT and len(view.cup) < view.rules.dice
    return loses_more(choice) + regains * better.true


Test = Callable[[Choice], bool]
Claim = Callable[[Choice], float]


class Idea(NamedTuple):
    applies: Test
    claim: Claim

    def explains(self, choice: Choice) -> bool:
        return self.applies(choice) and self.claim(choice) >= MOST_OF_THE_GAP * choice.gap > 0


IDEAS: dict[Fault, Idea] = {}
"""The most particular first: the first that explains a mistake is its reason."""


def idea(kind: Fault, claim: Claim) -> Callable[[Test], Test]:
    return lambda test: IDEAS.setdefault(kind, Idea(test, claim)).applies


# To call or to raise


@idea(Fault.OWN_DICE, loses_more)
def own_dice(choice: Choice) -> bool:
    return choice.should_believe and choice.played.held >= choice.played.bid.quantity


@idea(Fault.EXACT_CALL, misjudges_exact)
def exact_call(choice: Choice) -> bool:
    return EXACT in (choice.played.move, choice.better.move)


@idea(Fault.ONES, loses_more)
def ones(choice: Choice) -> bool:
    """A bid on wild ones needs only half as many dice, and only half as many count for it."""
    played, better = choice.played, choice.better
    if choice.view.ones != "biddable" or (played.bid.face == WILD) == (better.bid.face == WILD):
        return False
    if played.bid.face == WILD:
        return choice.truer_by == "height"
    return better.true >= max(played.true + CLEARLY, EVEN)


@idea(Fault.FREE_FACE, loses_more)
def free_face(choice: Choice) -> bool:
    """As many of a higher face is a raise, and that face is at least as well backed."""
    played, better, standing = choice.played, choice.better, choice.view.standing
    if not standing or not better.is_bid or better.bid.quantity != standing.quantity:
        return False
    if choice.view.ones == "biddable" and WILD in (played.bid.face, better.bid.face):
        return False
    if choice.should_believe:
        return better.true >= max(played.true, LIKELY)
    return choice.truer_by == "height" and better.true >= EVEN


@idea(Fault.REVEALS, loses_more)
def reveals(choice: Choice) -> bool:
    """The same bids from strangers would not settle it, and the table's record shows why."""
    view, seat = choice.view, choice.witness
    if not bid_is_evidence(choice) or seat is None or not view.standing:
        return False
    record = SeatRecord.of(view.past, seat)
    if record.bids < SOME_BIDS or (seat, view.standing.face) not in _faces_named(view):
        return False
    if choice.call and abs(choice.call.sum.added[seat]) < TENTHS / 2:
        return False
    bluffs = record.holding_none / record.bids
    if not (bluffs <= HONEST if choice.should_believe else bluffs >= BLUFFER):
        return False
    strangers = Odds(replace(view, past=()), (ORDINARY,) * view.seats)
    return not choice.settles_the_call(strangers.true(view.standing))


@idea(Fault.BID_IS_EVIDENCE, loses_more)
def bid_is_evidence(choice: Choice) -> bool:
    """The bids settle what the plain count leaves open, or gets wrong."""
    call, sign = choice.call, 1 if choice.should_believe else -1
    if not call or choice.settles_the_call(call.plain - sign * CLEARLY):
        return False
    return choice.settles_the_call(call.true) and sign * (call.true - call.plain) >= CLEARLY


@idea(Fault.PLAIN_COUNT, loses_more)
def plain_count(choice: Choice) -> bool:
    call = choice.call
    if not call or choice.should_believe != (call.sum.plain >= TENTHS * call.bid.quantity):
        return False
    return choice.settles_the_call(call.plain) and choice.settles_the_call(call.true)


@idea(Fault.CALL_OR_RAISE, loses_more)
def call_or_raise(choice: Choice) -> bool:
    return bool(choice.call)


# Which bid: the risk of being caught


@idea(Fault.OWN_FACE, is_caught_more)
def own_face(choice: Choice) -> bool:
    return choice.truer_by == "own"


@idea(Fault.TOO_HIGH, is_caught_more)
def too_high(choice: Choice) -> bool:
    return choice.truer_by == "height" and choice.played.bid.quantity > choice.better.bid.quantity


@idea(Fault.THEIR_FACE, is_caught_more)
def their_face(choice: Choice) -> bool:
    return choice.truer_by == "read"


@idea(Fault.BELIEVABLE, is_caught_more)
def believable(choice: Choice) -> bool:
    """The better bid is no truer, but the next seat lets it pass."""
    played, better = choice.played, choice.better
    called, better_called = (it.at_once + it.trapped for it in (played, better))
    return choice.between_bids and not choice.truer_by and called >= better_called + CLEARLY


# Which bid: what happens if it is not caught


@idea(Fault.TRAP, traps_less)
def trap(choice: Choice) -> bool:
    played, better = choice.played, choice.better
    lures = better.trapped >= played.trapped + CLEARLY
    return choice.between_bids and lures and better.true >= LIKELY


@idea(Fault.COMES_BACK, loses_more_when_back)
def comes_back(choice: Choice) -> bool:
    """A higher bid comes back less often, which is most of why it is lost less often then."""
    played, better = choice.played, choice.better
    if not choice.between_bids or played.back <= better.back:
        return False
    spared = played.later * (1 - better.back / played.back)
    return choice.better_is_higher and spared >= loses_more_when_back(choice) / 2


@idea(Fault.HIDE_FACE, loses_more_when_back)
def hide_face(choice: Choice) -> bool:
    """When the turn does come back, it goes worse for having named the face held most."""
    view, played, better = choice.view, choice.played, choice.better
    most = max((view.matching(bid.face) for bid in view.raises()), default=0)
    if not choice.between_bids or not most == played.held > better.held:
        return False
    return played.later / played.back >= better.later / better.back + CLEARLY


@idea(Fault.LEAVE_ROOM, loses_more_when_back)
def leave_room(choice: Choice) -> bool:
    """Both come back, but a lower bid comes back lower."""
    back, better_back = choice.played.comes_back_as, choice.better.comes_back_as
    if not back or not better_back or choice.better_is_higher:
        return False
    return choice.better.height(better_back) < choice.played.height(back)


@idea(Fault.SHORT_CUP, spares_a_rival)
def short_cup(choice: Choice) -> bool:
    """It is worth more to take a die from the rival who is nearest to going out."""
    view, seat = choice.view, choice.payer
    rivals = [dice for other, dice in enumerate(view.counts) if dice and other != view.seat]
    oftener = choice.better.endings.losers[seat] - choice.played.endings.losers[seat]
    return view.counts[seat] == min(rivals) < max(rivals) and oftener >= CLEARLY


def fault(choice: Choice) -> Explanation[Fault]:
    explaining = (kind for kind, it in IDEAS.items() if it.explains(choice))
    kind = next(explaining, Fault.ROUND_GOES_WORSE)
    figures = figures_of(choice.played)
    figures |= {f"better_{name}": figure for name, figure in figures_of(choice.better).items()}
    figures["seat"] = next_seat(choice.view)
    if choice.witness is not None:
        figures["witness_seat"] = choice.witness
    if short_cup(choice) and (kind is Fault.SHORT_CUP or spares_a_rival(choice) >= CLEARLY):
        figures["payer_seat"] = seat = choice.payer
        figures["pays"] = shown(choice.played.endings.losers[seat])
        figures["better_pays"] = shown(choice.better.endings.losers[seat])
    return Explanation(kind, **figures)


def figures_of(it: Outlook) -> dict[str, Figure]:
    """The sums are in tenths."""
    figures: dict[str, Figure] = {"plain": it.plain, "true": it.true, "lost": it.lost}
    figures |= {"plain_sum": it.sum.plain, "read": it.sum.read, "sum": it.sum.total}
    if isinstance(it.move, Bid):
        figures |= {"caught": it.at_once, "trapped": it.trapped, "later": it.later, "back": it.back}
        figures["back_as"] = str(it.comes_back_as or "")
    return figures


def _faces_named(view: View) -> set[tuple[int, int]]:
    return {(seat, bid.face) for seat, bid in view.bids}
