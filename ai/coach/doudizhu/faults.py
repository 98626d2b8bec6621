"""Why a play was a mistake: the idea that the play-outs bear out, or else the nearest to one."""

from collections import Counter
from enum import IntEnum, auto
from functools import partial

from ai.cancel import Cancel
from ai.coach.analysis import analyse
from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.comparison import MOST, MUCH_THE_SAME, Comparison, compared
from ai.coach.doudizhu.details.reads import reads
from ai.coach.doudizhu.details.remarks import remarks
from ai.coach.doudizhu.differences import plain_differences
from ai.coach.doudizhu.grounds import grounds
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.recount import chance_in, to_the_end
from ai.coach.doudizhu.traits import Trait, has
from ai.coach.reasons import Explanation
from ai.coach.verdict import Verdict
from ai.estimate import ORDINARY
from core.doudizhu import TWO, Move, Play, View

MOST_TRIED = 2  # moves besides the best, since each takes a count of its own


class Clarity(IntEnum):
    """What the coach could say of a better move, from the best down."""

    TELLING = auto()
    A_REASON = auto()
    A_PART = auto()
    AN_ODD_MOVE = auto()
    NOTHING = auto()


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
    if not has(idea, Trait.RUNS_OUT):
        if not has(idea, Trait.STAKE) and (stake := both.stake()):
            figures |= stake.claim.figures
        figures |= remarks(both, idea, figures)
    if verdict.best.points < verdict.played.points:
        figures["scores_less"] = 1
    return Explanation(kind, **figures | reads(both, idea, figures))


def clearest_best(view: View, verdict: Verdict, cancel: Cancel | None) -> Move:
    """Of the moves that cost nothing, the nearest to the played one that has a telling reason.

    It is shown with the best move's figures, so the fuller count must give it nearly as much.
    """

    def is_as_good(move: Move) -> bool:
        chance = chance_in(to_the_end(view, move, cancel))
        return move == verdict.best.move or chance >= verdict.best.win_chance - MUCH_THE_SAME

    def obscurity(move: Move) -> tuple[Clarity, int]:
        """Of two that are as clear, the more particular comes first."""
        both = compared(view, verdict._replace(best=verdict.best._replace(move=move)), cancel)
        return _clarity(both), list(IDEAS).index(both.reason.kind) if both.reason else 0

    found: dict[Move, tuple[Clarity, int]] = {}
    costless = analyse(view, ORDINARY, cancel).costless_moves(cancel)
    nearest = sorted(costless, key=partial(_distance, view, verdict.played.move))
    for move in filter(is_as_good, dict.fromkeys([*nearest[:MOST_TRIED], verdict.best.move])):
        found[move] = obscurity(move)
        if found[move][0] is Clarity.TELLING:
            break
    return min(found, key=found.__getitem__, default=verdict.best.move)


def _clarity(both: Comparison) -> Clarity:
    reason = both.reason
    if _is_its_tidier_twin(both):
        return Clarity.TELLING
    has_a_point = reason and (has(reason.kind, Trait.RUNS_OUT) or reason.kind is Fault.DRAW_OUT)
    if _is_odd(both.choice) and not has_a_point:
        return Clarity.AN_ODD_MOVE if reason or both.given or both.plain else Clarity.NOTHING
    if reason:
        return Clarity.TELLING if both.is_telling(reason) else Clarity.A_REASON
    return Clarity.A_PART if both.given or both.plain else Clarity.NOTHING


def _is_odd(choice: Choice) -> bool:
    """Whether the better move breaks up a bomb; or with no plan spends a two, or spoils a play."""
    is_dear = isinstance(choice.better, Play) and choice.better.rank >= TWO
    is_untidy = choice.turned_round().broken and choice.turned_round().leaves_more_plays
    if (is_dear or is_untidy) and not choice.plan:
        return True
    return any(it.doubles and it != choice.played for it in choice.turned_round().broken)


def _is_its_tidier_twin(both: Comparison) -> bool:
    """Whether the better move is the played run, made longer or shorter to leave a better hand."""
    played, better = both.choice.played, both.choice.better
    if not (isinstance(played, Play) and isinstance(better, Play) and played.length > 1):
        return False
    is_twin = played.shape is better.shape and not {*played.ranks}.isdisjoint(better.ranks)
    return is_twin and (both.choice.leaves_more_loose or both.choice.leaves_more_plays)


def _distance(view: View, played: Move, other: Move) -> tuple[int, ...]:
    """A like play comes first, since only one thing then differs; but before it a pass on the
    partner's play, or a single for the partner's last card.

    Of the rest, the one that a player would think of first: it leaves the fewest plays, and is low.
    One that breaks up a bomb comes last.
    """
    if not isinstance(other, Play):
        return (-1 if view.standing_seat == view.partner else 1,)
    if not other.doubles and any(view.hand.count(rank) == 4 for rank in other.ranks):
        return (2,)
    if view.partner is not None and view.counts[view.partner] == len(other.ranks) == 1:
        return -1, other.rank
    naturalness = facts.plays_after(view, other), other.rank
    if not isinstance(played, Play):
        return 1, *naturalness
    shared = Counter(played.ranks) & Counter(other.ranks)
    is_like = played.shape is other.shape or facts.body_of(played) == facts.body_of(other)
    return (0, -shared.total(), *naturalness) if is_like else (1, *naturalness)


def _finding(both: Comparison) -> Figures:
    if not (part := both.given):
        # Even a difference that a good move shares says more than what a hint would say.
        return dict(both.plain or next(plain_differences(both.choice), {}))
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
