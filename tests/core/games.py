"""Random rules, starts and games, for the tests of every package."""

import random

from core import GAMES, Start, dice, doudizhu


def random_rules(name, chance, among=None):
    """Only the options `among` these names vary, if any are given."""
    rules = GAMES[name].house_rules()
    for option, values in rules.CHOICES.items():
        if among is None or option in among:
            rules = rules.changed(**{option: chance.choice(values)})
    return rules


def random_ending(chance, seats, fewest=1, most=8, deck=doudizhu.DECK):
    """Half of them have a play on the table."""
    cards = [card.rank for card in chance.sample(deck, len(deck))]
    piles = [[cards.pop() for _ in range(chance.randint(fewest, most))] for _ in range(seats)]
    landlord, to_act, table = chance.randrange(seats), chance.randrange(seats), {}
    if cards and chance.random() < 0.5:
        table["standing"] = chance.choice(doudizhu.plays_from(doudizhu.count_ranks(cards[:8])))
        table["standing_seat"] = (to_act + chance.randrange(1, seats)) % seats
    return doudizhu.from_position([*map(doudizhu.write_ranks, piles)], landlord, to_act, **table)


def random_start(name, seed):
    """Under random rules; one in three begins from a position."""
    chance = random.Random(seed)
    rules = random_rules(name, chance)
    game = GAMES[name].begin(Start(str(rules), str(seed), chance.randint(1, 3)))
    if chance.randrange(3):
        return game
    if name == "dice":
        cups = ["".join(map(str, cup[: chance.randint(1, 5)])) for cup in game.cups]
        return dice.from_throw(cups, game.to_act, seed=str(seed), rules=rules)
    if chance.randrange(2):
        return random_ending(chance, chance.choice((2, 3)))
    *hands, extra = (
        doudizhu.write_ranks(card.rank for card in pile) for pile in (*game.hands, game.extra)
    )
    first = {chance.choice(("landlord", "first_bidder")): game.to_act}
    return doudizhu.from_deal(hands, extra, seed=str(seed), rules=rules, **first)


def positions(game, choose):
    """`game`, and the position after each move that `choose(view, seed)` makes, to the end."""
    yield game
    while game.to_act is not None:
        game = game.play(choose(game.view(game.to_act), game.bot_seed))
        yield game


def random_move(view, seed):
    """Low moves are likelier, so that rounds last and every kind of call is made."""
    chance, moves = random.Random(seed), view.legal_moves()
    return chance.choice(moves[: chance.choice((3, 12, None))])


def random_game(name, seed):
    return positions(random_start(name, seed), random_move)


def until_over_for(seat, games):
    """`games`, up to the first in which `seat`'s score is final."""
    seen = []
    for game in games:
        seen.append(game)
        if game.is_over_for(seat):
            break
    return seen


def replayed(name, game):
    """`game` made again from what a record stores: its start, and its moves as text."""
    rules = GAMES[name]
    again = rules.begin(game.start)
    for text in map(rules.write_move, game.moves):
        again = again.play(rules.read_move(text))
    return again


def longest_dice_game():
    """Six seats make every bid of every round."""
    game = GAMES["dice"].begin(Start("seats=6 ones=plain", "long"))
    while game.to_act is not None:
        game = game.play(next(iter(game.view(game.to_act).raises()), dice.CALL))
    return game
