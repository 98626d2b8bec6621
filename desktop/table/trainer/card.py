"""The paper card on which a trainer asks, and then shows the working."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from desktop.ui.i18n import tr
from desktop.ui.widgets import Button, announce, column, frame, label, restyle, row


class Answer(NamedTuple):
    text: str
    key: str  # the letter or digit that gives it


class Working(NamedTuple):
    """Why the right answer is right."""

    text: str
    picture: QWidget


class Question(NamedTuple):
    text: str
    answers: Sequence[Answer]
    right: int  # which of them
    working: Callable[[int], Working]  # from the answer that was given
    note: str = ""
    in_sight: str = ""  # what the table shows, for a screen reader


class _Card(QFrame):
    """Tab stops on it, so that a screen reader reads it out."""

    onward: Button  # which Enter takes, while it is on show

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Introduction(_Card):
    def __init__(self, title: str, paragraphs: Sequence[str], start: Callable[[], object]) -> None:
        super().__init__()
        self.onward = Button(tr("Start"), start, "brass", icon="play")
        texts = (label(text, "body", wrap=True) for text in paragraphs)
        heading = label(title, "title", wrap=True)
        self.setLayout(column(heading, *texts, self.onward, margin=(24, 20)))
        self.setAccessibleName(" ".join([f"{title}.", *paragraphs]))


class QuestionCard(_Card):
    answered = Signal(bool)  # whether rightly

    def __init__(self, question: Question, onward: Callable[[], object]) -> None:
        super().__init__()
        self.question = question
        self.given: int | None = None
        self.answers = [
            Button(answer.text, partial(self._give, at), size="answer")
            for at, answer in enumerate(question.answers)
        ]
        self.onward = Button("", onward, "brass")
        self.verdict, self._text = label(role="heading", wrap=True), label(role="body", wrap=True)
        self._aside = [label(question.note, "note", wrap=True)]  # until the working needs the room
        choices = row(*map(self._keyed, self.answers, question.answers), spacing=6)
        self._place = column()
        picture = frame(self._place)
        picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._marking = self.verdict, self._text, picture, self.onward
        for part in self._marking:
            part.hide()
        top = label(question.text, "heading", wrap=True), self._aside[0], choices
        layout = column(*top, *self._marking, spacing=8, margin=(22, 16))
        layout.setStretchFactor(picture, 1)
        self.setLayout(layout)
        self._aside[0].setVisible(bool(question.note))
        said = (
            tr("{answer}, key {key}").format(answer=text, key=key) if key != text else text
            for text, key in question.answers
        )
        spoken = question.in_sight, question.note, question.text, "; ".join(said)
        self.setAccessibleName(" ".join(filter(None, spoken)))

    def take_key(self, key: int) -> bool:
        """Qt's codes for letters and digits are their ASCII codes. False for a key of no use."""
        keys = [ord(answer.key) for answer in self.question.answers]
        if self.given is not None:
            return False
        if key in keys:
            self._give(keys.index(key))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if key == Qt.Key.Key_Right else -1
            focused = (at + step for at, button in enumerate(self.answers) if button.hasFocus())
            self.answers[next(focused, min(step, 0)) % len(keys)].setFocus()
        else:
            return False
        return True

    def mark(self, verdict: str, onward: str) -> None:
        """Once it is answered: says `verdict`, and shows the working."""
        assert self.given is not None
        right, working = self.question.right, self.question.working(self.given)
        self.setFocus()
        for at, button in enumerate(self.answers):
            restyle(button, mark="right" if at == right else "wrong" if at == self.given else "")
            button.setEnabled(False)
        for aside in self._aside:
            aside.hide()
        self.verdict.setText(verdict)
        restyle(self.verdict, tone="good" if self.given == right else "bad")
        self._text.setText(working.text)
        self._place.addWidget(working.picture)
        self.onward.setText(onward)
        for part in self._marking:
            part.show()
        self.setAccessibleName(f"{verdict} {working.text} {working.picture.accessibleName()}")
        announce(self, self.accessibleName())

    def _keyed(self, button: Button, answer: Answer) -> QLayout:
        """With its key underneath, where that is not plain."""
        key = label("" if answer.key == answer.text else answer.key, "small")
        key.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._aside.append(key)
        return column(button, key, spacing=2)

    def _give(self, answer: int) -> None:
        self.given = answer
        self.answered.emit(answer == self.question.right)
