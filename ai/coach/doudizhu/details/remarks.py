"""What a player would notice in two moves, where their reason has left it unsaid."""

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.bids import EVEN
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault, Idea
from ai.coach.doudizhu.plan import Role
from ai.coach.doudizhu.recount import chance_in
from ai.coach.doudizhu.splits import arrange
from ai.coach.doudizhu.traits import Trait, has
from ai.coach.reasons import Figure
from core.doudizhu import ACE, PASS, TWO, Play, Shape, count_ranks, play_of


def remarks(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """`said` has the reason's own figures."""
    found = _partner(both, idea, said) | ({} if idea is Fault.BREAK_IT_UP else _price(both.choice))
    if plan := both.choice.plan:
        found |= {"plan": str(plan), "is_a_long_shot": int(chance_in(both.better) < EVEN)}
        if both.choice.better != PASS and plan.steps[0].role is not Role.LEADS:
            found["if_topped"] = 1
        if plan.finisher != both.choice.view.seat:
            found["finisher_seat"] = plan.finisher
    if idea is Fault.DOUBLE_FIRST and facts.is_four_with_spares(both.choice.played):
        found["is_no_bomb"] = 1
    if both.by_points and not ("in_wins" in said or has(idea, Trait.STAKE)):
        found |= _doubled_deals(both)
    if has(idea, Trait.FAULTS_THE_SHAPE | Trait.LOOSELY_NAMED):
        found |= _any_of_the_shape(both, idea)
    if "kept" not in said and not plan:
        saves = {} if has(idea, Trait.KEEPING) else _saves(both)
        found |= _breaks(both) or saves or _rides_free(both, idea) or _runs(both, idea)
    return found


def _partner(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """Which of the moves top the partner, and what else would have done."""
    choice, others = both.choice, both.others
    is_too_low = choice.plays_higher and (has(idea, Trait.HEIGHT) or idea is Difference.HIGHER)
    if is_too_low and others.may_pass:
        return {"is_a_half_measure": 1}
    if not choice.tops_partner:
        return {}
    if others.free_top:
        return {"free_top": str(others.free_top)}
    found: Figures = {}
    if not (said.get("tops_partner") or has(idea, Trait.LETS_IT_STAND) or idea is Fault.TAKE_OVER):
        found["played_tops"] = int(choice.played != PASS)
        found["better_tops"] = int(choice.better != PASS)
    if PASS not in (choice.played, choice.better):
        found["may_pass"] = int(PASS in others.costless)
    elif choice.better == PASS and (top := others.good_one_that(lambda _: True)):
        found["may_top"] = str(top)
    return found


def _doubled_deals(both: Comparison) -> Figures:
    """Why the cost is far more than the wins that are given up."""
    bombed = [any(it.play.doubles for line in pair for it in line.plays) for pair in both.decided]
    return {"is_doubled": 1} if 2 * sum(bombed) > len(bombed) else {}


def _any_of_the_shape(both: Comparison, idea: Idea) -> Figures:
    """Where the shape decides, whether it is singles or pairs, and which others do as well."""
    if not (leads := both.choice.leads) or len(leads[1].ranks) > 2 or leads[1].rank >= TWO:
        return {}
    if not both.others.split_by_shape:
        return {}
    found: Figures = {"shape": len(leads[1].ranks)} if has(idea, Trait.LOOSELY_NAMED) else {}
    best = [it for it in both.others.costless if isinstance(it, Play) and it != leads[1]]
    low = [*filter(facts.is_low, best)] if facts.is_low(leads[1]) else []
    return found | ({"also": facts.written(low)} if low else {})


def _saves(both: Comparison) -> Figures:
    """The aces and higher that only the played move spends, unless a good move does so too."""

    def dear(choice: Choice) -> list[int]:
        return [rank for rank in choice.spent if rank >= ACE]

    def is_as_dear(other: Choice) -> bool:
        return len(dear(other)) >= len(dear(choice)) and dear(other)[-1] >= dear(choice)[-1]

    choice = both.choice
    if not dear(choice) or facts.doubles(choice.played) or max(choice.shed, default=0) >= ACE:
        return {}
    if choice.split.runs_out or both.others.good_one_that(is_as_dear):
        return {}
    sets = {it.rank for it in choice.better_split.plays if it.length == 1}  # and not in a run
    saved = count_ranks([rank for rank in dear(choice) if rank in sets])
    return {"saves": facts.written(arrange(saved))} if any(saved) else {}


def _rides_free(both: Comparison, idea: Idea) -> Figures:
    """The played lead could have gone as the spares of the better one, or of a later play."""
    leads, carrier = both.choice.leads, both.choice.carrier
    if leads and facts.spares_of(leads[1]) == leads[0].ranks and idea is not Fault.SPARES:
        return {"goes_along": 1}
    is_fair = carrier and not both.others.good_one_that(lambda it: bool(it.carrier))
    return {"carrier": facts.written_body(carrier)} if carrier and is_fair else {}


def _runs(both: Comparison, idea: Idea) -> Figures:
    """Where the reason only counts the plays, the runs that make the difference."""
    choice = both.choice
    if not has(idea, Trait.TIDINESS):
        return {}
    own, other = (
        [it for it in (split.move, *split.plays) if isinstance(it, Play) and it.length > 1]
        for split in (choice.split, choice.better_split)
    )
    if len(other) > len(own) > 0:
        return {"runs": facts.written(play_of(facts.body_of(it)) for it in other)}
    return {"longer_run": str(choice.longer_run)} if choice.longer_run else {}


def _breaks(both: Comparison) -> Figures:
    """What the played move breaks up, unless a good move does so too."""
    broken = _broken_up(both.choice)
    is_fair = broken and not both.others.good_one_that(lambda it: _broken_up(it) == broken)
    return {"breaks": broken} if is_fair else {}


def _broken_up(choice: Choice) -> Figure:
    if claim := IDEAS[Fault.KEEP_TOGETHER](choice):
        return claim.figures["kept"]
    sets = (it for it in choice.broken if it.length == 1)
    needed = *choice.better_split.winners, *([choice.better] if choice.holds else [])
    dear = (it for it in sets if len(facts.body_of(it)) > 2 or it in needed)
    is_short = choice.cards(choice.played).total() <= 2  # and so no other form of the same run
    runs = (it for it in choice.broken if it.length > 1 and (it != choice.better or is_short))
    costly = (*dear, *runs) if choice.makes_more_loose or choice.leaves_more_plays else dear
    return next(map(facts.written_body, costly), "")


def _price(choice: Choice) -> Figures:
    """The picture may favour the played move. Unless a plan explains it, the reason owns to it."""
    turned = choice.turned_round()
    is_tidier = choice.spoils_a_run or choice.leaves_more_loose or choice.leaves_more_plays
    is_run = isinstance(choice.better, Play) and choice.better.length > 1

    def is_dear(play: Play) -> bool:
        if play.doubles:
            return play != choice.played
        if choice.plan or play.ranks == (TWO, TWO):  # which often go one by one
            return False
        return not (is_tidier or (is_run if play.length > 1 else choice.broken))

    if broken := next(filter(is_dear, turned.broken), None):
        return {"spoilt": facts.written_body(broken)}
    if choice.plan or not turned.makes_more_loose:
        return {}
    if choice.leads and choice.leads[1].shape is Shape.TRIPLET:
        return {"is_bare": 1} if facts.toppers(choice.view, choice.better) else {}
    return {"is_looser": 1} if len(choice.better_split.loose) > len(choice.split.loose) + 1 else {}
