"""The pictures of the card lessons: a sorted hand, and the order of play."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ai.coach.doudizhu import bids, facts
from ai.lessons import Exercise
from ai.lessons.doudizhu.reading import Reading
from core.doudizhu import PASS, SEATS, Move, Play, View
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.reasons import phrases
from desktop.games.doudizhu.reasons.pictures import (
    GOOD,
    OVERLAP,
    QUIET,
    HandPicture,
    Row,
    weighing_picture,
)
from desktop.games.doudizhu.suits import suited
from desktop.games.doudizhu.text import words
from desktop.parts.coach_text import Scene
from desktop.ui import art, theme
from desktop.ui.art.canvas import SMOOTH
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, paint_rounded, write


def weighing(worked: Exercise, scene: Scene) -> QWidget:
    return weighing_picture(bids.weigh(worked.view), scene)


def both_counts(worked: Exercise, scene: Scene) -> QWidget:
    """With no marks, for a learner who has yet to hear of loose plays."""
    rows = (it._replace(plays=[(play, 0) for play, _ in it.plays], bad="") for it in _both(worked))
    return Unmarked([*rows], scene)


def both_hands(worked: Exercise, scene: Scene) -> QWidget:
    return LoosePlays(_both(worked), scene)


def _both(worked: Exercise) -> list[Row]:
    """What the right move leaves, over what the tempting one does."""
    seen, rows = Reading(worked.view), []
    titles = tr("Better: {move} leaves"), tr("Worse: {move} leaves")
    for pattern, move in zip(titles, (worked.right[0], worked.tempting), strict=True):
        plays = seen.plays_after(move)[::-1]
        title = phrases.filled(pattern, {"move": phrases.move_phrase(seen.view, move)})
        marked = [(play, -facts.is_low(play)) for play in plays]
        loose = phrases.loose_text(sum(map(facts.is_low, plays)))
        rows.append(Row(title, marked, tr("%n play(s)", "in a sorted hand", len(plays)), loose))
    return rows


def counted_hand(worked: Exercise, scene: Scene) -> QWidget:
    seen = Reading(worked.view)
    marked = [(play, 1 if seen.wins(play) else -1) for play in reversed(seen.plays)]
    winners, losers = len(seen.winners), len(seen.losers)
    title = tr("Your hand")
    if seen.standing:
        standing = {"standing": phrases.play_phrase(seen.standing)}
        title = phrases.filled(tr("Your hand, against the {standing}"), standing)
    row = Row(title, marked, tr("%n winner(s)", "", winners), tr("%n loser(s)", "", losers))
    return WinnersAndLosers([row], scene)


class Unmarked(HandPicture):
    def legend(self) -> str:
        return ""


class LoosePlays(HandPicture):
    def legend(self) -> str:
        return tr("A hollow red mark is a loose play: a single or pair below queens.")


class WinnersAndLosers(HandPicture):
    def legend(self) -> str:
        return tr(
            "A solid green mark is a winner: only a bomb can top it. A hollow red one is a loser."
        )


class Place(NamedTuple):
    role: str
    cards_left: str
    move: Move | None  # None for the seat that is yet to play
    is_yours: bool


class OrderOfPlay(QWidget):
    """The three seats in turn, from the play that stands. Yours has the right move."""

    GAP, HEADING = 18, 54

    def __init__(self, worked: Exercise, scene: Scene) -> None:
        super().__init__()
        self._places = _places(worked.view, worked.right[0])
        self._four_colour = FOUR_COLOUR.get(scene.settings)
        self._card, self._text = (34, theme.SMALLEST_TEXT) if scene.compact else (58, 14)
        self.setFixedHeight(round(self.HEADING + 1.4 * self._card))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(" ".join(map(_spoken, self._places)))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - 2 - 2 * self.GAP) / SEATS
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for number, place in enumerate(self._places):
                rect = QRectF(1 + number * (width + self.GAP), 1, width, self.height() - 2)
                self._paint_place(painter, rect, place)
                if number:
                    x, y = rect.left() - self.GAP / 2, rect.center().y()
                    write(painter, x, y, "→", theme.font(14), QUIET, CENTRE)

    def _paint_place(self, painter: QPainter, rect: QRectF, place: Place) -> None:
        edge = GOOD if place.is_yours else theme.colour(theme.INK, 0.25)
        paint_rounded(painter, rect, 8, None, edge, 2 if place.is_yours else 1)
        x, room = rect.center().x(), rect.width() - 4
        small, bold = theme.font(self._text), theme.font(self._text, 600)
        write(painter, x, rect.top() + 14, place.role, bold, theme.INK, CENTRE, room)
        write(painter, x, rect.top() + 31, place.cards_left, small, QUIET, CENTRE, room)
        if not isinstance(place.move, Play):
            text = "?" if place.move is None else words.move_text(PASS)
            write(
                painter,
                x,
                rect.top() + 44 + 0.7 * self._card,
                text,
                theme.font(16, 600),
                QUIET,
                CENTRE,
            )
            return
        cards = suited(reversed(place.move.ranks))
        width = min(self._card, (room - 4) / (1 + OVERLAP * (len(cards) - 1)))
        left = x - width * (1 + OVERLAP * (len(cards) - 1)) / 2
        for at, card in enumerate(cards):
            spot = QRectF(left + at * OVERLAP * width, rect.top() + 44, width, 1.4 * width)
            art.paint_card(painter, spot, card, four_colour=self._four_colour, compact=True)


def _places(view: View, move: Move) -> Sequence[Place]:
    before, after = (view.seat - 1) % SEATS, facts.next_seat(view)
    last = view.plays[-1].move if view.plays else None
    turns = [(before, last), (view.seat, move), (after, None)]
    if view.standing and view.standing_seat == after:
        turns = [(after, view.standing), *turns[:2]]
    return [
        Place(
            tr("You") if seat == view.seat else words.role_text(view, seat),
            tr("%n card(s)", "", view.counts[seat]),
            made,
            seat == view.seat,
        )
        for seat, made in turns
    ]


def _spoken(place: Place) -> str:
    move = tr("plays next") if place.move is None else words.move_text(place.move)
    return f"{place.role}, {place.cards_left}: {move}."
