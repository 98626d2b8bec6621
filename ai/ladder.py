"""A player's rating among the characters: whom to seat, and how each game moves the rating."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from ai.bots import Bot, is_available, make_bot
from ai.cancel import Cancel
from ai.cast import CAST, Opponent, rating_per_point, roster, yardstick_rating
from ai.coach.advisor import SEED
from ai.coach.grading import stake_of
from ai.coach.review import PlayedTurn
from ai.move_values import estimates, master
from core import dice

START, LOWEST = 700, 500
# A game moves the estimate of strength a share of the way to the strength that it showed. The share
# falls slowly, because the first tables are too weak to show all that a strong player can do.
FIRST_SHARE, LEAST_SHARE, GAMES_TO_HALVE = 1 / 6, 1 / 25, 24
FULL_STAKE = 900  # the most that a game can move the rating is the same share of this
LUCK_KEPT = 0.2  # the result's weight beside the moves': the coach may misjudge a style
USUAL_STAKE = {"dice": 75, "doudizhu": 4}
EFFORT = 0.15  # of the coach's usual: its errors cancel over many moves


class RatedResult(NamedTuple):
    """How one rated game went for the player."""

    opponents: Sequence[str]
    points: int
    won: bool
    edge: float | None = None  # as `edge_of` gives it. Without one, the result counts in full.
    forfeit: bool = False


class Standing(NamedTuple):
    game: str
    rating: int = START
    played: int = 0
    owed: float = 0  # the estimate of strength less the rating, whose steps are limited

    @property
    def rank(self) -> int:
        """How many rungs the rating has reached: 0 for a newcomer."""
        return sum(self.rating >= opponent.rating for opponent in roster(self.game))

    @property
    def next_up(self) -> Opponent:
        """At the top, the Master stays."""
        return roster(self.game)[min(self.rank, len(CAST) - 1)]

    @property
    def stake(self) -> int:
        """The most that the next game can add or take."""
        return round(FULL_STAKE * self._share)

    @property
    def most_to_lose(self) -> int:
        return min(self.stake, self.rating - LOWEST)

    def table(self, seats: int) -> tuple[str, ...]:
        """The opponents of the next rated game."""
        return table_around(self.game, self.next_up.name, seats, self.played)

    def after(self, result: RatedResult) -> Self:
        """The rating follows the estimate in limited steps. The estimate itself has no limit.

        Limiting it too would forgive every ruinous game and every badly played win.
        """
        if result.forfeit:
            return self._replace(rating=self.rating - self.most_to_lose, played=self.played + 1)
        beyond = strength_shown(self.game, result) - self.rating
        owed = self.owed + self._share * (beyond - self.owed)
        change = round(owed) if owed * beyond > 0 else 0  # never against what this game showed
        change = min(max(change, 1 if result.won else -self.most_to_lose), self.stake)
        return self._replace(
            rating=self.rating + change, played=self.played + 1, owed=owed - change
        )

    @property
    def _share(self) -> float:
        return max(FIRST_SHARE / (1 + self.played / GAMES_TO_HALVE), LEAST_SHARE)


def table_around(game: str, name: str, seats: int, turn: int = 0) -> tuple[str, ...]:
    """`name` and those on the nearest rungs, if they can be loaded. Each `turn` reseats them."""
    rung, count = CAST.index(name), seats - 1
    able = [other for other in CAST if is_available(game, other)]
    near = sorted(able, key=lambda other: abs(CAST.index(other) - rung))[: count + (rung > 0)]
    if len(near) > count:
        del near[-1 - turn % count]
    return (*near[turn % count :], *near[: turn % count])


def equal_at(opponents: Sequence[str]) -> str:
    """The middle one in strength, or else the weaker."""
    return sorted(opponents, key=CAST.index)[(len(opponents) - 1) // 2]


def yardstick(game: str, opponents: Sequence[str]) -> Bot:
    """Whose moves the player's are compared with: an equal's, or the card Master's first thought.

    A weak card player would count the same bomb as wasted at every turn that the player kept it.
    """
    if game == "dice":
        return make_bot(game, equal_at(opponents))
    first_thought: Bot = master(game).Master(search=False)
    return first_thought


def edge_of(
    game: str, turns: Iterable[PlayedTurn], players: Sequence[str], cancel: Cancel | None = None
) -> float:
    """The points that a seat's moves gained on the `yardstick`'s.

    The coach rates both from what the seat knew, so neither the deal nor hindsight counts. Nor
    does the stake: a slip is no worse because someone had bombed.
    """
    other, edge = yardstick(game, [name for name in players if name]), 0.0
    for number, view, move in turns:
        if (theirs := other.choose(view, number, cancel)) != move:
            found = estimates(view, SEED + number, EFFORT, cancel, (move, theirs), players)
            edge += (found[move].points - found[theirs].points) * USUAL_STAKE[game] / stake_of(view)
    return edge


def strength_of_moves(game: str, opponents: Sequence[str], edge: float) -> float:
    """The rating of someone who has this edge on average."""
    level = yardstick_rating(game) or _rating_of(game, equal_at(opponents))
    return level + rating_per_point(game) * edge


def strength_shown(game: str, result: RatedResult) -> float:
    """The rating of someone whose games go like this one on average."""
    table = sum(_rating_of(game, name) for name in result.opponents) / len(result.opponents)
    by_result = table + rating_per_point(game) * above_par(game, result.points)
    if result.edge is None:
        return by_result
    by_moves = strength_of_moves(game, result.opponents, result.edge)
    return by_moves + LUCK_KEPT * (by_result - by_moves)


def above_par(game: str, points: int) -> float:
    """The points less the mean among equal players. At dice the place alone counts."""
    first = dice.PLACE_POINTS[1]
    return min(points, first) - first / 2 if game == "dice" else points


def _rating_of(game: str, name: str) -> int:
    return roster(game)[CAST.index(name)].rating
