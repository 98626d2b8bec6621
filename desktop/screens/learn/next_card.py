"""The lesson that Learn recommends, and why."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from desktop.parts.kind import GameKind
from desktop.records.learning.ideas import IdeaTally, Tallies
from desktop.records.learning.lessons import Recommendation, Standing
from desktop.screens.learn.picture import LessonPicture
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table import seating
from desktop.table.ways import guided
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, label

MARGIN = 22, 18


def evidence_text(tally: IdeaTally, games: int) -> str:
    """The figures are those of the statistics."""
    return tr("In {games} it came up {times}, and you missed it {misses}.").format(
        games=tr("your last %n reviewed game(s)", "", games),
        times=tr("%n time(s)", "", tally.came_up),
        misses=tr("%n time(s)", "", len(tally.misses)),
    )


class NextCard(QFrame):
    def __init__(
        self,
        shell: Shell,
        kind: GameKind,
        found: Recommendation | None,
        taken: dict[str, Standing],
        own: Tallies,
    ) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        picture = None
        if found:
            teaching = kind.parts.lessons.of(found.lesson.idea)
            title, rule, reason = teaching.title(), teaching.rule(), _reason(found, taken, own)
            picture = LessonPicture(kind, found.lesson, shell.settings)
            go = partial(shell.go, routes.Lesson(kind.name, found.lesson.idea.name))
            self.start = Button(tr("Start the lesson"), go, "brass", icon="play")
        elif not taken:  # the game has no course
            title, rule, reason = tr("Guided game"), tr("Learn it in a few minutes"), ""
            go = partial(guided.begin, shell, kind)
            self.start = Button(tr("Begin"), go, "brass", icon="play")
        else:
            title, reason = tr("You have every star"), ""
            rule = tr("Now play. When an idea costs you in a game, its lesson comes back here.")
            go = partial(seating.play, shell, kind)
            self.start = Button(tr("Play a real game"), go, "brass", icon="play")
        self.title, self.reason = label(title, "title", wrap=True), label(reason, "note", wrap=True)
        top = label(tr("Next for you"), "caps"), self.title, label(rule, "body", wrap=True)
        layout = column(*top, picture or STRETCH, self.reason, self.start, spacing=6, margin=MARGIN)
        layout.setStretch(len(top), 1)
        self.setLayout(layout)
        self.setAccessibleName(f"{tr('Next for you')}: {title}. {rule} {reason}")


def _reason(found: Recommendation, taken: dict[str, Standing], own: Tallies) -> str:
    if found.evidence:
        is_first = found.evidence is own.ideas[0]
        lead = tr("This idea costs you the most.") if is_first else tr("This idea is costing you.")
        return f"{lead} {evidence_text(found.evidence, own.games)}".replace("。 ", "。")
    if taken[found.lesson.idea.name].marks:
        return tr("Take it again, with other positions, for more stars.")
    if any(standing.marks for standing in taken.values()):
        return tr("The next in order. It takes about five minutes.")
    return tr("The course begins here. It takes about five minutes.")
