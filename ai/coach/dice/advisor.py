"""What the coach must know of Liar's Dice."""

from collections.abc import Mapping

from ai.cancel import Cancel
from ai.coach.advisor import Advisor
from ai.coach.contrast import Contrast
from ai.coach.dice import ideas, merits
from ai.coach.dice.choice import Choice
from ai.coach.dice.contrast import contrast, typical
from ai.coach.dice.kinds import Fault, Merit
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import Outlook, Row
from ai.coach.reasons import Explanation
from ai.coach.verdict import Option, Scale, Verdict
from ai.dice import chance, hints
from ai.dice.master.prospects import die_at_stake
from ai.estimate import Estimate, Names
from ai.move_values import master
from core.dice import CALL, Bid, Move, View

# A move is in the mix if Master makes it this often. Rarer ones are left over from training.
IN_THE_MIX = 0.05


class DiceAdvisor(Advisor[View]):
    # A cost is in hundredths of a die, so it reads as the added chance to lose one, in percent.
    scale = Scale(per_stake=100, slip=8, blunder=25, luck=40)
    fault_kinds, merit_kinds = Fault, Merit

    def worth(self, view: View, option: Option) -> float:
        return self.scale.per_stake * option.points / self.stake(view)

    def stake(self, view: View) -> int:
        return die_at_stake(view)

    def mix(self, view: View) -> dict[Move, float]:
        shares = master("dice").policy(view)
        return {move: share for move, share in shares.items() if share >= IN_THE_MIX}

    def favourite(self, view: View) -> Move | None:
        return CALL if view.standing else None

    def recommend(self, view: View, equals: Mapping[Move, float], against: Names) -> Move:
        """The plainest: no bluff, then what Hard would think of, then the face held most."""
        odds, plain = Odds(view, against), hints(view)

        def oddness(move: Move) -> tuple[bool, int, int, float]:
            place = plain.index(move) if move in plain else len(plain)
            held = view.matching(move.face) if isinstance(move, Bid) else 0
            return merits.is_bluff(odds, move), place, -held, -equals[move]

        return min(equals, key=oddness)

    def fault(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Explanation[Fault]:
        return ideas.fault(_choice(view, verdict, against, cancel))

    def merit(self, view: View, move: Move, against: Names) -> Explanation[Merit]:
        return merits.merit(Outlook(Odds(view, against), move))

    def evidence(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> tuple[Row, ...]:
        """The played move, and after a mistake the better one."""
        choice = _choice(view, verdict, against, cancel)
        shown = (choice.played, choice.better) if verdict.grade.is_mistake else (choice.played,)
        return tuple(outlook.row() for outlook in shown)

    def contrast(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Contrast | None:
        if not verdict.cost:
            return typical(Odds(view, against), verdict.played.move)
        return contrast(_choice(view, verdict, against, cancel))

    def probable_holdings(
        self, view: View, against: Names, cancel: Cancel | None
    ) -> dict[int, dict[int, float]]:
        return dict(master("dice").probable_holdings(view, against))

    def option(self, view: View, move: Move, estimate: Estimate) -> Option:
        """Calling a bid that cannot be true, against the last opponent's last die, is a win."""
        last_die = sum(view.counts) == len(view.cup) + 1
        if last_die and move == CALL and view.standing and not chance(view, view.standing):
            return Option(move, estimate.points, 1)
        return super().option(view, move, estimate)

    def par(self, first: Verdict) -> float:
        """It depends on the rules, and hardly on the first throw."""
        return first.best.points


def _choice(view: View, verdict: Verdict, against: Names, cancel: Cancel | None) -> Choice:
    return Choice.of(Odds(view, against), verdict.played.move, verdict.best.move, cancel)
