"""The characters who play by rule of thumb. The stronger ones are in `ai.dice.master.pupils`."""

from ai.dice.bulk.bot import StrategyBot
from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.habits import Habit, to_sixes, to_the_standing_face
from ai.dice.bulk.strategies import Guesser

STRATEGIES: dict[str, Strategy] = {
    "pip": Guesser(patience=-0.6, wobble=0.45),
    "mei": Guesser(patience=-0.42, wobble=0.6, margin=1.5, bluffs=0, pull=1000),
    "tomas": Habit(Guesser(patience=0.03, wobble=0.6), to_sixes, nerve=0.42),
    "bao": Habit(Guesser(patience=0.1, wobble=0.55), to_the_standing_face, nerve=0.3),
    "rosa": Guesser(patience=0.7, caution=0.5, credit=0.3, bluffs=0.75),
    "jun": Guesser(patience=1.7, wobble=0.8, credit=0.5, bluffs=0.15),
    "diego": Guesser(patience=0.7, wobble=0.6, caution=0.5, credit=0.4, margin=0.4, jumps=1),
    "amara": Guesser(patience=0.5, caution=0.6, credit=0.8, bluffs=0.12),
}
BOTS = {name: StrategyBot(strategy) for name, strategy in STRATEGIES.items()}
