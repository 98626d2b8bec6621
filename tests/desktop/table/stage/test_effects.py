"""The effects are shown when they happen, and only then."""

import pytest

from core import dice, doudizhu
from tests.desktop.playing import click_felt, sit
from tests.desktop.table.test_house_rules import after, shown, throw

HANDS = ["3333456789TJQKABR", "44455566677788899", "9TTTJJJQQQKKKAAA2"]
TITLES = {"Bomb! × 2", "Rocket! × 2", "Spring! × 2", "You win!", "Bluff caught!", "Caught out!"}


def playing(window, name, game, move):
    window.settings.speed = "slow"
    page = sit(window, name, "learn", game)
    page.stage.hurry()
    page.make_move(move)
    return page


@pytest.mark.parametrize(
    ("moves", "move", "titles"),
    [
        ("", "333", set()),
        ("", "3333", {"Bomb! × 2"}),
        ("", "BR", {"Rocket! × 2"}),
        (
            "456789TJQKA,pass,pass,BR,pass,pass,222,pass,pass",
            "3333",
            {"Bomb! × 2", "Spring! × 2", "You win!"},
        ),
    ],
)
def test_at_cards_and_a_click_leaves_a_clean_table(window, moves, move, titles):
    game = after(doudizhu.from_deal(HANDS, "222", landlord=0), moves)
    page = playing(window, "doudizhu", game, doudizhu.parse_move(move))
    assert shown(page) & TITLES == titles
    click_felt(page)
    assert not page.stage.performing
    assert page.stage.frame == page.frame()


@pytest.mark.parametrize(
    ("bids", "titles"),
    [("1x2", set()), ("3x6", {"Bluff caught!"})],
)
def test_a_bluff_that_the_player_catches(window, bids, titles):
    page = playing(window, "dice", throw(["22", "33", "44"], "", bids), dice.CALL)
    assert shown(page) & TITLES == titles


def test_a_bluff_that_the_player_is_caught_in(window):
    game = after(throw(["22", "33", "44"], ""), "3x6")
    assert shown(playing(window, "dice", game, dice.CALL)) & TITLES == {"Caught out!"}
