"""Help for wild cards, no shuffle and two players."""

from PySide6.QtWidgets import QWidget

from desktop.games.doudizhu.text.examples import cards
from desktop.parts.help import example, section
from desktop.ui.i18n import tr


def wild_cards() -> list[QWidget]:
    standing_in = section(
        tr("Wild cards"),
        tr(
            "Once the landlord is settled, one rank is drawn. Its four cards are gilded, and each "
            "may stand for any rank from 3 to 2, but never for a joker. A played one shows what it "
            "stands for."
        ),
        example(tr("Filling a gap"), tr("The wild card stands for a jack."), cards("9TJ*QK")),
        tr(
            "Wild cards alone are only their own rank, and so is a single spare. One may complete "
            "a spare pair. A play with wild cards ties with the same play without them."
        ),
        tr("If the raised cards can be read in several ways, choose one before you press Play."),
    )
    bombs = section(
        tr("Bombs, from low to high"),
        example(tr("Soft bomb"), tr("With one to three wild cards. Stake × 2"), cards("KKK*K*")),
        example(tr("Hard bomb"), tr("Four real cards. Stake × 4"), cards("5555")),
        example(tr("Four wild cards"), tr("Stake × 4"), cards("7*7*7*7*")),
        example(tr("Rocket"), tr("Stake × 4"), cards("RB")),
    )
    return [standing_in, bombs]


def no_shuffle() -> QWidget:
    return section(
        tr("No shuffle"),
        tr(
            "The cards of each rank mostly stay together, so a deal has about three bombs where a "
            "shuffled one often has none. It favours no seat, and nothing else changes."
        ),
    )


def two_players() -> QWidget:
    return section(
        tr("Two players"),
        tr(
            "Each gets 17 cards, and three extra cards go to the landlord. The other nine are set "
            "aside until the hand is over, and the counter counts them as unseen."
        ),
        tr(
            "The first player claims the landlord or passes. After a pass the other may claim it, "
            "or pass for a new deal. After a first claim the two grab in turn until one passes, "
            "four times at most. The last to claim or grab is the landlord."
        ),
        tr(
            "Each grab doubles the stake and adds a card to the peasant’s allowance. The peasant "
            "wins on being left with that many cards or fewer. The landlord must play every card."
        ),
    )
