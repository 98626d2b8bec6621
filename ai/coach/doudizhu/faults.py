"""Why a play was a mistake: the first idea whose claim the play-outs of both moves bear out."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED, advisor_of
from ai.coach.analysis import analyse
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.claims import Claim, Tally
from ai.coach.doudizhu.differences import plain_difference
from ai.coach.doudizhu.doubling import doubling
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault, Price
from ai.coach.doudizhu.recount import to_the_end
from ai.coach.doudizhu.splits import outlook
from ai.coach.reasons import Explanation, Figure
from ai.coach.verdict import Verdict
from ai.estimate import Names
from core.doudizhu import PASS, Play, View

GOOD_PART = 0.25  # of the gap
MUCH_THE_SAME = 0.04  # of two chances to win
MARGIN = 1.2  # by which a claim must clear the bar to be said, since many are tried on these deals
MOST = 0.5

# In an open ending there is one deal, on which any difference between the lines would pass.
PROVED_BY_ONE_LINE: Sequence[Fault] = (
    Fault.GO_OUT,
    Fault.WINNERS_FIRST,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
)
RUN_OUT: Sequence[Fault] = (Fault.GO_OUT, Fault.WINNERS_FIRST, Fault.DOUBLE_FIRST)
SAY_THE_STAKE: Sequence[Fault] = (
    Fault.DOUBLE_FIRST,
    Fault.BOMB_TO_WIN,
    Fault.SPARE_THE_BOMB,
    Fault.KEEP_THE_BOMB,
    Fault.SPRING,
)
OF_THE_STAKE: Sequence[Fault] = (*SAY_THE_STAKE, Fault.KEEP_THE_WILD)
FORBID: Sequence[Fault] = (
    Fault.LEAVE_PARTNER,
    Fault.KEEP_TOGETHER,
    Fault.HOLD_BACK,
    Fault.KEEP_AN_ANSWER,
    Fault.KEEP_THE_BOMB,
    Fault.KEEP_THE_WILD,
)


class Reason(NamedTuple):
    kind: Fault
    claim: Claim
    tally: Tally

    @property
    def figures(self) -> dict[str, Figure]:
        often, better_often, *_ = self.tally
        return {"often": often, "better_often": better_often, **self.claim.figures}


class Comparison:
    """The two moves of a verdict, played out on the same deals."""

    def __init__(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None, seed: int = SEED
    ) -> None:
        self._against, self._cancel = against, cancel
        moves = verdict.played.move, verdict.best.move
        own, other = (outlook(view, move, against, cancel) for move in moves)
        self.played, self.better = (to_the_end(view, it, against, cancel, seed) for it in moves)
        lines = own.lines or self.played, other.lines or self.better
        self.choice = Choice(view, own.split, other.split, *lines, verdict.played.win_chance)
        wins = verdict.best.win_chance - verdict.played.win_chance
        self.wins_matter = wins >= MUCH_THE_SAME
        cost = advisor_of("doudizhu").scale.cost_of(verdict)
        self.by_points = not self.wins_matter or 100 * wins < MOST * cost
        self.gaps = [
            better.lead_over(played) if self.by_points else better.won - played.won
            for played, better in zip(self.played, self.better, strict=False)
        ]

    def test(self, kind: Fault) -> Reason | None:
        """None if the choice cannot turn on that idea."""
        claim = IDEAS[kind](self.choice) if self.gaps else None
        return None if claim and self._is_done_safely(kind, claim) else self._counted(kind, claim)

    def _is_done_safely(self, kind: Fault, claim: Claim) -> bool:
        """Whether a move that is no mistake also does what the idea forbids."""
        alike = (IDEAS[kind](it) for it in self._sound_choices) if kind in FORBID else ()
        return any(it and it.figures.get("kept") == claim.figures.get("kept") for it in alike)

    @cached_property
    def _sound_choices(self) -> list[Choice]:
        """Each other listed move that is no mistake, in the place of the played one."""
        choice, table = self.choice, (self._against, self._cancel)
        moves = analyse(choice.view, *table).sensible_moves()
        others = (it for it in moves if it not in (choice.played, choice.better))
        looks = (outlook(choice.view, move, *table) for move in others)
        return [choice._replace(split=it.split, lines=it.lines) for it in looks]

    def stake(self) -> Reason | None:
        """What doubles the stake, if the gap is mostly in points."""
        if not self.by_points or self.choice.view.is_open_ending:
            return None
        return self._counted(Fault.DEARER, doubling(self.played, self.better))

    def _counted(self, kind: Fault, claim: Claim | None) -> Reason | None:
        return claim and Reason(
            kind, claim, claims.tally(claim, self.played, self.better, self.gaps)
        )

    def reasons(self) -> Iterator[Reason]:
        if self.choice.view.is_open_ending:
            kinds = PROVED_BY_ONE_LINE
        else:
            first = OF_THE_STAKE if self.by_points else ()
            kinds = (*first, *IDEAS) if self.wins_matter else first
        for kind in kinds:
            if (reason := self.test(kind)) and reason.tally.bears_out(MARGIN):
                yield reason

    def clearest(self) -> Reason | None:
        """Where no idea is the reason, the one that is the largest good part of it.

        A smaller part is given only if there is no plain difference to point to. Where the stake
        is all that differs, what doubles it says more than an idea about winning.
        """
        kinds = IDEAS if self.wins_matter else (*OF_THE_STAKE, *IDEAS)
        tested = (reason for kind in kinds if (reason := self.test(kind)))
        parts = [it for it in tested if it.tally.share > 0]
        clear = [it for it in parts if it.tally.oftener >= claims.CLEARLY_OFTENER]
        usual = (it for it in clear if it.tally.is_usual and it.tally.share >= GOOD_PART)
        good = max(usual, key=_weight, default=None)
        if not self.wins_matter:
            return good if good and good.kind in OF_THE_STAKE else self.stake() or good
        if good or plain_difference(self.choice):
            return good
        faint = [it for it in parts if it.tally.oftener >= MUCH_THE_SAME and it.tally.share >= MOST]
        return max(clear or faint, key=lambda it: it.tally.share, default=None)


def _weight(reason: Reason) -> tuple[float, bool]:
    """Of reasons that each hold most of the gap, one whose two figures are plainly apart."""
    return min(reason.tally.share, MOST), reason.tally.oftener >= 2 * claims.CLEARLY_OFTENER


def fault(
    view: View, verdict: Verdict, against: Names, cancel: Cancel | None
) -> Explanation[Fault]:
    both = Comparison(view, verdict, against, cancel)
    reason = next(both.reasons(), None)
    if reason and reason.kind in RUN_OUT:
        return Explanation(reason.kind, **reason.figures)
    if reason:
        kind, figures = reason.kind, reason.figures
    elif view.is_open_ending:
        return _refutation(view, both)
    else:
        kind, figures = (Fault.PLAY_OUTS if both.wins_matter else Fault.DEARER), _finding(both)
    idea = Fault(figures.get("part", kind.value))
    if idea not in SAY_THE_STAKE and (stake := both.stake()):
        figures |= stake.claim.figures
    figures |= _also(both.choice, idea, figures)
    if figures.get("played_tops") and figures.get("better_tops"):
        analysis = analyse(view, against, cancel)
        figures["may_pass"] = int(analysis.cost(PASS, cancel) < analysis.advisor.scale.slip)
    return Explanation(kind, **figures, **_price(both.choice))


def _finding(both: Comparison) -> dict[str, Figure]:
    if not (part := both.clearest()):
        return plain_difference(both.choice)
    if part.kind.is_finding:
        return part.figures
    return {"part": part.kind.value, "partly": int(part.tally.share < MOST), **part.figures}


def _also(choice: Choice, idea: Fault, figures: dict[str, Figure]) -> dict[str, Figure]:
    """What anyone would notice in the two moves, if the reason is about something else."""
    found: dict[str, Figure] = {}
    is_said = figures.get("tops_partner") or figures.get("plain") == Difference.PARTNERS.value
    if choice.tops_partner and not is_said and idea not in (Fault.LEAVE_PARTNER, Fault.TAKE_OVER):
        found = {
            "played_tops": int(choice.played != PASS),
            "better_tops": int(choice.better != PASS),
        }
    if "kept" in figures:
        return found
    sets = (it for it in choice.broken if it.length == 1)
    dear = (it for it in sets if len(facts.body_of(it)) > 2 or it in choice.better_split.winners)
    if claim := IDEAS[Fault.KEEP_TOGETHER](choice):
        found["breaks"] = claim.figures["kept"]
    elif broken := next(dear, None):
        found["breaks"] = facts.written_body(broken)
    return found


def _price(choice: Choice) -> dict[str, Figure]:
    """The picture may favour the played move, and the reason must then own to it."""
    own, other, turned = choice.split, choice.better_split, choice.turned_round()
    is_tidier = choice.spoils_a_run or choice.leaves_more_loose
    is_run = isinstance(choice.better, Play) and choice.better.length > 1
    prices = {
        Price.BOMB: any(play.doubles for play in turned.broken if play != choice.played),
        Price.RUN: turned.spoils_a_run and not (is_tidier or is_run),
        Price.LOOSE: turned.leaves_more_loose,
        Price.WINNERS: len(other.winners) < len(own.winners),
    }
    return next(({"price": price.value} for price, is_paid in prices.items() if is_paid), {})


def _refutation(view: View, both: Comparison) -> Explanation[Fault]:
    """The answer that wins against any defence, and the winners that only the better move keeps."""
    own, other = both.choice.split, both.choice.better_split
    answers = [line.moves[1] for line in both.played if isinstance(line.moves[1], Play)]
    kept = facts.written(play for play in other.winners if play not in own.winners)
    return Explanation(
        Fault.REFUTED, seat=facts.next_seat(view), cards="".join(map(str, answers)), kept=kept
    )
