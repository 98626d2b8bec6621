"""The ways between a lesson and the mistakes that it is the cure for."""

from collections.abc import Sequence
from functools import partial

from ai.lessons import Idea
from desktop.parts.kind import GameKind
from desktop.records.learning.ideas import Miss
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button


class LessonButton(Button):
    """For the coach's card. Its `route` is that of the idea that it was last offered."""

    def __init__(self, kind: GameKind) -> None:
        super().__init__(tr("Lesson"), icon="bulb")
        self._kind = kind
        self.route: routes.Lesson | None = None

    def offer(self, idea: Idea | None) -> list[Button]:
        """Itself, for the card to show, or nothing if there is no idea."""
        if not idea:
            return []
        self.route = routes.Lesson(self._kind.name, idea.name)
        self.setToolTip(self._kind.parts.lessons.of(idea).title())
        self.setAccessibleDescription(self.toolTip())
        return [self]

    def open_in(self, shell: Shell) -> None:
        if self.route:
            shell.go(self.route)


def open_misses(shell: Shell, misses: Sequence[Miss], at: int = 0) -> None:
    """Each in the review of its game, with a button that leads to the next."""
    onward = None
    if at + 1 < len(misses):
        text = tr("Next: {number} of {total}").format(number=at + 2, total=len(misses))
        onward = Choice(text, partial(open_misses, shell, misses, at + 1))
    if record := shell.store.record(misses[at].game_id):
        shell.go(routes.Review(record, onward, misses[at].turn))
