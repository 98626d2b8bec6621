"""Which positions show an idea plainly, with nothing on the screen that speaks against it."""

from ai import coach
from ai.dice.odds import chance
from ai.lessons.dice.counting import backers, lowest_raises, stretch
from ai.lessons.dice.rules import echo, read_covered, repeaters, said_twice
from ai.lessons.lesson import Exercise, Idea
from core.dice import CALL, Bid, Move, View

FEWEST_DICE = 3  # in a cup that is worth counting


def is_clear(idea: Idea, exercise: Exercise) -> bool:
    """The coach's own move is on the lesson's face, and it accepts only calls or only raises."""
    view, taught = exercise.view, exercise.right[0]
    is_mixed = len({isinstance(move, Bid) for move in exercise.right}) > 1
    best = coach.judge(view, taught).best.move
    return shows(idea, view) and not is_mixed and _face(best) == _face(taught)


def shows(idea: Idea, view: View) -> bool:
    """Reading is not shown by a raise that the plain count covers, nor anything by a sure call.

    No raise is shown where the lesson on a face that comes back would call.
    """
    move, standing = idea.advice(view)[0], view.bids[-1][1]
    if any(spoils(idea, view) for spoils in idea.spoilers):
        return False
    if not isinstance(move, Bid):
        return chance(view, standing) > 0
    if CALL in echo(view):
        return False
    return idea.chapter != "reading" or stretch(view, move) > 0 or move not in idea.rule(view)


def small_cup(_idea: Idea, view: View) -> bool:
    return len(view.cup) < FEWEST_DICE


def covered_raise(_idea: Idea, view: View) -> bool:
    """It spoils a lesson which says that nothing is covered."""
    return bool(read_covered(view, lowest_raises(view)) or said_twice(view))


def short_backer(idea: Idea, view: View) -> bool:
    """A die added for each backer would credit a cup with more than it holds."""
    seats = (seat for face in _summed_faces(idea, view) for seat in backers(view, face))
    return any(view.counts[seat] <= 1 for seat in seats)


def short_repeater(idea: Idea, view: View) -> bool:
    """Likewise, two dice added for the seat that said a face twice."""
    return any(view.counts[seat] <= 2 for seat in _summed_repeaters(idea, view))


def repeated_face(idea: Idea, view: View) -> bool:
    """The lesson's sum would overlook that a face was said twice."""
    return bool(_summed_repeaters(idea, view))


def _summed_repeaters(idea: Idea, view: View) -> list[int]:
    return [seat for face, seat in repeaters(view).items() if face in _summed_faces(idea, view)]


def _summed_faces(idea: Idea, view: View) -> set[int]:
    """Those that the lesson counts on its way to a raise."""
    move = idea.advice(view)[0]
    if not isinstance(move, Bid):
        return set()
    return {view.bids[-1][1].face, move.face, _face(idea.rule(view)[0]) or move.face}


def _face(move: Move) -> int | None:
    return move.face if isinstance(move, Bid) else None
