"""The Master under wild cards, no shuffle and two players."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

import ai
from ai.cancel import Cancel
from ai.doudizhu.master import Master, estimate, lines_after
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.elimination import POINTS
from ai.doudizhu.search.rollouts import play_out, try_plays
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model
from core.doudizhu import CLASSIC, DECK, HouseRules, count_ranks, from_deal, new_game
from tests.ai.doudizhu.master.games import VARIANTS, positions

each_variant = pytest.mark.parametrize("rules", VARIANTS)


def in_play(rules, every):
    return [game for game in positions(0, rules) if game.view(0).phase == "playing"][::every]


def with_hands(game, hands):
    """The position with those ranks in the seats' hands."""
    piles = {rank: [*cards] for rank, cards in groupby(DECK, key=lambda card: card.rank)}
    return replace(game, hands=tuple(tuple(piles[rank].pop() for rank in hand) for hand in hands))


@each_variant
def test_it_moves_legally_and_never_peeks(rules):
    for game in positions(0, rules)[::7]:
        move = Master().choose(game.view(game.to_act), 3)
        game.play(move)
        assert Master().choose(game.reshuffled(game.to_act, "else").view(game.to_act), 3) == move


@each_variant
def test_guessed_deals_fit_what_the_seat_has_seen(rules):
    for game in in_play(rules, 3):
        view = game.view(game.to_act)
        for hands, _ in lines_after(view, view.legal_moves()[0], 3, seed=0):
            assert tuple(map(len, hands)) == view.counts and hands[view.seat] == view.hand
            others = Counter(rank for hand in hands for rank in hand) - Counter(view.hand)
            pairs = zip(count_ranks(others.elements()), view.unseen, strict=True)
            assert all(guessed <= unseen for guessed, unseen in pairs)


@each_variant
def test_playing_on_in_the_engine_equals_playing_on_from_views_in_core(rules):
    bare = Master(search=False)
    for game in in_play(rules, 6):
        view = game.view(game.to_act)
        seat, move = Seat.of(shipped_model(view.rules), view), bare.choose(view, 0)
        deals = Deals(seat.beliefs, 0, Cancel())[range(1)]
        hands = [view.hand, *seat.other_hands(deals[0])]
        world = with_hands(game, hands[-view.seat :] + hands[: -view.seat]).play(move)
        while world.to_act is not None:
            world = world.play(bare.choose(world.view(world.to_act), 0))
        made = [turn.move for turn in world.plays[len(view.plays) :]]
        assert made == play_out(seat, [move], deals[0])
        stakes = try_plays(seat, [move], deals, 999, Cancel())[0, 0, POINTS]
        at_stake = view.stake.by_seat(view.landlord, view.seats)[view.seat] // view.stake.by_bombs
        assert stakes * at_stake == world.scores[view.seat]


@each_variant
def test_the_points_of_a_move_that_wins_at_once_are_the_score(rules):
    game = positions(0, rules)[-1]
    view = game.view(game.to_act)
    move = Master(search=False).choose(view, 0)
    found = estimate(view, 0, effort=0.1, only=[move])[move]
    assert (found.points, found.win_chance) == pytest.approx((game.play(move).scores[view.seat], 1))


def test_of_thousands_of_readings_a_few_hundred_are_rated():
    hands = ["33445677778899TJQ", "3344555666889TTTJ", "9JJQQQKKKAAA222BR"]
    view = from_deal(hands, "KA2", landlord=0, rules=HouseRules(wild=True), wild="7").view(0)
    assert len(ai.rate_moves(view)) < 500 < 3000 < len(view.legal_moves())


def test_each_model_refuses_the_rules_of_the_other():
    for own, other in ((CLASSIC, HouseRules(wild=True)), (HouseRules(wild=True), CLASSIC)):
        view = new_game("a", rules=other).with_landlord(0).view(0)
        with pytest.raises(ValueError, match="not for the rules"):
            Master(model=shipped_model(own)).choose(view, 0)
