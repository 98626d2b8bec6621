"""The rules of the third chapter. The peasant who plays just before the landlord is the door."""

from collections.abc import Sequence

from ai.coach.doudizhu import facts
from ai.lessons.doudizhu.counting import runs_out
from ai.lessons.doudizhu.own_hand import loose_answer
from ai.lessons.doudizhu.reading import QUEEN, TEN, Reading, in_play, of_shape
from core.doudizhu import ACE, PASS, TWO, Move, Play, Shape


@in_play
def leave_partner(seen: Reading) -> Sequence[Move]:
    """Pass on your partner's play, unless you can run out or it is a low single or pair.

    Top the landlord's run or triplet, if a play of your sorted hand does.
    """
    if seen.is_landlord or not (seen.standing and seen.is_quiet):
        return []
    is_short = seen.stands(Shape.SINGLE, Shape.PAIR)
    if seen.follows_partner:
        return [] if (is_short and seen.standing.rank < QUEEN) or runs_out(seen) else [PASS]
    whole = [play for play in seen.plays if play in seen.answers and play.rank < TWO]
    return [] if is_short else whole[:1]


@in_play
def slip_low(seen: Reading) -> list[Play]:
    """Right after the landlord, answer a single or a pair with your lowest lone one."""
    return [] if seen.is_landlord or seen.is_door else loose_answer(seen)


@in_play
def guard(seen: Reading) -> list[Play]:
    """At the door, top a single below ten with a lone single from ten to ace, the highest first."""
    if not (seen.is_door and seen.is_quiet and seen.standing and seen.stands(Shape.SINGLE)):
        return []
    high = [play for play in of_shape(seen.plays, Shape.SINGLE) if TEN <= play.rank <= ACE]
    return high[::-1] if seen.standing.rank < TEN else []


@in_play
def ride_along(seen: Reading) -> Sequence[Move]:
    """On your partner's pair below queens, play a lone pair below aces, or else pass."""
    if not (seen.follows_partner and seen.is_quiet and seen.standing and seen.stands(Shape.PAIR)):
        return []
    if seen.standing.rank >= QUEEN or runs_out(seen):
        return []
    return [play for play in seen.lone_answers if play.rank < ACE] or [PASS]


@in_play
def make_them_pay(seen: Reading) -> list[Play]:
    """Top the landlord's ace or two with your cheapest card that does, if you have no bomb."""
    if seen.is_landlord or not (seen.follows_opponent and seen.standing):
        return []
    is_high = seen.stands(Shape.SINGLE) and seen.standing.rank in (ACE, TWO)
    return seen.answers[:1] if is_high and seen.is_quiet and not seen.bombs else []


@in_play
def feed_partner(seen: Reading) -> list[Play]:
    """If your partner has one card and plays next, win the lead, and then lead your lowest card."""
    view = seen.view
    if view.partner != facts.next_seat(view) or view.counts[view.partner] != 1 or seen.bombs:
        return []
    if seen.leads:  # with one loser you can go out yourself
        return of_shape(seen.answers, Shape.SINGLE)[:1] if seen.losers[1:] else []
    return [play for play in seen.answers if seen.follows_opponent and seen.wins(play)][:1]


@in_play
def open_door(seen: Reading) -> list[Move]:
    """A low loose single, or a pass."""
    low = [it for it in seen.answers if it in seen.plays and it.rank < TEN]
    return [*low[:1], PASS]


@in_play
def own_plan(seen: Reading) -> Sequence[Move]:
    """To lead a whole play, or to save a winner."""
    return seen.plays if seen.leads else [PASS]
