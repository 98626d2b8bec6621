"""Show me both: a move and the coach's, played out on one likely deal."""

from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from ai.coach import Branch
from core import Game
from desktop.parts.kind import GameKind
from desktop.screens.study.line import Line
from desktop.screens.study.panels.moves import MoveList
from desktop.screens.study.panels.spread import is_roomy
from desktop.screens.study.studied_game import StudiedGame
from desktop.screens.study.two_lines.page import Side, TwoLinesPage
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.settings import Settings
from desktop.table.decision_card import BAD, GOOD, PLAIN, MoveTile, names_for
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, announce, column, label, restyle, row

MOVES_HEIGHT = 156


def _line_of(start: Game, branch: Branch) -> Line:
    positions = accumulate(branch.moves, lambda game, move: game.play(move), initial=start)
    return Line(list(positions), rounds=1)


class LineCard(QFrame):
    """One line's move, and what is happening in it. Its ending stays once it has been seen."""

    def __init__(self, kind: GameKind, settings: Settings, side: Side, ink: str) -> None:
        super().__init__()
        self._narrator, self._side = kind.parts.narrator, side
        self.begun = self._ended = False
        self.tile, (start, after, *_) = MoveTile(kind, settings), side.line.positions
        self.tile.show_move(side.name, ink, after.moves[-1], start)
        self.note, self.text = label(role="note", wrap=True), label(wrap=True)
        self.watch = Button(tr("Watch this one"), None, "brass", icon="play", size="small")
        top = row(self.tile, self.watch)
        top.setStretchFactor(self.tile, 1)
        self.setLayout(column(top, self.note, self.text, STRETCH, spacing=6, margin=(18, 14)))
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_roomy(self, roomy: bool) -> None:
        self.tile.setFixedHeight(MoveTile.CAPTION + (62 if roomy else 40))
        restyle(self.text, role="heading" if roomy else "")

    def tell(self, on_board: bool) -> None:
        _, line, labels, ending = self._side
        self._ended |= line.index == line.last
        text, note = "", ""
        if line.index == line.last or (self._ended and not on_board):
            text, note = ending, tr("The turn that decides it")
        elif on_board and line.index:
            before = line.positions[line.index - 1]
            mover, move = before.to_act or 0, self._narrator.move_text(before, line.position)
            text = tr("{name}: {move}").format(name=labels.names[mover], move=move)
            note = tr("Move {number} of {total}").format(number=line.index, total=line.last)
        self.note.setText(note)
        self.text.setText(text)
        if on_board and self.watch.hasFocus():
            self.setFocus()
        self.watch.setHidden(on_board)
        restyle(self, tone="" if on_board else "aside")
        self.setAccessibleName(". ".join(filter(None, (self.tile.accessibleName(), note, text))))


class ShowBothPage(TwoLinesPage):
    """A line plays by itself when it is first shown, and stops at the turn that decides it."""

    def __init__(self, shell: Shell, route: routes.ShowBoth) -> None:
        studied = StudiedGame(route.record, route.player_name, route.portrait)
        start, played, better = route.contrast
        kind, mover, labels = studied.kind, start.to_act or 0, studied.labels
        branches = {tr("This move"): played} | ({tr("The better move"): better} if better else {})
        sides = []
        for name, branch in branches.items():
            line = _line_of(start, branch)
            fact = kind.parts.coach_text.fact_text(branch.fact, names_for(mover, labels))
            sides.append(Side(name, line, labels._replace(viewer=mover), fact))
        super().__init__(shell, route, kind, sides)
        inks = (BAD, GOOD) if better else (PLAIN,)
        self.cards = [LineCard(kind, shell.settings, *it) for it in zip(sides, inks, strict=True)]
        beside = column(spacing=10)
        for card in self.cards:
            card.watch.clicked.connect(self.flip)
            beside.addWidget(card, 1)
        self.moves = MoveList(kind.parts.narrator, self.board.labels)
        self.moves.setFixedHeight(MOVES_HEIGHT)
        self.moves.chosen.connect(self.playback.go_to)
        self.guess = label(kind.parts.study.guess_text() if kind.parts.study else "", wrap=True)
        self.lay_out(column(self.guess, margin=(8, 4)), self.moves, beside)
        title = tr("Show me both") if better else tr("Play it out")
        self.set_heading(kind.title(), tr("A guess"), title)

    def entered(self) -> None:
        announce(self, self.guess.text())
        self.flipped()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.moves.setVisible(is_roomy(self))
        for card in self.cards:
            card.set_roomy(is_roomy(self))

    def flipped(self) -> None:
        card = self.cards[self.shown]
        begun, card.begun = card.begun, True
        self.playback.stop() if begun else self.playback.play()

    def show_side(self) -> None:
        for at, card in enumerate(self.cards):
            card.tell(on_board=at == self.shown)
        card, line = self.cards[self.shown], self.side.line
        announce(self, card.text.text() if 0 < line.index < line.last else card.accessibleName())
        self.moves.show_line(line, 0, {})
