"""The paper card on which the coach speaks of the position on the board."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ai.coach import Grade
from desktop.table.text.grades import grade_text
from desktop.ui.widgets import STRETCH, Button, column, label, restyle, row


class CoachCard(QFrame):
    """Tab stops on it, so that a screen reader reads it out."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._buttons = buttons
        self.grade, self.note = label(role="chip"), label("", "small", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.note.setMinimumHeight(24)
        self.title, self.text = label(role="subtitle", wrap=True), label(role="body", wrap=True)
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top, actions = row(self.grade, self.note), row(*buttons, STRETCH, spacing=8)
        top.setStretchFactor(self.note, 1)
        self.setLayout(
            column(top, self.title, self.text, STRETCH, actions, spacing=3, margin=(18, 11))
        )

    @property
    def spoken(self) -> str:
        parts = (part.text() for part in (self.grade, self.note, self.title, self.text))
        return ". ".join(part.rstrip(".。") for part in parts if part)

    def say(
        self, title: str, text: str, *buttons: Button, note: str = "", grade: Grade | None = None
    ) -> None:
        """Shows only the given `buttons`, out of those that the card was made with."""
        self.grade.setText(grade_text(grade) if grade else "")
        self.grade.setVisible(grade is not None)
        restyle(self.grade, tone=grade.value if grade else "")
        for part, words in ((self.note, note), (self.title, title), (self.text, text)):
            part.setText(words)
        for button in self._buttons:
            if button.hasFocus() and button not in buttons:
                self.setFocus()
            button.setVisible(button in buttons)
        self.setAccessibleName(self.spoken)

    def set_roomy(self, roomy: bool) -> None:
        restyle(self.title, role="subtitle" if roomy else "heading")
        restyle(self.text, role="body" if roomy else "")
        self.setMinimumHeight(196 if roomy else 164)
