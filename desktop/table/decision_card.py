"""The paper card on which the coach explains one decision, or says anything else."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ai.coach import Decision, Grade, Verdict
from core import Game, Move
from desktop.parts.coach_text import Scene
from desktop.parts.kind import GameKind
from desktop.parts.seat_labels import SeatLabels
from desktop.shell.settings import Settings
from desktop.table.text.grades import cost_text, grade_text
from desktop.ui import theme
from desktop.ui.art.canvas import SMOOTH
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded, write
from desktop.ui.widgets import STRETCH, Button, column, frame, label, restyle, row, rule

Key = Qt.Key
ROOMY = 440, 540  # the least card with large type and a full picture
GOOD, BAD, PLAIN = "#185C3F", "#A82A13", "#62543F"  # inks on paper
TILE_HEIGHTS = 40, 96  # the tiles give up their height before anything has to scroll
RECALLED_HEIGHT = 72  # on a small card
SCROLL_KEYS = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown)


def names_for(mover: int, labels: SeatLabels) -> list[str]:
    """A reason speaks to the mover as "you", so nobody else may be called that."""
    names = list(labels.names)
    if mover != labels.viewer:
        names[labels.viewer] = labels.player_name or tr("Player")
    return names


def is_players(seat: int, labels: SeatLabels) -> bool:
    """Whether the player at the screen made that seat's moves."""
    return seat == labels.viewer and not labels.player_name


def ink_of(verdict: Verdict) -> str:
    return BAD if verdict.grade.is_mistake else PLAIN if verdict.cost else GOOD


class ShownMove(NamedTuple):
    caption: str
    ink: str
    move: Move
    position: Game


class MoveTile(QWidget):
    """A move under a caption, or in a low tile beside it: its cards or bid, or else its name."""

    CAPTION, LOW = 26, 62  # pixels of height

    def __init__(self, kind: GameKind, settings: Settings) -> None:
        super().__init__()
        self._parts, self._settings = kind.parts, settings
        self._shown: ShownMove | None = None
        self._words = ""
        self.setMinimumHeight(TILE_HEIGHTS[0])

    def show_move(self, caption: str, ink: str, move: Move, position: Game) -> None:
        self._shown = ShownMove(caption, ink, move, position)
        self._words = self._parts.narrator.choice_text(position.view(position.to_act or 0), move)
        self.setAccessibleName(tr("{name}: {move}").format(name=caption, move=self._words))
        self.setToolTip(self._words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        caption, ink, move, position = self._shown
        whole, tools = self.rect().toRectF(), self._parts.study
        is_low = whole.height() < self.LOW
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            paint_rounded(painter, whole, 10, theme.colour(ink, 0.1))
            y, font = whole.center().y() if is_low else 14, theme.font(12, 600)
            taken = write(painter, 10, y, caption, font, ink, room=whole.width() - 20)
            left, top = (taken + 22, 4) if is_low else (10, self.CAPTION)
            place = whole.adjusted(left, top, -10, -4 if is_low else -6)
            if not (
                tools
                and tools.paint_move(painter, place, move, position, self._settings, theme.INK)
            ):
                font = theme.font(20 if len(self._words) < 14 else 13, 600)
                y, room = place.center().y(), place.width()
                write(painter, place.left(), y, self._words, font, theme.INK, room=room, lines=3)


class DecisionCard(QFrame):
    """Tab stops on it, so that a screen reader reads it out."""

    def __init__(self, kind: GameKind, settings: Settings, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._kind, self._settings, self._buttons = kind, settings, buttons
        self._scene: Scene | None = None
        self._evidence: object | None = None
        self._roomy: bool | None = None
        self.grade, self.note = label(role="chip"), label(role="note", wrap=True)
        self.listener = label(role="caps")  # whom "you" means, if not the player
        self.title, self.text = label(wrap=True), label(wrap=True)
        self.tiles = MoveTile(kind, settings), MoveTile(kind, settings)
        self.picture: QWidget | None = None
        self._moves, self._rule = frame(row(*self.tiles, spacing=8)), rule()
        self._moves.setMaximumHeight(TILE_HEIGHTS[1])
        top = row(self.grade, self.note, spacing=10)
        top.setStretchFactor(self.note, 1)
        top.setAlignment(self.grade, Qt.AlignmentFlag.AlignLeft)
        words = self.listener, self.title, self.text
        self._body = column(top, *words, self._moves, self._rule, STRETCH)
        self._body.setStretchFactor(self._moves, 1000)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(frame(self._body))
        self._actions = frame(row(*buttons, STRETCH, spacing=8))
        self._layout = column(self._scroll, self._actions, spacing=6)
        self.setLayout(self._layout)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def spoken(self) -> str:
        """All but the picture, which comes later and is the card's description."""
        parts = [it.text() for it in (self.grade, self.note, self.listener, self.title, self.text)]
        if not self._moves.isHidden():
            parts += [tile.accessibleName() for tile in self.tiles if not tile.isHidden()]
        return ". ".join(part.rstrip(".。") for part in parts if part)

    @property
    def overflow(self) -> int:
        """The pixels by which it has to scroll."""
        self._layout.activate()
        self._body.invalidate()
        room = self._scroll.maximumViewportSize()
        return max(self._body.totalHeightForWidth(room.width()) - room.height(), 0)

    def say(
        self, title: str, text: str, *buttons: Button, note: str = "", grade: Grade | None = None
    ) -> None:
        """Shows only the given `buttons`, out of those that the card was made with."""
        self.grade.setText(grade_text(grade) if grade else "")
        restyle(self.grade, tone=grade.value if grade else "")
        said = {self.note: note, self.listener: "", self.title: title, self.text: text}
        for part, words in said.items():
            part.setText(words)
            part.setVisible(bool(words))
        self.grade.setVisible(grade is not None)
        for button in self._buttons:
            if button.hasFocus() and button not in buttons:
                self.setFocus()
            button.setVisible(button in buttons)
        self._actions.setVisible(bool(buttons))
        self._moves.hide()
        self._scene = None
        self.show_evidence(None)
        self._scroll.verticalScrollBar().setValue(0)
        self.setAccessibleName(self.spoken)

    def explain(
        self,
        decision: Decision,
        position: Game,
        labels: SeatLabels,
        *buttons: Button,
        caption: str,
        note: str = "",
    ) -> None:
        """`caption` says whose move it was. Its cost, if any, takes the place of `note`."""
        turn, verdict, *_ = decision
        names, tools = names_for(turn.view.seat, labels), self._kind.parts.study
        title, text = self._kind.parts.coach_text.explain(decision, names)
        if verdict.cost and tools:
            cost, meaning = cost_text(self._kind.name, verdict), tools.cost_meaning(decision)
            note = tr("{cost}: {meaning}").format(cost=cost, meaning=meaning)
        self.say(title, text, *buttons, note=note, grade=verdict.grade)
        if not is_players(turn.view.seat, labels):
            listener = tr("The coach, to {name}").format(name=names[turn.view.seat])
            self.listener.setText(listener.upper())
            self.listener.show()
            self.text.setText(text and tr("“{words}”").format(words=text))
        self.show_move(caption, turn.move, position, ink_of(verdict))
        better = self.tiles[1]
        praise = tr("Better") if verdict.grade.is_mistake else tr("Coach’s pick")
        better.show_move(praise, GOOD, verdict.best.move, position)
        better.setVisible(bool(verdict.cost))
        self._scene = Scene(position, names, labels.avatars, self._settings)
        self.setAccessibleName(self.spoken)

    def show_move(self, caption: str, move: Move, position: Game, ink: str = PLAIN) -> None:
        """Under what `say` has put."""
        self.tiles[0].show_move(caption, ink, move, position)
        self.tiles[1].hide()
        self._moves.show()
        self.setAccessibleName(self.spoken)

    def show_evidence(self, evidence: object | None) -> None:
        """What `coach.evidence` gave for the decision. It is drawn in brief if it must be."""
        self._evidence = evidence
        if evidence is None or not self._scene:
            self.show_picture(None)
            return
        draw = partial(self._kind.parts.coach_text.evidence_picture, evidence)
        if self._roomy:
            self.show_picture(draw(self._scene))
        if self._roomy and self.overflow:
            self._space(tightly=True)
        if not self._roomy or self.overflow:
            self.show_picture(draw(self._scene._replace(compact=True)))

    def await_evidence(self) -> None:
        """Says that a picture is coming, if a decision is being explained."""
        if self._scene:
            self.show_picture(label(tr("The coach is playing it out…"), "small"))

    def recall(self, moves: Sequence[ShownMove]) -> None:
        """Other moves than the one in question, in place of a picture."""
        tiles = [MoveTile(self._kind, self._settings) for _ in moves]
        for tile, move in zip(tiles, moves, strict=True):
            tile.show_move(*move)
            tile.setFixedHeight(TILE_HEIGHTS[1] if self._roomy else RECALLED_HEIGHT)
        if tiles:
            picture = frame(column(*tiles, spacing=6))
            picture.setAccessibleName(". ".join(tile.accessibleName() for tile in tiles))
            self.show_picture(picture)

    def show_picture(self, picture: QWidget | None) -> None:
        """Under all the rest."""
        if self.picture:
            self.picture.hide()
            self.picture.deleteLater()
        self.picture = picture
        if picture:
            self._body.insertWidget(self._body.count() - 1, picture)
            picture.show()
        self._space(tightly=not self._roomy)
        self.setAccessibleDescription(self.picture.accessibleName() if self.picture else "")

    def _space(self, *, tightly: bool) -> None:
        self._rule.setVisible(bool(self.picture) and not tightly)
        self._body.setSpacing(5 if tightly else 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOMY[0] and self.height() >= ROOMY[1]
        if roomy != self._roomy:
            self._set_roomy(roomy)
        if self._evidence is not None:
            self.show_evidence(self._evidence)

    def _set_roomy(self, roomy: bool) -> None:
        self._roomy = roomy
        restyle(self.title, role="title" if roomy else "heading")
        restyle(self.text, role="body" if roomy else "")
        for button in self._buttons:
            restyle(button, size_="" if roomy else "small")
        self._space(tightly=not roomy)
        self._layout.setContentsMargins(*((22, 18, 22, 18) if roomy else (14, 10, 14, 10)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in SCROLL_KEYS:
            self._scroll.keyPressEvent(event)
        else:
            event.ignore()
