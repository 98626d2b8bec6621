"""Which unseen plays top a move, and which of the seat's own top those."""

from collections.abc import Sequence

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import FEW, USUALLY, Choice, Figures
from ai.coach.doudizhu.splits import Split
from core.doudizhu import ACE, BLACK_JOKER, PASS, RED_JOKER, TWO, Play, Shape, play_of


def what_tops_them(choice: Choice) -> Figures:
    """The few unseen plays that top the better move, and the least that tops the played one."""
    view, better = choice.view, choice.better
    if not isinstance(better, Play) or view.wild is not None:
        return {}
    if better.doubles or facts.is_four_with_spares(better):
        return {}
    tops, others = facts.toppers(view, better), facts.toppers(view, choice.played)
    is_another_shape = bool(choice.unlike_leads)
    if is_another_shape and choice.lines and choice.rise(claims.goes_unanswered) <= 0:
        return {}  # few plays can top a run, but they may well be held
    if is_another_shape and choice.has_the_same_body and better.shape is Shape.TRIPLET_WITH_PAIR:
        return {"needs_a_pair": 1} if tops else {}
    is_as_open = isinstance(choice.played, Play) and len(others) <= len(tops)
    most = FEW if better.length == 1 else facts.FEW_TOPPERS  # few runs are higher anyway
    if len(tops) > most or (is_as_open and choice.rise(claims.goes_unanswered) < USUALLY):
        return {}
    found: Figures = {"tops": _listed(tops)}
    # Of a low play that goes without saying, and what tops four with spares is also a bomb.
    if others and not (facts.is_low(others[0]) or others[0].doubles):
        found["cheapest" if others[1:] else "topper"] = _listed(others[:1])
    if not tops:
        return found | {"may_be_bombed": int(facts.may_be_bombed(view))}
    if _keeps_the_rocket(choice, tops):
        found["keeps_the_rocket"] = 1
    trumps = _over(tops[-1], whole_answers(choice.better_split, better))
    return found | {"trump": _listed(trumps[:1])}


def what_wins_them_back(choice: Choice) -> Figures:
    """The hand has higher answers in the better lead's shape than in the played one's, or more."""
    view, leads = choice.view, choice.leads
    if not leads or view.wild is not None:
        return {}
    if choice.is_seldom_topped or leads[0].rank >= TWO:
        return {}  # the played lead seldom needs winning back, or is itself the way back
    played, better = leads
    tops, threats = facts.toppers(view, better), facts.toppers(view, played)
    if not (tops and threats) or (facts.alike(*leads) and better.rank >= played.rank):
        return {}
    covers = _over(tops[0], whole_answers(choice.better_split, better))
    if not (covers := [it for it in covers if not facts.is_low(it)]):
        return {}
    if covers[-1].rank < facts.HIGH and 2 * len(_over(covers[-1], tops)) > len(tops):
        return {}  # most answers would be too high for it
    kinds = list(dict.fromkeys(covers))
    sure = [it for it in kinds if not _over(it, tops)]
    found: Figures = {"cover": _listed(sure[:1] or kinds[-2:])}
    left = facts.answers_left(view, played)
    if not _over(threats[0], left):
        return found
    own = _over(threats[0], whole_answers(choice.split, played))
    if not own:
        return {} if choice.turned_round().spoils_a_run else found | {"own_cover": ""}
    if facts.is_low(own[-1]):
        return found | {"own_cover": _listed(own[-1:]), "has_parts": int(left[-1] != own[-1])}
    if len(over_own := _over(own[-1], threats)) > len(_over(covers[-1], tops)):
        return found | {"own_cover": _listed(own[-1:]), "over_own": _listed(over_own[:1])}
    are_more = len(covers) >= len(own) + 2 and {it.rank for it in covers} - {it.rank for it in own}
    if are_more and (sure or over_own):
        return {"cover": _listed(kinds), "own_cover": _listed(own)}
    return {}


def what_it_is_kept_for(choice: Choice, kept: Play | None) -> Figures:
    """The unseen plays that only the kept one can top, if it is a high single or pair."""
    view = choice.view
    if not kept or kept.shape not in (Shape.SINGLE, Shape.PAIR) or facts.is_low(kept):
        return {}
    if view.wild is not None:
        return {}
    rest = facts.left_after(view, choice.better)
    rest = tuple(0 if rank == kept.rank else count for rank, count in enumerate(rest))
    hands = facts.left_after(view, choice.played), rest
    unseen = facts.toppers(view, play_of((0,) * len(kept.ranks)))
    threats = [it for it in unseen if it.rank < kept.rank and not facts.is_topped(it, hands)]
    return {"threats": _listed(threats[-FEW:])}


def what_it_catches(choice: Choice) -> Figures:
    """A two or a joker is saved, though no higher play than this one will ever fall to it."""
    view, better = choice.view, choice.better
    if not (view.standing and choice.played == PASS and isinstance(better, Play)):
        return {}
    is_control = better.rank >= TWO and len(better.ranks) <= 2 and not better.doubles
    if not is_control or choice.tops_partner or view.standing.rank < ACE:
        return {}
    is_the_best = all(it.rank >= better.rank for it in facts.toppers(view, view.standing))
    return {"catch": str(view.standing), "catcher": str(better)} if is_the_best else {}


def whole_answers(split: Split, lead: Play) -> list[Play]:
    """The bodies that top it and break nothing up, from low to high. Twos may go in any number."""
    body, held = facts.body_of(lead), []
    for cards in (facts.body_of(it) for it in split.plays if not it.doubles):
        if cards[0] == TWO:
            held += [cards[: len(body)]] * (len(cards) // len(body))
        else:
            held.append(cards)
    return [it for it in map(play_of, sorted(held)) if it.beats(play_of(body))]


def _keeps_the_rocket(choice: Choice, tops: Sequence[Play]) -> bool:
    """Whether the better move mostly holds because the two jokers that top it are in one hand."""
    rivals = facts.opponents(choice.view)
    are_together = (
        claims.goes_unanswered(line) is not None
        and any({BLACK_JOKER, RED_JOKER} <= {*line.hands[it]} for it in rivals)
        for line in choice.better_lines
    )
    is_jokers = [it.rank for it in tops] == [BLACK_JOKER, RED_JOKER]
    return is_jokers and sum(are_together) > USUALLY * len(choice.better_lines)


def _over(play: Play, plays: Sequence[Play]) -> list[Play]:
    return [it for it in plays if it.rank > play.rank]


def _listed(plays: Sequence[Play]) -> str:
    """Without their spares, from high to low."""
    return " ".join(map(facts.written_body, reversed(plays)))
