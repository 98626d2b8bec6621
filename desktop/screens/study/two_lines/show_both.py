"""Show me both: a move and the coach's, played out on one likely deal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from ai.coach import Branch
from core import Game, positions_from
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
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, restyle, row


def _line_of(start: Game, branch: Branch) -> Line:
    return Line(positions_from(start, (*branch.moves, *branch.rest)), rounds=1)


class LineCard(QFrame):
    """One line's move, how it ends, and what is happening in it."""

    def __init__(
        self, kind: GameKind, settings: Settings, side: Side, ink: str, turning_point: int
    ) -> None:
        super().__init__()
        self._narrator, self._side = kind.parts.narrator, side
        self.begun, self.turning_point = False, turning_point
        self.tile, (start, after, *_) = MoveTile(kind, settings), side.line.positions
        self.tile.show_move(side.name, ink, after.moves[-1], start)
        self.note, self.text = label(role="note", wrap=True), label(side.ending, wrap=True)
        self.watch = Button(tr("Watch this one"), None, "brass", icon="play", size="small")
        top = row(self.tile, self.watch)
        top.setStretchFactor(self.tile, 1)
        self.setLayout(column(top, self.text, STRETCH, self.note, spacing=6, margin=(18, 14)))
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_roomy(self, roomy: bool) -> None:
        self.tile.setFixedHeight(MoveTile.CAPTION + (62 if roomy else 40))
        restyle(self.text, role="body" if roomy else "")

    def tell(self, on_board: bool) -> None:
        _, line, labels, ending = self._side
        note = ""
        if on_board and line.index:
            before = line.positions[line.index - 1]
            mover, move = before.to_act or 0, self._narrator.move_text(before, line.position)
            place = tr("Move {number} of {total}").format(number=line.index, total=line.last)
            if line.index == line.last:
                place = tr("Now it is decided")
            elif line.index == self.turning_point:
                place = tr("The turning point. Play on to see the end")
            note = f"{place} · " + tr("{name}: {move}").format(name=labels.names[mover], move=move)
        self.note.setText(note)
        if on_board and self.watch.hasFocus():
            self.setFocus()
        self.watch.setHidden(on_board)
        restyle(self, tone="" if on_board else "aside")
        self.setAccessibleName(". ".join(filter(None, (self.tile.accessibleName(), note, ending))))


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
        stops = (len(it.moves) for it in branches.values())
        self.cards = [
            LineCard(kind, shell.settings, *it) for it in zip(sides, inks, stops, strict=True)
        ]
        beside = column(spacing=10)
        for card in self.cards:
            card.watch.clicked.connect(self.flip)
            beside.addWidget(card, 1)
        self.moves = MoveList(kind.parts.narrator, self.board.labels)
        self.moves.chosen.connect(lambda before: self.playback.go_to(before + 1))
        self._moves = frame(column(self.moves, margin=8), "panel")
        self._moves.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        beside.addWidget(self._moves, 1)
        self.guess = label(kind.parts.study.guess_text() if kind.parts.study else "", wrap=True)
        self.lay_out(column(self.guess, margin=(8, 4)), None, beside)
        title = tr("Show me both") if better else tr("Play it out")
        self.set_heading(kind.title(), tr("A guess"), title)

    def entered(self) -> None:
        announce(self, self.guess.text())
        self.flipped()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moves.setVisible(is_roomy(self))
        for card in self.cards:
            card.set_roomy(is_roomy(self))

    def flipped(self) -> None:
        card = self.cards[self.shown]
        begun, card.begun = card.begun, True
        self.playback.pause_at = card.turning_point
        self.playback.stop() if begun else self.playback.play()

    def show_side(self) -> None:
        for at, card in enumerate(self.cards):
            card.tell(on_board=at == self.shown)
        card, line = self.cards[self.shown], self.side.line
        is_stop = line.index in (0, card.turning_point, line.last)
        announce(self, card.accessibleName() if is_stop else card.note.text())
        self.moves.show_line(line, 0, {}, made=True)
