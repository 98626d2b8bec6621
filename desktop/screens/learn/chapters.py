"""The course at a glance: a panel for each chapter, and a line for each of its lessons."""

from collections.abc import Callable, Mapping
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
    def __init__(self, place: int, teaching: Teaching, action: Callable[[], object]) -> None:
        super().__init__("", action, "lesson", size="lesson")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(teaching.title())
        self.setToolTip(teaching.rule())
        self.stars, self._place = Stars(MOST_MARKS), label(number(place), "place")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._next = label(tr("Next", "lesson"), "caps", tone="brass")
        title = label(teaching.title(), "body", wrap=True)
        parts = self._place, title, self._next, self.stars
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(line := row(*parts, spacing=10, margin=(10, 0)))
        line.setStretchFactor(title, 1)

    def show_standing(self, marks: int, *, is_next: bool) -> None:
        self.stars.show_earned(marks)
        self._next.setVisible(is_next)
        restyle(self._place, tone="done" if marks else "")
        restyle(self, tone="next" if is_next else "done" if marks else "")
        self.setAccessibleDescription(f"{self.stars.accessibleName()}. {self.toolTip()}")


class Chapters(QFrame):
    """Tab stops at one lesson alone, and the arrows move between them."""

    def __init__(self, kind: GameKind, open_lesson: Callable[[str], object]) -> None:
        super().__init__()
        self.lines: dict[str, LessonLine] = {}
        self._chapters: list[list[str]] = []
        self._tallies = []
        words, grid = kind.parts.lessons, QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        ideas = (lesson.idea for lesson in ai.course(kind.name))
        for at, (chapter, taught) in enumerate(groupby(ideas, lambda idea: idea.chapter)):
            tally = label(role="muted")
            heading = row(label(words.chapter_title(chapter), "heading"), STRETCH, tally)
            heading.setContentsMargins(6, 0, 6, 2)
            body, names = column(heading, spacing=5, margin=(12, 10)), []
            for idea in taught:
                line = LessonLine(
                    len(self.lines) + 1, words.of(idea), partial(open_lesson, idea.name)
                )
                self.lines[idea.name] = line
                names.append(idea.name)
                body.addWidget(line, 1)
            self._chapters.append(names)
            self._tallies.append(tally)
            down, across = divmod(at, COLUMNS)
            grid.addWidget(panel := frame(body, "panel"), down, across)
            panel.setAccessibleName(words.chapter_title(chapter))
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.setRowStretch(down, max(grid.rowStretch(down), len(names) + 1))

    def show_standings(self, taken: Mapping[str, Standing], next_idea: str) -> None:
        for name, line in self.lines.items():
            line.show_standing(taken[name].marks, is_next=name == next_idea)
        for names, tally in zip(self._chapters, self._tallies, strict=True):
            done = sum(taken[name].marks > 0 for name in names)
            tally.setText(tr("{part} of {whole}").format(part=done, whole=len(names)))
        if not self.isAncestorOf(self.window().focusWidget()):
            self._stop_at(next_idea or next(iter(self.lines), ""))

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
