"""What the card coach reads in the other hands, and the ideas that rest on it."""

import pytest

from ai.coach.doudizhu import ideas
from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.ideas import short_hand
from ai.coach.doudizhu.ideas.short_hand import Price
from core.doudizhu import parse_ranks
from tests.ai.coach.cards import line_of, split_of


def choice_of(hands, played, better):
    """Each move is its line, and the picture of what it leaves."""
    lines = [line_of(hands, moves) for moves, _ in (played, better)]
    splits = (split_of(moves.split()[0], left) for moves, left in (played, better))
    return Choice(lines[0].view, *splits, lines[:1], lines[1:], 0)


@pytest.mark.parametrize(
    ("hands", "outline"),
    [
        (["5JJJ"] * 3, "5JJJ"),
        (["JBR"] * 3, "BR J"),  # run together, these could be read as other jokers
        (["4QAA", "5KAA", "6JAA"], "AA ? ?"),
        (["4455", "66JJ", "88KK"], "?? ??"),
        (["4455", "456J", "888K"], ""),
        (["4", "5", "6"], ""),  # that one card is a single says nothing
        (["34567", "45678", "789TJ"], ""),  # five singles may be a straight
    ],
)
def test_a_short_hand_is_named_as_far_as_most_deals_agree(hands, outline):
    hands = [*map(parse_ranks, hands)]
    assert short_hand.outline(hands) == outline
    assert not outline or all(short_hand.fits(it, outline) for it in hands)


@pytest.mark.parametrize("hand", ["44AA", "4QKA", "4QKK"])
def test_another_hand_does_not_fit_an_outline(hand):
    assert not short_hand.fits(parse_ranks(hand), "AA ? ?")


@pytest.mark.parametrize(
    ("theirs", "price"),
    [("QAA", Price.ITS_BEST), ("QK2", Price.NO_ANSWER), ("QKKKAA2", None), ("QKK2", None)],
)
def test_a_short_hand_pays_more_to_top_one_lead_than_the_other(theirs, price):
    choice = choice_of(("557", theirs, "34"), ("7 Q", "55-"), ("55 pass pass 7", "7-"))
    assert short_hand.prices(choice, 1) == (price and (Price.FREE, price))


def test_a_free_answer_is_one_that_keeps_the_best_cards():
    hands = "557", "QAA", "346"
    choice = choice_of(hands, ("7 Q pass pass AA", "55-"), ("55 AA pass pass Q", "7-"))
    assert short_hand.last_cards(choice).tells(choice.lines[0], choice.better_lines[0])


@pytest.mark.parametrize(("answer", "applies"), [("99", True), ("JJ", False), ("AA", False)])
def test_an_answer_is_cheap_only_if_it_is_whole_and_below_aces(answer, applies):
    hands = "445", "99JJJAA", "3678"
    choice = choice_of(hands, (f"44 {answer}", "5-"), ("5 9", "44-"))
    assert bool(ideas.shape.cheap_answer(choice)) == applies


@pytest.mark.parametrize(("left", "kept"), [("7777 6 5 4 8", "45678"), ("45678 777", None)])
def test_a_run_is_hidden_only_if_the_picture_does_not_show_it(left, kept):
    hands = "456777788", "39", "3T"
    choice = choice_of(hands, ("5 9", "7777 88 6 4"), ("8 pass pass 45678 pass pass 777", left))
    claim = ideas.hand.hidden_run(choice)
    assert (claim and claim.figures["kept"]) == kept


@pytest.mark.parametrize(("stopper", "tells"), [("R", True), ("K", False)])
def test_a_long_play_gives_a_hand_away_if_the_others_then_spend_their_best(stopper, tells):
    hands = "3456789J", "4KR", "56T"
    now = f"3456789 pass pass J {stopper} pass pass 4", "J-"
    choice = choice_of(hands, now, ("J K pass pass 4", "3456789"))
    choice = choice._replace(lines=[line_of(hands, "3456789 pass pass J")])
    claim = ideas.order.look_harmless(choice)
    assert claim.tells(line_of(hands, now[0]), choice.better_lines[0]) == tells


@pytest.mark.parametrize(("chances", "wins_more"), [((0.17, 0.22), 0), ((0.3, 0.22), 1)])
def test_a_bomb_is_said_to_win_more_often_only_by_the_chances_shown(chances, wins_more):
    choice = choice_of(("459999", "6A", "7K"), ("9999 pass pass 4", "5- 4-"), ("4 6", "9999 5-"))
    choice = choice._replace(chance=chances[0], better_chance=chances[1])
    assert ideas.bombs.spare_the_bomb(choice).figures["wins_more"] == wins_more
