"""How well the player chose, and how much of the result came from everything else."""

from PySide6.QtWidgets import QFrame

from ai.coach import Summary
from desktop.table.grades import accuracy_text, luck_text, mistakes_text
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, column, label


class LuckPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.verdict = label(tr("Reviewing"), "muted", wrap=True)
        self._accuracy = label("", "strong", wrap=True)
        heading = label(tr("Luck or skill?"), "heading")
        self.setLayout(column(heading, self._accuracy, self.verdict, STRETCH, margin=(18, 12)))

    def show_summary(self, summary: Summary, usual_accuracy: float | None) -> None:
        self._accuracy.setText(accuracy_text(summary, usual_accuracy))
        self.verdict.setText(f"{mistakes_text(summary)} {luck_text(summary)}")
