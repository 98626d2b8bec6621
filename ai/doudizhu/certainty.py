"""Wins that no opponent can stop, however the unseen cards lie.

The proof assumes the worst: each other seat may play anything that it could be holding. A partner
is trusted with two things only: to go out when it can, and otherwise not to top this seat's plays.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from ai.doudizhu.plans import Planner, kind_of, playable, practical_plays
from ai.doudizhu.threats import BOMB_CARDS, shown_cards
from core import IllegalMove
from core.doudizhu import (
    BLACK_JOKER,
    PASS,
    RED_JOKER,
    Counts,
    Move,
    Play,
    View,
    count_ranks,
    play_of,
    plays_from,
)
from core.doudizhu.variants import wild_cards

# Beyond these limits a win is found only if no opponent can ever answer in it.
LARGEST_HAND = 10
MOST_POSITIONS = 1500
MOST_WILD_POSITIONS = 300  # each of which has several times the plays
MOST_UNSEEN_TO_YIELD = 12  # with more cards unseen, a line that gives up the lead is no sure win

# The worth of a position: UNCERTAIN, or else a sum of the other two.
UNCERTAIN = -1
UNANSWERED = 1  # no opponent lays another card, which keeps a spring alive
DOUBLE = 2  # for each doubling by a bomb or rocket that this seat is sure to play

_BEATABLE = 100  # the price of a play that could be topped; a bomb that cannot is below 0
_TOP_SINGLE = play_of((RED_JOKER,))


def certain_wins(view: View) -> list[Move]:
    """The moves that are sure to win, and of those the ones that double the stake most."""
    runs, hand = _worths(view, 0), count_ranks(view.hand)
    best = max(runs.values(), default=UNCERTAIN)
    if len(view.hand) > LARGEST_HAND or best >= _most(hand, view.wild):
        return _best(view, runs)
    return _best(view, _worths(view, MOST_POSITIONS if view.wild is None else MOST_WILD_POSITIONS))


def winning_runs(view: View) -> list[Move]:
    """The same, among the plainest wins: those in which no opponent can lay another card."""
    return _best(view, _worths(view, 0))


def _best(view: View, worths: dict[Move, int]) -> list[Move]:
    most = max(worths.values(), default=UNCERTAIN)
    best = [move for move, worth in worths.items() if worth == most]
    to_go = len(view.hand) - view.allowance_of(view.seat)
    return [move for move in best if isinstance(move, Play) and len(move.ranks) >= to_go] or best


@lru_cache(maxsize=8)
def _worths(view: View, positions: int) -> dict[Move, int]:
    """Of the moves that are proved to win by searching so many positions."""
    if view.phase != "playing" or view.to_act != view.seat:
        return {}
    return _Proof(view, positions).worths()


class _Position(NamedTuple):
    hand: Counts
    hidden: Counts  # the cards that any other seat may hold
    shown: Counts  # the extra cards that the landlord is known to hold
    counts: tuple[int, ...]
    to_act: int
    standing: Play | None
    standing_seat: int | None


class _Proof:
    def __init__(self, view: View, positions: int) -> None:
        self._view, self._positions_left = view, positions
        self._partner, self._wild = view.partner, view.wild
        self._allowances = [view.allowance_of(seat) for seat in range(view.seats)]
        self._worths: dict[_Position, int] = {}
        self._beatable: dict[object, bool] = {}
        shown = shown_cards(view)
        hidden = tuple(n - known for n, known in zip(view.unseen, shown, strict=True))
        hand, by = count_ranks(view.hand), view.standing_seat
        self._start = _Position(hand, hidden, shown, view.counts, view.seat, view.standing, by)

    def worths(self) -> dict[Move, int]:
        moves = _in_order(playable(self._view), self._view.standing)
        found = {move: self._after_mine(self._start, move) for move in moves}
        return {move: worth for move, worth in found.items() if worth != UNCERTAIN}

    def _worth(self, position: _Position) -> int:
        if position not in self._worths:
            self._positions_left -= 1
            mine = position.to_act == self._view.seat
            self._worths[position] = self._my_best(position) if mine else self._their_best(position)
        return self._worths[position]

    def _my_best(self, position: _Position) -> int:
        hand, standing = position.hand, position.standing
        best = UNCERTAIN if standing else self._run(position)
        most = _most(hand, self._wild)
        if best < most and self._positions_left > 0:
            plays = self._plays(hand, standing) if standing else practical_plays(hand, self._wild)
            for move in _in_order(plays, standing):
                best = max(best, self._after_mine(position, move))
                if best >= most or self._positions_left <= 0:
                    break
        return best

    def _after_mine(self, position: _Position, move: Move) -> int:
        wins = self._goes_out(position, move)
        worth = UNANSWERED if wins else self._worth(self._after(position, move))
        return worth if worth == UNCERTAIN else worth + DOUBLE * self._doublings(move)

    def _goes_out(self, position: _Position, move: Move) -> bool:
        to_go = position.counts[position.to_act] - self._allowances[position.to_act]
        return isinstance(move, Play) and len(move.ranks) >= to_go

    def _doublings(self, move: Move) -> int:
        if not isinstance(move, Play) or not move.doubles:
            return 0
        return 1 if self._wild is None or move.stand_ins else 2

    def _plays(self, cards: Counts, standing: Play | None) -> Sequence[Play]:
        if self._wild is None:
            return plays_from(cards, standing)
        return wild_cards.plays_from(cards, self._wild, standing)

    def _their_best(self, position: _Position) -> int:
        seat = position.to_act
        if seat == self._partner:
            if _must_go_out(position, self._wild):
                return UNANSWERED
            if position.standing_seat == self._view.seat:
                return self._worth(self._after(position, PASS))
        if not position.standing and sum(position.hidden) > MOST_UNSEEN_TO_YIELD:
            return UNCERTAIN
        worths = []
        for move in self._choices(position):
            worths.append(self._after_theirs(position, move))
            if worths[-1] == UNCERTAIN:
                break
        return min(worths)

    def _after_theirs(self, position: _Position, move: Move) -> int:
        if not isinstance(move, Play):
            return self._worth(self._after(position, move))
        by_partner = position.to_act == self._partner
        if self._goes_out(position, move):
            return UNANSWERED if by_partner else UNCERTAIN
        if self._positions_left <= 0:
            return UNCERTAIN
        worth = self._worth(self._after(position, move))
        return worth if by_partner or worth == UNCERTAIN else worth - worth % DOUBLE

    def _choices(self, position: _Position) -> Iterator[Move]:
        """Of another seat, with the likeliest to spoil a win first."""
        topping_me = position.standing_seat == self._view.seat
        if position.standing and not topping_me:
            yield PASS
        yield from self._possible_plays(position)
        if topping_me:
            yield PASS

    def _possible_plays(self, position: _Position) -> Iterator[Play]:
        """What the seat to act could be holding and may play, the strongest first."""
        seat, standing, cards = position.to_act, position.standing, position.hidden
        size = room = position.counts[seat]
        known = position.shown if seat == self._view.landlord else ()
        if any(known):
            cards = tuple(n + more for n, more in zip(cards, known, strict=True))
            room -= sum(known)

        def fits(play: Play) -> bool:
            if room == size:
                return len(play.ranks) <= size
            return len(_beyond(known, play.cards(self._wild))) <= room

        # Bombs come first: they usually refute the win, and the other plays are slow to list.
        for bomb in bombs_in(cards, self._wild):
            if fits(bomb) and (not standing or bomb.beats(standing, self._wild)):
                yield bomb
        if not standing or len(standing.ranks) <= size:
            yield from (
                p for p in reversed(self._plays(cards, standing)) if not p.doubles and fits(p)
            )

    def _after(self, position: _Position, move: Move) -> _Position:
        hand, hidden, shown, counts, seat, standing, by = position
        following = (seat + 1) % len(counts)
        if not isinstance(move, Play):
            if following == by:
                standing = by = None
            return _Position(hand, hidden, shown, counts, following, standing, by)
        cards = move.cards(self._wild)
        if seat == self._view.seat:
            hand = _less(hand, cards)
        elif seat == self._view.landlord and any(shown):
            hidden = _less(hidden, _beyond(shown, cards))
            shown = _less(shown, cards)
        else:
            hidden = _less(hidden, cards)
        counts = (*counts[:seat], counts[seat] - len(move.ranks), *counts[seat + 1 :])
        return _Position(hand, hidden, shown, counts, following, move, seat)

    def _run(self, position: _Position) -> int:
        """The worth of leading out the hand in plays of which only the last could be topped."""
        held = zip(self._start.hand, position.hand, strict=True)
        gone = [rank for rank, (then, now) in enumerate(held) for _ in range(then - now)]
        cost = self._runs.cost(without=gone)
        worth = UNANSWERED + DOUBLE * (-cost % _BEATABLE) if cost <= _BEATABLE else UNCERTAIN
        return max(worth, self._feed(position))

    def _feed(self, position: _Position) -> int:
        """The worth of leading safe bombs, then the card on which the partner must go out."""
        if self._partner != (position.to_act + 1) % len(position.counts):
            return UNCERTAIN
        lowest = next(rank for rank, held in enumerate(position.hand) if held)
        if not _must_go_out(self._after(position, play_of((lowest,))), self._wild):
            return UNCERTAIN
        bombs = bombs_in(_less(position.hand, [lowest]))
        safe = (bomb for bomb in bombs if not self._may_be_topped(bomb))
        return UNANSWERED + DOUBLE * sum(map(self._doublings, safe))

    @cached_property
    def _runs(self) -> Planner:
        def price(play: Play) -> int:
            return _BEATABLE * self._may_be_topped(play) - self._doublings(play)

        allowance = self._allowances[self._view.seat]
        return Planner(self._start.hand, price, wild=self._wild, allowance=allowance)

    def _may_be_topped(self, play: Play) -> bool:
        """By an opponent, as things stand at the start. Later they can only hold less."""
        if (kind := (kind_of(play), play.bomb_kind())) not in self._beatable:
            self._beatable[kind] = any(
                any(self._possible_plays(self._start._replace(to_act=seat, standing=play)))
                for seat in range(self._view.seats)
                if seat not in (self._view.seat, self._partner)
            )
        return self._beatable[kind]


def _most(hand: Counts, wild: int | None) -> int:
    """The worth of a win in which every bomb is played, and each wild card makes a soft one."""
    bombs = len(bombs_in(hand))
    return DOUBLE * (bombs if wild is None else 2 * bombs + hand[wild])


def _in_order(plays: Sequence[Play], standing: Play | None) -> list[Move]:
    bombs_first = sorted(plays, key=lambda play: not play.doubles)
    return [*bombs_first, PASS] if standing else [*bombs_first]


def _must_go_out(position: _Position, wild: int | None) -> bool:
    """Whether every hand that the seat to act could hold is one play, and may be played."""
    plays = _hands_as_plays(position.hidden, position.counts[position.to_act])
    standing = position.standing
    return bool(plays) and all(not standing or play.beats(standing, wild) for play in plays)


@lru_cache(maxsize=256)
def _hands_as_plays(cards: Counts, size: int) -> set[Play]:
    """Every hand of `size` from `cards`; but none if any of them is not one play."""
    ranks = [rank for rank, count in enumerate(cards) for _ in range(count)]
    try:
        return set(map(play_of, combinations(ranks, size)))
    except IllegalMove:
        return set()


@lru_cache(maxsize=256)
def bombs_in(cards: Counts, wild: int | None = None) -> list[Play]:
    """And the rocket, from the highest rank down. With `wild`, the soft ones too."""
    if wild is not None:
        return [*reversed(wild_cards.plays_from(cards, wild, _TOP_SINGLE))]
    bombs = [(rank,) * count for rank, count in enumerate(cards) if count == BOMB_CARDS]
    rocket = [(BLACK_JOKER, RED_JOKER)] if cards[BLACK_JOKER] and cards[RED_JOKER] else []
    return [play_of(ranks) for ranks in reversed(bombs + rocket)]


def _less(cards: Counts, ranks: Sequence[int]) -> Counts:
    """`cards` without as many of `ranks` as it holds."""
    left = list(cards)
    for rank in ranks:
        left[rank] -= left[rank] > 0
    return tuple(left)


def _beyond(cards: Counts, ranks: Sequence[int]) -> list[int]:
    """Those of `ranks` that `cards` cannot supply."""
    return [rank for rank in set(ranks) for _ in range(ranks.count(rank) - cards[rank])]
