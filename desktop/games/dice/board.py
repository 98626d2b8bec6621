"""The small Liar's Dice table."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from PySide6.QtGui import QPainter

from core.dice import CALL, WILD, Game, Reveal, View
from desktop.games.dice import pictures, words
from desktop.parts.board import MIDDLE, Board
from desktop.records import PLAYER
from desktop.table.pieces import pill, speech
from desktop.ui import theme
from desktop.ui.art.canvas import box, saved
from desktop.ui.i18n import tr
from desktop.ui.picture import slab

Points: TypeAlias = tuple[tuple[int, int], ...]

# By place at the table, clockwise from the viewer.
PLATES: Points = ((MIDDLE, 377), (104, 128), (MIDDLE, 23), (496, 128))
CUPS: Points = ((MIDDLE, 327), (104, 186), (MIDDLE, 78), (496, 186))
BUBBLES = ((478, 327), (104, 248), (440, 78), (496, 248))
TAILS = ((-1, 0), (0, -1), (-1, 0), (0, -1))
DIE_SCALES = (0.95, 0.6, 0.66, 0.6)
DIE_STEP = 48
PANEL = box(MIDDLE, 186, 228, 128)
VERDICT_Y = 276
NOT_COUNTED = 0.45  # opacity


@dataclass(frozen=True)
class Scene:
    view: View
    cups: dict[int, tuple[int, ...]]  # the ones that are up, by seat
    reveal: Reveal | None = None


class DiceBoard(Board[Scene]):
    def scene_of_view(self, view: View) -> Scene:
        return Scene(view, {view.seat: view.cup})

    def scene_of_game(self, game: Game, seat: int, all_up: bool, deciding: bool) -> Scene:
        view = game.view(seat)
        if game.reveal and not deciding:
            cups = game.reveal.cups
            view = replace(view, counts=tuple(map(len, cups)), bids=game.reveal.bids, to_act=None)
            return Scene(view, dict(enumerate(cups)), game.reveal)
        return Scene(view, dict(enumerate(game.cups))) if all_up else self.scene_of_view(view)

    def describe(self, scene: Scene) -> list[str]:
        view, reveal = scene.view, scene.reveal
        lines = [
            words.cup_text(name, tuple(sorted(scene.cups[seat])))
            if scene.cups.get(seat)
            else words.seat_text(name, view.counts[seat])
            for seat, name in enumerate(self.names)
        ]
        lines += [words.said_text(self._person(s), self.names[s], bid) for s, bid in view.bids]
        if reveal:
            caller = reveal.caller
            lines.append(words.said_text(self._person(caller), self.names[caller], CALL))
            lines += [words.found_text(reveal), self._verdict(reveal)]
        return lines

    def paint(self, painter: QPainter, scene: Scene) -> None:
        self._paint_middle(painter, scene)
        for seat, count in enumerate(scene.view.counts):
            place = (seat - scene.view.seat) % scene.view.seats
            to_act = seat == scene.view.to_act
            self.nameplate(
                painter, *PLATES[place], seat, to_act=to_act, room=152 if place % 2 else 260
            )
            if not count:
                self.say(painter, *CUPS[place], tr("Out"), 140)
            elif seat in scene.cups:
                self._paint_dice(painter, place, scene.cups[seat], scene.reveal)
            else:
                x, y = CUPS[place]
                self.put(painter, pictures.cup(), x, y, 0.52)
                self.put(painter, pictures.number(count), x + 28, y + 18, self.lettering * 1.1)
            self._paint_last_word(painter, scene, seat, place)

    def _paint_middle(self, painter: QPainter, scene: Scene) -> None:
        view, reveal = scene.view, scene.reveal
        x, y, room = MIDDLE, PANEL.center().y(), PANEL.width() - 16
        slab(painter, PANEL, 12, theme.colour("#04180F", 0.45), theme.colour("#E8DDB0", 0.22))
        if view.bids:
            seat, bid = view.bids[-1]
            self.say(painter, x, y - 45, self.names[seat], room)
            pictures.paint_bid(painter, x - (10 if bid.quantity < 10 else -4), y, 50, bid, False)
        else:
            self.say(painter, x, y - 14, tr("No bid yet"), room, theme.IVORY)
        if reveal:
            self.say(painter, x, y + 45, words.found_text(reveal), room, theme.BRASS)
            verdict = pill(self._verdict(reveal), theme.IVORY, theme.INK)
            self.put(painter, verdict, x, VERDICT_Y, min(self.lettering, 290 / verdict.width))
        else:
            total = tr("%n dice in play", "", view.total)
            self.say(painter, x, y + (45 if view.bids else 14), total, room)

    def _paint_dice(
        self, painter: QPainter, place: int, cup: tuple[int, ...], reveal: Reveal | None
    ) -> None:
        (middle, y), scale = CUPS[place], DIE_SCALES[place]
        for i, value in enumerate(sorted(cup)):
            x = middle + (i - (len(cup) - 1) / 2) * DIE_STEP * scale
            with saved(painter):
                if reveal and value in (WILD, reveal.bid.face):
                    self.put(painter, pictures.light(42), x, y, scale)
                elif reveal:
                    painter.setOpacity(NOT_COUNTED)
                self.put(painter, pictures.lifted_die(value), x, y, scale)

    def _paint_last_word(self, painter: QPainter, scene: Scene, seat: int, place: int) -> None:
        bids = [bid for bidder, bid in scene.view.bids if bidder == seat]
        if scene.reveal and seat == scene.reveal.caller:
            bubble = speech(words.move_text(CALL), TAILS[place], live=True)
        elif bids:
            bubble = pictures.bid_bubble(bids[-1], TAILS[place], bids[-1] == scene.view.standing)
        else:
            return
        self.put(painter, bubble, *BUBBLES[place], self.lettering * 0.76)

    def _person(self, seat: int) -> int:
        """The seat to give `words`, which calls the player's "you". A friend is spoken of."""
        return len(self.names) if seat == PLAYER and self.player_name else seat

    def _verdict(self, reveal: Reveal) -> str:
        if self._person(reveal.loser) == reveal.loser:
            return words.verdict_text(reveal, self.names)
        last = len(reveal.cups[PLAYER]) == 1
        text = tr("{name} is out") if last else tr("{name} loses a die")
        return text.format(name=self.player_name)
