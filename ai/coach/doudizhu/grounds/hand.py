"""What the rest of the seat's hand needs."""

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import FEW, Choice, Figures
from core.doudizhu import PASS


def what_is_still_to_clear(choice: Choice) -> Figures:
    """Why it is not enough to take the trick that the better move lets go."""
    view, split = choice.view, choice.split
    is_far_from_out = split.open_plays > 1 + len(split.winners) + view.allowance_of(view.seat)
    return {"open_plays": split.open_plays} if choice.better == PASS and is_far_from_out else {}


def what_the_lead_is_for(choice: Choice) -> Figures:
    """The plays that seldom go on someone else's lead: the long ones, and then the lowest."""
    split = choice.better_split
    if split.runs_out:
        return {"runs_out": len(split.groups)}
    if min(choice.view.counts[it] for it in facts.opponents(choice.view)) <= 3:
        return {}  # a low lead may then let that opponent out
    long = [it for it in split.plays if len(it.ranks) > 2 and it.rank < facts.HIGH]
    waiting = [it for it in long if not it.doubles] + sorted(split.loose, key=lambda it: it.rank)
    waiting = [it for it in waiting if it in choice.split.plays]  # and not made by the move itself
    return {"then": facts.written(waiting[:FEW])}


def what_is_enough(choice: Choice) -> Figures:
    """The better move is a lower answer. It may also be a play that had to go some time."""
    is_lower = choice.view.standing and choice.better != PASS and choice.turned_round().plays_higher
    return (
        {"is_enough": 1, "is_loose": int(choice.better in choice.split.loose)} if is_lower else {}
    )
