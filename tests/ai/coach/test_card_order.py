"""The card coach's reasons for leading one play before another."""

import pytest

from ai.coach.doudizhu import both, claims, grounds
from ai.coach.doudizhu.differences import hand, height, order
from ai.coach.doudizhu.ideas import lead, partner, shape
from ai.coach.doudizhu.ideas import order as ideas
from ai.coach.doudizhu.ideas.hand import spares
from ai.coach.doudizhu.playouts import PlayOut
from core.doudizhu import parse_move, parse_ranks
from tests.ai.coach.cards import choice_of, line_of


def test_a_weak_play_counts_as_kept_for_last_only_where_it_ends_the_hand():
    hands = "3AA2", "49", "5K"
    claim = ideas.weakest_last(choice_of([hands], "3", "AA"))
    last, sooner = "AA pass pass 2 pass pass 3", "AA pass pass 3 9 K 2"
    assert [claim.event(line_of(hands, it)) for it in (last, sooner)] == [6, None]


@pytest.mark.parametrize(("played", "better"), [("9", "55"), ("9", "3"), ("AA", "3")])
def test_a_play_is_not_kept_for_last_in_favour_of_a_weaker_one(played, better):
    assert not ideas.weakest_last(choice_of([("3559AA", "4QQ", "6K")], played, better))


def test_a_lead_that_could_be_a_spare_is_counted_where_it_goes_as_one():
    hands = "377789TJQ", "49", "5K"
    claim = ideas.free_ride(choice_of([hands], "3", "89TJQ"))
    rides, alone = "89TJQ pass pass 3777", "89TJQ pass pass 777 pass pass 3"
    assert claim.figures == {"cards": "3", "kept": "777"}
    assert [claim.event(line_of(hands, it)) for it in (rides, alone)] == [3, None]


@pytest.mark.parametrize(
    ("high", "played", "better", "ways_back"),
    [
        ("2R", "3666", "44666", "R 2"),
        ("2R", "44666", "3666", None),
        ("AA", "44666", "3666", "AA"),
        ("22", "44666", "3666", None),  # twos win back either shape
    ],
)
def test_a_triplet_should_carry_the_shape_with_fewer_ways_back(high, played, better, ways_back):
    claim = ideas.carry_the_weak_shape(choice_of([("344666" + high, "5QQ", "7KK")], played, better))
    assert (claim and claim.figures["ways_back"]) == ways_back


@pytest.mark.parametrize(("high", "is_last"), [("K", True), ("R", False)])
def test_a_lead_may_be_the_last_only_without_a_sure_way_back(high, is_last):
    hands = "356789" + high, "4A", "TJ"
    lost = line_of(hands, "3 A pass pass 4")
    assert choice_of([hands], "3", "56789")._replace(lines=[lost]).is_the_last_lead == is_last


@pytest.mark.parametrize(("seat", "applies"), [(2, True), (1, False)])
def test_a_low_single_is_faulted_only_just_before_the_landlord(monkeypatch, seat, applies):
    monkeypatch.setattr(claims, "how_often", lambda *_: 1)
    choice = choice_of([("79A", "355K", "366K"), "", seat], "3", "55" if seat == 1 else "66")
    assert bool(shape.lead_at_the_door(choice)) == applies


def test_a_card_that_only_one_other_tops_does_its_work_if_it_holds_too():
    hands = "552B", "4R", "79"
    holds = line_of(hands, "2 pass pass B pass pass 55")
    claim = lead.draw_out(choice_of([hands], "55", "2")._replace(better_lines=[holds]))
    assert claim.figures["may_hold"] and claim.event(holds) == 0
    assert claim.event(line_of(hands, "2 R pass pass 4")) == 1


@pytest.mark.parametrize(("played", "kept"), [("44666", {"kept": "888"}), ("4666", None)])
def test_a_higher_triplet_is_no_answer_without_its_spare(played, kept):
    assert hand.no_spare_left(choice_of([("44666888", "55777", "9T")], played, "666")) == kept


def test_of_two_loose_leads_the_better_may_be_the_shape_that_there_is_more_of():
    hands = "3345589", "6QQ", "7K"
    pair, single = line_of(hands, "33 QQ pass pass 6"), line_of(hands, "4 Q K pass pass 7")
    again = line_of(hands, "4 6 7 8 Q K")
    choice = choice_of([hands], "33", "4")._replace(lines=[pair])
    assert order.more_of_the_shape(choice._replace(better_lines=[again])) == {"cards": "9 8"}
    assert not order.more_of_the_shape(choice._replace(better_lines=[single]))


@pytest.mark.parametrize(("standing", "is_said"), [("2", True), ("A", False)])
def test_a_joker_s_best_catch_is_the_highest_card_that_it_can_top(standing, is_said):
    choice = choice_of([("35B", "49R", "6A2"), standing, 2], "pass", "B")
    assert bool(grounds.answers.what_it_catches(choice)) == is_said


@pytest.mark.parametrize(("theirs", "applies"), [("KKBR", True), ("49KK", False)])
def test_a_single_is_awkward_only_for_a_hand_that_is_mostly_sets(theirs, applies):
    hands = "335", theirs, "6789TJ"
    rest = "BR" if applies else "4 6 pass 9"
    pair, single = line_of(hands, f"33 KK pass pass {rest}"), line_of(hands, "5 pass pass 33")
    choice = choice_of([hands], "33", "5")._replace(lines=[pair], better_lines=[single])
    claim = shape.make_them_split(choice)
    assert bool(claim and claim.tells(pair, single)) == applies


def test_a_lead_is_won_to_feed_a_partner_with_the_play_that_is_mostly_followed():
    table = ("8KQ", "3442", "55"), "8"
    choice = choice_of(table, "pass", "2")
    hands = tuple(parse_ranks(it) for it in ("QK", "3442", "55"))
    fed = PlayOut(choice.view, hands, [*map(parse_move, ["2", "pass", "pass", "44", "55"])])
    claim = partner.lead_to_feed(choice._replace(better_lines=[fed]))
    assert (claim.figures["cards"], claim.event(fed)) == ("44", 3)
    assert not partner.lead_to_feed(choice)


def test_three_twos_are_pictured_with_the_lowest_spare():
    plays = choice_of([("344579222", "6Q", "8K")], "3", "9").split.plays
    assert " ".join(map(str, plays)) == "5222 9 7 44"


def test_a_hand_of_one_play_is_broken_up_only_if_its_lead_seldom_comes():
    hands = "4KKK", "3355", "9Q"
    choice = choice_of([hands, "Q", 2], "pass", "K")
    dealt = tuple(map(parse_ranks, ("4KKK", "3355", "9")))
    lost, won = (
        PlayOut(choice.view, dealt, [*map(parse_move, it.split())])
        for it in ("pass pass 9", "K pass pass KK pass pass 4")
    )
    assert ideas.break_it_up(choice._replace(lines=[lost])).tells(lost, won)
    assert not ideas.break_it_up(choice._replace(lines=[won]))


def test_no_room_is_left_for_a_partner_whose_play_it_already_is():
    assert not partner.room_for_partner(choice_of([("79A", "35K", "362"), "K", 1], "2", "pass"))


@pytest.mark.parametrize(("then", "is_said"), [("9TJQKA", True), ("QQ", False)])
def test_a_run_is_not_worth_keeping_if_it_is_then_never_played(then, is_said):
    hands = "39TJQQKA", "45", "67"
    rest = "Q pass pass 3" if is_said else "9 pass pass T pass pass J pass pass K pass pass A"
    line = line_of(hands, f"3 pass pass {then} pass pass {rest}")
    choice = choice_of([hands], "TJQKA", "3")._replace(better_lines=[line])
    assert hand._goes_whole(choice, "9TJQKA") == is_said


@pytest.mark.parametrize(("spare", "is_a_burden"), [("99", True), ("AA", False)])
def test_aces_are_no_spare_to_be_glad_to_be_rid_of(spare, is_a_burden):
    choice = choice_of([("444" + spare, "5", "67")], "444", "444" + spare)
    assert bool(spares(choice)) == is_a_burden


def test_a_line_says_that_the_trick_came_round_after_a_pass():
    view = choice_of([("3A", "49", "58"), "8", 2], "pass", "A").view
    hands = tuple(map(parse_ranks, ("3A", "49", "5")))
    lines = "pass 9 pass A pass pass 3", "A pass pass 3"
    played = (PlayOut(view, hands, [*map(parse_move, it.split())]) for it in lines)
    assert [both._stop(it, None)[1].comes_round for it in played] == [True, False]


@pytest.mark.parametrize(("theirs", "tops_more"), [("QQQ3", True), ("QQ34", False)])
def test_a_higher_play_is_worth_keeping_only_if_it_tops_more(theirs, tops_more):
    choice = choice_of([("5JJJKKK", theirs, "67")], "5KKK", "5JJJ")
    assert bool(height.lower(choice)) == tops_more
