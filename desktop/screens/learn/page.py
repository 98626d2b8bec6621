"""Behind Home's Learn door: a game's course, what to take next, and the other ways to practise."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.games import GAMES
from desktop.parts.kind import GameKind
from desktop.records.learning import best_runs, drills, ideas, lessons
from desktop.records.learning.ideas import Tallies
from desktop.records.learning.lessons import Standing
from desktop.records.statistics import Filter, last_played, rules_played
from desktop.records.storage.schema import MOST_MARKS
from desktop.records.store import Store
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
from desktop.ui.widgets import STRETCH, Button, Segmented, column, frame, label, row

TOP, COURSE, SIDE = QRectF(24, 16, 856, 52), QRectF(24, 80, 856, 654), QRectF(896, 16, 360, 718)
DOOR_HEIGHT, GAP = 64, 8
SHOWN = "learn_game"  # the setting that has the game looked at last


def _own_games(store: Store, game: str, _cancel: object) -> tuple[Tallies, list[str]]:
    return ideas.usual_tallies(store, game), rules_played(store, Filter(game))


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
        self._bar.setObjectName("stars")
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
        self.tasks.cancel()
        while self._of_game:
            self.stage.undock(self._of_game.pop())
        taken = lessons.standings(store, kind.name)
        self.chapters = Chapters(kind, taken, lambda idea: shell.go(routes.Lesson(kind.name, idea)))
        self.next, self.doors = NextCard(shell, kind), self._doors()
        top = SIDE.bottom() + GAP - len(self.doors) * (DOOR_HEIGHT + GAP)
        self._place(
            self.next, QRectF(SIDE.left(), SIDE.top(), SIDE.width(), top - GAP - SIDE.top())
        )
        self._place(self.chapters, COURSE)
        for at, door in enumerate(self.doors.values()):
            place = QRectF(SIDE.left(), top + at * (DOOR_HEIGHT + GAP), SIDE.width(), DOOR_HEIGHT)
            self._place(door, place)
        marks = [taken[name].marks for name in self.chapters.lines]
        self._show_total(sum(marks), MOST_MARKS * len(marks))
        self.tasks.run(partial(_own_games, store, kind.name), partial(self._recommend, taken))

    def recreate(self) -> "LearnPage":
        return LearnPage(self.shell, routes.Learn(self.games.value))

    def default_button(self) -> Button:
        return self.next.start

    def _place(self, part: QWidget, place: QRectF) -> None:
        self._of_game.append(part)
        self.stage.dock(part, place)
        part.show()

    def _recommend(self, taken: dict[str, Standing], games: tuple[Tallies, list[str]]) -> None:
        own, played = games
        found = lessons.recommend(self.kind.name, taken, own, played)
        self.next.recommend(found, taken, own)
        if found:
            self.chapters.point_out(found.lesson.idea.name)
        stops = self.guide, self.next, self.next.start, *self.chapters.lines.values()
        for first, second in pairwise((*stops, *self.doors.values())):
            QWidget.setTabOrder(first, second)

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
        note = self._due_text()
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
            doors["trainer"] = Door(
                parts.trainer_title(), note, "stats", partial(go, routes.Trainer(game))
            )
        return doors

    def _due_text(self) -> str:
        """Beside the count in all games, which is the one on Home's badge."""
        due = {kind: drills.tally(self.shell.store, name).due for name, kind in GAMES.items()}
        own, total = due[self.kind], sum(due.values())
        if own < total:
            return tr("{count} due here, {total} in all").format(count=own, total=total)
        return tr("{count} due now").format(count=own) if own else tr("Nothing is due")

    def _open_puzzles(self) -> None:
        if self.kind.has_coach:
            self.shell.go(routes.Puzzles(self.kind.name))
        else:
            self.shell.warn(seating.unavailable_text())
