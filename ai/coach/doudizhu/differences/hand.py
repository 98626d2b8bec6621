"""What the two moves leave whole, and how many plays."""

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import (
    follows,
    how_often,
    lays,
)
from ai.coach.doudizhu.ideas.bombs import keep_the_bomb
from ai.coach.doudizhu.ideas.hand import keep_together
from ai.coach.reasons import Figure
from core.doudizhu import PASS, Move, Play, Shape, play_of, write_ranks


def bomb(choice: Choice) -> Figures | None:
    """Not a bomb that the better move too would mostly break up later."""
    if not (claim := keep_the_bomb(choice)):
        return None
    is_thrown = how_often(claim.event, choice.better_lines) >= claim.least
    return {"kept": claim.figures["kept"]} if is_thrown else None


def whole(choice: Choice) -> Figures | None:
    claim = keep_together(choice)
    return claim.figures if claim and _goes_whole(choice, claim.figures["kept"]) else None


def longer_run(choice: Choice) -> Figures | None:
    kept = facts.written_body(run) if (run := choice.longer_run) else ""
    return {"kept": kept} if kept and _goes_whole(choice, kept) else None


def splits(choice: Choice) -> Figures | None:
    """Only the played move splits a pair or a triplet. A card that it leaves alone is named."""
    turned = choice.turned_round()
    if not (whole := _split_set(choice)) or _splits_a_set(choice, choice.better):
        return None
    if whole == choice.better or (turned.spoils_a_run and turned.leaves_more_loose):
        return None
    is_in_a_run = isinstance(choice.played, Play) and choice.played.length > 1
    if _split_set(turned) or (is_in_a_run and whole in choice.better_split.loose):
        return None
    other = play_of(whole.ranks[:1])
    is_alone = whole.shape is Shape.PAIR and other in choice.split.plays
    is_alone &= len(choice.split.groups) > 1  # a last card need not hold
    return {"kept": str(whole), "cards": str(other) if is_alone else ""}


def breaks(choice: Choice) -> Figures | None:
    """The bomb or the longest run that only the better move keeps."""
    broken = (it for it in choice.broken if it != choice.better)
    most = max(broken, key=lambda it: (it.doubles, len(facts.body_of(it))), default=None)
    if not most or (most.length == 1 and not most.doubles):
        return None
    kept = facts.written_body(most)
    return {"kept": kept} if most.doubles or _goes_whole(choice, kept) else None


def fewer_loose(choice: Choice) -> Figures | None:
    return choice.loose_counts if choice.makes_more_loose else None


def fewer_plays(choice: Choice) -> Figures | None:
    is_tidier = choice.leaves_more_plays and not choice.turned_round().leaves_more_loose
    is_fair = choice.played != PASS and not choice.takes_unpictured_spares
    return choice.play_counts if is_tidier and is_fair else None


def lower_spares(choice: Choice) -> Figures | None:
    spent, shed = choice.spent, choice.shed
    if not (choice.has_the_same_body and spent and shed and shed[-1] < spent[-1]):
        return None
    return {"kept": write_ranks([spent[-1]] * spent.count(spent[-1]))}


def no_spare_left(choice: Choice) -> Figures | None:
    """A higher triplet could win either lead back, but after the played one it lacks the spare."""
    if not (choice.leads and choice.has_the_same_body) or choice.holds:
        return None
    own, other = (facts.answers_left(choice.view, it) for it in choice.leads)
    return {"kept": str(other[-1])} if other and not own else None


def other_shape(choice: Choice) -> Figures | bool:
    """The same body with other spares, or with none."""
    played, better = choice.played, choice.better
    if not (isinstance(played, Play) and isinstance(better, Play)) or facts.alike(played, better):
        return False
    if not choice.has_the_same_body:
        return False
    if not facts.spares_of(better) and facts.toppers(choice.view, played):
        return {"is_bare": 1}
    return sum(choice.rise(follows(it)) for it in facts.opponents(choice.view)) < 0


def _goes_whole(choice: Choice, kept: Figure) -> bool:
    """Whether the better move's plan plays it; or with no plan, whether it is sometimes played."""
    if choice.plan:
        return any(facts.written_body(it) == kept for it in choice.plan.plays)
    is_laid = lays(lambda it: facts.written_body(it.play) == kept)
    return not choice.better_lines or how_often(is_laid, choice.better_lines) >= SOMETIMES


def _split_set(choice: Choice) -> Play | None:
    """One that the better move keeps: as a play, or as the spares of one."""
    view, plays = choice.view, choice.better_split.plays
    bodies = (facts.body_of(it) for it in choice.broken if it.length == 1 and not it.doubles)
    spares = (facts.spares_of(it) for it in plays if it.shape is Shape.TRIPLET_WITH_PAIR)
    left = facts.left_after(view, choice.played)
    sets = map(play_of, (*bodies, *(it for it in spares if left[it[0]] == 1)))
    return next((it for it in sets if view.hand.count(it.rank) == len(it.ranks) > 1), None)


def _splits_a_set(choice: Choice, move: Move) -> bool:
    """Whether a play of one rank leaves some of that rank in hand."""
    if not isinstance(move, Play) or move.length > 1:
        return False
    return bool(facts.left_after(choice.view, move)[move.rank])
