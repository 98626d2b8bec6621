import numpy as np
import pytest

import ai
from ai.bots import opponents
from ai.cancel import Cancel, Cancelled
from ai.dice import chance
from ai.dice.bulk.games import Games
from ai.dice.bulk.moves import CALLED, number_of
from ai.dice.master import (
    chance_called,
    chance_given_bids,
    endings,
    estimate,
    exact_chance_given_bids,
    probable_holdings,
)
from ai.dice.master.belief import Belief
from ai.dice.master.prospects import POINTS, WINS, Prospects, chances_to_lose
from ai.dice.master.strategy import shipped_policy, shipped_predictor
from ai.dice.odds import exact_chance
from core import dice
from core.dice import CALL, EXACT, Bid
from tests.ai.dice.master.positions import (
    after,
    forgotten,
    late_views,
    under_all_rules,
    view_to_act,
)

CUPS = ["23456", "22356", "13456", "23446"]
PERUDO = dice.HouseRules.parse("perudo")


def best(found):
    return max(found, key=lambda move: found[move].points)


def test_before_any_bid_the_chances_are_the_plain_odds():
    view = dice.from_throw(CUPS, rules=PERUDO).view(0)
    for bid in (Bid(8, 4), Bid(3, 1)):
        assert chance_given_bids(view, bid) == pytest.approx(float(chance(view, bid)))
        assert exact_chance_given_bids(view, bid) == pytest.approx(float(exact_chance(view, bid)))
    assert probable_holdings(view)[2] == pytest.approx(
        {1: 5 / 6} | dict.fromkeys(range(2, 7), 5 / 3)
    )


def backing(view, against=""):
    """The dice that the bidder is thought to hold for the standing bid."""
    seat, bid = view.bids[-1]
    return probable_holdings(view, against)[seat][bid.face]


def test_a_bid_is_believed_as_far_as_the_reveals_bear_its_maker_out():
    never_bluffs, bluffs = (
        np.mean([backing(view) - backing(forgotten(view)) for view in late_views(name)])
        for name in ("mei", "rosa")
    )
    assert never_bluffs > 0 > bluffs


def test_a_name_is_a_first_guess_that_counts_for_less_after_some_reveals():
    def sway(views):
        return np.mean([backing(view, "mei") - backing(view, "rosa") for view in views])

    views = late_views("medium")
    assert sway(map(forgotten, views)) > sway(views) > 0


def test_the_chances_of_a_call_are_those_of_the_play_outs():
    view, bid, rng = dice.from_throw(CUPS).view(0), Bid(7, 2), np.random.default_rng(0)
    belief = Belief(view, shipped_predictor())
    rounds = belief.round.take(np.zeros(2000, int))
    rounds.cups = belief.tables(2000, rng)
    rounds.bid(np.full(2000, number_of(bid)))
    calls = belief.others.choices(rounds, rng).chances[:, CALLED]
    caught = calls * (rounds.spare() < 0)
    assert chance_called(view, bid, "") == pytest.approx(calls.mean(), abs=0.03)
    counted = endings(view, bid, 0, against="")
    assert counted.at_once == pytest.approx(caught.mean(), abs=0.03)
    assert counted.trapped == pytest.approx((calls - caught).mean(), abs=0.03)
    assert chance_called(view, bid, "pip") > chance_called(view, bid, "jun") + 0.2


@pytest.mark.parametrize("name", ["easy", "hard", "master", "pip", ""])
def test_four_full_cups_start_near_even_at_any_table(name):
    found = estimate(dice.from_throw(CUPS).view(0), 0, 0.2, against=name)
    assert 0.2 < found[best(found)].win_chance < 0.35


def test_a_bid_that_its_maker_would_never_make_is_still_read():
    view = after(CUPS, "9x4", opener=3).view(0)
    assert probable_holdings(view, "easy")[3][4] > 5 / 3


@pytest.mark.parametrize(
    ("cups", "bids", "opener", "plain", "bluff"),
    [
        (["1245", "", "", "2346"], ["1x2"], 3, Bid(2, 4), Bid(4, 3)),
        (["1333", "", "234", "23456"], [], 0, Bid(2, 3), Bid(5, 2)),
        (["24445", *CUPS[1:]], [], 0, Bid(5, 4), Bid(7, 5)),
    ],
)
def test_a_bluff_that_fools_only_a_master_is_not_advised_against_easy(
    cups, bids, opener, plain, bluff
):
    view = after(cups, *bids, opener=opener).view(0)
    found = estimate(view, 0, only=[plain, bluff], against="easy")
    assert list(found) == [plain, bluff]
    assert best(found) == plain


def test_the_last_call_of_a_game_is_worth_its_score():
    view = after(["2", "", "", "3"], "2x6", opener=3).view(0)
    assert estimate(view, 0) == {CALL: (320, 0, 1)}


def test_an_exact_call_is_worth_a_die_won_or_lost_by_its_chance():
    game = after(["23", "4", "6", ""], "1x5", "1x6", opener=1, rules=PERUDO)
    view, prospects, counts = game.view(0), Prospects(PERUDO), np.array([game.counts])
    right = exact_chance_given_bids(view, view.standing)
    gained, lost = (prospects.after(counts, change)[0, 0, POINTS] for change in (1, -1))
    assert right > exact_chance(view, view.standing)
    assert estimate(view, 0)[EXACT].points == pytest.approx(right * gained + (1 - right) * lost)


def test_every_legal_move_is_rated_under_any_rules():
    for number, game in enumerate(under_all_rules()[::31]):
        view, names = (
            view_to_act(game),
            np.resize(np.roll([*opponents("dice"), ""], number), game.seats),
        )
        found = estimate(view, number, effort=0.1, against=names.tolist())
        assert tuple(found) == view.legal_moves()
        assert all(0 <= e.win_chance <= 1 and e.error >= 0 for e in found.values())


def test_the_ways_that_a_round_ends_add_up_to_the_move_s_estimate():
    view = after(["234", "12", "456", ""], "1x5", opener=2).view(0)
    for move, rated in estimate(view, 0, only=[CALL, Bid(2, 2), Bid(4, 4)]).items():
        counted = endings(view, move, 0)
        assert counted.points == pytest.approx(rated.points, abs=1.5)
        assert sum(counted.losers.values()) == pytest.approx(1)
        assert counted.losers[0] == pytest.approx(counted.at_once + counted.later)
        assert counted.later <= counted.back <= 1 - counted.at_once - counted.trapped + 1e-9
        assert all(bid > move for bid in counted.returns)


def test_any_integer_type_is_a_seed():
    view = after(["23", "", "4", "35"], "2x4", opener=3).view(0)
    assert ai.rate_moves(view, np.int64(7), "easy") == ai.rate_moves(view, 7, "easy")
    assert ai.make_bot("dice", "master").choose(view, np.int64(-7)) in view.legal_moves()


def test_bad_requests_are_refused():
    view, cancel = dice.from_throw(CUPS).view(0), Cancel()
    with pytest.raises(ValueError, match="'expert': choose from easy, medium, hard"):
        ai.rate_moves(view, against="expert")
    with pytest.raises(ValueError, match="each of 4 seats"):
        ai.rate_moves(view, against=["easy"] * 3)
    cancel.set()
    with pytest.raises(Cancelled):
        estimate(view, 0, cancel=cancel)


def test_prospects_add_up_to_one_winner():
    prospects, counts = Prospects(dice.CLASSIC), np.array([4, 2, 5, 1])
    by_seat = [prospects.after(np.roll(counts, -seat)[None], -1)[0, -seat] for seat in range(4)]
    assert sum(worth[WINS] for worth in by_seat) == pytest.approx(1, abs=1e-5)
    assert np.argsort([worth[POINTS] for worth in by_seat]).tolist() == [3, 1, 0, 2]


def test_small_cups_lose_as_often_among_masters_as_the_prospects_say():
    games = Games.begin([dice.CLASSIC] * 300, np.zeros((300, dice.MOST_SEATS), int))
    rng, counts, losers = np.random.default_rng(0), [], []
    while len(games.counts):
        counts.append(games.counts)
        games, outcome = games.play_round(
            lambda rounds, _: shipped_policy().choices(rounds).pick(rng.random(len(rounds))), rng
        )
        losers.append(outcome)
        games = games.take(games.players > 1)
    counts, lost = np.concatenate(counts), np.eye(dice.MOST_SEATS)[np.concatenate(losers)]
    for size in range(1, 6):
        expected = chances_to_lose(counts)[counts == size].mean()
        assert lost[counts == size].mean() == pytest.approx(expected, abs=0.04)
