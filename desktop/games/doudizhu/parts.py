"""All that Dou Dizhu brings to the screens beyond home."""

from desktop.games.doudizhu.board import CardsBoard
from desktop.games.doudizhu.figures import CardsFigures
from desktop.games.doudizhu.help import CardsHelp
from desktop.games.doudizhu.narrator import CardsNarrator
from desktop.games.doudizhu.options import CardsOptions
from desktop.games.doudizhu.page import CardsPage
from desktop.games.doudizhu.tutor import CardsTutor
from desktop.parts.kind import Parts

PARTS = Parts(
    table=CardsPage,
    board=CardsBoard,
    narrator=CardsNarrator(),
    figures=CardsFigures(),
    help=CardsHelp(),
    tutor=CardsTutor(),
    options=CardsOptions(),
)
