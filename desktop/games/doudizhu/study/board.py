"""The small Dou Dizhu table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import copysign

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.doudizhu import Card, Cards, Game, Move, Pass, Play, View
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.table import pictures
from desktop.games.doudizhu.table.scene import ALARM_AT
from desktop.games.doudizhu.table.sorting import as_laid, high_first
from desktop.games.doudizhu.text import words
from desktop.parts.board import MIDDLE, Board
from desktop.table.stage.pictures import FADED, pill
from desktop.ui import theme
from desktop.ui.art.canvas import box
from desktop.ui.art.cards import WILD_INK, WILD_PAPER
from desktop.ui.i18n import tr

SIDES = (458, 142)  # anticlockwise from the viewer
PLATE_Y, SIDE_HAND_Y, SIDE_WORD_Y = 23, 80, 136
CAPTION_Y, PLAY_Y, HAND_Y, OWN_PLATE_Y = 166, 218, 316, 377
EXTRA_Y = 62
ALLOWANCE_Y, ASIDE_Y = 54, 94
DOUBLED_X, DOUBLED_Y = (28, 572), 50  # of the side seats' marks, left and right
ROW = 10  # the most cards in a row of a side hand that is face up
ROW_STEP, RAISED_BY, WORD_ASIDE = 40, 13, 70
OVERLAY_WIDTH, OVERLAY_HEIGHT = 520, 96  # in pixels
OVERLAY_FOOT = HAND_Y - 56  # just clear of a raised card

Spot = tuple[Card | None, float, float, float]  # a card, its middle and its width


@dataclass(frozen=True)
class Scene:
    view: View
    hands: dict[int, Cards]  # the ones that are up, by seat
    extra: Cards  # empty while face down
    standing: Cards
    redealt: bool = False
    aside: Cards = ()  # at a table of two, once every hand is up
    wild_known: bool = True


class CardsBoard(Board[Scene]):
    """While `picking`, a click raises a card of the seat to act."""

    picked = Signal(tuple)  # the ranks that clicks have raised
    confirmed = Signal()  # by a right click

    picking = False
    raised: Cards = ()
    _pointing = False  # whether the raised cards only show a move, so that a click starts afresh
    _overlay: QWidget | None = None

    def scene_of_game(self, game: Game, seat: int, all_up: bool, deciding: bool) -> Scene:
        faces = game.faces(seat)
        all_up = all_up or game.reveal is not None
        all_known = game.extra_known and len(game.known_seats) == game.seats
        return Scene(
            game.view(seat),
            {s: game.hands[s] for s in game.known_seats if all_up or s == seat},
            game.extra if all_up and game.extra_known else faces.extra,
            next(filter(None, faces.laid[: -game.seats : -1]), ()),
            redealt=bool(game.redeal and not game.bids and not deciding),
            aside=game.aside if all_up and all_known else (),
            wild_known=game.wild_known,
        )

    def point_out(self, move: Move | None) -> None:
        wild = self.scene.view.wild if self.scene else None
        self.raised = ()  # or another move's cards would be preferred to the ones that are played
        self.raise_ranks(move.cards(wild) if isinstance(move, Play) else ())
        self._pointing = True

    def raise_ranks(self, ranks: Sequence[int]) -> None:
        """Raises a card for each rank, preferring those that are raised already."""
        wanted, raised = Counter(ranks), []
        for card in sorted(self._movers_hand, key=lambda card: card not in self.raised):
            if wanted[card.rank]:
                wanted[card.rank] -= 1
                raised.append(card)
        self.raised, self._pointing = tuple(raised), False
        self.update()

    def place_of(self, card: Card) -> QPointF:
        """A point in the widget where a click takes `card`."""
        _, x, y, width = next(spot for spot in self._movers_spots() if spot[0] == card)
        return self.to_widget.map(QPointF(x - width / 2 + 8, y - width / 2))

    def lay_over(self, panel: QWidget) -> None:
        """Keeps `panel` over the middle of the table, so that showing it moves nothing."""
        self._overlay = panel
        panel.setParent(self)
        panel.hide()
        self._place_overlay()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_overlay()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.picking:
            event.ignore()
        elif event.button() == Qt.MouseButton.RightButton:
            self.confirmed.emit()
        else:
            self.picked.emit(tuple(card.rank for card in self._raised_by_click(event.position())))

    def describe(self, scene: Scene) -> list[str]:
        view, lines = scene.view, [self._caption(scene)]
        for seat in range(view.seats):
            left = tr("%n left", "cards", view.counts[seat])
            facts = (words.role_text(view, seat), _last_word(view, seat), left)
            held = _ranks_text(scene.hands.get(seat, ()))
            lines.append(f"{self.names[seat]}: {', '.join(filter(None, (*facts, held)))}")
        if scene.extra:
            lines.append(f"{tr('Extra cards')}: {_ranks_text(scene.extra)}")
        if scene.aside:
            lines.append(f"{words.aside_text(len(scene.aside))}, {_ranks_text(scene.aside)}")
        if not view.ending:
            lines.append(words.stake_text(view.stake, view.rules))
        lines += [_wild_label(scene), words.allowance_text(view) * (view.rules.seats == 2)]
        if view.stake.doubled:
            lines += [words.doubles_text(view.stake, self.names), _stake_label(view)]
        return lines

    def paint(self, painter: QPainter, scene: Scene) -> None:
        view = scene.view
        if not view.ending:
            extra = high_first(scene.extra) or (None,) * 3
            self._paint_cards(painter, _row(extra, MIDDLE, EXTRA_Y, 34, 72), view.wild)
            if view.stake.bid:
                self.say(painter, MIDDLE, EXTRA_Y + 40, _stake_label(view), room=140)
        if view.wild is not None:
            sign = pill(_wild_label(scene), WILD_PAPER, WILD_INK, "star")
            self.put(painter, sign, MIDDLE, EXTRA_Y + 68, self.lettering * 0.9)
        if view.rules.seats == 2:
            self._paint_empty_side(painter, scene)
        for seat in range(view.seats):
            self._paint_seat(painter, scene, seat)
        lower = self.stretch / 2
        caption_y = (CAPTION_Y if scene.standing else PLAY_Y - 16) + lower
        self.say(painter, MIDDLE, caption_y, self._caption(scene), 520, theme.IVORY)
        laid = dict(as_laid(scene.standing, view.standing)) if view.standing else {}
        self._paint_cards(painter, _row([*laid], MIDDLE, PLAY_Y + lower, 52, 500), view.wild, laid)

    def _place_overlay(self) -> None:
        if self._overlay:
            width = min(self.width(), OVERLAY_WIDTH)
            foot = round(self.to_widget.map(QPointF(MIDDLE, OVERLAY_FOOT + self.stretch)).y())
            left, top = (self.width() - width) // 2, max(foot - OVERLAY_HEIGHT, 0)
            self._overlay.setGeometry(left, top, width, OVERLAY_HEIGHT)

    @property
    def _movers_hand(self) -> Cards:
        scene = self.scene
        if scene is None or scene.view.to_act is None:
            return ()
        return scene.hands.get(scene.view.to_act, ())

    @property
    def _lift(self) -> int:
        """A side hand has no room to raise a card, so its other cards are shaded instead."""
        return RAISED_BY if self.scene and self.scene.view.to_act == self.scene.view.seat else 0

    def _movers_spots(self) -> list[Spot]:
        if not (self.scene and self._movers_hand):
            return []
        return _hand(self.scene, self.scene.view.to_act or 0, self.stretch)

    def _raised_by_click(self, point: QPointF) -> Cards:
        """A click beside the cards lowers them all."""
        spot = self.to_widget.inverted()[0].map(point)
        hits = [
            card
            for card, x, y, width in self._movers_spots()
            if card and box(x, y - self._lift / 2, width, width * 1.4 + self._lift).contains(spot)
        ]
        picked = set() if self._pointing else set(self.raised)
        self.raised, self._pointing = tuple(picked ^ {hits[-1]}) if hits else (), False
        self.update()
        return self.raised

    def _paint_empty_side(self, painter: QPainter, scene: Scene) -> None:
        """Where a third player would sit: the allowance, and the cards that nobody was dealt."""
        x, view = SIDES[-1], scene.view
        self.say(painter, x, ALLOWANCE_Y, words.allowance_text(view), room=200)
        if scene.aside:
            cards = high_first(scene.aside, view.wild)
            self._paint_cards(painter, _row(cards, x, ASIDE_Y, 34, 190), view.wild)
            self.say(painter, x, ASIDE_Y + 38, words.aside_text(len(cards)), room=200)

    def _paint_seat(self, painter: QPainter, scene: Scene, seat: int) -> None:
        view, own = scene.view, seat == scene.view.seat
        x, role = _middle(view, seat), words.role_text(view, seat)
        self._paint_cards(painter, _hand(scene, seat, self.stretch), view.wild)
        own_y = OWN_PLATE_Y + self.stretch
        plate = self.nameplate(
            painter,
            x,
            own_y if own else PLATE_Y,
            seat,
            to_act=seat == view.to_act,
            room=280,
            note=role,
            icon=role and ("crown" if seat == view.landlord else "hat"),
        )
        if seat in view.stake.doubled:
            chip, scale = pill("×2", theme.BRASS, theme.INK), self.lettering * 0.9
            across = plate.left() - chip.width * scale / 2 if own else DOUBLED_X[x > MIDDLE]
            self.put(painter, chip, across, own_y if own else DOUBLED_Y, scale)
        if seat not in scene.hands:
            count = view.counts[seat]
            fill = theme.VERMILION if view.cards_to_go(seat) <= ALARM_AT else theme.PANEL
            y = (HAND_Y + self.stretch if own else SIDE_HAND_Y) + 14
            self.put(painter, pill(tr("%n left", "cards", count), fill), x, y, self.lettering * 0.9)
        if word := _last_word(view, seat):
            said, scale = pill(word, FADED, theme.INK), self.lettering * 0.9
            beside = plate.right() + 8 + said.width * scale / 2
            across, down = (beside, own_y) if own else _word_spot(scene, seat)
            self.put(painter, said, across, down, scale)

    def _paint_cards(
        self,
        painter: QPainter,
        spots: Sequence[Spot],
        wild: int | None,
        faces: Mapping[Card, Card] = {},
    ) -> None:
        """`faces` has what played wild cards stand for."""
        four_colour, back = FOUR_COLOUR.get(self.settings), self.settings.back
        marked = [card for card, _, y, _ in spots if card in self.raised and y != EXTRA_Y]
        for card, x, y, width in spots:
            face, is_wild = (faces.get(card, card), card.rank == wild) if card else (None, False)
            raised = card in marked
            picture = pictures.card(
                face,
                width,
                four_colour,
                selected=raised,
                beaten=bool(marked) and not (raised or self._lift),
                back=back,
                wild=is_wild,
                fanned=True,
            )
            self.put(painter, picture, x, y - self._lift * raised)

    def _caption(self, scene: Scene) -> str:
        view = scene.view
        if view.standing and view.standing_seat is not None:
            return words.said_text(self.names[view.standing_seat], view.standing, wild=view.wild)
        if view.phase == "bidding":
            return tr("Nobody bids. Dealing again") if scene.redealt else tr("Bidding")
        if view.phase == "doubling":
            return tr("Doubling")
        return tr("To lead: {name}").format(name=self.names[view.to_act or 0])


def _stake_label(view: View) -> str:
    return tr("Stake {value}").format(value=words.own_stake(view))


def _wild_label(scene: Scene) -> str:
    if scene.view.wild is None:
        return ""
    text = words.wild_text(scene.view.wild)
    return text if scene.wild_known else tr("{wild} (made up)").format(wild=text)


def _middle(view: View, seat: int) -> float:
    sides = (MIDDLE,) if view.ending and view.seats == 2 else SIDES  # no extra cards lie there
    return (MIDDLE, *sides)[(seat - view.seat) % view.seats]


def _hand(scene: Scene, seat: int, stretch: int) -> list[Spot]:
    x, count, own = _middle(scene.view, seat), scene.view.counts[seat], seat == scene.view.seat
    if seat not in scene.hands:
        return _row(
            (None,) * count, x, HAND_Y + stretch if own else SIDE_HAND_Y, 44, 38 + 6 * count
        )
    cards = high_first(scene.hands[seat], scene.view.wild)
    if own:
        return _row(cards, x, HAND_Y + stretch, 58, 524)
    upper = count if count <= ROW else (count + 1) // 2
    return [
        *_row(cards[:upper], x, SIDE_HAND_Y, 44, 216),
        *_row(cards[upper:], x, SIDE_HAND_Y + ROW_STEP, 44, 216),
    ]


def _word_spot(scene: Scene, seat: int) -> tuple[float, float]:
    """Under a side hand. Below a second row, it moves outwards to keep clear of the caption."""
    x = _middle(scene.view, seat)
    if len(scene.hands.get(seat, ())) <= ROW:
        return x, SIDE_WORD_Y
    return x + copysign(WORD_ASIDE, x - MIDDLE), SIDE_WORD_Y + ROW_STEP


def _row(cards: Sequence[Card | None], x: float, y: float, width: float, room: float) -> list[Spot]:
    """Centred on a point, and spread as far as `room` allows."""
    gaps = len(cards) - 1
    step = min(width + 3, (room - width) / max(gaps, 1))
    return [(card, x + (i - gaps / 2) * step, y, width) for i, card in enumerate(cards)]


def _last_word(view: View, seat: int) -> str:
    """A seat's bid or double before play, and then its pass on the play that stands."""
    if not view.plays:
        return dict(words.doubling_texts(view) or words.bidding_texts(view)).get(seat, "")
    last, move = view.plays[-1]
    return tr("Pass") if view.standing and last == seat and isinstance(move, Pass) else ""


def _ranks_text(cards: Cards) -> str:
    return " ".join(words.index_text(card.rank) for card in sorted(cards, reverse=True))
