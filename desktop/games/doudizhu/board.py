"""The small Dou Dizhu table."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from core.doudizhu import Card, Cards, Game, Pass, View
from desktop.games.doudizhu import pictures, words
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.suits import suited
from desktop.parts.board import MIDDLE, Board
from desktop.table.pieces import FADED, pill
from desktop.ui import theme
from desktop.ui.i18n import tr

SIDES = {1: 458, 2: 142}  # by place at the table, anticlockwise from the viewer
PLATE_Y, SIDE_HAND_Y, SIDE_WORD_Y = 23, 80, 136
CAPTION_Y, PLAY_Y, HAND_Y, OWN_PLATE_Y = 168, 222, 314, 377
EXTRA_Y = 62
ROW = 10  # the cards in each row of a side hand that is face up
ROW_STEP = 27
ALARM_AT = 2  # cards


@dataclass(frozen=True)
class Scene:
    view: View
    hands: dict[int, Cards]  # the ones that are up, by seat
    extra: Cards  # empty while face down
    standing: Cards
    redealt: bool = False


class CardsBoard(Board[Scene]):
    def scene_of_view(self, view: View) -> Scene:
        standing = view.standing.ranks if view.standing else ()
        cards, held = suited((*view.hand, *standing)), len(view.hand)
        return Scene(view, {view.seat: cards[:held]}, suited(view.extra), cards[held:])

    def scene_of_game(self, game: Game, seat: int, all_up: bool, deciding: bool) -> Scene:
        faces = game.faces(seat)
        all_up = all_up or game.reveal is not None
        return Scene(
            game.view(seat),
            dict(enumerate(game.hands)) if all_up else {seat: faces.hand},
            game.extra if all_up else faces.extra,
            next(filter(None, faces.laid[:-3:-1]), ()),
            redealt=bool(game.redeal and not game.bids and not deciding),
        )

    def describe(self, scene: Scene) -> list[str]:
        view, lines = scene.view, [self._caption(scene)]
        for seat, name in enumerate(self.names):
            left = tr("%n left", "cards", view.counts[seat])
            facts = (words.role_text(view, seat), _last_word(view, seat), left)
            held = _ranks_text(scene.hands.get(seat, ()))
            lines.append(f"{name}: {', '.join(filter(None, (*facts, held)))}")
        if scene.extra:
            lines.append(f"{tr('Extra cards')}: {_ranks_text(scene.extra)}")
        return [*lines, words.stake_text(view.stake)]

    def paint(self, painter: QPainter, scene: Scene) -> None:
        view = scene.view
        self._paint_row(painter, scene.extra or (None,) * 3, MIDDLE, EXTRA_Y, 34, room=72)
        if view.stake.bid:
            stake = tr("Stake {value}").format(value=view.stake.value)
            self.say(painter, MIDDLE, EXTRA_Y + 40, stake, room=90)
        for place, x in SIDES.items():
            self._paint_side(painter, scene, (view.seat + place) % view.seats, x)
        caption_y = CAPTION_Y if scene.standing else PLAY_Y - 20
        self.say(painter, MIDDLE, caption_y, self._caption(scene), 520, theme.IVORY)
        self._paint_row(painter, scene.standing, MIDDLE, PLAY_Y, 54, room=500)
        self._paint_row(painter, scene.hands[view.seat], MIDDLE, HAND_Y, 56, room=524)
        right = self._paint_plate(painter, view, view.seat, MIDDLE, OWN_PLATE_Y)
        if word := _last_word(view, view.seat):
            said = pill(word, FADED, theme.INK)
            beside = right + 8 + said.width * self.lettering / 2
            self.put(painter, said, beside, OWN_PLATE_Y, self.lettering)

    def _paint_side(self, painter: QPainter, scene: Scene, seat: int, x: float) -> None:
        view, count = scene.view, scene.view.counts[seat]
        self._paint_plate(painter, view, seat, x, PLATE_Y)
        if seat in scene.hands:
            cards = sorted(scene.hands[seat], reverse=True)
            self._paint_row(painter, cards[:ROW], x, SIDE_HAND_Y, 44, room=216)
            self._paint_row(painter, cards[ROW:], x, SIDE_HAND_Y + ROW_STEP, 44, room=216)
        else:
            self._paint_row(painter, (None,) * count, x, SIDE_HAND_Y, 44, room=38 + 6 * count)
            left = tr("%n left", "cards", count)
            fill = theme.VERMILION if count <= ALARM_AT else theme.PANEL
            self.put(painter, pill(left, fill), x, SIDE_HAND_Y + 14, self.lettering * 0.9)
        if word := _last_word(view, seat):
            self.put(painter, pill(word, FADED, theme.INK), x, SIDE_WORD_Y, self.lettering * 0.9)

    def _paint_plate(self, painter: QPainter, view: View, seat: int, x: float, y: float) -> float:
        """Gives the plate's right edge."""
        role = words.role_text(view, seat)
        icon = role and ("crown" if seat == view.landlord else "hat")
        to_act = seat == view.to_act
        plate = self.nameplate(painter, x, y, seat, to_act=to_act, room=264, note=role, icon=icon)
        return plate.right()

    def _paint_row(
        self,
        painter: QPainter,
        cards: Sequence[Card | None],
        x: float,
        y: float,
        width: float,
        room: float,
    ) -> None:
        """High to low, as far apart as `room` allows."""
        gaps, four_colour = len(cards) - 1, FOUR_COLOUR.get(self.settings)
        step = min(width + 3, (room - width) / max(gaps, 1))
        for i, face in enumerate(sorted(cards, key=lambda card: card or (), reverse=True)):
            picture = pictures.card(face, width, four_colour)
            self.put(painter, picture, x + (i - gaps / 2) * step, y)

    def _caption(self, scene: Scene) -> str:
        view = scene.view
        if view.standing and view.standing_seat is not None:
            return words.said_text(self.names[view.standing_seat], view.standing)
        if view.landlord is None:
            return tr("Nobody bids. Dealing again") if scene.redealt else tr("Bidding")
        return tr("To lead: {name}").format(name=self.names[view.to_act or 0])


def _last_word(view: View, seat: int) -> str:
    """A bid or a pass that still tells something. A play speaks for itself."""
    if not view.plays:
        return next((words.move_text(move, True) for s, move in view.bids if s == seat), "")
    recent = view.plays[1 - view.seats :]
    passed = any(s == seat and isinstance(move, Pass) for s, move in recent)
    return tr("Pass") if passed else ""


def _ranks_text(cards: Cards) -> str:
    return " ".join(words.index_text(card.rank) for card in sorted(cards, reverse=True))
