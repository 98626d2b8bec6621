"""Opening two plays of one deal side by side."""

from desktop.records.matches import Entrant, Match
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.text.matches import entrant_name


def compare(shell: Shell, match: Match, other: Entrant, deal: int) -> None:
    own, theirs = match.own[deal], other.plays[deal]
    if own and theirs:
        shell.go(routes.Replay((theirs,), entrant_name(other)))
