"""The arena's games of one against a table, played side by side so that Master moves in batches."""

from collections.abc import Iterator

from ai import Bot
from ai.arena.report import Interval, interval
from ai.dice.master import Master
from core import dice

SIDE_BY_SIDE = 500


def play_games(
    bot: Bot, rival: Bot, games: int, rules: dice.HouseRules = dice.CLASSIC
) -> Iterator[dict[int, dice.Game]]:
    """Every position of every game still going, by game number, until `bot`'s score is final."""
    for first in range(0, games, SIDE_BY_SIDE):
        numbers = range(first, min(first + SIDE_BY_SIDE, games))
        going = {number: dice.new_game(f"arena-{number}", rules) for number in numbers}
        yield going
        while going := {
            n: game for n, game in going.items() if not game.is_over_for(seat_in(n, game))
        }:
            ours = {n: game for n, game in going.items() if game.to_act == seat_in(n, game)}
            theirs = {n: game for n, game in going.items() if n not in ours}
            going = _advance(bot, ours) | _advance(rival, theirs)
            yield going


def score(
    bot: Bot, rival: Bot, games: int, rules: dice.HouseRules = dice.CLASSIC
) -> tuple[Interval, Interval]:
    """The share of games won, and the points a game."""
    results = [
        (game.place(seat_in(number, game)) == 1, game.scores[seat_in(number, game)])
        for positions in play_games(bot, rival, games, rules)
        for number, game in positions.items()
        if game.is_over_for(seat_in(number, game))
    ]
    wins, points = (interval([[x] for x in column]) for column in zip(*results, strict=True))
    return wins, points


def seat_in(number: int, game: dice.Game) -> int:
    """Where the lone bot sits in the game of this number."""
    return number % game.seats


def _advance(bot: Bot, games: dict[int, dice.Game]) -> dict[int, dice.Game]:
    views = [game.view(game.to_act) for game in games.values() if game.to_act is not None]
    seeds = [game.bot_seed for game in games.values()]
    moves = (
        bot.choose_all(views, seeds)
        if views and isinstance(bot, Master)
        else map(bot.choose, views, seeds)
    )
    return {n: game.play(move) for (n, game), move in zip(games.items(), moves, strict=True)}
