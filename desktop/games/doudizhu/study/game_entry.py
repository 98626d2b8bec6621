"""Clicking in a hand that was played elsewhere."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core import Move
from core.doudizhu import (
    DECK_COUNTS,
    SEATS,
    Game,
    HouseRules,
    count_ranks,
    write_ranks,
)
from core.doudizhu.cards import read_ranks
from core.doudizhu.game import EXTRA_CARDS, HAND_SIZE
from core.doudizhu.positions import FACTS
from core.seat_names import SEAT_LETTERS
from core.starts import FILLED_IN, read_position
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.study.move_input import CardsMoveInput, Deck, RankField
from desktop.games.doudizhu.suits import suited
from desktop.games.doudizhu.table.pictures import CARD_ASPECT
from desktop.parts.seat_labels import SeatLabels, own_seat
from desktop.parts.study import GameEntry
from desktop.shell.settings import Settings
from desktop.ui import art
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.switch import Switch
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

LARGEST_CARD = 126  # pixels of height


class CardsGameEntry(GameEntry):
    """It asks for the player's hand, who began, the bids, the extra cards, and then each play."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._game: Game | None = None
        self._wanted = HAND_SIZE  # how many cards are asked for; 0 while a move is asked for
        self.board = CardsBoard(SeatLabels.lettered(SEATS, 0), settings)
        self.prompt, self._count = label(role="strong", wrap=True), label(role="muted")
        self.deck, self.move_input = Deck(), CardsMoveInput(self.board, tr("Play", "cards"))
        self.cards = RankField(tr("Cards"), tr("Click cards, or type them"))
        self.grab_, self.doubling = Switch(tr("Claim and grab")), Switch(tr("Doubling"))
        self.done = Button(tr("Next", "a step"), self._take_cards, "brass", size="small")
        self.unknown = Button(tr("I don’t remember"), self._skip_extra, size="small")
        self.first = self._seat_buttons(lambda letter: self.wrote.emit(f"turn: {letter}"))
        self.landlord = self._seat_buttons(lambda letter: self.wrote.emit(f"landlord: {letter}"))

        steps = tr(
            "Pick the 17 cards that you were dealt. In each column, click the first card for one,"
            " the second for two, and so on. Then click in the bids and the plays; the other hands"
            " need not be known."
        )
        self._shown_hand = Drawing("", self._paint_hand)
        options = row(self.grab_, self.doubling, STRETCH)
        opening = column(label(steps, "lead", wrap=True), options, self._shown_hand, spacing=6)
        opening.setStretchFactor(self._shown_hand, 1)
        self._opening = frame(opening)
        self._picking = frame(row(self.cards, self._count, self.unknown, self.done, spacing=8))
        self._beginning = frame(
            column(
                row(*self.first, spacing=6),
                label(tr("Or leave out the bids. Who was the landlord?"), "muted", wrap=True),
                row(*self.landlord, spacing=6),
                spacing=6,
            )
        )
        for buttons, question in (
            (self.first, tr("Who bid first?")),
            (self.landlord, tr("Or leave out the bids. Who was the landlord?")),
        ):
            for button in buttons:
                button.setAccessibleDescription(question)
        parts = self._opening, self.board, self.prompt, self.deck
        layout = column(*parts, self._picking, self._beginning, self.move_input, spacing=6)
        for part, share in ((self._opening, 2), (self.board, 2), (self.deck, 1)):
            layout.setStretchFactor(part, share)
        self.setLayout(layout)

        self.deck.picked.connect(lambda ranks: self._field.pick(ranks))
        self.deck.confirmed.connect(lambda: self._field.returnPressed.emit())
        self.cards.returnPressed.connect(self._take_cards)
        self.cards.textChanged.connect(self._show_picked)
        self.move_input.field.textChanged.connect(self._show_picked)
        self.move_input.made.connect(self._take_move)
        self.move_input.refused.connect(self.refused)

    def show_game(self, game: Game | None, facts: set[str], names: tuple[str, ...]) -> None:
        self._game = game
        beginning = game is not None and _lacks_a_start(game, facts)
        asks_extra = game is not None and _lacks_extra(game, facts)
        self._wanted = HAND_SIZE if game is None else EXTRA_CARDS if asks_extra else 0
        seat = game.to_act if game and not (beginning or self._wanted) else None
        if game:
            self.board.set_labels(SeatLabels.lettered(game.seats, own_seat(game)))
            self.board.show_position(game, own_seat(game), all_up=True, deciding=True)
            for buttons in (self.first, self.landlord):
                buttons[-1].setVisible(game.seats == SEATS)
        self.cards.clear()
        self.move_input.show_view(game.view(seat) if game and seat is not None else None)
        in_play = bool(game and seat is not None and game.view(seat).phase == "playing")
        self.deck.setEnabled(in_play or bool(self._wanted))
        self.unknown.setVisible(asks_extra)
        for part, shown in (
            (self._opening, game is None),
            (self.board, game is not None),
            (self._picking, bool(self._wanted)),
            (self._beginning, beginning),
            (self.deck, not beginning),
            (self.move_input, not (beginning or self._wanted)),
        ):
            part.setVisible(shown)
        self.setFocusProxy(self.first[0] if beginning else self._field)
        self.prompt.setText(tr("Who bid first?") if beginning else self._question(names))
        announce(self, self.prompt.text())
        self._show_picked()

    @property
    def _field(self) -> RankField:
        return self.cards if self._wanted else self.move_input.field

    def _seat_buttons(self, choose: Callable[[str], object]) -> list[Button]:
        names = tr("You"), tr("B, who plays after you"), tr("C, who plays before you")
        return [
            Button(name, partial(choose, letter), size="small")
            for name, letter in zip(names, SEAT_LETTERS, strict=False)
        ]

    def _question(self, names: tuple[str, ...]) -> str:
        if self._game is None:
            return tr("Your hand")
        if self._wanted:
            return tr("What were the three extra cards?")
        if self._game.to_act is None:
            return tr("The hand is over.")
        return tr("Next to move: {name}").format(name=names[self._game.to_act])

    def _supply(self) -> tuple[int, ...]:
        """By rank, the cards that may be clicked. Unknown hands, though filled in, take none."""
        game = self._game
        if game is None:
            return DECK_COUNTS
        seat = game.landlord if self._wanted else game.to_act
        if seat is None:  # the hand is over
            return count_ranks(())
        if seat in game.known_seats:  # the extra cards are among a landlord's twenty
            return count_ranks(card.rank for card in game.hands[seat])
        typed, laid = _typed(game), _laid(game)
        own = typed if self._wanted else laid
        gone = (own[at] if at == seat else typed[at] | laid[at] for at in range(game.seats))
        counts = count_ranks([*sum(gone, Counter()).elements(), *game.view(seat).out_of_play])
        return tuple(max(total - n, 0) for total, n in zip(DECK_COUNTS, counts, strict=True))

    def _show_picked(self) -> None:
        ranks = self._field.ranks
        self.deck.show_cards(self._supply(), ranks)
        self._count.setText(tr("{count} of {total}").format(count=len(ranks), total=self._wanted))
        self.done.setEnabled(len(ranks) == self._wanted)
        self._shown_hand.update()

    def _paint_hand(self, painter: QPainter, rect: QRectF) -> None:
        cards = suited(reversed(self.cards.ranks))
        height = min(rect.height() - 16, LARGEST_CARD)
        width = height / CARD_ASPECT
        step = min(width / 2, (rect.width() - width - 16) / max(len(cards) - 1, 1))
        for i, card in enumerate(cards):
            x = rect.center().x() + (i - (len(cards) - 1) / 2) * step
            art.paint_card(painter, box(x, rect.center().y(), width, height), card)

    def _take_cards(self) -> None:
        ranks = self.cards.ranks
        if len(ranks) != self._wanted:
            self.refused.emit(tr("Pick %n card(s).", "", self._wanted))
        elif self._game:
            self.wrote.emit(f"extra: {write_ranks(ranks)}")
        else:
            grab, doubling = self.grab_.isChecked(), self.doubling.isChecked()
            rules = HouseRules("grab" if grab else "points", doubling)
            lines = [] if rules == HouseRules() else [f"rules: {rules}"]
            self.wrote.emit("\n".join([*lines, f"hands: {write_ranks(ranks)} / ? / ?"]))

    def _skip_extra(self) -> None:
        self.wrote.emit("extra: ?")

    def _take_move(self, move: Move) -> None:
        if self._game and self._game.to_act is not None:
            self.wrote.emit(f"{SEAT_LETTERS[self._game.to_act]}: {move}")


def _lacks_a_start(game: Game, facts: set[str]) -> bool:
    return game.landlord is None and not game.moves and not facts & {"turn", "seed"}


def _lacks_extra(game: Game, facts: set[str]) -> bool:
    in_time = game.landlord is not None and not (game.extra_known or game.plays)
    return "extra" not in facts and (in_time or awaits_extra(game))


def awaits_extra(game: Game) -> bool:
    """Whether the extra cards are all that the landlord's hand lacks to be known."""
    if game.landlord is None or game.landlord in game.known_seats:
        return False
    return not game.extra_known and _typed(game)[game.landlord].total() >= HAND_SIZE


def _typed(game: Game) -> list[Counter[int]]:
    """By seat, the cards that the text gives it, whether or not they have been played."""
    hands, stated = read_position(game.position, FACTS)
    hands = [hand.partition(FILLED_IN)[0] for hand in hands]
    if game.landlord is not None:
        extra = stated.get("extra", "")
        whole = extra.replace(FILLED_IN, "") if game.landlord in game.known_seats else ""
        hands[game.landlord] += whole or stated.get("held") or extra.partition(FILLED_IN)[0]
    return [Counter(read_ranks(hand)) for hand in hands]


def _laid(game: Game) -> list[Counter[int]]:
    laid: list[Counter[int]] = [Counter() for _ in range(game.seats)]
    for (seat, _), cards in zip(game.plays, game.laid, strict=True):
        laid[seat].update(card.rank for card in cards)
    return laid
