"""The figures of one decision. They depend on the view and the table, never on the move made."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from statistics import fmean, median

from ai.cancel import Cancel
from ai.coach.advisor import SEED, advisor_for, plain_moves
from ai.coach.verdict import Option
from ai.estimate import Against, Estimate, Names, names_at
from ai.memo import Memo
from ai.move_values import estimates
from core import Move, View

# A cheap first pass picks the moves that are rated in full. The second pass uses other deals, since
# the highest of many noisy estimates is biased upwards.
SCOUT_SEED, SCOUT_EFFORT = 2, 0.4
SCOUTED_MOVES, PLAIN_MOVES = 4, 2
NOISE = 2  # standard errors, within which a gap costs nothing
ROUNDING = 1  # the gap that rounding alone can open between two worths


class Ratings:
    """The estimates of some moves, on the same deals. Any other is rated when it is asked for."""

    def __init__(
        self, view: View, against: Names, moves: Sequence[Move], cancel: Cancel | None
    ) -> None:
        self._view, self._against = view, against
        self._found = estimates(view, SEED, cancel=cancel, only=moves, against=against)
        self._leader = max(moves, key=lambda move: self._found[move].points)
        # One error for all the gaps: with one each, a move could cost less than a better one.
        self.error = median([self._found[m].error for m in moves if m != self._leader] or [0])

    def of(self, move: Move, cancel: Cancel | None = None) -> Estimate:
        if move not in self._found:
            pair = estimates(self._view, SEED, 1, cancel, (self._leader, move), self._against)
            own, again, leader = pair[move], pair[self._leader], self._found[self._leader]
            self._found[move] = Estimate(
                own.points + leader.points - again.points,
                max(own.error, again.error),
                own.win_chance + leader.win_chance - again.win_chance,
            )
        return self._found[move]


class Analysis:
    """Worths, gaps and costs are on the advisor's scale.

    The quick ratings pick the hints. If the game has a fuller count, that gives the figures shown.
    """

    def __init__(self, view: View, against: Names, cancel: Cancel | None) -> None:
        self.view, self.against = view, against
        self.advisor = advisor = advisor_for(view)
        self.stake = advisor.stake(view)
        moves, rough = self._shortlist(cancel)
        self._ratings = Ratings(view, against, moves, cancel)
        error = self._ratings.error * advisor.scale.per_stake / self.stake / advisor.swing(view)
        self._noise = max(NOISE * error, ROUNDING)
        worths = {move: self.worth(self._rated(move)) for move in moves}
        top = max(worths.values())
        equals = {move: own for move, own in worths.items() if top - own <= self._noise / NOISE}
        self._hinted = hinted = self._rated(advisor.recommend(view, equals, against))
        self._counted: dict[Move, Option | None] = {}
        self.ranked = sorted(moves, key=lambda move: (move != hinted.move, -worths[move]))
        self.all_equal = all(top - own <= ROUNDING for own in (rough | worths).values())

    def worth(self, option: Option) -> float:
        return self.advisor.worth(self.view, option)

    def best(self, cancel: Cancel | None = None) -> Option:
        return self._recounted(self._hinted.move, cancel) or self._hinted

    def option(self, move: Move, cancel: Cancel | None = None) -> Option:
        """A move that seems a mistake is counted beside the best. Any other keeps its small gap."""
        own, best = self._rated(move, cancel), self.best(cancel)
        if self._seems_wrong(own) and (again := self._recounted(move, cancel)):
            # A gap to a move that is provably no better is a quirk of the simulated players.
            twins = (it for it in self.ranked if self.advisor.is_as_good(self.view, move, it))
            again = max([again, *(self.option(it, cancel) for it in twins)], key=self.worth)
            return min(again, best, key=self.worth)._replace(move=move)
        return own if best == self._hinted else self._beside(own, best)

    def cost(self, move: Move, cancel: Cancel | None = None) -> int:
        """How far it falls short of the strong mix; but nothing for a gap within the noise."""
        gap = self._gap(move, cancel)
        return 0 if gap <= self._noise else max(gap - self._price_of_mixing(cancel), 0)

    def sensible_moves(self) -> list[Move]:
        """The ranked moves that are plainly no mistake. It takes no more play-outs."""
        return [move for move in self.ranked if not self._seems_wrong(self._rated(move))]

    def costless_moves(self, cancel: Cancel | None) -> Iterator[Move]:
        """Of the `near_moves`. The coach's own comes first."""
        return (move for move in self.near_moves() if not self.cost(move, cancel))

    def near_moves(self) -> list[Move]:
        """The ranked moves, but for those so far behind that no count is likely to clear them."""
        far = self.advisor.scale.blunder
        return [it for it in self.ranked if self._between(self._rated(it), self._hinted) < far]

    @cached_property
    def _mix(self) -> Mapping[Move, float]:
        return self.advisor.mix(self.view)

    def _price_of_mixing(self, cancel: Cancel | None) -> int:
        """The mean gap of the strong mix. No move is worth giving up more than a slip to hide."""
        gaps = [min(self._gap(move, cancel), self.advisor.scale.slip) for move in self._mix]
        return max(round(fmean(gaps, list(self._mix.values()))), 0) if gaps else 0

    def _rated(self, move: Move, cancel: Cancel | None = None) -> Option:
        return self.advisor.option(self.view, move, self._ratings.of(move, cancel))

    def _recounted(self, move: Move, cancel: Cancel | None) -> Option | None:
        if move not in self._counted:
            self._counted[move] = self.advisor.recount(self.view, move, self._hinted.move, cancel)
        return self._counted[move]

    def _beside(self, own: Option, best: Option) -> Option:
        """As far from the counted `best` as the quick ratings put it, if there is room."""
        chance = best.win_chance + own.win_chance - self._hinted.win_chance
        possible = min(max(chance, 0), 1)
        points = best.points + own.points - self._hinted.points
        points += 2 * self.stake * (possible - chance)
        return self.advisor.option(self.view, own.move, Estimate(points, 0, possible))

    def _gap(self, move: Move, cancel: Cancel | None) -> int:
        """A hint is never made a mistake by the figures that it is set beside."""
        own = self._rated(move, cancel)
        gap = self._between(self.option(move, cancel), self.best(cancel))
        most = max(self._between(own, self._hinted), self.advisor.scale.slip - 1)
        return gap if self._seems_wrong(own) else min(gap, most)

    def _between(self, option: Option, best: Option) -> int:
        return round(self.worth(best)) - round(self.worth(option))

    def _seems_wrong(self, option: Option) -> bool:
        gap = self._between(option, self._hinted)
        return gap >= self.advisor.scale.slip and gap > self._noise

    def _shortlist(self, cancel: Cancel | None) -> tuple[list[Move], dict[Move, float]]:
        """The moves to rate in full, and the first pass's worths if one was needed."""
        view, legal = self.view, self.view.legal_moves()
        if len(legal) <= SCOUTED_MOVES + PLAIN_MOVES:
            return list(legal), {}
        found = estimates(view, SCOUT_SEED, SCOUT_EFFORT, cancel, against=self.against)
        rough = {move: self.worth(self.advisor.option(view, move, found[move])) for move in found}
        leading = sorted(found, key=lambda move: -rough[move])[:SCOUTED_MOVES]
        listed = {*leading, *plain_moves(view)[:PLAIN_MOVES], self.advisor.favourite(view)}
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
