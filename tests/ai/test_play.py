import pytest

import ai
from ai.cancel import Cancel, Cancelled
from ai.play import play_out
from core import dice

DEALT = dice.new_game("play", dice.HouseRules(dice=2))
BOTS = [ai.make_bot("dice", level) for level in ("easy", "hard", "medium", "hard")]


def test_each_seat_has_its_own_bot_to_the_end():
    *earlier, end = play_out(DEALT, BOTS)
    assert earlier[0] == DEALT and end.to_act is None
    chosen = (BOTS[game.to_act].choose(game.view(game.to_act), game.bot_seed) for game in earlier)
    assert tuple(chosen) == end.moves


def test_it_can_stop_when_one_seat_is_out():
    whole = list(play_out(DEALT, BOTS))
    last = next(seat for seat in range(4) if whole[-1].place(seat) == 4)
    *earlier, end = play_out(DEALT, BOTS, until_over_for=last)
    assert end.to_act is not None and end.is_over_for(last) and not earlier[-1].is_over_for(last)


def test_it_can_be_cancelled():
    (cancel := Cancel()).set()
    with pytest.raises(Cancelled):
        list(play_out(DEALT, BOTS, cancel=cancel))
