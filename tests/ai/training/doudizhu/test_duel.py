import numpy as np
import pytest

from ai import weights
from ai.arena.protocols import without_bidding
from ai.doudizhu.master import Master
from ai.doudizhu.networks.model import Model, input_sizes
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model
from ai.play import play_out
from ai.training.doudizhu.duel import duel_after
from ai.training.doudizhu.learner import random_network
from core.doudizhu import new_game


def packed(hand):
    return sum(1 << 4 * card.rank for card in hand)


@pytest.mark.parametrize("landlord_is_own", [True, False])
def test_playing_on_against_a_rival_ends_as_the_real_hand_does(landlord_is_own):
    untrained = random_network("actor", input_sizes()["actor"], (64,), 0)
    shipped = weights.load(weights.shipped("doudizhu"))
    rival = Model({k: x for k, x in shipped.items() if not k.startswith("actor.")} | untrained)
    own, other = Master(search=False), Master(search=False, model=rival)
    bots, seat = ([own, other, other], 0) if landlord_is_own else ([other, own, own], 2)
    for hand in range(1, 7):
        *games, end = play_out(without_bidding(new_game("duel", hand)), bots)
        game, stake = games[seat], end.view(seat).stake
        others = (packed(game.hands[(seat + step) % 3]) for step in (1, 2))
        deal = np.array([[*others, 0]], np.uint64)
        viewer = Seat.of(shipped_model(), game.view(seat))
        (points,) = duel_after(viewer, end.plays[seat].move, deal, rival)
        assert points == np.sign(end.scores[seat]) * 2 << stake.bombs + stake.rocket
