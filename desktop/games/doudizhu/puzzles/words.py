"""The chapters, and the solver's troubles, in the player's words."""

from typing import NamedTuple

from desktop.ui.i18n import tr


class Blurb(NamedTuple):
    title: str
    pitch: str


def blurb(chapter: str) -> Blurb:
    texts = {
        "first-steps": (tr("First steps"), tr("Short endings that take five ideas in turn.")),
        "pair-first": (tr("Lead the pair first"), tr("A pair can slip past single cards.")),
        "warm-up": (tr("Warm-up"), tr("Short endings of every kind.")),
        "start-low": (tr("Start low"), tr("Give up the lead now, to take it back when it counts.")),
        "find-the-answer": (
            tr("Find the answer"),
            tr("A card is on the table. Only one reply wins."),
        ),
        "which-pair": (tr("Which pair?"), tr("The order of your pairs decides it.")),
        "split-a-set": (tr("Split a set"), tr("Cards that belong together may do more apart.")),
        "which-straight": (tr("Which straight?"), tr("What a straight leaves behind decides it.")),
        "face-a-bomb": (tr("Face a bomb"), tr("They can take the lead once. Win all the same.")),
        "harder-answers": (tr("Harder answers"), tr("Longer lines, with more ways to go wrong.")),
        "let-it-pass": (tr("Let it pass"), tr("You can beat the table, but should you?")),
        "no-clues": (tr("No clues"), tr("Any kind of move may be the one.")),
        "one-against-two": (
            tr("One against two"),
            tr("Both peasants defend, and help each other."),
        ),
        "hard": (tr("Hard", "puzzles"), tr("The Expert bot misses every one of these.")),
        "really-hard": (tr("Really hard"), tr("The deepest endings in the book.")),
        "feed-your-partner": (
            tr("Feed your partner"),
            tr("You can’t win alone. Lead what your partner needs."),
        ),
        "guard-the-door": (
            tr("Guard the door"),
            tr("The landlord plays next. How high must you go?"),
        ),
        "let-your-partner-run": (
            tr("Let your partner run"),
            tr("You could top your partner’s card. See why you shouldn’t."),
        ),
        "take-over": (tr("Take over"), tr("Sometimes you must top your partner. With what?")),
        "two-against-one": (
            tr("Two against one"),
            tr("The landlord plays next, and you need your partner to win."),
        ),
    }
    return Blurb(*texts[chapter])


def too_hard_text() -> str:
    return tr("This position has too many lines to solve. Try it a few plays later.")
