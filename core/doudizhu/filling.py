"""Filling in the hands that a game's text leaves unknown, so that its plays can be made."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.doudizhu.card_words import parse_ranks
from core.doudizhu.cards import Cards, ranks_of, write_ranks
from core.doudizhu.game import EXTRA_CARDS, HAND_SIZE
from core.doudizhu.positions import check_supply
from core.errors import Flaw, ImpossibleGame
from core.seeds import Stream
from core.starts import FILLED_IN


class Pile:
    """A hand or the extra cards: what was typed, and if it had a `?`, what is filled in."""

    def __init__(self, text: str) -> None:
        self.typed = list(parse_ranks(text.replace(FILLED_IN, " ")))
        self.open = FILLED_IN in text
        self.filled: list[int] = []
        self.handed_back: list[
            int
        ] = []  # typed in a hand that is not whole, and moved to the extra

    def __len__(self) -> int:
        return len(self.typed) + len(self.filled)

    def __str__(self) -> str:
        return write_ranks(self.typed) + FILLED_IN * self.open + write_ranks(sorted(self.filled))

    @property
    def includes_extra(self) -> bool:
        """Whether it is a landlord's twenty cards, of which one or two may be forgotten."""
        most = HAND_SIZE + EXTRA_CARDS
        return len(self) == most or (self.open and HAND_SIZE < len(self) < most)

    def cards(self) -> Counter[int]:
        return Counter(self.typed + self.filled)


class Laid(NamedTuple):
    seat: int
    ranks: tuple[int, ...]


def fill(
    hands: Sequence[Pile], extra: Pile, landlord: int | None, plays: Sequence[Laid], deck: Cards
) -> tuple[int, int] | None:
    """Completes the piles. If the deck runs out of a rank, gives that play's index and the rank."""
    twenty_typed = False
    if landlord is not None and hands[landlord].includes_extra:
        laid = [rank for seat, ranks in plays if seat == landlord for rank in ranks]
        _hand_back_extra(hands[landlord], extra, laid)
        twenty_typed = not hands[landlord].open
    piles = [*((hand, HAND_SIZE) for hand in hands), (extra, EXTRA_CARDS)]
    for pile, size in piles:
        if len(pile) > size or (len(pile) < size and not pile.open):
            detail = f"{pile} is {len(pile)} cards, where a deal has {size}"
            raise ImpossibleGame(Flaw.HAND_SIZE, detail, str(pile))
    placed = [rank for pile, _ in piles for rank in pile.cards().elements()]
    check_supply(placed, deck)
    pool = list((Counter(ranks_of(deck)) - Counter(placed)).elements())
    if extra.open and not twenty_typed:
        if len(extra) + len(pool) == EXTRA_CARDS and not any(hand.open for hand in hands):
            # The extra cards are all that is left.
            extra.typed, extra.open, pool = sorted(extra.typed + pool), False, []
        elif landlord is not None:  # without them, the landlord's hand is only partly known
            hands[landlord].open = True
    shortage = _supply_plays(hands, extra, landlord, plays, pool)
    pool = Stream("filled in").shuffled(pool)
    for pile, size in piles:
        pile.filled += [pool.pop() for _ in range(size - len(pile))]
    return shortage


def _hand_back_extra(hand: Pile, extra: Pile, laid: Iterable[int]) -> None:
    """Takes a landlord's hand down to the seventeen cards that were dealt.

    Where the extra cards are not known, they are taken to be the first that were played.
    """
    held = hand.cards() | extra.cards()  # an extra card may be one that was forgotten
    if held.total() > HAND_SIZE + EXTRA_CARDS:
        raise ImpossibleGame(Flaw.EXTRA_NOT_HELD, "the landlord's twenty cards lack the extra ones")
    hand.typed = sorted((held - extra.cards()).elements())
    hand.open = held.total() < HAND_SIZE + EXTRA_CARDS
    for rank in [*laid, *hand.typed]:
        if len(hand) > HAND_SIZE and rank in hand.typed:
            hand.typed.remove(rank)
            extra.filled.append(rank)
    if hand.open:
        hand.handed_back = sorted(extra.typed + extra.filled)


def _supply_plays(
    hands: Sequence[Pile], extra: Pile, landlord: int | None, plays: Sequence[Laid], pool: list[int]
) -> tuple[int, int] | None:
    left = [hand.cards() for hand in hands]
    if landlord is not None:
        left[landlord] += extra.cards()
    for number, (seat, ranks) in enumerate(plays):
        for rank in ranks:
            if left[seat][rank]:
                left[seat][rank] -= 1
                continue
            in_extra = seat == landlord and len(extra) < EXTRA_CARDS
            if not in_extra and len(hands[seat]) == HAND_SIZE:
                return None  # the game itself will say that the card is not held
            if rank not in pool:
                return number, rank
            pool.remove(rank)
            (extra if in_extra else hands[seat]).filled.append(rank)
    return None
