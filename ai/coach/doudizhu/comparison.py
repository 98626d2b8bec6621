"""Two moves on the same deals, and the ideas whose claims the play-outs bear out."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED, advisor_of
from ai.coach.doudizhu import claims
from ai.coach.doudizhu.choice import OFTEN, Choice, Figures
from ai.coach.doudizhu.claims import Claim, Tally
from ai.coach.doudizhu.differences import plain_differences
from ai.coach.doudizhu.doubling import doubling
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.ideas.short_hand import FEW_CARDS, outline
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.other_moves import OtherMoves
from ai.coach.doudizhu.plan import Plan, usual_plan
from ai.coach.doudizhu.recount import to_the_end
from ai.coach.doudizhu.splits import marked, outlook, plays_left
from ai.coach.doudizhu.traits import Trait, has
from ai.coach.verdict import Verdict
from core.doudizhu import ACE, Play, View

GOOD_PART = 0.25  # of the gap
MUCH_THE_SAME = 0.04  # of two chances to win
MARGIN = 1.2  # by which a claim must clear the bar to be said, since many are tried on these deals
MOST = 0.5


class Reason(NamedTuple):
    kind: Fault
    claim: Claim
    tally: Tally

    @property
    def figures(self) -> Figures:
        """A kept card that is seldom used would seem idle, unless those deals are the point."""
        (often, better_often, *_), claim = self.tally, self.claim
        figures: Figures = {"often": often, "better_often": better_often, **claim.figures}
        is_seldom = claim.least and not claim.at_once and better_often < OFTEN
        return figures | ({"in_the_gains": 1} if is_seldom and self.tally.in_most_gains else {})


class Comparison:
    """The two moves of a verdict, played out on the same deals."""

    def __init__(
        self, view: View, verdict: Verdict, cancel: Cancel | None, seed: int = SEED
    ) -> None:
        moves = verdict.played.move, verdict.best.move
        own, other = (outlook(view, move, cancel) for move in moves)
        self.played, self.better = (to_the_end(view, it, cancel, seed) for it in moves)
        wins = verdict.best.win_chance - verdict.played.win_chance
        self.wins_matter = wins >= MUCH_THE_SAME
        cost = advisor_of("doudizhu").scale.cost_of(verdict)
        self.by_points = not self.wins_matter or 100 * wins < MOST * cost
        lines = own.lines or self.played, other.lines or self.better
        chances = verdict.played.win_chance, verdict.best.win_chance
        self.choice = Choice(view, own.split, other.split, *lines, *chances)
        pairs = zip(self.played, self.better, strict=False)
        is_guessed = self.wins_matter and not view.is_open_ending
        self.decided = [(own, it) for own, it in pairs if is_guessed and it.won and not own.won]
        self.choice = _planned(self.choice, usual_plan([it for _, it in self.decided]))
        self.others = OtherMoves(self.choice, cancel)
        self.gaps = [
            better.lead_over(played) if self.by_points else better.won - played.won
            for played, better in zip(self.played, self.better, strict=False)
        ]

    def test(self, kind: Fault) -> Reason | None:
        """None if the choice cannot turn on that idea."""
        claim = IDEAS[kind](self.choice) if self.gaps else None
        if not claim or self.others.belie(kind, claim.figures):
            return None
        if kind in (Fault.SIDE_LEADS, Fault.WRONG_SHAPE) and self.plain:  # which is then its cause
            return None
        if has(kind, Trait.SAYS_LITTLE) and self.others.do_without(kind, claim):
            return None
        return self._counted(kind, claim)

    @cached_property
    def plain(self) -> Figures:
        """The first plain difference that no good move belies."""
        found = plain_differences(self.choice)
        return next((it for it in found if not self.others.belie(Difference(it["plain"]), it)), {})

    @cached_property
    def short_hands(self) -> dict[int, str]:
        """By seat, the `outline` of each other hand of a few cards that can be read."""
        view, deciding = self.choice.view, [own for own, _ in self.decided]
        seats = (it for it in range(view.seats) if it != view.seat and view.counts[it] <= FEW_CARDS)
        found = {
            seat: outline(*([it.hands[seat] for it in lines] for lines in (self.played, deciding)))
            for seat in (seats if view.wild is None else ())
        }
        return {seat: hand for seat, hand in found.items() if hand}

    def stake(self) -> Reason | None:
        """What doubles the stake, if the gap is mostly in points."""
        if not self.by_points or self.choice.view.is_open_ending:
            return None
        return self._counted(Fault.DEARER, doubling(self.played, self.better))

    def _counted(self, kind: Fault, claim: Claim | None) -> Reason | None:
        return claim and Reason(
            kind, claim, claims.tally(claim, self.played, self.better, self.gaps)
        )

    def _tested(self, kinds: Iterable[Fault]) -> Iterator[Reason]:
        """After a broken bomb that would have been thrown, a subtler idea is beside the point."""
        for reason in filter(None, map(self.test, kinds)):
            yield reason
            if reason.kind is Fault.KEEP_THE_BOMB and reason.tally.is_usual:
                return

    @cached_property
    def reason(self) -> Reason | None:
        """The first idea that accounts for the gap; if possible, one that `is_telling`."""
        if self.choice.view.is_open_ending:
            kinds = _ideas_with(Trait.PROVABLE)
        else:
            kinds = _ideas_with(Trait.STAKE) if self.by_points else []
            kinds = [*kinds, *IDEAS] if self.wins_matter else kinds
        first = None
        for reason in (it for it in self._tested(kinds) if it.tally.bears_out(MARGIN)):
            if self.is_telling(reason):
                return reason
            first = first or reason
        return None if first and self._is_evident else first

    @property
    def _is_evident(self) -> bool:
        return bool(self.plain) and has(Difference(self.plain["plain"]), Trait.EVIDENT)

    def is_telling(self, reason: Reason) -> bool:
        """It does more than report what happens, and holds for the other good moves too."""
        if self.choice.view.is_open_ending or has(reason.kind, Trait.DECISIVE):
            return True
        is_a_report = has(reason.kind, Trait.REPORTS)
        return not (is_a_report or self.others.do_without(reason.kind, reason.claim))

    @cached_property
    def given(self) -> Reason | None:
        """The claim that the coach's sentence makes, if it makes one."""
        return self.reason if self.reason or self.choice.view.is_open_ending else self.clearest()

    def clearest(self) -> Reason | None:
        """Where no idea is the reason, the one that comes nearest to it.

        One that holds less than half of the gap, or only reports what happens, gives way to a
        plain difference. Where the stake is all that differs, what doubles it says more than an
        idea about winning.
        """
        tested = self._tested(IDEAS if self.wins_matter else [*_ideas_with(Trait.STAKE), *IDEAS])
        clear = [it for it in tested if it.tally.oftener >= claims.CLEARLY_OFTENER]
        usual = [it for it in clear if it.tally.is_usual]
        causes = [it for it in clear if not has(it.kind, Trait.REPORTS)]
        if self.plain.get("plain") not in (None, Difference.KEEPS.value):  # which fits any pass
            telling = [it for it in usual if it.tally.share >= MOST and it in causes]
        else:
            telling = [it for it in usual if it.tally.share >= GOOD_PART] or [
                it for it in causes if it.tally.share >= GOOD_PART
            ]
        if self._is_evident:
            telling = [it for it in telling if self.is_telling(it)]
        nearest = max(telling, key=_weight, default=None)
        if self.wins_matter or (nearest and has(nearest.kind, Trait.STAKE)):
            return nearest
        return self.stake() or nearest


@lru_cache(maxsize=4)
def compared(view: View, verdict: Verdict, cancel: Cancel | None) -> Comparison:
    """A sentence, its picture and its lines share one."""
    return Comparison(view, verdict, cancel)


def _ideas_with(trait: Trait) -> list[Fault]:
    return [it for it in IDEAS if has(it, trait)]


def _planned(choice: Choice, plan: Plan | None) -> Choice:
    """With the better move's hand pictured as the plan plays it, if that is no less tidy.

    Aces and twos may go one by one. A plan that only puts the played move off, or repeats the
    better one, explains nothing.
    """
    view, split = choice.view, choice.better_split
    if not plan or plan.plays[0] == choice.played or plan.plays == [choice.better]:
        return choice
    if plan.finisher == view.seat and not view.allowance_of(view.seat):
        if _low_plays(plan.plays) != _low_plays(plays_left(view, choice.better)):
            return choice
        split = marked(view, choice.better, plan.plays)
    return choice._replace(better_split=split, plan=plan)


def _low_plays(plays: Iterable[Play]) -> int:
    return sum(it.rank < ACE for it in plays)


def _weight(reason: Reason) -> tuple[float, bool]:
    """Of reasons that each hold most of the gap, one whose two figures are plainly apart."""
    return min(reason.tally.share, MOST), reason.tally.oftener >= 2 * claims.CLEARLY_OFTENER
