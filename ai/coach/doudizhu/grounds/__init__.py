"""What lies behind a reason's count: facts about the cards that a player could have worked out."""

from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.grounds import answers, hand, table
from ai.coach.doudizhu.kinds import Fault, Idea
from ai.coach.doudizhu.traits import Trait, has
from core.doudizhu import Play


def grounds(choice: Choice, idea: Idea, claim: Claim | None) -> Figures:
    """Those that suit the idea. A plan says more than they do of what the better move is for."""
    if has(idea, Trait.LETS_IT_STAND):
        return hand.what_is_still_to_clear(choice)
    found = (
        {}
        if idea in (Fault.ROOM_FOR_PARTNER, Fault.PLAY_OUTS)
        else table.who_else_can_answer(choice)
    )
    if has(idea, Trait.KEEPING | Trait.SHAPE | Trait.HEIGHT | Trait.TIDINESS):
        found |= hand.what_is_enough(choice)
    if has(idea, Trait.KEEPING):
        return found | _of_keeping(choice, claim)
    found = found or _of_the_shape(choice, idea)
    if has(idea, Trait.LONG_PLAY) and "cover" not in found and choice.is_the_last_lead:
        return found | {"is_the_last_lead": 1}
    if has(idea, Trait.HEIGHT) and "cover" not in found:
        found |= answers.what_tops_them(choice)
    if has(idea, Trait.LEAD) and not choice.plan:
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
    if has(idea, Trait.PARTNER) and choice.is_the_helper:
        found = table.what_the_partner_led(choice) | table.who_passed_on_it(choice)
    elif has(idea, Trait.COVER) or (has(idea, Trait.SHAPE) and not choice.plan):
        found = answers.what_wins_them_back(choice) or table.who_passed_on_it(choice)
    return found or (table.what_they_led(choice) if has(idea, Trait.THEIRS) else {})
