"""Plays guessed deals to the end, for the coach.

The actor plays them, and its errors mostly cancel. But where one choice comes up alike in many
deals, one error would decide a move's worth. Such a choice is searched as Master searches, from
what that player can see. So is a kind of reply that it makes from many different hands. Last,
the seat has second thoughts about any choice of its own that many losses go through.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from math import inf

from ai.cancel import Cancel
from ai.doudizhu.master.bot import SEARCH, candidates, searched_move
from ai.doudizhu.master.estimates import SLACK
from ai.doudizhu.master.replies import corrections
from ai.doudizhu.master.second_thoughts import Spot, is_a_clear_gain, losing_spots, promising_move
from ai.doudizhu.search.elimination import Elimination
from ai.doudizhu.search.rollouts import play_out, try_plays
from ai.doudizhu.search.seat import Seat
from ai.weights import Array
from core.doudizhu import PASS, Move, Play, Shape, View

MANY_DEALS = 24
MANY_REPLIES, REPLY_LAPS = 150, 2  # deals, and laps of the table from the move on
# Another player's choice is searched more than once, so that a near tie falls both ways; but not
# with wild cards, which make each search too slow for that.
MOST_SEARCHES = 5
MOST_RETHINKS = 3
# The actor is trusted less than at the table: after a mistake it is on ground that it hardly knows.
QUICK = replace(SEARCH, candidates=4, margin=2, prior_spread=0.4, budget=160, endgame_budget=2000)
WIDE = replace(QUICK, candidates=SEARCH.candidates, budget=240)  # For the seat's own choices.
ANY = replace(WIDE, margin=inf)  # For its second thoughts.


def played_out(
    view: View, seat: Seat, move: Move, deals: Array, cancel: Cancel
) -> list[list[Move]]:
    """For each deal, everyone's moves from `move` on."""
    count = _Count(view, seat, move, deals, cancel)
    count.search_from(1, range(len(deals)))
    for _ in range(MOST_RETHINKS):
        lost = {index for index, line in enumerate(count.lines) if not _is_won(view, line)}
        if not any(map(count.rethink, losing_spots(count.lines, view, lost))):
            break
    return count.lines


class _Count:
    """A line for each deal, at first as the actor plays it. The methods mend them in place."""

    def __init__(self, view: View, seat: Seat, move: Move, deals: Array, cancel: Cancel) -> None:
        self._view, self._seat, self._deals, self._cancel = view, seat, deals, cancel
        self.lines = [self._line_after([move], index) for index in range(len(deals))]

    def search_from(self, turn: int, so_far_alike: Sequence[int]) -> None:
        lines, seats = self.lines, self._view.seats

        def own_cards(index: int) -> int:
            return int(self._deals[index, turn % seats - 1]) if turn % seats else 0

        going = [it for it in so_far_alike if len(lines[it]) > turn]
        groups = _many_with_the_same(own_cards, going)
        for alike in groups:
            self._search(turn, alike)
        unlike = sorted(set(going).difference(*groups))
        if len(unlike) >= MANY_REPLIES and turn < REPLY_LAPS * seats:
            self._correct(turn, unlike)
        for alike in _many_with_the_same(lambda it: lines[it][turn], going):
            self.search_from(turn + 1, alike)

    def rethink(self, spot: Spot) -> bool:
        """Another move stays only if it still gains once the replies to it have been searched."""
        view, lines = self._view, self.lines

        def line_with(index: int, choice: Move) -> list[Move]:
            line, turn = lines[index], spot[index]
            return line if line[turn] == choice else self._line_after([*line[:turn], choice], index)

        def gain(index: int, choice: Move) -> int:
            return _is_won(view, line_with(index, choice)) - _is_won(view, lines[index])

        player = self._player(*next(iter(spot.items())))
        if not (choice := promising_move(spot, [*candidates(player, player.choices(), ANY)], gain)):
            return False
        old = {index: lines[index] for index, turn in spot.items() if lines[index][turn] != choice}
        for index in old:
            lines[index] = line_with(index, choice)
        for alike in _many_with_the_same(lambda it: tuple(lines[it][: spot[it]]), list(old)):
            self.search_from(spot[alike[0]] + 1, alike)
        wins = [_is_won(view, lines[it]) - _is_won(view, line) for it, line in old.items()]
        stakes = (_stakes(view, 0, lines[it]) - _stakes(view, 0, line) for it, line in old.items())
        if is_a_clear_gain(wins) and sum(stakes) >= 0:
            return True
        for index, line in old.items():
            lines[index] = line
        return False

    def _search(self, turn: int, alike: Sequence[int]) -> None:
        """These deals look the same to the player whose turn it is."""
        before, player = self.lines[alike[0]][:turn], self._player(alike[0], turn)
        if turn % self._view.seats:
            scored = candidates(player, player.choices(), QUICK)
            most = MOST_SEARCHES if self._view.wild is None else 1
            seeds = range(min(len(alike) // MANY_DEALS, most))
            choices = [searched_move(player, scored, QUICK, seed, self._cancel) for seed in seeds]
        else:
            choices = [self._own_choice(player, before, alike)]
        for index, choice in zip(alike, cycle(choices)):
            if self.lines[index][turn] != choice:
                self.lines[index] = self._line_after([*before, choice], index)

    def _own_choice(self, player: Seat, before: Sequence[Move], alike: Sequence[int]) -> Move:
        """On the very deals that lead here: on a fresh guess, its error would be the move's."""
        scored = candidates(player, _own_moves(player, before, self._view), WIDE)
        if len(moves := list(scored)) == 1:
            return moves[0]
        deals = self._deals[list(alike)]

        def trials(indices: Sequence[int], numbers: range) -> Array:
            tried, on = [moves[it] for it in indices], deals.take(numbers, axis=0, mode="wrap")
            return try_plays(self._seat, tried, on, WIDE.depth, self._cancel, SLACK, before)

        return moves[Elimination(trials, list(scored.values()), WIDE).leader]

    def _correct(self, turn: int, unlike: Sequence[int]) -> None:
        """The play so far is the same on these deals, but not the hand of the player to reply."""
        view, lines, before = self._view, self.lines, self.lines[unlike[0]][:turn]

        def gain(index: int, reply: Move) -> float:
            other = self._line_after([*before, reply], index)
            return _stakes(view, turn, other) - _stakes(view, turn, lines[index])

        def searched(index: int) -> Move:
            player = self._player(index, turn)
            scored = candidates(player, player.choices(), QUICK)
            return searched_move(player, scored, QUICK, index, self._cancel)

        made, player_in = {it: lines[it][turn] for it in unlike}, partial(self._player, turn=turn)
        for index, reply in corrections(made, player_in, gain, searched).items():
            lines[index] = self._line_after([*before, reply], index)

    def _player(self, index: int, turn: int) -> Seat:
        return self._seat.after(self.lines[index][:turn], self._deals[index])

    def _line_after(self, moves: Sequence[Move], index: int) -> list[Move]:
        self._cancel.check()
        return play_out(self._seat, moves, self._deals[index], SLACK)


def _own_moves(player: Seat, before: Sequence[Move], view: View) -> Sequence[Move]:
    """The engine goes out when it can; but a four that it leads with spares could be a bomb."""
    match moves := player.choices():
        case [Play(shape=Shape.FOUR_WITH_SINGLES | Shape.FOUR_WITH_PAIRS) as last]:
            is_led = all(it == PASS for it in before[1 - view.seats :])
            return view.plays_from(last.cards(view.wild)) if is_led else moves
    return moves


def _is_won(view: View, line: Sequence[Move], turn: int = 0) -> bool:
    """By the player of that turn."""
    player, winner = (
        (view.seat + it) % view.seats == view.landlord for it in (turn, len(line) - 1)
    )
    return player == winner


def _stakes(view: View, turn: int, line: Sequence[Move]) -> int:
    """Roughly what the player of that turn wins in a line."""
    bombs = sum(isinstance(move, Play) and move.doubles for move in line)
    return (1 if _is_won(view, line, turn) else -1) << bombs


def _many_with_the_same(key: Callable[[int], Hashable], deals: Sequence[int]) -> list[list[int]]:
    groups = defaultdict(list)
    for deal in deals:
        groups[key(deal)].append(deal)
    return [group for group in groups.values() if len(group) >= MANY_DEALS]
