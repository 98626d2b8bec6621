"""Opening two plays of one deal side by side."""

from desktop.records.matches import Entrant, Match
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.text.matches import entrant_name
from desktop.ui.art.look import PORTRAITS


def compare(shell: Shell, match: Match, other: Entrant, deal: int) -> None:
    own, theirs = match.own[deal], other.plays[deal]
    if own and theirs:
        shell.go(routes.Compare(own, theirs, entrant_name(other), portrait_of(other)))


def portrait_of(entrant: Entrant) -> str:
    """A code may name one that this version does not have."""
    known = entrant.is_character or entrant.portrait in PORTRAITS
    return entrant.portrait if known else PORTRAITS[0]
