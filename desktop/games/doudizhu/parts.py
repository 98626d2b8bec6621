"""All that Dou Dizhu brings to the screens beyond home."""

from ai.endings.puzzles import chapters
from desktop.games.doudizhu.lessons.text import CardsLessons
from desktop.games.doudizhu.options import CardsOptions
from desktop.games.doudizhu.puzzles import progress
from desktop.games.doudizhu.puzzles.book import BookPage
from desktop.games.doudizhu.puzzles.ending import SetUpPage
from desktop.games.doudizhu.puzzles.table import ending_page, puzzle_page
from desktop.games.doudizhu.reasons.coach_text import CardsCoachText
from desktop.games.doudizhu.routes import AtEnding, AtPuzzle, SetUpEnding
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.study.tools import CardsTools
from desktop.games.doudizhu.table.page import CardsPage
from desktop.games.doudizhu.text.figures import CardsFigures
from desktop.games.doudizhu.text.habits import habits
from desktop.games.doudizhu.text.help import CardsHelp
from desktop.games.doudizhu.text.narrator import CardsNarrator
from desktop.games.doudizhu.trainer import page as trainer
from desktop.parts.kind import Parts
from desktop.shell import routes

PARTS = Parts(
    table=CardsPage,
    board=CardsBoard,
    narrator=CardsNarrator(),
    figures=CardsFigures(),
    help=CardsHelp(),
    coach_text=CardsCoachText(),
    options=CardsOptions(),
    habits=habits,
    study=CardsTools(),
    trainer_title=trainer.title,
    lessons=CardsLessons(),
    pages={
        routes.Puzzles: BookPage,
        routes.Trainer: trainer.CountingPage,
        AtPuzzle: puzzle_page,
        SetUpEnding: SetUpPage,
        AtEnding: ending_page,
    },
    puzzle_tally=progress.tally,
    sample_puzzle=lambda: AtEnding("doudizhu", next(iter(chapters().values()))[0].game()),
)
