"""Whom the coach can be told is at the table. An opponent is data: a strategy and its parameters.

To add one, name its strategy in `STRATEGIES`; `ai.dice.bulk.bot.StrategyBot` then plays it just as
the coach expects. Its chances to win are true once `python -m ai.training.dice.forms NAME` has
measured its form. Until then a character is taken to be as strong as the level that it is like.
"""

from functools import cache, lru_cache

from ai import weights
from ai.bots import MASTER
from ai.cast import CAST, level_like
from ai.derived import MADE_FROM
from ai.dice import cast
from ai.dice.bulk.choices import Strategy
from ai.dice.bulk.strategies import LEVELS, Guesser
from ai.dice.master import pupils
from ai.dice.master.prospects import Form, Prospects
from ai.dice.master.strategy import shipped_policy
from ai.estimate import ORDINARY, Against
from core.dice import HouseRules, View

FORMS = "dice-forms"

STRATEGIES: dict[str, Strategy] = LEVELS | cast.STRATEGIES | pupils.STRATEGIES
ORDINARY_STYLES: tuple[Strategy, ...] = (
    LEVELS["easy"],
    LEVELS["hard"],
    Guesser(patience=0.4, caution=0.5, margin=1.5, bluffs=0.05),
    Guesser(patience=0.9, credit=0.4, margin=0.3, jumps=0.4, bluffs=0.25),
)


def known_names() -> list[str]:
    return [*STRATEGIES, CAST[-1], MASTER, ORDINARY]


def styles_of(name: str) -> tuple[Strategy, ...]:
    """The ways in which someone of this name may play, each as likely as the others."""
    if name in (MASTER, CAST[-1]):
        return (shipped_policy(),)
    return ORDINARY_STYLES if name == ORDINARY else (STRATEGIES[name],)


def names_by_seat(view: View, against: Against) -> tuple[str, ...]:
    """The seat's own later moves are taken to be Master's."""
    given = [against] * view.seats if isinstance(against, str) else list(against)
    if len(given) != view.seats:
        raise ValueError(f"name one opponent, or one for each of {view.seats} seats: {against!r}")
    given[view.seat] = MASTER
    known = known_names()
    for name in given:
        if name not in known:
            raise ValueError(f"unknown dice opponent {name!r}: choose from {', '.join(known)}")
    return tuple(given)


@lru_cache(maxsize=4)
def prospects_against(rules: HouseRules, names: tuple[str, ...]) -> Prospects:
    """For a player who follows the coach. `names` are the other seats', in turn order."""
    forms = shipped_forms()
    return Prospects(rules, tuple(forms.get(n) or forms[level_like("dice", n)] for n in names))


@cache
def shipped_forms() -> dict[str, Form]:
    arrays = weights.load(weights.shipped(FORMS))
    return {name: Form(*form.tolist()) for name, form in arrays.items() if name != MADE_FROM}
