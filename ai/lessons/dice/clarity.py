"""Which positions show an idea plainly, with nothing on the screen that speaks against it."""

from ai import coach
from ai.dice.odds import chance
from ai.lessons.dice.counting import backers, lowest_raises, stretch
from ai.lessons.dice.rules import echo, read_covered, repeaters, said_twice
from ai.lessons.lesson import Exercise, Idea
from core.dice import CALL, Bid, Move, View

FEWEST_DICE = 3  # in a cup that is worth counting
ADD_A_DIE = "evidence", "their-face", "echo", "known-face", "real-face", "duel"  # for each backer
AFTER_SAID_TWICE = "echo", "known-face", "real-face", "big-cup", "duel", "ones"
NOTHING_COVERED = "known-face", "ones"  # as these lessons say of their positions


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
    if idea.name == "plain-count" and len(view.cup) < FEWEST_DICE:
        return False
    if idea.name in NOTHING_COVERED and _reading_covers_a_raise(view):
        return False
    if not isinstance(move, Bid):
        return chance(view, standing) > 0
    summed = {standing.face, move.face, _face(idea.rule(view)[0]) or move.face}
    if CALL in echo(view) or not all(_adds_up(idea, view, face) for face in summed):
        return False
    return idea.chapter != "reading" or stretch(view, move) > 0 or move not in idea.rule(view)


def _reading_covers_a_raise(view: View) -> bool:
    return bool(read_covered(view, lowest_raises(view)) or said_twice(view))


def _adds_up(idea: Idea, view: View, face: int) -> bool:
    """A lesson's sum credits no cup with more than it holds, and forgets no face said twice."""
    repeater = repeaters(view).get(face)
    if idea.name == "said-twice":
        return repeater is None or view.counts[repeater] > 2
    if idea.name in AFTER_SAID_TWICE and repeater is not None:
        return False
    return idea.name not in ADD_A_DIE or all(view.counts[seat] > 1 for seat in backers(view, face))


def _face(move: Move) -> int | None:
    return move.face if isinstance(move, Bid) else None
