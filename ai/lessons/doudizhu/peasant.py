"""The rules of the third chapter. The peasant who plays just before the landlord is the door."""

from ai.lessons.doudizhu.counting import runs_out
from ai.lessons.doudizhu.own_hand import loose_answer
from ai.lessons.doudizhu.reading import QUEEN, TEN, Reading, in_play, of_shape
from core.doudizhu import ACE, PASS, TWO, Move, Play, Shape


@in_play
def leave_partner(seen: Reading) -> list[Move]:
    """Pass on your partner's play, unless it is a single or a pair below queens."""
    if not (seen.follows_partner and seen.standing and seen.is_quiet):
        return []
    is_low = seen.stands(Shape.SINGLE, Shape.PAIR) and seen.standing.rank < QUEEN
    return [] if is_low else [PASS]


@in_play
def take_over(seen: Reading) -> list[Play]:
    """But top it with a winner, if that leaves one loser at most."""
    return runs_out(seen)


@in_play
def slip_low(seen: Reading) -> list[Play]:
    """Right after the landlord, answer a single or a pair with your lowest loose one."""
    return [] if seen.is_landlord or seen.is_door else loose_answer(seen)


@in_play
def guard(seen: Reading) -> list[Play]:
    """At the door, top a single below ten with one from ten to ace that is in no longer play."""
    if not (seen.is_door and seen.is_quiet and seen.standing and seen.stands(Shape.SINGLE)):
        return []
    if seen.standing.rank >= TEN:
        return []
    free = {play.rank for play in of_shape(seen.plays, Shape.SINGLE, Shape.PAIR)}
    high = [it for it in of_shape(seen.answers, Shape.SINGLE) if TEN <= it.rank <= ACE]
    return [play for play in high if play.rank in free][-1:]


@in_play
def make_them_pay(seen: Reading) -> list[Play]:
    """Top the landlord's ace or two with your cheapest card that does, if you have no bomb."""
    if seen.is_landlord or not (seen.follows_opponent and seen.standing):
        return []
    is_high = seen.stands(Shape.SINGLE) and seen.standing.rank in (ACE, TWO)
    return seen.answers[:1] if is_high and seen.is_quiet and not seen.bombs else []


@in_play
def cheapest_answer(seen: Reading) -> list[Play]:
    return seen.answers[:1]


@in_play
def open_door(seen: Reading) -> list[Move]:
    """A low loose single, or a pass."""
    low = [it for it in seen.answers if it in seen.plays and it.rank < TEN]
    return [*low[:1], PASS]
