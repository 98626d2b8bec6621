"""The ways to play one deal of a match. Every figure is the first bot's."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from time import process_time_ns
from typing import Any, NamedTuple, TypeVar

from ai.arena.players import make_player
from ai.bots import Bot, opponents
from ai.cancel import Cancel
from ai.coach import stake_of, turns_of
from ai.coach.advisor import SEED
from ai.estimate import ORDINARY
from ai.move_values import estimates
from ai.play import play_out
from core import Game, Move, Options, View, dice, doudizhu

G = TypeVar("G", bound=Game)

EDGE_STAKE = 4  # at which every move counts: a slip is no worse because someone had bombed
EDGE_EFFORT = 0.15  # of the coach's usual: its errors cancel over many moves


@dataclass
class DealLog:
    """What one deal showed: the values of each measure, and each bot's CPU microseconds a move."""

    measures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    times: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def note(self, measure: str, value: float) -> None:
        self.measures[measure].append(value)

    def play(self, name: str, game: G, seats: Sequence[str], watched: int = 0) -> list[G]:
        """The positions from `game` on, until the `watched` seat's score is final."""
        bots = [_Timed(make_player(name, player), self.times, player) for player in seats]
        return list(play_out(game, bots, until_over_for=watched))


class _Timed(NamedTuple):
    bot: Bot
    times: dict[str, list[int]]
    name: str

    def choose(self, view: View, seed: int, cancel: Cancel | None = None) -> Move:
        start = process_time_ns()
        move = self.bot.choose(view, seed)  # an outside bot need not take a `cancel`
        self.times[self.name].append((process_time_ns() - start) // 1000)
        return move


def one_against_the_rest(dealt: dice.Game, deal: int, bots: Sequence[str], log: DealLog) -> None:
    """One game against copies of the second bot, seats rotated. Par is 1 / seats."""
    seat = deal % dealt.seats
    seats = [bots[other != seat] for other in range(dealt.seats)]
    game = log.play("dice", dealt, seats, watched=seat)[-1]
    log.note("wins", game.place(seat) == 1)
    log.note("points", game.scores[seat])


def sides_swapped(dealt: doudizhu.Game, deal: int, bots: Sequence[str], log: DealLog) -> None:
    """No bidding; each deal is played twice, with sides swapped."""
    a, b = bots
    as_landlord = _landlord_points(dealt, [a, b, b], log)
    as_peasants = -_landlord_points(dealt, [b, a, a], log)
    for points in (as_landlord, as_peasants):
        log.note("WP", points > 0)
        log.note("ADP", points)
    log.note("WP as landlord", as_landlord > 0)
    log.note("WP as peasants", as_peasants > 0)


def whole_hands(dealt: doudizhu.Game, deal: int, bots: Sequence[str], log: DealLog) -> None:
    """Bidding and real scores; the first bot takes each seat in turn against the second."""
    played: dict[tuple[str, ...], doudizhu.Game] = {}  # copies of one bot play only once
    for seat in range(dealt.seats):
        seats = tuple(bots[other != seat] for other in range(dealt.seats))
        if seats not in played:
            played[seats] = log.play("doudizhu", dealt, seats)[-1]
        game = played[seats]
        log.note("points", game.scores[seat])
        log.note("WP", game.scores[seat] > 0)
        log.note("share as landlord", game.landlord == seat)
        for passed_out in [True] * game.redeal + [False]:
            log.note("deals passed out", passed_out)
        if game.landlord == seat:
            log.note("points as landlord", game.scores[seat])
            log.note("WP as landlord", game.scores[seat] > 0)


def moves_compared(dealt: doudizhu.Game, deal: int, bots: Sequence[str], log: DealLog) -> None:
    """Whole hands in one seat; edge is what its moves gained on the Master's first thought."""
    seat = deal % dealt.seats
    seats = [bots[other != seat] for other in range(dealt.seats)]
    positions = log.play("doudizhu", dealt, seats)
    log.note("points", positions[-1].scores[seat])
    known = [name if name in opponents("doudizhu") else ORDINARY for name in seats]
    first_thought, edge = make_player("doudizhu", "master-bare"), 0.0
    for number, view, move in turns_of(positions, seat):
        if (theirs := first_thought.choose(view, number)) != move:
            found = estimates(view, SEED + number, EDGE_EFFORT, None, (move, theirs), known)
            edge += (found[move].points - found[theirs].points) * EDGE_STAKE / stake_of(view)
    log.note("edge", edge)


def with_partner(dealt: doudizhu.Game, deal: int, bots: Sequence[str], log: DealLog) -> None:
    """Each bot in turn is a peasant on the same deal, with a fixed partner and landlord."""
    a, b, partner, landlord = bots
    step = 1 if deal % 2 else -1  # the peasants change places from deal to deal
    first, second = (
        -_landlord_points(dealt, [landlord, *[bot, partner][::step]], log) for bot in (a, b)
    )
    log.note("WP", first > 0)
    log.note("WP of the second bot", second > 0)
    log.note("WP gained", (first > 0) - (second > 0))
    log.note("ADP gained", first - second)


def without_bidding(dealt: doudizhu.Game) -> doudizhu.Game:
    """The same cards, with seat 0 as landlord."""
    *hands, extra = (
        "".join(doudizhu.RANKS[card.rank] for card in pile) for pile in (*dealt.hands, dealt.extra)
    )
    return doudizhu.from_deal(hands, extra, landlord=0, seed=dealt.seed, rules=dealt.rules)


def _landlord_points(dealt: doudizhu.Game, seats: Sequence[str], log: DealLog) -> int:
    """With seat 0 as landlord, ±2 multiplied by each bomb and rocket. Springs are ignored."""
    game = log.play("doudizhu", without_bidding(dealt), seats)[-1]
    stake = replace(game.view(0).stake, spring=False, anti_spring=False)
    return (-2 if game.hands[0] else 2) * stake.value


# By game, the usual protocol first.
PROTOCOLS: dict[str, dict[str, Callable[[Any, int, Sequence[str], DealLog], None]]] = {
    "dice": {"table": one_against_the_rest},
    "doudizhu": {
        "swap": sides_swapped,
        "hands": whole_hands,
        "edge": moves_compared,
        "partner": with_partner,
    },
}
WITHOUT_BIDDING = ("swap", "partner")


def check_rules(protocol: str, rules: Options) -> None:
    """Without bidding, only a variant changes the game."""
    if protocol in WITHOUT_BIDDING and isinstance(rules, doudizhu.HouseRules):
        if rules.doubling or rules == doudizhu.HouseRules(bidding="grab"):
            raise ValueError(f"{protocol} has no bidding, so it has no grabs or doubles either")
        if protocol == "partner" and rules.seats == 2:
            raise ValueError("a peasant has no partner at a table of two")
