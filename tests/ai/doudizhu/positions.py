"""Endings built to order, and those in which any good player avoids a silly move."""

from itertools import cycle
from typing import NamedTuple

from core.doudizhu import DECK, PASS, RANKS, SEATS, from_deal, parse_move


def ending(hands, moves="", leader=0):
    """A real game that comes down to `hands`, in which `leader` then starts `moves`.

    Seat 0 is the landlord. The rest of the deck was played out earlier, a card at a time.
    """
    spent = _deal_the_rest(hands)
    landlords = "".join(spent[0]) + hands[0]
    dealt = [landlords[3:], *("".join(spent[seat]) + hands[seat] for seat in (1, 2))]
    game = from_deal(dealt, landlords[:3], landlord=0)
    # Each seat takes the lead with its highest spent card and gives it up with its lowest.
    script = [(0, spent[0].pop(0))]
    for seat in sorted(range(SEATS), key=lambda seat: (seat == leader, seat == 0)):
        script += [(seat, card) for card in reversed(spent[seat])]
    for seat, card in script:
        game = _pass_to(game, seat).play(parse_move(card))
    game = _pass_to(game, leader)
    for move in moves.split():
        game = game.play(parse_move(move))
    return game


def _deal_the_rest(hands):
    rest = [RANKS[card.rank] for card in DECK]
    for card in "".join(hands):
        rest.remove(card)
    spent = [[], [], []]
    for seat in cycle(range(SEATS)):
        if not rest:
            break
        if len(spent[seat]) + len(hands[seat]) < (17 if seat else 20):
            spent[seat].append(rest.pop(0))
    return spent


def _pass_to(game, seat):
    while game.to_act != seat:
        game = game.play(PASS)
    return game


class Position(NamedTuple):
    name: str
    hands: tuple[str, str, str]
    good: str  # the acceptable moves
    moves: str = ""
    leader: int = 0

    def view(self):
        game = ending(self.hands, self.moves, self.leader)
        return game.view(game.to_act)

    def accepts(self, move):
        return str(move) in self.good.split()


# Steady and every level above it must get all of these right, with any seed.
NO_SILLY_MOVES = [
    Position("goes out on a lead", ("3334", "5AAA2", "679K"), "3334"),
    Position("goes out with a straight", ("5A2", "34567", "99K"), "34567", leader=1),
    Position("goes out over an opponent", ("4456A", "99", "37KK"), "99", "44"),
    Position("goes out over the partner", ("45A2", "3378", "K"), "K", "7", leader=1),
    Position("goes out on a bomb", ("456BR", "9999", "37KK"), "9999", "4"),
    Position("landlord leads the pair at a last card", ("3599", "K", "4678J"), "99"),
    Position("peasant leads the pair at a last card", ("K", "4678J", "3599"), "99", leader=2),
    Position("leaves a partner with one card", ("35QK", "469A2", "7T"), "pass", "T pass", 2),
    Position("leaves a partner with one pair", ("35QK", "469AA", "77TT"), "pass", "TT pass", 2),
    Position("leaves a partner's top card", ("356QK", "42", "579TR"), "pass", "2", leader=1),
    Position("keeps the rocket whole on a lead", ("3BR", "469A", "57TK"), "BR"),
    Position("keeps the rocket whole over a single", ("469A", "3BR", "57TK"), "BR", "4"),
    Position("leads a free bomb", ("555577", "369A", "48TK"), "5555 77"),
    Position("leads a free bomb before the last card", ("35555", "469A", "78TK"), "5555"),
    Position("tops with a free bomb", ("469A", "55552", "37TK"), "5555 2", "4"),
]
