"""The kinds of turn that the lessons speak of. Each is wider than its lesson's rule."""

from collections.abc import Callable

from ai.lessons.doudizhu.reading import Reading, read
from core.doudizhu import Shape, View


def _playing(test: Callable[[Reading], bool]) -> Callable[[View], bool]:
    return lambda view: view.phase == "playing" and test(read(view))


def _is_ride(seen: Reading) -> bool:
    return seen.follows_opponent and seen.stands(Shape.SINGLE, Shape.PAIR)


def bidding(view: View) -> bool:
    return view.phase == "bidding"


lead = _playing(lambda it: it.leads)
answer = _playing(lambda it: not it.leads)
answer_to_an_opponent = _playing(lambda it: it.follows_opponent)

landlords_lead = _playing(lambda it: it.is_landlord and it.leads)
landlords_answer = _playing(lambda it: it.is_landlord and not it.leads)
landlords_ride = _playing(lambda it: it.is_landlord and _is_ride(it))
single_to_the_landlord = _playing(lambda it: it.is_landlord and it.stands(Shape.SINGLE))

peasants_answer = _playing(lambda it: not (it.is_landlord or it.leads))
ride_after_the_landlord = _playing(lambda it: not (it.is_landlord or it.is_door) and _is_ride(it))
single_at_the_door = _playing(lambda it: it.is_door and it.stands(Shape.SINGLE))
partners_pair = _playing(lambda it: it.follows_partner and it.stands(Shape.PAIR))
answer_to_the_landlord = _playing(lambda it: it.follows_opponent and not it.is_landlord)
