import pytest
from PySide6.QtWidgets import QApplication

import ai
from desktop.games.dice.study.board import OWN_PLATE, RIGHT_X
from desktop.records import Slot
from desktop.screens.study.fair_play import FairPlayPage
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import CARDS, DICE, fair_move, play_some, play_until
from tests.desktop.screens.study.helpers import PATIENCE, shown, study


def replay(window, slot):
    store = window.store
    table = play_until(store, store.new_table(slot), lambda table: table.hand_over, fair_move)
    window.go(routes.Replay((store.record(table.record_id),)))
    return window.page, table.game


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_step_scrub_and_turn_up(window, monkeypatch, slot):
    page, end = replay(window, slot)
    monkeypatch.setattr(ai, "make_bot", None)  # opening a record never reruns a bot
    line = page.line
    assert list(shown(page.board)) == [0]
    press(window, "u")
    assert len(shown(page.board)) == len(end.scores)
    click(page.review.forward)
    press(window, Key.Key_Right, Key.Key_Left)
    assert line.position.moves == end.moves[:1]
    press(window, "u")
    own = [turn.number for turn in page.review.turns]
    own = [turn for turn in own if turn - 1 not in own and turn]
    page.playback.go_to(own[1] - 1)
    QApplication.processEvents()
    click(page.analysis.card.skip)
    assert line.index == own[1]
    press(window, "u")
    page.playback.slider.setValue(4)
    assert page.moves.currentItem().data(0x100)[0] == 4
    press(window, Key.Key_End)
    assert line.position == end
    for index in range(0, line.last, 7):
        page.playback.go_to(index)
        assert not window.grab().isNull() and page.board.accessibleDescription()


def test_a_call_is_shown_before_the_next_rounds_decision(window):
    page, _ = replay(window, DICE)
    call = next(index for index, game in enumerate(page.line.own) if game.reveal)
    page.playback.go_to(call - 1)
    seen = []
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Left):
        press(window, key)
        seen.append((page.line.index - call, len(shown(page.board))))
    assert seen == [(0, 4), (0, 1), (0, 4), (-1, 1)]


def test_the_hands_of_a_daily_are_picked_from_a_list(window):
    records = tuple(replay(window, CARDS)[0].record for _ in range(2))
    window.go(routes.Replay(records, "Ana"))
    window.page.header.hands.setFocus()
    press(window, Key.Key_Down)
    assert window.page.record == records[1] and window.page.board.names[0] == "Ana"
    assert window.page.header.hands.hasFocus()


def test_a_forfeit_replays_as_far_as_it_went(window):
    table = play_some(window.store, CARDS)
    window.store.new_table(CARDS)
    window.go(routes.Replay((window.store.record(table.history_id()),)))
    assert window.page.header.title.text() == "Forfeited"
    assert window.page.studied.end == table.game


@pytest.mark.parametrize("slot", [DICE, Slot.of("doudizhu", "master")])
def test_a_bot_gives_the_same_answer_in_a_reshuffled_world(window, qtbot, slot):
    replayed, end = replay(window, slot)
    replayed.playback.go_to(6)
    replayed.header.fair_play.trigger()
    page = window.page
    position = replayed.line.own[page.turn]
    assert isinstance(page, FairPlayPage) and position.to_act != 0
    assert page.seen.board.scene.view == position.view(position.to_act)
    assert list(shown(page.seen.board)) == [position.to_act]
    if slot != DICE:  # with their real suits
        assert shown(page.seen.board)[position.to_act] == position.hands[position.to_act]
    with qtbot.waitSignal(page.answered, timeout=PATIENCE):
        click(page.reshuffle)
    assert shown(page.real.board) != shown(page.other.board)
    assert page.answers == [end.moves[page.turn]] * 2
    assert page.verdict.text().startswith("The same answer")


def test_a_bot_that_peeked_would_be_shown_up(window, qtbot, monkeypatch):
    page, _ = replay(window, DICE)
    page.header.fair_play.trigger()

    def differ(game, level, views, seed, cancel):
        return list(views[0].legal_moves()[:2])

    monkeypatch.setattr("desktop.screens.study.fair_play._ask", differ)
    with qtbot.waitSignal(window.page.answered, timeout=PATIENCE):
        click(window.page.reshuffle)
    assert "differ" in window.page.verdict.text()


def test_the_viewers_call_lies_beside_their_own_name(window, qtbot, monkeypatch):
    cups = "cups: 11345 / 22 / 33 / 44 / 55 / 66\nF: 6x2; A: exact"
    study(window, qtbot, f"rules: perudo\n{cups}").playback.go_to_end()
    board, spots = window.page.board, {}
    monkeypatch.setattr(board, "put", lambda _, it, *at: spots.update({it.arguments: at[:2]}))
    board.grab()
    x, y = spots["Exact!", (-1, 0), True]
    assert y == OWN_PLATE[1] + board.stretch and OWN_PLATE[0] < x < RIGHT_X - 60
