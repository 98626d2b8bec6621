"""Endings of two seats. Every card that the seat cannot see is in the other hand."""

from collections.abc import Sequence

from ai.cancel import Cancel
from ai.endings.solver import MOST_POSITIONS, Solver, best_open_move
from ai.estimate import Estimate
from core.doudizhu import Game, Move, View, from_position, write_ranks


def estimate(view: View, moves: Sequence[Move], cancel: Cancel | None) -> dict[Move, Estimate]:
    """Exact, for the stake as it stands: bombs to come are left out. May raise `TooHard`."""
    for move in moves:
        view.check(move)
    solver, stake = Solver(face_up(view), cancel, MOST_POSITIONS), view.stake.value
    wins = {move: solver.wins(move) for move in moves}
    return {move: Estimate(stake if won else -stake, 0, won) for move, won in wins.items()}


def best_line(view: View, move: Move, cancel: Cancel | None) -> tuple[Move, ...]:
    """From `move` to the end of the hand."""
    game = face_up(view).play(move)
    while game.to_act is not None:
        game = game.play(best_open_move(game, cancel))
    return game.moves


def face_up(view: View) -> Game:
    other = [rank for rank, count in enumerate(view.unseen) for _ in range(count)]
    hands = [write_ranks(view.hand if seat == view.seat else other) for seat in range(2)]
    return from_position(hands, view.landlord or 0, view.seat, view.standing, view.standing_seat)
