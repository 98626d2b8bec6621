from functools import partial

from PySide6.QtCore import QRectF, Qt

from core import GAMES, Start
from desktop.parts.board import MIDDLE, Board
from desktop.parts.coach_text import CoachText
from desktop.parts.figures import Figures
from desktop.parts.help import Help, section
from desktop.parts.kind import GameKind, Parts
from desktop.parts.narrator import Narrator, ResultText
from desktop.table.page import TablePage
from desktop.table.panels import Result
from desktop.table.stage.pictures import pill
from desktop.table.stage.sprite import Pose
from desktop.table.stage.stage import Beat
from desktop.ui import art
from desktop.ui.widgets import Button, frame, row


class NimPage(TablePage):
    result_rect = QRectF(390, 200, 500, 300)
    advice_rect = QRectF(968, 290, 296, 256)

    def __init__(self, shell, route, kind):
        super().__init__(shell, route, kind, lambda felt, *where: art.paint_room(*where))
        self.take = {n: Button(f"Take {n}", partial(self.submit, n)) for n in (1, 2)}
        self.stage.dock(frame(row(*self.take.values())), QRectF(440, 600, 400, 60))

    def frame(self):
        return {"pile": Pose(pill(self.progress()), 640, 120, label=self.progress())}

    def deal_beats(self):
        return [Beat(self.frame())]

    def move_beats(self, before, move):
        return [Beat(self.frame())]

    def refresh_controls(self):
        for count, button in self.take.items():
            button.setEnabled(self.my_turn and count <= self.game.left)

    def offer(self, move):
        return f"Take {move}"

    def enter(self, move):
        self.take[move].click()

    def handle_key(self, key):
        if (count := key - Qt.Key.Key_0) in self.take:
            self.enter(count)
        return count in self.take

    def describe_move(self, before, move):
        return f"{self.names[before.to_act]} takes {move}"

    def progress(self):
        return f"{self.game.left} matches"

    def tip(self):
        return "Leave a multiple of three."

    def outcome(self):
        won = self.game.scores[self.seat] > 0
        return Result("You took the last" if won else "Beaten", "", [], won)


class NimBoard(Board):
    def scene_of_game(self, game, seat, all_up, deciding):
        return game.view(seat)

    def describe(self, scene):
        return [f"{scene.left} matches"]

    def paint(self, painter, scene):
        self.say(painter, MIDDLE, 200, f"{scene.left} matches", 300)


class NimNarrator(Narrator):
    def stage_text(self, game):
        return "Taking"

    def choice_text(self, view, move):
        return f"Take {move}"

    def outcome(self, game, labels):
        return ResultText(f"Last match: {labels.names[game.scores.index(1)]}", "")

    def view_facts(self, view, names):
        return [("Matches", str(view.left))]

    def turn_up_text(self):
        return "Nothing is hidden"


class NimFigures(Figures):
    def result_text(self, entry):
        return "Took the last" if entry.won else "Beaten"


class NimHelp(Help):
    def rules(self, rules):
        return [section("The idea", "Take the last match.")]


class Nim(GameKind):
    name, first_mode = "nim", "easy"
    parts = Parts(NimPage, NimBoard, NimNarrator(), NimFigures(), NimHelp(), CoachText())

    def title(self):
        return "Nim"

    def pitch(self):
        return "Take the last match."

    def mode_pitch(self, mode):
        return "Kit takes one at a time"

    def progress(self, table):
        return f"{table.game.left} matches left"

    def guided_game(self):
        return GAMES["nim"].begin(Start(seed="guided"))

    def draw_cover_art(self, painter, spread):
        art.paint_icon(painter, QRectF(-50, 80, 100, 100), "star", "white")

    def draw_emblem(self, painter):
        art.paint_icon(painter, QRectF(-32, -32, 64, 64), "star", "white")
