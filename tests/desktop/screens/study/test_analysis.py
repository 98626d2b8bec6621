import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from ai import coach
from ai.cancel import Cancel
from core import doudizhu, read_game
from desktop.games import GAMES
from desktop.screens.study.findings import examine
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import CARDS, DICE
from tests.desktop.screens.study.helpers import (
    HAND,
    PATIENCE,
    ROUND,
    click_row,
    review,
    settled,
    shown,
    study,
    type_in,
)

ENDING = "hands: 3 55 K A 2 / 4 / 66 7 8 9\nlandlord: B\nA: 3; B: 4"


@pytest.mark.parametrize("text", [HAND, ROUND])
def test_the_choices_are_the_coachs_own_and_hold_the_move_played(window, qtbot, text):
    page = study(window, qtbot, text)
    for turn in page.review.turns:
        page.playback.go_to(turn.number)
        verdicts = settled(qtbot, page).analysis.choices.list.verdicts
        assert verdicts[0].played.move == page.review.decisions[turn.number].verdict.best.move
        assert coach.hints(turn.view, against=page.record.players)[0] in (
            it.played.move for it in verdicts if not it.cost
        )
        played = verdicts[page.analysis.choices.list.currentRow()]
        assert played == page.review.decisions[turn.number].verdict
        assert "Played" in page.analysis.choices.list.currentItem().text()
    assert set(page.analysis.holdings.found) == set(range(1, turn.view.seats))
    assert page.analysis.holdings.accessibleDescription().startswith("Player B: ")


def test_the_choices_begin_with_the_move_that_the_reason_names(scripted_coach, monkeypatch):
    view = read_game("cups: 22346 / 555").view(0)
    *others, better, played = (coach.judge(view, move) for move in view.legal_moves()[:8])
    move, named = played.played.move, played._replace(best=better.played)
    monkeypatch.setattr(coach, "choices", lambda *_, **__: [*others, better, played])
    monkeypatch.setattr(coach, "decide", lambda turn, *_: coach.Decision(turn, named, None, None))
    found = next(examine(0, view, move, move, "master", Cancel()))
    assert found.choices == [better, *others[:3], played]


def test_a_cost_has_the_same_bar_whatever_is_listed_beside_it(scripted_coach, window, qtbot):
    listed = study(window, qtbot, ROUND).analysis.choices.list
    first = listed.verdicts[0]
    verdicts = [first._replace(cost=first.stake * cost / 100) for cost in (10, 25, 80)]
    for shown_rows, shares in ((verdicts[:2], [0.2, 0.5]), (verdicts, [0.2, 0.5, 1])):
        listed.fill(listed.game, shown_rows, None, None)
        assert list(map(listed._share_of_bar, shown_rows)) == shares


def test_a_bids_cost_has_no_second_figure_to_disagree_with(scripted_coach, window, qtbot):
    scripted_coach.good = [doudizhu.parse_move("bid 1")]
    page = study(window, qtbot, HAND)
    page.playback.go_to(0)
    note = settled(qtbot, page).analysis.choices.note.text().splitlines()[-1]
    assert note == "Cost 50: it scores fewer points on average"


def test_any_cards_can_be_clicked_and_rated_and_the_game_is_kept_intact(window, qtbot):
    page = study(window, qtbot, HAND)
    page.playback.go_to(1)
    for card in page.line.position.hands[0][-2:]:
        click(page.board, page.board.place_of(card).toPoint())
    assert page.analysis.move_input.field.text() == "RB"
    click(page.analysis.move_input.play)
    rocket = doudizhu.parse_move("BR")
    verdict = settled(qtbot, page).analysis.findings.decision.verdict
    assert verdict == coach.judge(page.line.position.view(0), rocket, against=page.record.players)
    assert "Tried: Rocket" in page.analysis.card.spoken
    assert {rocket, page.line.own_move} <= {
        v.played.move for v in page.analysis.choices.list.verdicts
    }
    press(window, Key.Key_Return)
    assert page.line.position.moves[-1] == rocket and "not known" in page.analysis.card.spoken
    press(window, Key.Key_Escape)
    assert window.page is page and page.line.positions[-1] == read_game(HAND)


def test_a_move_that_cannot_be_made_is_refused_with_its_reason(window, qtbot):
    page = study(window, qtbot, HAND)
    page.playback.go_to(1)
    press(window, "m")
    type_in(page.analysis.move_input.field, "pair of 5s\r")
    assert "You don’t hold those cards" in page.analysis.refusal.text()
    assert page.analysis.refusal.isVisible() and page.line.branch is None


def test_a_line_of_ones_own_is_played_for_every_known_seat(scripted_coach, window, qtbot):
    scripted_coach.good = [doudizhu.parse_move("55")]
    page = study(window, qtbot, ENDING)
    assert page.line.index == 0 and page.analysis.findings.decision.verdict.grade.is_mistake
    press(window, "m")
    type_in(page.analysis.move_input.field, "55\r")
    assert not settled(qtbot, page).analysis.findings.decision.verdict.grade.is_mistake
    press(window, Key.Key_Return)
    assert list(shown(page.board)) == [0, 1, 2]
    click(page.analysis.move_input.spoken[doudizhu.PASS])
    press(window, Key.Key_Right)
    assert settled(qtbot, page).analysis.findings.decision.turn.view.seat == 2
    assert "The coach’s choice: " in page.analysis.card.spoken
    click(page.analysis.card.step_in)
    assert page.line.index == 3 and page.moves.item(0).text() == "What if"
    click(page.analysis.card.leave)
    assert (page.line.index, list(shown(page.board))) == (0, [0])


def test_the_mistakes_can_be_walked_through(scripted_coach, window, qtbot):
    page = review(window, qtbot, DICE)
    turns = [made.turn.number for made in page.review.mistakes]
    assert len(turns) > 2
    page.playback.go_to(turns[0])
    for key, expected in (("n", turns[1]), ("n", turns[2]), ("p", turns[1])):
        press(window, key)
        assert page.line.index == expected
    page.analysis.tabs.select("choices")
    click_row(settled(qtbot, page).analysis.choices.list, 0)
    assert page.line.branch == turns[1]
    press(window, "p")
    assert (page.line.index, page.line.branch) == (turns[0], None)
    press(window, "p")
    assert page.line.index == turns[-1]
    click(page.review.next_mistake)
    assert page.line.index == turns[0]


@pytest.mark.parametrize(
    "text", ["hands: ? / 33466999TKKKAA2BR / ?\nA: 5; B: T; A: Q", ROUND, "cups: ?? / ??\nA: 1x2"]
)
def test_what_was_filled_in_is_never_shown_or_judged(window, qtbot, text):
    page = study(window, qtbot, text)
    known = list(page.studied.end.known_seats)
    press(window, Key.Key_Home, "u")
    for _ in range(page.line.last + 2):
        settled(qtbot, page)
        assert list(shown(page.board)) == known and not getattr(page.board.scene, "extra", ())
        view = page.analysis.findings and page.analysis.findings.decision.turn.view
        assert not view or (view.seat in known and not getattr(view, "extra", ()))
        said = (
            page.board.accessibleDescription()
            + page.analysis.card.spoken
            + page.moves.item(1).text()
        )
        assert "Found" not in said and "loses" not in said
        press(window, Key.Key_Right)
    assert page.line.position == page.studied.end and not page.header.play_on.isVisible()


def test_an_ending_is_handed_to_the_solver(window, qtbot):
    page = study(window, qtbot, "hands: 3 55 / 4 K\nlandlord: A")
    assert "The coach’s choice: Pair of fives" in page.analysis.card.spoken
    page.header.solve.trigger()
    qtbot.waitUntil(lambda: window.page.verdict.text() == "You win with: 5\xa05", timeout=PATIENCE)


@pytest.mark.parametrize(
    ("slot", "rules", "language"),
    [(DICE, "perudo seats=6 dice=2", "es"), (CARDS, "grab-and-double", "zh_CN")],
)
def test_house_rules_fit_every_window_and_the_text_reads_back(
    scripted_coach, window, qtbot, slot, rules, language
):
    window.settings.language = language
    qtbot.wait(1)
    page = review(window, qtbot, slot, rules)
    for size in (window.minimumSize().toTuple(), (1280, 800)):
        window.resize(*size)
        qtbot.wait(50)
        for part in page.findChildren(QAbstractButton):
            if part.isVisible():
                assert part.visibleRegion().boundingRect() == part.rect()
        page.analysis.tabs.select("choices")
        qtbot.wait(1)
        choices = page.analysis.choices.list
        assert choices.count() * choices.row_height <= choices.viewport().height()
    page.playback.go_to(0)
    page.header.all_up.toggle()
    while page.line.forward():
        page.playback.play()  # which shows the position, and spares the coach
        assert not page.board.grab().isNull()
    page.header.copy.trigger()
    text, end = QApplication.clipboard().text(), page.studied.end
    assert "seed" not in text and end.seed not in text
    assert (read_game(text).moves, read_game(text).scores) == (end.moves, end.scores)


def test_the_place_survives_a_change_of_language(window, qtbot):
    page = study(window, qtbot, HAND)
    page.playback.go_to(2)
    window.settings.language = "es"
    qtbot.waitUntil(lambda: window.page is not page)
    assert window.page.line.index == 2 and isinstance(window.page.route, routes.Review)
    window.back()
    assert window.page.editor.toPlainText() == HAND


def test_a_reason_for_another_seat_does_not_call_two_seats_you(window, qtbot, monkeypatch):
    page = study(window, qtbot, "cups: 22 / 34; B: 3x6; A: call")
    page.playback.go_to(0)
    press(window, "u")
    decision = settled(qtbot, page).analysis.findings.decision
    monkeypatch.setattr(GAMES["dice"].parts.coach_text, "explain", lambda _, names: ("", names[0]))
    (card := page.analysis.card).tell_decision(decision, page.line)
    assert (card.listener.text(), card.text.text()) == ("THE COACH, TO PLAYER B", "“Player”")


def test_another_seats_turn_recalls_your_moves_on_either_side_and_can_be_judged(
    scripted_coach, window, qtbot
):
    page = study(window, qtbot, "cups: 22346 / 555; A: 2x2; B: 3x5; A: 7x5; B: call")
    page.playback.go_to(1)
    card = page.analysis.card
    assert "Player B: 3 fives" in card.spoken and "chance to win goes from" in card.spoken
    last, coming = card.accessibleDescription().split(". ")
    assert last.endswith(": 2 twos") and coming == "Your next move · Blunder: 7 fives"
    click(card.judge)
    assert settled(qtbot, page).analysis.findings.decision.turn.view.seat == 1
