"""The line of play on the board, and the place in it. No Qt."""

from collections.abc import Sequence

from core import Game, Move


class Line:
    """The game's own moves, or a variation that branches off where another move was tried.

    A move that turns cups up has a stop of its own, `lifted`, before the next round's decision.
    """

    def __init__(self, positions: Sequence[Game], *, rounds: int | None = None) -> None:
        """What follows so many `rounds` is made up, and is never shown. None if all are real."""
        self.own = self.positions = list(positions)
        self._rounds = rounds
        self.index = 0
        self.lifted = False
        self.branch: int | None = None  # the index at which it leaves the game's own line

    @property
    def position(self) -> Game:
        return self.positions[self.index]

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    @property
    def mover(self) -> int | None:
        """The seat that has a decision here."""
        return None if self.lifted else self.position.to_act

    @property
    def next_move(self) -> Move | None:
        return self._move_in(self.positions)

    @property
    def own_move(self) -> Move | None:
        """The move that the game itself went on with, if it came this way."""
        return self._move_in(self.own) if self.branch is None or self.index <= self.branch else None

    @property
    def follows_game(self) -> bool:
        """Whether the next move, if any, is the game's."""
        return self.branch is None or self.index < self.branch

    def next_turn_of(self, seat: int) -> int | None:
        """The index of that seat's next move, other than the one in question."""
        later = range(self.index + (not self.lifted), self.last)
        return next((index for index in later if self.positions[index].to_act == seat), None)

    def go_to(self, index: int, *, lifted: bool = False) -> None:
        self.index = min(max(index, 0), self.last)
        game = self.position
        reveals = sum(each.reveal is not None for each in self.positions[1 : self.index + 1])
        closed = game.to_act is None or (self._rounds is not None and reveals >= self._rounds)
        self.lifted = game.reveal is not None and (lifted or closed)

    def forward(self) -> bool:
        """Steps on, and says whether there was anywhere to go."""
        was = self.index, self.lifted
        if self.lifted:
            self.go_to(self.index)
        elif self.index < self.last:
            self.go_to(self.index + 1, lifted=True)
        return was != (self.index, self.lifted)

    def back(self) -> None:
        if self.position.reveal is not None and not self.lifted:
            self.lifted = True
        else:
            self.go_to(self.index - 1)

    def try_move(self, move: Move) -> None:
        """Makes `move` the next one, without stepping to it. Raises `IllegalMove`."""
        if move == self.own_move:
            self.return_to_game()
        elif move != self.next_move:
            self.positions = [*self.positions[: self.index + 1], self.position.play(move)]
            self.branch = self.index if self.follows_game else self.branch

    def return_to_game(self) -> None:
        if self.branch is not None:
            index, self.branch, self.positions = min(self.index, self.branch), None, self.own
            self.go_to(index)

    def _move_in(self, positions: Sequence[Game]) -> Move | None:
        more = self.index + 1 < len(positions) and not self.lifted
        return positions[self.index + 1].moves[-1] if more else None
