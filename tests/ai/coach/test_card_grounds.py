"""The facts about the cards that stand behind a reason."""

from dataclasses import replace

import pytest

from ai.coach.doudizhu import facts, grounds
from ai.coach.doudizhu.kinds import Difference
from core.doudizhu import Play, count_ranks, plays_from
from tests.ai.coach.cards import choice_of
from tests.ai.coach.games import weak_game


def test_whatever_really_tops_a_play_is_among_its_toppers():
    """The coach cannot see the other hands, but the test can."""
    topped = 0
    for game in weak_game("doudizhu", "toppers")[6:-1]:
        view = game.view(game.to_act)
        for play in (it for it in view.legal_moves()[::5] if isinstance(it, Play)):
            hands = (count_ranks(game.view(it).hand) for it in facts.opponents(view))
            real = {it.rank for hand in hands for it in plays_from(hand, play) if not it.doubles}
            assert real <= {it.rank for it in facts.toppers(view, play)}
            topped += bool(real)
    assert topped


@pytest.mark.parametrize(
    ("hands", "played", "better", "found"),
    [
        (("3K2", "4AB", "56"), "K", "2", {"tops": "B", "cheapest": "A", "trump": ""}),
        (("3K2R", "4AB", "56"), "3", "2", {"tops": "B", "trump": "R"}),
        (("3KK", "4AB", "56"), "3", "KK", {"tops": "", "may_be_bombed": 0}),
        (("3KK", "4BR", "56"), "3", "KK", {"tops": "", "may_be_bombed": 1}),
        (("3K2", "4AB", "56"), "2", "K", {}),  # the played move is the harder to top
        (("347", "89T", "JQ"), "3", "7", {}),  # too many to list
    ],
)
def test_the_few_cards_that_top_the_better_move_are_named(hands, played, better, found):
    assert grounds.answers.what_tops_them(choice_of([hands], played, better)) == found


@pytest.mark.parametrize(
    ("hands", "played", "better", "found"),
    [
        (("355A2", "4KK", "679"), "55", "3", {"cover": "A"}),
        (("355Q222", "4KK", "679"), "55", "3", {"cover": "2 Q", "own_cover": "22"}),
        (("355888A", "466", "79K"), "55", "3", {"cover": "A", "own_cover": ""}),
        (("333QQQ5", "4777", "6AAA"), "5QQQ", "3335", {"cover": "QQQ"}),
        (
            ("355QQR", "4KK", "6677"),
            "55",
            "3",
            {"cover": "R", "own_cover": "QQ", "over_own": "KK"},
        ),
        (("355AA", "4KK", "679"), "55", "3", {}),  # the aces do as well for a pair
        (("552B", "4KKR", "679"), "55", "2", {}),  # only the red joker tops the two
    ],
)
def test_a_lead_is_covered_only_by_cards_that_beat_an_answer_to_it(hands, played, better, found):
    assert grounds.answers.what_wins_them_back(choice_of([hands], played, better)) == found


@pytest.mark.parametrize(
    ("hand", "found"),
    [
        ("357R", {"open_plays": 3, "threats": "2 A 9"}),
        ("3AR", {"open_plays": 2, "threats": "2 A"}),
        ("3R", {"threats": "2 A 9"}),
    ],
)
def test_a_kept_card_is_the_answer_to_what_nothing_else_in_hand_tops(hand, found):
    choice = choice_of([(hand, "49A", "62B"), "B", 2], "R", "pass")
    assert grounds.grounds(choice, Difference.KEEPS, None) == found


@pytest.mark.parametrize(
    ("better", "found"), [("66", {"passed_seat": 1, "passed": "33"}), ("AA", {})]
)
def test_a_pass_shows_a_weak_shape_only_to_a_lead_that_is_not_simply_high(better, found):
    table = ("33566AA", "479K", "89TJ"), "33 pass pass"
    choice = choice_of(table, "5", better)
    choice = choice._replace(view=replace(choice.view, plays=choice.view.plays[-3:]))
    assert grounds.table.who_passed_on_it(choice) == found


@pytest.mark.parametrize(
    ("hand", "found"), [("3456789JJR", {"then": "3456789 JJ"}), ("322R", {"runs_out": 2})]
)
def test_the_lead_is_for_the_plays_that_cannot_follow_or_for_running_out(hand, found):
    choice = choice_of([(hand, "456789TKK", "356AB"), "B", 2], "pass", "R")
    assert grounds.hand.what_the_lead_is_for(choice) == found


def test_the_lead_is_not_wanted_for_low_plays_where_an_opponent_is_nearly_out():
    choice = choice_of([("3456789JJR", "456789TKK", "6AB"), "B", 2], "pass", "R")
    assert not grounds.hand.what_the_lead_is_for(choice)


@pytest.mark.parametrize(
    ("played", "better", "found"),
    [
        ("2", "9", {"is_enough": 1, "is_loose": 1}),
        ("2", "K", {"is_enough": 1, "is_loose": 0}),
        ("9", "2", {}),
    ],
)
def test_a_lower_answer_is_called_enough(played, better, found):
    choice = choice_of([("39K2", "456", "78A"), "8", 2], played, better)
    assert grounds.hand.what_is_enough(choice) == found


@pytest.mark.parametrize(
    ("played", "better", "theirs", "partners"), [("66", "3", "44", None), ("3", "66", None, "55")]
)
def test_a_lead_is_set_beside_the_shapes_that_the_others_last_led(played, better, theirs, partners):
    """The landlord is seat 0. Each of the others leads a pair, and then seat 1 wins the lead."""
    hands = "44789TJQA2", "366KKR", "5599TT8"
    choice = choice_of([hands, "44 pass 99 pass pass 55 pass KK pass pass"], played, better)
    leads = facts.leads_so_far(choice.view)[-2:]
    assert [(seat, str(it)) for seat, it in leads] == [(0, "44"), (2, "55")]
    assert grounds.table.what_they_led(choice).get("they_led") == theirs
    assert grounds.table.what_the_partner_led(choice).get("partner_led") == partners


@pytest.mark.parametrize(("hand", "carrier"), [("399777KKK", "777"), ("34599777KKK", None)])
def test_a_lead_rides_free_only_if_no_other_card_would_take_its_place(hand, carrier):
    found = choice_of([(hand, "468A", "68TQ")], "3", "99KKK").carrier
    assert (found and facts.written_body(found)) == carrier


@pytest.mark.parametrize(
    ("hand", "played", "better", "run"),
    [("556789TJ", "56789", "55", "6789TJ"), ("3356789", "56789", "33", None)],
)
def test_a_longer_run_is_one_that_the_played_move_no_longer_has(hand, played, better, run):
    found = choice_of([(hand, "34A", "34K")], played, better).longer_run
    assert (found and str(found)) == run


def test_a_picture_with_more_groups_is_not_more_plays_if_an_ace_could_be_a_spare():
    choice = choice_of([("888KKAR", "39A", "39Q")], "KK", "A")
    assert len(choice.split.groups) > len(choice.better_split.groups)
    assert not choice.leaves_more_plays
