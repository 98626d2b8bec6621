"""The choice of game, mode, period and rules."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QSizePolicy, QWidget

from core.options import CLASSIC
from desktop.games import GAMES
from desktop.records.statistics import ALL, Filter, filter_modes, first_day
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Segmented, column, frame, label, row

DAYS = {"week": 7, "month": 30, "year": 365}
GAP = 12


class Filters(QWidget):
    """One row, or two where the words need them. Each game remembers its own mode and rules."""

    changed = Signal()

    def __init__(self, game: str) -> None:
        super().__init__()
        titles = {name: kind.title() for name, kind in GAMES.items()}
        periods = {"week": tr("7 days"), "month": tr("30 days"), "year": tr("1 year")}
        self.game = Segmented(titles, game, tr("Game"))
        self.modes = {name: Segmented(_mode_names(name), ALL, tr("Mode")) for name in GAMES}
        self.period = Segmented(periods | {ALL: tr("All time")}, ALL, tr("Period"))
        self._choices = (self.game, *self.modes.values(), self.period)
        for choice in self._choices:
            choice.chosen.connect(self._changed)
        rest = row(*self.modes.values(), STRETCH, self.period, spacing=0)
        self._rows = row(row(self.game, STRETCH, spacing=0), rest, spacing=GAP)
        self._rows.setStretchFactor(rest, 1)
        self._chosen_rules: dict[str, str] = {}
        self.rules = QComboBox()
        self.rules.setAccessibleName(tr("Rules"))
        self.rules.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rules.activated.connect(self._choose_rules)
        note = label(
            tr("The figures are for these rules. The history has every game"), "small", wrap=True
        )
        line = row(label(tr("Rules"), "term"), self.rules, note)
        line.setStretch(2, 1)
        self._rules_row = frame(line)
        self.setLayout(column(self._rows, self._rules_row, spacing=8))
        self._rules_row.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._show_modes()

    @property
    def mode(self) -> Segmented:
        return self.modes[self.game.value]

    def chosen(self, today: date) -> Filter:
        """Its rules are None until the player has picked some."""
        since = first_day(today, DAYS.get(self.period.value))
        game = self.game.value
        return Filter(game, self.mode.value, since, self._chosen_rules.get(game))

    def offer_rules(self, played: Sequence[str], shown: str | None) -> None:
        """There is nothing to choose for someone who has played only the classic game."""
        kind = GAMES[self.game.value]
        self.rules.clear()
        for rules in played:
            self.rules.addItem(kind.rules_name(kind.house_rules.parse(rules)), rules)
        self.rules.setCurrentIndex(self.rules.findData(shown))
        self._rules_row.setVisible(any(rules != CLASSIC for rules in played))

    def clear(self) -> None:
        self.mode.select(ALL)
        self.period.select(ALL)

    def copy(self, other: "Filters") -> None:
        self._chosen_rules = other._chosen_rules
        for mine, theirs in zip(self._choices, other._choices, strict=True):
            mine.select(theirs.value)

    def resizeEvent(self, event: QResizeEvent) -> None:
        widest = max(modes.sizeHint().width() for modes in self.modes.values())
        needed = self.game.sizeHint().width() + widest + self.period.sizeHint().width() + 2 * GAP
        ways = QBoxLayout.Direction
        self._rows.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)

    def _choose_rules(self) -> None:
        self._chosen_rules[self.game.value] = self.rules.currentData()
        self.changed.emit()

    def _changed(self) -> None:
        self._show_modes()
        self.changed.emit()

    def _show_modes(self) -> None:
        for modes in self.modes.values():
            modes.setVisible(modes is self.mode)


def _mode_names(game: str) -> dict[str, str]:
    name = GAMES[game].mode_name
    return {mode: tr("All", "modes") if mode == ALL else name(mode) for mode in filter_modes(game)}
