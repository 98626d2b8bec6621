"""The course at a glance: a panel for each chapter, and a line for each of its lessons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

import ai
from desktop.parts.kind import GameKind
from desktop.parts.lessons import Teaching
from desktop.records.learning.lessons import Standing
from desktop.records.storage.schema import MOST_MARKS
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.marks import Stars
from desktop.ui.widgets import STRETCH, Button, column, frame, label, restyle, row

Key = Qt.Key
COLUMNS, GAP = 2, 14


class LessonLine(Button):
    def __init__(
        self, place: int, teaching: Teaching, marks: int, action: Callable[[], object]
    ) -> None:
        super().__init__("", action, "lesson", size="lesson")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setProperty("tone", tone := "done" if marks else "")
        self.stars, medal = Stars(MOST_MARKS), label(number(place), "place", tone=tone)
        self.stars.show_earned(marks)
        medal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        title = label(teaching.title(), "body", wrap=True)
        for part in (medal, title, self.stars):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(line := row(medal, title, self.stars, spacing=10, margin=(10, 0)))
        line.setStretchFactor(title, 1)
        self.setAccessibleName(teaching.title())
        self.setAccessibleDescription(f"{self.stars.accessibleName()}. {teaching.rule()}")
        self.setToolTip(teaching.rule())


class Chapters(QFrame):
    """Tab stops at one lesson alone, and the arrows move between them."""

    def __init__(
        self, kind: GameKind, taken: Mapping[str, Standing], open_lesson: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.lines: dict[str, LessonLine] = {}
        self._chapters: list[list[str]] = []
        words, grid = kind.parts.lessons, QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        ideas = (lesson.idea for lesson in ai.course(kind.name))
        for at, (chapter, taught) in enumerate(groupby(ideas, lambda idea: idea.chapter)):
            self._chapters.append(names := [])
            for idea in taught:
                place, marks = len(self.lines) + 1, taken[idea.name].marks
                action = partial(open_lesson, idea.name)
                self.lines[idea.name] = LessonLine(place, words.of(idea), marks, action)
                names.append(idea.name)
            down, across = divmod(at, COLUMNS)
            lines = [self.lines[name] for name in names]
            grid.addWidget(_panel(words.chapter_title(chapter), lines), down, across)
            grid.setRowStretch(down, max(grid.rowStretch(down), len(names) + 1))
        self._stop_at(next(iter(self.lines), ""))

    def point_out(self, idea: str) -> None:
        restyle(self.lines[idea], tone="next")
        if not any(line.hasFocus() for line in self.lines.values()):
            self._stop_at(idea)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = next((name for name, line in self.lines.items() if line.hasFocus()), None)
        down = {Key.Key_Up: -1, Key.Key_Down: 1}.get(Key(event.key()))
        across = {Key.Key_Left: -1, Key.Key_Right: 1}.get(Key(event.key()))
        if name and down:
            names = [*self.lines]
            name = names[(names.index(name) + down) % len(names)]
        elif name and across:
            at, own = next(it for it in enumerate(self._chapters) if name in it[1])
            other = self._chapters[(at + across) % len(self._chapters)]
            name = other[min(own.index(name), len(other) - 1)]
        else:
            event.ignore()
            return
        self._stop_at(name)
        self.lines[name].setFocus()

    def _stop_at(self, stop: str) -> None:
        for name, line in self.lines.items():
            line.setFocusPolicy(Qt.FocusPolicy.TabFocus if name == stop else Qt.FocusPolicy.NoFocus)


def _panel(title: str, lines: Sequence[LessonLine]) -> QFrame:
    done = sum(line.stars.earned > 0 for line in lines)
    tally = label(tr("{part} of {whole}").format(part=done, whole=len(lines)), "muted")
    body = column(
        row(label(title, "heading"), STRETCH, tally, margin=(6, 1)), spacing=5, margin=(12, 10)
    )
    for line in lines:
        body.addWidget(line, 1)
    body.addStretch(0)
    panel = frame(body, "panel")
    panel.setAccessibleName(title)
    panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return panel
