"""The panels, in as many columns as there is room for."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QScrollArea, QWidget

from desktop.records.ladder import Step
from desktop.records.learning.progress import Progress
from desktop.records.statistics import Statistics
from desktop.screens.statistics import figures
from desktop.screens.statistics.panels import Chart, breakdown_panel, tile
from desktop.screens.statistics.progress import progress_panels, rating_panels
from desktop.ui.widgets import column, frame

GAP = 12
NARROW_BELOW = 760  # pixels


class Section(QWidget):
    """Panels in equal columns: `columns` of them, or half as many in a narrow window."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.panels: Sequence[QWidget] = ()
        self._most = self._columns = columns
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)

    def fill(self, panels: Sequence[QWidget]) -> None:
        for old in self.panels:
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.panels = panels
        self._arrange()

    def set_narrow(self, narrow: bool) -> None:
        if self._columns != (columns := max(1, self._most // 2) if narrow else self._most):
            self._columns = columns
            self._arrange()

    def _arrange(self) -> None:
        for at in range(self._most):
            self._grid.setColumnStretch(at, at < self._columns)
        for i, panel in enumerate(self.panels):
            self._grid.removeWidget(panel)
            self._grid.addWidget(panel, *divmod(i, self._columns))
            panel.show()


class Dashboard(QScrollArea):
    def __init__(self, replay: Callable[[str], object]) -> None:
        super().__init__()
        self._replay = replay
        self.tiles, self.rating = Section(4), Section(1)
        self.trends, self.ideas = Section(2), Section(1)
        self.progress, self.breakdowns = Section(1), Section(2)
        self.charts = [Chart(), Chart()]
        self.trends.fill(self.charts)
        parts = self.tiles, self.rating, self.trends, self.ideas, self.progress, self.breakdowns
        sections = column(*parts, spacing=GAP)
        sections.setStretchFactor(self.trends, 1)
        self.setWidget(frame(sections))
        self.rating.hide()
        self.ideas.hide()
        self.progress.hide()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_statistics(self, stats: Statistics) -> None:
        self.tiles.fill([tile(headline) for headline in figures.headlines(stats)])
        for chart, series in zip(self.charts, figures.trends(stats), strict=True):
            chart.show_series(series)
        parts = figures.breakdowns(stats)
        self.breakdowns.fill([breakdown_panel(part, self._replay) for part in parts])

    def show_progress(self, game: str, progress: Progress, climb: Sequence[Step]) -> None:
        self.rating.fill(rating_panels(climb))
        self.rating.setVisible(bool(climb))
        self.progress.fill(progress_panels(game, progress))
        self.progress.setVisible(bool(self.progress.panels))

    def show_ideas(self, panels: Sequence[QWidget]) -> None:
        self.ideas.fill(panels)
        self.ideas.setVisible(bool(panels))

    def draw_charts(self) -> None:
        for chart in self.findChildren(Chart):
            chart.draw()

    def tab_stops(self) -> list[QWidget]:
        sections = self.findChildren(Section)
        panels = (panel for section in sections for panel in section.panels)
        return [stop for panel in panels for stop in (panel, *panel.findChildren(QPushButton))]

    def resizeEvent(self, event: QResizeEvent) -> None:
        for section in self.findChildren(Section):
            section.set_narrow(self.width() < NARROW_BELOW)
        super().resizeEvent(event)
