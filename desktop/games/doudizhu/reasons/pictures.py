"""A hand laid out as plays, with a mark under each: the pictures of the coach's reasons."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach.doudizhu.bids import Weighing
from ai.coach.doudizhu.facts import HIGH, body_of
from ai.coach.doudizhu.splits import Mark, Split, differ_only_in_order
from core.doudizhu import Game, Play, write_ranks
from core.doudizhu.cards import take, without
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.reasons import phrases
from desktop.games.doudizhu.suits import suited
from desktop.games.doudizhu.text import words
from desktop.parts.coach_text import Scene
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH, box
from desktop.ui.art.cards import JOKERS, WILD_PAPER
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, RIGHT, paint_rounded, text_width, write
from desktop.ui.widgets import column, label

GOOD, BAD, QUIET = theme.FELT_LIGHT, theme.VERMILION, theme.LINE
WEIGHTS = {Mark.WINNER: 1, Mark.LOOSE: -1, Mark.NEITHER: 0, Mark.WILD: 0}

HEADING, SECOND_LINE, MARKS = 20, 15, 12  # heights
WIDEST_CARD, NARROWEST_CARD, TILE_HEIGHT = 40, 26, 22
OVERLAP, GAP = 0.56, 0.2  # of a card's width: from card to card in a play, and between plays


class Row(NamedTuple):
    title: str
    plays: Sequence[tuple[Play, int]]  # with so many good marks; or below 0, a bad one
    good: str  # what the marks add up to
    bad: str
    note: str = ""  # in place of those


def split_picture(splits: Sequence[Split], scene: Scene) -> QWidget | None:
    """Where only the order differs, counts would favour whichever move is itself a loose play."""
    view = _game(scene).view(scene.position.to_act or 0)
    is_order = len(splits) == 2 and not view.standing and differ_only_in_order(*splits)
    rows = [
        Row(
            phrases.filled(tr("After {move}"), {"move": phrases.move_phrase(view, split.move)}),
            [(play, WEIGHTS[mark]) for play, mark in split.groups],
            "" if is_order else phrases.winners_text(len(split.winners)),
            "" if is_order else _loose_text(len(split.loose)),
        )
        for split in splits
        if split.groups
    ]
    if is_order:
        rows[-1] = rows[-1]._replace(note=tr("only the order of the plays differs"))
    return _with_legend(HandPicture(rows, scene), scene) if rows else None


def weighing_picture(hand: Weighing, scene: Scene) -> QWidget:
    controls = tr("controls count {count}").format(count=hand.controls)
    row = Row(tr("Your hand"), hand.plays, controls, _loose_text(hand.loose))
    return _with_legend(WeighingPicture([row], scene), scene)


def _loose_text(count: int) -> str:
    return phrases.loose_text(count) if count else tr("no loose plays", "on its own")


def _with_legend(picture: "HandPicture", scene: Scene) -> QWidget:
    """Where there is no room for it, the legend is only the picture's tooltip."""
    if scene.compact or not picture.legend():
        return picture
    legend, both = label(picture.legend(), wrap=True), QWidget()
    legend.setStyleSheet(f"color: {QUIET}; font-size: 12px")
    both.setLayout(column(picture, legend, spacing=4))
    both.setAccessibleName(picture.accessibleName())
    return both


class HandPicture(QWidget):
    """Where cards would be too narrow to read, each play is a tile with its ranks."""

    def __init__(self, rows: Sequence[Row], scene: Scene) -> None:
        super().__init__()
        self._rows, self._compact = rows, scene.compact
        game, seat = _game(scene), scene.position.to_act or 0
        self._held, self._view = game.faces(seat).hand, game.view(seat)
        self._four_colour = FOUR_COLOUR.get(scene.settings)
        self._heading = HEADING
        self.setFixedHeight(self.full_height())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(" ".join(map(_spoken, rows)))
        self.setToolTip(self.legend())
        self.setAccessibleDescription(self.legend())

    def legend(self) -> str:
        """Of the marks that are drawn."""
        weights, said = {weight for row in self._rows for _, weight in row.plays}, []
        if 1 in weights:
            said.append(
                tr(
                    "A solid green mark is a sure winner: going by the unseen cards, and how many "
                    "each holds, no opponent could top it without a bomb."
                )
            )
        if -1 in weights:
            said.append(
                tr(
                    "A hollow red mark is a loose play: a single or pair below queens that is no "
                    "sure winner."
                )
            )
        high = [write_ranks([rank] * n) for rank, n in enumerate(self._view.unseen) if rank >= HIGH]
        if cards := phrases.cards_text(" ".join(reversed(high))):
            said.append(tr("Still out, from queens up: {cards}."))
        if self._view.allowance_of(self._view.seat):
            said.append(tr("Loose plays that your allowance covers have no mark."))
        if self._view.wild in self._view.hand:
            said.append(tr("A gold card is wild. In a play, it shows the rank that it stands for."))
        return phrases.filled(" ".join(said), {"cards": cards})

    @property
    def row_height(self) -> float:
        return self._heading + MARKS + (TILE_HEIGHT if self._compact else 1.4 * WIDEST_CARD + 6)

    def full_height(self) -> int:
        return round(len(self._rows) * self.row_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The counts go under a title that leaves them no room."""
        needed = max(
            text_width(row.title, self._font())
            + sum(text_width(count, self._font(600)) + 8 for count in row[2:] if count)
            for row in self._rows
        )
        self._heading = HEADING + SECOND_LINE * (needed + 2 > self.width())
        self.setFixedHeight(self.full_height())

    def _font(self, weight: int = 500) -> QFont:
        return theme.font(theme.SMALLEST_TEXT if self._compact else 12, weight)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        spans = (sum(map(_span, row.plays)) - GAP for row in self._rows)
        card_width = min(WIDEST_CARD, (self.width() - 4) / max(spans))
        for number, row in enumerate(self._rows):
            top = number * self.row_height
            self._paint_heading(painter, row, top + HEADING / 2 - 1)
            if self._compact or card_width < NARROWEST_CARD:
                places = self._paint_tiles(painter, row, top + self._heading)
            else:
                places = self._paint_cards(painter, row, top + self._heading + 2, card_width)
            for place, (_, weight) in zip(places, row.plays, strict=True):
                self.paint_marks(
                    painter, QRectF(place.left(), place.bottom() + 3, place.width(), 5), weight
                )

    def paint_marks(self, painter: QPainter, rect: QRectF, weight: int) -> None:
        if weight:
            _paint_mark(painter, rect.adjusted(1, 0, -1, 0), weight > 0)

    def _paint_heading(self, painter: QPainter, row: Row, y: float) -> None:
        x, below = self.width() - 1.0, self._heading - HEADING
        counts = (row.note, 0, QUIET), (row.bad, -1, BAD), (row.good, 1, GOOD)
        for text, sign, ink in (it for it in counts if it[0]):
            colour = ink if any(sign * weight > 0 for _, weight in row.plays) else QUIET
            x -= write(painter, x, y + below, text, self._font(600), colour, RIGHT) + 8
        write(painter, 1, y, row.title, self._font(), QUIET, room=self.width() if below else x)

    def _paint_cards(self, painter: QPainter, row: Row, top: float, width: float) -> list[QRectF]:
        wild = self._view.wild
        ranks = [held for play, _ in row.plays for _, held in _shown(play, wild)]
        played = Counter(card.rank for card in self._held) - Counter(ranks)
        left = without(self._held, take(self._held, [*played.elements()]))
        cards, places, x = iter(suited(ranks, left)), [], 2.0
        for group in row.plays:
            for at, (rank, held) in enumerate(_shown(group[0], wild)):
                place = QRectF(x + at * OVERLAP * width, top, width, 1.4 * width)
                card, is_wild = next(cards)._replace(rank=rank), held == wild
                art.paint_card(
                    painter, place, card, four_colour=self._four_colour, compact=True, wild=is_wild
                )
            places.append(QRectF(x, top, (_span(group) - GAP) * width, 1.4 * width))
            x += _span(group) * width
        return places

    def _paint_tiles(self, painter: QPainter, row: Row, top: float) -> list[QRectF]:
        def widths(size: int) -> list[list[float]]:
            """A larger font has room to part the ranks, so that 10 9 does not read as 109."""
            font, part = theme.font(size, 700), size - theme.SMALLEST_TEXT
            return [
                [
                    part + (size if r in JOKERS else text_width(words.index_text(r), font))
                    for r, _ in _shown(play)
                ]
                for play, _ in row.plays
            ]

        sizes = range(16, theme.SMALLEST_TEXT - 1, -1)
        room = self.width() - 8 * len(row.plays)
        size = next((it for it in sizes if sum(map(sum, widths(it))) <= room), sizes[-1])
        spare = min((self.width() - 2 - sum(map(sum, widths(size)))) / len(row.plays), 14)
        places, x = [], 1.0
        for (play, _), each in zip(row.plays, widths(size), strict=True):
            places.append(tile := QRectF(x, top, sum(each) + 0.7 * spare, TILE_HEIGHT))
            paint_rounded(painter, tile, 4, "white", theme.colour(theme.INK, 0.3))
            left = x + 0.35 * spare
            for (rank, held), width in zip(_shown(play, self._view.wild), each, strict=True):
                if held == self._view.wild:
                    paint_rounded(
                        painter, QRectF(left, top + 1, width, TILE_HEIGHT - 2), 3, WILD_PAPER
                    )
                _paint_rank(painter, box(left + width / 2, tile.center().y(), size, size), rank)
                left += width
            x += sum(each) + spare
        return places


class WeighingPicture(HandPicture):
    """A control has a mark for each loose play that it makes up for. Two bars add them up."""

    BAR = 16

    def full_height(self) -> int:
        return super().full_height() + 2 * self.BAR + 4

    def legend(self) -> str:
        counts = tr(
            "Controls win the lead. The red joker counts 3. The black joker counts 2, and so does "
            "a bomb below twos. Each 2 counts 1, and so does a pair or triplet of aces outside a "
            "run. A loose play is a single or pair below queens."
        )
        wild = "" if self._view.wild is None else " " + tr("A wild card counts 2.")
        return phrases.filled(counts + wild, {})

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        weights, font = [weight for _, weight in self._rows[0].plays], theme.font(12)
        bars = (
            (tr("Controls"), sum(max(it, 0) for it in weights)),
            (tr("Loose plays"), weights.count(-1)),
        )
        left = max(text_width(name, font) for name, _ in bars) + 12
        step = min((self.width() - left) / max(1, *(count for _, count in bars)), 34)
        for number, (name, count) in enumerate(bars):
            y = self.row_height + (number + 0.5) * self.BAR + 2
            write(painter, 1, y, name, font, QUIET)
            for at in range(count):
                _paint_mark(painter, QRectF(left + at * step, y - 4, step - 3, 8), not number)

    def paint_marks(self, painter: QPainter, rect: QRectF, weight: int) -> None:
        step = rect.width() / max(weight, 1)
        for at in range(abs(weight)):
            mark = QRectF(rect.left() + at * step, rect.top(), step, rect.height())
            super().paint_marks(painter, mark, weight)


def _game(scene: Scene) -> Game:
    assert isinstance(scene.position, Game)
    return scene.position


def _paint_mark(painter: QPainter, rect: QRectF, good: bool) -> None:
    """Solid or hollow, so that they differ in more than colour."""
    paint_rounded(painter, rect, 2.5, GOOD if good else None, GOOD if good else BAD, 1.3)


def _span(group: tuple[Play, int]) -> float:
    """In cards' widths, with the gap after it."""
    return 1 + (len(group[0].ranks) - 1) * OVERLAP + GAP


def _shown(play: Play, wild: int | None = None) -> list[tuple[int, int]]:
    """The body and then the spares: the rank that each card shows, and its own."""
    cards, body = zip(play.ranks, play.cards(wild), strict=True), body_of(play)
    return sorted(cards, key=lambda it: (it[0] in body, it[0], it[1] != wild), reverse=True)


def _paint_rank(painter: QPainter, rect: QRectF, rank: int) -> None:
    if rank in JOKERS:
        art.paint_icon(painter, rect, *JOKERS[rank][1:])
    else:
        text, font = words.index_text(rank), theme.font(round(rect.height()), 700)
        write(painter, rect.center().x(), rect.center().y(), text, font, theme.INK, CENTRE)


def _spoken(row: Row) -> str:
    def listed(sign: int) -> str:
        plays = [str(play) for play, weight in row.plays if sign * weight > 0 or not sign]
        return phrases.cards_text(" ".join(plays))

    parts = (row.title, listed(0)), (row.good, listed(1)), (row.bad, listed(-1)), (row.note, "")
    return " ".join(f"{name}: {cards}." if cards else f"{name}." for name, cards in parts if name)
