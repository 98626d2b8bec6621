"""The compiled rules agree with core's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.doudizhu.search import probes
from core.doudizhu import (
    DECK,
    PASS,
    Shape,
    count_ranks,
    from_deal,
    parse_ranks,
    play_of,
    plays_from,
)
from tests.ai.doudizhu.master.games import text

SHAPE_NUMBERS = {shape: number for number, shape in enumerate(Shape, start=1)}
RANKS = [card.rank for card in DECK]
MAX_PLAYS = 1024

# Hands from a few neighbouring ranks are rich in airplanes and fours.
dense = st.integers(0, 34).flatmap(lambda low: st.permutations(RANKS[low : low + 28]))
hands = st.builds(
    lambda cards, size: tuple(sorted(cards[:size])),
    st.permutations(RANKS) | dense,
    st.integers(1, 20) | st.just(20),
)


def described(plays):
    return sorted((p.ranks, SHAPE_NUMBERS[p.shape], p.rank, p.length) for p in plays)


@settings(max_examples=200)
@given(hands)
def test_leads_are_those_of_core(hand):
    assert sorted(probes.plays_from(hand)) == described(plays_from(count_ranks(hand)))


@settings(max_examples=200)
@given(hands, hands, st.data())
def test_answers_are_those_of_core_after_the_pass(hand, other, data):
    standing = data.draw(st.sampled_from(plays_from(count_ranks(other))))
    passing, *plays = probes.plays_from(hand, standing.ranks)
    assert passing[0] == ()
    assert sorted(plays) == described(plays_from(count_ranks(hand), standing))


@pytest.mark.parametrize(
    "hand",
    [
        "333444555666777889TJ",
        "3334445556667789TJQK",
        "333444555666789TJQBR",
        "TTTJJJQQQKKKAAA222BR",
    ],
)
def test_the_richest_hands_fit_with_room_to_spare(hand):
    ranks = parse_ranks(hand)
    plays = probes.plays_from(ranks)
    assert sorted(plays) == described(plays_from(count_ranks(ranks)))
    assert len(plays) < 0.6 * MAX_PLAYS


def test_random_games_replay_in_core_to_the_same_score():
    scores = set()
    for seed in range(150):
        dealt, extra, made, points = probes.random_game(seed)
        game = from_deal([text(hand) for hand in dealt], text(extra), landlord=0)
        for ranks in made:
            game = game.play(play_of(ranks) if ranks else PASS)
        assert game.to_act is None
        assert game.scores[0] == points
        scores.add(points)
    assert scores >= {2, -2, 4, -4}


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        ("3", 1),
        ("BR", 1),
        ("3579", 4),
        ("34567", 1),
        ("3334", 1),
        ("33344456", 1),
        ("334455667789", 2),
        ("3456778", 2),
        ("JQKA2", 5),
    ],
)
def test_plays_to_empty(hand, plays):
    assert probes.plays_to_empty(parse_ranks(hand)) == plays
