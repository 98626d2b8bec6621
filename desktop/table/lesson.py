"""The card on which the coach explains one decision."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from ai.coach import Decision, Grade, Option
from ai.dice import chance
from core import Game, Move, View, dice, doudizhu
from desktop.games.doudizhu.suits import suited
from desktop.records import PLAYER
from desktop.screens.study.games import choice_text
from desktop.table import grades as words
from desktop.table.hints import hint_reason
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, slab, write
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row, rule

CARD_WIDTH, PICTURE_HEIGHT = 56, 88
DIE = 40
ROOMY = 300  # pixels of width, under which the type is smaller


class Lesson(QFrame):
    """`spoken` is all of it, for a screen reader. `button` is shown only with a decision."""

    def __init__(self, button: Button, names: Sequence[str], four_colour: bool) -> None:
        super().__init__()
        self.button, self._names, self._four_colour = button, names, four_colour
        self.spoken = ""
        self._hand: doudizhu.Cards = ()
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "paper")
        self.setLayout(column(self._scroll, button, spacing=8, margin=(16, 14)))

    def show_note(self, title: str, text: str) -> None:
        self.button.hide()
        self._fill(column(label(title, "heading", wrap=True), label(text, "body", wrap=True)))

    def show_decision(self, decision: Decision, position: Game) -> None:
        """The position only lends its suits to the cards that are drawn."""
        self._hand = position.faces(PLAYER).hand if isinstance(position, doudizhu.Game) else ()
        turn, verdict, _ = decision
        facts = [tr("Turn {turn}").format(turn=turn.number + 1)]
        if verdict.grade.is_mistake:
            cost = words.points_text(turn.view, -verdict.cost)
            facts.append(tr("{points} points").format(points=cost))
        grade = label(words.grade_text(verdict.grade), "chip", tone=verdict.grade.value)
        title, text = self._explanation(decision)
        layout = column(
            row(grade, STRETCH, label(" · ".join(facts), "small")),
            label(title, "subtitle" if self._roomy else "heading", wrap=True),
            spacing=8,
        )
        if text:
            layout.addWidget(label(text, "body" if self._roomy else "", wrap=True))
        layout.addWidget(rule())
        layout.addLayout(self._comparison(decision))
        if isinstance(turn.view, dice.View) and verdict.odds:
            layout.addWidget(rule())
            layout.addLayout(_odds(turn.view, decision))
        self.button.show()
        self._fill(layout)

    @property
    def _roomy(self) -> bool:
        return self.width() >= ROOMY

    def _explanation(self, decision: Decision) -> tuple[str, str]:
        turn, verdict, fault = decision
        if fault:
            return words.fault_title(fault.kind), words.fault_text(fault, self._names)
        if verdict.grade.is_mistake:
            return tr("There was better"), ""
        if verdict.grade is Grade.FORCED:
            return tr("No choice"), tr("This was your only move, so it isn’t graded.")
        if verdict.mixed_in:
            return tr("Part of good play"), tr(
                "The Master mixes this move in, to stay hard to read."
            )
        if verdict.grade is Grade.FINE:
            return tr("Good enough"), tr("The difference is small, or too uncertain to count.")
        plain = hint_reason(turn.view, turn.move, self._names)
        return tr("Well played"), "" if verdict.odds else plain

    def _comparison(self, decision: Decision) -> QGridLayout:
        turn, verdict, _ = decision
        options = [(tr("You played"), verdict.played, "bad" if verdict.grade.is_mistake else "")]
        if verdict.grade.is_mistake or verdict.grade is Grade.FINE:
            caption = tr("Better") if verdict.grade.is_mistake else tr("Coach’s pick")
            options.append((caption, verdict.best, "good"))
        # Long plays are compared one above the other.
        long = any(len(_ranks(option.move)) > (4 if self._roomy else 2) for _, option, _ in options)
        grid = QGridLayout()
        grid.setSpacing(10)
        for at, option in enumerate(options):
            grid.addLayout(self._option(turn.view, *option), *((at, 0) if long else (0, at)))
            grid.setColumnStretch(0 if long else at, 1)
        return grid

    def _option(self, view: View, caption: str, option: Option, tone: str) -> QVBoxLayout:
        winning = tr("{chance} to win").format(chance=chance_text(option.win_chance))
        points = tr("{points} expected").format(points=words.points_text(view, option.points))
        return column(
            label(caption, "caps", tone=tone),
            _MovePicture(view, option.move, self._hand, self._four_colour),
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


def _odds(view: dice.View, decision: Decision) -> QGridLayout:
    """How likely each bid in question was to be true."""
    lines = [(tr("Is it true?"), tr("Plain odds"), tr("Given the bids"))]
    for bid, given_bids in sorted(decision.verdict.odds.items()):
        plain = float(chance(view, bid))
        lines.append((choice_text(view, bid), chance_text(plain), chance_text(given_bids)))
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(10)
    for at, line in enumerate(lines):
        for place, text in enumerate(line):
            cell = label(text, "" if at else "small", wrap=not at)
            across = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            cell.setAlignment(across | Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(cell, at, place)
    return grid


def _ranks(move: Move) -> tuple[int, ...]:
    return move.ranks if isinstance(move, doudizhu.Play) else ()


class _MovePicture(QWidget):
    def __init__(self, view: View, move: Move, hand: doudizhu.Cards, four_colour: bool) -> None:
        super().__init__()
        self._move, self._hand, self._four_colour = move, hand, four_colour
        self.setAccessibleName(choice_text(view, move))
        self.setToolTip(self.accessibleName())
        self.setFixedHeight(DIE + 12 if isinstance(view, dice.View) else PICTURE_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        y = self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if ranks := _ranks(self._move):
                self._paint_cards(painter, ranks, y)
            elif isinstance(self._move, dice.Bid):
                font = theme.font(32, 600, serif=True)
                taken = write(painter, 0, y, f"{self._move.quantity} ×", font, theme.INK)
                art.paint_face(
                    painter, box(taken + 8 + DIE / 2, y, DIE), self._move.face, dark=True
                )
            else:
                plate = QRectF(1, y - DIE / 2, min(self.width() - 2, 104), DIE)
                slab(painter, plate, 12, theme.colour(theme.INK, 0.1))
                text, font = self.accessibleName(), theme.font(18, 600)
                write(
                    painter, plate.center().x(), y, text, font, theme.INK, CENTRE, plate.width() - 8
                )

    def _paint_cards(self, painter: QPainter, ranks: tuple[int, ...], y: float) -> None:
        step = min(CARD_WIDTH + 4, (self.width() - CARD_WIDTH - 6) / max(len(ranks) - 1, 1))
        for i, card in enumerate(suited(reversed(ranks), self._hand)):
            place = box(3 + CARD_WIDTH / 2 + i * step, y, CARD_WIDTH, CARD_WIDTH * 1.4)
            art.paint_card(painter, place, card, four_colour=self._four_colour)
