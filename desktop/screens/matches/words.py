"""The headlines of a match."""

from collections.abc import Sequence

from core import Start
from desktop.parts.kind import GameKind
from desktop.records import Counting
from desktop.records.matches import Entrant, Match
from desktop.table.text.matches import entrant_name, opponents_text, standing_text
from desktop.ui.formats import date_text
from desktop.ui.i18n import tr


def title_text(match: Match, other: Entrant | None) -> str:
    if not other:
        return tr("Your challenge awaits an answer")
    if sum(match.tally(other)):
        return standing_text(match, other)
    text = tr("{name} challenges you") if match.received else tr("A match against {name}")
    return text.format(name=entrant_name(other))


def note_text(kind: GameKind, match: Match, other: Entrant | None) -> str:
    """Why the comparison is fair, or after an update may not be; and the rules to expect."""
    if match.received and not match.over and match.edition != match.deals.edition:
        return tr("An update has changed the opponents since your friend played against them.")
    text = kind.parts.narrator.same_deals_text(past=bool(other and match.over))
    name = entrant_name(other) if other else tr("A friend")
    text = text.format(name=name, opponents=opponents_text(match.deals))
    rules = kind.house_rules.parse(match.deals.starts[0].rules)
    if match.over or kind.rules_name(rules) == kind.rules_name(rules, brief=True):
        return text  # the top bar names them
    return "\n".join([text, tr("Rules: {rules}").format(rules=kind.rules_name(rules))])


def length_text(kind: GameKind, starts: Sequence[Start]) -> str:
    """With the rules, unless they are classic."""
    notes = [kind.parts.narrator.deals_text(len(starts))]
    if (rules := kind.house_rules.parse(starts[0].rules)) != kind.house_rules():
        notes.append(tr("Rules: {rules}").format(rules=kind.rules_name(rules, brief=True)))
    return " · ".join(notes)


def badge_text(kind: GameKind, match: Match, other: Entrant | None) -> str:
    """To a friend who played its deals, even a rated match was a challenge."""
    if other and not other.is_character:
        return kind.mode_name(Counting.CHALLENGE)
    return tr("Rated match") if match.slot.rated else kind.slot_text(match.slot)


def detail_text(kind: GameKind, match: Match, other: Entrant | None) -> str:
    narrator, length = kind.parts.narrator, len(match.deals)
    if match.next_deal is None:
        stage = date_text(match.begun.date())
    else:
        stage = narrator.deal_of_text(match.next_deal + 1, length)
    parts = [kind.title(), badge_text(kind, match, other), stage]
    if match.over and not match.played_through:
        parts.append(tr("Given up", "a match"))
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
