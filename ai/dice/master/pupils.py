"""The characters who have learnt from the Master, and kept a habit of their own."""

from dataclasses import dataclass

import numpy as np

from ai.dice.bulk.bot import StrategyBot
from ai.dice.bulk.choices import Choices, Strategy, with_calls
from ai.dice.bulk.habits import Habit, as_low_as_may_be, to_open_on_a_void, to_open_on_the_best_face
from ai.dice.bulk.moves import RAISES
from ai.dice.bulk.rounds import Rounds
from ai.dice.bulk.strategies import Guesser
from ai.dice.master.strategy import shipped_policy

RULE_OF_THUMB = Guesser(patience=0.5, caution=0.5, credit=0.3)


@dataclass(frozen=True)
class Pupil:
    lapses: float  # the share of its moves that go by rule of thumb, and not as the Master's would

    def choices(self, rounds: Rounds, rng: np.random.Generator) -> Choices:
        taught, own = shipped_policy().choices(rounds), RULE_OF_THUMB.choices(rounds, rng)
        first, second = taught.chances * (1 - self.lapses), own.chances * self.lapses
        calls = (first[:, RAISES.stop :] + second[:, RAISES.stop :]).T
        return Choices(
            with_calls(np.column_stack([taught.raises().moves, own.raises().moves])),
            np.column_stack([first[:, RAISES], second[:, RAISES], *calls]),
        )


STRATEGIES: dict[str, Strategy] = {
    "lan": Habit(Pupil(lapses=0.52), to_open_on_a_void, share=0.8, nerve=0.3),
    "omar": Habit(Pupil(lapses=0.35), as_low_as_may_be),
    "wu": Habit(Pupil(lapses=0.11), to_open_on_the_best_face),
}
BOTS = {name: StrategyBot(strategy) for name, strategy in STRATEGIES.items()}
