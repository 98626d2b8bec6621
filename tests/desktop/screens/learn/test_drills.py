from threading import Event

import pytest
from PySide6.QtCore import QThreadPool
from shiboken6 import isValid

from ai import coach
from core import dice, doudizhu
from desktop.records import rows
from desktop.records.learning import drills
from desktop.records.storage.schema import DRILLS
from desktop.shell import routes
from desktop.table.page import TablePage
from desktop.table.ways.drill import Drilling
from desktop.table.ways.way import Playing
from tests.desktop.playing import Key, click, move_by_mouse, press, sit
from tests.desktop.records.helpers import add_drills

PATIENCE = 60_000


def open_drills(window, game):
    add_drills(window.store)
    window.go(routes.Drills(game))
    return window.page


def set_drill(window, qtbot, button):
    click(button)
    qtbot.waitUntil(lambda: isinstance(window.page, TablePage), timeout=PATIENCE)
    table = window.page
    assert table.my_turn and not table.way.aids.hints
    return table


def answer(qtbot, page, table, *, right):
    found = coach.choices(table.game.view(table.table.seat), against=table.table.players)
    move = next(it.played.move for it in found if it.grade.is_mistake != right)
    move_by_mouse(table, move)
    qtbot.waitUntil(lambda: bool(page.feedback and page.feedback.title.text()), timeout=PATIENCE)


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_a_wrong_answer_gets_a_second_try_but_only_the_first_counts(
    scripted_coach, window, qtbot, game
):
    page = open_drills(window, game)
    answer(qtbot, page, set_drill(window, qtbot, page.card.start), right=True)
    assert page.feedback.title.text() == "Right!" and "in 2 days" in page.feedback.schedule.text()

    first = set_drill(window, qtbot, page.feedback.next).game
    answer(qtbot, page, window.page, right=False)
    assert page.feedback.title.text() == "Not quite" and "Better: " not in page.feedback.card.spoken
    assert set_drill(window, qtbot, page.feedback.again).game == first
    answer(qtbot, page, window.page, right=True)
    assert page.feedback.title.text() == "Right!" and "in 1 day" in page.feedback.schedule.text()

    answer(qtbot, page, set_drill(window, qtbot, page.feedback.next), right=False)
    click(page.feedback.give_up)
    assert "Better: " in page.feedback.card.spoken and page.feedback.next.isVisible()
    assert drills.tally(window.store, game).due == 1


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_enter_alone_answers_nothing(scripted_coach, window, qtbot, game):
    table = set_drill(window, qtbot, open_drills(window, game).card.start)
    press(window, Key.Key_Return)
    assert window.page is table


def test_enter_starts_the_due_drills(scripted_coach, window, qtbot):
    press(open_drills(window, "dice"), Key.Key_Return)
    qtbot.waitUntil(lambda: isinstance(window.page, TablePage), timeout=30_000)
    assert isinstance(window.page.way, Drilling)


def test_all_drills_can_be_chosen_while_an_answer_is_being_graded(
    scripted_coach, window, qtbot, monkeypatch
):
    page, go_on, decide = open_drills(window, "dice"), Event(), coach.decide
    table = set_drill(window, qtbot, page.card.start)
    monkeypatch.setattr(coach, "decide", lambda turn, *_, **__: go_on.wait() and decide(turn))
    move_by_mouse(table, table.game.view(table.table.seat).legal_moves()[0])
    feedback = page.feedback
    feedback.overview.click()
    qtbot.waitUntil(lambda: not isValid(feedback))
    go_on.set()
    QThreadPool.globalInstance().waitForDone()
    qtbot.wait(20)
    assert drills.tally(window.store, "dice").due == 4
    window.go(routes.Settings())
    window.back()
    assert page.card.isVisible()


def test_a_card_drill_shows_every_turn_that_led_to_it(scripted_coach, window, qtbot):
    table = set_drill(window, qtbot, open_drills(window, "doudizhu").card.start)
    view = table.game.view(table.table.seat)
    assert table.log.turns.count() == len(view.bids + view.plays)


@pytest.mark.parametrize("landlord", [1, 2])
def test_the_plays_so_far_do_not_cover_the_play_to_beat(window, landlord):
    hands = ["56"] * 3
    hands[landlord] = "33344477889"
    game = doudizhu.from_position(hands, landlord, landlord).play(doudizhu.parse_move("3334447788"))
    game = game if game.to_act == 0 else game.play(doudizhu.PASS)
    table = sit(window, "doudizhu", "learn", game)
    click(table.log_button)
    frame, log = table.stage.frame, table.log.geometry().toRectF()
    play = [*game.faces(0).laid[0], ("name", 0)]
    assert table.log.isVisible() and len(play) == 11
    assert not any(log.intersects(table.stage.scaling.rect(frame[key].rect)) for key in play)


@pytest.mark.parametrize(("leader", "moves", "opens"), [(2, "6", True), (0, "346", False)])
def test_plays_so_far_open_unasked_only_where_they_cover_no_play(window, leader, moves, opens):
    game = doudizhu.from_position(["3A", "45", "67"], 0, leader)
    for move in moves:
        game = game.play(doudizhu.parse_move(move))
    casual = sit(window, "doudizhu", "learn", game).table
    window.go(Playing(casual, Drilling("", print)))
    assert window.page.log.isVisible() == opens


def test_two_long_plays_lie_apart(window):
    game = doudizhu.from_position(["2R", "3344556677A", "8899TTJJQQA"], 1, 1)
    for move in ("3344556677", "8899TTJJQQ"):
        game = game.play(doudizhu.parse_move(move))
    frame = sit(window, "doudizhu", "learn", game).scene().frame()
    right, left = ([frame[card].rect for card in laid] for laid in game.faces(0).laid)
    assert min(it.left() for it in right) - max(it.right() for it in left) > 20


def test_a_drill_that_has_no_wrong_answer_is_retired_unseen(scripted_coach, window, qtbot):
    game = dice.from_throw(["3", "4", "", ""], opener=1).play(dice.Bid(2, 6))
    fields = rows.play_fields(game.start, ("", "easy", "easy", "easy"), ["2x6"])
    schedule = {"due": "2000-01-01", "answers": 1, "box": 1, "memory": None, "retired": False}
    window.store.db.write(DRILLS.put({"id": "gone-1", "game": "dice", **fields, **schedule}))
    open_drills(window, "dice")
    assert drills.next_due(window.store, "dice").id == "gone-1"
    assert set_drill(window, qtbot, window.page.card.start).game != game
    assert window.store.db.get(DRILLS, "gone-1")["retired"]
