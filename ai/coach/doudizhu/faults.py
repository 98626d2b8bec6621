"""Why a play was a mistake: the first idea whose claim the play-outs of both moves bear out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.claims import Claim, Tally
from ai.coach.doudizhu.follow_up import follow_up
from ai.coach.doudizhu.ideas import IDEAS, Choice
from ai.coach.doudizhu.kinds import Fault
from ai.coach.doudizhu.playouts import play_outs
from ai.coach.doudizhu.splits import outlook
from ai.coach.reasons import Explanation, Figure
from ai.coach.verdict import Verdict
from ai.estimate import Names
from core.doudizhu import SEATS, Play, View

DEALS = 500
WORTH_TELLING = 0.25  # of all deals: a difference that is given without accounting for the gap
NOTICEABLE = 0.1  # of all deals: a smaller difference does not show in tenths
MARGIN = 1.2  # by which a claim must clear the bar to be said, since many are tried on these deals
STAKE_MATTERS = 0.04  # if the two chances to win are nearer than this, the points make the gap

# With two seats there is one deal, on which any difference between the lines would pass the test.
PROVED_BY_ONE_LINE: Sequence[Fault] = (
    Fault.GO_OUT,
    Fault.WINNERS_FIRST,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
)
OF_THE_STAKE = Fault.BOMB_TO_WIN, Fault.SPARE_THE_BOMB, Fault.KEEP_THE_BOMB, Fault.SPRING
# Their sentences speak of most of the gap, so they cannot be given as a part of it.
SAID_TO_BE_MOST = Fault.COUNT_PLAYS, Fault.SPARES, Fault.LOW_FIRST, Fault.SLIP_LOW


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
        moves = verdict.played.move, verdict.best.move
        own, other = (outlook(view, move, against, cancel) for move in moves)
        self.played, self.better = (
            play_outs(
                view, move, against, DEALS, cancel, seed, follow_up(view, look, against, cancel)
            )
            for move, look in zip(moves, (own, other), strict=True)
        )
        self.choice = Choice(
            view, own.split, other.split, other.lines or self.better, verdict.played.win_chance
        )
        self.by_points = verdict.best.win_chance - verdict.played.win_chance < STAKE_MATTERS
        self.gaps = [
            better.stakes - played.stakes if self.by_points else better.won - played.won
            for played, better in zip(self.played, self.better, strict=False)
        ]

    def test(self, kind: Fault) -> Reason | None:
        """None if the choice cannot turn on that idea."""
        claim = IDEAS[kind](self.choice) if self.gaps else None
        return claim and Reason(
            kind, claim, claims.tally(claim, self.played, self.better, self.gaps)
        )

    def reasons(self) -> Iterator[Reason]:
        if self.choice.view.seats < SEATS:
            kinds = PROVED_BY_ONE_LINE
        else:
            kinds = OF_THE_STAKE if self.by_points else tuple(IDEAS)
        for kind in kinds:
            if (reason := self.test(kind)) and reason.tally.bears_out(MARGIN):
                yield reason


def fault(
    view: View, verdict: Verdict, against: Names, cancel: Cancel | None
) -> Explanation[Fault]:
    both = Comparison(view, verdict, against, cancel)
    if reason := next(both.reasons(), None):
        return Explanation(reason.kind, **reason.figures)
    if view.seats < SEATS:
        return _refutation(view, both)
    return _dearer(both) if both.by_points else _finding(both)


def _refutation(view: View, both: Comparison) -> Explanation[Fault]:
    """The answer that wins against any defence, and the winners that only the better move keeps."""
    own, other = both.choice.split, both.choice.better_split
    answers = [line.moves[1] for line in both.played if isinstance(line.moves[1], Play)]
    kept = facts.written(play for play in other.ways_back if play not in own.ways_back)
    return Explanation(
        Fault.REFUTED, seat=facts.next_seat(view), cards="".join(map(str, answers)), kept=kept
    )


def _dearer(both: Comparison) -> Explanation[Fault]:
    """Whichever changes more: how often a loss is doubled, or how often a win is."""

    def doubled(won: bool) -> list[float]:
        sides = both.played, both.better
        return [fmean(it.won == won and abs(it.stakes) > 1 for it in lines) for lines in sides]

    (lost, better_lost), (won, better_won) = doubled(False), doubled(True)
    if max(lost - better_lost, better_won - won) < NOTICEABLE:
        return Explanation(Fault.DEARER)
    if lost - better_lost > better_won - won:
        return Explanation(Fault.DEARER, often=lost, better_often=better_lost)
    return Explanation(Fault.DEARER, often=won, better_often=better_won)


def _finding(both: Comparison) -> Explanation[Fault]:
    """The clearest difference between the two moves' play-outs; or else between the hands left."""
    tested = (both.test(kind) for kind in IDEAS if kind not in SAID_TO_BE_MOST)
    parts = [it for it in tested if it and it.tally.oftener >= WORTH_TELLING]
    parts.sort(key=lambda it: (-round(it.tally.share, 1), -round(it.tally.oftener)))
    if part := next(iter(parts), None):
        return Explanation(Fault.PLAY_OUTS, part=part.kind.value, **part.figures)
    own, other = Counter(both.choice.split.plays), Counter(both.choice.better_split.plays)
    cards, kept = (facts.written(only.elements()) for only in (own - other, other - own))
    return Explanation(Fault.PLAY_OUTS, cards=cards, kept=kept)
