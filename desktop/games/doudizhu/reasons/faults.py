"""What the coach says of a mistake: a headline, the reason, and what else stands out."""

from collections.abc import Mapping
from typing import Any

from ai.coach.doudizhu.kinds import Doubler, Fault
from core.doudizhu import PASS
from desktop.games.doudizhu.reasons.differences import difference_patterns
from desktop.games.doudizhu.reasons.grounds import ground_patterns, table_patterns
from desktop.games.doudizhu.reasons.idea_names import idea_names
from desktop.games.doudizhu.reasons.idea_patterns import idea_pattern
from desktop.ui.i18n import tr


def headline(kind: Fault, figures: Mapping[str, Any]) -> str:
    if plain := difference_patterns(figures):
        return plain[0]
    kind = _part_of(kind, figures) or kind
    if _is_only_the_bomb(kind, figures):
        return tr("Allow for their bomb")
    match kind:
        case Fault.KEEP_AN_ANSWER:
            return tr("Keep your {kept} as an answer")
        case Fault.SPARE_THE_BOMB if figures.get("early"):
            return tr("Don’t bomb too soon")
        case Fault.KEEP_THE_BOMB if figures.get("with_spares"):
            return tr("Keep your {kept} as a bomb")
        case Fault.HOLD_BACK if figures.get("broken"):
            return tr("Keep your {kept} together")
        case Fault.DRAW_OUT:
            return tr("Draw out the {top} first")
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
    part, plain = _part_of(kind, figures), difference_patterns(figures)
    idea = part or kind
    bombed, before = _bomb_patterns(figures), [*table_patterns(figures), *ground_patterns(figures)]
    reason = plain[1] if plain else idea_pattern(idea, figures)
    said = [*before, reason]
    if not plain and _is_only_the_bomb(idea, figures):
        said, bombed = (
            [*before, *bombed, tr("{better} fares better when an opponent holds one.")],
            [],
        )
    if figures.get("threats"):
        said.append(tr("Bombs aside, that is your only answer to the unseen {threats}."))
    if figures.get("feed"):
        said.append(tr("With the lead, you can give {partner_name} a chance with your {feed}."))
    elif figures.get("then") and "partner_seat" not in figures:
        said.append(tr("You need the lead to get rid of plays such as your {then}."))
    if figures.get("runs_out"):
        said.append(
            tr("With the lead, you go straight out.")
            if figures["runs_out"] == 1
            else tr(
                "With the lead you can run out: play your sure winners, and any other play last."
            )
        )
    if figures.get("weak_last"):
        said.append(tr("Your last play can be a weak one, since it ends the hand."))
    if figures.get("way_out"):
        said.append(tr("With the lead, your usual way out is your {way_out}."))
    if "in_wins" in figures and idea not in (Fault.DEARER, Fault.DOUBLE_FIRST):
        said.append(
            tr("The stake matters too: after {better}, more of your wins are doubled by {doubler}.")
            if figures["in_wins"]
            else tr(
                "The stake matters too: after {better}, fewer of your losses are doubled by "
                "{doubler}."
            )
        )
    if figures.get("wins_less") and "{points}" not in reason:
        said.append(
            tr(
                "{played} wins more often, but scores less: {points} points on average, against "
                "{better_points} for {better}."
            )
        )
    if "long" in figures:
        said.append(tr("With your {long} alone, you get rid of {cleared} cards."))
    if figures.get("bomb"):
        said.append(
            tr("Your {bomb} can double the hands that you are winning, and wait in the rest.")
        )
    if figures.get("breaks"):
        said.append(tr("{played} also breaks up your {breaks}."))
    match figures.get("played_tops"), figures.get("better_tops"):
        case 1, 0:
            said.append(tr("{played} also tops your own partner."))
        case 0, 1:
            said.append(tr("Here it is right to top your partner."))
        case 1, 1 if figures.get("may_pass"):
            said.append(tr("Letting your partner’s play stand would also have been fine."))
        case 1, 1:
            said.append(tr("Both moves top your partner, and that is not the mistake."))
    if figures.get("free_top"):
        said.append(tr("Topping your partner with the {free_top} would be as good as a pass."))
    if figures.get("may_top"):
        said.append(tr("If you do top your partner, the {may_top} costs less."))
    if figures.get("equal") == str(PASS):
        said.append(tr("A pass would be just as good, for another reason."))
    elif figures.get("equal"):
        said.append(tr("The {equal} would be just as good, for another reason."))
    said += bombed
    if Doubler.SPRING.value in (idea.value, figures.get("doubler")):
        said.append(tr("In a spring, the peasants never play, or the landlord plays only once."))
    if figures.get("spoilt"):
        said.append(tr("The price is that {better} breaks up your {spoilt}."))
    elif figures.get("is_looser"):
        said.append(tr("The price is that {better} leaves more loose plays."))
    if (plain or figures.get("partly")) and "in_wins" not in figures:
        said.insert(len(table_patterns(figures)), tr("One difference stands out."))
    return " ".join(said)


def _is_only_the_bomb(idea: Fault, figures: Mapping[str, Any]) -> bool:
    return idea.is_finding and "bombed" in figures and "in_wins" not in figures


def _bomb_patterns(figures: Mapping[str, Any]) -> list[str]:
    patterns = {
        "bombed": tr("After {played} only a bomb can stop you, but you lose to one {bombed}."),
        "unseen_bombs": tr("Bombs that the unseen cards allow: {unseen_bombs}."),
    }
    return [pattern for name, pattern in patterns.items() if figures.get(name)]


def _part_of(kind: Fault, figures: Mapping[str, Any]) -> Fault | None:
    """The idea that a finding gives as the clearest thing that the better move does."""
    ideas = (it for it in Fault if kind.is_finding and not it.is_finding)
    return next((it for it in ideas if it.value == figures.get("part")), None)
