"""Learner, Steady and Expert, and the moves that Expert would think of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ai.doudizhu.bidding import bid_scores
from ai.doudizhu.habits import Habit
from ai.doudizhu.plans import MOST_CARDS, kind_of
from ai.doudizhu.scoring import Scorer, Style
from ai.doudizhu.sense import obvious_moves, sensible_moves
from ai.doudizhu.threats import holdings, holdings_without_counting
from core.doudizhu import Move, Play, View
from core.seeds import Stream

SLIP_MARGIN = 150  # a second-best move is taken only if it is this close to the best
HINT_MARGIN = 200
MOST_HINTS = 6


@dataclass(frozen=True)
class Level:
    style: Style
    attentive: bool  # counts the cards played, and sees blunders and the deeper certain wins
    slips: int  # percent of moves that are the second best
    boldness: int = 0  # how much better than it is a hand looks, before play
    habit: Habit | None = None
    pull: int = 0  # what the habit adds to the score of a move

    def choose(self, view: View, stream: Stream) -> Move:
        best, *close = self.best_moves(view, SLIP_MARGIN)
        return close[0] if close and stream.below(100) < self.slips else best

    def best_moves(self, view: View, margin: int) -> list[Move]:
        """Those within `margin` of the best, best first, each play with its best spares only."""
        playing = view.phase == "playing"
        scores = self._play_scores(view) if playing else bid_scores(view, self.boldness)
        bar = max(scores.values()) - margin
        kinds: dict[object, Move] = {}
        for move in sorted(scores, key=lambda move: -scores[move]):
            kind = kind_of(move) if isinstance(move, Play) else move
            if scores[move] >= bar:
                kinds.setdefault(kind, move)
        return list(kinds.values())

    def _play_scores(self, view: View) -> dict[Move, int]:
        moves: Sequence[Move] = view.legal_moves()
        if len(moves) == 1:
            return {moves[0]: 0}
        if len(view.hand) > MOST_CARDS:  # an ending's hand may be too large to plan as a whole
            part = view.hand[-MOST_CARDS:] if view.standing else view.hand[:MOST_CARDS]
            view = replace(view, hand=part)
        others = holdings(view) if self.attentive else holdings_without_counting(view)
        moves = sensible_moves(view, others) if self.attentive else obvious_moves(view)
        scorer = Scorer(view, self.style, others)
        return {
            move: scorer.score(move) + (self.pull if self.habit and self.habit(view, move) else 0)
            for move in moves
        }


LEARNER = Level(
    Style(reluctance=-120, fights=30, keeps_runs=False, spares_partner=False, helps_partner=False),
    attentive=False,
    slips=35,
)
STEADY = Level(
    Style(reluctance=110, fights=35, keeps_runs=True, spares_partner=True, helps_partner=False),
    attentive=True,
    slips=25,
)
EXPERT = Level(
    Style(reluctance=0, fights=100, keeps_runs=True, spares_partner=True, helps_partner=True),
    attentive=True,
    slips=0,
)
LEVELS = {"learner": LEARNER, "steady": STEADY, "expert": EXPERT}


def hints(view: View) -> list[Move]:
    return EXPERT.best_moves(view, HINT_MARGIN)[:MOST_HINTS]
