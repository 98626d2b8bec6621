"""Which of two leads should come first."""

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import OFTEN, Choice, Figures
from ai.coach.doudizhu.claims import (
    CLEARLY_OFTENER,
    follows,
    goes_unanswered,
    how_often,
    lays,
    wins_the_trick,
)
from ai.coach.doudizhu.grounds.answers import what_wins_them_back
from core.doudizhu import ACE, RANKS, Play, Shape

TOPS_SOME = RANKS.index("7")  # a lower single seldom gets to follow


def winner_waits(choice: Choice) -> Figures | None:
    """A sure winner is led, where it could have won the lead back: whole, or in its high parts."""
    if not choice.leads or facts.only_bombs_beat(choice.view, choice.better):
        return None
    played, winners = choice.leads[0], map(facts.body_of, choice.better_split.winners)
    if played.doubles or played.shape is Shape.STRAIGHT or facts.body_of(played) not in winners:
        return None
    if played.length == 1:
        return {"in_parts": 0}
    goes_whole = how_often(lays(lambda it: it.play == played), choice.better_lines) >= OFTEN
    return None if goes_whole or facts.top_of(played) <= facts.HIGH else {"in_parts": 1}


def covered(choice: Choice) -> bool:
    comes_back = choice.rise(wins_the_trick({choice.view.seat})) > 0 or not choice.lines
    return comes_back and bool(what_wins_them_back(choice))


def holds_later(choice: Choice) -> bool:
    """The played lead is seldom topped, and would have kept. The better one is the risky one."""
    is_riskier = choice.rise(goes_unanswered) <= -CLEARLY_OFTENER
    if not (choice.leads and choice.is_seldom_topped and is_riskier):
        return False
    return _is_waiting(choice.turned_round(), choice.leads[0])


def more_at_once(choice: Choice) -> bool:
    if not choice.leads:
        return False
    played, better = choice.leads
    turned, spares = choice.turned_round(), facts.spares_of(better)
    if turned.makes_more_loose or max(spares, default=0) >= facts.HIGH:
        return False
    is_longer_run = better.shape is played.shape and better.length > played.length
    return is_longer_run or (len(better.ranks) > len(played.ranks) + 1 and not turned.broken)


def singles_wait(choice: Choice) -> bool:
    """A single is led, and the better lead is a longer play that was waiting all the same."""
    if not choice.leads:
        return False
    played, better = choice.leads
    if played.shape is not Shape.SINGLE or not TOPS_SOME <= played.rank < ACE:
        return False
    return len(better.ranks) > 1 and better.rank < facts.HIGH and _is_waiting(choice, better)


def more_of_the_shape(choice: Choice) -> Figures | None:
    """Of two loose leads, the better is of the shape that the hand has several more of."""
    if not (leads := choice.unlike_leads) or not all(map(facts.is_low, leads)):
        return None
    own = [it for it in choice.split.loose if facts.alike(it, leads[0])]
    more = [it for it in choice.better_split.loose if facts.alike(it, leads[1])]
    plays_again = choice.rise(follows(choice.view.seat)) > 0
    return {"cards": facts.written(more)} if plays_again and len(more) > len(own) else None


def weakest_first(choice: Choice) -> bool:
    if not choice.leads:
        return False
    played, better = choice.leads
    is_lowest = all(it.rank >= better.rank for it in choice.better_split.loose)
    return better.rank < min(played.rank, facts.HIGH) and _is_waiting(choice, better) and is_lowest


def _is_waiting(choice: Choice, play: Play) -> bool:
    """Whether the played move leaves it in hand: as a play, or as the spares of one."""
    parts = (part(it) for it in choice.split.plays for part in (facts.body_of, facts.spares_of))
    return facts.body_of(play) in parts
