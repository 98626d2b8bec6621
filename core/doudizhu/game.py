"""One hand of Dou Dizhu, from the deal to the score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from core.doudizhu.cards import DECK, Card, Cards, parse_ranks, ranks_of
from core.doudizhu.moves import HIGHEST_BID, Bid, Move
from core.doudizhu.plays import Play, play_of
from core.doudizhu.view import SEATS, Stake, Turn, View
from core.errors import IllegalMove, Reason
from core.protocols import check_seat
from core.seeds import Stream, bot_seed

HAND_SIZE = 17
EXTRA_CARDS = 3


@dataclass(frozen=True, slots=True)
class Reveal:
    """The end of a hand: the cards left, and the working of the score."""

    hands: tuple[Cards, ...]
    landlord: int
    stake: Stake

    @property
    def landlord_won(self) -> bool:
        return not self.hands[self.landlord]

    @property
    def scores(self) -> tuple[int, ...]:
        each = self.stake.value if self.landlord_won else -self.stake.value
        return tuple(2 * each if seat == self.landlord else -each for seat in range(SEATS))


@dataclass(frozen=True, slots=True)
class Faces:
    """The cards of a view with their suits, for drawing. Bots never need them."""

    hand: Cards
    extra: Cards  # empty until they are shown
    laid: tuple[Cards, ...]  # for each of the view's plays; a pass lays nothing


@dataclass(frozen=True, slots=True)
class Game:
    seed: str
    hands: tuple[Cards, ...]
    extra: Cards
    to_act: int | None
    hand: int = 1
    redeal: int = 0
    bids: tuple[Turn, ...] = ()
    landlord: int | None = None
    plays: tuple[Turn, ...] = ()
    laid: tuple[Cards, ...] = ()
    moves: tuple[Move, ...] = ()  # as they were made: earlier deals and picked suits included

    @property
    def reveal(self) -> Reveal | None:
        if self.to_act is not None or self.landlord is None:
            return None
        return Reveal(self.hands, self.landlord, self.view(self.landlord).stake)

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by seat: 0 until the hand is over."""
        return reveal.scores if (reveal := self.reveal) else (0,) * SEATS

    @property
    def bot_seed(self) -> int:
        return bot_seed(self.seed, self.hand, self.redeal, len(self.bids) + len(self.plays))

    def is_over_for(self, seat: int) -> bool:
        return self.to_act is None

    def forfeit_score(self, seat: int) -> int | None:
        """A loss at the current stake."""
        if self.landlord is None:
            return None
        return -self.view(seat).stake.value * (2 if seat == self.landlord else 1)

    def view(self, seat: int) -> View:
        check_seat(seat, SEATS)
        return View(
            seat=seat,
            hand=ranks_of(self.hands[seat]),
            counts=tuple(map(len, self.hands)),
            bids=self.bids,
            landlord=self.landlord,
            extra=ranks_of(self._shown_extra),
            plays=self.plays,
            to_act=self.to_act,
        )

    def faces(self, seat: int) -> Faces:
        return Faces(self.hands[seat], self._shown_extra, self.laid)

    def play(self, move: Move) -> "Game":
        seat = self.to_act
        if seat is None:
            raise IllegalMove(Reason.GAME_OVER)
        self.view(seat).check(move)
        game = replace(self, moves=(*self.moves, move), to_act=(seat + 1) % SEATS)
        return game._bid(seat, move) if self.landlord is None else game._lay(seat, move)

    def reshuffled(self, seat: int, seed: str) -> "Game":
        others = [other for other in range(SEATS) if other != seat]
        known = {other: self._extra_still_held(other) for other in others}
        pool = [card for other in others for card in _without(self.hands[other], known[other])]
        pool = Stream(f"reshuffle/{seed}").shuffled(pool + [*self.extra] * (self.landlord is None))
        hands = list(self.hands)
        for other in others:
            drawn = [pool.pop() for _ in range(len(hands[other]) - len(known[other]))]
            hands[other] = tuple(sorted([*known[other], *drawn]))
        return replace(self, seed=seed, hands=tuple(hands), extra=tuple(pool) or self.extra)

    @property
    def _shown_extra(self) -> Cards:
        return () if self.landlord is None else self.extra

    def _extra_still_held(self, seat: int) -> Cards:
        """The cards that everyone knows `seat` to hold, going by rank."""
        ranks = list(ranks_of(self.extra)) if seat == self.landlord else []
        for turn, cards in zip(self.plays, self.laid, strict=True):
            for card in cards:
                if turn.seat == seat and card.rank in ranks:
                    ranks.remove(card.rank)
        return _take(self.hands[seat], ranks)

    def _bid(self, seat: int, move: Move) -> "Game":
        game = replace(self, bids=(*self.bids, Turn(seat, move)))
        if len(game.bids) < SEATS and move != Bid(HIGHEST_BID):
            return game
        if bidders := [turn.seat for turn in game.bids if isinstance(turn.move, Bid)]:
            return game._crown(bidders[-1])
        return replace(_deal(self.seed, self.hand, self.redeal + 1), moves=self.moves)

    def _crown(self, landlord: int) -> "Game":
        hands = self._hands_with(landlord, tuple(sorted(self.hands[landlord] + self.extra)))
        return replace(self, hands=hands, landlord=landlord, to_act=landlord)

    def _lay(self, seat: int, move: Move) -> "Game":
        cards: Cards = ()
        if isinstance(move, Play):
            cards = _take(self.hands[seat], move.ranks, move.suits)
            move = play_of(move.ranks)  # views carry no suits
        left = _without(self.hands[seat], cards)
        return replace(
            self,
            hands=self._hands_with(seat, left),
            plays=(*self.plays, Turn(seat, move)),
            laid=(*self.laid, cards),
            to_act=self.to_act if left else None,
        )

    def _hands_with(self, seat: int, cards: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], cards, *self.hands[seat + 1 :])


def _take(cards: Cards, ranks: Sequence[int], suits: str = "") -> Cards:
    """One of `cards` for each rank: of the suit picked if it is there, or else the first."""
    left, taken = list(cards), []
    for rank, suit in zip_longest(ranks, suits[: len(ranks)], fillvalue=""):
        of_rank = [card for card in left if card.rank == rank]
        taken.append(next((card for card in of_rank if card.suit == suit), of_rank[0]))
        left.remove(taken[-1])
    return tuple(taken)


def _without(cards: Cards, gone: Sequence[Card]) -> Cards:
    return tuple(card for card in cards if card not in gone)


def _deal(seed: str, hand: int, redeal: int) -> Game:
    stream = Stream(f"cards/{seed}/{hand}/{redeal}")
    deck = stream.shuffled(DECK)
    hands = tuple(tuple(sorted(deck[s * HAND_SIZE :][:HAND_SIZE])) for s in range(SEATS))
    return Game(seed, hands, tuple(deck[-EXTRA_CARDS:]), stream.below(SEATS), hand, redeal)


def new_game(seed: str, hand: int = 1) -> Game:
    if hand < 1:
        raise ValueError(f"hands are numbered from 1, not {hand}")
    return _deal(seed, hand, 0)


def from_deal(
    hands: Sequence[str],
    extra: str,
    first_bidder: int | None = None,
    *,
    landlord: int | None = None,
    seed: str = "",
) -> Game:
    """A game from three texts of 17 cards and the extra three. `seed` makes any redeal.

    With `landlord` there is no bidding and the stake is 1. Otherwise `first_bidder` speaks
    first, by default seat 0.
    """
    if first_bidder is not None and landlord is not None:
        raise ValueError("give first_bidder or landlord, not both")
    first = landlord or first_bidder or 0
    check_seat(first, SEATS)
    piles = [parse_ranks(text) for text in (*hands, extra)]
    if [len(pile) for pile in piles] != [HAND_SIZE] * SEATS + [EXTRA_CARDS]:
        raise ValueError(f"a deal is three hands of {HAND_SIZE} cards and {EXTRA_CARDS} extra")
    if tuple(sorted(rank for pile in piles for rank in pile)) != ranks_of(DECK):
        raise ValueError("a deal holds four cards of each rank and one of each joker")
    deck, dealt = DECK, []
    for pile in piles:
        dealt.append(_take(deck, pile))
        deck = _without(deck, dealt[-1])
    game = Game(seed, tuple(dealt[:SEATS]), dealt[SEATS], first)
    return game if landlord is None else game._crown(landlord)
