"""Moves as the digits of one large number. Codes rest on this, so it never changes."""

import sys

from core import Game, Move, dice, doudizhu
from core.sheet import MOST_MOVES

_CHARACTER_BASES = (128, sys.maxunicode + 1)  # a text in ASCII is written shorter
_ONWARD = 7  # in a small number: seven more, and another digit follows


class Packer:
    """Collects digits, each with a base of its own."""

    def __init__(self) -> None:
        self._digits: list[tuple[int, int]] = []

    def put(self, digit: int, base: int) -> None:
        if digit not in range(base):
            raise ValueError(f"{digit} is no digit in base {base}")
        self._digits.append((digit, base))

    def put_small(self, number: int) -> None:
        """One without a bound, which is seldom large."""
        onward, last = divmod(number, _ONWARD)
        for digit in (*[_ONWARD] * onward, last):
            self.put(digit, _ONWARD + 1)

    def put_text(self, text: str, longest: int) -> None:
        wide = not text.isascii()
        self.put(len(text), longest + 1)
        self.put(wide, 2)
        for character in text:
            self.put(ord(character), _CHARACTER_BASES[wide])

    def number(self) -> int:
        number = 1  # marks the end, or final zeros would be lost
        for digit, base in reversed(self._digits):
            number = number * base + digit
        return number


class Unpacker:
    """Gives back a `Packer`'s digits when asked with the same bases."""

    def __init__(self, number: int) -> None:
        self._rest = number

    def take(self, base: int) -> int:
        self._rest, digit = divmod(self._rest, base)
        if not self._rest:
            raise ValueError("the digits ran out")
        return digit

    def take_small(self) -> int:
        number = 0
        while (digit := self.take(_ONWARD + 1)) == _ONWARD:
            number += _ONWARD
        return number + digit

    def take_text(self, longest: int) -> str:
        length = self.take(longest + 1)
        base = _CHARACTER_BASES[self.take(2)]
        return "".join(chr(self.take(base)) for _ in range(length))

    def finish(self) -> None:
        if self._rest != 1:
            raise ValueError("digits are left over")


def pack_moves(packer: Packer, game: Game, moves: tuple[Move, ...]) -> None:
    """Writes `moves`, which lead on from the deal `game`."""
    for move in moves:
        before, game = game, game.play(move)
        if isinstance(before, doudizhu.Game):
            _pack_card_move(packer, before, move)
        elif before.rules != dice.CLASSIC:
            packer.put_small(_dice_moves(before).index(move))
        elif isinstance(game.reveal, dice.Reveal):
            _pack_round(packer, game.reveal)


def unpack_moves(unpacker: Unpacker, game: Game, seat: int) -> Game:
    """Plays on from the deal `game` until it is over for `seat`."""
    while not game.is_over_for(seat):
        if len(game.moves) >= MOST_MOVES:
            raise ValueError("the game never ends")
        if isinstance(game, doudizhu.Game):
            kinds = _kinds(game)
            kind = kinds[unpacker.take(len(kinds))]
            game = game.play(kind[unpacker.take(len(kind))])
        elif game.rules != dice.CLASSIC:
            moves, place = _dice_moves(game), unpacker.take_small()
            if place >= len(moves):
                raise ValueError("there is no such move")
            game = game.play(moves[place])
        else:
            assert isinstance(game, dice.Game)
            for bid in _unpack_round(unpacker, sum(game.counts)):
                game = game.play(bid)
            game = game.play(dice.CALL)
    return game


def _pack_round(packer: Packer, reveal: dice.Reveal) -> None:
    """The bid that was called, then a bit for each lower bid, so that the length is bounded."""
    called = dice.bid_index(reveal.bid)
    packer.put(called, sum(map(len, reveal.cups)) * len(dice.FACES))
    made = {turn.bid for turn in reveal.bids}
    for bid in dice.BIDS[:called]:
        packer.put(bid in made, 2)


def _unpack_round(unpacker: Unpacker, dice_in_play: int) -> list[dice.Bid]:
    called = unpacker.take(dice_in_play * len(dice.FACES))
    return [*(bid for bid in dice.BIDS[:called] if unpacker.take(2)), dice.BIDS[called]]


def _dice_moves(game: Game) -> list[Move]:
    """The legal moves under house rules: the calls, and then the bids by quantity and face."""
    assert game.to_act is not None
    moves = game.view(game.to_act).legal_moves()
    bids = sorted(move for move in moves if isinstance(move, dice.Bid))
    return [*(call for call in (dice.CALL, dice.EXACT) if call in moves), *bids]


def _pack_card_move(packer: Packer, game: doudizhu.Game, move: Move) -> None:
    kinds = _kinds(game)
    kind = next(kind for kind in kinds if move in kind)
    packer.put(kinds.index(kind), len(kinds))
    packer.put(kind.index(move), len(kind))


def _kinds(game: doudizhu.Game) -> list[list[Move]]:
    """The legal moves as the pass, single cards and the rest, each in the order of its text.

    Long hands are made of passes and singles, and this way those take the fewest bits.
    """
    assert game.to_act is not None
    moves = sorted(game.view(game.to_act).legal_moves(), key=str)
    passes = [move for move in moves if move == doudizhu.PASS]
    singles = [move for move in moves if len(str(move)) == 1]
    rest = [move for move in moves if move not in (*passes, *singles)]
    return [kind for kind in (passes, singles, rest) if kind]
