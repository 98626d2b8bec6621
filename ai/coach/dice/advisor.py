"""What the coach must know of Liar's Dice."""

from collections.abc import Mapping

from ai.cancel import Cancel
from ai.coach.advisor import SEED, Advisor, Line
from ai.coach.dice import reasons
from ai.coach.dice.kinds import Fault, Merit
from ai.coach.dice.odds import Odds
from ai.coach.reasons import Explanation
from ai.coach.verdict import Option, Scale, Verdict
from ai.dice import chance, hints
from ai.dice.master.prospects import die_at_stake
from ai.estimate import Estimate, Names
from ai.move_values import master
from core.dice import CALL, EXACT, Bid, Move, Reveal, View, from_throw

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
            return reasons.is_bluff(view, move, odds), place, -held, -equals[move]

        return min(equals, key=oddness)

    def fault(
        self, view: View, verdict: Verdict, against: Names, cancel: Cancel | None
    ) -> Explanation[Fault]:
        return next(reasons.faults(view, verdict, Odds(view, against)))

    def merit(self, view: View, move: Move, against: Names) -> Explanation[Merit]:
        return reasons.merit(view, move, Odds(view, against))

    def probable_holdings(
        self, view: View, against: Names, cancel: Cancel | None
    ) -> dict[int, dict[int, float]]:
        return dict(master("dice").probable_holdings(view, against))

    def typical_line(self, view: View, move: Move, against: Names, cancel: Cancel | None) -> Line:
        end: Reveal = master("dice").typical_line(view, move, SEED, against)
        cups = ["".join(map(str, cup)) for cup in end.cups]
        opener = end.bids[0].seat
        game = from_throw(cups, opener, rules=view.rules, one_die_round=view.one_die_round)
        for _, bid in view.bids:
            game = game.play(bid)
        bids = (bid for _, bid in end.bids[len(view.bids) :])
        return Line(game, (*bids, EXACT if end.exact else CALL))

    def option(self, view: View, move: Move, estimate: Estimate) -> Option:
        """Calling a bid that cannot be true, against the last opponent's last die, is a win."""
        last_die = sum(view.counts) == len(view.cup) + 1
        if last_die and move == CALL and view.standing and not chance(view, view.standing):
            return Option(move, estimate.points, 1)
        return super().option(view, move, estimate)

    def par(self, first: Verdict) -> float:
        """It depends on the rules, and hardly on the first throw."""
        return first.best.points
