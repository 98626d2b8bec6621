"""The other listed moves of a decision. No advice may forbid what a good one does."""

from collections.abc import Callable, Collection
from functools import cached_property

from ai.cancel import Cancel
from ai.coach.analysis import Analysis, analyse
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.differences import plain_differences
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.splits import outlook
from ai.estimate import ORDINARY
from core.doudizhu import PASS, Move

LITTLE = 0.25

FORBID_A_USE_OF_CARDS: Collection[Fault | Difference] = (
    Fault.KEEP_TOGETHER,
    Fault.HOLD_BACK,
    Fault.KEEP_AN_ANSWER,
    Fault.KEEP_THE_BOMB,
    Fault.KEEP_THE_WILD,
    Difference.BOMB,
    Difference.WILD,
    Difference.WHOLE,
    Difference.SPLITS,
    Difference.WINNER_WAITS,
    Difference.KEEPS_A_WINNER,
    Difference.MORE_AT_ONCE,
)


class OtherMoves:
    """A move is sound if it is no mistake, and costless if it is as good as the coach's."""

    def __init__(self, choice: Choice, cancel: Cancel | None) -> None:
        self._choice, self._cancel = choice, cancel

    def belie(self, idea: Fault | Difference, figures: Figures) -> bool:
        """Whether a good move goes at least as far against the idea as the played one does."""
        height, played, free_top = self._height, self._choice.played, self.free_top
        match idea:
            case Fault.GUARD | Fault.SHUT_OUT:
                return any(height(it) <= height(played) for it in self.costless)
            case Fault.TAKE_THE_LEAD:
                return PASS in self.costless
            case Fault.LEAVE_PARTNER:
                return bool(free_top)
            case Fault.HOLD_BACK | Difference.PARTNERS if free_top:
                if height(free_top) > height(played):
                    return True
        forbidden = _forbidden(figures)
        return idea in FORBID_A_USE_OF_CARDS and bool(
            self.sound_one_that(lambda it: forbidden == _forbidden(_figures_of(idea, it)))
        )

    def equal_without(self, idea: Fault, claim: Claim) -> Move | None:
        """A costless move that gains little of what the better one is praised for."""
        choice = self._choice
        others = (it for it in self.costless if it != choice.better)
        if idea is Fault.LONG_FIRST:
            size = choice.cards(choice.played).total()
            return next((it for it in others if choice.cards(it).total() <= size), None)

        def share(move: Move) -> float:
            lines = outlook(choice.view, move, self._cancel).lines
            return choice._replace(better_lines=lines).rise(claim.event) / rise

        rise = choice.rise(claim.event) if claim.at_once else 0
        return next((it for it in others if share(it) < LITTLE), None) if rise else None

    def sound_one_that(self, does: Callable[[Choice], bool]) -> Move | None:
        """`does` gets the choice with that move in the played one's place."""
        choice = self._choice
        others = (it for it in self._analysis.ranked if it not in (choice.played, choice.better))
        looks = (outlook(choice.view, move, self._cancel) for move in others)
        choices = (choice._replace(split=it.split, lines=it.lines) for it in looks)
        return next((it.played for it in choices if does(it) and self._is_sound(it.played)), None)

    @cached_property
    def costless(self) -> list[Move]:
        return list(self._analysis.costless_moves(self._cancel))

    @property
    def free_top(self) -> Move | None:
        """Where the better move lets the partner's play stand, a costless play on it."""
        if not (self._choice.tops_partner and self._choice.better == PASS):
            return None
        return next((it for it in self.costless if it != PASS), None)

    @cached_property
    def _analysis(self) -> Analysis:
        return analyse(self._choice.view, ORDINARY, self._cancel)

    def _is_sound(self, move: Move) -> bool:
        return self._analysis.cost(move, self._cancel) < self._analysis.advisor.scale.slip

    def _height(self, move: Move) -> int:
        return max(self._choice.cards(move), default=-1)


def _figures_of(idea: Fault | Difference, choice: Choice) -> Figures | None:
    """None if the idea does not apply."""
    if isinstance(idea, Difference):
        return next((it for it in plain_differences(choice) if it["plain"] == idea.value), None)
    return claim.figures if (claim := IDEAS[idea](choice)) else None


def _forbidden(figures: Figures | None) -> object:
    return None if figures is None else (figures.get("kept"), figures.get("with_spares"))
