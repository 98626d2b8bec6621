"""What the coach says of a mistake: a headline, the reason, and what else stands out."""

from collections.abc import Iterator, Mapping
from typing import Any

from ai.coach.doudizhu.kinds import Fault
from desktop.games.doudizhu.reasons import grounds, remarks
from desktop.games.doudizhu.reasons.differences import difference_patterns
from desktop.games.doudizhu.reasons.idea_names import idea_names
from desktop.games.doudizhu.reasons.idea_patterns import idea_pattern
from desktop.ui.i18n import tr


def headline(kind: Fault, figures: Mapping[str, Any]) -> str:
    if "shape" in figures:
        return tr("Lead a single here") if figures["shape"] == 1 else tr("Lead a pair here")
    if plain := difference_patterns(figures):
        return plain[0]
    kind = _part_of(kind, figures) or kind
    match kind:
        case Fault.KEEP_AN_ANSWER:
            return tr("Keep your {kept} as an answer")
        case Fault.SPARE_THE_BOMB if figures.get("early"):
            return tr("Don’t bomb too soon")
        case Fault.KEEP_THE_BOMB if figures.get("with_spares"):
            return tr("Keep your {kept} as a bomb")
        case Fault.HOLD_BACK if figures.get("one_by_one"):
            return tr("Play your high cards one at a time")
        case Fault.HOLD_BACK if figures.get("broken"):
            return tr("Keep your {kept} together")
        case Fault.WEAKEST_LAST:
            return tr("Keep your {cards} for last")
        case Fault.FREE_RIDE | Fault.CARRY_THE_WEAK_SHAPE:
            return tr("Let your {kept} carry the {cards}")
        case Fault.DRAW_OUT:
            return tr("Draw out the {top} first")
        case Fault.LOW_FIRST | Fault.SLIP_LOW if "saves" in figures:
            return tr("Shed your {cards}, and save your {saves}")
        case Fault.HOLD_BACK:
            return tr("Save your {kept} for later")
        case Fault.KEEP_TOGETHER | Fault.KEEP_THE_BOMB:
            return tr("Keep your {kept} together")
        case Fault.LAST_CARD | Fault.LAST_TWO if "cards_left" in figures:
            return tr("Stop {name} now")
        case Fault.STOP_THE_RUN:
            return tr("Stop {name} now")
        case Fault.PLAY_OUTS | Fault.CLOSE_BID:
            return tr("{better} does better")
    return idea_names()[kind]


def fault_pattern(kind: Fault, figures: Mapping[str, Any]) -> str:
    """`{played}` and `{better}` are the moves, and the rest the reason's figures in words."""
    idea, plain = _part_of(kind, figures) or kind, difference_patterns(figures)
    reason = [plain[1] if plain else idea_pattern(idea, figures)]
    is_only_a_part = (plain or figures.get("partly")) and not {"in_wins", "plan"} & {*figures}
    plan = [*_of_the_plan(figures)]
    if idea is Fault.PLAN_THE_WAY_OUT:
        reason, plan = [*plan, *reason], []
    said = (
        *remarks.of_the_other_hands(figures),
        *grounds.before_the_count(figures),
        *reason,
        *([tr("Those deals make most of the difference.")] if "in_the_gains" in figures else []),
        *remarks.of_their_answer(figures),
        *remarks.of_the_partner_s_hand(figures),
        *grounds.after_the_count(figures),
        *remarks.of_bombs(figures),
        *plan,
        *remarks.of_the_stake(idea, figures),
        *_of_a_bid(figures, " ".join(reason)),
        *remarks.of_the_played_move(figures),
        *remarks.of_the_price(figures),
        *([tr("That may not be the whole reason.")] if is_only_a_part else []),
    )
    return " ".join(said)


def _of_the_plan(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures.get("is_a_long_shot"):
        yield tr("After {better}, your best chance is to {plan}.")
    elif "if_topped" in figures:
        yield tr("If {better} is topped, the plan from there is to {plan}.")
    elif "plan" in figures:
        yield tr("After {better}, the plan is to {plan}.")


def _of_a_bid(figures: Mapping[str, Any], reason: str) -> Iterator[str]:
    if "wins_as_a_peasant" in figures:
        yield tr("A pass wins more hands, but as a peasant, who gets half of a landlord’s score.")
    elif figures.get("wins_less") and "{points}" not in reason:
        yield tr(
            "{played} wins more often, but scores less: {points} points on average, against "
            "{better_points} for {better}."
        )
    if figures.get("is_outbid"):
        yield tr("With the lower bid you are often outbid, and then win only a peasant’s share.")
    if figures.get("lacks"):
        yield tr("The top cards still out are the {lacks}.")
    if "strong_seat" in figures:
        yield tr("{strong_name} has bid, and so probably holds some of them.")
    if "long" in figures:
        yield tr("With your {long} alone, you get rid of {cleared} cards.")
    if "may_be_tied" in figures:
        yield tr("The extra cards may also tie some of the loose plays up.")
    if "uncounted" in figures:
        yield tr("Besides your controls, your {uncounted} can win tricks too.")
    if figures.get("wins_score_more"):
        yield tr("{better} loses more hands than it wins, but its wins score more.")
    if figures.get("losses_cost_more"):
        yield tr("{played} wins more hands than it loses, but its losses cost more.")
    if figures.get("bomb"):
        yield tr("Your {bomb} can also double the hands that you are winning.")


def _part_of(kind: Fault, figures: Mapping[str, Any]) -> Fault | None:
    """The idea that a finding gives as the clearest thing that the better move does."""
    ideas = (it for it in Fault if kind.is_finding and not it.is_finding)
    return next((it for it in ideas if it.value == figures.get("part")), None)
