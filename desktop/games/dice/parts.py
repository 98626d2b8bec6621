"""All that Liar's Dice brings to the screens beyond home."""

from desktop.games.dice.lessons.text import DiceLessons
from desktop.games.dice.reasons.coach_text import DiceCoachText
from desktop.games.dice.routes import YourTells
from desktop.games.dice.study.board import DiceBoard
from desktop.games.dice.study.tools import DiceTools
from desktop.games.dice.table.page import DicePage
from desktop.games.dice.table.reveals.noticed import TellsPage
from desktop.games.dice.text.figures import DiceFigures
from desktop.games.dice.text.habits import habits
from desktop.games.dice.text.help import DiceHelp
from desktop.games.dice.text.narrator import DiceNarrator
from desktop.games.dice.trainer import page as trainer
from desktop.parts.kind import Parts
from desktop.shell import routes

PARTS = Parts(
    table=DicePage,
    board=DiceBoard,
    narrator=DiceNarrator(),
    figures=DiceFigures(),
    help=DiceHelp(),
    coach_text=DiceCoachText(),
    habits=habits,
    lessons=DiceLessons(),
    study=DiceTools(),
    trainer_title=trainer.title,
    pages={YourTells: TellsPage, routes.Trainer: trainer.JudgingPage},
)
