"""Frames of the card table, drawn from the player's view and from the final reveal."""

from dataclasses import dataclass, field
from math import ceil, cos, radians, sin

from PySide6.QtCore import QRectF

from core.doudizhu import PASS, RANKS, Card, Cards, Faces, Play, Reveal, View
from core.doudizhu.game import EXTRA_CARDS, HAND_SIZE
from core.doudizhu.variants import two_players
from desktop.games.doudizhu.suits import suited
from desktop.games.doudizhu.table import pictures
from desktop.games.doudizhu.table.sorting import as_laid, high_first, into_plays
from desktop.games.doudizhu.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.table.stage.pictures import DOWN_TAIL, LEFT_TAIL, RIGHT_TAIL, pill, speech
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Frame
from desktop.ui import theme
from desktop.ui.art.cards import WILD_INK, WILD_PAPER
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture
from desktop.ui.scaled_area import WIDTH

MIDDLE = WIDTH / 2
# By place: the viewer, then right, then left.
PLATES = ((196, 490), (1084, 190), (196, 190))
FANS: tuple[tuple[float, float], ...] = ((MIDDLE, 650), (1084, 288), (196, 288))
# The edge of a play that is nearest its seat.
PLAYS: tuple[tuple[float, float], ...] = ((MIDDLE, 364), (940, 222), (340, 222))
GROWTH = (0, -1, 1)  # the way a play spreads from there
TAILS = (DOWN_TAIL, RIGHT_TAIL, LEFT_TAIL)

HAND_TOP, HAND_SPAN, HAND_STEP, RAISED_BY = 566, 1140, 77, 26
LEFT_OVER_TOP, LEFT_OVER_WIDTH = 652, 64  # at the end, clear of the tallest result panel
GROUP_GAP = 0.7  # of a step, between the plays of a grouped hand
CLEAR_GAP, LEAST_STEP = 14, 40  # they lie clear of each other if each card can still be read
PLAY_SPAN, PLAY_ROW = 284, 10  # an opponent's longer play takes two rows
FAN_RADIUS, FAN_STEP, BACK_WIDTH = 230, 2.0, 66
EXTRA_X, EXTRA_Y, EXTRA_STEP, EXTRA_WIDTH = 126, 50, 45, 40
COUNT_Y, COVERED_COUNT_Y = 262, 580  # on the fan, since advice reaches up to it
PRIMER_STEP = 42
ASIDE = len(two_players.DECK) - 2 * HAND_SIZE - EXTRA_CARDS
ALARM_AT = 2  # cards to go
WILD_SIGN = (530, 115)  # its right end
ALLOWED_X = 1090  # of the cards that a winner still holds, beside the winning play
HAND_Z, PLAY_Z = 200, 100


def trick_start(view: View, turns: int) -> int:
    """The index in `view.plays` at which the trick began, as things stood after `turns` moves."""
    others = view.seats - 1
    passed = [move == PASS for _, move in view.plays]
    return next((at for at in range(turns, others - 1, -1) if all(passed[at - others : at])), 0)


@dataclass(frozen=True)
class Scene:
    """The table as the viewer sees it at one moment."""

    view: View
    faces: Faces
    reveal: Reveal | None
    labels: SeatLabels
    totals: tuple[int, ...]
    back: str  # one of `look.BACKS`
    counter: bool = True
    large: bool = False
    four_colour: bool = False
    selected: frozenset[Card] = field(default_factory=frozenset)
    basics: bool = False  # whether a guide is on screen, and the goal is shown at the start
    grouped: bool = False  # whether the hand is sorted into its plays
    swept: bool = True  # false for the moment in which the pass that ends a trick is seen

    def frame(self) -> Frame:
        frame = self.without_moves()
        for seat in range(self.view.seats):
            frame |= self._last_move(seat)
        return frame

    def without_moves(self) -> Frame:
        frame = self.plates_and_panels() | self.extra() | self.hand() | self._primer()
        frame |= self.wild_sign() | self.aside()
        if self.view.counts[self.view.seat] and not self.faces.hand:
            frame |= self.count(self.view.seat)
        for seat in self.labels.others:
            frame |= self.count(seat) | (self._left_over(seat) if self.reveal else self.fan(seat))
        return frame

    def held_at(self, seat: int) -> tuple[float, float]:
        """The middle of a seat's hand."""
        return FANS[self.labels.place(seat)]

    def card(
        self, card: Card | None, width: float, face: Card | None = None, **look: bool
    ) -> Picture:
        """`face` is what a wild card stands for."""
        wild = card is not None and card.rank == self.view.wild
        return pictures.card(
            face or card, width, self.four_colour, back=self.back, wild=wild, **look
        )

    def plates_and_panels(self) -> Frame:
        view, frame = self.view, Frame()
        for seat, name in enumerate(self.labels.names):
            place = self.labels.place(seat)
            role, total = words.role_text(view, seat), number(self.totals[seat], sign=True)
            landlord, to_act = seat == view.landlord, seat == view.to_act
            doubled = tr("Doubled") if seat in view.stake.doubled else ""
            plate = pictures.plate(self.labels.avatars[seat], name, role, landlord, total, to_act)
            cards = tr("%n card(s)", "", view.counts[seat])
            said = (name, role, doubled, cards, tr("total {points}").format(points=total))
            (x, y), growth = PLATES[place], plate.width - pictures.PLATE_WIDTH
            spoken = ", ".join(filter(None, said))
            frame["plate", seat] = Pose(plate, x + growth / 2, y, label=spoken)
            if doubled:
                chip, end = pill("×2", theme.BRASS, theme.INK), x + growth + 104
                frame["doubled", seat] = Pose(chip, end, y + 24, 60, easing=Easing.OutBack)
        stake, working, caption = view.stake, words.stake_text(view.stake, view.rules), tr("Stake")
        if stake.doubled:
            caption = tr("Stake, with doubles")
            shared, name = self.labels.shared, self.labels.names[view.seat]
            text = tr("{name} plays for {points}") if shared else tr("You play for {points}")
            working = text.format(name=name, points=words.own_stake(view))
        elif not pictures.fits_stake_panel(working):  # the result has room for all of it
            working = tr("Stake {value}").format(value=stake.value)
        bombed = bool(stake.bombs or stake.soft_bombs or stake.wild_bomb or stake.rocket)
        panel = pictures.stake_panel(tr("Extra cards"), caption, working, bombed)
        frame["stake"] = Pose(panel, 270, 50, label=f"{caption}: {working}")
        if self.counter:
            unseen = view.unseen
            total, lowest = tr("%n card(s)", "", sum(unseen)), view.rules.deck[0].rank
            panel = pictures.counter(tr("Unseen"), total, unseen, lowest, view.wild)
            ranks = [f"{words.index_text(r)} × {n}" for r, n in enumerate(unseen) if n][::-1]
            frame["counter"] = Pose(panel, 902, 50, label=f"{tr('Unseen')}: {', '.join(ranks)}")
        if view.rules.seats == 2:  # where a third player would sit
            texts = words.allowance_text(view), words.allowance_meaning(view, self.labels)
            frame["allowance"] = Pose(pictures.plaque(*texts), *PLATES[-1], label=". ".join(texts))
        return frame

    def wild_sign(self) -> Frame:
        if self.view.wild is None:
            return {}
        text, (right, y) = words.wild_text(self.view.wild), WILD_SIGN
        sign = pill(text, WILD_PAPER, WILD_INK, "star")
        return {"wild": Pose(sign, right - sign.width / 2, y, label=text)}

    def aside(self) -> Frame:
        """The cards that nobody is dealt at a table of two. They turn up at the end."""
        if self.view.rules.seats != 2:
            return {}
        cards = high_first(self.reveal.aside, self.view.wild) if self.reveal else (None,) * ASIDE
        (x, y), text = FANS[-1], words.aside_text(len(cards))
        said = ", ".join([text, *(words.index_text(card.rank) for card in cards if card)])
        frame: Frame = {"aside": Pose(pill(text), x, y + 46, 40, label=said)}
        for i, card in enumerate(cards):
            across = 24 * (i - (len(cards) - 1) / 2)
            frame["aside", i] = Pose(self.card(card, 48), x + across, y - 10, 10 + i)
        return frame

    def extra(self) -> Frame:
        frame = Frame()
        for i, face in enumerate(self.faces.extra or (None,) * 3):
            said = tr("Extra card: {card}").format(card=words.card_text(face)) if face else ""
            x = EXTRA_X + EXTRA_STEP * i
            frame["extra", i] = Pose(self.card(face, EXTRA_WIDTH), x, EXTRA_Y, 300, label=said)
        return frame

    def groups(self) -> tuple[Cards, ...]:
        """The player's hand from left to right, in the parts that lie apart."""
        hand, wild = self.faces.hand, self.view.wild
        if self.grouped and not self.reveal:
            return into_plays(hand, wild)
        return (high_first(hand, wild),)

    @property
    def _went_out(self) -> bool:
        return not self.view.cards_to_go(self.view.seat)

    def hand_rects(self) -> dict[Card, QRectF]:
        """Where each of the player's cards lies, from left to right."""
        groups, width = self.groups(), 144 if self.large else 120
        top, width = (LEFT_OVER_TOP, LEFT_OVER_WIDTH) if self.reveal else (HAND_TOP, width)
        cards = [(card, gaps) for gaps, group in enumerate(groups) for card in group]
        gap = _group_gap(len(cards), len(groups), width)
        steps = {card: i + gap * gaps for i, (card, gaps) in enumerate(cards)}
        reach = max(steps.values(), default=0)
        step = min(HAND_STEP * width / 120, (HAND_SPAN - width) / max(1, reach))
        left = (ALLOWED_X if self._went_out else MIDDLE) - (width + step * reach) / 2
        return {
            card: QRectF(
                left + step * i,
                top - RAISED_BY * (card in self.selected),
                width,
                width * pictures.CARD_ASPECT,
            )
            for card, i in steps.items()
        }

    def hand(self) -> Frame:
        if not self.faces.hand:  # all played, or covered at a shared table
            return self.fan(self.view.seat)
        frame = Frame()
        for i, (card, rect) in enumerate(self.hand_rects().items()):
            picture = self.card(card, rect.width(), selected=card in self.selected)
            frame[card] = Pose(picture, rect.center().x(), rect.center().y(), HAND_Z + i)
        return frame

    def fan(self, seat: int) -> Frame:
        (x, y), count = self.held_at(seat), self.view.counts[seat]
        frame = Frame()
        for i in range(count):
            angle = (i - (count - 1) / 2) * FAN_STEP
            across, down = sin(radians(angle)), 1 - cos(radians(angle))
            at = (x + FAN_RADIUS * across, y + FAN_RADIUS * down)
            frame["back", seat, i] = Pose(self.card(None, BACK_WIDTH), *at, 10 + i, angle)
        return frame

    def _primer(self) -> Frame:
        """The goal and the order of the cards, on the empty felt before a guided hand's bidding."""
        if not self.basics or self.view.bids or self.view.phase != "bidding":
            return {}
        goal, order = tr("Be first to play all your cards"), tr("From highest to lowest")
        ranks = range(len(RANKS))[::-1]
        spoken = tr("{name}: {move}").format(
            name=order, move=", ".join(map(words.index_text, ranks))
        )
        frame: Frame = {
            "goal": Pose(pill(goal, theme.IVORY, theme.INK, "star"), MIDDLE, 166, label=goal),
            "order": Pose(pill(order), MIDDLE, 212, label=spoken),
        }
        for i, card in enumerate(suited(ranks)):
            x = MIDDLE + PRIMER_STEP * (i - (len(ranks) - 1) / 2)
            frame["rank", card.rank] = Pose(self.card(card, PRIMER_STEP - 2), x, 264)
        return frame

    def count(self, seat: int) -> Frame:
        count = self.view.counts[seat]
        if self.reveal:
            return {}
        nearly = self.view.cards_to_go(seat) <= ALARM_AT
        alarm = (theme.VERMILION, "#FFFFFF", "bell") if nearly else (theme.PANEL,)
        picture = pill(tr("%n left", "cards", count), *alarm)
        y = COVERED_COUNT_Y if seat == self.view.seat else COUNT_Y
        return {("count", seat): Pose(picture, self.held_at(seat)[0], y, 40)}

    def _left_over(self, seat: int) -> Frame:
        assert self.reveal
        cards, (x, y) = high_first(self.reveal.hands[seat], self.view.wild), self.held_at(seat)
        frame = Frame()
        for i, (card, (across, line)) in enumerate(zip(cards, _grid(len(cards), 7), strict=True)):
            picture = self.card(card, 60)
            frame[card] = Pose(
                picture,
                x + across * 29,
                y - 10 + line * 44,
                10 + i,
                label=f"{self.labels.names[seat]}: {words.card_text(card)}",
                source=Pose(picture, x, y, flip=0),
            )
        return frame

    def _last_move(self, seat: int) -> Frame:
        """The seat's latest move in this trick or, before any play, in the doubling or bidding."""
        view = self.view
        if view.plays:
            start = trick_start(view, len(view.plays) - (not self.swept))
            texts = [(mover, words.move_text(move, wild=view.wild)) for mover, move in view.plays]
        else:
            start, texts = 0, words.bidding_texts(view) + words.doubling_texts(view)
            if view.rules.doubling and view.landlord is not None:
                start = len(view.bids)
        index = max((i for i in range(start, len(texts)) if texts[i][0] == seat), default=None)
        if index is None:
            return {}
        place = self.labels.place(seat)
        (_, text), (x, y) = texts[index], PLAYS[place]
        said = tr("{name}: {move}").format(name=self.labels.names[seat], move=text)
        if view.plays and isinstance(move := view.plays[index].move, Play):
            return self._laid(seat, index, move, said)
        if seat == view.to_act:  # or it would be taken for the move that is still to come
            return {}
        bubble = speech(text, TAILS[place])
        x += GROWTH[place] * (bubble.width / 2 + 10)
        y += 0 if seat == self.view.seat else 50
        key = ("said", not view.plays, index)
        return {key: Pose(bubble, x, y, 50, label=said, easing=Easing.OutBack)}

    def _laid(self, seat: int, index: int, play: Play, said: str) -> Frame:
        place = self.labels.place(seat)
        cards, (x, y) = as_laid(self.faces.laid[index], play), PLAYS[place]
        width = 92 if self.large else 84
        if self.reveal:  # smaller, and clear of the result panel
            shrunk, width = (width - LEFT_OVER_WIDTH) * pictures.CARD_ASPECT, LEFT_OVER_WIDTH
            if place:
                y -= shrunk / 2
            elif self._went_out:
                y = LEFT_OVER_TOP + width * pictures.CARD_ASPECT / 2
        span, row_length = (
            (2 * PLAY_SPAN, len(cards)) if seat == self.view.seat else (PLAY_SPAN, PLAY_ROW)
        )
        grid = _grid(len(cards), row_length)
        reach = grid[0][0] * -2  # steps from the first card to the last of its row
        step = min(width + 4 if len(cards) <= 2 else 44, (span - width) / max(1, reach))
        half = (width + step * reach) / 2
        x += GROWTH[place] * half
        beaten = seat != self.view.standing_seat
        frame = Frame()
        for i, ((card, face), (across, line)) in enumerate(zip(cards, grid, strict=True)):
            picture = self.card(card, width, face, beaten=beaten)
            at = (x + across * step, y + 38 * line - 19 * grid[-1][1])
            source = Pose(picture, *self.held_at(seat), 0, -12 * GROWTH[place], BACK_WIDTH / width)
            frame[card] = Pose(picture, *at, PLAY_Z + i, source=source, delay=10 * i)
        name = pill(words.play_text(play, self.view.wild), theme.IVORY, theme.INK)
        below = y + width * pictures.CARD_ASPECT / 2 + 20 + 19 * grid[-1][1]
        if place:  # it rides up over the foot of its cards, rather than cover the viewer's
            below = min(below, PLAYS[0][1] - (width * pictures.CARD_ASPECT + name.height) / 2 - 2)
        x += GROWTH[place] * (name.width / 2 - half)  # to the outer edge, away from your own play
        hidden = beaten or self.reveal  # the result panel would cut it
        named = Pose(name, x, below, PLAY_Z + 50, opacity=0 if hidden else 1, label=said)
        return frame | {("name", index): named}


def _group_gap(cards: int, groups: int, width: float) -> float:
    """In steps, besides the usual one."""
    room = HAND_SPAN + CLEAR_GAP - groups * (width + CLEAR_GAP)
    step = min(HAND_STEP * width / 120, room / max(1, cards - groups))
    return (width + CLEAR_GAP) / step - 1 if step >= LEAST_STEP else GROUP_GAP


def _grid(count: int, longest_row: int) -> list[tuple[float, int]]:
    """For each of `count` cards in even rows: steps from its row's middle, and the row."""
    rows = ceil(count / longest_row) or 1
    length = ceil(count / rows)
    return [(i % length - (length - 1) / 2, i // length) for i in range(count)]
