"""Views and moves have ranks alone. To be drawn they need suits, and any will do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from core.doudizhu import DECK, Cards, Game
from core.doudizhu.cards import ranks_of, take, without


def suited(ranks: Iterable[int], among: Cards = DECK) -> Cards:
    """A different one of `among` for each of `ranks`, in their order."""
    used: Counter[int] = Counter()
    cards = []
    for rank in ranks:
        of_rank = [card for card in among if card.rank == rank]
        cards.append(of_rank[(rank + used[rank]) % len(of_rank)])
        used[rank] += 1
    return tuple(cards)


def with_real_suits(guess: Game, real: Game) -> Game:
    """The seat to act keeps its own cards, and the trick so far. The others get unseen ones.

    The landlord is served first, with the extra cards that everyone saw.
    """
    seen = real.faces(real.to_act or 0)
    unseen = without(DECK, [card for cards in (seen.hand, *seen.laid) for card in cards])
    unseen = tuple(sorted(unseen, key=lambda card: card not in seen.extra))
    hands = list(guess.hands)
    for seat in sorted(range(len(hands)), key=lambda it: it != real.landlord):
        hands[seat] = seen.hand if seat == real.to_act else take(unseen, ranks_of(hands[seat]))
        unseen = without(unseen, hands[seat])
    return replace(guess, hands=tuple(hands), laid=seen.laid[len(seen.laid) - len(guess.laid) :])
