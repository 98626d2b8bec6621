"""The rules of the last chapter: an opponent's last card, and when to spend what wins the lead."""

from ai.coach.doudizhu import facts
from ai.lessons.doudizhu.reading import FEW_CARDS, Reading, in_play, of_shape
from core.doudizhu import PASS, TWO, Move, Play, Shape

MANY_LOSERS = 3


@in_play
def last_card(seen: Reading) -> list[Play]:
    """If the next seat is an opponent with one card, give it no cheap single.

    Lead your other plays first. Where it has to be a single, play your highest.
    """
    view, following = seen.view, facts.next_seat(seen.view)
    if following == view.partner or view.counts[following] != 1 or seen.bombs:
        return []
    if seen.leads:
        others = [play for play in seen.plays if play.shape is not Shape.SINGLE]
        return others or seen.plays[-1:]
    if not (seen.standing and seen.stands(Shape.SINGLE)) or seen.wins(seen.standing):
        return []
    return of_shape(seen.answers, Shape.SINGLE)[-1:]


@in_play
def hold_back(seen: Reading) -> list[Move]:
    """As the landlord with many losers, spend neither a joker on a two nor several twos at once."""
    if not (seen.is_landlord and seen.standing and seen.answers):
        return []
    is_dear = all(it.rank > TWO or (it.rank == TWO and len(it.ranks) > 1) for it in seen.answers)
    is_dear &= not seen.stands(Shape.SINGLE) or seen.standing.rank >= TWO
    return [PASS] if is_dear and not seen.bombs and len(seen.losers) >= MANY_LOSERS else []


@in_play
def spend_to_stop(seen: Reading) -> list[Play]:
    """But top an opponent who has few cards left."""
    return seen.answers[:1] if seen.standing_count <= FEW_CARDS else []


@in_play
def when_to_bomb(seen: Reading) -> list[Move]:
    """Where only a bomb would top an opponent, pass."""
    if not seen.follows_opponent or seen.answers:
        return []
    return [PASS] if len(seen.losers) > 1 or seen.standing_count <= FEW_CARDS else []


@in_play
def bomb_to_win(seen: Reading) -> list[Play]:
    """But bomb if you have one loser at most."""
    return seen.legal[:1] if len(seen.losers) <= 1 else []


@in_play
def lowest_single(seen: Reading) -> list[Move]:
    """What habit suggests."""
    return [*of_shape(seen.answers, Shape.SINGLE)[:1], *[PASS] * (not seen.leads)]
