from itertools import combinations

import pytest

from ai import coach
from ai.coach import Grade, Option, Verdict, fault_of, judge, merit_of
from ai.coach.dice import kinds as dice_kinds
from ai.coach.dice.reasons import merit
from ai.coach.doudizhu.faults import faults
from ai.coach.doudizhu.kinds import Fault, Merit
from ai.dice import chance
from ai.dice.master import chance_called, chance_given_bids
from ai.doudizhu import levels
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
    ("table", "played", "better", "kind", "figures"),
    [
        ((("3334", "5AA2", "679K"),), "333", "3334", Fault.MISSED_OUT, {}),
        ((("3BR", "469A", "57TK"),), "3", "BR", Fault.MISSED_SURE_WIN, {}),
        ((("3599", "K", "467JJ"),), "3", "99", Fault.FED_LAST_CARD, {}),
        ((("35Q", "K", "4678J"),), "3", "Q", Fault.WEAK_BLOCK, {"higher_unseen": 6}),
        ((("3355R", "QQ", "4678A"),), "33", "R", Fault.FED_LAST_PAIR, {}),
        ((("58QK2", "399J", "7"), "", 1), "99", "3", Fault.STARVED_PARTNER, {"cards_left": 1}),
        (
            (("35QK2", "467T", "9JAA"), "7", 1),
            "9",
            "pass",
            Fault.OVERTOOK_PARTNER,
            {"cards_left": 3},
        ),
        ((("35555K", "469A2", "78TTB"),), "5555", "3", Fault.EARLY_BOMB, {"plays": 2}),
        ((("35BR9", "469A2", "78TTK"),), "B", "3", Fault.BROKE_ROCKET, {}),
        ((("35555K", "469A2", "78TTB"),), "5", "3", Fault.BROKE_BOMB, {}),
        ((("34567JK", "469A2", "78TTB"),), "5", "J", Fault.BROKE_STRAIGHT, {"extra_plays": 4}),
        ((("3366K", "469A2", "78TTB"),), "3", "33", Fault.BROKE_SET, {"extra_plays": 1}),
        ((("33445579K", "469A2", "78TTB"),), "33", "334455", Fault.MORE_PLAYS, {"extra_plays": 2}),
        ((("3666K", "459A2", "78TTB"),), "666K", "3666", Fault.WRONG_SPARE, {}),
        ((("4689JA", "377KK", "58TTB"), "4"), "7", "pass", Fault.NO_PROGRESS, {}),
        ((("4689JA", "35", "77TTKK"), "4 pass"), "pass", "K", Fault.GAVE_LEAD, {}),
        ((("4689JA", "35T2", "57QK"), "4 pass"), "5", "Q", Fault.LET_THROUGH, {}),
        ((("4689JA", "37T2", "5566KA"), "", 2), "55", "K", Fault.UNGUARDED, {}),
        (
            (("3355789TJK", "46AA", "8QB"), "33 pass pass"),
            "789TJ",
            "55",
            Fault.MISSED_WEAK_SPOT,
            {},
        ),
        ((("355KK", "469A2", "78TTB"),), "55", "3", Fault.STRANDED, {"low_singles": 1}),
        ((("46A", "357K9", "78TTB"), "4"), "pass", "5", Fault.LET_RUN, {"cards_left": 2}),
        ((("4689JA", "357K9", "78TTB"), "4"), "pass", "5", Fault.MISSED_DISCARD, {"plays": 5}),
        ((("4689JA", "357K2", "78TTB"), "4"), "2", "5", Fault.SPENT_HIGH, {"high_cards_spent": 1}),
        ((("4689JA", "357K2", "78TTB"), "4"), "K", "5", Fault.KEPT_LOW, {}),
    ],
)
def test_a_card_fault_is_the_fact_that_sets_the_moves_apart(table, played, better, kind, figures):
    reason = card_fault(ending(*table), played, better)
    assert reason.kind is kind and figures.items() <= reason.figures.items()


def test_where_no_rule_fits_the_play_outs_speak():
    game = ending(("3355Q", "469A2", "78TTB"))
    pair, queen = map(doudizhu.parse_move, ("33", "Q"))
    *_, last = faults(
        game.view(0), Verdict(Grade.SLIP, Option(pair, 0, 0.3), Option(queen, 1, 0.6))
    )
    assert last.kind is Fault.PEASANT_GETS_OUT
    assert (last["loss_chance"], last["better_loss_chance"]) == pytest.approx((0.7, 0.4))
    assert card_fault(game, "33", "Q", (0.3, 0.3)).kind is Fault.DEARER


def test_a_bomb_that_throws_away_a_win_was_not_played_from_behind():
    game = ending(("35555K", "469A2", "78TTB"))
    assert card_fault(game, "5555", "3", (0.3, 0.4)).kind is Fault.RISKY_BOMB
    assert card_fault(game, "5555", "3", (0.4, 0.95)).kind is Fault.EARLY_BOMB


def test_a_reason_is_never_given_both_for_a_move_and_against_it():
    """A cause holds of the played move and not of the better one."""
    kinds = set()
    for game in weak_game("doudizhu", "causes")[3:-1]:
        view = game.view(game.to_act)
        for one, other in combinations(view.legal_moves()[:5], 2):
            found = []
            for played, better in ((one, other), (other, one)):
                verdict = Verdict(Grade.SLIP, Option(played, 0, 0.6), Option(better, 1, 0.8))
                found.append({fault.kind for fault in faults(view, verdict)})
            assert all(kind.is_finding for kind in found[0] & found[1])
            kinds |= found[0]
    assert len(kinds) > 10


def test_a_bluff_is_called_a_bluff_with_the_chance_that_it_is_called():
    view = after(["22335", "14456", "13456", "23446"]).view(0)
    for text, kinds in [
        ("2x6", {dice_kinds.Merit.SAFE_BLUFF}),
        ("9x6", {dice_kinds.Merit.BLUFF, dice_kinds.Merit.LAST_RESORT}),
    ]:
        bid = dice.parse_move(text)
        reason = merit_of(view, bid, "easy")
        assert reason.kind in kinds and reason["seat"] == 1
        assert reason["called"] == chance_called(view, bid, "easy")
    assert merit_of(view, dice.Bid(4, 2), "easy").kind is dice_kinds.Merit.BID_ODDS


class ScriptedOdds:
    """The plain odds, before a next seat that calls so often whatever it holds."""

    def __init__(self, view, calls):
        self.view, self.calls = view, calls

    def true(self, bid):
        return float(chance(self.view, bid))

    def called(self, bid):
        return self.calls

    def caught(self, bid):
        return self.calls * (1 - self.true(bid))


@pytest.mark.parametrize(
    ("cups", "bids", "bid", "calls", "kind"),
    [
        (["2226", "", "3", "4456"], "", "2x2", 0.1, dice_kinds.Merit.HELD_OPENING),
        (["2226", "", "3", "4456"], "1x3", "2x2", 0.1, dice_kinds.Merit.BID_HELD),
        (["2226", "", "3", "4456"], "1x3", "3x6", 0.1, dice_kinds.Merit.PRESSES),
        (["255", "", "", "246"], "1x2", "2x5", 0.6, dice_kinds.Merit.HELD_BAIT),
        (["556", "", "", "246"], "1x5", "3x5", 0.9, dice_kinds.Merit.BAIT),
    ],
)
def test_an_honest_bid_is_explained_by_what_it_is_made_for(cups, bids, bid, calls, kind):
    view = after(cups, *bids.split(), opener=3 if bids else 0).view(0)
    assert merit(view, dice.parse_move(bid), ScriptedOdds(view, calls)).kind is kind


def test_a_desperate_bid_is_set_beside_the_call():
    view = after(["66", "23", "", ""], "2x6", opener=1).view(0)
    reason = merit(view, dice.Bid(4, 6), ScriptedOdds(view, calls=1))
    assert (reason.kind, reason["standing_true"]) == (
        dice_kinds.Merit.LESSER_RISK,
        pytest.approx(1),
    )


def test_a_hint_gives_the_reason_that_a_player_would():
    view = after(["1255", "34", "", ""], "5x6", opener=1).view(0)
    assert merit_of(view, dice.CALL).kind is dice_kinds.Merit.CALL_CERTAIN
    view = after(["1255", "34566", "23456", ""]).view(0)
    reason = merit_of(view, dice.Bid(4, 5))
    assert (reason.kind, reason["held"]) == (dice_kinds.Merit.BID_ODDS_WITH_WILDS, 3)
    for landlord, kind in (("K46A", Merit.STOPS_RUN), ("K4689JA", Merit.CHEAPEST)):
        view = ending((landlord, "35T2", "57QAB"), "K pass").view(2)
        assert merit_of(view, doudizhu.parse_move("A")).kind is kind


def test_a_bomb_that_is_held_back_is_explained_by_the_stake():
    view = ending(("55K", "344449", "678"), "55").view(1)
    assert merit_of(view, doudizhu.PASS).kind is Merit.SAVES_BOMB


def test_a_move_that_is_no_mistake_has_no_fault():
    view = ending(("399", "K", "A")).view(0)
    assert fault_of(view, judge(view, doudizhu.parse_move("99"))) is None


@pytest.mark.parametrize(
    ("bid", "played", "kind"),
    [
        ("3x4", "call", dice_kinds.Fault.CALLED_OWN_DICE),
        ("5x4", "call", dice_kinds.Fault.CALLED_LIKELY),
        ("13x6", "14x6", dice_kinds.Fault.MISSED_CALL),
        ("5x2", "12x6", dice_kinds.Fault.RISKIER_BID),
    ],
)
def test_dice_blunders_are_found_and_explained(bid, played, kind):
    view = after(["14423", "22356", "13456", "23446"], bid, opener=3).view(0)
    verdict = judge(view, dice.parse_move(played))
    assert verdict.grade is Grade.BLUNDER
    reason = fault_of(view, verdict)
    assert reason.kind is kind
    if kind in (dice_kinds.Fault.CALLED_LIKELY, dice_kinds.Fault.MISSED_CALL):
        assert reason["standing_true"] == chance_given_bids(view, view.standing)


def test_what_a_hint_says_of_the_cards_holds_in_the_real_deal():
    """The coach cannot see the other hands, but the test can."""
    seen = set()
    for game in (game for deal in range(12) for game in weak_game("doudizhu", f"m{deal}")[:-1]):
        view = game.view(game.to_act)
        move = levels.hints(view)[0]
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
def test_any_move_can_be_given_a_reason(name):
    for game in weak_game(name, "merits")[:-1]:
        view = game.view(game.to_act)
        assert all(
            isinstance(merit_of(view, move).kind, coach.Merit) for move in view.legal_moves()[:3]
        )
