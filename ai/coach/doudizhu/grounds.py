"""What lies behind a reason's count: facts about the cards that a player could have worked out."""

from collections.abc import Collection, Sequence

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.kinds import Difference, Fault
from core.doudizhu import PASS, Play, play_of

FEW = 3  # plays, that a sentence can list

Ideas = Collection[Fault | Difference]

# The ideas, by what they turn on.
KEEP: Ideas = (Fault.HOLD_BACK, Fault.KEEP_AN_ANSWER, Difference.KEEPS)
LEAD: Ideas = (Fault.TAKE_THE_LEAD, Fault.TAKE_OVER, Difference.CONTESTS)
SHAPE: Ideas = (
    Fault.WAY_BACK,
    Fault.SECOND_PLAY,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.LOW_FIRST,
    Fault.LONG_FIRST,
    Fault.ROOM_FOR_PARTNER,
    Difference.COVERED,
    Difference.CAN_WAIT,
)
HEIGHT: Ideas = (
    *LEAD,
    Fault.KEEP_THE_LEAD,
    Fault.WEAK_SPOT,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.GUARD,
    Fault.SHUT_OUT,
    Fault.MAKE_THEM_PAY,
    Fault.WINNERS_FIRST,
    Fault.STOP_THE_RUN,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
    Difference.HIGHER,
    Difference.HARDER,
)


def what_tops_them(choice: Choice) -> Figures:
    """The few unseen plays that top the better move, and the least that tops the played one."""
    view, better = choice.view, choice.better
    if not isinstance(better, Play) or better.doubles or view.wild is not None:
        return {}
    tops, others = facts.toppers(view, better), facts.toppers(view, choice.played)
    if len(tops) > FEW or (isinstance(choice.played, Play) and len(others) <= len(tops)):
        return {}
    found: Figures = {"tops": _listed(tops)}
    if others and not facts.is_low(others[0]):  # of a low play, that goes without saying
        found["cheapest"] = _listed(others[:1])
    if not tops:
        return found | {"may_be_bombed": int(facts.may_be_bombed(view))}
    return found | {"trump": _listed(_over(tops[-1], facts.answers_left(view, better))[:1])}


def what_wins_them_back(choice: Choice) -> Figures:
    """Of two leads in different shapes, the hand has its higher cards in the better one's."""
    view, leads = choice.view, choice.leads
    if not leads or facts.alike(*leads) or view.wild is not None:
        return {}
    played, better = leads
    own, covers = (facts.answers_left(view, it) for it in leads)
    tops = facts.toppers(view, better)
    covers = [it for it in _over(tops[0], covers) if it.rank >= facts.HIGH] if tops else []
    if not covers or not (threats := facts.toppers(view, played)):
        return {}
    found: Figures = {"cover": _listed(covers[-2:])}
    if not _over(threats[0], own):
        return found
    above_own, above_cover = (_over(it[-1], of) for it, of in ((own, threats), (covers, tops)))
    if len(above_own) <= len(above_cover):
        return {}
    return found | {"own_cover": _listed(own[-1:]), "over_own": _listed(above_own[:1])}


def what_it_is_kept_for(choice: Choice, kept: Play | None) -> Figures:
    """The unseen plays that only the kept one can top; and why taking this trick is not enough."""
    view, split, found = choice.view, choice.split, Figures()
    open_plays = split.open_plays
    if choice.better == PASS and not choice.tops_partner and open_plays > 1 + len(split.winners):
        found["open_plays"] = open_plays
    if kept and kept.length == 1 and not kept.doubles and view.wild is None:
        left, lowest = (
            facts.left_after(view, choice.played),
            play_of((0,) * len(facts.body_of(kept))),
        )
        unseen = (it for it in facts.toppers(view, lowest) if it.rank < kept.rank)
        threats = [it for it in unseen if not facts.is_topped(it, [left])]
        found["threats"] = _listed(threats[-FEW:])
    return found


def what_the_lead_is_for(choice: Choice) -> Figures:
    """The plays that seldom go on someone else's lead: the long ones, and then the lowest."""
    split = choice.better_split
    if split.runs_out:
        return {"runs_out": len(split.groups)}
    long = [it for it in split.plays if len(it.ranks) > 2 and it.rank < facts.HIGH]
    waiting = [it for it in long if not it.doubles] + sorted(split.loose, key=lambda it: it.rank)
    return {"then": facts.written(waiting[:FEW])}


def grounds(choice: Choice, idea: Fault | Difference, claim: Claim | None) -> Figures:
    """Those that suit the idea."""
    found: Figures = {}
    if idea in KEEP:
        spent = choice.played if choice.better == PASS and isinstance(choice.played, Play) else None
        return what_it_is_kept_for(choice, claim.kept if claim else spent)
    if idea in SHAPE:
        found = what_wins_them_back(choice)
    if idea in HEIGHT and not found:
        found = what_tops_them(choice)
    if idea in LEAD and not (claim and claim.run):
        found |= what_the_lead_is_for(choice)
    return found


def _over(play: Play, plays: Sequence[Play]) -> list[Play]:
    return [it for it in plays if it.rank > play.rank]


def _listed(plays: Sequence[Play]) -> str:
    """Without their spares, from high to low."""
    return " ".join(map(facts.written_body, reversed(plays)))
