"""Help on the course and the drills."""

from PySide6.QtWidgets import QWidget

from desktop.parts.help import section
from desktop.ui.i18n import tr


def sections() -> list[QWidget]:
    lessons = section(
        tr("Lessons"),
        tr(
            "A lesson teaches one idea, works one position step by step, and gives you about six"
            " to solve. Watch for the one that looks alike but is the exception. Any move that the"
            " coach accepts is right."
        ),
        tr(
            "Finishing earns one star, two thirds right at the first try two, and all of them"
            " three. Your best stays, and taking the lesson again brings other positions."
        ),
        tr(
            "Hint, or H, tells you where to look, and then shows the answer. A position with a"
            " hint counts as missed. Enter goes on, and the arrows move between the lessons."
        ),
    )
    own_games = section(
        tr("Your own games"),
        tr(
            "In a review, Lesson opens the idea behind a mistake. Statistics count each idea over"
            " your latest games without hints, and lead to the positions that you missed."
        ),
        tr(
            "Next for you is the idea that has cost you most, of those that you have missed since"
            " you last took their lesson. Without one, it is the next lesson in order."
        ),
        tr(
            "The two worst blunders of each game, and what you miss in a lesson, come back under"
            " Your mistakes. Only your first try decides when you see one again."
        ),
    )
    return [lessons, own_games]
