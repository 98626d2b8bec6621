"""Why the rating moved, in words."""

from ai import coach
from ai.coach.levels import cost_for
from ai.ladder import Result, Standing
from desktop.parts.seat_labels import character_name
from desktop.records.ladder import Step
from desktop.ui.formats import number
from desktop.ui.i18n import tr


def sentences(first: str, second: str) -> str:
    return tr("{first} {second}", "two sentences").format(first=first, second=second).strip()


def reason_text(step: Step) -> str:
    if step.given_up and step.result is Result.WON:
        return tr("You had won it already, but only a finished match can raise your rating.")
    if step.given_up and not step.change:
        return giving_up_text(step.after)
    if step.given_up:
        return tr("You gave up, and that counts against your rating.")
    if not step.rival:
        return tr(
            "This game was begun before there were rated matches, so its result alone counts."
        )
    if step.cost is None:
        return tr("The coach could not review this match, so its result alone counts.")
    if step.edition == coach.edition(step.after.game):
        cost = tr(
            "Your decisions cost {cost} on average, against about {theirs} at {name}’s level."
        )
    else:
        cost = tr("By an earlier coach’s reviews, your decisions cost {cost} on average.")
    rival = step.before.next_up
    theirs, name = number(cost_for(step.after.game, rival.rating), 1), character_name(rival.name)
    why = cost.format(cost=number(step.cost, 1), theirs=theirs, name=name)
    return sentences(sentences(why, _strength_text(step)), _rating_text(step))


def giving_up_text(standing: Standing, won: bool = False) -> str:
    """`won` is whether the match can no longer be lost or drawn."""
    if won:
        return tr("You have won it already, but only a finished match can raise your rating.")
    if not standing.most_to_lose:
        return tr("Your rating is at its lowest, and stays there.")
    return tr("It takes {points} from your rating.").format(points=number(standing.most_to_lose))


def _strength_text(step: Step) -> str:
    if step.before.played:
        text = tr("With your earlier play, that puts your strength at {strength}.")
    else:
        text = tr("That puts your strength at {strength}.")
    return text.format(strength=number(step.after.strength))


def _rating_text(step: Step) -> str:
    if step.change > 0:
        return tr("Your rating rises towards it.")
    if step.change < 0 and step.result is Result.DRAWN:
        return tr("Your rating falls towards it, as only a win protects it.")
    if step.change < 0:
        return tr("Your rating falls towards it.")
    if step.after.strength < step.after.rating:
        return tr("But a won match never lowers your rating.")
    if step.after.strength > step.after.rating:
        return tr("But a lost match never raises your rating.")
    return tr("Your rating is there already.")
