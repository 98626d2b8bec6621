from collections import Counter
from dataclasses import replace
from math import comb, prod

import numpy as np
import pytest

from ai import weights
from ai.cancel import Cancel
from ai.doudizhu.master import Master
from ai.doudizhu.networks.model import Model
from ai.doudizhu.networks.network import KERNELS
from ai.doudizhu.search import probes
from ai.doudizhu.search.deals import Deals
from ai.doudizhu.search.elimination import POINTS, UTILITY, WIN, Elimination, Settings
from ai.doudizhu.search.endgame import solve
from ai.doudizhu.search.rollouts import play_out, try_plays
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model
from core.doudizhu import PASS, TWO, Bid, Play, Turn, count_ranks, from_deal
from tests.ai.doudizhu.master.games import decisions, positions, text
from tests.ai.doudizhu.positions import ending


def in_play(seeds):
    games = (game for seed in seeds for game in positions(seed))
    return [game for game in games if game.view(0).landlord is not None]


def deals_of(seat, count):
    return Deals(seat.beliefs, 0, Cancel())[range(count)]


def guesses(view, count):
    """Each a list of hands by seat."""
    seat = Seat.of(shipped_model(view.rules), view)
    from_own = ([view.hand, *seat.other_hands(deal)] for deal in deals_of(seat, count))
    return [hands[-view.seat :] + hands[: -view.seat] for hands in from_own]


def test_guessed_deals_fit_all_that_the_seat_has_seen():
    for game in in_play(range(3)):
        view = game.view(game.to_act)
        played = Counter(
            rank
            for seat, move in view.plays
            if seat == view.landlord and isinstance(move, Play)
            for rank in move.ranks
        )
        for hands in guesses(view, 5):
            assert hands[view.seat] == view.hand
            assert tuple(map(len, hands)) == view.counts
            others = [rank for seat in range(3) if seat != view.seat for rank in hands[seat]]
            assert count_ranks(others) == view.unseen
            assert Counter(view.extra) - played <= Counter(hands[view.landlord])


def test_guesses_place_more_cards_rightly_than_a_blind_deal():
    rng, read, blind = np.random.default_rng(0), 0, 0
    for game in in_play(range(12))[::5]:
        view = game.view(game.to_act)
        following = (view.seat + 1) % 3
        truth = Counter(game.view(following).hand)
        unseen = np.repeat(range(15), view.unseen)
        if view.seat == view.landlord:  # A peasant would gain from the extra cards alone.
            for hands in guesses(view, 20):
                read += (truth - Counter(hands[following])).total()
                blind += (truth - Counter(rng.permutation(unseen)[: truth.total()])).total()
    assert read < 0.92 * blind


def small_endings(seeds):
    views = (game.view(game.to_act) for game in in_play(seeds))
    return [
        view for view in views if len(probes.possible_hands(Seat.of(shipped_model(), view))) > 5
    ]


def test_deals_are_drawn_as_often_as_the_solver_weighs_them():
    views = small_endings(range(8))[::4]
    assert len(views) > 2
    for view in views:
        chances = probes.possible_hands(Seat.of(shipped_model(), view))
        drawn = Counter(hands[(view.seat + 1) % 3] for hands in guesses(view, 1000))
        assert sum(chances.values()) == pytest.approx(1, abs=1e-4)
        assert drawn.keys() <= chances.keys()
        assert all(abs(drawn[hand] / 1000 - chance) < 0.06 for hand, chance in chances.items())


def test_networks_that_know_nothing_give_the_plain_odds():
    layers = weights.load(weights.shipped("doudizhu"))
    blind = Model(layers | {name: 0 * layers[name] for name in ("reader.3", "deal_weigher.2")})
    views = [view for view in small_endings(range(8)) if view.seat == view.landlord]
    assert views
    for view in views:
        deals = comb(sum(view.unseen), view.counts[(view.seat + 1) % 3])
        for hand, chance in probes.possible_hands(Seat.of(blind, view)).items():
            ways = prod(map(comb, view.unseen, count_ranks(hand)))
            assert chance == pytest.approx(ways / deals, rel=1e-4)


def test_a_player_who_passed_in_the_bidding_is_given_fewer_high_cards():
    after_the_lead = [game for game in in_play(range(8)) if len(game.view(0).plays) == 1]
    views = [game.view(game.to_act) for game in after_the_lead]

    def partners_high_cards(bid):
        counts = []
        for view in views:
            bids = (Turn(view.partner, bid), Turn(view.landlord, Bid(3)))
            deals = guesses(replace(view, bids=bids), 200)
            counts += [sum(rank >= TWO for rank in hands[view.partner]) for hands in deals]
        return np.mean(counts)

    assert partners_high_cards(PASS) < partners_high_cards(Bid(2)) - 0.1


def test_every_instruction_set_gives_the_same_numbers():
    layers, view = weights.load(weights.shipped("doudizhu")), decisions(1)[4]
    seats = [Seat.of(Model(layers, name), view) for name in KERNELS]
    results = [try_plays(x, view.legal_moves(), deals_of(x, 5), 6, Cancel()) for x in seats]
    assert results[0].std() > 0
    assert all(np.array_equal(result, results[0]) for result in results)


def test_near_ties_fall_differently_on_one_deal_and_its_luck_fixes_how():
    view = decisions(1)[4]
    seat, moves = Seat.of(shipped_model(), view), view.legal_moves()[:1]
    deals = deals_of(seat, 200)
    deals[:, :2] = deals[0, :2]
    firm, loose = (
        {tuple(play_out(seat, moves[:1], it, slack)) for it in deals} for slack in (0, 0.1)
    )
    assert len(firm) == 1 and len(loose) > 10
    results = try_plays(seat, moves, deals, 6, Cancel(), 0.1)
    assert np.array_equal(try_plays(seat, moves, deals[150:], 6, Cancel(), 0.1), results[:, 150:])
    assert (
        results[..., UTILITY].std()
        > 0
        == np.ptp(try_plays(seat, moves, deals, 6, Cancel())[..., UTILITY])
    )


def solved(hands, moves="", leader=0, budget=100_000):
    game = ending(hands, moves, leader)
    view = game.view(game.to_act)
    results = solve(Seat.of(shipped_model(), view), view.legal_moves(), UTILITY, budget, Cancel())
    return (
        None if results is None else dict(zip(map(str, view.legal_moves()), results, strict=True))
    )


def test_the_solver_finds_the_one_winning_order():
    results = solved(("32", "K", "A"))
    assert results["2"][WIN] == pytest.approx(1)
    assert results["3"][WIN] == pytest.approx(0)


def test_the_solver_counts_bombs():
    results = solved(("35555", "K", "A"))
    assert results["5555"][POINTS] == pytest.approx(2)  # in stakes


def test_the_solver_gives_up_beyond_its_budget():
    assert solved(("3579J", "468TQ", "3468K"), budget=50) is None


def test_the_solver_does_at_least_as_well_as_playing_on_with_the_actor():
    compared = 0
    for game in in_play(range(24)):
        view = game.view(game.to_act)
        seat, moves = Seat.of(shipped_model(), view), view.legal_moves()
        if len(moves) > 1 and (exact := solve(seat, moves, UTILITY, 3000, Cancel())) is not None:
            sampled = try_plays(seat, moves, deals_of(seat, 300), 99, Cancel())[..., 0]
            assert (exact[:, 0] > sampled.mean(axis=1) - 0.1 - 4 * sampled.std(axis=1) / 17).all()
            compared += 1
    assert compared >= 3


def test_a_simulated_player_acts_on_its_own_view_alone():
    """Playing on in the engine, which holds every card, equals playing on from views in core."""
    bare, checked = Master(search=False), 0
    for game in in_play(range(2))[::4]:
        view = game.view(game.to_act)
        seat, move = Seat.of(shipped_model(), view), view.legal_moves()[-1]
        hands = guesses(view, 1)[0]
        world = redealt(game, hands[view.landlord :] + hands[: view.landlord]).play(move)
        while world.to_act is not None:
            world = world.play(bare.choose(world.view(world.to_act), 0))
        made = [made for _, made in world.plays[len(view.plays) :]]
        deals = deals_of(seat, 1)
        assert made == play_out(seat, [move], deals[0])
        role = (view.seat - view.landlord) % 3
        stakes = try_plays(seat, [move], deals, 999, Cancel())[0, 0, POINTS]
        assert stakes * view.highest_bid * (1 if role else 2) == world.scores[role]
        checked += 1
    assert checked > 10


def redealt(game, hands):
    """The same plays from a deal that leaves `hands`, with the landlord in seat 0."""
    view = game.view(0)
    dealt = [Counter(hand) for hand in hands]
    for seat, move in view.plays:
        dealt[(seat - view.landlord) % 3].update(getattr(move, "ranks", ()))
    dealt[0] -= Counter(view.extra)
    first_bidder = (view.bids[0].seat - view.landlord) % 3
    world = from_deal([text(hand.elements()) for hand in dealt], text(view.extra), first_bidder)
    for _, move in (*view.bids, *view.plays):
        world = world.play(move)
    return world


def noisy(means, asked):
    def trials(moves, deals):
        asked.append(len(moves) * len(deals))
        draws = [np.random.default_rng(deal).normal(size=len(means)) for deal in deals]
        return (np.array(means) + draws).T[moves, :, None]

    return trials


SETTINGS = Settings(
    budget=2000,
    first_round=16,
    measure=0,
    trial_spread=1,
    prior_spread=1,
    confidence=2,
    tolerance=0,
)


def test_a_race_overturns_a_wrong_prior_and_drops_hopeless_moves_early():
    asked = []
    race = Elimination(noisy([0, 0.3, -3], asked), [0.1, 0, 0], SETTINGS)
    assert race.leader == 1
    assert len(race.results[2]) == SETTINGS.first_round
    assert sum(asked) <= SETTINGS.budget


def test_a_race_keeps_to_a_prior_that_it_trusts():
    assert (
        Elimination(noisy([0, 0.05], []), [0.1, 0], replace(SETTINGS, prior_spread=0.01)).leader
        == 0
    )
