"""Help on matches and challenges."""

from PySide6.QtWidgets import QWidget

from desktop.parts.help import section
from desktop.ui.i18n import tr


def sections() -> list[QWidget]:
    matches = section(
        tr("Matches"),
        tr(
            "A match is a few hands or games, without hints. Your rival is not at your table: they "
            "play the same deals in your seat, against the same opponents. The higher score takes "
            "each deal’s point, and a tie shares it."
        ),
        tr(
            "The same play always meets the same replies. At dice, each round’s throw is the same "
            "too, and a cup that has lost dice holds fewer of it."
        ),
        tr(
            "You see your rival’s play of a deal once you have finished it. Compare opens both at "
            "the move where they parted. You can leave at any moment, and continue from Matches."
        ),
    )
    challenges = section(
        tr("Challenges"),
        tr(
            "Challenge a friend after a hand, a game or a match, or from the menu of a review. You "
            "get a message for any chat, which shows nothing of the deals or of your play."
        ),
        tr(
            "Your friend pastes it into the app, plays the same deals, and sends an answer. Paste "
            "that to see the comparison. Several friends can answer the same challenge."
        ),
        tr(
            "A code is replayed, the opponents’ moves too, so both of you need the same opponents: "
            "keep to one version of the app. It proves that the game was playable, not who played "
            "it or that it was a first attempt."
        ),
    )
    return [matches, challenges, _friends()]


def _friends() -> QWidget:
    return section(
        tr("A table with friends"),
        tr(
            "Under Matches, up to six people can share a dice table, and three a card table. "
            "Characters take the other seats, and a guest needs only a name."
        ),
        tr("At dice, your cup lifts only while you hold V, or hold the mouse on it."),
        tr("At cards, your hand turns over once you say that you have the screen."),
        tr(
            "It is saved with whoever set it up, and counts in no rating or statistics. Each "
            "player finds the finished games under Study, where any seat can be reviewed."
        ),
    )
