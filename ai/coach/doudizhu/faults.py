"""Why a play was a mistake: the idea that the play-outs bear out, or else the nearest to one."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from ai.cancel import Cancel
from ai.coach.analysis import analyse
from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import Figures
from ai.coach.doudizhu.comparison import MOST, SAY_THE_STAKE, Comparison, compared
from ai.coach.doudizhu.grounds import grounds
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.remarks import remarks, short_opponent
from ai.coach.reasons import Explanation
from ai.coach.verdict import Verdict
from ai.estimate import ORDINARY
from core.doudizhu import Move, Play, View

RUN_OUT: Sequence[Fault] = (Fault.GO_OUT, Fault.WINNERS_FIRST, Fault.DOUBLE_FIRST)


def fault(view: View, verdict: Verdict, cancel: Cancel | None) -> Explanation[Fault]:
    both = compared(view, verdict, cancel)
    if reason := both.reason:
        kind, figures = reason.kind, reason.figures
    elif view.is_open_ending:
        return _refutation(view, both)
    else:
        kind, figures = (Fault.PLAY_OUTS if both.wins_matter else Fault.DEARER), _finding(both)
    given = both.given
    idea = given.kind if given else Difference(figures["plain"]) if figures else kind
    figures |= grounds(both.choice, idea, given.claim if given else None)
    if idea in RUN_OUT:
        return Explanation(kind, **figures | short_opponent(both, idea))
    if idea not in SAY_THE_STAKE and (stake := both.stake()):
        figures |= stake.claim.figures
    return Explanation(kind, **figures | remarks(both, idea, figures))


def clearest_best(view: View, verdict: Verdict, cancel: Cancel | None) -> Move:
    """Of the moves that cost nothing, the nearest to the played one that has a telling reason."""

    def obscurity(move: Move) -> int:
        """0 for a telling reason; then by how particular the idea is, if there is one."""
        both = compared(view, verdict._replace(best=verdict.best._replace(move=move)), cancel)
        if reason := both.reason:
            return 0 if both.is_telling(reason) else 1 + list(IDEAS).index(reason.kind)
        return len(IDEAS) + (1 if both.given or both.plain else 2)

    found: dict[Move, int] = {}
    costless = analyse(view, ORDINARY, cancel).costless_moves(cancel)
    for move in sorted(costless, key=partial(_distance, view, verdict.played.move)):
        found[move] = obscurity(move)
        if not found[move]:
            break
    return min(found, key=found.__getitem__, default=verdict.best.move)


def _distance(view: View, played: Move, other: Move) -> tuple[int, ...]:
    """A like play comes first, since only one thing then differs; but a pass on the partner's.

    Of the rest, the one that a player would think of first: it leaves the fewest plays, and is low.
    """
    if not isinstance(other, Play):
        return (-1 if view.standing_seat == view.partner else 1,)
    naturalness = facts.plays_after(view, other), other.rank
    if not isinstance(played, Play):
        return 1, *naturalness
    shared = Counter(played.ranks) & Counter(other.ranks)
    is_like = played.shape is other.shape or facts.body_of(played) == facts.body_of(other)
    return (0, -shared.total(), *naturalness) if is_like else (1, *naturalness)


def _finding(both: Comparison) -> Figures:
    if not (part := both.given):
        return dict(both.plain)
    if part.kind.is_finding:
        return part.figures
    return {"part": part.kind.value, "partly": int(part.tally.share < MOST), **part.figures}


def _refutation(view: View, both: Comparison) -> Explanation[Fault]:
    """The answer that wins against any defence, and the winners that only the better move keeps."""
    own, other = both.choice.split, both.choice.better_split
    answers = [line.moves[1] for line in both.played if isinstance(line.moves[1], Play)]
    kept = facts.written(play for play in other.winners if play not in own.winners)
    return Explanation(
        Fault.REFUTED, seat=facts.next_seat(view), cards="".join(map(str, answers)), kept=kept
    )
