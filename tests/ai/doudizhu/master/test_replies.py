"""Which of the actor's replies are changed."""

from types import SimpleNamespace

import pytest

from ai.doudizhu.master.replies import corrections
from core.doudizhu import PASS, parse_move

JOKER, DEALS = parse_move("R"), 200


def player_in(deal):
    """The higher the deal's number, the more the actor dislikes a pass."""
    return SimpleNamespace(choices=lambda: [PASS, JOKER], scores=lambda _: [-deal / 1000, 0])


@pytest.mark.parametrize(("passes_below", "changed"), [(0, 0), (60, 60), (DEALS, DEALS)])
def test_the_player_s_own_search_decides_how_many_change(passes_below, changed):
    made = dict.fromkeys(range(DEALS), JOKER)
    found = corrections(
        made, player_in, lambda *_: 1, lambda deal: PASS if deal < passes_below else JOKER
    )
    assert found == dict.fromkeys(range(changed), PASS)


def test_nothing_is_searched_where_no_other_reply_seems_to_gain():
    made = dict.fromkeys(range(DEALS), JOKER)
    assert not corrections(made, player_in, lambda *_: 0, lambda _: pytest.fail("searched"))
