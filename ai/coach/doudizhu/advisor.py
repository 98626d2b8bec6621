"""What the coach must know of Dou Dizhu."""

from collections.abc import Mapping

from ai.cancel import Cancel
from ai.coach.advisor import SEED, Advisor
from ai.coach.contrast import Contrast
from ai.coach.doudizhu import bids, both, facts, faults, merits
from ai.coach.doudizhu.comparison import compared
from ai.coach.doudizhu.kinds import Fault, Merit
from ai.coach.doudizhu.playouts import play_outs
from ai.coach.doudizhu.recount import recounted
from ai.coach.doudizhu.splits import DEALS, Split, outlook
from ai.coach.reasons import Explanation
from ai.coach.verdict import Option, Scale, Verdict
from ai.doudizhu.certainty import winning_runs
from ai.doudizhu.levels import hints
from ai.estimate import Estimate, Names
from ai.move_values import LARGEST_HAND, master
from core.doudizhu import Move, View

BIDDING_STAKE = 4  # before there is a stake: the landlord's at the middle bid
SAME = 0.5  # worths that are nearer than this


class CardsAdvisor(Advisor[View]):
    # Turning a win into a loss costs two stakes, so a cost reads as a chance to win, in percent.
    # `luck` is below the cheapest hand's one point.
    scale = Scale(per_stake=50, slip=8, blunder=25, luck=0.75)
    fault_kinds, merit_kinds = Fault, Merit

    def worth(self, view: View, option: Option) -> float:
        """The chance to win, and then what bombs and springs do to the points.

        What they lose counts in full, so a bomb thrown into a lost hand is a blunder. What they
        gain counts for about half at first, and never for a whole blunder, so a safe win is none.
        Where the rules make bombs common, both gains and losses are divided by the `swing`.
        Before the play the stake is what is being chosen, and the points alone count.
        """
        per_stake = self.scale.per_stake
        by_points = per_stake * (1 + option.points / self.stake(view))
        by_chance = per_stake * 2 * option.win_chance
        if view.phase != "playing":
            return by_points
        if (gain := (by_points - by_chance) / self.swing(view)) <= 0:
            return by_chance + gain
        return by_chance + (self.scale.blunder - 1) * gain / (gain + per_stake)

    def option(self, view: View, move: Move, estimate: Estimate) -> Option:
        """An open ending is solved. A run that nobody can stop wins, whatever play-outs find."""
        if view.is_open_ending:
            return Option(move, estimate.points, estimate.win_chance)
        if view.phase == "playing" and move in winning_runs(view):
            return Option(move, max(estimate.points, self.stake(view)), 1)
        return super().option(view, move, estimate)

    def favourite(self, view: View) -> Move:
        """The Master's move without search: the best guide where the play-outs cannot tell."""
        move: Move = master("doudizhu").Master(search=False).choose(view, SEED)
        return move

    def recommend(self, view: View, equals: Mapping[Move, float], against: Names) -> Move:
        """The Master's favourite, or a more natural move that is worth just the same."""
        move = self.favourite(view)
        if move not in equals:
            move = max(equals, key=equals.__getitem__)
        if view.phase != "playing":
            return move
        same, plain = [m for m in equals if abs(equals[m] - equals[move]) < SAME], hints(view)

        def oddness(other: Move) -> tuple[bool, int, int]:
            place = plain.index(other) if other in plain else len(plain)
            waits = other not in winning_runs(view)
            return waits, facts.plays_after(view, other) if not view.standing else 0, place

        return min(same, key=oddness)

    def fault(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Explanation[Fault]:
        fault = faults.fault if view.phase == "playing" else bids.fault
        return fault(view, verdict, cancel)

    def clearest_best(self, view: View, verdict: Verdict, cancel: Cancel | None) -> Move:
        is_guessed = view.phase == "playing" and not view.is_open_ending
        return faults.clearest_best(view, verdict, cancel) if is_guessed else verdict.best.move

    def merit(self, view: View, move: Move, against: Names) -> Explanation[Merit]:
        if view.phase != "playing":
            return bids.merit(view, move)
        return merits.merit(view, outlook(view, move, None))

    def evidence(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> bids.Weighing | tuple[Split, ...]:
        """The hand after the played move; and after the coach's, if that is the better."""
        if view.phase != "playing":
            return bids.weigh(view)
        if verdict.grade.is_mistake:
            choice = compared(view, verdict, cancel).choice
            return choice.split, choice.better_split
        options = (verdict.played, verdict.best) if verdict.cost else (verdict.played,)
        return tuple(outlook(view, it.move, cancel).split for it in options)

    def contrast(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Contrast | None:
        if view.phase != "playing":
            return None
        holdings = self.probable_holdings(view, against, cancel)
        if not verdict.cost:
            return both.alone(play_outs(view, verdict.played.move, DEALS, cancel), holdings)
        return both.contrast(compared(view, verdict, cancel), holdings)

    def probable_holdings(
        self, view: View, against: Names, cancel: Cancel | None
    ) -> dict[int, dict[int, float]]:
        if view.phase != "playing":
            return {}
        if view.is_open_ending:
            return {1 - view.seat: {rank: float(n > 0) for rank, n in enumerate(view.unseen)}}
        hands = master("doudizhu").likely_hands(view, SEED, cancel)
        return {
            seat: {rank: 1 - by_count[0] for rank, by_count in enumerate(ranks)}
            for seat, ranks in hands.items()
        }

    def par(self, first: Verdict) -> float:
        return 0

    def covers(self, view: View) -> bool:
        return max(view.counts) <= LARGEST_HAND

    def recount(self, view: View, move: Move, best: Move, cancel: Cancel | None) -> Option | None:
        if view.phase != "playing" or view.is_open_ending:
            return None
        return self.option(view, move, recounted(view, move, best, self.stake(view), cancel))

    def is_as_good(self, view: View, move: Move, other: Move) -> bool:
        return not view.is_open_ending and facts.is_as_good(view, move, other)

    def stake(self, view: View) -> int:
        if view.landlord is None:
            stake = BIDDING_STAKE * (view.seats - 1) // 2 << view.stake.grabs
        else:
            stake = view.stake.by_seat(view.landlord, view.seats)[view.seat]
        return stake if view.phase == "playing" else stake * _usual_swing(view)

    def swing(self, view: View) -> int:
        return _usual_swing(view) if view.phase == "playing" else 1


def _usual_swing(view: View) -> int:
    return int(master("doudizhu").usual_swing_of(view.rules)) if view.rules.is_variant else 1
