"""A lesson's own page: the idea, the way to its positions, and afterwards how they went."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

import ai
from ai.lessons import Lesson
from desktop.games import GAMES
from desktop.parts.kind import GameKind
from desktop.records.learning import ideas, lessons
from desktop.records.learning.lessons import Sitting
from desktop.records.storage.schema import MOST_MARKS
from desktop.screens.learn.picture import Hero, LessonPicture
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
from desktop.shell.tasks import Tasks
from desktop.table.learning.evidence import evidence_text
from desktop.table.learning.links import open_misses
from desktop.table.stage.stage import Stage
from desktop.table.ways.lesson import Solving, WorkedPosition
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.marks import Pips, Stars
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, rule

PAPER, SIDE = QRectF(24, 16, 856, 718), QRectF(896, 16, 360, 718)


class LessonPage(Page):
    paints_room = False
    help_topic = "learn"

    def __init__(self, shell: Shell, route: routes.Lesson) -> None:
        super().__init__(shell, route)
        self.kind, self.lesson = GAMES[route.game], lessons.lesson_named(route.game, route.idea)
        self.set_heading(tr("Lesson"), self.kind.title())
        self.sitting = Sitting(shell.store, route.game, self.lesson)
        self.paper = IdeaPaper(shell, self.kind, self.lesson)
        self.side: QFrame | None = None
        self.stage = Stage(art.paint_room)
        self.stage.dock(self.paper, PAPER)
        self.setLayout(column(self.stage))

    def entered(self) -> None:
        if self.side:
            self.stage.undock(self.side)
        parts = self._result() if self.sitting.finished else self._outline()
        body = column(*parts, spacing=12, margin=10)
        self.side = frame(column(Hero(self.kind, "hero"), body, spacing=0, margin=14), "panel")
        texts = self.side.findChildren(QLabel)
        for text in texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.side.setAccessibleName(" ".join(text.text() for text in texts).strip())
        self.side.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.stage.dock(self.side, SIDE)
        self.side.show()
        announce(self, (self.side if self.sitting.finished else self.paper).accessibleName())

    def recreate(self) -> "LessonPage":
        page = LessonPage(self.shell, routes.Lesson(self.kind.name, self.lesson.idea.name))
        page.sitting = self.sitting
        return page

    def default_button(self) -> Button:
        return self.main

    def _outline(self) -> list[QWidget | None]:
        store, game, sitting = self.shell.store, self.kind.name, self.sitting
        stars, count = Stars(MOST_MARKS, "large-stars"), len(sitting.exercises)
        stars.show_earned(lessons.standings(store, game)[self.lesson.idea.name].marks)
        plan = tr("One position worked step by step, and then %n for you to solve.", "", count)
        pips = Pips("large-pips")
        pips.show_results(sitting.results, count, sitting.helped)
        if sitting.results:
            self.main = Button(tr("Continue"), self._solve, "brass", icon="play")
            self.other = Button(tr("The worked position"), self._work)
        else:
            self.main = Button(tr("Begin"), self._work, "brass", icon="play")
            self.other = Button(tr("Skip to the positions"), self._solve)
        self.own_games = OwnGames(self.shell, game, self.lesson)
        top = stars, label(plan, "body", wrap=True), pips
        return [STRETCH, *top, STRETCH, self.own_games, self.main, self.other]

    def _result(self) -> list[QWidget | None]:
        sitting, course = self.sitting, ai.course(self.kind.name)
        stars, pips = Stars(MOST_MARKS, "large-stars"), Pips("large-pips")
        stars.show_earned(sitting.marks)
        pips.show_results(sitting.results, len(sitting.exercises), sitting.helped)
        title = (tr("Lesson done"), tr("Well done"), tr("Perfect!"))[sitting.marks - 1]
        if missed := sitting.results.count(False):
            note = tr("%n position(s) will be under Your mistakes tomorrow.", "", missed)
        else:
            note = ""
        again = Choice(tr("Again, with other positions"), self._take_again)
        if later := course[course.index(self.lesson) + 1 :]:
            route = routes.Lesson(self.kind.name, later[0].idea.name)
            onward = Choice(tr("Next lesson"), partial(self.shell.go, route, Stacking.INSTEAD))
        else:
            onward = Choice(tr("Back"), self.shell.back)
        main, other = (again, onward) if sitting.marks == 1 else (onward, again)
        self.main = Button(main.text, main.action, "brass")
        self.other = Button(other.text, other.action)
        score = label(pips.accessibleName(), "strong", wrap=True)
        top = stars, label(title, "display", wrap=True), pips, score
        return [STRETCH, *top, label(note, "muted", wrap=True), STRETCH, self.main, self.other]

    def _work(self) -> None:
        self.shell.go(WorkedPosition(self.sitting).route)

    def _solve(self) -> None:
        self.shell.go(Solving(self.sitting).route)

    def _take_again(self) -> None:
        self.sitting = Sitting(self.shell.store, self.kind.name, self.lesson)
        self._solve()


class OwnGames(QFrame):
    """Where the idea was missed in the player's games. It stays hidden if it never was."""

    def __init__(self, shell: Shell, game: str, lesson: Lesson) -> None:
        super().__init__()
        self._shell, self._idea = shell, lesson.idea
        self.text, self.see = (
            label(role="muted", wrap=True),
            Button(tr("See those positions"), None, "link"),
        )
        self.setLayout(column(rule(), self.text, self.see, spacing=8))
        self.hide()
        store = shell.store
        Tasks(self).run(lambda _: ideas.usual_tallies(store, game), self._show)

    def _show(self, own: ideas.Tallies) -> None:
        if tally := next((it for it in own.ideas if it.idea == self._idea and it.misses), None):
            self.text.setText(evidence_text(tally, own.games))
            self.see.setAccessibleDescription(self.text.text())
            self.see.clicked.connect(lambda: open_misses(self._shell, tally.misses))
            self.show()


class IdeaPaper(QFrame):
    def __init__(self, shell: Shell, kind: GameKind, lesson: Lesson) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words, course = kind.parts.lessons, ai.course(kind.name)
        teaching = words.of(lesson.idea)
        place = tr("Lesson {number} of {total}").format(
            number=course.index(lesson) + 1, total=len(course)
        )
        self.picture = LessonPicture(kind, lesson, shell.settings)
        layout = column(
            label(f"{words.chapter_title(lesson.idea.chapter)} · {place}", "caps"),
            label(teaching.title(), "display", wrap=True),
            label(teaching.idea(), "reading", wrap=True),
            self.picture,
            label(teaching.rule(), "maxim", wrap=True),
            spacing=10,
            margin=(44, 30),
        )
        layout.setStretchFactor(self.picture, 1)
        self.setLayout(layout)
        self.setAccessibleName(f"{teaching.title()}. {teaching.idea()} {teaching.rule()}")
        self.setAccessibleDescription(self.picture.accessibleName())
