from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

import ai
from ai import coach
from ai.lessons.doudizhu import IDEAS
from desktop.games import GAMES
from desktop.games.doudizhu.options import COUNTER
from desktop.records.learning import drills, ideas, lessons
from desktop.shell import routes
from desktop.ui.widgets import Button
from tests.desktop import made_up_course
from tests.desktop.playing import Key, click, move_by_keys, move_by_mouse, press
from tests.desktop.records.helpers import CARDS, DICE, play_until
from tests.desktop.screens.study.helpers import settled

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def small_course(monkeypatch, themed, scripted_coach):
    made_up_course.install(monkeypatch, GAMES.values())


def first_position(window, game):
    window.go(routes.Lesson(game, "rare"))
    click(window.page.other)
    return window.page, window.page.way


def recommended(qtbot, learn):
    qtbot.waitUntil(learn.next.start.isEnabled, timeout=PATIENCE)
    return learn.next.title.text()


def judged(qtbot, way):
    qtbot.waitUntil(lambda: bool(way.slip.buttons), timeout=PATIENCE)
    return way.slip.title.text()


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_taken_from_home_by_keyboard_and_earns_its_stars(window, qtbot, game):
    click(window.page.learn)
    (learn := window.page).games.select(game)
    assert recommended(qtbot, learn) == "Rare"
    press(window, Key.Key_Return)
    page = window.page
    press(window, Key.Key_Return)
    assert "First look" in window.page.way.slip.spoken and not window.page.my_turn
    press(window, Key.Key_Return)
    assert "Then move" in window.page.way.slip.spoken
    press(window, Key.Key_Return)
    exceptions = 0
    for exercise in page.sitting.exercises:
        table = window.page
        assert table.game == exercise.position and "Your move." in table.advice.said
        move_by_keys(table, exercise.right[0])
        assert table.way.slip.spoken.startswith("Right!") and table.game == exercise.position
        exceptions += "exception" in table.way.slip.spoken
        press(window, Key.Key_Return)
    assert window.page is page and exceptions == 1 and "6 of 6" in page.side.accessibleName()
    window.back()
    assert learn.chapters.lines["rare"].stars.earned == 3 and recommended(qtbot, learn) == "Named"
    assert window.store.games_stored() == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_answer_is_explained_and_tried_again_but_stays_missed(window, qtbot, game):
    table, way = first_position(window, game)
    move_by_mouse(table, way.exercise.tempting)
    assert judged(qtbot, way).startswith("Not quite") and way.slip.text.text()
    click(way.slip.buttons[-1])
    move_by_mouse(table, way.exercise.right[0])
    assert judged(qtbot, way) == "Right!" and way.sitting.results == [False]
    assert drills.tally(window.store, game).waiting == 1


@pytest.mark.parametrize("asks", [True, False])
def test_the_coachs_reason_waits_for_a_request_or_a_second_wrong_answer(
    window, qtbot, monkeypatch, asks
):
    monkeypatch.setattr(GAMES["dice"].parts.coach_text, "explain", lambda *_: ("Call.", "Why."))
    table, way = first_position(window, "dice")
    move_by_mouse(table, way.exercise.tempting)
    assert judged(qtbot, way) == "Not quite" and way.slip.text.text() == "Remember: The rule."
    click(way.slip.buttons[0 if asks else -1])
    if not asks:
        move_by_mouse(table, way.exercise.tempting)
    assert judged(qtbot, way) == "Not quite. Call." and way.slip.text.text() == "Why."


def test_a_wrong_answer_at_an_exception_is_not_sent_back_to_the_rule(window, qtbot):
    window.go(routes.Lesson("dice", "rare"))
    sitting = window.page.sitting
    sitting.exercises.sort(key=lambda it: not it.is_exception)
    click(window.page.other)
    move_by_mouse(window.page, sitting.exercises[0].tempting)
    judged(qtbot, way := window.page.way)
    assert "does not hold" in way.slip.spoken and "The rule." not in way.slip.spoken


def test_a_hint_says_its_price_and_a_right_answer_after_it_is_helped(window):
    table, way = first_position(window, "dice")
    assert "won’t count towards your stars" in table.advice.said
    press(window, "h")
    move_by_mouse(table, way.exercise.right[0])
    assert way.slip.title.text() == "Right, with a hint." and way.sitting.results == [False]
    assert way.slip.pips.icons[:2] == ["bulb", None]
    assert way.slip.pips.accessibleName() == "0 of 6 right at the first try, and 1 with a hint"


def test_a_wrong_answers_slip_leaves_your_plate_clear_in_the_smallest_window(window, qtbot):
    window.resize(960, 540)
    table, way = first_position(window, "dice")
    move_by_mouse(table, way.exercise.tempting)
    judged(qtbot, way)
    QApplication.processEvents()
    plate = table.stage.scaling.rect(table.stage.frame["plate", table.seat].rect)
    assert way.slip.paper.mapTo(table.stage, QPoint()).y() >= plate.bottom()


def test_a_lesson_has_the_counter_whatever_the_setting(window):
    COUNTER.set(window.settings, False)
    table, _ = first_position(window, "doudizhu")
    assert "counter" in table.stage.frame


def test_a_move_that_only_the_coach_accepts_is_right(scripted_coach, window, qtbot):
    exercise = lessons.positions(ai.course("dice")[0], 0)[0]
    scripted_coach.good = [*exercise.right, exercise.tempting]
    table, way = first_position(window, "dice")
    move_by_mouse(table, exercise.tempting)
    assert judged(qtbot, way) == "That works too." and way.sitting.results == [True]


def test_an_answer_is_still_judged_after_a_visit_to_the_settings(window, qtbot, monkeypatch):
    go_on, decide = Event(), coach.decide
    monkeypatch.setattr(coach, "decide", lambda turn, _: go_on.wait() and decide(turn))
    table, way = first_position(window, "dice")
    move_by_mouse(table, way.exercise.tempting)
    window.go(routes.Settings())
    go_on.set()
    window.back()
    assert judged(qtbot, way).startswith("Not quite")


def test_hints_nudge_and_then_answer_and_a_lesson_that_is_left_goes_on(window):
    table, way = first_position(window, "doudizhu")
    press(window, "h")
    assert "Look again." in table.advice.said and table.my_turn
    press(window, "h")
    assert "Because of" in way.slip.spoken and way.sitting.results == [False]
    window.retranslate()
    click(window.page.main)
    assert window.page.way.exercise == way.sitting.exercises[1]


def test_without_the_engine_a_wrong_answer_gets_the_nudge(window, monkeypatch):
    monkeypatch.setattr(ai, "is_available", lambda game, level, *_: level != "master")
    table, way = first_position(window, "doudizhu")
    move_by_mouse(table, way.exercise.tempting)
    click(way.slip.buttons[0])
    assert way.slip.text.text() == "Look again."


def test_the_arrows_move_between_lessons(window):
    window.go(routes.Learn("dice"))
    window.page.chapters.lines["rare"].setFocus()
    for key, name in ((Key.Key_Down, "named"), (Key.Key_Right, "plain"), (Key.Key_Down, "rare")):
        press(window, key)
        assert window.page.chapters.lines[name].hasFocus()


def test_statistics_lead_to_the_misses_whose_reviews_lead_to_the_lesson_and_back(window, qtbot):
    table = window.store.new_table(DICE, "seats=2 dice=3")
    record = window.store.record(play_until(window.store, table, lambda it: it.hand_over).record_id)
    window.coaching.review(record)
    qtbot.waitUntil(lambda: window.coaching.idle, timeout=PATIENCE)
    costliest = ideas.usual_tallies(window.store, "dice").ideas[0]
    window.go(routes.Learn("dice"))
    assert recommended(qtbot, window.page).lower() == costliest.idea.name
    assert f"missed it {len(costliest.misses)} times" in window.page.next.reason.text()

    window.go(routes.Statistics())
    statistics = window.page
    qtbot.waitUntil(lambda: bool(statistics.dashboard.ideas.panels), timeout=PATIENCE)
    _, misses, *_ = statistics.dashboard.ideas.panels[0].findChildren(Button)
    misses.click()
    click(window.page.header.onward)
    review = settled(qtbot, window.page)
    assert review.line.index == costliest.misses[1].turn
    click(review.analysis.card.lesson)
    assert window.page.lesson.idea == costliest.idea
    window.back()
    assert window.page is review and review.line.index == costliest.misses[1].turn
    window.back()
    assert window.page is statistics


def test_a_lessons_drill_leads_to_its_lesson_and_back(window, qtbot):
    lesson = ai.course("dice")[1]
    drills.from_lesson(window.store, lesson.idea, lesson.worked)
    window.go(routes.Drills("dice"))
    click((page := window.page).card.start)
    qtbot.waitUntil(lambda: window.page is not page, timeout=PATIENCE)
    move_by_mouse(window.page, lesson.worked.right[0])
    qtbot.waitUntil(lambda: bool(page.feedback.title.text()), timeout=PATIENCE)
    click(page.feedback.lesson)
    assert window.page.lesson == lesson
    window.back()
    assert page.feedback.isVisible() and page.feedback.title.text() == "Right!"


def test_a_lesson_that_suits_none_of_your_house_rules_is_not_next(window, qtbot, monkeypatch):
    bid = next(it for it in IDEAS if it.name == "bid")
    first, *later = ai.course("doudizhu")
    course = first._replace(idea=first.idea._replace(suits=bid.suits)), *later
    monkeypatch.setattr("ai.course", lambda game: course)
    for rules, expected in ("bidding=grab", "Named"), ("classic", "Rare"):
        table = window.store.new_table(CARDS, rules)
        play_until(window.store, table, lambda table: table.hand_over)
        window.go(routes.Learn("doudizhu"))
        assert recommended(qtbot, window.page) == expected
        window.back()
