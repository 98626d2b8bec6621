"""Plays guessed deals to the end, for the coach.

The actor plays them, and its errors mostly cancel. But where one choice comes up alike in many
deals, one error would decide a move's worth. Such a choice is searched as Master searches, from
what that player can see. So is a kind of reply that it makes from many different hands. Last,
the seat has second thoughts about any choice of its own that many losses go through.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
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
from core.doudizhu import PASS, Move, Play, Shape, View, count_ranks, plays_from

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
    seats, most_searches = view.seats, MOST_SEARCHES if view.wild is None else 1

    def line_after(moves: Sequence[Move], index: int) -> list[Move]:
        cancel.check()
        return play_out(seat, moves, deals[index], SLACK)

    def search(turn: int, alike: Sequence[int]) -> None:
        """These deals look the same to the player whose turn it is."""
        before = lines[alike[0]][:turn]
        player = seat.after(before, deals[alike[0]])
        if turn % seats:
            scored = candidates(player, player.choices(), QUICK)
            seeds = range(min(len(alike) // MANY_DEALS, most_searches))
            choices = [searched_move(player, scored, QUICK, seed, cancel) for seed in seeds]
        else:
            scored = candidates(player, _own_moves(player, before, view), WIDE)
            choices = [_own_choice(seat, before, scored, deals[list(alike)], cancel)]
        for index, choice in zip(alike, cycle(choices)):
            if lines[index][turn] != choice:
                lines[index] = line_after([*before, choice], index)

    def correct(turn: int, unlike: Sequence[int]) -> None:
        """The play so far is the same on these deals, but not the hand of the player to reply."""
        before = lines[unlike[0]][:turn]

        def gain(index: int, reply: Move) -> float:
            other = line_after([*before, reply], index)
            return _stakes(view, turn, other) - _stakes(view, turn, lines[index])

        def searched(index: int) -> Move:
            player = player_in(index)
            return searched_move(
                player, candidates(player, player.choices(), QUICK), QUICK, index, cancel
            )

        def player_in(index: int) -> Seat:
            return seat.after(before, deals[index])

        made = {index: lines[index][turn] for index in unlike}
        for index, reply in corrections(made, player_in, gain, searched).items():
            lines[index] = line_after([*before, reply], index)

    def search_from(turn: int, so_far_alike: Sequence[int]) -> None:
        def own_cards(index: int) -> int:
            return int(deals[index, turn % seats - 1]) if turn % seats else 0

        going = [it for it in so_far_alike if len(lines[it]) > turn]
        groups = _many_with_the_same(own_cards, going)
        for alike in groups:
            search(turn, alike)
        unlike = sorted(set(going).difference(*groups))
        if len(unlike) >= MANY_REPLIES and turn < REPLY_LAPS * seats:
            correct(turn, unlike)
        for alike in _many_with_the_same(lambda it: lines[it][turn], going):
            search_from(turn + 1, alike)

    def rethink(spot: Spot) -> bool:
        """Another move stays only if it still gains once the replies to it have been searched."""

        def line_with(index: int, choice: Move) -> list[Move]:
            line, turn = lines[index], spot[index]
            return line if line[turn] == choice else line_after([*line[:turn], choice], index)

        def gain(index: int, choice: Move) -> int:
            return _is_won(view, line_with(index, choice)) - _is_won(view, lines[index])

        first = next(iter(spot))
        player = seat.after(lines[first][: spot[first]], deals[first])
        if not (choice := promising_move(spot, [*candidates(player, player.choices(), ANY)], gain)):
            return False
        old = {index: lines[index] for index, turn in spot.items() if lines[index][turn] != choice}
        for index in old:
            lines[index] = line_with(index, choice)
        for alike in _many_with_the_same(lambda it: tuple(lines[it][: spot[it]]), list(old)):
            search_from(spot[alike[0]] + 1, alike)
        wins = [_is_won(view, lines[it]) - _is_won(view, line) for it, line in old.items()]
        stakes = (_stakes(view, 0, lines[it]) - _stakes(view, 0, line) for it, line in old.items())
        if is_a_clear_gain(wins) and sum(stakes) >= 0:
            return True
        for index, line in old.items():
            lines[index] = line
        return False

    lines = [line_after([move], index) for index in range(len(deals))]
    search_from(1, range(len(deals)))
    for _ in range(MOST_RETHINKS):
        lost = {index for index, line in enumerate(lines) if not _is_won(view, line)}
        if not any(map(rethink, losing_spots(lines, seats, lost))):
            break
    return lines


def _own_moves(player: Seat, before: Sequence[Move], view: View) -> Sequence[Move]:
    """The engine goes out when it can; but a four that it leads with spares could be a bomb."""
    moves = player.choices()
    is_on_lead = all(it == PASS for it in before[1 - view.seats :])
    if moves[1:] or not is_on_lead or view.rules.is_variant or not isinstance(moves[0], Play):
        return moves
    is_four = moves[0].shape in (Shape.FOUR_WITH_SINGLES, Shape.FOUR_WITH_PAIRS)
    return plays_from(count_ranks(moves[0].ranks)) if is_four else moves


def _own_choice(
    seat: Seat, before: Sequence[Move], scored: dict[Move, float], deals: Array, cancel: Cancel
) -> Move:
    """On the very deals that lead here: a fresh guess could differ, and its error be the move's."""
    if len(moves := list(scored)) == 1:
        return moves[0]

    def trials(indices: Sequence[int], numbers: range) -> Array:
        tried, on = [moves[it] for it in indices], deals.take(numbers, axis=0, mode="wrap")
        return try_plays(seat, tried, on, WIDE.depth, cancel, SLACK, before)

    return moves[Elimination(trials, list(scored.values()), WIDE).leader]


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
