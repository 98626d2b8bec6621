import numpy as np
import pytest

import ai
from ai.cancel import Cancel, Cancelled
from ai.dice import chance
from ai.dice.master import (
    chance_called,
    chance_caught,
    chance_given_bids,
    estimate,
    exact_chance_given_bids,
    probable_holdings,
    typical_line,
)
from ai.dice.master.opponents import known_names, shipped_forms
from ai.dice.master.prospects import POINTS, WINS, Form, Prospects
from ai.dice.odds import exact_chance
from core import dice
from core.dice import CALL, EXACT, Bid
from tests.ai.dice.master.positions import after, under_all_rules, view_to_act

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


def test_a_bid_is_believed_as_far_as_its_maker_deserves():
    view = after(CUPS, "4x4", opener=3).view(0)
    medium, easy = (probable_holdings(view, name)[3][4] for name in ("medium", "easy"))
    assert medium > easy > 5 / 3
    assert probable_holdings(view, ["", "easy", "easy", "medium"])[3][4] == pytest.approx(medium)
    assert chance_given_bids(view, Bid(8, 4), "medium") > chance(view, Bid(8, 4)) + 0.05


def test_a_bid_that_its_maker_would_never_make_is_still_read():
    view = after(CUPS, "9x4", opener=3).view(0)
    assert probable_holdings(view, "easy")[3][4] > 5 / 3


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_chances_of_a_call_are_those_of_the_real_bot(level):
    start, bid, bot = (
        dice.from_throw(["1333", "234", "", "23456"]),
        Bid(5, 2),
        ai.make_bot("dice", level),
    )
    games = [start.reshuffled(0, str(number)).play(bid) for number in range(800)]
    answered = [game.play(bot.choose(view_to_act(game), game.bot_seed)) for game in games]
    losers = [game.reveal.loser for game in answered if game.reveal]
    assert chance_called(start.view(0), bid, level) == pytest.approx(len(losers) / 800, abs=0.05)
    assert chance_caught(start.view(0), bid, level) == pytest.approx(
        losers.count(0) / 800, abs=0.05
    )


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


def test_weaker_opponents_mean_better_chances():
    view = dice.from_throw(CUPS).view(0)
    easy, master = (
        estimate(view, 0, 0.2, only=[Bid(5, 4)], against=name)[Bid(5, 4)].win_chance
        for name in ("easy", "master")
    )
    assert easy > 0.85 > master > 0.15


def test_the_last_call_of_a_game_is_worth_its_score():
    view = after(["2", "", "", "3"], "2x6", opener=3).view(0)
    assert estimate(view, 0) == {CALL: (320, 0, 1)}


def test_a_likely_exact_call_is_advised():
    game = after(["23", "4", "6", ""], "1x5", "1x6", opener=1, rules=PERUDO)
    assert best(estimate(game.view(0), 0, against="medium")) == EXACT


def test_every_legal_move_is_rated_and_has_a_line_under_any_rules():
    for number, game in enumerate(under_all_rules()[::31]):
        view, names = view_to_act(game), np.resize(np.roll(known_names(), number), game.seats)
        found = estimate(view, number, effort=0.1, against=names.tolist())
        assert tuple(found) == view.legal_moves()
        assert all(0 <= e.win_chance <= 1 and e.error >= 0 for e in found.values())

        line = typical_line(view, best(found), against=names.tolist())
        assert line.cups[view.seat] == view.cup
        assert tuple(map(len, line.cups)) == view.counts
        moves = [bid for _, bid in line.bids[len(view.bids) :]] + [EXACT if line.exact else CALL]
        assert moves[0] == best(found)
        for move in moves:
            game = game.play(move)
        assert (game.reveal.bids, game.reveal.caller) == (line.bids, line.caller)


def test_a_wild_bid_is_typically_called_and_lost():
    line = typical_line(dice.from_throw(CUPS).view(0), Bid(14, 2), against="hard")
    assert (line.bid, line.caller, line.loser) == (Bid(14, 2), 1, 0)


def test_a_rare_call_is_not_typical_just_because_the_raises_are_many():
    view = after(["22445", *CUPS[1:]], "4x5", opener=3).view(0)
    assert chance_called(view, Bid(5, 5), "easy") < 0.3
    assert all(typical_line(view, Bid(5, 5), seed, "easy").bid != Bid(5, 5) for seed in range(8))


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


def test_every_level_has_a_measured_form():
    assert set(shipped_forms()) >= {*ai.LEVELS["dice"], "ordinary"}


def test_prospects_among_equals_are_those_of_tossed_coins():
    worth = Prospects(dice.HouseRules(seats=2, dice=3), (Form(),)).after(np.array([[2, 2]]), -1)
    assert worth[0, :, WINS] == pytest.approx([1 / 4, 3 / 4])
    assert worth[0, :, POINTS] == pytest.approx([120 / 4, 140 / 2 + 120 / 4])
