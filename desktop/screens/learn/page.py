"""Behind Home's Learn door: a game's course, what to take next, and the other ways to practise."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.games import GAMES
from desktop.parts.kind import GameKind
from desktop.records.learning import best_runs, drills, ideas, lessons
from desktop.records.statistics import last_played, usual_filter
from desktop.records.storage.schema import MOST_MARKS
from desktop.screens.learn.chapters import Chapters
from desktop.screens.learn.next_card import NextCard
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.stage.stage import Stage
from desktop.table.ways import guided
from desktop.ui import art
from desktop.ui.door import Door
from desktop.ui.i18n import tr
from desktop.ui.marks import stars_text
from desktop.ui.widgets import ENTER_KEYS, STRETCH, Button, Segmented, column, frame, label, row

TOP, COURSE, SIDE = QRectF(24, 16, 856, 52), QRectF(24, 80, 856, 654), QRectF(896, 16, 360, 718)
DOOR_HEIGHT, GAP = 74, 10
SHOWN = "learn_game"  # the setting that has the game looked at last


class LearnPage(Page):
    paints_room = False
    help_topic = "learn"

    def __init__(self, shell: Shell, route: routes.Learn) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Learn", "the course"))
        titles = {name: kind.title() for name, kind in GAMES.items()}
        self.games = Segmented(titles, route.game or self._usual_game(), tr("Game"))
        self.games.chosen.connect(self._choose)
        self.guide = Button(tr("Rules: the guided game"), self._begin_guide, "link")
        self.total, self._bar = label(role="muted"), QProgressBar(textVisible=False)
        total = column(STRETCH, self.total, self._bar, STRETCH, spacing=4)
        self.stage = Stage(art.paint_room)
        self.stage.dock(frame(row(self.games, self.guide, STRETCH, total, spacing=16)), TOP)
        self.setLayout(column(self.stage))
        self._of_game: list[QWidget] = []

    @property
    def kind(self) -> GameKind:
        return GAMES[self.games.value]

    def entered(self) -> None:
        """All is built afresh, since a lesson, a drill or a game may have changed it."""
        shell, store, kind = self.shell, self.shell.store, self.kind
        for old in self._of_game:
            self.stage.undock(old)
        taken = lessons.standings(store, kind.name)
        own = ideas.tallies(store, usual_filter(store, kind.name))
        found = lessons.recommend(kind.name, taken, own)
        self.chapters = Chapters(kind, lambda idea: shell.go(routes.Lesson(kind.name, idea)))
        self.next, self.doors = NextCard(shell, kind, found, taken, own), self._doors()
        places: dict[QWidget, QRectF] = {self.chapters: COURSE}
        places[self.next] = SIDE.adjusted(0, 0, 0, -len(self.doors) * (DOOR_HEIGHT + GAP))
        for at, door in enumerate(self.doors.values()):
            top = places[self.next].bottom() + GAP + at * (DOOR_HEIGHT + GAP)
            places[door] = QRectF(SIDE.left(), top, SIDE.width(), DOOR_HEIGHT)
        for part, place in places.items():
            self.stage.dock(part, place)
            part.show()
        self._of_game = [*places]
        self.chapters.show_standings(taken, found.lesson.idea.name if found else "")
        self._show_total(
            sum(it.marks for it in taken.values()), MOST_MARKS * len(self.chapters.lines)
        )
        stops = self.guide, self.next, self.next.start, *self.chapters.lines.values()
        for first, second in pairwise((*stops, *self.doors.values())):
            QWidget.setTabOrder(first, second)

    def recreate(self) -> "LearnPage":
        return LearnPage(self.shell, routes.Learn(self.games.value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.next.start.click()
        else:
            event.ignore()

    def _usual_game(self) -> str:
        store = self.shell.store
        if (shown := store.setting(SHOWN, "")) in GAMES:
            return str(shown)
        return max(GAMES, key=lambda game: last_played(store, game) or 0)

    def _choose(self, game: str) -> None:
        self.shell.store.set_setting(SHOWN, game, chosen=False)
        self.entered()

    def _begin_guide(self) -> None:
        guided.begin(self.shell, self.kind)

    def _show_total(self, earned: int, most: int) -> None:
        self.total.setText(stars_text(earned, most))
        self._bar.setAccessibleName(self.total.text())
        self._bar.setRange(0, max(most, 1))
        self._bar.setValue(earned)

    def _doors(self) -> dict[str, Door]:
        go, store, game, parts = self.shell.go, self.shell.store, self.kind.name, self.kind.parts
        due = drills.tally(store, game).due
        note = tr("{count} due now").format(count=due) if due else tr("Nothing is due")
        doors = {
            "drills": Door(tr("Your mistakes"), note, "retry", partial(go, routes.Drills(game)))
        }
        if self.kind.has_coach:
            title, note = tr("Play with the tutor"), tr("A game that isn’t recorded")
            doors["tutor"] = Door(title, note, "bulb", partial(go, routes.Practice(game)))
        if parts.puzzle_tally:
            done, total = parts.puzzle_tally(store)
            note = tr("{count} of {total} solved").format(count=done, total=total)
            doors["puzzles"] = Door(tr("Puzzles"), note, "target", self._open_puzzles)
        if routes.Trainer in parts.pages:
            run = best_runs.best_run(store, game)
            note = tr("Best run: {count}").format(count=run) if run else tr("Quick questions")
            doors["trainer"] = Door(tr("Trainer"), note, "stats", partial(go, routes.Trainer(game)))
        return doors

    def _open_puzzles(self) -> None:
        if self.kind.has_coach:
            self.shell.go(routes.Puzzles(self.kind.name))
        else:
            self.shell.warn(seating.unavailable_text())
