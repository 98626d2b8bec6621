"""Seeded properties of whole random games."""

import pickle
import random
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import GAMES, IllegalMove, dice, doudizhu
from core.doudizhu import DECK, DECK_COUNTS, PASS, plays_from

seeds = st.integers(0, 2**32)
games = pytest.mark.parametrize("name", GAMES)
EVERY_MOVE = {
    "dice": (dice.CALL, *dice.BIDS),
    "doudizhu": (PASS, *map(doudizhu.Bid, (1, 2, 3)), *plays_from(DECK_COUNTS)),
}


def positions(name, seed):
    chance, game = random.Random(seed), GAMES[name].deal(str(seed), 1)
    yield game
    while game.to_act is not None:
        game = game.play(chance.choice(game.view(game.to_act).legal_moves()))
        yield game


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
        piles = [*game.hands, *game.laid, game.extra if game.landlord is None else ()]
        assert sorted(card for pile in piles for card in pile) == sorted(DECK)
        assert sum(game.scores) == 0
    assert all(game.scores)
    assert [len(hand) for hand in game.hands].count(0) == 1


@settings(max_examples=30)
@given(seeds)
def test_each_call_costs_one_die_and_a_score_is_final_once_out(seed):
    final = {}
    for game in positions("dice", seed):
        assert sum(game.counts) == 20 - game.moves.count(dice.CALL)
        for seat in filter(game.is_over_for, range(4)):
            assert final.setdefault(seat, game.scores[seat]) == game.scores[seat]
    assert sorted(game.scores) == [0, 100, 200, 300 + 20 * sum(game.counts)]


@games
@settings(max_examples=5)
@given(seeds)
def test_every_listed_move_is_accepted_and_no_other(name, seed):
    chance = random.Random(seed)
    for game in list(positions(name, seed))[:-1]:
        view = game.view(game.to_act)
        legal = view.legal_moves()
        assert len(set(legal)) == len(legal) > 0
        for move in legal[:40]:
            assert game.play(move).moves[-1] == move
        others = {*EVERY_MOVE[name][:110], *chance.choices(EVERY_MOVE[name], k=100)}
        if name == "doudizhu":  # what the hand holds is the likeliest to slip through
            others |= set(plays_from(doudizhu.count_ranks(view.hand)))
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
        for seat in range(GAMES[name].seats):
            other = game.reshuffled(seat, "elsewhere")
            assert pickle.loads(pickle.dumps(other.view(seat))) == game.view(seat)
            assert repr(other.view(seat)) == repr(game.view(seat))
            changed += other.view(seat - 1 if seat else 1) != game.view(seat - 1 if seat else 1)
    assert changed


@pytest.mark.parametrize(
    ("view", "names"),
    [
        (dice.View, "seat cup counts bids to_act"),
        (doudizhu.View, "seat hand counts bids landlord extra plays to_act"),
    ],
)
def test_a_view_has_only_these_fields(view, names):
    assert [field.name for field in fields(view)] == names.split()


@games
@settings(max_examples=10)
@given(seeds)
def test_a_game_is_its_deal_and_its_moves(name, seed):
    *_, game = positions(name, seed)
    rules = GAMES[name]
    assert rules.replay(str(seed), 1, map(rules.write_move, game.moves)) == game


@games
def test_each_turn_has_its_own_bot_seed(name):
    seen = [game.bot_seed for game in positions(name, 1) if game.to_act is not None]
    assert len(set(seen)) == len(seen)
