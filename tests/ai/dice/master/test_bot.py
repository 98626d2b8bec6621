from collections import Counter

import pytest

from ai import make_bot, weights
from ai.dice.bulk.rounds import Rounds
from ai.dice.master import Master, policy
from ai.dice.master.strategy import is_solved
from ai.training.dice.match import play_games
from core import dice
from core.dice import CALL
from tests.ai.dice.master.positions import after, under_all_rules, view_to_act

GAMES = under_all_rules()[::3]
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


@pytest.mark.parametrize(("ones", "solved"), [("wild", 1), ("biddable", 0), ("plain", 0)])
def test_the_duel_tables_are_used_only_where_they_were_solved(ones, solved):
    game = dice.from_throw(["1", "", "", "23"], rules=dice.HouseRules(ones=ones, exact_call=True))
    assert is_solved(Rounds.seen([game.view(0)])) == solved


def test_tables_and_model_are_small():
    files = [weights.shipped(name) for name in ("dice", "dice-duels")]
    assert sum(len(file.read_bytes()) for file in files) < 8_000_000
