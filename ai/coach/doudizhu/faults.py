"""Why a play was a mistake: the first idea whose claim the play-outs of both moves bear out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED, advisor_of
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.claims import Claim, Tally
from ai.coach.doudizhu.ideas import IDEAS, Choice, starts
from ai.coach.doudizhu.kinds import Fault, Price
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.recount import to_the_end
from ai.coach.doudizhu.splits import outlook, side_by_side
from ai.coach.reasons import Explanation, Figure
from ai.coach.verdict import Verdict
from ai.estimate import Names
from core.doudizhu import SEATS, Play, View, write_ranks

WORTH_TELLING = 0.25  # of the deals, and of the gap: a difference that is given as a part of it
MUCH_THE_SAME = 0.04  # of two chances to win
MARGIN = 1.2  # by which a claim must clear the bar to be said, since many are tried on these deals
MOST = 0.5

# With two seats there is one deal, on which any difference between the lines would pass the test.
PROVED_BY_ONE_LINE: Sequence[Fault] = (
    Fault.GO_OUT,
    Fault.WINNERS_FIRST,
    Fault.LAST_CARD,
    Fault.LAST_TWO,
)
OF_THE_STAKE: Sequence[Fault] = (
    Fault.BOMB_TO_WIN,
    Fault.SPARE_THE_BOMB,
    Fault.KEEP_THE_BOMB,
    Fault.SPRING,
    Fault.THEIR_BOMB,
    Fault.PLAN_THE_BOMB,
)
# Their sentences speak of most of the gap, so they cannot be given as a part of it.
SAID_TO_BE_MOST = Fault.COUNT_PLAYS, Fault.SPARES, Fault.LOW_FIRST, Fault.SLIP_LOW
# Their sentences speak of what happens later, so they also say how it starts.
SHOW_LATER = Fault.THEIR_BOMB, Fault.LATER_WINNER, Fault.PLAN_THE_BOMB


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
        self.played, self.better = (to_the_end(view, it, against, cancel, seed) for it in moves)
        lines = own.lines or self.played, other.lines or self.better
        self.choice = Choice(view, own.split, other.split, *lines, verdict.played.win_chance)
        wins = verdict.best.win_chance - verdict.played.win_chance
        self.wins_matter = wins >= MUCH_THE_SAME
        cost = advisor_of("doudizhu").scale.cost_of(verdict)
        self.by_points = not self.wins_matter or 100 * wins < MOST * cost
        self.gaps = [
            better.stakes - played.stakes if self.by_points else better.won - played.won
            for played, better in zip(self.played, self.better, strict=False)
        ]

    def test(self, kind: Fault) -> Reason | None:
        """None if the choice cannot turn on that idea."""
        if kind is Fault.THEIR_BOMB and not self.by_points:
            return None  # its event is a doubled loss, which cannot be why the hand is lost
        claim = IDEAS[kind](self.choice) if self.gaps else None
        return claim and Reason(
            kind, claim, claims.tally(claim, self.played, self.better, self.gaps)
        )

    def reasons(self) -> Iterator[Reason]:
        if self.choice.view.seats < SEATS:
            kinds = PROVED_BY_ONE_LINE
        else:
            first = OF_THE_STAKE if self.by_points else ()
            kinds = (*first, *IDEAS) if self.wins_matter else first
        for kind in kinds:
            if (reason := self.test(kind)) and reason.tally.bears_out(MARGIN):
                yield reason

    def clearest(self) -> Reason | None:
        """Where no idea is the reason: the first that just holds, or one that is a good part."""
        tested = [reason for kind in IDEAS if (reason := self.test(kind))]
        parts = (
            it
            for it in tested
            if it.kind not in SAID_TO_BE_MOST
            if min(it.tally.oftener, it.tally.share) >= WORTH_TELLING
        )
        largest = max(parts, key=lambda it: it.tally.share, default=None)
        return next((it for it in tested if it.tally.bears_out()), largest)

    def start(self) -> dict[str, Figure]:
        """Of the clear differences on the present trick, the one that holds most of the gap."""
        shares = {
            start: tally.share
            for start, claim in starts(self.choice.view).items()
            if (tally := claims.tally(claim, self.played, self.better, self.gaps))
            if tally.oftener >= claims.CLEARLY_OFTENER and tally.share >= WORTH_TELLING
        }
        return {"start": max(shares, key=shares.__getitem__).value} if shares else {}

    def figures_of(self, reason: Reason) -> dict[str, Figure]:
        return reason.figures | (self.start() if reason.kind in SHOW_LATER else {})

    def thrown_away(self) -> list[tuple[PlayOut, PlayOut]]:
        """The deals that only the better move wins."""
        return [(a, b) for a, b in zip(self.played, self.better, strict=True) if b.won > a.won]


def fault(
    view: View, verdict: Verdict, against: Names, cancel: Cancel | None
) -> Explanation[Fault]:
    both = Comparison(view, verdict, against, cancel)
    if reason := next(both.reasons(), None):
        runs_out = reason.kind in (Fault.GO_OUT, Fault.WINNERS_FIRST)
        figures = reason.figures if runs_out else _with_price(both, both.figures_of(reason))
        return Explanation(reason.kind, **figures)
    if view.seats < SEATS:
        return _refutation(view, both)
    return _finding(both) if both.wins_matter else _dearer(both)


def _with_price(both: Comparison, figures: Mapping[str, Figure]) -> dict[str, Figure]:
    """The picture may favour the played move, and the reason must then own to it."""
    named = str(figures.get("kept", ""))
    own, other = side_by_side(both.choice.split, both.choice.better_split, named)
    if len(other.loose) > len(own.loose):
        return {**figures, "price": Price.LOOSE.value}
    spends = any(it.rank in both.choice.shed for it in own.ways_back)
    fewer = len(other.ways_back) < len(own.ways_back)
    return {**figures, "price": Price.WAY_BACK.value} if spends and fewer else {**figures}


def _refutation(view: View, both: Comparison) -> Explanation[Fault]:
    """The answer that wins against any defence, and the winners that only the better move keeps."""
    own, other = both.choice.split, both.choice.better_split
    answers = [line.moves[1] for line in both.played if isinstance(line.moves[1], Play)]
    kept = facts.written(play for play in other.ways_back if play not in own.ways_back)
    return Explanation(
        Fault.REFUTED, seat=facts.next_seat(view), cards="".join(map(str, answers)), kept=kept
    )


def _dearer(both: Comparison) -> Explanation[Fault]:
    """What the better move does in the deals that it gains on, or else only what it gains."""
    doubling = _doubling(both)
    if not (part := both.clearest()):
        return Explanation(Fault.DEARER, **_with_price(both, doubling | both.start()))
    bomb = {key: it for key, it in doubling.items() if key in ("bomb", "holder_seat")}
    figures = _with_price(both, both.figures_of(part) | bomb)
    return Explanation(Fault.DEARER, part=part.kind.value, **figures)


def _doubling(both: Comparison) -> dict[str, Figure]:
    """Whichever changes most: how often a loss or a win is doubled, or doubled again."""

    def shares(stakes: int) -> list[float]:
        sides = both.played, both.better
        return [fmean(it.stakes / stakes >= 1 for it in lines) for lines in sides]

    def change(stakes: int) -> float:
        often, better_often = shares(stakes)
        return better_often - often if stakes > 0 else often - better_often

    clear = (it for it in (-2, 2, -4, 4, -8, 8) if change(it) >= claims.CLEARLY_OFTENER)
    if not (stakes := max(clear, key=lambda it: change(it) * abs(it), default=0)):
        return {}
    often, better_often = shares(stakes)
    figures: dict[str, Figure] = {
        "times": abs(stakes),
        "often": often,
        "better_often": better_often,
    }
    played, better = (
        Counter(it.play for line in lines for it in line.plays if it.play.doubles)
        for lines in (both.played, both.better)
    )
    for bomb, deals in (better - played if stakes > 0 else played - better).most_common(1):
        if deals > MOST * change(stakes) * len(both.gaps):
            figures |= {"bomb": str(bomb), **_holder(bomb, both)}
    return figures


def _holder(bomb: Play, both: Comparison) -> dict[str, Figure]:
    """The other seat that mostly plays it, if there is one."""
    lines = *both.played, *both.better
    seats = Counter(it.seat for line in lines for it in line.plays if it.play == bomb)
    ((seat, deals),) = seats.most_common(1)
    is_usual = deals > MOST * MARGIN * seats.total()
    return {"holder_seat": seat} if is_usual and seat != both.choice.view.seat else {}


def _finding(both: Comparison) -> Explanation[Fault]:
    """The clearest difference between the two moves' play-outs; or else how the hand is lost."""
    if part := both.clearest():
        figures = {"part": part.kind.value, **both.figures_of(part)}
    else:
        figures = _how_it_is_lost(both) | both.start()
    return Explanation(Fault.PLAY_OUTS, **_with_price(both, figures))


def _how_it_is_lost(both: Comparison) -> dict[str, Figure]:
    """In the deals thrown away: the partner goes out, or a play is left."""
    choice, view, pairs = both.choice, both.choice.view, both.thrown_away()
    if view.partner is not None and _mostly_by(view.partner, [better for _, better in pairs]):
        sides = both.played, both.better
        often, better_often = (fmean(it.last.seat == view.partner for it in s) for s in sides)
        if better_often > often and _mostly_by(view.partner, [it for it in both.better if it.won]):
            return {"seat": view.partner, "often": often, "better_often": better_often}
    lefts = [Counter(played.left()) for played, _ in pairs]

    def stranded(play: Play) -> int:
        return sum(Counter(facts.body_of(play)) <= left for left in lefts)

    found: dict[str, Figure] = {}
    stuck = max(reversed(choice.split.plays), key=stranded, default=None)
    if stuck and stranded(stuck) > len(pairs) / 2:
        found["cards"] = write_ranks(facts.body_of(stuck))
    if len(choice.split.loose) > len(choice.better_split.loose):
        found |= choice.loose_counts
    waits = not view.standing and choice.played in choice.better_split.plays
    is_strong = choice.played not in choice.better_split.loose
    if waits and is_strong and choice.better in choice.split.loose:
        found["kept"] = str(choice.played)
    return found


def _mostly_by(seat: int, wins: Sequence[PlayOut]) -> bool:
    return sum(line.last.seat == seat for line in wins) > MOST * len(wins)
