"""The characters who need no engine. The stronger ones are in `ai.doudizhu.master.pupils`."""

from dataclasses import replace

from ai.bots import SimpleBot
from ai.doudizhu import habits
from ai.doudizhu.levels import EXPERT, LEARNER, STEADY, Level

CASUAL = replace(LEARNER, style=replace(STEADY.style, reluctance=-60))  # it counts no cards

STRATEGIES: dict[str, Level] = {
    "pip": replace(LEARNER, style=replace(LEARNER.style, reluctance=-330), boldness=1300),
    "mei": replace(LEARNER, style=replace(LEARNER.style, reluctance=-170), boldness=-1500),
    "tomas": replace(LEARNER, habit=habits.spends_big_cards, pull=450),
    "bao": replace(STEADY, habit=habits.bombs, pull=1500),
    "rosa": replace(CASUAL, habit=habits.tops_the_partner, pull=600),
    "jun": replace(CASUAL, habit=habits.leads_the_lowest, pull=400),
    "diego": replace(EXPERT, habit=habits.tops_opponents, pull=500),
    "amara": replace(EXPERT, habit=habits.saves_big_cards, pull=200),
}
BOTS = {name: SimpleBot("doudizhu", level.choose) for name, level in STRATEGIES.items()}
