import threading

import pytest

import ai
from ai.endings.puzzles import chapters
from core import doudizhu
from desktop.games.doudizhu.puzzles import progress
from desktop.games.doudizhu.routes import AtPuzzle, SetUpEnding
from desktop.records import open_store
from desktop.shell import routes
from tests.desktop.playing import Key, click, move_by_keys, press, wait_for_player
from tests.desktop.screens.study.helpers import PATIENCE, click_deck, type_in

FIRST, *_, LAST = chapters()


def play_out(qtbot, page):
    wait_for_player(qtbot, page)
    while not page.result:
        move_by_keys(page, ai.best_open_move(page.game))
        wait_for_player(qtbot, page)


def test_a_puzzle_is_reached_from_learn_solved_and_remembered(window, qtbot):
    window.go(routes.Learn("doudizhu"))
    learn = window.page
    click(learn.doors["puzzles"])
    book = window.page
    press(window, Key.Key_Return)
    page = window.page
    assert page.game == chapters()[FIRST][0].game()
    assert set(page.game.hands[1]) <= set(page.frame())  # face up
    assert ("count", 1) not in page.frame()  # which would lie over them
    play_out(qtbot, page)
    assert page.result.spoken.startswith("Solved!")
    press(window, Key.Key_Return)
    assert window.page.game == chapters()[FIRST][1].game()
    window.back()
    assert window.page is book and book.numbers[0].accessibleDescription() == "Solved!"
    window.back()
    assert learn.doors["puzzles"].note.text().startswith("1 of 4")
    assert window.store.games_stored() == 0
    window.close()
    window.store.close()
    store = open_store(window.store.folder)
    assert progress.next_open(store) == (FIRST, 1)
    store.close()


def test_a_peasants_puzzle_is_won_when_the_partner_goes_out(window, qtbot):
    window.go(routes.Puzzles("doudizhu"))
    window.page.sides.select("peasant")
    assert window.page.chapter == "feed-your-partner"
    press(window, Key.Key_Return)
    page = window.page
    play_out(qtbot, page)
    assert page.result.spoken.startswith("Solved!") and not page.game.hands[page.view.partner]
    window.back()
    assert window.page.sides.value == "peasant"
    assert window.page.numbers[0].accessibleDescription() == "Solved!"


@pytest.mark.parametrize("chapter", ["one-against-two", LAST])
def test_a_wrong_move_is_played_out_to_a_loss_and_can_be_taken_back(window, qtbot, chapter):
    window.go(AtPuzzle("doudizhu", chapter, 0))
    page, puzzle = window.page, chapters()[chapter][0]
    wait_for_player(qtbot, page)
    move_by_keys(page, next(m for m in page.view.legal_moves() if str(m) != puzzle.solution))
    play_out(qtbot, page)
    assert page.result.spoken.startswith("Refuted The win slipped away at your move 1")
    assert not progress.solved(window.store)
    press(window, Key.Key_Return, "h")
    assert page.game == puzzle.game()
    qtbot.waitUntil(lambda: bool(page.hand.picked), timeout=PATIENCE)
    press(window, Key.Key_Return)
    assert str(page.game.moves[0]) == puzzle.solution
    press(window, "u")
    assert page.game == puzzle.game()
    play_out(qtbot, page)
    assert progress.solved(window.store) == {puzzle.position: progress.Solved.HELPED}


@pytest.fixture
def set_up(window, qtbot):
    window.go(SetUpEnding("doudizhu"))
    qtbot.wait(1)
    return window.page


def test_an_ending_from_elsewhere_is_solved_and_played(window, qtbot, set_up):
    click_deck(set_up.deck, "355558T")
    type_in(set_up.hands[1], "2")
    type_in(set_up.hands[2], "4 5 6 9 k")
    assert "so many cards of this rank (5)" in set_up.detail.text() and not set_up.game
    set_up.hands[2].setText("4669K")
    set_up.landlord.setCurrentIndex(2)
    with qtbot.waitSignal(set_up.solved, timeout=PATIENCE):
        click(set_up.solve)
    results = ai.solve_open(doudizhu.from_position(["355558T", "2", "4669K"], 2, 0))
    assert set_up.solution.wins == [move for move in results if results[move]] != []
    assert set_up.detail.text().startswith("Best play: You: ")
    click(set_up.play)
    play_out(qtbot, window.page)
    assert window.page.result.spoken.startswith("Solved!")


def test_a_set_up_ending_shows_the_cards_that_were_read_or_names_the_word(set_up):
    set_up.hands[1].setText("24")
    for typed, cards in (("Y3", "3B"), ("RJ 3", "3R"), ("O-A", "TJQKA")):
        set_up.hands[0].setText(typed)
        assert set_up.board.scene.view.hand == doudizhu.parse_ranks(cards)
    set_up.hands[0].setText("32S")
    assert "(32S)" in set_up.detail.text() and not set_up.game and set_up.board.scene is None
    set_up.hands[0].clear()
    click_deck(set_up.deck, "RJ3")
    assert set_up.game.view(0).hand == doudizhu.parse_ranks("3JR")


def test_the_player_chooses_the_defences_reply(qtbot, set_up):
    def solved_after(act):
        with qtbot.waitSignal(set_up.solved, timeout=PATIENCE):
            act()
        return set_up.verdict.text()

    set_up.hands[0].setText("3A2")
    assert solved_after(lambda: type_in(set_up.hands[1], "45K\r")).startswith("You win with")
    field = set_up.move_input.field
    assert "whatever Player B plays" in solved_after(lambda: type_in(field, "3\r"))
    type_in(field, "Q\r")
    assert "lacks these cards" in set_up.detail.text()
    for reply in "4K":
        field.clear()
        assert solved_after(lambda: type_in(field, f"{reply}\r")).startswith("You win")  # noqa: B023
        assert str(set_up.game.view(0).standing) == reply
        solved_after(lambda: click(set_up.take_back))
    solved_after(lambda: click(set_up.best))
    assert len(set_up.game.moves) == 2


def test_the_solver_is_off_the_windows_thread_and_can_be_stopped(qtbot, set_up, monkeypatch):
    seen = []

    def endless(game, cancel):
        seen.append((threading.current_thread() is threading.main_thread(), cancel))
        while not threading.Event().wait(0.01):
            cancel.check()

    monkeypatch.setattr(ai, "solve_open", endless)
    type_in(set_up.hands[0], "34")
    type_in(set_up.hands[1], "5\r")
    qtbot.waitUntil(lambda: bool(seen))
    click(set_up.stop)
    on_main, cancel = seen[0]
    assert not on_main and cancel.flag[0] and set_up.solve.isVisible()


def test_a_position_that_is_beyond_the_solver_is_said_to_be(qtbot, set_up, monkeypatch):
    solve = ai.solve_open
    monkeypatch.setattr(ai, "solve_open", lambda *given: solve(*given, positions=3))
    type_in(set_up.hands[0], "3345789JQK")
    with qtbot.waitSignal(set_up.solved, timeout=PATIENCE):
        type_in(set_up.hands[1], "4466TTKA2\r")
    assert "too many lines" in set_up.detail.text()
