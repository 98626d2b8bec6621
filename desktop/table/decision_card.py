"""The paper card on which the coach explains one decision, or says anything else."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ai.coach import Decision, Grade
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
SCROLL_KEYS = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown)


def names_for(mover: int, labels: SeatLabels) -> list[str]:
    """A reason speaks to the mover as "you", so nobody else may be called that."""
    names = list(labels.names)
    if mover != labels.viewer:
        names[labels.viewer] = labels.player_name or tr("Player")
    return names


class MoveTile(QWidget):
    """A move under a caption: its cards or its bid, or else its name."""

    CAPTION = 28  # pixels of height

    def __init__(self, kind: GameKind, settings: Settings) -> None:
        super().__init__()
        self._parts, self._settings = kind.parts, settings
        self._shown: tuple[str, str, Move, Game] | None = None
        self._words = ""

    def show_move(self, caption: str, ink: str, move: Move, position: Game) -> None:
        self._shown = caption, ink, move, position
        self._words = self._parts.narrator.choice_text(position.view(position.to_act or 0), move)
        self.setAccessibleName(tr("{name}: {move}").format(name=caption, move=self._words))
        self.setToolTip(self._words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        caption, ink, move, position = self._shown
        whole, tools = self.rect().toRectF(), self._parts.study
        place = whole.adjusted(10, self.CAPTION - 2, -10, -8)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            paint_rounded(painter, whole, 10, theme.colour(ink, 0.1))
            write(painter, 10, 14, caption, theme.font(12, 600), ink, room=place.width())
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
        self._kind, self._settings, self._buttons = kind, settings, buttons
        self._scene: Scene | None = None
        self._evidence: object | None = None
        self._roomy: bool | None = None
        self.grade, self.note = label(role="chip"), label(role="note", wrap=True)
        self.title, self.text = label(wrap=True), label(wrap=True)
        self.tiles = MoveTile(kind, settings), MoveTile(kind, settings)
        self.picture: QWidget | None = None
        self._moves, self._rule = frame(row(*self.tiles, spacing=8, margin=(0, 3))), rule()
        top = row(self.grade, self.note, spacing=10)
        top.setStretchFactor(self.note, 1)
        top.setAlignment(self.grade, Qt.AlignmentFlag.AlignLeft)
        self._body = column(top, self.title, self.text, self._moves, self._rule, STRETCH)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(frame(self._body))
        self._actions = frame(row(*buttons, STRETCH, spacing=8))
        self._layout = column(self._scroll, self._actions, spacing=6)
        self.setLayout(self._layout)
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def spoken(self) -> str:
        """All but the picture, which comes later and is the card's description."""
        parts = [part.text() for part in (self.grade, self.note, self.title, self.text)]
        if not self._moves.isHidden():
            parts += [tile.accessibleName() for tile in self.tiles if not tile.isHidden()]
        return ". ".join(part.rstrip(".。") for part in parts if part)

    def say(
        self, title: str, text: str, *buttons: Button, note: str = "", grade: Grade | None = None
    ) -> None:
        """Shows only the given `buttons`, out of those that the card was made with."""
        self.grade.setText(grade_text(grade) if grade else "")
        restyle(self.grade, tone=grade.value if grade else "")
        for part, words in ((self.note, note), (self.title, title), (self.text, text)):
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
        ink = BAD if verdict.grade.is_mistake else PLAIN if verdict.cost else GOOD
        self.show_move(caption, turn.move, position, ink)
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
        """What `coach.evidence` gave for the decision that is being explained."""
        self._evidence = evidence
        if self.picture:
            self.picture.hide()
            self.picture.deleteLater()
        self.picture = None
        if evidence is not None and self._scene:
            scene = self._scene._replace(compact=not self._roomy)
            self.picture = self._kind.parts.coach_text.evidence_picture(evidence, scene)
        if self.picture:
            self._body.insertWidget(self._body.count() - 1, self.picture)
        self._rule.setVisible(bool(self.picture and self._roomy))
        self.setAccessibleDescription(self.picture.accessibleName() if self.picture else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOMY[0] and self.height() >= ROOMY[1]
        if roomy == self._roomy:
            return
        self._roomy = roomy
        restyle(self.title, role="title" if roomy else "heading")
        restyle(self.text, role="body" if roomy else "")
        for button in self._buttons:
            restyle(button, size_="" if roomy else "small")
        self._moves.setFixedHeight(MoveTile.CAPTION + (68 if roomy else 46))
        self._body.setSpacing(12 if roomy else 5)
        self._layout.setContentsMargins(*((22, 18, 22, 18) if roomy else (14, 10, 14, 10)))
        self.show_evidence(self._evidence)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in SCROLL_KEYS:
            self._scroll.keyPressEvent(event)
        else:
            event.ignore()
