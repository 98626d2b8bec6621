"""Judging bids, one after another, from your own cup and the count of the dice."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.dice import CLASSIC, count_matching
from desktop.games.dice.table import pictures
from desktop.games.dice.text import words
from desktop.games.dice.trainer import questions
from desktop.games.dice.trainer.questions import Judging
from desktop.games.dice.trainer.spread import paint_spread
from desktop.parts.kind import GameKind
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.table.stage.pictures import glow
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Frame
from desktop.table.trainer.card import Answer, Question, Working
from desktop.table.trainer.page import TrainerPage
from desktop.ui import art
from desktop.ui.formats import number, percent
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing

TABLE = QRectF(16, 24, 716, 704)
MIDDLE, CUP_STEP, DIE_STEP = TABLE.center().x(), 200, 92
PLATES_Y, CUPS_Y, BOARD_Y, DICE_Y, OWN_PLATE_Y = 104, 212, 396, 568, 668
THROW_TIME = 320  # milliseconds


def _paint_backdrop(felt: str, painter: QPainter, visible: QRectF) -> None:
    art.paint_room(painter, visible)
    art.paint_table(painter, TABLE, 110, felt=felt)


def title() -> str:
    return tr("Odds trainer")


class JudgingPage(TrainerPage):
    score_rect = QRectF(748, 24, 516, 76)
    card_rect = QRectF(748, 112, 516, 616)

    def __init__(self, shell: Shell, route: routes.Trainer, kind: GameKind) -> None:
        super().__init__(shell, route, kind, _paint_backdrop)
        self._labels = self.labels_among(["medium"] * (CLASSIC.seats - 1))
        self.judging: Judging | None = None
        self.stage.arrange(self._seats((CLASSIC.dice,) * CLASSIC.seats))
        self.introduce(
            title(),
            tr(
                "Is the bid true? Count your own dice of that face, with your wild ones, and add a"
                " third of the dice that you can’t see."
            ),
            tr(
                "These bids are made at random, so they tell you nothing. The cups stay down: you"
                " are marked by the odds, and never by luck."
            ),
        )

    def go_on(self) -> None:
        level = questions.level_at(self.run)
        self.judging = judging = questions.draw(level, self.stream)
        stage = tr("Level {number} of {total}")
        at, total = questions.LEVELS.index(level) + 1, len(questions.LEVELS)
        self.note.setText(stage.format(number=at, total=total))
        self.shell.sounds.play("slam")
        self.stage.arrange(self._frame(judging), THROW_TIME)
        text = tr("{bid}: more likely true, or false?")
        if judging.bands > 2:
            text = tr("{bid}: how likely is it to be true?")
        text = text.format(bid=words.said_text(*judging.view.bids[-1], self._labels))
        note = tr("The other cups hide {count} dice.").format(count=_hidden(judging))
        cup = words.cup_text(tr("Under your cup"), judging.view.cup)
        answers = [Answer(text, str(at)) for at, text in enumerate(_bands(judging.bands), 1)]
        working = partial(self._working, judging)
        self.ask(Question(text, answers, judging.band, working, note, f"{cup}."))

    def _working(self, judging: Judging, _given: int) -> Working:
        """It also lights the player's dice that count."""
        view, bid, frame = judging.view, judging.bid, self._frame(judging)
        for key, pose in [*frame.items()]:
            match key:
                case ("die", _, _, int(value)) if count_matching((value,), bid.face, True):
                    frame["light", key] = Pose(glow(140, 140, "#FFD777", 0.95), pose.x, pose.y, 1)
                case ("die", *_):
                    frame[key] = replace(pose, opacity=0.55)
        self.stage.arrange(frame, THROW_TIME)
        own, hidden = view.matching(bid.face), _hidden(judging)
        text = tr(
            "Yours, with wild ones: {own}\nA third of the other {hidden}: {share}\n"
            "So expect {total}, against a bid of {quantity}."
        ).format(
            own=own,
            hidden=hidden,
            share=number(hidden / 3, 1),
            total=number(own + hidden / 3, 1),
            quantity=bid.quantity,
        )
        picture = Drawing("", partial(paint_spread, judging))
        chance = percent(float(judging.chance))
        picture.setAccessibleName(tr("True: {chance}", "a bid").format(chance=chance))
        return Working(text, picture)

    def _seats(self, counts: tuple[int, ...]) -> Frame:
        frame, labels = Frame(), self._labels
        for seat, (name, count) in enumerate(zip(labels.names, counts, strict=True)):
            plate = pictures.plate(labels.avatars[seat], name, count, CLASSIC.dice, False, "")
            x, y = (MIDDLE + CUP_STEP * (seat - 2), PLATES_Y) if seat else (MIDDLE, OWN_PLATE_Y)
            frame["plate", seat] = Pose(plate, x, y, 8, label=words.seat_text(name, count))
            y = CUPS_Y if seat else DICE_Y - 10
            frame["cup", seat] = Pose(pictures.cup(self.shell.settings.cup), x, y, 5)
            frame["shadow", seat] = Pose(glow(170, 64, "#000000", 0.7), x + 14, y + 54)
        return frame

    def _frame(self, judging: Judging) -> Frame:
        view = judging.view
        frame = self._seats(view.counts)
        del frame["cup", 0], frame["shadow", 0]
        said, total = words.said_text(*view.bids[-1], self._labels), words.total_text(view)
        board = pictures.board(said, judging.bid, total)
        frame["board"] = Pose(board, MIDDLE, BOARD_Y, label=f"{said}. {total}")
        for i, value in enumerate(view.cup):
            die, x = pictures.own_die(value, i), MIDDLE + DIE_STEP * (i - (len(view.cup) - 1) / 2)
            frame["die", view, i, value] = Pose(
                die,
                x,
                DICE_Y,
                2,
                label=tr("Your die: {value}").format(value=value),
                source=Pose(die, MIDDLE, OWN_PLATE_Y, angle=-180, scale=0.4, opacity=0),
                easing=Easing.OutBack,
            )
        return frame


def _hidden(judging: Judging) -> int:
    return judging.view.total - len(judging.view.cup)


def _bands(count: int) -> list[str]:
    """The answers, from the least likely."""
    if count == 2:
        return [tr("Likely false"), tr("Likely true")]
    return [f"{100 * at // count}–{percent((at + 1) / count)}" for at in range(count)]
