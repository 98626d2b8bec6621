"""Where the study screen's panels go. A small window shows three of them one at a time."""

from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.ui.i18n import tr
from desktop.ui.widgets import Segmented

GAP = 10
MOVES_WIDTH, GRAPH_HEIGHT = 232, 132


class Panels(QWidget):
    def __init__(
        self, table: QWidget, card: QWidget, choices: QWidget, graph: QWidget, moves: QWidget
    ) -> None:
        super().__init__()
        self._table, self._card = table, card
        self._tabbed = {"choices": choices, "graph": graph, "moves": moves}
        names = {"choices": tr("Choices"), "graph": tr("Chance to win"), "moves": tr("Moves")}
        self.tabs = Segmented(names, "choices", tr("Study"))
        self.tabs.chosen.connect(self._show_tab)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._shape: tuple[bool, bool] | None = None
        for panel in (table, card, self.tabs, choices, graph, moves):  # in the order of Tab
            panel.setParent(self)

    def arrange(self, roomy: bool, coached: bool) -> None:
        if self._shape == (roomy, coached):
            return
        self._shape = roomy, coached
        choices, graph, moves = self._tabbed.values()
        cells: dict[QWidget, tuple[int, int, int, int]]
        if not coached:
            cells = {self._table: (0, 0, 3, 2), moves: (0, 2, 3, 1)}
        elif roomy:
            cells = {self._table: (0, 0, 2, 1), self._card: (0, 1, 1, 1), choices: (1, 1, 1, 1)}
            cells |= {graph: (2, 0, 1, 2), moves: (0, 2, 3, 1)}
        else:
            cells = {self._table: (0, 0, 3, 1), self._card: (0, 1, 1, 1), self.tabs: (1, 1, 1, 1)}
            cells |= dict.fromkeys(self._tabbed.values(), (2, 1, 1, 1))
        for panel in (self._table, self._card, self.tabs, choices, graph, moves):
            self._grid.removeWidget(panel)
            if panel in cells:
                self._grid.addWidget(panel, *cells[panel])
            panel.setVisible(panel in cells)
        beside = roomy or not coached
        for at, share in enumerate((53, 47, 23 * beside)):
            self._grid.setColumnStretch(at, share)
        for at, share in enumerate((0, 70, 30) if beside else (0, 0, 1)):
            self._grid.setRowStretch(at, share)
        self._grid.setColumnMinimumWidth(2, MOVES_WIDTH * beside)
        self._grid.setRowMinimumHeight(2, GRAPH_HEIGHT)
        self._show_tab(self.tabs.value)

    def _show_tab(self, chosen: str) -> None:
        if not self.tabs.isHidden():
            for name, panel in self._tabbed.items():
                panel.setVisible(name == chosen)
