"""The ideas of the Liar's Dice course."""

from functools import partial

from ai.coach.dice.kinds import Fault
from ai.lessons.dice import rules
from ai.lessons.lesson import Idea
from core.dice import Bid, Move, View

_idea = partial(Idea, lure=rules.first_thoughts)


def _is_free(view: View, move: Move) -> bool:
    """Whether a raise keeps the number."""
    return isinstance(move, Bid) and move.quantity == view.bids[-1][1].quantity


IDEAS: tuple[Idea, ...] = (
    _idea(
        "plain-count",
        "count",
        rules.plain_count,
        (Fault.PLAIN_COUNT, Fault.OWN_DICE, Fault.TOO_HIGH),
        sorts=(_is_free,),
    ),
    _idea(
        "own-face", "count", rules.own_face, (Fault.OWN_FACE,), rules.unless_far, sorts=(_is_free,)
    ),
    _idea(
        "free-face",
        "count",
        rules.free_face,
        (Fault.FREE_FACE,),
        rules.unless_a_lower_face_is_safer,
    ),
    _idea("call-or-raise", "count", rules.call_or_raise, (Fault.CALL_OR_RAISE,)),
    _idea(
        "evidence",
        "reading",
        rules.evidence,
        (Fault.BID_IS_EVIDENCE, Fault.REVEALS),
        rules.unless_far,
    ),
    _idea(
        "their-face",
        "reading",
        rules.their_face,
        (Fault.THEIR_FACE, Fault.SCARCE_FACE),
        rules.unless_another_face_is_safer,
    ),
    _idea("said-twice", "reading", rules.said_twice, (), rules.unless_far),
    _idea("echo", "reading", rules.echo),
    Idea(
        "known-face",
        "bluffing",
        rules.known_face,
        (Fault.KNOWN_FACE,),
        rules.unless_doubtful,
        rules.new_faces,
    ),
    Idea("real-face", "bluffing", rules.real_face, lure=rules.old_story),
    Idea("big-cup", "tables", rules.big_cup, lure=rules.by_dice_behind),
    _idea("duel", "tables", rules.duel),
    _idea("ones", "tables", rules.ones, (Fault.ONES,)),
)
