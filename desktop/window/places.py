"""Getting from one screen to another. Screens are imported on first use, to start quickly."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

import ai
from desktop.parts.kind import GameKind
from desktop.records import MODES, Record, Slot, Table
from desktop.shell.question import Choice
from desktop.ui.formats import signed
from desktop.ui.i18n import tr

if TYPE_CHECKING:
    from desktop.shell.page import Page
    from desktop.window.window import Window

OVER_HOME = 1  # the pages to keep when a screen opens straight over the home screen


def selected_slot(shell: "Window", kind: GameKind) -> Slot:
    mode = shell.store.setting(f"{kind.name}.mode")
    return Slot(kind.name, mode if mode in MODES[kind.name] else kind.first_mode)


def sit(shell: "Window", table: Table, *, guided: bool = False, keep: int | None = None) -> None:
    from desktop.games import GAMES

    shell.open(GAMES[table.slot.game].page(shell, table, guided), keep=keep)


def play(shell: "Window", kind: GameKind) -> None:
    """Continues the selected mode's table, or deals one."""
    slot = selected_slot(shell, kind)
    if not ai.is_available(slot.game, slot.level):
        shell.notice.say(unavailable_text())
        return
    table = shell.store.table(slot)
    sit(
        shell, shell.store.new_table(slot) if not table or table.finished else table, keep=OVER_HOME
    )


def unavailable_text() -> str:
    return tr(
        "Master and the coach need the compiled engine. Install a C compiler, then install the"
        " game again."
    )


def replace_table(shell: "Window", slot: Slot, keep: int = OVER_HOME) -> None:
    """Deals a new table, asking first if that would record a forfeit or drop a running score."""

    def deal() -> None:
        sit(shell, shell.store.new_table(slot), keep=keep)

    old = shell.store.table(slot)
    if old and old.forfeit is not None:
        text = tr("The game in progress will be recorded as a forfeit, scoring {points}.")
        text, confirm = text.format(points=signed(old.forfeit)), tr("Forfeit")
    elif old and slot.recorded and not old.finished and (old.player_moved or old.hand > 1):
        text = tr("Finished hands stay in your record. The running score starts again.")
        confirm = tr("New table")
    else:
        deal()
        return
    shell.ask(tr("Leave this table?"), text, Choice(tr("Keep it")), Choice(confirm, deal, "danger"))


def guide(shell: "Window", kind: GameKind) -> None:
    table = Table.scratch(Slot(kind.name, "learn"), kind.guided_game())
    sit(shell, table, guided=True, keep=OVER_HOME)


def open_daily(
    shell: "Window", game: str = "dice", day: date | None = None, mode: str | None = None
) -> None:
    from desktop.screens.daily.page import DailyPage

    shell.open(DailyPage(shell, game, day, mode), keep=OVER_HOME)


def open_statistics(shell: "Window") -> None:
    from desktop.screens.statistics.page import StatsPage

    shell.open(StatsPage(shell), keep=OVER_HOME)


def open_replay(shell: "Window", records: Sequence[Record], player_name: str = "") -> None:
    from desktop.screens.study.replay import ReplayPage

    shell.open(ReplayPage(shell, records, player_name))


def has_coach(slot: Slot) -> bool:
    return ai.is_available(slot.game, "master")


def open_review(shell: "Window", record: Record, onward: Choice | None = None) -> None:
    from desktop.screens.study.review import ReviewPage

    shell.open(ReviewPage(shell, record, onward))


def open_fair_play(shell: "Window", record: Record, turn: int, player_name: str = "") -> None:
    from desktop.screens.study.fair_play import FairPlayPage

    shell.open(FairPlayPage(shell, record, turn, player_name))


def open_drills(shell: "Window") -> None:
    from desktop.screens.training.drills import DrillsPage

    shell.open(DrillsPage(shell), keep=OVER_HOME)


def open_settings(shell: "Window") -> None:
    from desktop.screens.settings.page import SettingsPage

    _open_once(shell, SettingsPage)


def open_data(shell: "Window") -> None:
    from desktop.screens.settings.data import DataPage

    _open_once(shell, DataPage)


def _open_once(shell: "Window", screen: "type[Page]") -> None:
    """Over the current page, so that Back returns to it, but never over another of its kind."""
    depth = next((i for i, page in enumerate(shell.pages) if isinstance(page, screen)), None)
    shell.open(screen(shell), keep=depth)
