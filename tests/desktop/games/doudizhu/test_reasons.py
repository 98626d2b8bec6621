"""The card coach's words."""

import re

import pytest

import ai
from ai import coach
from ai.coach import Decision, Explanation, Grade, Option, PlayedTurn, Verdict
from ai.coach.advisor import advisor_of
from ai.coach.doudizhu.kinds import Difference, Fault, Merit
from core import positions_from
from core.doudizhu import from_position, parse_move, write_ranks
from desktop.games.doudizhu.reasons import merits, phrases
from desktop.games.doudizhu.reasons.coach_text import CardsCoachText
from desktop.games.doudizhu.reasons.merit_headlines import merit_headlines
from desktop.games.doudizhu.reasons.pictures import HandPicture, Row, split_picture
from desktop.games.doudizhu.study.tools import CardsTools
from desktop.games.doudizhu.suits import with_real_suits
from desktop.parts.coach_text import Scene
from desktop.ui.i18n import use_language
from tests.ai.coach.cards import choice_of
from tests.ai.coach.games import weak_game
from tests.ai.doudizhu.positions import ending

NAMES = ["You", "Mei", "Pip"]
VIEW = ending(("569TAAA2B", "3447789JQR", "33556688TTJQQKK")).view(0)
VERDICT = Verdict(
    Grade.BLUNDER, Option(parse_move("5AAA"), 0, 0.4), Option(parse_move("B"), 1, 0.8)
)


def caption(fault):
    decision = Decision(PlayedTurn(0, VIEW, VERDICT.played.move), VERDICT, fault, None)
    return CardsCoachText().fault_caption(decision, NAMES)


def test_a_reason_reads_as_advice_and_names_the_cards(themed):
    title, text = caption(coach.fault_of(VIEW, VERDICT))
    assert title == "Draw out the red joker first"
    assert text.startswith("The black joker brings down the red joker") and "2 and A," in text


def test_a_finding_has_advice_for_its_headline_and_owns_to_being_a_part(themed):
    shares = {"often": 0.3, "better_often": 0.6}
    figures = {"part": "keep_an_answer", "kept": "AAA", **shares}
    part, whole = (caption(Explanation(Fault.PLAY_OUTS, partly=it, **figures)) for it in (1, 0))
    assert part[0] == "Keep your A‑A‑A as an answer"
    assert "whole reason" in part.text and "whole reason" not in whole.text


@pytest.mark.parametrize(("chance", "said"), [(0.504, False), (0.6, True)])
def test_a_chance_that_reads_as_even_is_not_called_above_it(themed, chance, said):
    text = caption(Explanation(Fault.CLOSE_BID, too_high=0, chance=chance)).text
    assert ("Above an even chance" in text) == said


@pytest.mark.parametrize(
    ("figures", "said"),
    [
        ({"plan": ">88"}, "the plan is to go out with your 8‑8."),
        (
            {"plan": "+9 ^2 >A >A >88"},
            "follow with your 9, win the lead with your 2, lead your A, then A, and then go out",
        ),
        ({"plan": ">3", "finisher_seat": 2}, "lead your 3, and then let Pip go out."),
        ({"plan": ">88", "is_a_long_shot": 1}, "your best chance is to go out"),
        ({"plan": "88"}, phrases.UNKNOWN),
    ],
)
def test_a_plan_is_told_step_by_step(themed, figures, said):
    assert said in caption(Explanation(Fault.GO_OUT, **figures)).text


def test_a_kept_card_that_is_seldom_used_is_said_to_matter_all_the_same(themed):
    said = [caption(Explanation(Fault.HOLD_BACK, **it)).text for it in ({}, {"in_the_gains": 1})]
    assert ["most of the difference" in it for it in said] == [False, True]


@pytest.mark.parametrize(("better", "has_counts"), [("34567", False), ("3", True)])
def test_a_picture_of_the_same_plays_in_another_order_has_no_counts(window, better, has_counts):
    table = ("345679", "4AA", "6QJ")
    choice, scene = (
        choice_of([table], "9", better),
        Scene(ending(table), NAMES, (), window.settings),
    )
    said = split_picture((choice.split, choice.better_split), scene).accessibleName()
    assert ("loose play" in said, "only the order" not in said) == (has_counts, has_counts)


def test_the_cost_of_a_play_is_never_put_in_points(themed):
    verdict = VERDICT._replace(played=Option(VERDICT.played.move, -9, 0.8), cost=1)
    decision = Decision(PlayedTurn(0, VIEW, verdict.played.move), verdict, None, None)
    said = CardsTools().cost_meaning(decision)
    assert "wins as often" in said and not re.search(r"\d", said)


def test_every_plain_difference_has_words_of_its_own(themed):
    said = {caption(Explanation(Fault.PLAY_OUTS, plain=it.value)).text for it in Difference}
    assert len(said - {caption(Explanation(Fault.PLAY_OUTS)).text}) == len(Difference)


def test_the_counts_go_under_a_title_that_leaves_them_no_room(window):
    row = Row(
        "After the J‑J‑J‑Q‑Q‑Q‑5‑5‑7‑7", [(parse_move("33"), -1)], "no sure winners", "1 loose"
    )
    scene = Scene(ending(("335", "4", "6")), NAMES, (), window.settings, compact=True)
    picture, heights = HandPicture([row], scene), []
    for width in (600, 240, 600):
        picture.resize(width, picture.height())
        picture.grab()
        heights.append(picture.height())
    assert heights[0] == heights[2] < heights[1]


def test_the_legend_lists_the_high_cards_that_the_marks_go_by(window):
    scene = Scene(ending(("335K", "4AAR", "6QJ")), NAMES, (), window.settings)
    assert HandPicture([], scene).legend().endswith("red joker, A‑A and Q.")


@pytest.mark.parametrize("weights", [(0,), (1, 0), (-1, 0), (1, -1)])
def test_the_legend_explains_only_the_marks_that_are_drawn(window, weights):
    scene = Scene(ending(("335K", "4AAR", "6QJ")), NAMES, (), window.settings)
    rows = [Row("", [(parse_move("K"), weight)], "", "") for weight in weights]
    legend = HandPicture(rows, scene).legend()
    assert ("green" in legend, "hollow red" in legend) == (1 in weights, -1 in weights)
    use_language("zh_CN")
    try:
        assert "。 " not in HandPicture(rows, scene).legend()
    finally:
        use_language("en")


@pytest.mark.parametrize("figures", [{}, {"cards": "no such card", "kept": "33344", "often": 3}])
def test_every_kind_has_words_even_with_the_figures_of_a_damaged_import(themed, figures):
    texts = {caption(Explanation(kind, **figures)).text for kind in Fault}
    assert len(texts) == len(Fault) and not any(re.search("[{}]", text) for text in texts)
    assert all(map(merits.merit_pattern, Merit)) and set(merit_headlines()) == set(Merit)


def test_the_merits_of_a_real_hand_leave_no_blank_unfilled(themed):
    for game in weak_game("doudizhu", "words")[:-1:2]:
        view = game.view(game.to_act)
        move = view.legal_moves()[-1]
        text = CardsCoachText().merit_caption(view, move, coach.merit_of(view, move), NAMES).text
        assert text and phrases.UNKNOWN not in text


def test_rounding_never_makes_something_certain(themed):
    said = [phrases.often_text(share) for share in (0, 0.01, 0.99, 1)]
    assert said == ["never", "hardly ever", "in nearly every deal", "in every deal"]


@pytest.mark.parametrize(
    ("outline", "said"),
    [
        ("AA ? ?", "the A‑A and two singles"),
        ("K J", "the K and J"),
        ("?? ?", "a pair and a single"),
    ],
)
def test_a_short_hand_is_worded_by_the_ranks_or_else_the_shapes(themed, outline, said):
    assert phrases.hand_text(outline) == said


def test_a_better_move_that_scores_less_is_owned_to(themed):
    less = VERDICT._replace(best=VERDICT.best._replace(points=-1))
    said = ["scores less" in caption(coach.fault_of(VIEW, it)).text for it in (VERDICT, less)]
    assert said == [False, True]


def test_the_wins_given_up_are_those_between_the_chances_shown(themed):
    options = Option(VERDICT.played.move, -2, 0.001), Option(VERDICT.best.move, 4, 0.999)
    verdict = Verdict(Grade.BLUNDER, *options, cost=2.5)
    decision = Decision(PlayedTurn(0, VIEW, verdict.played.move), verdict, None, None)
    assert CardsTools().cost_meaning(decision).startswith("98 wins in 100 given up, plus 27")


@pytest.mark.parametrize(("language", "verb"), [("zh_CN", "出"), ("es", "jugar")])
def test_a_move_has_its_verb_where_the_sentences_need_one(themed, language, verb):
    use_language(language)
    try:
        assert phrases.move_phrase(VIEW, parse_move("5")).startswith(verb)
        assert verb not in phrases.hand_text("5")
    finally:
        use_language("en")


def test_two_close_shares_are_told_apart(themed):
    said = phrases.phrases_for({"often": 0.76, "better_often": 0.66}, NAMES)
    assert [re.findall(r"\d+", it) for it in said.values()] == [["76", "100"], ["66", "100"]]


def test_a_guessed_deal_keeps_the_suits_that_the_seat_can_see():
    real = next(it for it in weak_game("doudizhu", "words")[12:] if it.view(it.to_act).standing)
    view, seat = real.view(real.to_act), real.to_act
    hands = [write_ranks(real.view(other).hand) for other in range(3)]
    guess = from_position(hands, view.landlord, seat, view.standing, view.standing_seat)
    dressed = with_real_suits(guess, real)
    assert dressed.hands[seat] == real.hands[seat] != guess.hands[seat]
    assert [dressed.view(it) for it in range(3)] == [guess.view(it) for it in range(3)]
    cards = [card for pile in (*dressed.hands, *real.laid) for card in pile]
    assert len(set(cards)) == len(cards) and dressed.laid[0] in real.laid


@pytest.mark.parametrize("seed", ["words", "suits", "extra"])
def test_a_guessed_landlord_holds_the_very_extra_cards_that_were_shown(seed):
    turns = weak_game("doudizhu", seed)[:-1]
    real = next(it for it in turns if it.view(0).plays and it.to_act != it.landlord)
    view, shown = real.view(real.to_act), real.faces(real.to_act).extra
    hands = [write_ranks(real.view(other).hand) for other in range(3)]
    guess = from_position(hands, view.landlord, view.seat, view.standing, view.standing_seat)
    held = {*shown} & {*real.hands[view.landlord]}
    assert held and held <= {*with_real_suits(guess, real).hands[view.landlord]}


@pytest.mark.parametrize("rules", ["wild-cards", "two-player", "two-player wild deal=clumped"])
def test_a_variant_s_worst_moves_have_reasons_and_lines_that_can_be_played(themed, rules):
    advisor, text, shown = advisor_of("doudizhu"), CardsCoachText(), 0
    for game in weak_game("doudizhu", "words", rules)[:-1:7]:
        view, against = game.view(game.to_act), ("master",) * game.seats
        worst = min(rated := ai.rate_moves(view), key=rated.get)
        decision = coach.decide(PlayedTurn(0, view, worst))
        if decision.fault:
            assert phrases.UNKNOWN not in text.fault_caption(decision, NAMES).text
        if lines := advisor.contrast(view, decision.verdict, against, None):
            assert lines.start.view(view.seat).cards_to_go(view.seat) == view.cards_to_go(view.seat)
            for branch in filter(None, lines[1:]):
                *_, end = positions_from(lines.start, branch.moves)
                assert phrases.UNKNOWN not in text.fact_text(branch.fact, NAMES)
                shown += end.plays != lines.start.plays
    assert shown


def test_a_stand_in_is_named(themed):
    assert phrases.cards_text("T*JQKA 99*").endswith("(wild as 10) and 9‑9 (wild as 9)")
