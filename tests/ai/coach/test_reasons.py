import pytest

import ai
from ai.coach import Fault, Grade, Merit, Option, Verdict, fault_of, judge, merit_of
from ai.dice.master import chance_given_bids
from core import GAMES, dice, doudizhu
from tests.ai.coach.games import weak_game
from tests.ai.dice.master.positions import after
from tests.ai.doudizhu.positions import ending


def card_fault(game, played, better, chances=(0.6, 0.8)):
    view = game.view(game.to_act)
    moves = [doudizhu.parse_move(text) for text in (played, better)]
    assert set(moves) <= set(view.legal_moves())
    options = (Option(move, 0, chance) for move, chance in zip(moves, chances, strict=True))
    return fault_of(view, Verdict(Grade.BLUNDER, *options))


@pytest.mark.parametrize(
    ("table", "played", "better", "kind", "number"),
    [
        ((("3334", "5AA2", "679K"),), "333", "3334", Fault.MISSED_OUT, 0),
        ((("3BR", "469A", "57TK"),), "3", "BR", Fault.MISSED_SURE_WIN, 0),
        ((("3599", "K", "467JJ"),), "3", "99", Fault.FED_LAST_CARD, 0),
        ((("35Q", "K", "4678J"),), "3", "Q", Fault.WEAK_BLOCK, 6),
        ((("3355R", "QQ", "4678A"),), "33", "R", Fault.FED_LAST_PAIR, 0),
        ((("58QK2", "399J", "7"), "", 1), "99", "3", Fault.STARVED_PARTNER, 0),
        ((("35QK2", "467T", "9JAA"), "7", 1), "9", "pass", Fault.OVERTOOK_PARTNER, 3),
        ((("35555K", "469A2", "78TTB"),), "5555", "3", Fault.EARLY_BOMB, 2),
        ((("35BR9", "469A2", "78TTK"),), "B", "3", Fault.BROKE_ROCKET, 0),
        ((("35555K", "469A2", "78TTB"),), "5", "3", Fault.BROKE_BOMB, 0),
        ((("34567JK", "469A2", "78TTB"),), "5", "J", Fault.BROKE_STRAIGHT, 4),
        ((("3366K", "469A2", "78TTB"),), "3", "33", Fault.MORE_PLAYS, 1),
        ((("46A", "357K9", "78TTB"), "4"), "pass", "5", Fault.LET_RUN, 2),
        ((("4689JA", "357K9", "78TTB"), "4"), "pass", "5", Fault.MISSED_DISCARD, 5),
        ((("4689JA", "357K2", "78TTB"), "4"), "2", "5", Fault.SPENT_HIGH, 1),
        ((("4689JA", "357K2", "78TTB"), "4"), "K", "5", Fault.KEPT_LOW, 0),
    ],
)
def test_a_card_fault_is_the_fact_that_sets_the_moves_apart(table, played, better, kind, number):
    reason = card_fault(ending(*table), played, better)
    assert (reason.kind, reason.number) == (kind, number)


def test_where_no_fact_fits_there_is_no_reason():
    assert card_fault(ending(("357K9", "469A2", "78TTB")), "3", "7") is None


def test_a_move_that_is_no_mistake_has_no_fault():
    view = ending(("399", "K", "A")).view(0)
    assert fault_of(view, judge(view, doudizhu.parse_move("99"))) is None


@pytest.mark.parametrize(
    ("bid", "played", "kind"),
    [
        ("3x4", "call", Fault.CALLED_OWN_DICE),
        ("5x4", "call", Fault.CALLED_LIKELY),
        ("13x6", "14x6", Fault.MISSED_CALL),
        ("5x2", "12x6", Fault.RISKIER_BID),
    ],
)
def test_dice_blunders_are_found_and_explained(bid, played, kind):
    view = after(["14423", "22356", "13456", "23446"], bid, opener=3).view(0)
    verdict = judge(view, dice.parse_move(played))
    assert verdict.grade is Grade.BLUNDER
    reason = fault_of(view, verdict)
    assert reason.kind is kind
    if kind in (Fault.CALLED_LIKELY, Fault.MISSED_CALL):
        assert reason.chance == chance_given_bids(view, view.standing)


def test_what_a_hint_says_of_the_cards_holds_in_the_real_deal():
    """The coach cannot see the other hands, but the test can."""
    seen = set()
    for game in (game for deal in range(12) for game in weak_game("doudizhu", f"m{deal}")[:-1]):
        view = game.view(game.to_act)
        move = ai.hints(view)[0]
        kind = merit_of(view, move).kind
        seen.add(kind)
        opponents = {0, 1, 2} - {view.seat, view.partner}
        if kind in (Merit.UNBEATABLE, Merit.ONLY_BOMBS_BEAT):
            hands = (doudizhu.count_ranks(game.view(seat).hand) for seat in opponents)
            answers = [play for hand in hands for play in doudizhu.plays_from(hand, move)]
            assert all(kind is Merit.ONLY_BOMBS_BEAT and play.doubles for play in answers)
        elif kind is Merit.GOES_OUT:
            assert game.play(move).scores[view.seat] > 0
    assert {Merit.UNBEATABLE, Merit.ONLY_BOMBS_BEAT, Merit.GOES_OUT} <= seen


@pytest.mark.parametrize("name", GAMES)
def test_every_hint_has_a_reason(name):
    for game in weak_game(name, "merits")[:-1]:
        view = game.view(game.to_act)
        assert all(isinstance(merit_of(view, move).kind, Merit) for move in ai.hints(view))
