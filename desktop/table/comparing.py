"""Opening two plays of one deal side by side."""

from desktop.records.matches import Entrant, Match
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.text.matches import entrant_name
from desktop.ui.art.look import PORTRAITS, unused_portrait


def compare(shell: Shell, match: Match, other: Entrant, deal: int) -> None:
    own, theirs = match.own[deal], other.plays[deal]
    if own and theirs:
        shell.go(routes.Compare(own, theirs, entrant_name(other), portrait_of(shell, other)))


def portrait_of(shell: Shell, entrant: Entrant) -> str:
    return entrant.portrait if entrant.is_character else friend_portrait(shell, entrant.portrait)


def friend_portrait(shell: Shell, chosen: str = "") -> str:
    """The one in their code, unless it is the player's too or this version does not have it."""
    own = shell.settings.portrait
    if chosen in PORTRAITS and chosen != own:
        return chosen
    return unused_portrait([own, *(player.portrait for player in shell.players)])
