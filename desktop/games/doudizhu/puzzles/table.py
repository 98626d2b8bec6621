"""The card table with every hand face up, for endings and puzzles."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from core.doudizhu import Cards, Game
from desktop.games.doudizhu.puzzles.ways import Ending, Puzzle
from desktop.games.doudizhu.routes import AtEnding, AtPuzzle
from desktop.games.doudizhu.table.page import CardsPage
from desktop.games.doudizhu.table.scene import Scene
from desktop.games.doudizhu.table.sorting import high_first
from desktop.games.doudizhu.text import words
from desktop.parts.kind import GameKind
from desktop.records import Table
from desktop.records.tables import PERSON
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable
from desktop.table.stage.sprite import Pose
from desktop.table.stage.stage import Frame
from desktop.table.ways.way import Playing, unsaved_table
from desktop.ui.i18n import tr
from desktop.ui.widgets import STRETCH, Button, column, frame, label, row

BRIEF = QRectF(16, 12, 1248, 76)
CARD_WIDTH, HAND_SPAN, ROW = 66, 216, 10
SOLVER = "solver"  # in place of a bot's name


@dataclass(frozen=True)
class OpenScene(Scene):
    hands: tuple[Cards, ...] = ()

    def plates_and_panels(self) -> Frame:
        """Nothing is staked or unseen."""
        return {key: pose for key, pose in super().plates_and_panels().items() if key != "stake"}

    def extra(self) -> Frame:
        return {}

    def count(self, seat: int) -> Frame:
        """It would cover the ranks of the cards, which can be counted as they lie."""
        return {}

    def fan(self, seat: int) -> Frame:
        cards, (x, y), poses = high_first(self.hands[seat]), self.held_at(seat), Frame()
        rows = [cards[:ROW], cards[ROW:]]
        for line, held in enumerate(rows):
            step = min(44, HAND_SPAN / max(len(held) - 1, 1))
            for i, card in enumerate(held):
                place = x + (i - (len(held) - 1) / 2) * step, y + 36 * line - 14 * bool(rows[1])
                said = f"{self.labels.names[seat]}: {words.card_text(card)}"
                poses[card] = Pose(self.card(card, CARD_WIDTH), *place, 10 + len(poses), label=said)
        return poses


class EndingPage(CardsPage):
    way: Ending

    def __init__(self, shell: Shell, route: AtTable, kind: GameKind) -> None:
        super().__init__(shell, route, kind)
        self.help_topic = "study"
        self.again = Button(tr("Start again"), self.restart, icon="retry", size="small")
        title, task = self.way.brief()
        texts = column(STRETCH, label(title, "heading"), label(task, "muted"), STRETCH, spacing=0)
        brief = row(texts, STRETCH, self.take_back, self.again, margin=(20, 4))
        self.stage.dock(frame(brief, "panel"), BRIEF)
        self.setAccessibleDescription(task)

    def scene(self, game: Game | None = None) -> Scene:
        closed = replace(super().scene(game), counter=False)
        return OpenScene(**vars(closed), hands=(game or self.game).hands)

    def refresh_controls(self) -> None:
        super().refresh_controls()
        self.again.setEnabled(self.way.can_take_back)


def ending_page(shell: Shell, route: AtEnding, kind: GameKind) -> EndingPage:
    return EndingPage(shell, Playing(_against_solver(kind, route.position), Ending()), kind)


def puzzle_page(shell: Shell, route: AtPuzzle, kind: GameKind) -> EndingPage:
    way = Puzzle(route)
    return EndingPage(shell, Playing(_against_solver(kind, way.puzzle.game()), way), kind)


def _against_solver(kind: GameKind, position: Game) -> Table:
    """The person takes the seat that is to move."""
    players = [PERSON if seat == position.to_act else SOLVER for seat in range(position.seats)]
    return unsaved_table(kind.name, position, players)
