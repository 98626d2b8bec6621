"""The Liar's Dice table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

from core import Move
from core.dice import FACES, PLACE_POINTS, Bid, Game, Reveal
from desktop.games.dice import guide, pictures, words
from desktop.games.dice.controls import BidBar
from desktop.games.dice.scene import Scene
from desktop.games.dice.side import SidePanel
from desktop.parts.kind import GameKind
from desktop.records import PLAYER
from desktop.shell.protocol import Shell
from desktop.shell.routes import AtTable
from desktop.table.page import TablePage
from desktop.table.panels import Result
from desktop.table.stage import Beat, Frame
from desktop.ui.i18n import tr
from desktop.ui.widgets import ENTER_KEYS, Button, frame, label, row

Key = Qt.Key
BAR, SIDE = QRectF(16, 632, 1016, 108), QRectF(1048, 24, 216, 716)


class DicePage(TablePage[Game]):
    result_rect = QRectF(274, 100, 500, 440)
    advice_rect = QRectF(772, 400, 268, 224)

    def __init__(self, shell: Shell, route: AtTable, kind: GameKind) -> None:
        super().__init__(shell, route, kind, pictures.paint_backdrop)
        self.bar = BidBar(self.submit, self.hint)
        self.bar.must_pick = self.is_drill
        self.bar.changed.connect(self._show_side)
        self.side = SidePanel(self.company.avatars)
        self.proceed = Button("", self._leave_reveal, "brass")
        self.proceed.setProperty("size_", "wide")
        self._verdict = label("", "figure", wrap=True)
        verdict = row(self._verdict, self.proceed, margin=(28, 12))
        verdict.setStretch(0, 1)
        self._reveal_bar = frame(verdict, "panel")
        for widget, rect in ((self.bar, BAR), (self._reveal_bar, BAR), (self.side, SIDE)):
            self.stage.dock(widget, rect)
        # The last reveal that was seen is kept, so that a table resumes on the right side of it.
        table = self.table
        self._seen_key = f"dice.seen.{table.slot.mode}"
        self._seen = (
            str(table.game.bot_seed) if table.is_scratch else shell.store.setting(self._seen_key)
        )

    @property
    def scene(self) -> Scene:
        return Scene(self.names, self.company.avatars)

    @property
    def reveal(self) -> Reveal | None:
        """The call that is on show."""
        return self.game.reveal if self._seen != str(self.game.bot_seed) else None

    @property
    def waiting(self) -> bool:
        return self.reveal is not None

    def frame(self) -> Frame:
        if self.reveal:
            return self.scene.revealed(self.reveal)
        view = self.game.view(PLAYER)
        return self.scene.ended(view.counts) if self.table.hand_over else self.scene.frame(view)

    def deal_beats(self) -> Sequence[Beat]:
        return self.scene.throw_beats(self.game.view(PLAYER))

    def move_beats(self, before: Game, move: Move) -> Sequence[Beat]:
        self._seen = None
        if self.game.reveal:
            return self.scene.reveal_beats(self.game.reveal)
        return [Beat(self.frame(), 220, sound="play")]

    def refresh_controls(self) -> None:
        reveal, over = self.reveal, self.table.hand_over
        judged = reveal is not None and not self.stage.performing
        self._reveal_bar.setVisible(judged)
        self.bar.setVisible(not judged and (reveal is not None or not over))
        if reveal and judged:
            self._verdict.setText(self._reveal_text(reveal))
            self.proceed.setText(tr("See the result") if over else tr("Next round"))
        if reveal:
            self.bar.lock()
        else:
            self.bar.show_view(self.game.view(PLAYER), self.my_turn, self.hints_allowed)
        self._show_side()

    def offer(self, move: Move) -> str:
        if isinstance(move, Bid):
            self.bar.choose(move)
            return tr("Bid {bid}", "a hint").format(bid=words.move_text(move))
        return tr("Call it: press Liar!")

    def enter(self, move: Move) -> None:
        self.offer(move)
        (self.bar.place if isinstance(move, Bid) else self.bar.call).click()

    def handle_key(self, key: int) -> bool:
        if self.waiting and key in (*ENTER_KEYS, Key.Key_Space):
            self._leave_reveal()
        elif key in ENTER_KEYS:
            self.bar.place.click()
        elif key == Key.Key_L:
            self.bar.call.click()
        elif key in (Key.Key_Up, Key.Key_Down):
            self.bar.step_quantity(1 if key == Key.Key_Up else -1)
        elif key in (Key.Key_Left, Key.Key_Right):
            self.bar.step_face(1 if key == Key.Key_Right else -1)
        elif key - Key.Key_0 in FACES:
            self.bar.choose_face(key - Key.Key_0)
        else:
            return False
        return True

    def describe_move(self, before: Game, move: Move) -> str:
        seat = before.to_act or PLAYER
        said = words.said_text(seat, self.names[seat], move)
        return f"{said}. {self._reveal_text(self.game.reveal)}" if self.game.reveal else said

    def progress(self) -> str:
        # A call moves the game on to a round that the player hasn't reached, and may never.
        ahead = (self.waiting or self.table.hand_over) and self.game.to_act is not None
        return tr("Round {round}").format(round=self.game.round - ahead)

    def tip(self) -> str:
        if self.table.hand_over and not self.waiting:
            return ""
        return guide.tip(self.game.view(PLAYER), self.game.round, self.reveal, self.hints.first)

    def outcome(self) -> Result:
        place, held = self.game.place(PLAYER), self.game.counts[PLAYER]
        assert place is not None
        working = words.score_working(place, held, self.game.scores[PLAYER])
        ladder = [
            (words.place_text(rung), str(PLACE_POINTS[rung]), self._placed(rung))
            for rung in PLACE_POINTS
        ]
        return Result(
            tr("You win!") if held else words.place_text(place), working, ladder, held > 0
        )

    def _placed(self, place: int) -> str:
        seats = [seat for seat in range(self.game.seats) if self.game.place(seat) == place]
        return self.names[seats[0]] if seats else "–"

    def _reveal_text(self, reveal: Reveal) -> str:
        return tr("The bid was {bid} and the table held {found}. {verdict}.").format(
            bid=words.move_text(reveal.bid),
            found=reveal.found,
            verdict=words.verdict_text(reveal, self.names),
        )

    def _show_side(self) -> None:
        view = self.game.view(PLAYER)
        reveal = self.game.reveal if self.table.hand_over else self.reveal
        self.side.list.show_bids(reveal.bids if reveal else view.bids, self.names, self.my_turn)
        bids = [bid for bid in (view.standing, self.bar.bid if self.my_turn else None) if bid]
        self.side.show_cup(view, bids, odds=self.hints_allowed and not self.table.slot.recorded)

    def _leave_reveal(self) -> None:
        if self.stage.performing or not self.waiting:
            return
        self._seen = str(self.game.bot_seed)
        if not self.table.is_scratch:
            self.shell.store.set_setting(self._seen_key, self._seen)
        self.setFocus()
        if self.table.hand_over:
            won = self.game.place(PLAYER) == 1
            self.perform([Beat(self.frame(), 300, sound="win" if won else "loss")])
        else:
            self.perform(self.deal_beats())
