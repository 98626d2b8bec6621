"""Real games of one bot against a table of another."""

from collections.abc import Iterator

from ai import Bot
from ai.arena.report import Interval, interval
from ai.play import play_out
from core import dice


def play_games(
    bot: Bot, rival: Bot, games: int, rules: dice.HouseRules = dice.CLASSIC
) -> Iterator[tuple[int, dice.Game]]:
    """The seat of `bot` in each game, and the game once its score is final."""
    for number in range(games):
        seat = number % rules.seats
        bots = [bot if other == seat else rival for other in range(rules.seats)]
        *_, end = play_out(dice.new_game(f"arena-{number}", rules), bots, until_over_for=seat)
        yield seat, end


def wins(bot: Bot, rival: Bot, games: int, rules: dice.HouseRules = dice.CLASSIC) -> Interval:
    return interval([[end.place(seat) == 1] for seat, end in play_games(bot, rival, games, rules)])
