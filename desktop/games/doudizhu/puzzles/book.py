"""The chapters of puzzles, and how far the player has come in each."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QListWidgetItem

from ai.endings.puzzles import chapters
from desktop.games.doudizhu.puzzles import progress
from desktop.games.doudizhu.puzzles.progress import Solved
from desktop.games.doudizhu.puzzles.words import blurb
from desktop.games.doudizhu.routes import AtPuzzle, SetUpEnding
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.picture import RIGHT, paint_rounded, write
from desktop.ui.rows import RowList
from desktop.ui.widgets import Button, Segmented, column, frame, label, restyle, row

COLUMNS = 10
LIST_WIDTH = 330


def _side_of(chapter: str) -> str:
    """The one that the player takes."""
    return "peasant" if chapters()[chapter][0].game().landlord else "landlord"


class _Chapters(RowList):
    row_height = 46

    def __init__(self) -> None:
        super().__init__(tr("Chapters"))
        self.counts: dict[str, int] = dict.fromkeys(chapters(), 0)  # of those solved
        for _ in self.counts:
            QListWidgetItem(self)

    def show_counts(self, counts: dict[str, int]) -> None:
        self.counts = counts
        for at, (name, puzzles) in enumerate(chapters().items()):
            done = tr("{count} of {total} solved").format(count=counts[name], total=len(puzzles))
            self.item(at).setText(f"{blurb(name).title}, {done}")

    def paint_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        name, done = list(self.counts.items())[row]
        total, y = len(chapters()[name]), rect.center().y() - 5
        left, right = rect.left() + 12, rect.right() - 12
        write(painter, left, y, blurb(name).title, theme.font(15, 600), room=rect.width() - 90)
        if done == total:
            art.paint_icon(painter, box(right - 9, y, 18), "check", theme.JADE)
        else:
            write(painter, right, y, f"{done} / {total}", theme.font(13), theme.MUTED, RIGHT)
        bar = QRectF(left, y + 14, right - left, 4)
        paint_rounded(painter, bar, 2, theme.NIGHT)
        if done:
            paint_rounded(
                painter, bar.adjusted(0, 0, (done / total - 1) * bar.width(), 0), 2, theme.JADE
            )


class BookPage(Page):
    help_topic = "study"

    def __init__(self, shell: Shell, route: routes.Puzzles, kind: GameKind) -> None:
        super().__init__(shell, route)
        self._kind, self._names = kind, list(chapters())
        self._next = 0
        self.set_heading(tr("Puzzles"), kind.title())
        self.chapters = _Chapters()
        sides = {"landlord": tr("Landlord"), "peasant": tr("Peasant")}
        self.sides = Segmented(sides, "landlord", tr("Your side"))
        self.title, self._pitch = label(role="title"), label(role="lead", wrap=True)
        self.start = Button(tr("Start"), lambda: self._open(self._next), "brass", icon="play")
        self.set_up = Button(tr("Set up an ending"), partial(shell.go, SetUpEnding(kind.name)))
        self.board = CardsBoard(
            SeatLabels.lettered(chapters()[self._names[0]][0].game().seats, 0), shell.settings
        )
        self.board.setMinimumHeight(120)
        most = max(map(len, chapters().values()))
        self.numbers = [
            Button(str(at + 1), partial(self._open, at), size="number") for at in range(most)
        ]
        listing = frame(column(self.sides, self.chapters, self.set_up, margin=12), "panel")
        listing.setFixedWidth(LIST_WIDTH)
        grid = QGridLayout()
        grid.setSpacing(5)
        for at, button in enumerate(self.numbers):
            grid.addWidget(button, *divmod(at, COLUMNS))
            button.hide()  # until a chapter needs it, or the board is first drawn squeezed
        heading = row(column(self.title, self._pitch, spacing=0), self.start)
        heading.setStretch(0, 1)
        chapter = column(heading, self.board, grid, spacing=8, margin=(18, 12))
        chapter.setStretchFactor(self.board, 1)
        self.setLayout(row(listing, frame(chapter, "panel"), margin=(16, 12)))
        self.sides.chosen.connect(self._show_side)
        self.chapters.currentRowChanged.connect(self._show_chapter)
        self.chapters.itemDoubleClicked.connect(self.start.click)

    @property
    def chapter(self) -> str:
        return self._names[self.chapters.currentRow()]

    def recreate(self) -> "BookPage":
        return BookPage(self.shell, routes.Puzzles(self._kind.name), self._kind)

    def entered(self) -> None:
        done = progress.solved(self.shell.store)
        self.chapters.show_counts(
            {name: sum(p.position in done for p in book) for name, book in chapters().items()}
        )
        shown = self.chapter if self.chapters.currentRow() >= 0 else ""
        name, _ = progress.next_open(self.shell.store, shown) or (self._names[0], 0)
        self.chapters.select_quietly(self._names.index(name))
        self.sides.select(_side_of(name))
        self._show_side(self.sides.value)
        self.chapters.setFocus()

    def default_button(self) -> Button:
        return self.start

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def _show_side(self, side: str) -> None:
        sides = [*map(_side_of, self._names)]
        for at, other in enumerate(sides):
            self.chapters.setRowHidden(at, other != side)
        if sides[self.chapters.currentRow()] != side:
            self.chapters.select_quietly(sides.index(side))
        self._show_chapter()

    def _show_chapter(self) -> None:
        puzzles, done = chapters()[self.chapter], progress.solved(self.shell.store)
        states = [done.get(puzzle.position) for puzzle in puzzles]
        self._next = states.index(None) if None in states else 0
        title, pitch = blurb(self.chapter)
        self.title.setText(title)
        self._pitch.setText(pitch)
        self.start.setText(
            " " + (tr("Continue") if any(states) and None in states else tr("Start"))
        )
        game = puzzles[self._next].game()
        self.board.set_labels(SeatLabels.lettered(game.seats, 0))
        self.board.show_position(game, all_up=True)
        looks = {
            None: ("quiet", "", ""),
            Solved.HELPED: ("quiet", " ✓", tr("Solved with a hint")),
            Solved.ALONE: ("done", " ✓", tr("Solved!")),
        }
        for at, button in enumerate(self.numbers):
            button.setVisible(at < len(states))
            kind, tick, said = looks[states[at] if at < len(states) else None]
            button.setText(f"{at + 1}{tick}")
            button.setAccessibleName(f"{tr('Puzzle')} {at + 1}")
            button.setAccessibleDescription(said)
            button.setToolTip(said)
            restyle(button, kind=kind)

    def _open(self, number: int) -> None:
        self.shell.go(AtPuzzle(self._kind.name, self.chapter, number))
