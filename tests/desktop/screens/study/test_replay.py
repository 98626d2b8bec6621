import pytest

import ai
from desktop.games.dice.board import DiceBoard
from desktop.records import Slot
from desktop.screens.study.fair_play import FairPlayPage
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import CARDS, DICE, fair_move, play_some, play_until

PATIENCE = 30_000


def replay(window, slot):
    store = window.store
    table = play_until(store, store.new_table(slot), lambda table: table.hand_over, fair_move)
    window.go(routes.Replay((store.record(table.record_id),)))
    return window.page, table.game


def shown(board):
    return board.scene.cups if isinstance(board, DiceBoard) else board.scene.hands


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_step_scrub_and_turn_up(window, monkeypatch, slot):
    page, end = replay(window, slot)
    monkeypatch.setattr(ai, "make_bot", None)  # opening a record never reruns a bot
    player = page.player
    assert list(shown(player.board)) == [0]
    press(window, "u")
    assert len(shown(player.board)) == len(end.scores)
    click(player.buttons["next"])
    press(window, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert player.position.moves == end.moves[:2]
    player.slider.setValue(4)
    assert page.moves.currentItem().data(0x100)[0] == "4"
    press(window, Key.Key_End, Key.Key_Right)
    assert player.position == end
    for index in range(0, player.last, 7):
        player.go_to(index)
        assert not window.grab().isNull() and player.board.accessibleDescription()


def test_a_forfeit_replays_as_far_as_it_went(window):
    table = play_some(window.store, CARDS)
    window.store.new_table(CARDS)
    window.go(routes.Replay((window.store.record(table.history_id()),)))
    assert window.page.title.text() == "Forfeited"
    assert window.page.player.positions[-1] == table.game


@pytest.mark.parametrize("slot", [DICE, Slot.of("doudizhu", "master")])
def test_a_bot_gives_the_same_answer_in_a_reshuffled_world(window, qtbot, slot):
    replayed, end = replay(window, slot)
    replayed.player.go_to(6)
    click(replayed.fair_play)
    page = window.page
    position = replayed.player.positions[page.turn]
    assert isinstance(page, FairPlayPage) and position.to_act != 0
    assert page.seen.board.scene.view == position.view(position.to_act)
    assert list(shown(page.seen.board)) == [position.to_act]
    with qtbot.waitSignal(page.answered, timeout=PATIENCE):
        click(page.reshuffle)
    assert shown(page.real.board) != shown(page.other.board)
    assert page.answers == [end.moves[page.turn]] * 2
    assert page.verdict.text().startswith("The same answer")


def test_a_bot_that_peeked_would_be_shown_up(window, qtbot, monkeypatch):
    page, _ = replay(window, DICE)
    click(page.fair_play)

    def differ(game, level, views, seed, cancel):
        return list(views[0].legal_moves()[:2])

    monkeypatch.setattr("desktop.screens.study.fair_play._ask", differ)
    with qtbot.waitSignal(window.page.answered, timeout=PATIENCE):
        click(window.page.reshuffle)
    assert "differ" in window.page.verdict.text()
