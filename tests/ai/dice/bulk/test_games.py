"""The arrays play by the rules of `core.dice`."""

import numpy as np
import pytest

from ai.arena import make_player
from ai.dice.bulk.cups import CUP_NUMBER
from ai.dice.bulk.games import Games, win_rate
from ai.dice.bulk.moves import move_of, number_of
from ai.dice.bulk.rounds import Rounds, seats_of
from ai.dice.bulk.strategies import LEVELS
from core import dice
from tests.ai.dice.master.positions import RULES, under_all_rules, view_to_act


def test_the_cheapest_bid_on_each_open_face_is_the_games_own():
    views = [*map(view_to_act, under_all_rules())]
    rounds = Rounds.seen(views)
    for view, cheapest, allowed in zip(views, rounds.cheapest(), rounds.open_faces(), strict=True):
        lowest = {bid.face: bid.quantity for bid in reversed(view.raises())}
        found = {face: n for face, n in enumerate(cheapest, 1) if allowed[face - 1]}
        assert {face: n for face, n in found.items() if n <= view.total} == lowest


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_games_go_from_round_to_round_as_real_ones_do(rules):
    bot, rng = make_player("dice", "hard"), np.random.default_rng(0)
    for number in range(3):
        game = dice.new_game(f"bulk-{number}", rules)
        games = Games.begin([rules], np.resize(seats_of(view_to_act(game)), (1, dice.MOST_SEATS)))
        while game.to_act is not None:
            view, rounds = view_to_act(game), games.next_round(rng)
            seats = seats_of(view)
            assert games.lineup[0, : len(seats)].tolist() == seats
            real = Rounds.opening([view])
            for field in ("counts", "ones", "exact_call", "one_die_round", "full_cup"):
                assert (getattr(rounds, field) == getattr(real, field)).all()
            rounds.cups[0, : len(seats)] = [CUP_NUMBER[game.view(seat).cup] for seat in seats]

            def decide(*_):
                nonlocal game
                view = view_to_act(game)
                exact = dice.EXACT in view.legal_moves() and rng.random() < 0.2
                game = game.play(dice.EXACT if exact else bot.choose(view, game.bot_seed))
                return np.array([number_of(game.moves[-1])])

            games = games.after(rounds.play_out(decide))
        assert games.players == 1
        assert game.place(games.lineup[0, 0]) == 1


def test_numbers_stand_for_moves():
    moves = [dice.CALL, dice.EXACT, *dice.bids_in_order(30, "plain")]
    assert [move_of(number_of(move)) for move in moves] == moves


def test_equals_share_the_wins():
    rules = dice.HouseRules(seats=3, dice=2)
    assert win_rate(LEVELS["easy"], LEVELS["easy"], 3000, rules) == pytest.approx(1 / 3, abs=0.03)
