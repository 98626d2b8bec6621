"""The statistics page. It appears at once; figures, then charts, follow from the pool."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from ai.cancel import Cancel
from core.options import CLASSIC
from desktop.games import GAMES
from desktop.records.ladder import Step
from desktop.records.learning.ideas import Tallies, tallies
from desktop.records.learning.progress import Progress, climb_in, progress
from desktop.records.statistics import Filter, Statistics, last_played, rules_played, statistics
from desktop.screens.statistics.dashboard import GAP, Dashboard
from desktop.screens.statistics.empty import empty_panel
from desktop.screens.statistics.filters import Filters
from desktop.screens.statistics.history import History
from desktop.screens.statistics.ideas import ideas_panels
from desktop.screens.statistics.panels import load_plotting
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row, rule

HISTORY_WIDTHS = 336, 460  # the least and the most
DASHBOARD_SHARE, HISTORY_SHARE = 5, 2


class StatisticsPage(Page):
    counted = Signal()  # `stats` is up to date, and the dashboard shows it

    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Statistics"))
        self.stats: Statistics | None = None
        self.filters = Filters(max(GAMES, key=lambda game: last_played(shell.store, game) or 0))
        self.dashboard = Dashboard(self.replay)
        self.history = History(shell.store)
        self.history.opened.connect(self.replay)
        self.data_link = Button(tr("Export, import or reset"), self._open_data, "link")
        self.empty: QFrame | None = None
        sides = row(self.dashboard, self._history_panel(), spacing=GAP)
        sides.setStretch(0, DASHBOARD_SHARE)
        sides.setStretch(1, HISTORY_SHARE)
        self.body = frame(sides)
        self._column = column(self.filters, STRETCH, spacing=GAP, margin=(24, 14))
        self._column.setStretch(1, 0)  # it only holds the filters up until there is a body
        self._column.insertWidget(1, self.body, 1)
        self.setLayout(self._column)
        self.body.hide()
        self.filters.changed.connect(self._count)

    def entered(self) -> None:
        self._count()

    def recreate(self) -> "StatisticsPage":
        page = StatisticsPage(self.shell, self.route)
        page.filters.copy(self.filters)
        return page

    def replay(self, record_id: str) -> None:
        if self.isVisible() and (record := self.shell.store.record(record_id)):
            self.shell.go(routes.Replay((record,)))

    def _history_panel(self) -> QFrame:
        hint = label(tr("Pick a game to replay it"), "small")
        heading = row(label(tr("History"), "heading"), STRETCH, hint, margin=(8, 0))
        parts = heading, self.history, rule(), self.data_link
        panel = frame(column(*parts, spacing=6, margin=(10, 12)), "panel")
        panel.setMinimumWidth(HISTORY_WIDTHS[0])
        panel.setMaximumWidth(HISTORY_WIDTHS[1])
        return panel

    def _count(self) -> None:
        store = self.shell.store
        chosen = self.filters.chosen(store.today())
        self.help_topic, self.help_rules = chosen.game, None
        self.tasks.cancel()

        def count(_: Cancel) -> tuple[list[str], Statistics]:
            played = rules_played(store, chosen)
            rules = chosen.rules if chosen.rules in played else next(iter(played), CLASSIC)
            return played, statistics(store, replace(chosen, rules=rules))

        self.tasks.run(count, lambda counted: self._show(*counted))

    def _show(self, played: list[str], stats: Statistics) -> None:
        self.filters.offer_rules(played, stats.filter.rules)
        self.help_rules = GAMES[stats.filter.game].house_rules.given(stats.filter.rules)
        # Coming back from a replay finds nothing changed, and the list where it was left.
        if stats != self.stats or not stats.games:
            self.stats = stats
            self._show_empty(None if stats.games else self._empty_panel(stats.filter.game))
            if stats.games:
                self.dashboard.show_statistics(stats)
                self.history.games.select(replace(stats.filter, rules=None))
        self.counted.emit()
        if stats.games:
            self._order_tabs()
            # These compete for the GIL, so they wait until the figures are on screen.
            QTimer.singleShot(0, self, partial(self._load_charts, stats.filter))

    def _load_charts(self, chosen: Filter) -> None:
        store = self.shell.store

        def load(_: Cancel) -> tuple[Progress, list[Step], Tallies]:
            load_plotting()
            return progress(store, chosen), climb_in(store, chosen), tallies(store, chosen)

        self.tasks.run(load, lambda found: self._show_charts(chosen.game, *found))

    def _show_charts(self, game: str, progress: Progress, climb: list[Step], own: Tallies) -> None:
        self.dashboard.show_ideas(ideas_panels(self.shell, game, own))
        self.dashboard.show_progress(game, progress, climb)
        self.dashboard.draw_charts()
        self._order_tabs()

    def _show_empty(self, panel: QFrame | None) -> None:
        if self.empty:
            self.empty.hide()
            self.empty.deleteLater()
        self.empty = panel
        self.body.setVisible(panel is None)
        if panel:
            self._column.insertWidget(1, panel, 1)

    def _empty_panel(self, game: str) -> QFrame:
        if last_played(self.shell.store, game) is None:
            title = tr("Your record starts here")
            text = tr(
                "Finish a game and this page fills with your win rate, streaks and bests, and a"
                " replay of every game. Tutor tables aren’t recorded."
            )
            buttons = [
                Button(tr("Import a record"), self._open_data),
                Button(tr("Choose a table"), self.shell.home, "brass", icon="play"),
            ]
        else:
            title = tr("No games here")
            text = tr("None of your games has this mode and period.")
            buttons = [Button(tr("Show all games"), self.filters.clear, "brass")]
        announce(self, title)
        return empty_panel(game, title, text, buttons)

    def _order_tabs(self) -> None:
        """Sets the order of Tab, in which new panels would otherwise come last."""
        stops = self.filters.rules, *self.dashboard.tab_stops(), self.history, self.data_link
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _open_data(self) -> None:
        self.shell.go(routes.YourData())
