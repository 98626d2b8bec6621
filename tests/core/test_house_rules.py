"""House rules, endings and starts."""

from itertools import product

import pytest

from core import GAMES, Flaw, ImpossibleGame, Reason, Start, dice, doudizhu
from core.doudizhu import PASS, from_position, parse_ranks
from tests.core.test_moves import HANDS, after, reason

PERUDO = dice.HouseRules.parse("perudo")
GRAB_AND_DOUBLE = doudizhu.HouseRules(bidding="grab", doubling=True)


def cause(action):
    with pytest.raises(ImpossibleGame) as refused:
        action()
    return refused.value.cause


@pytest.mark.parametrize("name", GAMES)
def test_all_rules_read_back_from_their_text(name):
    options = GAMES[name].house_rules
    for values in product(*options.CHOICES.values()):
        rules = options()
        for option, value in zip(options.CHOICES, values, strict=True):
            rules = rules.changed(**{option: value})
        assert options.parse(str(rules)) == rules


@pytest.mark.parametrize(
    ("module", "typed", "written"),
    [
        (dice, "", "classic"),
        (dice, "dice=3", "quick"),
        (dice, "Perudo, Seats = 6", "seats=6 ones=biddable exact_call one_die_round"),
        (dice, "perudo exact call=off one-die round=no", "ones=biddable"),
        (doudizhu, "Grab and double", "grab-and-double"),
        (doudizhu, "doubling", "doubling"),
        (doudizhu, "seats=2 bidding=grab", "two-player"),
        (doudizhu, "Wild cards, no shuffle", "bidding=grab deal=clumped wild"),
    ],
)
def test_rules_have_one_text(module, typed, written):
    assert str(module.HouseRules.parse(typed)) == written


@pytest.mark.parametrize(
    "make",
    [
        *(lambda n=n: dice.HouseRules(seats=n) for n in (1, 7, 2.5, "4", None)),
        *(lambda n=n: dice.HouseRules(dice=n) for n in (0, 6, True)),
        lambda: dice.HouseRules(ones="aces"),
        lambda: dice.HouseRules(exact_call="no"),
        lambda: dice.HouseRules.parse("seats"),
        lambda: dice.HouseRules.parse("grab-and-double"),
        lambda: doudizhu.HouseRules(bidding="auction"),
        lambda: doudizhu.HouseRules(seats=2),
        lambda: doudizhu.HouseRules(seats=4, bidding="grab"),
        lambda: doudizhu.HouseRules(deal="stacked"),
        lambda: doudizhu.HouseRules(wild="7"),
        lambda: doudizhu.HouseRules.parse("two-player bidding=points"),
        lambda: doudizhu.new_game("a", rules=PERUDO),
    ],
)
def test_impossible_options(make):
    assert cause(make) is Flaw.BAD_RULES


@pytest.mark.parametrize(
    ("cups", "moves", "why"),
    [
        ("11 22 33 44", "1x1", Reason.NO_OPENING_ON_ONES),
        ("11 22 33 44", "exact", Reason.NOTHING_TO_CALL),
        ("11 22 33 44", "6x6,3x1,6x6", Reason.BID_TOO_LOW),
        ("11 22 33 44", "7x2,3x1", Reason.BID_TOO_LOW),
        ("11 22 33 44", "8x6,call,1x1,2x3", Reason.FACE_IS_FIXED),
        ("11 22 33 44", "8x6,call,1x1,exact", Reason.NO_EXACT_CALL_NOW),
        ("11 22  ", "1x2,exact", Reason.NO_EXACT_CALL_NOW),
    ],
)
def test_perudo_refusals(cups, moves, why):
    assert reason(after, dice.from_throw(cups.split(" "), rules=PERUDO), dice, moves) is why


def test_a_right_exact_call_regains_a_die_up_to_a_full_cup():
    for cup, gainer in (("22", 1), ("22666", None)):
        game = after(dice.from_throw(["11", cup, "33", "44"], rules=PERUDO), dice, "4x2,exact")
        assert (game.reveal.loser, game.reveal.gainer, game.to_act) == (None, gainer, 1)
        assert game.counts == (2, min(len(cup) + 1, 5), 2, 2)


def test_a_seat_has_one_one_die_round():
    game = dice.from_throw(["11", "2222", "3333", "4444"], rules=PERUDO)
    assert after(game, dice, "14x6,call").view(0).ones == "plain"
    game = dice.from_throw(["2", "2222", "3333", "4444"], 3, rules=PERUDO)
    game = after(game, dice, "5x2,exact,14x6,call")
    assert (game.counts[0], game.one_die_round) == (1, False)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("bid 1", Reason.NOT_IN_THESE_RULES),
        ("grab", Reason.NOTHING_TO_GRAB),
        ("claim,claim", Reason.ALREADY_CLAIMED),
        ("claim,double", Reason.STILL_BIDDING),
        ("claim,pass,pass,grab", Reason.BIDDING_OVER),
        ("claim,pass,pass,3", Reason.STILL_DOUBLING),
        ("claim,pass,pass,pass,pass,pass,double", Reason.DOUBLING_OVER),
    ],
)
def test_grab_and_double_refusals(moves, why):
    game = doudizhu.from_deal(HANDS, "892", rules=GRAB_AND_DOUBLE)
    assert reason(after, game, doudizhu, moves) is why


def test_the_new_moves_are_not_classic():
    assert reason(after, dice.new_game("a"), dice, "1x2,exact") is Reason.NOT_IN_THESE_RULES
    for move in doudizhu.Declaration:
        assert reason(doudizhu.new_game("a").play, move) is Reason.NOT_IN_THESE_RULES


def test_a_forfeit_counts_grabs_and_doubles():
    game = doudizhu.from_deal(HANDS, "892", rules=GRAB_AND_DOUBLE)
    game = after(game, doudizhu, "claim,grab,pass,grab,double,pass,double")
    assert [game.forfeit_score(seat) for seat in range(3)] == [-24, -16, -8]


def test_an_ending_shows_what_is_out_of_play_and_has_no_spring():
    game = from_position(["4669K", "355558T", "2"], landlord=0, to_act=1)
    assert game.view(1).unseen == doudizhu.count_ranks(parse_ranks("4669K2"))
    assert len(game.view(1).out_of_play) == 54 - 13
    assert after(game, doudizhu, "5555,pass,pass,3,2").scores == (-4, 2, 2)
    assert after(from_position(["3", "4", "5"]), doudizhu, "3").scores == (2, -1, -1)


def test_with_two_seats_one_pass_clears_the_table():
    game = after(from_position(["3K", "45"], landlord=1, to_act=0), doudizhu, "K,pass")
    assert (game.view(0).standing, game.view(0).partner) == (None, None)
    assert after(game, doudizhu, "3").scores == (1, -1)


def test_a_standing_play_has_been_passed_by_the_seats_between_and_doubles_nothing():
    game = from_position(["3", "4", "6"], 0, 2, standing="5555", standing_seat=0)
    assert game.view(2).legal_moves() == (PASS,)
    assert after(game, doudizhu, "pass,3").scores == (2, -1, -1)


@pytest.mark.parametrize(
    ("set_up", "why"),
    [
        (lambda: from_position(["3"]), Flaw.SEAT_COUNT),
        (lambda: from_position(["3", ""]), Flaw.EMPTY_SEAT),
        (lambda: from_position(["3", "4"], landlord=2), Flaw.NO_SUCH_SEAT),
        (lambda: from_position(["KKK", "KK"]), Flaw.TOO_MANY_OF_A_RANK),
        (lambda: from_position(["KKK", "3"], standing="KK"), Flaw.TOO_MANY_OF_A_RANK),
        (lambda: from_position(["3", "4"], standing="5", standing_seat=0), Flaw.BAD_STANDING_PLAY),
        (lambda: from_position(["3", "4"], standing="pass"), Flaw.BAD_STANDING_PLAY),
        (lambda: from_position(["3", "4"], standing_seat=1), Flaw.BAD_STANDING_PLAY),
        (lambda: dice.from_throw(["1111", "2", "", ""], rules="quick"), Flaw.BAD_CUP),
        (lambda: dice.from_throw(["1", "2", "3", ""], one_die_round=True), Flaw.NO_ONE_DIE_ROUND),
        (lambda: GAMES["dice"].begin(Start(position="1/2/3/4 by=1")), Flaw.BAD_POSITION),
        (lambda: GAMES["doudizhu"].begin(Start(position="3/4 turn=x")), Flaw.NO_SUCH_SEAT),
    ],
)
def test_impossible_positions(set_up, why):
    assert cause(set_up) is why


def test_a_hand_number_is_whole():
    assert doudizhu.new_game("x", hand=1.0) == doudizhu.new_game("x", hand=1)
    with pytest.raises(ValueError, match="numbered"):
        doudizhu.new_game("x", hand=1.5)
