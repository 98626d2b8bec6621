import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ai
from ai.doudizhu.certainty import certain_wins, winning_runs
from core.doudizhu import from_position, new_game, parse_ranks
from tests.core.games import positions, random_ending

seeds = st.integers(0, 2**32)


def wins(game, find=certain_wins):
    return sorted(map(str, find(game.view(game.to_act))))


@pytest.mark.parametrize("level", ai.LEVELS["doudizhu"])
@pytest.mark.parametrize(
    ("hands", "line"),
    [
        (["4669K", "355558T", "2"], "5555 pass pass 3 2"),
        (["46TTK", "357BR", "A"], "BR pass pass 3 A"),
    ],
)
def test_every_level_takes_the_free_double_and_feeds_the_partner(level, hands, line):
    *_, game = positions(from_position(hands, 0, 1), ai.make_bot("doudizhu", level).choose)
    assert " ".join(map(str, game.moves)) == line
    assert game.scores == (-4, 2, 2)


def test_a_partner_who_must_go_out_is_left_the_play_or_bombed_for_the_double():
    assert wins(from_position(["4669K", "8T", "2"], 0, 1, standing="3")) == ["pass"]
    assert wins(from_position(["4669K", "35555", "2"], 0, 1, "A", standing_seat=2)) == ["5555"]


def test_a_win_may_give_up_the_lead_and_take_it_back():
    game = from_position(["342", "5K", "6A"])
    assert (wins(game), wins(game, winning_runs)) == (["3", "4"], [])


def test_a_triplet_is_safe_when_no_answer_has_the_spares():
    game = from_position(["33777QQQ2", "4KKK", "569TJA"], 0, 0, standing="8")
    assert wins(game, winning_runs) == ["2"]


def test_the_landlords_shown_cards_are_not_the_partners():
    view = from_position(["333K", "49TJ", "5"], 0, 1).view(1)
    assert certain_wins(view) == []
    assert list(map(str, certain_wins(replace(view, extra=parse_ranks("333"))))) == ["4"]


def test_there_is_none_before_the_play_or_out_of_turn():
    assert wins(new_game("a")) == certain_wins(from_position(["3", "4"]).view(1)) == []


@settings(max_examples=150)
@given(seeds)
def test_a_certain_win_wins_however_the_cards_lie(seed):
    game = random_ending(random.Random(seed), 3, 1, 6)
    for move in certain_wins(game.view(game.to_act)):
        assert all(ai.solve_open(game.reshuffled(game.to_act, n))[move] for n in "abcd")


@settings(max_examples=100)
@given(seeds)
def test_with_two_seats_no_small_win_is_missed(seed):
    game = random_ending(random.Random(seed), 2, 1, 5)
    results = ai.solve_open(game)
    found = certain_wins(game.view(game.to_act))
    assert bool(found) == any(results.values())
    assert all(results[move] for move in found)


@settings(max_examples=60)
@given(seeds)
def test_steady_carries_a_certain_win_through_against_the_best_defence(seed):
    game = random_ending(random.Random(seed), 2 + seed % 2, 2, 6)
    seat, bot = game.to_act, ai.make_bot("doudizhu", "steady")
    if certain_wins(game.view(seat)):
        while game.to_act is not None:
            mine = game.to_act == seat
            game = game.play(bot.choose(game.view(seat), seed) if mine else ai.best_open_move(game))
        assert game.scores[seat] > 0
