"""Sitting down with the ladder's characters: the rated game, and a visit to one of them."""

from collections.abc import Callable, Sequence

import ai
from ai.ladder import table_around
from core import GAMES, Start
from desktop.records import Counting, Slot, Table, ladder
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import AtTable, Stacking
from desktop.table.seating import replace_table, selected_rules, unavailable_text
from desktop.ui.formats import number
from desktop.ui.i18n import tr


def play_rated(shell: Shell, game: str) -> None:
    """Continues the rated game, or deals one near the player's rating."""
    slot = Slot(game, Counting.RATED)
    table = shell.store.unfinished_table(slot)
    if not table:
        opponents = ladder.standing(shell.store, game).table(GAMES[game].seats)
        table = shell.store.new_table(slot, opponents=opponents)
    _sit_if_able(shell, table)


def abandon_rated(shell: Shell, game: str, then: Callable[[], object]) -> None:
    def abandon() -> None:
        shell.store.abandon(Slot(game, Counting.RATED))
        then()

    text = tr("It counts as a loss, and takes {points} from your rating.")
    text = text.format(points=number(ladder.standing(shell.store, game).most_to_lose))
    choices = Choice(tr("Keep it")), Choice(tr("Abandon"), abandon, "danger")
    shell.ask(tr("Abandon the rated game?"), text, *choices)


def visit(shell: Shell, game: str, host: str) -> None:
    """A casual table with a character, and its neighbours on the ladder."""
    slot = Slot(game, Counting.CASUAL)
    table = shell.store.unfinished_table(slot)
    if not ai.is_available(game, host):
        shell.warn(unavailable_text())
    elif table and table.opponents[0] == host:
        _sit_if_able(shell, table)
    else:
        replace_table(shell, slot, Stacking.ON_TOP, around(shell, game, host))


def around(shell: Shell, game: str, host: str) -> Sequence[str]:
    """The opponents at a new table where the `host` sits next to the player."""
    seats = GAMES[game].begin(Start(str(selected_rules(shell, game)), "any")).seats
    return table_around(game, host, seats)


def _sit_if_able(shell: Shell, table: Table) -> None:
    """An imported table may have a bot that needs the compiled engine, which is missing here."""
    if all(ai.is_available(table.slot.game, bot) for bot in table.opponents):
        shell.go(AtTable(table))
    else:
        shell.warn(unavailable_text())
