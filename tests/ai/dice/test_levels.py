from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from ai import make_bot
from ai.dice import chance, hints
from core.dice import CALL, EXACT, Bid, HouseRules, from_throw, parse_move
from tests.ai.dice.master.positions import under_all_rules, view_to_act

LEVELS = ["easy", "medium", "hard"]
SEEDS = 100


def after(cups, bids="", rules="classic"):
    """Seat 0's view, when it is to answer `bids`."""
    seats = [seat for seat, cup in enumerate(cups) if cup]
    game = from_throw(
        cups, opener=seats[-len(bids.split()) % len(seats)], rules=HouseRules.parse(rules)
    )
    for bid in bids.split():
        game = game.play(parse_move(bid))
    return game.view(0)


def table(cup):
    return [cup, "23456", "23456", "23456"]


def choices(level, view):
    return Counter(make_bot("dice", level).choose(view, seed) for seed in range(SEEDS))


def test_chance_counts_own_dice_and_wild_ones():
    view = after(["15", "23", "", ""])
    assert [chance(view, Bid(n, 5)) for n in range(1, 6)] == [
        *(1, 1, Fraction(5, 9), Fraction(1, 9), 0)
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_calls_what_cannot_be_true(level):
    assert set(choices(level, after(["23", "45", "", ""], "3x6"))) == {CALL}
    with_a_sure_raise = after(["31444", "1", "", ""], "3x5")
    assert set(choices(level, with_a_sure_raise)) == {CALL}


@pytest.mark.parametrize("level", LEVELS)
def test_never_calls_what_its_own_cup_proves(level):
    assert CALL not in choices(level, after(["166", "23", "", ""], "3x6"))


@pytest.mark.parametrize("level", LEVELS)
def test_calls_the_highest_bid(level):
    assert set(choices(level, after(["6", "6", "", ""], "2x6"))) == {CALL}


@pytest.mark.parametrize("level", LEVELS)
def test_mostly_bids_what_it_holds_and_sometimes_bluffs(level):
    faces = Counter(bid.face for bid in choices(level, after(table("23555"))).elements())
    assert faces.most_common(1)[0][0] == 5
    assert len(faces) > 1


def test_easy_misjudges_a_bid_that_medium_believes():
    view = after(table("23456"), "6x2")
    assert chance(view, view.standing) > Fraction(1, 2)
    assert choices("easy", view)[CALL] > 0
    assert choices("medium", view)[CALL] == 0


def test_medium_weighs_the_call_against_its_best_raise():
    good_raise, poor_raise = after(table("66666"), "6x5"), after(table("23346"), "6x5")
    assert chance(good_raise, Bid(6, 5)) == chance(poor_raise, Bid(6, 5))
    assert choices("medium", good_raise)[CALL] == 0
    assert choices("medium", poor_raise)[CALL] == SEEDS


def test_only_hard_reads_the_earlier_bids():
    agreed, scattered = (after(table("23456"), b) for b in ("5x5 6x5 8x5", "5x2 6x3 8x5"))
    assert choices("medium", agreed) == choices("medium", scattered)
    assert choices("hard", agreed)[CALL] == 0
    assert choices("hard", scattered)[CALL] == SEEDS


def test_hints_lead_with_the_plain_choice():
    assert hints(after(table("23446"), "14x5")) == [CALL]
    opening = hints(after(table("15555")))
    assert opening[0].face == 5
    assert len(opening) <= 4


def test_chance_follows_the_rules_of_the_round():
    cups = ["15", "23", "", ""]
    assert chance(after(cups, rules="ones=biddable"), Bid(2, 1)) == Fraction(11, 36)
    assert chance(after(cups, rules="ones=plain"), Bid(2, 5)) == Fraction(11, 36)


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_under_any_rules_with_any_integer_seed(level):
    bot = make_bot("dice", level)
    for view in map(view_to_act, under_all_rules()):
        assert bot.choose(view, np.uint8(7)) == bot.choose(view, 7) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_switches_to_the_ones_that_it_holds(level):
    view = after(table("11123"), "6x6", "perudo")
    bids = Counter(move for move in choices(level, view).elements() if move != CALL)
    assert bids.most_common(1)[0][0].face == 1


@pytest.mark.parametrize("level", LEVELS)
def test_makes_an_exact_call_only_for_a_die_that_it_can_regain(level):
    short, full = (after(["6", "2", "3", ""], "1x6", f"exact_call dice={n}") for n in (5, 1))
    assert EXACT not in choices(level, full)
    if level != "hard":  # who believes the bidder, and so expects a second six
        assert set(choices(level, short)) == {EXACT}


def test_hard_makes_an_exact_call_when_the_bids_point_to_it():
    assert set(choices("hard", after(["23", "4", "6", ""], "1x5 1x6", "perudo"))) == {EXACT}
