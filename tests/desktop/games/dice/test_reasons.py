"""The coach's words and pictures, for every idea."""

import re

import pytest

from ai.coach import Decision, Grade, Option, PlayedTurn, Verdict
from ai.coach.dice.choice import Choice
from ai.coach.dice.contrast import Ending
from ai.coach.dice.ideas import fault
from ai.coach.dice.kinds import Fault, Merit
from ai.coach.dice.merits import merit
from ai.coach.dice.odds import Odds
from ai.dice.master.estimates import Raising
from core import dice, read_game
from desktop.games.dice.reasons import merits, terms
from desktop.games.dice.reasons.coach_text import DiceCoachText
from desktop.games.dice.reasons.merit_headlines import merit_headlines
from desktop.parts.coach_text import UNKNOWN
from desktop.ui.i18n import LANGUAGES, use_language
from tests.ai.coach.test_dice_reasons import CASES, SHORT, ends, script, seen  # noqa: F401
from tests.ai.dice.master.positions import after

NAMES, TEXT = ["You", "Ana", "Bo", "Cy"], DiceCoachText()


@pytest.fixture(params=LANGUAGES)
def language(request, themed):
    use_language(request.param)
    yield
    use_language("en")


def caption(choice, cost=None):
    cost = cost or choice.played.lost - choice.better.lost
    view, played, better = choice.view, choice.played.move, choice.better.move
    verdict = Verdict(Grade.BLUNDER, Option(played, 0, 0), Option(better, 0, 0.25), cost)
    decision = Decision(PlayedTurn(0, view, played), verdict, fault(choice), merit(choice.better))
    return TEXT.explain(decision, NAMES)


def test_every_idea_and_merit_has_its_words(language, script):  # noqa: F811
    assert set(merits.sentences()) == set(merit_headlines()) == set(Merit)
    for _, *case in CASES:
        choice = Choice(*script(*case))
        praise = TEXT.merit_caption(choice.view, choice.better.move, merit(choice.better), NAMES)
        for text in (*caption(choice), praise.text):
            assert text and "{" not in text and UNKNOWN not in text


def test_a_habit_is_cited_in_the_table_s_counts_and_the_parts_add_up(themed, script):  # noqa: F811
    (case,) = (case for kind, *case in CASES if kind is Fault.REVEALS)
    choice = Choice(*script(*case))
    assert "Cy has had the face named in 5 of 5 bids" in caption(choice).text
    said = terms.spoken(choice.view, [choice.played.row()], NAMES)
    assert "Cy bid 8 fours (had the face in 5 of 5 bids): +2.0." in said
    *parts, total = map(float, re.findall(r": ([+\d.]*\d)\.", said))
    assert parts == [2, 5, 2] and total == 9
    assert "true 38% of the time by the plain count, and 79% with the bids read" in said


@pytest.mark.parametrize(
    ("raising", "said"),
    [
        ((0, 0.2, 0.8, 1), "the better bid 50% of the time, mostly with 2 fours or more."),
        ((0.6, 0.6, 0.6, 0.6), "the better bid 60% of the time, even with no fours."),
        ((0.4, 0.4, 0.4, 0.4), "lets the better one pass 40% of the time."),
    ],
)
def test_advice_to_bid_what_is_probably_false_says_how_it_gets_by(themed, script, raising, said):  # noqa: F811
    endings = {"call": ends(0.4), "9x4": ends(0.2)}
    assert caption(Choice(*script(seen("44236", "8x4"), endings, {}, raising))).text.endswith(said)


def test_a_cost_that_the_risks_do_not_show_is_accounted_for(themed, script):  # noqa: F811
    choice = Choice(*script(seen("44236", "8x4"), {"call": ends(0.4), "9x4": ends(0.2)}))
    rest = "The rest of the cost"
    plain = caption(choice, cost=0.18).text
    assert rest not in plain
    assert rest in caption(choice, cost=0.3).text
    less = "less than the added risk"
    assert less in caption(choice, cost=0.01).text and less not in plain


def test_a_plain_count_is_joined_to_the_picture_s_total(themed, script):  # noqa: F811
    view, endings = seen("23356", "11x5"), {"12x4": ends(0.9), "call": ends(0.1)}
    assert "about 6.0 fives. The bids make that 8.0. That is short of 11" in (
        caption(Choice(*script(view, endings, {5: 2}))).text
    )
    assert "The bids" not in caption(Choice(*script(view, endings))).text


def test_a_bluff_on_the_next_seat_s_own_face_says_so(themed, script):  # noqa: F811
    view = seen("44236", "3x2 4x5 6x3 8x4")
    text = caption(Choice(*script(view, {"call": ends(0.4), "8x5": ends(0.1)}))).text
    assert "Ana has bid fives too" in text


def test_a_believed_bid_admits_to_being_less_true_and_gives_the_whole_risk(themed, script):  # noqa: F811
    endings = {"6x3": ends(0.3, 0.1, back=0.3), "6x2": ends(0.05, 0.1, back=0.3)}
    text = caption(Choice(*script(seen("33456", "4x2 4x3 5x3"), endings))).text
    assert "less often true" in text and "the better one 5%. With later turns" in text
    assert text.endswith(" and 15%.")


def test_a_better_bid_at_about_even_odds_says_how_it_gets_by(themed, script):  # noqa: F811
    choice = Choice(*script(seen("44236", "5x5", SHORT), {"call": ends(0.6), "6x4": ends(0.1)}))
    assert choice.better.true == 0.53 and "only if called" in caption(choice).text


def test_dice_that_the_next_seat_nearly_always_holds_explain_nothing(themed, script, monkeypatch):  # noqa: F811
    choice = Choice(*script(seen("44236", "8x4"), {"call": ends(0.4), "9x4": ends(0.2)}))
    monkeypatch.setattr(Odds, "raising", lambda *_: {0: Raising(0.1, 0), 1: Raising(0.9, 0.7)})
    assert caption(choice).text.endswith(
        "cannot see your cup, and raises the better bid 70% of the time."
    )


def test_one_s_own_risk_comes_before_aiming_at_a_cup(themed, script):  # noqa: F811
    for risk, said in ((0.1, False), (0.25, True)):
        endings = {"4x5": ends(later=risk, back=0.8), "5x5": ends(0, 0.1, 0, 0.8, losers={3: 0.6})}
        title, text = caption(Choice(*script(seen("55536", "", SHORT), endings)))
        assert (title != "Aim at the short cup") == ("Your move loses a die" in text) == said


def test_aiming_at_a_cup_says_how_and_owns_up_to_a_greater_risk(themed, script):  # noqa: F811
    view = seen("55536", "", ("23456", "2", "23456"))
    endings = {
        "4x5": ends(0.1, losers={2: 0.4}),
        "5x5": ends(0.15, 0, 0.4, losers={1: 0.4, 3: 0.2}),
    }
    title, text = caption(Choice(*script(view, endings)), cost=0.1)
    assert title == "Aim at the bigger cup"
    assert "Ana is next, and wrongly calls the better bid 40% of the time. That is worth" in text


def test_aiming_past_the_next_seat_says_how_the_bid_gets_there(themed, script):  # noqa: F811
    endings = {"4x5": ends(later=0.1, back=0.8), "5x5": ends(0, 0.1, 0.1, 0.2, losers={3: 0.6})}
    text = caption(Choice(*script(seen("55536", "", SHORT), endings))).text
    assert "Ana raises the better bid 90% of the time, so a higher one goes round to Cy" in text


def test_a_bid_that_loses_more_often_than_it_is_false_says_when(themed, script):  # noqa: F811
    for later, said in ((0.4, True), (0.05, False)):
        endings = {"call": ends(0.9), "3x5": ends(later=later, back=0.8)}
        text = caption(Choice(*script(seen("55536", "3x4"), endings))).text
        assert ("Even a true bid can lose later" in text) == said


def test_the_standing_bid_has_its_line_in_the_sum_though_it_adds_nothing(themed, script):  # noqa: F811
    view = seen("44236", "3x4 5x4 5x5 7x4")
    (call,) = script(view, {"call": ends(0.5)})
    assert terms.terms_of(view, [call.sum], NAMES)[-1].title == "Cy bid 7 fours"


def test_an_exact_call_that_is_the_greater_risk_says_that_it_is_worth_it(themed, script):  # noqa: F811
    game = read_game("rules: exact_call\ncups: 2 / ??? / ??\nB: 2x3; C: 3x3")
    endings = {"4x3": ends(0.3), "exact": ends(0.2)}
    choice = Choice(*script(game.view(0), endings))
    choice.better.true = 0.4
    assert "wins you a die back. That is worth the added risk" in caption(choice, cost=0.1).text


def test_a_seat_s_line_in_the_sum_names_every_face_that_it_bid(themed, script):  # noqa: F811
    view = seen("44236", "4x5 5x2 5x3 6x2 7x3")
    (call,) = script(view, {"call": ends(0.5)}, {3: 1})
    assert terms.terms_of(view, [call.sum], NAMES)[-1].title == "Cy bid fives and threes"


def test_a_bid_that_counts_against_its_own_face_says_why(themed, script):  # noqa: F811
    endings = {"8x4": ends(0.8), "call": ends(0.2)}
    one_chose_fives = Choice(*script(seen("44236", "3x4 5x4 5x5 7x4"), endings, {4: -2}))
    assert "You named" not in caption(one_chose_fives).text
    view = seen("44236", "3x4 5x4 6x4 7x4")
    choice = Choice(*script(view, endings, {4: -2}))
    assert "You named fours first" in caption(choice).text
    assert terms.terms_of(view, [choice.better.sum], NAMES)[-1].note == "may only be following"


@pytest.mark.parametrize(
    ("cup", "bids", "moves", "title"),
    [
        ("55536", "", ("4x5", "4x3"), "Your bid shows your cup"),
        ("55536", "2x5 2x6 3x2 3x3", ("4x5", "4x3"), "No need to go so high"),
        ("23456", "", ("4x3", "4x5"), "Press harder"),
    ],
)
def test_without_an_idea_it_says_how_the_bids_differ(themed, script, cup, bids, moves, title):  # noqa: F811
    endings = (ends(later=0.4, back=0.8), ends(later=0.1, back=0.8))
    choice = Choice(*script(seen(cup, bids), dict(zip(moves, endings, strict=True))))
    assert fault(choice).kind.is_finding and caption(choice)[0] == title


def test_a_sum_that_is_short_of_a_bid_is_not_quoted_for_it(themed, script):  # noqa: F811
    view = after(["1225", "2", "23", ""], "2x6", opener=2).view(0)
    choice = Choice(*script(view, {"call": ends(0.7), "3x2": ends(0.1)}))
    assert "come to about 2.0 sixes" in caption(choice).text
    choice.played.sum = choice.played.sum._replace(added={2: -2})
    assert caption(choice).text.startswith("Beyond your own dice, a bid of 2 sixes needed only 1 ")


@pytest.mark.parametrize(
    ("pushed_to", "said"),
    [("9x6", "needs 8 from the other cups, and not just 6"), ("7x6", "more to threes than to six")],
)
def test_overreaching_says_why_that_bid_is_easier_to_call(themed, script, pushed_to, said):  # noqa: F811
    endings = {
        "5x5": ends(0, 0.4, back=0.8, back_as="7x3"),
        "6x5": ends(0, 0.1, back=0.8, back_as=pushed_to),
    }
    assert said in caption(Choice(*script(seen("55536", "4x3"), endings, {3: 2}))).text


def test_leaving_room_names_the_raise_that_is_left(themed, script):  # noqa: F811
    (case,) = (case for kind, *case in CASES if kind is Fault.LEAVE_ROOM)
    text = caption(Choice(*script(*case))).text
    assert "your safest raise is then 10 fives" in text and "6 fives is enough" in text


def test_a_seat_s_note_is_of_the_last_bid_that_it_let_pass(themed, script):  # noqa: F811
    view = seen("44236", "2x4 2x5 3x2 3x3 4x4 5x3")
    (raised,) = script(view, {"5x4": ends(0.1)}, {4: 1})
    assert terms.terms_of(view, [raised.sum], NAMES)[-1].note == "did not call 4 fours"


def test_a_line_says_what_decided_it(themed):
    reveal = after(["23", "45", "66", "14"], "1x2", "2x4", "2x6", "4x4", "5x4", "call").reveal
    assert TEXT.fact_text(Ending(0, reveal, dice.Bid(4, 4)), NAMES) == (
        "The turn comes back to you at 4 fours. Ana calls your 5 fours. The cups hold 3 fours, so "
        "you lose a die."
    )


@pytest.mark.parametrize(
    ("cup", "better", "said"),
    [
        ("44236", "8x6", "a higher face needs no more dice"),
        ("42226", "9x2", "Your cup holds 3 two"),
    ],
)
def test_a_wrong_call_is_told_why_the_raise_is_on_another_face(themed, script, cup, better, said):  # noqa: F811
    ending = {"call": ends(0.8), better: ends(0.1)}
    title, text = caption(Choice(*script(seen(cup, "8x4"), ending, {4: 3})))
    assert title == "A bid is evidence" and said in text
