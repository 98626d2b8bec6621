"""Show me both: a move and the coach's, played out on one likely deal."""

from itertools import accumulate

from ai.coach import Branch
from core import Game
from desktop.screens.study.line import Line
from desktop.screens.study.panels.moves import MoveList
from desktop.screens.study.studied_game import StudiedGame
from desktop.screens.study.two_lines.page import Side, TwoLinesPage
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.decision_card import DecisionCard, names_for
from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, column, frame, label


def positions_of(start: Game, branch: Branch) -> list[Game]:
    return list(accumulate(branch.moves, lambda game, move: game.play(move), initial=start))


class ShowBothPage(TwoLinesPage):
    """A line plays by itself when it is first shown, and stops at the turn that decides it."""

    def __init__(self, shell: Shell, route: routes.ShowBoth) -> None:
        studied, (start, played, better) = (
            StudiedGame(route.record, route.player_name),
            route.contrast,
        )
        parts, mover = studied.kind.parts, start.to_act or 0
        labels = studied.labels.with_portrait(shell.settings.portrait)
        if route.player_name:
            labels = studied.labels
        branches = [played, *filter(None, [better])]
        names = names_for(mover, labels)
        self._facts = [parts.coach_text.fact_text(branch.fact, names) for branch in branches]
        sides = []
        for name, branch in zip((tr("This move"), tr("The better move")), branches, strict=False):
            line = Line(positions_of(start, branch), rounds=1)
            move = parts.narrator.choice_text(start.view(mover), branch.moves[0])
            sides.append(Side(name, line, labels._replace(viewer=mover), move))
        super().__init__(shell, route, studied.kind, sides)
        self._unseen = set(range(len(sides)))
        self.other = Button("", self.flip, "brass", icon="play")
        self.leave = Button(tr("Back to the game"), shell.back)
        self.card = DecisionCard(studied.kind, shell.settings, (self.other, self.leave))
        self.moves = MoveList(parts.narrator, labels)
        self.moves.chosen.connect(self.playback.go_to)
        beside = column(self.card, frame(column(self.moves, margin=8), "panel"), spacing=8)
        for at, share in enumerate((1, 1)):
            beside.setStretch(at, share)
        self.guess = label(parts.study.guess_text() if parts.study else "", "muted", wrap=True)
        self.lay_out(frame(column(self.guess, margin=(8, 4))), frame(beside))
        title = tr("Show me both") if better else tr("Play it out")
        self.set_heading(studied.kind.title(), tr("A guess"), title)

    def entered(self) -> None:
        announce(self, self.guess.text())
        self.turned_to(self.side.line)

    def turned_to(self, line: Line) -> None:
        unseen = self.shown in self._unseen
        self._unseen.discard(self.shown)
        self.playback.play() if unseen else self.playback.stop()

    def show_side(self) -> None:
        name, line, labels, move = self.side
        narrator, buttons = self.kind.parts.narrator, [self.leave]
        if len(self.sides) > 1:
            self.other.setText(f" {self.sides[1 - self.shown].name}")
            buttons.insert(0, self.other)
        title = tr("{name}: {move}").format(name=name, move=move)
        if line.index == line.last:
            text = self._facts[self.shown] or narrator.standing(line.position, labels).title
            self.card.say(title, text, *buttons, note=tr("The turn that decides it"))
            announce(self, self.card.spoken)
        else:
            text = tr("Watch what follows.")
            if line.index:
                before = line.positions[line.index - 1]
                said = narrator.move_text(before, line.position)
                text = tr("{name}: {move}").format(name=labels.names[before.to_act or 0], move=said)
            step = tr("Move {number} of {total}").format(number=line.index, total=line.last)
            self.card.say(title, text, *buttons, note=step)
            announce(self, text)
        self.moves.show_line(line, 0, {})
