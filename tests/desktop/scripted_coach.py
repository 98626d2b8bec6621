"""A coach whose opinions a test sets, so that a screen's test outlasts any retrained Master."""

from ai import coach
from ai.bots import game_of
from ai.estimate import Estimate


class ScriptedCoach:
    """It stands in for the Masters' estimates. Grades, reasons and hints follow as they always do.

    The moves in `good` that are legal are good, best first; if none is, the plainest move is.
    Every other move is a blunder.
    """

    def __init__(self):
        self.good = []

    def estimates(self, view, seed, effort=1, cancel=None, only=None, against=None):
        legal = view.legal_moves()
        good = [move for move in self.good if move in legal] or coach.plain_moves(view)[:1]
        scale = coach.scale_of(game_of(view))
        unit = coach.stake_of(view) / scale.per_stake

        def estimate(move):
            if move in good:
                return Estimate(-1.5 * unit * good.index(move), 0, 0.5)
            return Estimate(-2 * scale.blunder * unit, 0, 0.1)

        return {move: estimate(move) for move in only or legal}
