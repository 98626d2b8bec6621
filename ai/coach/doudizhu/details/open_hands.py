"""Whether a gap lies in the cards, or only in what the players must guess of them."""

from ai.cancel import Cancel
from ai.coach.doudizhu.comparison import Comparison
from ai.doudizhu.endings.solver import Solver, TooHard, knows

MOST_CARDS = 32  # in all hands: with more, few deals are solved in time
DEALS = 12
POSITIONS = 100_000  # for each
FEW = 0.2  # of those deals


def rests_on_guesses(both: Comparison, cancel: Cancel | None) -> bool:
    """Whether perfect play, face up, ends alike on the guessed deals that the choice decides."""
    view, lines = both.choice.view, [own for own, _ in both.decided[:DEALS]]
    if len(lines) < DEALS or sum(view.counts) > MOST_CARDS or not knows(view.rules):
        return False
    solvers = (Solver(line.face_up(), cancel, POSITIONS) for line in lines)
    try:
        gains = [it.wins(both.choice.better) - it.wins(both.choice.played) for it in solvers]
    except TooHard:
        return False
    return sum(gains) < FEW * len(gains)
