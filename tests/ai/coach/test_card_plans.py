"""The plan that a reason gives for the better move, and what it reads in the other hands."""

from dataclasses import replace

import pytest

from ai.coach.doudizhu import both, comparison, ideas
from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.details import reads
from ai.coach.doudizhu.kinds import Fault
from ai.coach.doudizhu.plan import Plan, usual_plan
from core.doudizhu import parse_ranks
from tests.ai.coach.cards import line_of, split_of, verdict_of, view_of
from tests.ai.doudizhu.positions import ending

HANDS = "3662R", "459KA", "78TQQ"
WON_BACK = "3 9 T 2 pass pass R pass pass 66"


@pytest.mark.parametrize(
    ("moves", "plan"),
    [
        (WON_BACK, "^2 >R >66"),
        ("3 pass pass 2 pass pass R pass pass 66", None),  # anything tops a three
        ("66 QQ pass pass 7 2 pass pass R pass pass 3", None),  # a two does not win a pair back
        ("2 pass pass 3 4 7 R pass pass 66", ">3 ^R >66"),
    ],
)
def test_a_plan_is_told_only_if_the_cards_bear_it_out(moves, plan):
    found = usual_plan([line_of(HANDS, moves)])
    assert (found and str(found)) == plan


def test_a_plan_is_how_most_of_the_wins_come():
    usual, split = (
        line_of(HANDS, it) for it in (WON_BACK, "3 4 pass 6 9 T 2 pass pass R pass pass 6")
    )
    assert usual_plan([usual, usual, split]) == Plan.of(usual)
    assert usual_plan([usual, split, split]) != Plan.of(usual)


@pytest.mark.parametrize(("played", "is_told"), [("66", True), ("2", False)])
def test_a_plan_is_pictured_in_its_order_unless_it_only_puts_the_played_move_off(played, is_told):
    won = line_of(HANDS, WON_BACK)
    choice = Choice(won.view, split_of(played, "R"), split_of("3", "R 2 66"), [], [], 0)
    planned = comparison._planned(choice, Plan.of(won))
    assert bool(planned.plan) == is_told
    assert str(planned.better_split.plays[0]) == ("2" if is_told else "R")


@pytest.mark.parametrize(
    ("played", "left", "figures"),
    [("2", "R+ 66- 3-", {"needs": "2"}), ("66", "R+ 2+ 3-", None)],
)
def test_a_plan_is_a_reason_only_if_the_played_move_cannot_do_the_same(played, left, figures):
    won = line_of(HANDS, WON_BACK)
    splits = split_of(played, left), split_of("3", "2+ R+ 66-")
    claim = ideas.finish.plan_the_way_out(Choice(won.view, *splits, [], [], 0, plan=Plan.of(won)))
    assert (claim and claim.figures) == figures


@pytest.mark.parametrize(
    ("moves", "tricks"),
    [
        (WON_BACK, 0),
        ("R pass pass 66 pass pass 2 pass pass 3", 1),
        ("3 pass pass 66 pass pass 2 pass pass R", 2),
    ],
)
def test_a_line_in_which_a_loser_sits_on_an_answer_is_a_poor_example(moves, tricks):
    assert both._answers_sat_on(line_of(HANDS, moves)) == tricks


def read(table, played, better, idea):
    moves = Comparison(view_of(ending(*table)), verdict_of(played, better), None)
    return reads.reads(moves, idea, {})


def on_deals(hands, played, better, deals):
    """With these as the guessed deals."""
    moves = Comparison(view_of(ending(hands)), verdict_of(played, better), None)
    moves.played, moves.decided = [line_of(it, f"{played} pass pass {better}") for it in deals], []
    return moves


@pytest.mark.parametrize(("last_cards", "lone_seat"), [("2", 2), ("A2", None)])
def test_a_single_led_at_a_last_card_is_pointed_out_whatever_the_reason(last_cards, lone_seat):
    said = read([("33599", "468K", last_cards)], "9", "33", Fault.KEEP_TOGETHER)
    assert said.get("lone_seat") == lone_seat


@pytest.mark.parametrize(("theirs", "cards_left"), [("579Q", 3), ("3456789Q", None)])
def test_a_pass_is_told_of_an_opponent_who_is_nearly_out(theirs, cards_left):
    said = read([("3KK2", "4468TTJJ", theirs), "Q", 2], "pass", "2", Fault.TAKE_THE_LEAD)
    assert said.get("short_cards_left") == cards_left


def test_a_pass_is_told_of_a_partner_who_is_the_one_to_go_out():
    said = read([("34QQJ", "5622", "K"), "QQ"], "pass", "22", Fault.STOP_THE_RUN)
    assert (said["partner_seat"], said["partner_cards_left"]) == (2, 1)


@pytest.mark.parametrize(
    ("hands", "is_pair", "hand"),
    [
        (["44"] * 4, 1, "44"),
        (["44", "55"], 1, "??"),
        (["45"] * 4, None, "5 4"),
        (["44", "45"], None, ""),
    ],
)
def test_two_last_cards_are_read_only_where_most_deals_agree(hands, is_pair, hand):
    moves = on_deals(("399", "44", "567"), "99", "3", [("399", it, "567") for it in hands])
    assert reads._short_opponent(moves, Fault.LAST_TWO, 1).get("is_pair") == is_pair
    assert moves.short_hands.get(1, "") == hand


def test_a_likely_hand_is_not_named_if_the_choice_matters_only_against_another():
    deals = [("399", it, "567") for it in ("44", "44", "44", "45")]
    moves = on_deals(deals[0], "99", "3", deals)
    moves.decided = [(moves.played[-1], None)]
    assert 1 not in moves.short_hands


@pytest.mark.parametrize(("others", "bomb"), [(["4BR"] * 4, "BR"), (["4BR", "45R"], None)])
def test_a_bomb_is_called_likely_only_where_most_deals_hold_it(others, bomb):
    deals = [("399", it, "567" if "B" in it else "67B") for it in others]
    assert reads._likely_bomb(on_deals(deals[0], "3", "99", deals)).get("likely_bomb") == bomb


@pytest.mark.parametrize(("with_it", "bomb"), [(1, "BR"), (3, None)])
def test_a_bomb_decides_only_if_it_is_unlikely_but_in_all_the_deals_that_differ(with_it, bomb):
    deals = [("399", "4BR", "567")] * with_it + [("399", "45R", "67B")] * (4 - with_it)
    moves = on_deals(deals[0], "3", "99", deals)
    moves.better = [line_of(deals[0], "99 pass pass 3")]
    moves.decided = [(moves.played[0], None)]
    assert reads._deciding_bomb(moves).get("deciding_bomb") == bomb


@pytest.mark.parametrize(("extra", "shown"), [("34R", "R"), ("345", None)])
def test_a_card_that_the_landlord_was_seen_to_take_is_named_if_it_tops_the_move(extra, shown):
    moves = Comparison(view_of(ending(("56R", "TB", "779"), "5")), verdict_of("B", "T"), None)
    view = replace(moves.choice.view, extra=parse_ranks(extra))
    moves.choice = moves.choice._replace(view=view)
    assert reads._shown_topper(moves).get("shown") == shown
