"""The small Liar's Dice table."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QPainter

from core.dice import CALL, EXACT, Game, Move, Reveal, View
from core.dice.moves import count_matching
from desktop.games.dice.table import pictures
from desktop.games.dice.table.scene import OWN_DIE_STEP
from desktop.games.dice.text import words
from desktop.games.dice.text.narrator import is_counted, loss_text
from desktop.parts.board import MIDDLE, Board
from desktop.table.stage.pictures import pill, speech
from desktop.ui import theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.i18n import tr
from desktop.ui.picture import paint_rounded

LEFT_X, RIGHT_X = 104, 496
TOP = (MIDDLE, 23)
# The other seats' plates, clockwise from the viewer, by the number of seats.
PLATES = {
    2: (TOP,),
    3: ((LEFT_X, 110), (RIGHT_X, 110)),
    4: ((LEFT_X, 140), TOP, (RIGHT_X, 140)),
    5: ((LEFT_X, 178), (LEFT_X, 42), (RIGHT_X, 42), (RIGHT_X, 178)),
    6: ((LEFT_X, 178), (LEFT_X, 42), TOP, (RIGHT_X, 42), (RIGHT_X, 178)),
}
CUP_BELOW, BUBBLE_BELOW = 46, 94  # how far under a nameplate
OWN_PLATE, OWN_CUP_ABOVE = (MIDDLE, 377), 50
SIDES_FROM = 100  # a plate below this stays level with the middle of a tall board
BUBBLE_TAIL = 14
DIE_STEP = 48
PANEL = box(MIDDLE, 198, 232, 112)
VERDICT_Y, VERDICT_ROOM = 278, 270
NOT_COUNTED = 0.45  # the opacity of a die that does not count for the bid


@dataclass(frozen=True)
class Scene:
    view: View
    cups: dict[int, tuple[int, ...]]  # the ones that are up, by seat
    call: tuple[int, Move] | None = None  # who lifted them, and how
    reveal: Reveal | None = None  # only if every cup is known


class DiceBoard(Board[Scene]):
    def scene_of_game(self, game: Game, seat: int, all_up: bool, deciding: bool) -> Scene:
        view, reveal = game.view(seat), game.reveal
        if not reveal or deciding:
            return Scene(view, {s: game.cups[s] for s in game.known_seats if all_up or s == seat})
        view = replace(
            view,
            counts=tuple(map(len, reveal.cups)),
            bids=reveal.bids,
            to_act=None,
            one_die_round=reveal.one_die_round,
        )
        cups = {s: reveal.cups[s] for s in game.known_seats}
        call = reveal.caller, EXACT if reveal.exact else CALL
        return Scene(view, cups, call, reveal if is_counted(game) else None)

    def describe(self, scene: Scene) -> list[str]:
        view, reveal = scene.view, scene.reveal
        lines = [
            words.cup_text(name, tuple(sorted(scene.cups[seat])))
            if scene.cups.get(seat)
            else words.seat_text(name, view.counts[seat])
            for seat, name in enumerate(self.names)
        ]
        lines += [
            tr("{name}: {move}").format(name=self.names[seat], move=words.move_text(move))
            for seat, move in (*view.bids, *filter(None, [scene.call]))
        ]
        if reveal:
            lines += [words.found_text(reveal), loss_text(reveal, self.labels)]
        return [*lines, tr("One-die round") if view.one_die_round else ""]

    def paint(self, painter: QPainter, scene: Scene) -> None:
        self._paint_middle(painter, scene)
        for seat in range(scene.view.seats):
            self._paint_seat(painter, scene, seat)

    def _paint_middle(self, painter: QPainter, scene: Scene) -> None:
        view, reveal = scene.view, scene.reveal
        panel = PANEL.translated(0, self.stretch / 2)
        x, y, room = MIDDLE, panel.center().y(), panel.width() - 8
        paint_rounded(
            painter, panel, 12, theme.colour("#04180F", 0.45), theme.colour("#E8DDB0", 0.22)
        )
        if view.bids:
            seat, bid = view.bids[-1]
            self.say(painter, x, y - 39, self.names[seat], room)
            pictures.paint_bid(painter, x - (10 if bid.quantity < 10 else -4), y, 44, bid, False)
        else:
            self.say(painter, x, y - 14, tr("No bid yet"), room, theme.IVORY)
        if reveal:
            self.say(painter, x, y + 39, words.found_text(reveal), room, theme.BRASS)
        else:
            total = tr("%n dice in play", "", view.total)
            self.say(painter, x, y + (39 if view.bids else 14), total, room)
        note = tr("One-die round") if view.one_die_round else ""
        if text := loss_text(reveal, self.labels) if reveal else note:
            scale = 0.9 * self.lettering
            shown = pill(text, theme.IVORY, theme.INK, room=VERDICT_ROOM / scale)
            self.put(painter, shown, x, VERDICT_Y + self.stretch / 2, scale)

    def _paint_seat(self, painter: QPainter, scene: Scene, seat: int) -> None:
        view, count = scene.view, scene.view.counts[seat]
        place = (seat - view.seat) % view.seats
        x, y = PLATES[view.seats][place - 1] if place else OWN_PLATE
        y += self.stretch if not place else self.stretch // 2 if y > SIDES_FROM else 0
        cup = x, y + (CUP_BELOW if place else -OWN_CUP_ABOVE)
        plate = self.nameplate(
            painter, x, y, seat, to_act=seat == view.to_act, room=176 if place else 320
        )
        if not count:
            self.say(painter, *cup, tr("Out"), 140)
        elif seat in scene.cups and not (place or scene.call):
            self._paint_throw(painter, cup, scene.cups[seat])
        elif seat in scene.cups:
            self._paint_dice(painter, cup, 0.62 if place else 0.95, scene.cups[seat], scene.reveal)
        else:
            self.put(painter, pictures.cup(self.settings.cup), *cup, 0.43)
            self.put(painter, pictures.number(count), cup[0] + 26, cup[1] + 12, self.lettering)
        bids, tail = [bid for s, bid in view.bids if s == seat], (0, -1) if place else (-1, 0)
        if scene.call and seat == scene.call[0]:
            bubble = speech(words.move_text(scene.call[1]), tail, live=True)
        elif bids:
            bubble = pictures.bid_bubble(bids[-1], tail, bids[-1] == view.standing)
        else:
            return
        scale = self.lettering * 0.68
        if place:
            self.put(painter, bubble, x, y + BUBBLE_BELOW, scale)
        else:
            beside = plate.right() + (bubble.width / 2 + BUBBLE_TAIL) * scale
            self.put(painter, bubble, beside, y, scale)

    def _paint_throw(
        self, painter: QPainter, middle: tuple[int, int], cup: tuple[int, ...]
    ) -> None:
        """The viewer's dice as they lie at the real table, and larger on a tall board."""
        scale = 0.66 + min(self.stretch, 80) / 500
        for i, value in enumerate(sorted(cup)):
            x = middle[0] + (i - (len(cup) - 1) / 2) * OWN_DIE_STEP * scale
            self.put(painter, pictures.own_die(value, i), x, middle[1] + 24 - 44 * scale, scale)

    def _paint_dice(
        self,
        painter: QPainter,
        middle: tuple[int, int],
        scale: float,
        cup: tuple[int, ...],
        reveal: Reveal | None,
    ) -> None:
        for i, value in enumerate(sorted(cup)):
            x, y = middle[0] + (i - (len(cup) - 1) / 2) * DIE_STEP * scale, middle[1]
            with saved(painter):
                if reveal and count_matching((value,), reveal.bid.face, reveal.wild):
                    self.put(painter, pictures.light(42), x, y, scale)
                elif reveal:
                    painter.setOpacity(NOT_COUNTED)
                self.put(painter, pictures.lifted_die(value), x, y, scale)
