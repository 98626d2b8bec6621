from itertools import pairwise
from random import Random

import pytest

from ai import make_bot
from ai.doudizhu.levels import hints
from ai.doudizhu.plans import kind_of
from core.doudizhu import DECK, RANKS, Play, from_deal, from_position, parse_move, write_ranks
from core.seeds import Stream
from tests.ai.doudizhu.positions import NO_SILLY_MOVES, ending
from tests.core.games import positions, random_ending, random_start

LEVELS = ["learner", "steady", "expert"]


def choices(level, game):
    """Every move that the level makes here, over many seeds."""
    bot, view = make_bot("doudizhu", level), game.view(game.to_act)
    return {str(bot.choose(view, seed)) for seed in range(20)}


def dealt(hand, **start):
    rest = [RANKS[card.rank] for card in Stream("rest").shuffled(DECK)]
    for card in hand:
        rest.remove(card)
    cards = hand[:17] + "".join(rest) + hand[17:]
    return from_deal([cards[:17], cards[17:34], cards[34:51]], cards[51:], **start)


@pytest.mark.parametrize("level", ["steady", "expert"])
@pytest.mark.parametrize("position", NO_SILLY_MOVES, ids=lambda position: position.name)
def test_no_silly_moves(level, position):
    bot, view = make_bot("doudizhu", level), position.view()
    assert all(position.accepts(bot.choose(view, seed)) for seed in range(20))


@pytest.mark.parametrize("position", NO_SILLY_MOVES, ids=lambda position: position.name)
def test_no_silly_hints(position):
    assert all(map(position.accepts, hints(position.view())))


def test_learner_goes_out():
    assert choices("learner", ending(("4456A", "99", "37KK"), "44")) == {"99"}


def test_only_learner_overtakes_a_winning_teammate():
    game = ending(("3456789JQ", "3468TT2", "4579JKA"), "A pass", leader=2)
    assert "2" in choices("learner", game)
    assert choices("steady", game) == choices("expert", game) == {"pass"}


def test_only_learner_breaks_a_straight_for_a_small_trick():
    game = ending(("33446TJJQQKKAA22", "356789", "556789TTJQKA"), "6")
    assert "pass" not in choices("learner", game)
    assert choices("steady", game) == {"pass"}


def test_steady_saves_the_joker_that_learner_spends():
    game = ending(("34567789TJQQKA22", "334456899TJR", "55678TJQKKAA"), "Q")
    assert "R" in choices("learner", game)
    assert choices("steady", game) == {"pass"}


def test_steady_knows_when_its_king_is_the_top_card():
    assert choices("steady", ending(("4K", "569Q", "378J"))) == {"K"}


def test_expert_fights_for_the_lead_where_steady_saves():
    game = ending(("35799JK", "44667788T2", "3355TJQQ"), "K")
    assert choices("expert", game) == {"2"}
    assert "pass" in choices("steady", game)


def test_expert_feeds_a_partner_with_one_card():
    assert choices("expert", ending(("5577JA2", "3388TTK", "9"), leader=1)) == {"3"}


def test_expert_feeds_a_partner_with_two_cards():
    assert choices("expert", ending(("59JA2", "3346TK", "99"), leader=1)) == {"33"}


@pytest.mark.parametrize("left", ["4", "45", "456"])
def test_expert_blocks_a_landlord_who_is_nearly_out(left):
    assert choices("expert", ending((left + "K", "33789T", "3578922"), "K pass")) == {"2"}


def test_expert_guards_a_low_single_from_the_landlords_last_card():
    assert choices("expert", ending(("Q", "3468TJK", "579A"), "3", leader=1)) == {"A"}


def test_expert_keeps_a_bomb_from_a_trick_it_does_not_need():
    assert choices("expert", ending(("345679TTJQKA2", "3478888J", "5569TQK"), "2")) == {"pass"}


@pytest.mark.parametrize("level", LEVELS)
def test_bids_follow_the_hand(level):
    assert choices(level, dealt("34567TTTKKAA222BR")) == {"bid 3"}
    assert choices(level, dealt("33445778899JJQQKA")) == {"pass"}


def test_a_fair_hand_bids_low_and_does_not_chase():
    game = dealt("335668TTJJQKAA22B", first_bidder=2)
    assert choices("expert", game.play(parse_move("pass"))) < {"bid 1", "bid 2"}
    assert choices("expert", game.play(parse_move("bid 2"))) == {"pass"}


def said(level, hand, moves, **start):
    game = dealt(hand, rules="grab-and-double", **start)
    for move in moves.split():
        game = game.play(parse_move(move))
    return choices(level, game)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("moves", "start", "yes"),
    [
        ("", {}, "claim"),
        ("claim", {"first_bidder": 2}, "grab"),
        ("claim grab grab", {}, "grab"),
        ("", {"landlord": 2}, "double"),
        ("pass pass", {"landlord": 0}, "double"),
    ],
)
def test_claims_grabs_and_doubles_follow_the_hand(level, moves, start, yes):
    assert said(level, "34567TTTKKAA222BR", moves, **start) == {yes}
    assert said(level, "33445778899JJQQKA", moves, **start) == {"pass"}


def test_a_fair_hand_claims_but_does_not_grab_back():
    assert said("expert", "335668TTJJQKAA22B", "") == {"claim"}
    assert said("expert", "335668TTJJQKAA22B", "claim grab pass") == {"pass"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_any_rules_and_any_ending_from_its_view_alone(level):
    bot, kinds = make_bot("doudizhu", level), set()
    starts = [random_start("doudizhu", seed) for seed in range(6)]
    starts += [random_ending(Random(seed), 2 + seed % 2, most=12) for seed in range(8)]
    for start in starts:
        for game, after in pairwise(positions(start, bot.choose)):
            kinds.add((game.seats, bool(game.ending)))
            if len(game.moves) < 8:
                view = game.reshuffled(game.to_act, "elsewhere").view(game.to_act)
                assert bot.choose(view, game.bot_seed) == after.moves[-1]
                assert set(hints(view)) <= set(view.legal_moves())
    assert len(kinds) == 4


def test_a_hand_of_fifty_cards_is_played_out():
    cards = write_ranks(card.rank for card in DECK)
    start = from_position([cards[4:], cards[:4]])
    *_, game = positions(start, make_bot("doudizhu", "expert").choose)
    assert sorted(map(bool, game.hands)) == [False, True]


def test_hints_give_each_play_once_with_its_best_spares():
    view = ending(("35559K", "468JJJKA2", "779TQ"), "3555").view(1)
    assert [str(move) for move in hints(view) if len(move.ranks) == 4] == ["4JJJ"]


def test_hints_stay_few_in_a_hand_of_five_hundred_plays():
    view = dealt("333444555666789TJQKA", landlord=0).view(0)
    found = hints(view)
    assert len(view.legal_moves()) > 500
    assert all(isinstance(move, Play) for move in found)
    assert 1 <= len({kind_of(move) for move in found}) == len(found) <= 6
