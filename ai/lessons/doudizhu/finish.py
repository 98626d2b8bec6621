"""The rules of the last chapter: an opponent's last card, and when to spend what wins the lead."""

from collections.abc import Sequence

from ai.coach.doudizhu import facts
from ai.lessons.doudizhu.counting import runs_out
from ai.lessons.doudizhu.reading import FEW_CARDS, NEARLY_OUT, Reading, in_play, of_shape
from core.doudizhu import PASS, TWO, Move, Play, Shape

MANY_LOSERS = 4


@in_play
def last_card(seen: Reading) -> list[Play]:
    """If the next seat is an opponent with one card, give it no cheap single.

    Lead your other plays before a losing single. Where it has to be a single, play your highest.
    """
    view, following = seen.view, facts.next_seat(seen.view)
    if following == view.partner or view.counts[following] != 1 or seen.bombs:
        return []
    if seen.leads:
        others = [play for play in seen.plays if play.shape is not Shape.SINGLE]
        return (others or seen.plays[-1:]) if of_shape(seen.losers, Shape.SINGLE) else []
    if not (seen.standing and seen.stands(Shape.SINGLE)) or seen.wins(seen.standing):
        return []
    return of_shape(seen.answers, Shape.SINGLE)[-1:]


@in_play
def spend_a_two(seen: Reading) -> list[Play]:
    """As the landlord, top a single with a two, if no lower lone single does it.

    Not out of a bomb, nor out of a pair while a joker is unseen, nor if you can run out.
    """
    if not (seen.is_landlord and seen.is_quiet and seen.stands(Shape.SINGLE)):
        return []
    if seen.lone_answers or runs_out(seen):
        return []
    twos = [play for play in seen.answers if play.rank == TWO]
    held = seen.view.hand.count(TWO)
    return [two for two in twos if held in (1, 3) or (held == 2 and seen.wins(two))]


@in_play
def hold_back(seen: Reading) -> Sequence[Move]:
    """As the landlord, spend a joker or several twos to run out, and not with many losers."""
    if not (seen.is_landlord and seen.standing and seen.answers) or seen.bombs:
        return []
    if (seen.standing if seen.stands(Shape.SINGLE) else seen.answers[0]).rank < TWO:
        return []
    can_wait = len(seen.losers) >= MANY_LOSERS and seen.standing_count > FEW_CARDS
    return runs_out(seen) or [PASS] * can_wait


@in_play
def when_to_bomb(seen: Reading) -> Sequence[Move]:
    """Where only a bomb would top an opponent, bomb with one loser at most. With more, pass."""
    if not seen.follows_opponent or seen.answers:
        return []
    if len(seen.losers) <= 1:
        return seen.legal[:1]
    return [PASS] if seen.standing_count > NEARLY_OUT else []


@in_play
def lowest_single(seen: Reading) -> list[Move]:
    """What habit suggests."""
    return [*of_shape(seen.answers, Shape.SINGLE)[:1], *[PASS] * (not seen.leads)]


@in_play
def saving_twos(seen: Reading) -> list[Move]:
    """A pass, or any other single."""
    return [PASS, *(play for play in seen.answers if play.rank != TWO)]
