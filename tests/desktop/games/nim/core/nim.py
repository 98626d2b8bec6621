"""Two players take one or two matches in turn. Whoever takes the last wins a point."""

from dataclasses import dataclass, replace

from core import IllegalMove, Options, Reason, Rules, Start

MATCHES, SEATS = 7, 2


@dataclass(frozen=True)
class View:
    seat: int
    to_act: int | None
    left: int
    seats = SEATS
    rules = Options()

    def legal_moves(self):
        return (1, 2)[: self.left] if self.to_act == self.seat else ()

    def check(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(Reason.NOT_A_MOVE)


@dataclass(frozen=True)
class Game:
    start: Start
    moves: tuple[int, ...] = ()
    seats = SEATS
    rules = Options()
    known_seats = (0, 1)
    reveal = None
    bot_seed = 0

    @property
    def left(self):
        return MATCHES - sum(self.moves)

    @property
    def to_act(self):
        return len(self.moves) % SEATS if self.left else None

    @property
    def scores(self):
        winner = None if self.left else (len(self.moves) - 1) % SEATS
        return tuple(int(seat == winner) for seat in range(SEATS))

    def view(self, seat):
        return View(seat, self.to_act, self.left)

    def play(self, move):
        self.view(self.to_act).check(move)
        return replace(self, moves=(*self.moves, move))

    def is_over_for(self, seat):
        return not self.left

    def forfeit_score(self, seat):
        return 0

    def reshuffled(self, seat, seed):
        return self


RULES = Rules("nim", SEATS, Game, str, int)
