"""The other listed moves of a decision. No advice may forbid what a good one does."""

from collections.abc import Callable
from functools import cached_property

from ai.cancel import Cancel
from ai.coach.analysis import Analysis, analyse
from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.differences import plain_differences
from ai.coach.doudizhu.facts import HIGH
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault, Idea
from ai.coach.doudizhu.splits import outlook
from ai.coach.doudizhu.traits import Trait, has
from ai.estimate import ORDINARY
from core.doudizhu import ACE, PASS, Move, Play

LITTLE = 1 / 3


class OtherMoves:
    """A good move is no mistake, and costs only a small part of what the played one does."""

    def __init__(self, choice: Choice, cancel: Cancel | None) -> None:
        self._choice, self._cancel = choice, cancel

    def belie(self, idea: Idea, figures: Figures) -> bool:
        """Whether a good move goes at least as far against the idea as the played one does."""
        height, played, free_top = self._height, self._choice.played, self.free_top
        match idea:
            case Fault.GUARD | Fault.SHUT_OUT | Difference.SHUTS_OUT:
                return any(height(it) <= height(played) for it in self.costless)
            case Difference.HIGHER:
                return any(height(it) <= height(played) for it in self.costless if it != PASS)
            case Fault.TAKE_THE_LEAD:
                return self.may_pass
            case Fault.ROOM_FOR_PARTNER if self._choice.view.standing:
                return any(height(it) >= height(played) for it in self.costless)
            case Difference.WHOLE | Difference.LONGER_RUN if self._is_a_pass_as_bad:
                return True
            case Difference.OTHER_SHAPE if "is_bare" in figures:
                return any(facts.spares_of(it) for it in self.costless if isinstance(it, Play))
            case Fault.LEAVE_PARTNER:
                return bool(free_top)
            case Difference.PARTNERS if free_top:
                return height(free_top) >= min(height(played), HIGH)
            case Fault.HOLD_BACK if free_top:
                if height(free_top) >= height(played):
                    return True
            case Fault.WEAKEST_LAST:
                plays = (it for it in self.costless if isinstance(it, Play))
                return any(facts.written_body(it) == figures["cards"] for it in plays)
            case Difference.HARDER:
                better = height(self._choice.better)
                return bool(self.good_one_that(lambda it: height(it.played) < min(better, ACE)))
            case _ if has(idea, Trait.FAULTS_THE_SHAPE):
                return self._share_its_shape
            case Difference.SINGLES_WAIT:
                return bool(self.good_one_that(lambda it: it.cards(it.played).total() == 1))
            case Difference.LOWER if self._choice.view.standing:
                return any(height(it) > height(played) for it in self.costless)
            case Difference.KEEPS:
                return any(height(it) >= height(played) for it in self.costless)
        forbidden = _forbidden(figures)
        return has(idea, Trait.FORBIDS) and bool(
            self.good_one_that(lambda it: forbidden == _forbidden(_figures_of(idea, it)))
        )

    def do_without(self, idea: Fault, claim: Claim) -> bool:
        """Whether a good move gains little of what the better one is praised for."""
        choice = self._choice
        if idea is Fault.LONG_FIRST:
            size = choice.cards(choice.played).total()
            return bool(self.good_one_that(lambda it: it.cards(it.played).total() <= size))
        if has(idea, Trait.SHEDS) and (choice.is_the_helper or self._is_a_pass_as_bad):
            return True
        rise = choice.rise(claim.event) if claim.at_once or idea is Fault.SPRING else 0
        return bool(
            rise and self.good_one_that(lambda it: it.rise(claim.event) / rise > 1 - LITTLE)
        )

    def good_one_that(self, does: Callable[[Choice], bool]) -> Move | None:
        """`does` gets the choice with that move in the played one's place."""
        choice = self._choice
        others = (
            it for it in self._analysis.near_moves() if it not in (choice.played, choice.better)
        )
        looks = (outlook(choice.view, move, self._cancel) for move in others)
        choices = (choice._replace(split=it.split, lines=it.lines) for it in looks)
        return next((it.played for it in choices if does(it) and self._is_good(it.played)), None)

    @cached_property
    def costless(self) -> list[Move]:
        return list(self._analysis.costless_moves(self._cancel))

    @property
    def split_by_shape(self) -> bool:
        """Whether the listed leads that are right are just those of the better one's shape."""
        if not (leads := self._choice.unlike_leads):
            return False
        analysis = self._analysis
        listed = [it for it in analysis.ranked if isinstance(it, Play)]
        kin = [it for it in listed if facts.alike(it, leads[1])]
        sensible = analysis.sensible_moves()
        if not all(it in sensible or it.rank >= ACE for it in kin):
            return False
        return all(analysis.cost(it, self._cancel) for it in listed if it not in kin)

    @property
    def _share_its_shape(self) -> bool:
        """Whether the better lead has another shape, but a costless one is the played one's kin."""
        if not (leads := self._choice.unlike_leads):
            return False
        played, plays = leads[0], (it for it in self.costless if isinstance(it, Play))
        return any(
            facts.body_of(it) == facts.body_of(played)
            or (facts.alike(it, played) and it.rank < played.rank)
            or (it.shape is played.shape and it.length > 1)
            for it in plays
        )

    @property
    def may_pass(self) -> bool:
        """Whether a pass is a third move, and a good one."""
        return self._is_a_pass_another_move and self._is_good(PASS)

    @property
    def _is_a_pass_as_bad(self) -> bool:
        """As the played move, though it leaves the hand whole. The better move plays higher."""
        if not (self._is_a_pass_another_move and self._choice.plays_higher):
            return False
        cost, own = (self._analysis.cost(it, self._cancel) for it in (PASS, self._choice.played))
        return cost >= own

    @property
    def _is_a_pass_another_move(self) -> bool:
        choice = self._choice
        return bool(choice.view.standing) and PASS not in (choice.played, choice.better)

    @property
    def free_top(self) -> Move | None:
        """Where the better move lets the partner's play stand, a costless play on it."""
        if not (self._choice.tops_partner and self._choice.better == PASS):
            return None
        return next((it for it in self.costless if it != PASS), None)

    @cached_property
    def _analysis(self) -> Analysis:
        return analyse(self._choice.view, ORDINARY, self._cancel)

    def _is_good(self, move: Move) -> bool:
        cost, own = (self._analysis.cost(it, self._cancel) for it in (move, self._choice.played))
        return cost < self._analysis.advisor.scale.slip and cost <= LITTLE * own

    def _height(self, move: Move) -> int:
        return max(self._choice.cards(move), default=-1)


def _figures_of(idea: Idea, choice: Choice) -> Figures | None:
    """None if the idea does not apply."""
    if isinstance(idea, Difference):
        return next((it for it in plain_differences(choice) if it["plain"] == idea.value), None)
    return claim.figures if (claim := IDEAS[idea](choice)) else None


def _forbidden(figures: Figures | None) -> object:
    return None if figures is None else (figures.get("kept"), figures.get("with_spares"))
