"""The 14 shapes of Dou Dizhu as cards, and the house rules about them.

The examples hold no three or four, so that they serve a table of two as well.
"""

from PySide6.QtWidgets import QWidget

from desktop.games.doudizhu.text.examples import cards
from desktop.parts.help import example, section
from desktop.ui.i18n import tr


def gallery() -> list[QWidget]:
    return [_sets(), _runs(), _with_spares(), _bombs(), _house_rules()]


def _sets() -> QWidget:
    return section(
        tr("Cards of one rank"),
        tr("A play is beaten by the same shape in a higher rank."),
        example(tr("Single"), tr("Any one card"), cards("7")),
        example(tr("Pair"), tr("Two of a rank"), cards("99")),
        example(tr("Triplet"), tr("Three of a rank"), cards("QQQ")),
    )


def _runs() -> QWidget:
    return section(
        tr("Runs"),
        tr("A run is beaten by a higher one of the same length. Runs stop at the ace."),
        example(tr("Straight"), tr("Five or more ranks in a row"), cards("56789")),
        example(tr("Pair run"), tr("Three or more pairs in a row"), cards("667788")),
        example(tr("Airplane"), tr("Two or more triplets in a row"), cards("888999")),
    )


def _with_spares() -> QWidget:
    return section(
        tr("With spares"),
        tr("Spares are a good way to shed low cards. Their rank never counts."),
        example(tr("Triplet with a single"), tr("One spare card"), cards("KKK 6")),
        example(tr("Triplet with a pair"), tr("One spare pair"), cards("KKK 55")),
        example(
            tr("Airplane with singles"), tr("A spare card for each triplet"), cards("888999 56")
        ),
        example(
            tr("Airplane with pairs"), tr("A spare pair for each triplet"), cards("888999 5566")
        ),
        example(tr("Four with two singles"), tr("Two spare cards"), cards("JJJJ 57")),
        example(tr("Four with two pairs"), tr("Two spare pairs"), cards("JJJJ 5577")),
    )


def _bombs() -> QWidget:
    return section(
        tr("Bombs and the rocket"),
        tr("These beat every ordinary shape, and each multiplies the stake."),
        example(
            tr("Bomb"),
            tr("Four of a rank. Only a higher bomb or the rocket beats it."),
            cards("7777"),
        ),
        example(tr("Rocket"), tr("Both jokers. Nothing beats it."), cards("RB")),
    )


def _house_rules() -> QWidget:
    return section(
        tr("House rules"),
        tr(
            "Straights, pair runs and an airplane’s triplets hold no twos or jokers, and don’t "
            "wrap round. Twos and one joker may be spares."
        ),
        tr("A spare can’t have the same rank as the triplets or the four that carry it."),
        tr("The jokers are not a pair and can’t both be spares. Nor can four cards of one rank."),
        example(
            tr("Spare singles may match"),
            tr("These fives are two spare cards."),
            cards("777888 55"),
        ),
        example(
            tr("One long airplane"),
            tr("A triplet that extends it can’t be three spares."),
            cards("555666777888"),
        ),
        tr("A four with spares is an ordinary play. It is not a bomb and doubles nothing."),
    )
