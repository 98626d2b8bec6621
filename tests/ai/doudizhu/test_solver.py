import random
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from math import log2
from operator import sub

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ai
from ai.cancel import Cancel, Cancelled
from ai.doudizhu.endings.solver import difficulty
from core.doudizhu import DECK, PASS, count_ranks, from_position, new_game, parse_move, plays_from
from tests.core.games import random_ending

seeds = st.integers(0, 2**32)
# Few ranks make sets, runs and bombs common in small hands.
NARROW_DECK = DECK[:20] + DECK[-6:]
VAST = from_position(["34455667789TTJQKKA2B", "334567899TJJQQKA2", "3456788 9TJQKAA22R"])


def minimax(game):
    """The result of each move, and a function that gives the position's ease."""

    def children(hands, seat, standing, by):
        following = (seat + 1) % len(hands)
        if standing:
            yield PASS, (hands, following, *((None, None) if following == by else (standing, by)))
        for play in plays_from(hands[seat], standing):
            left = tuple(map(sub, hands[seat], count_ranks(play.ranks)))
            yield play, ((*hands[:seat], left, *hands[seat + 1 :]), following, play, seat)

    @cache
    def landlord_wins(position):
        hands, seat, _, _ = position
        if not all(map(any, hands)):
            return not any(hands[game.landlord])
        best = any if seat == game.landlord else all
        return best(landlord_wins(child) for _, child in children(*position))

    @cache
    def ease(position):
        hands, seat, _, _ = position
        if not all(map(any, hands)):
            return 1
        after, winner = [child for _, child in children(*position)], landlord_wins(position)
        if (seat == game.landlord) != winner:
            return min(map(ease, after))
        return sum(ease(child) for child in after if landlord_wins(child) == winner) / len(after)

    view, landlord = game.view(game.to_act), game.to_act == game.landlord
    hands = tuple(count_ranks(game.view(seat).hand) for seat in range(game.seats))
    start = (hands, view.seat, view.standing, view.standing_seat)
    results = {move: landlord_wins(child) == landlord for move, child in children(*start)}
    return results, lambda: ease(start)


@pytest.mark.parametrize(("seats", "most"), [(2, 7), (3, 5)])
@settings(max_examples=40)
@given(seeds)
def test_it_agrees_with_plain_minimax(seats, most, seed):
    chance = random.Random(seed)
    game = random_ending(chance, seats, 2, most, chance.choice((DECK, NARROW_DECK)))
    assert list(ai.solve_open(game).items()) == list(minimax(game)[0].items())


@settings(max_examples=40)
@given(seeds)
def test_difficulty_is_the_odds_against_random_play(seed):
    game = random_ending(random.Random(seed), 2 + seed % 2, 2, 4, NARROW_DECK)
    results, ease = minimax(game)
    if any(results.values()):
        assert difficulty(game) == pytest.approx(-log2(ease()), abs=1e-4)
    else:
        with pytest.raises(ValueError, match="cannot win"):
            difficulty(game)


@settings(max_examples=20)
@given(seeds)
def test_best_play_by_all_gives_the_solved_result(seed):
    game = start = random_ending(random.Random(seed), 2 + seed % 2, 3, 6)
    while game.to_act is not None:
        game = game.play(ai.best_open_move(game))
    assert (game.scores[start.to_act] > 0) == any(ai.solve_open(start).values())
    assert ai.solve_open(game) == {}


def test_a_lost_defence_still_sets_a_trap():
    game = from_position(["4A", "5K"], 0, 1, standing="3")
    assert not any(ai.solve_open(game).values())
    after = {str(move): difficulty(game.play(move)) for move in ai.solve_open(game)}
    assert len(set(after.values())) > 1
    assert after[str(ai.best_open_move(game))] == max(after.values())


def test_a_hand_may_hold_more_than_twenty_cards():
    results = ai.solve_open(from_position(["33 444 555 666 777 888 999 T J", "2"]))
    assert results[parse_move("444555666777888 33 9TJ")]
    assert results[parse_move("3")] is False


def test_a_position_beyond_the_limit_says_so():
    with pytest.raises(ai.TooHard):
        ai.solve_open(VAST, positions=1000)


def test_another_thread_can_cancel_it():
    cancel = Cancel()
    with ThreadPoolExecutor(1) as pool:
        solving = pool.submit(ai.solve_open, VAST, cancel, positions=10**12)
        with pytest.raises(TimeoutError):
            solving.result(timeout=0.2)
        cancel.set()
        assert isinstance(solving.exception(timeout=10), Cancelled)


def test_what_cannot_be_solved_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="bidding"):
        ai.solve_open(new_game("a"))
    with pytest.raises(TypeError, match="whole game"):
        ai.solve_open(VAST.view(0))
    monkeypatch.setitem(sys.modules, "ai.doudizhu.endings.search", None)
    with pytest.raises(ai.Unavailable):
        ai.solve_open(VAST)
