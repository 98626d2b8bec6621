"""What a player would notice in two moves, where their reason has left it unsaid."""

from collections.abc import Collection

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.recount import chance_in
from ai.coach.reasons import Figure
from core.doudizhu import PASS, TWO, Play, Shape

EVEN = 0.5

Idea = Fault | Difference

ABOUT_THE_SHAPE: Collection[Idea] = (
    Fault.THEIR_SHAPE,
    Fault.WRONG_SHAPE,
    Fault.WAY_BACK,
    Fault.SECOND_PLAY,
    Difference.COVERED,
)
FAULT_THE_TOP: Collection[Idea] = (Fault.LEAVE_PARTNER, Fault.TAKE_OVER, Difference.PARTNERS)


def remarks(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """`said` has the reason's own figures."""
    found = _partner(both, idea, said) | _price(both.choice)
    if plan := both.choice.plan:
        found |= {"plan": str(plan), "is_a_long_shot": int(chance_in(both.better) < EVEN)}
        if plan.finisher != both.choice.view.seat:
            found["finisher_seat"] = plan.finisher
    if idea in ABOUT_THE_SHAPE:
        found |= _any_of_the_shape(both)
    if "kept" not in said and not plan:
        found |= _breaks(both)
    return found


def _partner(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """Which of the moves top the partner, and what else would have done."""
    choice, others = both.choice, both.others
    if not choice.tops_partner:
        return {}
    if others.free_top:
        return {"free_top": str(others.free_top)}
    found: Figures = {}
    if not said.get("tops_partner") and idea not in FAULT_THE_TOP:
        found["played_tops"] = int(choice.played != PASS)
        found["better_tops"] = int(choice.better != PASS)
    if PASS not in (choice.played, choice.better):
        found["may_pass"] = int(PASS in others.costless)
    elif choice.better == PASS and (top := others.good_one_that(lambda _: True)):
        found["may_top"] = str(top)
    return found


def _any_of_the_shape(both: Comparison) -> Figures:
    """The other low singles or pairs that do as well, if every best move has that shape."""
    if not (leads := both.choice.leads) or facts.alike(*leads) or len(leads[1].ranks) > 2:
        return {}
    best = [it for it in both.others.costless if isinstance(it, Play) and it != leads[1]]
    if not facts.is_low(leads[1]) or not all(facts.alike(leads[1], it) for it in best):
        return {}
    return {"also": facts.written(it for it in best if facts.is_low(it))}


def _breaks(both: Comparison) -> Figures:
    """What the played move breaks up, unless a good move does so too."""
    broken = _broken_up(both.choice)
    is_fair = broken and not both.others.good_one_that(lambda it: _broken_up(it) == broken)
    return {"breaks": broken} if is_fair else {}


def _broken_up(choice: Choice) -> Figure:
    if claim := IDEAS[Fault.KEEP_TOGETHER](choice):
        return claim.figures["kept"]
    sets = (it for it in choice.broken if it.length == 1)
    dear = (it for it in sets if len(facts.body_of(it)) > 2 or it in choice.better_split.winners)
    runs = (it for it in choice.broken if it.length > 1 and it != choice.better)
    costly = (*dear, *runs) if choice.makes_more_loose else dear
    return next(map(facts.written_body, costly), "")


def _price(choice: Choice) -> Figures:
    """The picture may favour the played move. Unless a plan explains it, the reason owns to it."""
    turned = choice.turned_round()
    is_tidier = choice.spoils_a_run or choice.leaves_more_loose or choice.leaves_more_plays
    is_run = isinstance(choice.better, Play) and choice.better.length > 1

    def is_dear(play: Play) -> bool:
        if play.doubles:
            return play != choice.played
        if choice.plan or (play.rank >= TWO and play.length == 1):  # twos often go one by one
            return False
        return not (is_tidier or (is_run if play.length > 1 else choice.broken))

    if broken := next(filter(is_dear, turned.broken), None):
        return {"spoilt": facts.written_body(broken)}
    if choice.plan or not turned.makes_more_loose:
        return {}
    if choice.leads and choice.leads[1].shape is Shape.TRIPLET:
        return {"is_bare": 1} if facts.toppers(choice.view, choice.better) else {}
    return {"is_looser": 1} if len(choice.better_split.loose) > len(choice.split.loose) + 1 else {}
