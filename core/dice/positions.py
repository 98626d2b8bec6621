"""Games that begin from given cups."""

from collections.abc import Sequence
from dataclasses import replace

from core.dice.game import FEWEST_SEATS_FOR_ONE_DIE_ROUND, Game, new_game
from core.dice.reveal import Cups
from core.dice.rules import CLASSIC, HouseRules
from core.errors import Flaw, ImpossibleGame
from core.protocols import check_seat
from core.starts import FILLED_IN, Start, read_position, read_seat, write_position
from core.text import tidy

FACTS = ("turn", "round", "then")  # that a position may state; `then` has later rounds' cups


def from_throw(
    cups: Sequence[str],
    opener: int = 0,
    *,
    seed: str = "",
    rules: HouseRules = CLASSIC,
    one_die_round: bool = False,
) -> Game:
    """A game from given cups, such as `["11345", "226", "", "4"]`. `seed` throws later rounds.

    Seats that start empty take the last places, the lowest seat last of all. Those that start
    with one die have had their one-die round; `one_die_round` says that this is the opener's.
    """
    rules = HouseRules.given(rules)
    if len(cups) != rules.seats:
        raise ImpossibleGame(Flaw.SEAT_COUNT, f"a table has {rules.seats} cups, not {len(cups)}")
    check_seat(opener, rules.seats)
    thrown = tuple(_read_cup(cup, rules.dice) for cup in cups)
    out = tuple(seat for seat, cup in enumerate(thrown) if not cup)
    seats_in = rules.seats - len(out)
    if seats_in < 2:
        raise ImpossibleGame(Flaw.SEAT_COUNT, "at least two cups must hold dice")
    if opener in out:
        raise ImpossibleGame(Flaw.EMPTY_SEAT, "the opener's cup is empty")
    on_one_die = tuple(s for s, cup in enumerate(thrown) if len(cup) == 1 and rules.one_die_round)
    if one_die_round and (opener not in on_one_die or seats_in < FEWEST_SEATS_FOR_ONE_DIE_ROUND):
        detail = "it needs that rule, an opener with one die and three seats"
        raise ImpossibleGame(Flaw.NO_ONE_DIE_ROUND, detail)
    piles = ("".join(map(str, cup)) for cup in thrown)
    return Game(
        seed,
        thrown,
        opener,
        out=out,
        rules=rules,
        one_die_round=one_die_round,
        had_one_die_round=on_one_die,
        position=write_position(piles, turn=opener, round="one-die" if one_die_round else None),
    )


def begin(start: Start) -> Game:
    rules = HouseRules.parse(start.rules)
    if not start.position:
        return new_game(start.seed, rules)
    cups, facts = read_position(start.position, FACTS)
    game = from_throw(
        [cup.replace(FILLED_IN, "") for cup in cups],
        read_seat(facts.get("turn", "0")),
        seed=start.seed,
        rules=rules,
        one_die_round="round" in facts,
    )
    later = tuple(
        tuple(_read_cup(cup, rules.dice) for cup in throw.split("/"))
        for throw in filter(None, facts.get("then", "").split(";"))
    )
    return replace(game, position=start.position, later_throws=later)


def write_throws(throws: Sequence[Cups]) -> str | None:
    """As a position's `then` holds them."""
    return ";".join("/".join("".join(map(str, cup)) for cup in cups) for cups in throws) or None


def _read_cup(text: str, most: int) -> tuple[int, ...]:
    digits = tidy(text).replace(" ", "")
    if len(digits) > most or not set(digits) <= set("123456"):
        raise ImpossibleGame(
            Flaw.BAD_CUP, f"a cup is up to {most} digits from 1 to 6, not {text!r}"
        )
    return tuple(map(int, digits))
