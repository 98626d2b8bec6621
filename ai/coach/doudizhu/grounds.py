"""What lies behind a reason's count: facts about the cards that a player could have worked out."""

from collections import Counter
from collections.abc import Collection, Sequence

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.splits import Split
from core.doudizhu import ACE, PASS, TWO, Play, Shape, play_of

FEW = 3  # plays, that a sentence can list
USUALLY = 0.25  # of the deals, in which one of many outcomes is said to be usual
NEARLY_ALWAYS = 0.85

Ideas = Collection[Fault | Difference]

# The ideas, by what they turn on.
KEEP: Ideas = (Fault.HOLD_BACK, Fault.KEEP_AN_ANSWER, Difference.KEEPS, Difference.LOWER)
LEAD: Ideas = (Fault.TAKE_THE_LEAD, Fault.TAKE_OVER, Difference.CONTESTS)
TIDINESS: Ideas = (Fault.COUNT_PLAYS, Difference.FEWER_LOOSE, Difference.FEWER_PLAYS)
COVER: Ideas = (Fault.WAY_BACK, Fault.SECOND_PLAY, Difference.COVERED)
SHAPE: Ideas = (
    *COVER,
    Fault.MAKE_THEM_PAY,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.LOW_FIRST,
    Fault.LONG_FIRST,
    Fault.ROOM_FOR_PARTNER,
    Difference.CAN_WAIT,
)
TRICK: Ideas = (Fault.SIDE_LEADS, Fault.WRONG_SHAPE, Fault.ROOM_FOR_PARTNER, Fault.PLAY_OUTS)
ORDER: Ideas = (
    Fault.LOW_FIRST,
    Fault.LONG_FIRST,
    Fault.MAKE_THEM_PAY,
    Difference.CAN_WAIT,
    Difference.WEAKEST_FIRST,
    Difference.MORE_AT_ONCE,
)
HEIGHT: Ideas = (
    *LEAD,
    Fault.KEEP_THE_LEAD,
    Fault.WEAK_SPOT,
    Fault.SPARES,
    Fault.PLAN_THE_WAY_OUT,
    Fault.SIDE_LEADS,
    Fault.WRONG_SHAPE,
    Fault.GUARD,
    Fault.SHUT_OUT,
    Fault.MAKE_THEM_PAY,
    Fault.WINNERS_FIRST,
    Fault.STOP_THE_RUN,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
    Difference.HARDER,
)


def what_tops_them(choice: Choice) -> Figures:
    """The few unseen plays that top the better move, and the least that tops the played one."""
    view, better = choice.view, choice.better
    if not isinstance(better, Play) or _is_four(better) or better.doubles or view.wild is not None:
        return {}
    tops, others = facts.toppers(view, better), facts.toppers(view, choice.played)
    is_another_shape = choice.leads and not facts.alike(*choice.leads)
    if is_another_shape and choice.lines and choice.rise(claims.goes_unanswered) <= 0:
        return {}  # few plays can top a run, but they may well be held
    if is_another_shape and choice.has_the_same_body and better.shape is Shape.TRIPLET_WITH_PAIR:
        return {"needs_a_pair": 1} if tops else {}
    if len(tops) > FEW or (isinstance(choice.played, Play) and len(others) <= len(tops)):
        return {}
    found: Figures = {"tops": _listed(tops)}
    if others and not facts.is_low(others[0]):  # of a low play, that goes without saying
        found["cheapest"] = _listed(others[:1])
    if not tops:
        return found | {"may_be_bombed": int(facts.may_be_bombed(view))}
    trumps = _over(tops[-1], whole_answers(choice.better_split, better))
    return found | {"trump": _listed(trumps[:1])}


def what_wins_them_back(choice: Choice) -> Figures:
    """The hand has higher answers in the better lead's shape than in the played one's, or more."""
    view, leads = choice.view, choice.leads
    if not leads or view.wild is not None:
        return {}
    if claims.how_often(claims.goes_unanswered, choice.lines) >= NEARLY_ALWAYS:
        return {}  # the played lead seldom needs winning back
    played, better = leads
    tops, threats = facts.toppers(view, better), facts.toppers(view, played)
    if not (tops and threats) or (facts.alike(*leads) and better.rank >= played.rank):
        return {}
    covers = _over(tops[0], whole_answers(choice.better_split, better))
    if not (covers := [it for it in covers if not facts.is_low(it)]):
        return {}
    kinds = list(dict.fromkeys(covers))
    sure = [it for it in kinds if not _over(it, tops)]
    found: Figures = {"cover": _listed(sure[:1] or kinds[-2:])}
    if not _over(threats[0], facts.answers_left(view, played)):
        return found
    if not (own := _over(threats[0], whole_answers(choice.split, played))):
        return {} if choice.turned_round().spoils_a_run else found | {"own_cover": ""}
    if len(over_own := _over(own[-1], threats)) > len(_over(covers[-1], tops)):
        return found | {"own_cover": _listed(own[-1:]), "over_own": _listed(over_own[:1])}
    are_more = len(covers) >= len(own) + 2 and {it.rank for it in covers} - {it.rank for it in own}
    if are_more and (sure or over_own):
        return {"cover": _listed(kinds), "own_cover": _listed(own)}
    return {}


def whole_answers(split: Split, lead: Play) -> list[Play]:
    """The bodies that top it and break nothing up, from low to high. Twos may go in any number."""
    body, held = facts.body_of(lead), []
    for cards in (facts.body_of(it) for it in split.plays if not it.doubles):
        if cards[0] == TWO:
            held += [cards[: len(body)]] * (len(cards) // len(body))
        else:
            held.append(cards)
    return [it for it in map(play_of, sorted(held)) if it.beats(play_of(body))]


def who_passed_on_it(choice: Choice) -> Figures:
    """An opponent who has let the better lead's shape go by, and not the played one's."""
    if not choice.leads or facts.alike(*choice.leads):
        return {}
    if choice.leads[1].rank >= ACE or choice.leads[1].shape is Shape.SINGLE:
        return {}  # a pass then shows a lack of height, and not of that shape
    own, passed = (facts.passed_on(choice.view, it) for it in choice.leads)
    if not passed or (own and own.seat == passed.seat):
        return {}
    return {"passed_seat": passed.seat, "passed": str(passed.move)}


def who_wins_the_trick(choice: Choice) -> Figures:
    """With what the seat's side takes it after the better lead, and an opponent after the other."""
    found: Figures = {}
    for name, lines, ours in (("taker", choice.better_lines, True), ("rival", choice.lines, False)):
        lasts = (it.trick[-1] for it in lines if it.trick and it.is_ours(it.trick[-1].seat) == ours)
        winners = Counter((it.seat, facts.written_body(it.play)) for it in lasts if it.turn)
        for (seat, cards), deals in winners.most_common(1):
            if deals >= USUALLY * len(lines):
                found |= {f"{name}_seat": seat, f"{name}_cards": cards}
    if not choice.leads or "taker_seat" not in found or choice.view.wild is not None:
        return {}
    return found | {"is_own": int(found["taker_seat"] == choice.view.seat)}


def what_can_wait(choice: Choice) -> Figures:
    """The better lead is weak, and high cards are there to come back with. A sure winner keeps."""
    if not choice.leads or facts.is_hard_to_top(choice.view, choice.leads[1]):
        return {}
    played, split = choice.leads[0], choice.better_split
    short = (it for it in split.plays if it.doubles or len(it.ranks) <= 2)
    entries = [it for it in short if it.doubles or it.rank >= TWO or it in split.winners]
    entries = [it for it in entries if not facts.is_low(it)][:2]
    found: Figures = {"entries": facts.written(entries)} if entries else {}
    return found | {"will_keep": 1} if played in split.winners and played not in entries else found


def what_it_is_kept_for(choice: Choice, kept: Play | None) -> Figures:
    """The unseen plays that only the kept one can top; and why taking this trick is not enough."""
    view, split, found = choice.view, choice.split, Figures()
    is_far_from_out = split.open_plays > 1 + len(split.winners) + view.allowance_of(view.seat)
    if choice.better == PASS and not choice.tops_partner and is_far_from_out:
        found["open_plays"] = split.open_plays
    if kept and kept.shape in (Shape.SINGLE, Shape.PAIR) and view.wild is None:
        rest = facts.left_after(view, choice.better)
        rest = tuple(0 if rank == kept.rank else count for rank, count in enumerate(rest))
        hands = facts.left_after(view, choice.played), rest
        unseen = facts.toppers(view, play_of((0,) * len(facts.body_of(kept))))
        threats = [it for it in unseen if it.rank < kept.rank and not facts.is_topped(it, hands)]
        found["threats"] = _listed(threats[-FEW:])
    return found


def what_the_lead_is_for(choice: Choice) -> Figures:
    """The plays that seldom go on someone else's lead: the long ones, and then the lowest."""
    split = choice.better_split
    if split.runs_out:
        return {"runs_out": len(split.groups)}
    long = [it for it in split.plays if len(it.ranks) > 2 and it.rank < facts.HIGH]
    waiting = [it for it in long if not it.doubles] + sorted(split.loose, key=lambda it: it.rank)
    waiting = [it for it in waiting if it in choice.split.plays]  # and not made by the move itself
    return {"then": facts.written(waiting[:FEW])}


def what_is_enough(choice: Choice) -> Figures:
    """The better move is a lower answer. It may also be a play that had to go some time."""
    is_lower = choice.view.standing and choice.better != PASS and choice.turned_round().plays_higher
    return (
        {"is_enough": 1, "is_loose": int(choice.better in choice.split.loose)} if is_lower else {}
    )


def grounds(choice: Choice, idea: Fault | Difference, claim: Claim | None) -> Figures:
    """Those that suit the idea. A plan says more than they do of what the better move is for."""
    if idea in KEEP:
        spent = choice.played if choice.better == PASS and isinstance(choice.played, Play) else None
        kept_for = what_it_is_kept_for(choice, claim.kept if claim else spent)
        return what_is_enough(choice) | ({} if choice.plan else kept_for)
    found = what_is_enough(choice) if idea in (*SHAPE, *HEIGHT, *TIDINESS) else {}
    if idea in COVER or (idea in SHAPE and not choice.plan):
        found |= what_wins_them_back(choice) or who_passed_on_it(choice)
    if idea in TRICK and not found and not choice.plan:
        found |= who_wins_the_trick(choice)
    if idea in ORDER and not choice.plan:
        found |= what_can_wait(choice)
    if idea in HEIGHT and "cover" not in found:
        found |= what_tops_them(choice)
    if idea in LEAD and not choice.plan:
        found |= what_the_lead_is_for(choice)
    return found


def _is_four(play: Play) -> bool:
    return play.shape in (Shape.FOUR_WITH_SINGLES, Shape.FOUR_WITH_PAIRS)


def _over(play: Play, plays: Sequence[Play]) -> list[Play]:
    return [it for it in plays if it.rank > play.rank]


def _listed(plays: Sequence[Play]) -> str:
    """Without their spares, from high to low."""
    return " ".join(map(facts.written_body, reversed(plays)))
