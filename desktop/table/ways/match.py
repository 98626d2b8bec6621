"""One deal of a match or a challenge. The rival plays the same deal meanwhile, out of sight."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.records import GAME_SPECS, Table, matches
from desktop.records.matches import Match
from desktop.shell import routes
from desktop.shell.page import Heading
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
from desktop.shell.tasks import Tasks
from desktop.table import match_seating
from desktop.table.comparing import compare
from desktop.table.text.matches import entrant_name, standing_text
from desktop.table.ways.saved import Saved
from desktop.table.ways.way import TurnLoop
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, column, label, restyle, row


class InMatch(Saved):
    match: Match
    deal: int

    def attach(self, page: TurnLoop) -> None:
        super().attach(page)
        self._rival_tasks = Tasks(page.tasks)  # the page cancels its own at every move

    def resume(self) -> Table | None:
        table = super().resume()
        found = table and matches.of_table(self.shell.store, table)
        if not (table and found) or (found[0].over and not table.hand_over):
            return None
        self.match, self.deal = found
        play_rival = partial(matches.play_rival, self.shell.store, self.match.id)
        self._rival_tasks.run(play_rival, lambda _: self._show_other())
        self._footer: OtherPlay | None = None
        return table

    def heading(self) -> Heading:
        narrator = self.kind.parts.narrator
        notes = [narrator.deal_of_text(self.deal + 1, len(self.match.deals))]
        if not GAME_SPECS[self.kind.name].hands_follow:  # or it would count the hands again
            notes.append(self.page.progress())
        return self.heading_with(self.kind.slot_text(self.table.slot), *notes)

    def show_result(self) -> None:
        self._refresh()
        self._footer = OtherPlay(self) if self.match.others else None
        self.page.show_result(self.page.outcome(), self.result_buttons(), self._footer)

    def onward(self) -> Choice:
        if self.match.over:
            result = routes.Match(self.match.id)
            return Choice(tr("See the match"), partial(self.shell.go, result, Stacking.INSTEAD))
        onward = partial(match_seating.play, self.shell, self.match, Stacking.INSTEAD)
        return Choice(self.kind.parts.narrator.next_deal_text(), onward)

    def _refresh(self) -> None:
        self.match = matches.find(self.shell.store, self.match.id) or self.match

    def _show_other(self) -> None:
        """The rival has caught up, perhaps after the player's own result was shown."""
        if self._footer:
            self._refresh()
            self._footer.refresh()
            announce(self._footer, self._footer.accessibleName())


class OtherPlay(QFrame):
    """Under a deal's result: what the rival or the friend made of the same deal."""

    def __init__(self, way: InMatch) -> None:
        super().__init__()
        self._way = way
        self.theirs, self.standing = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.compare = Button(tr("Compare"), self._compare, "link")
        line = row(column(self.theirs, self.standing, spacing=2), self.compare)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.refresh()

    def refresh(self) -> None:
        kind, match, deal = self._way.kind, self._way.match, self._way.deal
        other = match.others[0]
        name, play, share = entrant_name(other), other.plays[deal], match.share(other, deal)
        if play and share is not None:
            scored = tr("{name} scored {points} in your seat")
            self.theirs.setText(scored.format(name=name, points=kind.points_text(play.points)))
            self.standing.setText(standing_text(match, other))
            restyle(self.standing, tone="good" if match.tally(other).lead > 0 else "")
        else:
            self.theirs.setText(tr("{name} is still playing this deal…").format(name=name))
        self.compare.setEnabled(bool(play))
        self.setAccessibleName(f"{self.theirs.text()}. {self.standing.text()}")

    def _compare(self) -> None:
        way = self._way
        compare(way.shell, way.match, way.match.others[0], way.deal)
