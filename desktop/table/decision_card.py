"""The card on which the coach explains one decision."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from ai.coach import Decision, Option
from core import Game, Move, View
from desktop.parts.coach_text import MovePicture
from desktop.parts.kind import GameKind
from desktop.shell.settings import Settings
from desktop.table.text.grades import cost_text, grade_text
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row, rule

ROOMY = 300  # pixels of width, under which the type is smaller


class DecisionCard(QFrame):
    """`spoken` is all of its text, for a screen reader. `button` is shown only with a decision."""

    def __init__(
        self, button: Button, kind: GameKind, names: Sequence[str], settings: Settings
    ) -> None:
        super().__init__()
        self.button, self._names, self._settings = button, names, settings
        self._kind, self._coach_text = kind, kind.parts.coach_text
        self.spoken = ""
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "paper")
        self._layout = column(self._scroll, button, spacing=8, margin=(16, 14))
        self.setLayout(self._layout)

    def add_footer(self, footer: QWidget) -> None:
        self._layout.addWidget(footer)

    def show_note(self, title: str, text: str) -> None:
        self.button.hide()
        self._fill(column(label(title, "heading", wrap=True), label(text, "body", wrap=True)))

    def show_decision(self, decision: Decision, position: Game) -> None:
        turn, verdict, *_ = decision
        facts = [tr("Turn {turn}").format(turn=turn.number + 1)]
        if verdict.cost:
            facts.append(cost_text(self._kind.name, verdict))
        grade = label(grade_text(verdict.grade), "chip", tone=verdict.grade.value)
        title, text = self._coach_text.explain(decision, self._names)
        layout = column(
            row(grade, STRETCH, label(" · ".join(facts), "small")),
            label(title, "subtitle" if self._roomy else "heading", wrap=True),
            spacing=8,
        )
        if text:
            layout.addWidget(label(text, "body" if self._roomy else "", wrap=True))
        layout.addWidget(rule())
        layout.addLayout(self._comparison(decision, position))
        self.button.show()
        self._fill(layout)

    @property
    def _roomy(self) -> bool:
        return self.width() >= ROOMY

    def _comparison(self, decision: Decision, position: Game) -> QGridLayout:
        turn, verdict, *_ = decision
        options = [(tr("You played"), verdict.played, "bad" if verdict.grade.is_mistake else "")]
        if verdict.cost:
            caption = tr("Better") if verdict.grade.is_mistake else tr("Coach’s pick")
            options.append((caption, verdict.best, "good"))
        pictures = [self._picture(turn.view, option.move, position) for _, option, _ in options]
        long = any(picture.pieces > (4 if self._roomy else 2) for picture in pictures)
        grid = QGridLayout()
        grid.setSpacing(10)
        for at, (picture, option) in enumerate(zip(pictures, options, strict=True)):
            grid.addLayout(self._option(picture, *option), *((at, 0) if long else (0, at)))
            grid.setColumnStretch(0 if long else at, 1)
        return grid

    def _picture(self, view: View, move: Move, position: Game) -> MovePicture:
        name = self._kind.parts.narrator.choice_text(view, move)
        return self._coach_text.move_picture(move, name, position, self._settings)

    def _points_text(self, points: float) -> str:
        return self._kind.points_text(points, self._kind.decimals)

    def _option(self, picture: MovePicture, caption: str, option: Option, tone: str) -> QVBoxLayout:
        winning = tr("{chance} to win").format(chance=chance_text(option.win_chance))
        points = tr("{points} expected").format(points=self._points_text(option.points))
        return column(
            label(caption, "caps", tone=tone),
            picture,
            label(winning, "term", tone=tone, wrap=True),
            label(points, "small"),
            spacing=2,
        )

    def _fill(self, layout: QVBoxLayout) -> None:
        layout.addStretch(1)
        self._scroll.setWidget(body := frame(layout))
        parts = (w.accessibleName() or w.property("text") for w in body.findChildren(QWidget))
        self.spoken = ". ".join(part.rstrip(".。") for part in parts if part)
        self._scroll.setAccessibleName(self.spoken)
