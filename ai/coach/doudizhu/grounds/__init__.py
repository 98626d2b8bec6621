"""What lies behind a reason's count: facts about the cards that a player could have worked out."""

from collections.abc import Collection

from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.grounds import answers, hand, table
from ai.coach.doudizhu.kinds import Difference, Fault, Idea
from core.doudizhu import Play

Ideas = Collection[Idea]

# The ideas, by what they turn on.
KEEP: Ideas = (
    Fault.HOLD_BACK,
    Fault.SPARE_THE_BOMB,
    Fault.KEEP_AN_ANSWER,
    Difference.KEEPS,
    Difference.LOWER,
)
LEAD: Ideas = (Fault.TAKE_THE_LEAD, Fault.TAKE_OVER, Difference.CONTESTS)
TIDINESS: Ideas = (Fault.COUNT_PLAYS, Difference.FEWER_LOOSE, Difference.FEWER_PLAYS)
COVER: Ideas = (Fault.WAY_BACK, Fault.SECOND_PLAY, Difference.COVERED)
SHAPE: Ideas = (
    *COVER,
    Fault.WEAKEST_LAST,
    Fault.KEEP_THE_LEAD,
    Fault.MAKE_THEM_PAY,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.CHEAP_ANSWER,
    Fault.LOW_FIRST,
    Fault.LONG_FIRST,
    Fault.ROOM_FOR_PARTNER,
)
PARTNER: Ideas = (Fault.ROOM_FOR_PARTNER, Fault.FEED_PARTNER, Fault.SIDE_LEADS, Fault.PLAY_OUTS)
THEIRS: Ideas = (
    Fault.WRONG_SHAPE,
    Fault.CHEAP_ANSWER,
    Fault.THEIR_SHAPE,
    Fault.SIDE_LEADS,
    Fault.PLAY_OUTS,
)
NAME_THE_PARTNER: Ideas = (Fault.ROOM_FOR_PARTNER, Fault.PLAY_OUTS)
ORDER: Ideas = (
    Fault.LOW_FIRST,
    Fault.LONG_FIRST,
    Fault.MAKE_THEM_PAY,
    Difference.WEAKEST_FIRST,
    Difference.MORE_AT_ONCE,
    Difference.SINGLES_WAIT,
    Difference.HOLDS_LATER,
)
LONG_PLAY: Ideas = (Fault.LONG_FIRST, Fault.KEEP_THE_LEAD, Difference.MORE_AT_ONCE)
HEIGHT: Ideas = (
    Fault.WEAKEST_LAST,
    *LEAD,
    Fault.LEAD_TO_FEED,
    Fault.KEEP_THE_LEAD,
    Fault.WEAK_SPOT,
    Fault.SPARES,
    Fault.PLAN_THE_WAY_OUT,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.GUARD,
    Fault.SHUT_OUT,
    Fault.MAKE_THEM_PAY,
    Fault.WINNERS_FIRST,
    Fault.STOP_THE_RUN,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
    Difference.HARDER,
    Difference.OTHER_SHAPE,
)


def grounds(choice: Choice, idea: Idea, claim: Claim | None) -> Figures:
    """Those that suit the idea. A plan says more than they do of what the better move is for."""
    if idea in (Fault.LEAVE_PARTNER, Difference.PARTNERS):
        return hand.what_is_still_to_clear(choice)
    found = {} if idea in NAME_THE_PARTNER else table.who_else_can_answer(choice)
    if idea in (*KEEP, *SHAPE, *HEIGHT, *TIDINESS):
        found |= hand.what_is_enough(choice)
    if idea in KEEP:
        return found | _of_keeping(choice, claim)
    found = found or _of_the_shape(choice, idea)
    if idea in LONG_PLAY and "cover" not in found and choice.is_the_last_lead:
        return found | {"is_the_last_lead": 1}
    if idea in ORDER and not choice.plan:
        found |= hand.what_can_wait(choice)
    if idea in HEIGHT and "cover" not in found:
        found |= answers.what_tops_them(choice)
    if idea in LEAD and not choice.plan:
        found |= hand.what_the_lead_is_for(choice)
    if idea is not Fault.DRAW_OUT and not choice.plan:
        found |= answers.what_it_catches(choice)
    return found


def _of_keeping(choice: Choice, claim: Claim | None) -> Figures:
    spent = choice.played if isinstance(choice.played, Play) else None
    found = {} if choice.tops_partner else hand.what_is_still_to_clear(choice)
    kept = None if choice.plan else claim.kept if claim else spent
    return found | answers.what_it_is_kept_for(choice, kept)


def _of_the_shape(choice: Choice, idea: Idea) -> Figures:
    """The seat's own cards or the earlier play; or else what is guessed of the others."""
    found = Figures()
    if idea in PARTNER and choice.is_the_helper:
        found = table.what_the_partner_led(choice) | table.who_passed_on_it(choice)
    elif idea in COVER or (idea in SHAPE and not choice.plan):
        found = answers.what_wins_them_back(choice) or table.who_passed_on_it(choice)
    return found or (table.what_they_led(choice) if idea in THEIRS else {})
