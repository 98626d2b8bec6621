"""What the coach must know of a game. Each game has an `ADVISOR` in `ai.coach.NAME`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Generic, TypeVar

from ai.bots import LEVELS, MASTER, game_of
from ai.cancel import Cancel
from ai.coach.contrast import Contrast
from ai.coach.reasons import Explanation, Fault, Merit
from ai.coach.verdict import Option, Scale, Verdict
from ai.doudizhu.endings.solver import TooHard
from ai.estimate import Estimate, Names
from core import Move, View

SEED = 1  # of every figure that is shown or graded, at every turn
DOUBT = 0.001  # left in any chance that is not proved, so that it never reads 0% or 100%

V = TypeVar("V", bound=View)


class Advisor(ABC, Generic[V]):
    scale: Scale
    fault_kinds: type[Fault]
    merit_kinds: type[Merit]

    @abstractmethod
    def worth(self, view: V, option: Option) -> float:
        """On the scale, and from the option's figures alone. A cost is the gap between two."""

    @abstractmethod
    def recommend(self, view: V, equals: Mapping[Move, float], against: Names) -> Move:
        """One of the moves whose worths are equal within the noise."""

    @abstractmethod
    def fault(
        self, view: V, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Explanation[Fault]:
        """Why the played move is worse than the best."""

    @abstractmethod
    def merit(self, view: V, move: Move, against: Names) -> Explanation[Merit]: ...

    @abstractmethod
    def probable_holdings(
        self, view: V, against: Names, cancel: Cancel | None
    ) -> dict[int, dict[int, float]]: ...

    @abstractmethod
    def par(self, first: Verdict) -> float:
        """What flawless play scores with average luck, given the game's first decision."""

    def evidence(
        self, view: V, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> object | None:
        """Plain data for the picture under the explanation of the verdict's played move."""
        return None

    def contrast(
        self, view: V, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Contrast | None:
        """The verdict's two moves on one likely deal where their results differ."""
        return None

    def clearest_best(self, view: V, verdict: Verdict, cancel: Cancel | None) -> Move:
        """Of the moves that cost nothing, the one to explain a mistake by."""
        return verdict.best.move

    def covers(self, view: V) -> bool:
        """Whether the Master can rate this position."""
        return True

    def recount(self, view: V, move: Move, best: Move, cancel: Cancel | None) -> Option | None:
        """The figures of `move` beside `best`, which it may be, by a fuller count."""
        return None

    def is_as_good(self, view: V, move: Move, other: Move) -> bool:
        """Whether the rules alone show that `move` is no worse."""
        return False

    @abstractmethod
    def stake(self, view: V) -> int:
        """The points that a cost is measured against."""

    def swing(self, view: V) -> int:
        """How many times wider the points range than in the classic game, at the same stake."""
        return 1

    def favourite(self, view: V) -> Move | None:
        """A move that is always rated in full, beside those of `plain_moves`."""
        return None

    def mix(self, view: V) -> Mapping[Move, float]:
        """The moves that a strong player varies among so as not to be read, and their shares."""
        return {}

    def option(self, view: V, move: Move, estimate: Estimate) -> Option:
        """The figures to show. A game overrides this for the results that it can prove."""
        return Option(move, estimate.points, min(max(estimate.win_chance, DOUBT), 1 - DOUBT))


def advisor_of(game: str) -> Advisor[Any]:
    """Loaded on first use, so that the app starts quickly."""
    advisor: Advisor[Any] = import_module(f"ai.coach.{game}").ADVISOR
    return advisor


def advisor_for(view: View) -> Advisor[Any]:
    """Raises `TooHard` for a position that it does not cover."""
    advisor = advisor_of(game_of(view))
    if not advisor.covers(view):
        raise TooHard("the coach has no advice for a hand that is larger than any deal gives")
    return advisor


def can_judge(view: View) -> bool:
    """False without a coach for the game, and with more cards than any deal gives.

    It takes no search, so it cannot foresee an ending of two seats that proves `TooHard`.
    """
    game = game_of(view)
    return MASTER in LEVELS[game] and advisor_of(game).covers(view)


def plain_moves(view: View) -> list[Move]:
    """What the level below Master would think of, best first. It takes no search."""
    return list(import_module(f"ai.{game_of(view)}.levels").hints(view))
