"""The drawer: tabs over one scrolling topic."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QFrame, QScrollArea, QWidget

from core.options import Options
from desktop.games import GAMES
from desktop.parts.help import Topic, banner, section
from desktop.parts.kind import GameKind
from desktop.screens.help import general, learn, matches
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, Segmented, announce, column, frame, label, row

TAB_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
JUMPS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Home: QAbstractSlider.SliderAction.SliderToMinimum,
    Qt.Key.Key_End: QAbstractSlider.SliderAction.SliderToMaximum,
}
LINE_STEP = 48
TABS_IN_A_ROW = 4


def topics(rules: Mapping[str, Options] | None = None) -> dict[str, Topic]:
    """A game is explained under its `rules`, or else the classic ones."""
    found = {}
    for name, kind in GAMES.items():
        found[name] = Topic(kind.title(), partial(_rules, kind, (rules or {}).get(name)))
        found |= kind.parts.help.more_topics()
    return found | {
        "tables": Topic(tr("Tables", "help tab"), general.tables),
        "learn": Topic(tr("Learn", "the course"), learn.sections),
        "matches": Topic(tr("Matches"), matches.sections),
        "ladder": Topic(tr("Ladder"), general.ladder),
        "study": Topic(tr("Study"), general.study),
        "keys": Topic(tr("Keys", "help tab"), general.keys),
        "about": Topic(tr("About", "help tab"), general.about),
    }


def _rules(kind: GameKind, rules: Options | None) -> list[QWidget]:
    rules = rules or kind.house_rules()
    sections = kind.parts.help.rules(rules)
    if changes := kind.changed_rules(rules):
        title = tr("Rules: {rules}").format(rules=kind.rules_name(rules, brief=True))
        sections.insert(0, section(title, " · ".join(changes)))
    return [banner(kind.paint_hero), *sections]


class _Reader(QScrollArea):
    """Scrolls up and down only, leaving Left and Right to the tabs."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(LINE_STEP)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt would centre a tall section, hiding its heading.
        moved = super().focusNextPrevChild(forward)
        if (section := self.window().focusWidget()) and section.parent() is self.widget():
            self.verticalScrollBar().setValue(section.y())
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in TAB_STEPS:
            event.ignore()
        elif event.key() in JUMPS:
            self.verticalScrollBar().triggerAction(JUMPS[event.key()])
        else:
            super().keyPressEvent(event)


class HelpDrawer(QFrame):
    """Opens on `topic`, a key of `topics()`, or on the first for anything else."""

    closed = Signal()

    def __init__(self, topic: str = "", rules: Mapping[str, Options] | None = None) -> None:
        super().__init__()
        self.setProperty("role", "drawer")
        self.setAccessibleName(tr("Help"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._topics = topics(rules)
        titles = {key: title for key, (title, _) in self._topics.items()}
        shown = topic if topic in titles else next(iter(titles))
        self.tabs = Segmented(titles, shown, tr("Help topics"), ceil(len(titles) / TABS_IN_A_ROW))
        self.reader = _Reader()
        self.close_button = Button("", self.closed.emit, "flat", icon="close", name=tr("Close"))
        title = row(label(tr("Help"), "title"), STRETCH, self.close_button, margin=(8, 0))
        head = column(title, self.tabs, spacing=8, margin=(14, 10))
        self.setLayout(column(head, self.reader, spacing=0, margin=(1, 0)))
        self.setFocusProxy(self.reader)
        self.tabs.chosen.connect(self._show_topic)
        self._show_topic(self.tabs.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in TAB_STEPS:
            self.reader.setFocus()  # the section that has the focus is about to go
            names = list(self._topics)
            place = names.index(self.tabs.value) + TAB_STEPS[event.key()]
            self.tabs.select(names[place % len(names)])
            announce(self, self.reader.accessibleName())

    def _show_topic(self, topic: str) -> None:
        sections = self._topics[topic].sections()
        self.reader.setWidget(frame(column(*sections, STRETCH, spacing=4, margin=(10, 6))))
        self.reader.setAccessibleName(self.tabs.buttons[topic].text())
