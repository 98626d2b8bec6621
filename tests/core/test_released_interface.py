"""A program written against the last release still works."""

import json
from pathlib import Path

from core import GAMES, Reason, Rules, dice, doudizhu
from tests.core.interface import interface

RELEASED = json.loads((Path(__file__).parent / "cases" / "released-interface.json").read_text())


def takes_the_same_calls(before, now):
    """The old parameters stay, in their places, and every new one has a default."""
    kept = [name if name in before else name.rstrip("=") for name in now]
    placed = [name for name in before if not name.startswith("*")]
    added = [name for name, old in zip(now, kept, strict=True) if old not in before]
    return (
        kept[: len(placed)] == placed
        and set(before) <= set(kept)
        and all(name.endswith("=") for name in added)
    )


def test_every_name_is_still_there():
    assert set(RELEASED) - set(interface()) == set()


def test_every_call_is_still_taken():
    now = interface()
    changed = [
        name
        for name, before in RELEASED.items()
        if before is not None and not takes_the_same_calls(before, now[name])
    ]
    assert changed == []


def test_constants_keep_their_values():
    assert (dice.SEATS, dice.DICE_PER_CUP, dice.FACES, len(dice.BIDS)) == (4, 5, range(2, 7), 100)
    assert dice.PLACE_POINTS == {1: 300, 2: 200, 3: 100, 4: 0}
    assert [rules.seats for rules in GAMES.values()] == [4, 3]
    assert Reason.TOO_LOW.value == 15


def test_values_built_by_hand_are_the_classic_ones():
    game = dice.from_throw(["12", "3", "4", "5"])
    assert game == dice.Game("", ((1, 2), (3,), (4,), (5,)), 0)
    assert game.view(0) == dice.View(0, (1, 2), (2, 1, 1, 1), (), 0)
    lifted = game.play(dice.Bid(2, 3)).play(dice.CALL).reveal
    assert lifted == dice.Reveal(game.cups, (dice.Turn(0, dice.Bid(2, 3)),), 1)
    assert doudizhu.new_game("a").play(doudizhu.Bid(3)).view(0).stake == doudizhu.Stake(3)


def test_rules_built_by_hand_replay():
    rules = Rules("dice", 4, lambda seed, _hand: dice.new_game(seed), str, dice.parse_move)
    assert rules.replay("a", 1, ["2x3"]) == dice.new_game("a").play(dice.Bid(2, 3))


def test_bot_seeds_stay():
    played = {
        "dice": ["2x3", "call", "1x2"],
        "doudizhu": ["pass", "pass", "pass", "bid 1", "pass", "pass"],
    }
    seeds = [GAMES[name].replay("a", 1, moves).bot_seed for name, moves in played.items()]
    assert seeds == [1035997808190521487, 3935642883162041817]
