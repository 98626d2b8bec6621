from itertools import combinations

import pytest

from ai import coach
from ai.coach import Grade, Option, Verdict, fault_of, judge, merit_of
from ai.coach.doudizhu.faults import faults
from ai.coach.doudizhu.kinds import Fault, Merit
from ai.doudizhu import levels
from core import doudizhu
from tests.ai.coach.games import weak_game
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


def test_a_hint_gives_the_reason_that_a_player_would():
    for landlord, kind in (("K46A", Merit.STOPS_RUN), ("K4689JA", Merit.CHEAPEST)):
        view = ending((landlord, "35T2", "57QAB"), "K pass").view(2)
        assert merit_of(view, doudizhu.parse_move("A")).kind is kind


def test_a_bomb_that_is_held_back_is_explained_by_the_stake():
    view = ending(("55K", "344449", "678"), "55").view(1)
    assert merit_of(view, doudizhu.PASS).kind is Merit.SAVES_BOMB


def test_a_move_that_is_no_mistake_has_no_fault():
    view = ending(("399", "K", "A")).view(0)
    assert fault_of(view, judge(view, doudizhu.parse_move("99"))) is None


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


def test_any_move_can_be_given_a_reason():
    for game in weak_game("doudizhu", "merits")[:-1]:
        view = game.view(game.to_act)
        assert all(
            isinstance(merit_of(view, move).kind, coach.Merit) for move in view.legal_moves()[:3]
        )
