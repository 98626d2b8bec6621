"""A newcomer's first game: a fixed deal, with a tip and the coach's move at every turn."""

from functools import partial

from core import Game
from desktop.parts.kind import GameKind
from desktop.records import Slot, Table
from desktop.shell.page import Heading
from desktop.shell.protocol import Shell
from desktop.shell.routes import Learn, Stacking
from desktop.table import seating
from desktop.table.hints import suggestion_text
from desktop.table.ways.way import Aids, Playing, TurnLoop, Way
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button


def begin(shell: Shell, kind: GameKind, game: Game | None = None) -> None:
    """Against the gentle opponents of Learn."""
    table = Table.scratch(Slot.of(kind.name, "learn"), game or kind.guided_game())
    seating.mark_met(shell, kind.name)
    shell.go(Playing(table, Guided()), Stacking.OVER_HOME)


class Guided(Way):
    _hint_asked_at: Game | None = None

    def attach(self, page: TurnLoop) -> None:
        super().attach(page)
        page.advice.title = tr("Guide")
        page.advice.offer_skip(self.shell.back)

    @property
    def aids(self) -> Aids:
        return Aids(hints=True, odds=True, basics=True, automatic_moves=False, remarks=False)

    def heading(self) -> Heading:
        return self.heading_with(tr("Guided game"), self.page.progress())

    def advise(self) -> None:
        """The game's tip teaches, but the move that is named is always the coach's."""
        page, view = self.page, self.table.game.view(self.viewer)
        hint, suggestion, reason = page.hints.first, "", ""
        asked = self._hint_asked_at == self.table.game
        if hint:
            page.offer(hint.move) if asked else page.preselect(hint.move)
        if hint and len(view.legal_moves()) > 1:
            move = self.kind.parts.narrator.choice_text(view, hint.move)
            suggestion = suggestion_text(move)
            reason = page.hints.reasons[hint.move].text * (asked or not page.tip_has_reason())
        page.advice.say(page.tip(), suggestion, reason)
        if hint and asked:
            page.illustrate(hint.move)

    def hint(self) -> None:
        """Readies the guide's move, and never another, and draws the reason for it."""
        self._hint_asked_at = self.table.game
        self.advise()

    def result_buttons(self) -> list[Button]:
        shell, kind = self.shell, self.kind
        if sequel := kind.guided_sequel(self.table.game):
            onward = [Button(sequel.title, partial(begin, shell, kind, sequel.game), "brass")]
        else:
            course = partial(shell.go, Learn(kind.name), Stacking.OVER_HOME)
            onward = [
                Button(tr("Take the course"), course),
                Button(tr("Play a real game"), partial(seating.play, shell, kind), "brass"),
            ]
        return [Button(tr("Home"), shell.home), *onward]
