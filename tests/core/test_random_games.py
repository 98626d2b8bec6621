"""Seeded properties of whole random games, under random rules."""

import pickle
import random
from dataclasses import fields
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import GAMES, IllegalMove, dice, doudizhu
from core.doudizhu import DECK, DECK_COUNTS, PASS, plays_from
from core.doudizhu.variants import wild_cards
from tests.core.games import random_game as positions
from tests.core.games import replayed

seeds = st.integers(0, 2**32)
games = pytest.mark.parametrize("name", GAMES)
EVERY_MOVE = {
    "dice": (dice.CALL, dice.EXACT, *dice.bids_in_order(30, "plain")),
    "doudizhu": (
        PASS,
        *map(doudizhu.Bid, (1, 2, 3)),
        *doudizhu.Declaration,
        *plays_from(DECK_COUNTS),
    ),
}


def accepts(view, move):
    try:
        view.check(move)
    except IllegalMove:
        return False
    return True


@settings(max_examples=30)
@given(seeds)
def test_cards_are_conserved_and_scores_sum_to_zero(seed):
    for game in positions("doudizhu", seed):
        piles = [*game.hands, *game.laid, game.aside, game.extra if game.landlord is None else ()]
        cards = [card for pile in piles for card in pile]
        assert len(set(cards)) == len(cards)
        ranks = [*(card.rank for card in cards), *game.view(0).out_of_play]
        assert sorted(ranks) == [card.rank for card in DECK]
        assert sum(game.scores) == 0
    assert all(game.scores)
    assert [game.view(0).cards_to_go(seat) for seat in range(game.seats)].count(0) == 1


@settings(max_examples=30)
@given(seeds)
def test_each_call_moves_one_die_at_most_and_a_score_is_final_once_out(seed):
    final = {}
    for before, game in pairwise(positions("dice", seed)):
        change = sum(game.counts) - sum(before.counts)
        assert change in {dice.CALL: [-1], dice.EXACT: [-1, 0, 1]}.get(game.moves[-1], [0])
        assert max(game.counts) <= game.rules.dice
        for seat in filter(game.is_over_for, range(game.seats)):
            assert final.setdefault(seat, game.scores[seat]) == game.scores[seat]
    *others, winner = range(0, 100 * game.seats, 100)
    assert sorted(game.scores) == [*others, winner + 20 * sum(game.counts)]


@games
@settings(max_examples=12)
@given(seeds)
def test_every_listed_move_is_accepted_and_no_other(name, seed):
    chance = random.Random(seed)
    for game in list(positions(name, seed))[:-1]:
        view = game.view(game.to_act)
        legal = view.legal_moves()
        assert len(set(legal)) == len(legal) > 0
        for move in legal[:40]:
            assert game.play(move).moves[-1] == move
        others = {*EVERY_MOVE[name][:190], *chance.choices(EVERY_MOVE[name], k=100)}
        if name == "doudizhu":  # what the hand holds is the likeliest to slip through
            hand, wild = doudizhu.count_ranks(view.hand), view.wild or view.hand[0] % 13
            others |= {*plays_from(hand), *wild_cards.plays_from(hand, wild)[::7]}
        assert {move for move in others | set(legal) if accepts(view, move)} == set(legal)
        for move in chance.sample(
            sorted(others - set(legal), key=str), k=1 if others - set(legal) else 0
        ):
            with pytest.raises(IllegalMove):
                game.play(move)


@games
@settings(max_examples=10)
@given(seeds)
def test_what_a_seat_cannot_see_is_not_in_its_view(name, seed):
    changed = 0
    for game in list(positions(name, seed))[:-1]:
        for seat in range(game.seats):
            other = game.reshuffled(seat, "elsewhere")
            assert pickle.loads(pickle.dumps(other.view(seat))) == game.view(seat)
            assert repr(other.view(seat)) == repr(game.view(seat))
            changed += other.view(seat - 1 if seat else 1) != game.view(seat - 1 if seat else 1)
    assert changed or game.start.position  # a small ending may hide nothing


@pytest.mark.parametrize(
    ("view", "names"),
    [
        (dice.View, "seat cup counts bids to_act rules one_die_round past"),
        (
            doudizhu.View,
            "seat hand counts bids landlord extra plays to_act rules doubles ending wild",
        ),
    ],
)
def test_a_view_has_only_these_fields(view, names):
    assert [field.name for field in fields(view)] == names.split()


@games
@settings(max_examples=40)
@given(seeds)
def test_a_game_is_its_start_and_its_moves(name, seed):
    first, *_, game = positions(name, seed)
    rules, start = GAMES[name], game.start
    assert rules.begin(start) == first
    again = replayed(name, game)
    assert (again, again.start) == (game, start)


@games
@settings(max_examples=10)
@given(seeds)
def test_each_turn_has_its_own_bot_seed(name, seed):
    seen = [game.bot_seed for game in positions(name, seed) if game.to_act is not None]
    assert len(set(seen)) == len(seen)
