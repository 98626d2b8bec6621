"""The ideas of the Liar's Dice course."""

from functools import partial

from ai.coach.dice.kinds import Fault
from ai.lessons.dice import clarity, rules
from ai.lessons.dice.counting import stretch
from ai.lessons.lesson import Idea
from core.dice import Bid, Move, View

_idea = partial(Idea, lure=rules.first_thoughts, is_clear=clarity.is_clear)
_SUM_SPOILERS = clarity.short_backer, clarity.repeated_face


def _is_free(view: View, move: Move) -> bool:
    """Whether a raise keeps the number."""
    return isinstance(move, Bid) and move.quantity == view.bids[-1][1].quantity


def _looks_high(view: View, _move: Move) -> bool:
    """Whether the standing bid is too far above the count to be believed at once."""
    return stretch(view, view.bids[-1][1]) > rules.CREDIBLE


def _answers_the_opening(view: View, _move: Move) -> bool:
    return len(view.bids) == 1


IDEAS: tuple[Idea, ...] = (
    _idea(
        "plain-count",
        "count",
        rules.plain_count,
        (Fault.PLAIN_COUNT, Fault.OWN_DICE, Fault.TOO_HIGH),
        sorts=(_is_free,),
        spoilers=(clarity.small_cup,),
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
        sorts=(_looks_high,),
        spoilers=(clarity.short_backer,),
    ),
    _idea(
        "their-face",
        "reading",
        rules.their_face,
        (Fault.THEIR_FACE, Fault.SCARCE_FACE),
        rules.unless_another_face_is_safer,
        spoilers=(clarity.short_backer,),
    ),
    _idea(
        "said-twice",
        "reading",
        rules.said_twice,
        (),
        rules.unless_far,
        spoilers=(clarity.short_repeater,),
    ),
    _idea("echo", "reading", rules.echo, spoilers=_SUM_SPOILERS),
    _idea(
        "known-face",
        "bluffing",
        rules.known_face,
        (Fault.KNOWN_FACE,),
        rules.unless_doubtful,
        lure=rules.new_faces,
        spoilers=(*_SUM_SPOILERS, clarity.covered_raise),
    ),
    _idea("real-face", "bluffing", rules.real_face, lure=rules.old_story, spoilers=_SUM_SPOILERS),
    _idea(
        "big-cup",
        "tables",
        rules.big_cup,
        lure=rules.by_dice_behind,
        spoilers=(clarity.repeated_face,),
    ),
    _idea("duel", "tables", rules.duel, spoilers=_SUM_SPOILERS),
    _idea(
        "ones",
        "tables",
        rules.ones,
        (Fault.ONES,),
        sorts=(_answers_the_opening,),
        spoilers=(clarity.repeated_face, clarity.covered_raise),
    ),
)
