"""The figures of one decision. They depend on the view and the table, never on the move made."""

from collections.abc import Sequence

from ai.cancel import Cancel
from ai.coach.advisor import SEED, advisor_for, plain_moves
from ai.estimate import Against, Estimate, Names, names_at
from ai.memo import Memo
from ai.move_values import estimates
from core import Move, View

# A cheap first pass picks the moves that are rated in full. The second pass uses other deals, since
# the highest of many noisy estimates is biased upwards.
SCOUT_SEED, SCOUT_EFFORT = 2, 0.4
SCOUTED_MOVES, PLAIN_MOVES = 4, 2


class Ratings:
    """The estimates of some moves, on the same deals. Any other is rated when it is asked for."""

    def __init__(
        self, view: View, against: Names, moves: Sequence[Move], cancel: Cancel | None
    ) -> None:
        self._view, self._against = view, against
        self._found = estimates(view, SEED, cancel=cancel, only=moves, against=against)
        self.leader = max(moves, key=lambda move: self._found[move].points)

    def of(self, move: Move, cancel: Cancel | None = None) -> Estimate:
        """Its `error` is that of its gap to the leader."""
        if move not in self._found:
            pair = estimates(self._view, SEED, 1, cancel, (self.leader, move), self._against)
            own, again, leader = pair[move], pair[self.leader], self._found[self.leader]
            self._found[move] = Estimate(
                own.points + leader.points - again.points,
                max(own.error, again.error),
                min(max(own.win_chance + leader.win_chance - again.win_chance, 0), 1),
            )
        return self._found[move]


class Analysis:
    def __init__(self, view: View, against: Names, cancel: Cancel | None) -> None:
        self.view, self.against = view, against
        self.advisor = advisor = advisor_for(view)
        self.stake = advisor.stake(view)
        moves, rough = self._shortlist(cancel)
        self.ratings = Ratings(view, against, moves, cancel)
        rated = {move: self.ratings.of(move) for move in moves}
        top, margin = rated[self.ratings.leader].points, advisor.scale.fine * self.stake
        equals = {m: own for m, own in rated.items() if top - own.points <= max(margin, own.error)}
        self.best = advisor.recommend(view, equals, against)
        self.ranked = sorted(moves, key=lambda move: (move != self.best, -rated[move].points))
        self.all_equal = all(top - own.points < margin for own in (rough | rated).values())

    def rating(self, move: Move, cancel: Cancel | None = None) -> Estimate:
        """A move that nobody can answer is worth at least the seat's next position.

        The Master tries only a few ways of going on from it, so a move that seems to cost something
        is checked against a full analysis of that position.
        """
        own, best = self.ratings.of(move, cancel), self.ratings.of(self.best)
        costs = best.points - own.points >= self.advisor.scale.slip * self.stake
        if costs and (view := self.advisor.after_forced_moves(self.view, move)):
            later = analyse(view, self.against, cancel)
            points, _, chance = later.ratings.of(later.best)
            if points > own.points:
                return Estimate(min(points, best.points), own.error, chance)
        return own

    def _shortlist(self, cancel: Cancel | None) -> tuple[list[Move], dict[Move, Estimate]]:
        """The moves to rate in full, and the first pass's estimates if one was needed."""
        view, legal = self.view, self.view.legal_moves()
        if len(legal) <= SCOUTED_MOVES + PLAIN_MOVES:
            return list(legal), {}
        rough = estimates(view, SCOUT_SEED, SCOUT_EFFORT, cancel, against=self.against)
        leading = sorted(legal, key=lambda move: -rough[move].points)[:SCOUTED_MOVES]
        plain = plain_moves(view)[:PLAIN_MOVES]
        listed = {*leading, *plain, self.advisor.favourite(view)}
        return [move for move in legal if move in listed], rough


_analyses: Memo[Analysis] = Memo(128)  # enough for a game's hints to serve its review


def analyse(view: View, against: Against, cancel: Cancel | None = None) -> Analysis:
    """Of a view whose seat is to act. Raises `TooHard` if the coach cannot rate it."""
    if cancel:
        cancel.check()
    names = names_at(view, against)
    return _analyses.get((view, names), lambda: Analysis(view, names, cancel))


def forget() -> None:
    """Drops the kept analyses, so that a benchmark times the work and not the cache."""
    _analyses.clear()
