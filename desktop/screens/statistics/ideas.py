"""How often each idea of the course came up, and how often the player got it right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from desktop.games import GAMES
from desktop.parts.figures import Share
from desktop.records.learning.ideas import Tallies
from desktop.screens.statistics.panels import LINE_HEIGHT, TO_THE_RIGHT, share_cells, titled_panel
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.learning.evidence import games_text
from desktop.table.learning.links import open_misses
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, label

RIGHT, COST, MISSES = 1, 4, 5  # columns


def ideas_panels(shell: Shell, game: str, own: Tallies) -> list[QFrame]:
    """None until an idea has come up."""
    if not own.ideas:
        return []
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(RIGHT, 1)
    grid.addWidget(label(tr("Got right"), "caps"), 0, RIGHT, 1, 3, TO_THE_RIGHT)
    grid.addWidget(label(tr("Cost", "a column"), "caps"), 0, COST, TO_THE_RIGHT)
    for at, tally in enumerate(own.ideas, 1):
        title = GAMES[game].parts.lessons.of(tally.idea).title()
        lesson = Button(title, partial(shell.go, routes.Lesson(game, tally.idea.name)), "link")
        said = tr("Right {right} of {total} times, at a cost of {cost}. Opens the lesson.")
        said = said.format(right=tally.right, total=tally.came_up, cost=tally.cost)
        lesson.setAccessibleDescription(said)
        grid.setRowMinimumHeight(at, LINE_HEIGHT)
        grid.addWidget(lesson, at, 0, Qt.AlignmentFlag.AlignLeft)
        for place, cell in enumerate(share_cells(Share(title, tally.right, tally.came_up)), RIGHT):
            grid.addWidget(cell, at, place)
        grid.addWidget(label(number(tally.cost)), at, COST, TO_THE_RIGHT)
        if tally.misses:
            text = tr("See %n miss(es)", "", len(tally.misses))
            misses = Button(text, partial(open_misses, shell, tally.misses), "link")
            misses.setAccessibleDescription(title)
            grid.addWidget(misses, at, MISSES, TO_THE_RIGHT)
    note = tr("In {games}").format(games=games_text(own.games))
    panel = titled_panel(tr("Ideas of the course"), note, grid)
    panel.setAccessibleDescription(note)
    return [panel]
