"""The rules against fixed expected results."""

import json
from collections import Counter
from pathlib import Path

import pytest

from core import IllegalMove, Reason, dice, doudizhu
from core.dice.game import throw
from core.doudizhu import DECK_COUNTS, PASS, Shape, parse_move, plays_from

CASES = Path(__file__).parent / "cases"
DICE = json.loads((CASES / "dice.json").read_text())
CARDS = json.loads((CASES / "doudizhu.json").read_text())
HOUSE_RULES = json.loads((CASES / "house-rules.json").read_text())
VARIANTS = json.loads((CASES / "variants.json").read_text())


@pytest.fixture(scope="module")
def every_play():
    return plays_from(DECK_COUNTS)


@pytest.mark.parametrize("case", DICE["throws"])
def test_throws(case):
    assert [list(cup) for cup in throw(case["seed"], case["round"], [5] * 4)] == case["cups"]


@pytest.mark.parametrize("case", DICE["openers"])
def test_openers(case):
    assert dice.new_game(case["seed"]).to_act == case["opener"]


@pytest.mark.parametrize(
    ("rules", "case"),
    [(dice, case) for case in DICE["games"]] + [(doudizhu, case) for case in CARDS["games"]],
)
def test_whole_games(rules, case):
    game, counts = rules.new_game(case["seed"]), []
    for text in case["moves"].split(","):
        counts.append(len(game.view(game.to_act).legal_moves()))
        game = game.play(rules.parse_move(text))
    assert counts == case["legal_move_counts"]
    assert game.to_act is None
    assert list(game.scores) == case["scores"]
    assert ",".join(map(str, game.moves)) == case["moves"]


@pytest.mark.parametrize("case", HOUSE_RULES + VARIANTS, ids=lambda case: case["seed"])
def test_whole_games_under_house_rules(case):
    module = {"dice": dice, "doudizhu": doudizhu}[case.get("game", "doudizhu")]
    game = module.new_game(case["seed"], rules=module.HouseRules(**case["rules"]))
    for text, seat, count in zip(case["moves"], case["seats"], case["legal_counts"], strict=True):
        assert (game.to_act, len(game.view(seat).legal_moves())) == (seat, count)
        game = game.play(module.parse_move(text))
    assert game.to_act is None
    assert list(game.scores) == case["scores"]
    assert list(map(str, game.moves)) == case["moves"]


@pytest.mark.parametrize("case", VARIANTS, ids=lambda case: case["seed"])
def test_the_deals_of_the_variants(case):
    game = doudizhu.new_game(case["seed"], rules=doudizhu.HouseRules(**case["rules"]))
    hands = [doudizhu.write_ranks(game.view(seat).hand) for seat in range(game.seats)]
    assert hands == case["first_hands"]
    for text in case["moves"]:
        if game.landlord is None:
            assert game.view(0).wild is None
            game = game.play(parse_move(text))
    assert game.view(0).wild == (case["wild"] and doudizhu.RANKS.index(case["wild"]))


@pytest.mark.parametrize("case", CARDS["deals"])
def test_deals(case):
    game = doudizhu.new_game(case["seed"], hand=case["hand"])
    for _ in range(3 * case["redeal"]):
        game = game.play(PASS)
    deck = case["deck"].split()
    assert [set(map(str, hand)) for hand in game.hands] == [
        set(deck[start : start + 17]) for start in (0, 17, 34)
    ]
    assert list(map(str, game.extra)) == deck[51:]
    assert game.to_act == case["first_bidder"]


@pytest.mark.parametrize(("text", "shape"), CARDS["shapes"])
def test_shapes(text, shape):
    assert parse_move(text).shape is Shape[shape.upper()]


@pytest.mark.parametrize("text", CARDS["not_plays"])
def test_cards_that_are_no_play(text):
    with pytest.raises(IllegalMove) as refused:
        parse_move(text)
    assert refused.value.reason is Reason.NOT_A_SHAPE


@pytest.mark.parametrize("case", CARDS["beats"])
def test_beats(case):
    assert parse_move(case["play"]).beats(parse_move(case["on_table"])) == case["beats"]


def test_plays_per_shape(every_play):
    assert Counter(play.shape.value for play in every_play) == CARDS["plays_per_shape"]


def test_the_plays_are_rlcards(every_play):
    from rlcard.games.doudizhu.utils import ACTION_2_ID

    assert sorted(map(str, every_play)) == sorted(set(ACTION_2_ID) - {"pass"})


def test_each_play_reads_back_the_same(every_play):
    for play in every_play:
        read = parse_move(str(play))
        assert (read.shape, read.rank, read.length) == (play.shape, play.rank, play.length)
