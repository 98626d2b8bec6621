"""Reasons before the play: a hand's controls, weighed against its loose plays."""

from collections.abc import Callable
from dataclasses import replace
from math import comb
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.doudizhu.facts import HIGH, body_of, is_low, naturals, written
from ai.coach.doudizhu.kinds import Fault, Merit
from ai.coach.doudizhu.splits import arrange, wild_group
from ai.coach.reasons import Explanation, Figure
from ai.coach.verdict import Verdict
from ai.move_values import estimates
from core.doudizhu import (
    ACE,
    BLACK_JOKER,
    PASS,
    RED_JOKER,
    TWO,
    Bid,
    Move,
    Play,
    Shape,
    View,
    count_ranks,
    play_of,
    plays_from,
    write_ranks,
)

# How many loose plays each control makes up for. docs/coach.md says how true that is.
CONTROLS, BOMB, ACES = {RED_JOKER: 3, BLACK_JOKER: 2, TWO: 1}, 2, 1
WILD = 2  # once the rank is drawn
FEW_CONTROLS = 3  # a hand with fewer is strong by its shape
MANY_CONTROLS = 5  # a hand with so many does not rest on the extra cards
EXTRA = 3  # cards
MOST_CARDS = 8  # about half of a hand
EVEN = 0.5
PLAIN_EDGE = 0.02  # by which a chance must differ from even to be called above or below it
CLEARLY = 0.05  # by which what the others said, or an extra card, must move the landlord's chance


class Weighed(NamedTuple):
    play: Play
    weight: int  # above 0 for a control, and -1 for a loose play: a single or pair below queens


class Weighing(NamedTuple):
    plays: tuple[Weighed, ...]  # the whole hand, from high to low

    @property
    def controls(self) -> int:
        return sum(max(it.weight, 0) for it in self.plays)

    @property
    def loose(self) -> int:
        return sum(it.weight < 0 for it in self.plays)

    @property
    def margin(self) -> int:
        """Above 0 a hand is strong, and below it weak. At 0 it can be either."""
        return self.controls - self.loose

    @property
    def figures(self) -> dict[str, Figure]:
        cards = " ".join(write_ranks(body_of(it.play)) for it in self.plays if it.weight > 0)
        return {"controls": self.controls, "loose": self.loose, "cards": cards}

    def shape(self, is_weak: bool) -> dict[str, Figure]:
        """What the count leaves out: how many plays are needed, or else long or high ones."""
        long = [it.play for it in self.plays if len(it.play.ranks) > 3 and not it.play.doubles]
        if is_weak:
            return {"plays": sum(it.weight <= 0 for it in self.plays)}
        cleared = sum(len(play.ranks) for play in long)
        if cleared >= MOST_CARDS:
            return {"long": written(long), "cleared": cleared}
        uncounted = (play_of(body_of(it.play)) for it in self.plays if not it.weight)
        high = [it for it in uncounted if it.rank >= HIGH and it.ranks.count(it.rank) > 1]
        if high:
            return {"uncounted": written(high)}
        return {"may_be_tied": 1} if self.controls >= MANY_CONTROLS and self.margin <= 0 else {}


def weigh(view: View) -> Weighing:
    def weight(play: Play) -> int:
        if play.rank >= TWO:
            return sum(CONTROLS[rank] for rank in play.ranks)
        if play.doubles:
            return BOMB
        return ACES if play.rank == ACE and play.shape is not Shape.SINGLE else -is_low(play)

    hand = count_ranks(view.hand)
    held = sum(rank == view.wild for rank in view.hand)
    wilds = (Weighed(play, WILD * held) for play in wild_group(view.wild, held))
    plays = arrange(naturals(hand, view.wild), singly=lambda rank: rank >= TWO)
    return Weighing((*wilds, *(Weighed(play, weight(play)) for play in plays)))


def fault(
    view: View, verdict: Verdict, cancel: Cancel | None, seed: int = SEED
) -> Explanation[Fault]:
    """The count is the reason where the guessed deals agree with it on who is the favourite.

    A level count says less than the others' bids do.
    """

    def as_landlord(view: View) -> float:
        top = view.legal_moves()[-1]
        return estimates(view, seed, 1, cancel, [top])[top].win_chance

    hand, played, better = weigh(view), verdict.played, verdict.best
    too_high = _height(played.move) > _height(better.move)
    chance = (played if too_high else better).win_chance
    counted = found = None
    if too_high and hand.margin <= 0 and chance < EVEN - PLAIN_EDGE:
        counted = Explanation(Fault.TOO_MANY_LOOSE, chance=chance, **hand.figures)
    if (
        not too_high
        and hand.margin > 0
        and hand.controls >= FEW_CONTROLS
        and chance > EVEN + PLAIN_EDGE
    ):
        counted = Explanation(Fault.BID_ON_CONTROLS, chance=chance, **hand.figures)
    if view.phase == "bidding" and view.rules.bidding == "points" and not (counted and hand.margin):
        found = _read_the_bids(view, too_high, as_landlord)
        if found and counted and too_high and found["first_chance"] < EVEN:
            found = None  # the hand was too weak before anyone spoke
        if not (found or counted or too_high or hand.controls >= MANY_CONTROLS):
            found = _extra_cards(view, chance, as_landlord)
    bombs = (it for it in plays_from(count_ranks(view.hand)) if it.doubles and not too_high)
    reason = found or counted
    reason = reason or Explanation(
        Fault.CLOSE_BID, chance=chance, too_high=int(too_high), **hand.figures
    )
    wins_less = int(better.win_chance < played.win_chance - PLAIN_EDGE)
    more: dict[str, Figure] = {"wins_less": wins_less, "bomb": written(bombs)}
    if view.phase == "bidding" and view.seats == 3 and played.move == PASS and wins_less:
        more["wins_as_a_peasant"] = 1
    if reason.kind is Fault.EXTRA_CARDS:
        more |= hand.shape(is_weak=False)
    if reason.kind is Fault.READ_THE_BIDS and too_high:
        more["lacks"] = _top_cards_out(view)
    if wins_less and view.phase == "bidding" and 0 < _height(played.move) < _height(better.move):
        more["is_outbid"] = int(len(view.bids) < view.seats - 1)
    if reason.kind is Fault.CLOSE_BID:
        defends = too_high and better.win_chance > chance + CLEARLY
        more |= {"own_chance": played.win_chance, "defends": int(defends), **hand.shape(too_high)}
        more["wins_score_more"] = int(
            better.win_chance < EVEN - PLAIN_EDGE and round(better.points, 1) > 0
        )
        more["losses_cost_more"] = int(too_high and chance > EVEN and round(played.points, 1) < 0)
        more["both_lose"] = int(round(better.points, 1) <= 0)
        more["passes"] = int(better.move == PASS)
        more |= _against_you(view) if too_high else _if_held_back(view, played.move)
    return Explanation(reason.kind, **reason.figures, **more)


def _against_you(view: View) -> dict[str, Figure]:
    """The top cards that the hand lacks, and who has shown some of them by bidding."""
    if view.phase != "bidding" or not (lacks := _top_cards_out(view)):
        return {}
    bidder = _last_bidder(view)
    return {"lacks": lacks} | ({} if bidder is None else {"strong_seat": bidder})


def _top_cards_out(view: View) -> str:
    return " ".join(write_ranks([it] * view.unseen[it]) for it in CONTROLS if view.unseen[it])


def _if_held_back(view: View, move: Move) -> dict[str, Figure]:
    """Who is landlord after a pass, or whether someone may yet outbid the seat."""
    if view.phase != "bidding":
        return {}
    if move == PASS and (bidder := _last_bidder(view)) is not None:
        return {"bidder_seat": bidder}
    return {"may_be_outbid": int(len(view.bids) < view.seats - 1)}


def _last_bidder(view: View) -> int | None:
    return next((seat for seat, move in reversed(view.bids) if move != PASS), None)


def _read_the_bids(
    view: View, too_high: bool, as_landlord: Callable[[View], float]
) -> Explanation[Fault] | None:
    """The same hand is tried as if nobody had spoken."""
    read, unread = as_landlord(view), as_landlord(replace(view, bids=()))
    bidder = _last_bidder(view)
    if too_high and bidder is not None and read < min(unread - CLEARLY, EVEN):
        return Explanation(Fault.READ_THE_BIDS, chance=read, first_chance=unread, seat=bidder)
    if not too_high and bidder is None and unread < min(read - CLEARLY, EVEN) and read > EVEN:
        return Explanation(Fault.READ_THE_BIDS, chance=read, first_chance=unread)
    return None


def _extra_cards(
    view: View, chance: float, as_landlord: Callable[[View], float]
) -> Explanation[Fault] | None:
    """The rank that ties up most loose plays is tried among them. `chance` is the better bid's."""

    def with_one(rank: int) -> Weighing:
        return weigh(replace(view, hand=tuple(sorted((*view.hand, rank)))))

    rank = min((rank for rank in range(TWO) if view.unseen[rank]), key=lambda r: with_one(r).loose)
    unseen, fewer = sum(view.unseen), with_one(rank).loose
    often = 1 - comb(unseen - view.unseen[rank], EXTRA) / comb(unseen, EXTRA)
    usual, lucky = as_landlord(view), as_landlord(replace(view, extra=(rank,)))
    if fewer > weigh(view).loose - 2 or min(chance, usual) < EVEN or lucky < usual + CLEARLY:
        return None
    figures: dict[str, Figure] = {
        **weigh(view).figures,
        "wanted": write_ranks([rank]),
        "better_loose": fewer,
    }
    return Explanation(Fault.EXTRA_CARDS, often=often, chance=chance, **figures)


def merit(view: View, move: Move) -> Explanation[Merit]:
    hand = weigh(view)
    if move == PASS:
        return Explanation(Merit.NOT_ENOUGH if hand.margin > 0 else Merit.WEAK_HAND, **hand.figures)
    return Explanation(Merit.STRONG_HAND if hand.margin >= 0 else Merit.WORTH_A_TRY, **hand.figures)


def _height(move: Move) -> int:
    return move.value if isinstance(move, Bid) else move != PASS
