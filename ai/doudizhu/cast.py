"""The characters who need no engine. The stronger ones are in `ai.doudizhu.master.pupils`."""

from dataclasses import replace

from ai.bots import SimpleBot
from ai.doudizhu import habits
from ai.doudizhu.levels import EXPERT, LEARNER, STEADY, Level
from ai.doudizhu.scoring import Style
from core.doudizhu import PASS, Move, View
from core.seeds import Stream


class _NeverPasses(Level):
    """Where others would pass it bids the least that it may.

    Bidding high on anything would pay against weak opponents, who let a poor landlord win.
    """

    def choose(self, view: View, stream: Stream) -> Move:
        move = super().choose(view, stream)
        if view.phase == "bidding" and move == PASS:
            return next(bid for bid in view.legal_moves() if bid != PASS)
        return move


def _spendthrift(eagerness: int, style: Style = LEARNER.style) -> Level:
    """Counts no cards. `eagerness` adds to its score for spending a two, a joker or a bomb."""
    return replace(LEARNER, style=replace(style, reluctance=-eagerness))


STRATEGIES: dict[str, Level] = {
    "pip": _NeverPasses(_spendthrift(330).style, attentive=False, slips=55),
    "mei": replace(_spendthrift(300), boldness=-1300, slips=50),
    "tomas": replace(_spendthrift(235), boldness=450, habit=habits.spends_big_cards, pull=450),
    "bao": replace(_spendthrift(115, STEADY.style), habit=habits.bombs, pull=1500),
    "rosa": replace(LEARNER, habit=habits.tops_the_partner, pull=360),
    "jun": replace(STEADY, attentive=False, habit=habits.leads_the_lowest, pull=400),
    "diego": replace(EXPERT, slips=20, habit=habits.tops_opponents, pull=500),
}
BOTS = {name: SimpleBot("doudizhu", level.choose) for name, level in STRATEGIES.items()}
