"""Endings of two seats. Every card that the seat cannot see is in the other hand."""

from collections.abc import Sequence

from ai.cancel import Cancel
from ai.doudizhu.endings.solver import TooHard, best_open_move, solve_open
from ai.estimate import Estimate
from ai.memo import Memo
from core.doudizhu import Game, Move, View, from_position, write_ranks

POSITIONS = 5_000_000  # a few seconds of search: a player is waiting

# By view, whether each move wins; None if that was too hard, so that no one waits for it twice.
_solved: Memo[dict[Move, bool] | None] = Memo(128)


def estimate(view: View, moves: Sequence[Move], cancel: Cancel | None) -> dict[Move, Estimate]:
    """Exact, for the stake as it stands: bombs to come are left out. May raise `TooHard`."""
    for move in moves:
        view.check(move)
    wins, stake = _wins(view, cancel), view.stake.value
    return {move: Estimate(stake if wins[move] else -stake, 0, wins[move]) for move in moves}


def best_line(view: View, move: Move, cancel: Cancel | None) -> tuple[Move, ...] | None:
    """From `move` to the end of the hand. None if a later position is too hard to solve."""
    _wins(view, cancel)  # for its `TooHard`
    game = face_up(view).play(move)
    try:
        while game.to_act is not None:
            game = game.play(best_open_move(game, cancel, positions=POSITIONS))
    except TooHard:
        return None
    return game.moves


def face_up(view: View) -> Game:
    other = [rank for rank, count in enumerate(view.unseen) for _ in range(count)]
    hands = [write_ranks(view.hand if seat == view.seat else other) for seat in range(2)]
    return from_position(hands, view.landlord or 0, view.seat, view.standing, view.standing_seat)


def _wins(view: View, cancel: Cancel | None) -> dict[Move, bool]:
    def solve() -> dict[Move, bool] | None:
        try:
            return solve_open(face_up(view), cancel, positions=POSITIONS)
        except TooHard:
            return None

    if (wins := _solved.get(view, solve)) is None:
        raise TooHard("this ending has too many lines to solve")
    return wins
