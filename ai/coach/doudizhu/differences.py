"""What anyone can see in the cards after two moves, for where the play-outs single nothing out."""

from collections.abc import Iterable

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import NEARLY_OUT, Choice
from ai.coach.doudizhu.claims import CLEARLY_OFTENER, follows
from ai.coach.doudizhu.ideas.hand import keep_together
from ai.coach.doudizhu.kinds import Difference
from ai.coach.reasons import Figure
from core.doudizhu import PASS, Move, Play, play_of, plays_from, write_ranks


def plain_difference(choice: Choice) -> dict[str, Figure]:
    """The most particular, with what its sentence quotes. Empty if there is none."""

    def found(difference: Difference, **figures: Figure) -> dict[str, Figure]:
        return {"plain": difference.value, **figures}

    played, better, split = choice.played, choice.better, choice.better_split
    if choice.view.wild in choice.spent:
        return found(Difference.WILD)
    if claim := keep_together(choice):
        return found(Difference.WHOLE, kept=claim.figures["kept"])
    odd = [it for it in _odd_cards(choice) if play_of((it,)) in choice.split.loose]
    if odd and not _odd_cards(choice.turned_round()):
        return found(Difference.SPLITS, kept=write_ranks(odd[:1] * 2), cards=write_ranks(odd[:1]))
    breaks = choice.turned_round().broken
    if _is_lower(better, played) and not breaks:
        return found(Difference.LOWER)
    if played == PASS and better in choice.split.loose:
        return found(Difference.SHEDS)
    if choice.leaves_more_loose:
        return found(Difference.FEWER_LOOSE, **choice.loose_counts)
    view = choice.view
    seat = min(facts.opponents(view), key=view.counts.__getitem__)
    holds_up = choice.plays_higher and choice.rise(follows(seat)) <= -CLEARLY_OFTENER
    is_high = isinstance(better, Play) and better.rank >= facts.HIGH
    if holds_up and (is_high if isinstance(played, Play) else view.counts[seat] <= NEARLY_OUT):
        return found(Difference.HIGHER, seat=seat, cards_left=view.counts[seat])
    if not isinstance(played, Play):
        return {} if choice.tops_partner else found(Difference.SHEDS)
    if not isinstance(better, Play):
        return found(Difference.PARTNERS if choice.tops_partner else Difference.KEEPS)
    covers = _covers(better, split.plays)
    own_covers = _covers(played, plays_from(facts.left_after(view, played), played))
    if covers and not own_covers and played.rank < facts.HIGH and not view.standing:
        return found(Difference.COVERED, kept=str(covers[0]))
    if played in split.plays and not facts.is_low(played) and better in choice.split.loose:
        return found(Difference.CAN_WAIT)
    is_longer = len(better.ranks) > len(played.ranks) + 1 and not view.standing
    is_dear = breaks or max(facts.spares_of(better), default=0) >= facts.HIGH
    if is_longer and not is_dear:
        return found(Difference.MORE_AT_ONCE)
    if _is_lower(better, played):
        return found(Difference.LOWER)
    is_respared = facts.body_of(played) == facts.body_of(better) and not facts.alike(played, better)
    is_harder = sum(choice.rise(follows(it)) for it in facts.opponents(view)) < 0
    return found(Difference.OTHER_SHAPE) if is_respared and is_harder else {}


def _is_lower(move: Move, other: Move) -> bool:
    if not (isinstance(move, Play) and isinstance(other, Play)) or move.stand_ins:
        return False
    return _kin(move) == _kin(other) and move.rank < other.rank


def _kin(play: Play) -> tuple[int, bool]:
    """Alike for all straights, all runs of pairs, and all triplets, alone or in a row."""
    width = facts.body_of(play).count(play.rank)
    return width, width < 3 and play.length > 1


def _odd_cards(choice: Choice) -> list[int]:
    """The low pairs of which only the played move leaves one card, and in no run."""
    view = choice.view
    left, other = (facts.left_after(view, it) for it in (choice.played, choice.better))
    plays = *choice.split.plays, *choice.better_split.plays
    in_runs = {rank for it in plays if it.length > 1 for rank in facts.body_of(it)}
    pairs = (it for it in range(facts.HIGH) if view.hand.count(it) == 2 and it != view.wild)
    return [it for it in pairs if left[it] == 1 != other[it] and it not in in_runs]


def _covers(lead: Play, kept: Iterable[Play]) -> list[Play]:
    """The high plays that could top an answer to this lead."""
    return [it for it in kept if facts.alike(it, lead) and it.rank > max(lead.rank, facts.HIGH - 1)]
