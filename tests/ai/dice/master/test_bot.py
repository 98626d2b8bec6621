from collections import Counter

import pytest

from ai import make_bot, weights
from ai.dice import chance
from ai.dice.master import Master, chance_given_bids, estimate, policy
from ai.training.dice.match import play_games
from core import dice
from core.dice import CALL, Bid
from tests.ai.dice.master.positions import after, positions, view_to_act

GAMES = list(positions(2))
CUPS = ["23456", "22356", "13456", "23446"]


def test_moves_are_legal_repeatable_and_the_same_in_a_batch():
    views, seeds = [*map(view_to_act, GAMES)], range(len(GAMES))
    alone = [*map(Master().choose, views, seeds)]
    assert all(move in view.legal_moves() for move, view in zip(alone, views, strict=True))
    assert Master().choose_all(views, seeds) == alone


def test_reshuffling_the_other_cups_changes_no_move():
    for game in GAMES:
        other = game.reshuffled(game.to_act, "elsewhere")
        assert Master().choose(view_to_act(other), 3) == Master().choose(view_to_act(game), 3)


def test_it_mixes_its_moves_as_its_policy_says():
    view = max(map(view_to_act, GAMES), key=lambda view: -max(policy(view).values()))
    made = Counter(Master().choose_all([view] * 2000, range(2000)))
    assert len(made) > 2
    for move, share in policy(view).items():
        assert made[move] / 2000 == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize("quantity", range(11, 21))
def test_a_wild_jump_is_called(quantity):
    view = after(CUPS, f"{quantity}x4", opener=3).view(0)
    assert policy(view)[CALL] > 0.9


def test_a_bid_that_its_own_cup_proves_is_not_called():
    assert policy(after(["44411", *CUPS[1:]], "4x4", opener=3).view(0))[CALL] == 0


def test_rounds_do_not_crawl():
    bot = make_bot("dice", "master")
    rounds = [
        game.reveal
        for games in play_games(bot, bot, 8)
        for game in games.values()
        if game.reveal and sum(map(len, game.reveal.cups)) >= 12
    ]
    assert all(reveal.bids[0].bid.quantity >= 3 for reveal in rounds)
    assert sum(len(reveal.bids) for reveal in rounds) / len(rounds) < 8


def test_bids_on_a_face_make_it_likelier_than_the_plain_odds():
    bid = Bid(8, 4)
    opening = dice.from_throw(CUPS).view(0)
    assert chance_given_bids(opening, bid) == pytest.approx(float(chance(opening, bid)))
    backed = after(CUPS, "5x4", "6x4", "7x4", opener=1).view(0)
    assert chance_given_bids(backed, bid) > chance(backed, bid) + 0.05


def test_estimates_cover_only_what_is_asked():
    view = after(CUPS, "6x4", opener=3).view(0)
    found = estimate(view, 0, effort=0.2, only=[CALL, Bid(20, 6)])
    assert list(found) == [CALL, Bid(20, 6)]
    assert found[CALL].points > found[Bid(20, 6)].points


def test_tables_and_model_are_small():
    files = [weights.shipped(name) for name in ("dice", "dice-duels")]
    assert sum(len(file.read_bytes()) for file in files) < 8_000_000
