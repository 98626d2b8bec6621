"""Master's training: self-play among past selves, the hand-written bots and random strangers."""

from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ai import weights
from ai.dice.master.layouts import COUNTS, PLAYERS, START, prospects
from ai.dice.master.model import Model
from ai.dice.master.strategy import Policy
from ai.training.dice.sparring import TWINS, Leaper, Player, stranger
from ai.training.dice.tables import CRAWLER, LEARNER, Played, Seating, win_rate
from ai.training.dice.trainer import RoundTrainer
from ai.weights import Array, Weights
from core.dice import SEATS

OPPONENTS = (*TWINS, "stranger", "another stranger", "leaper", "past self")
# The share of new games of each kind, early and late in the run. A name from OPPONENTS is the
# learner against three of it. Simple bots teach it their habits, but also to be fooled by anyone
# who imitates them, so late on it meets mostly itself.
KINDS = {
    "self-play": (0.16, 0.24),
    "self-play from any layout": (0.17, 0.22),  # so that rare layouts are learnt and valued too
    "one crawler": (0.06, 0.25),  # who might pose as a simple bot to lure the others
    "mixed": (0.09, 0.05),
    "odds": (0.05, 0.025),
    "greedy": (0.08, 0.04),
    "reader": (0.16, 0.095),
    "medium": (0.02, 0.005),
    "hard": (0.09, 0.025),
    "stranger": (0.045, 0.02),
    "another stranger": (0.045, 0.02),
    "leaper": (0.03, 0.01),
}
LATE = 0.55  # of the run
LEAPS = 0.4  # of a leaper's bids
SNAPSHOT_EVERY = 100  # steps
PAST_SELVES = 8
TALLY_DECAY = 0.999  # a step
EVEN_TALLY = 8.0 * (COUNTS > 0)  # the tallies start from this, and decay towards it
MEASURED = ("odds", "greedy", "reader", "hard")
MEASURED_GAMES = 2000

_KIND = {name: number for number, name in enumerate(KINDS)}
_RIVAL = np.array([OPPONENTS.index(kind) if kind in OPPONENTS else LEARNER for kind in KINDS])


class League(RoundTrainer):
    entropy_bonuses = (0.03, 0.006)

    def __init__(self, saved: Weights | None) -> None:
        super().__init__(saved, EVEN_TALLY.copy())
        self._past: deque[Player] = deque(maxlen=PAST_SELVES)
        self._late = False

    def step(self, number: int, progress: float) -> int:
        self._late = progress >= LATE
        return super().step(number, progress)

    def seat(self, count: int, rng: np.random.Generator) -> Seating:
        kind = rng.choice(len(KINDS), count, p=[shares[self._late] for shares in KINDS.values()])
        lineup = np.repeat(_RIVAL[kind, None], SEATS, axis=1)
        guests = rng.integers(len(OPPONENTS), size=lineup.shape)
        invited = (kind == _KIND["mixed"])[:, None] & (rng.random(lineup.shape) < 0.6)
        lineup[invited] = guests[invited]
        learner = np.where(kind == _KIND["one crawler"], CRAWLER, LEARNER)
        lineup[np.arange(count), rng.integers(SEATS, size=count)] = learner
        anywhere = rng.choice(np.flatnonzero(PLAYERS > 1), count)
        layout = np.where(kind == _KIND["self-play from any layout"], anywhere, START)
        return Seating(layout, lineup, kind)

    def opponents(self, number: int, rng: np.random.Generator) -> Sequence[Player]:
        if not self._past or number % SNAPSHOT_EVERY == 0:
            self._past.append(Policy({name: x.copy() for name, x in self.network.items()}))
        past = self._past[rng.integers(len(self._past))]
        return (*TWINS.values(), stranger(rng), stranger(rng), Leaper(stranger(rng), LEAPS), past)

    def worth(self, played: Played) -> Array:
        """Expected points, going by who has been losing rounds in self-play."""
        layout, _, kind = played.seating
        counted = (kind == _KIND["self-play"]) | (kind == _KIND["self-play from any layout"])
        tally = self.mean.losers
        tally += (1 - TALLY_DECAY) * (EVEN_TALLY - tally)
        np.add.at(tally, (layout[counted], played.loser[counted]), 1)
        return prospects(self.mean.loser_chances()).points

    def measure(self, earlier: Sequence[Path]) -> Mapping[str, float]:
        """Wins against three of each bot, and of the checkpoint before."""
        policy = Policy(self.mean.network)
        before = Policy(Model.read(weights.load(earlier[-1])).network) if earlier else policy
        rivals = {name: TWINS[name] for name in MEASURED} | {"previous": before}
        rates = {name: win_rate(policy, rival, MEASURED_GAMES) for name, rival in rivals.items()}
        return rates | {"entropy": self.entropy}
