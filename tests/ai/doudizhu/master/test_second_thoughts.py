"""A move is not blamed for a later misplay of the seat's own."""

from statistics import fmean

import pytest

from ai.doudizhu.master import lines, lines_after, second_thoughts
from core.doudizhu import PASS, parse_move
from tests.ai.doudizhu.positions import ending


def line(moves):
    return [*map(parse_move, moves.replace("-", "pass").split())]


def test_a_hand_that_the_first_search_misplays_is_won_on_second_thoughts(monkeypatch):
    view = ending(("35789TJJQQKA2", "3344556677", "4AA")).view(0)

    def wins():
        return fmean(len(it.moves) % 3 == 1 for it in lines_after(view, parse_move("3"), 500, 0))

    rethought = wins()
    monkeypatch.setattr(lines, "MOST_RETHINKS", 0)
    assert rethought > wins() + 0.3


def test_a_spot_is_the_same_however_the_play_came_to_it(monkeypatch):
    monkeypatch.setattr(second_thoughts, "MANY_LOSSES", 2)
    view = ending(("3562", "789", "8K")).view(0)
    played = [line(it) for it in ("3 9 - 2 - - 6 7", "3 - K 2 - - 6 8", "3 - - 6 9")]
    assert second_thoughts.losing_spots(played, view, {0, 1}) == [{0: 6, 1: 6}]
    assert second_thoughts.losing_spots(played, view, {0, 2}) == []


def test_no_move_is_promising_that_wins_some_deals_and_loses_as_many():
    spot, three = dict.fromkeys(range(10), 3), parse_move("3")
    assert not second_thoughts.promising_move(spot, [three], lambda deal, _: 1 - deal % 2 * 2)
    assert second_thoughts.promising_move(spot, [PASS, three], lambda _, it: it == three) == three


@pytest.mark.parametrize(("won", "lost", "is_clear"), [(5, 0, True), (55, 45, False)])
def test_a_gain_within_the_noise_changes_nothing(won, lost, is_clear):
    assert second_thoughts.is_a_clear_gain([1] * won + [-1] * lost) == is_clear


def test_a_four_that_could_go_out_with_its_spares_is_thrown_as_a_bomb_if_that_is_safe():
    view = ending(("TTJJJJA", "3579", "468Q")).view(0)
    found = lines_after(view, parse_move("A"), 100, 0)
    assert all(parse_move("JJJJ") in it.moves for it in found)
