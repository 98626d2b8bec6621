import pytest

import ai
from ai.coach import plain_moves
from desktop.games import GAMES
from desktop.records import Counting, Slot, open_store
from desktop.shell import routes
from desktop.table.ways import tutored
from tests.desktop.playing import Key, click, move_by_keys, press, sit, wait_for_player

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def window(scripted_coach, window):
    window.settings.tutor = True
    return window


def at_a_choice(qtbot, page):
    """Plays on to a turn with three moves: the one that the coach wants, and two blunders."""
    while True:
        wait_for_player(qtbot, page)
        if page.waiting:
            press(page, Key.Key_Return)
            continue
        good = plain_moves(page.view)[0]
        if len(bad := [move for move in page.view.legal_moves() if move != good]) > 1:
            return good, *bad[-2:]
        page.make_move(good)


def stopped(qtbot, page, move):
    position = page.game
    move_by_keys(page, move)
    qtbot.waitUntil(lambda: page.way.card is not None, timeout=30_000)
    assert page.game == position and not page.my_turn
    return page.way.card


def test_a_blunder_gets_a_second_chance_and_then_its_reason(window, qtbot, game):
    window.settings.name = "Ana"
    window.go(routes.Practice(game))
    press(window, Key.Key_Right, Key.Key_Return)
    page = window.page
    assert not page.table.slot.recorded and page.table.slot != Slot.of(game, "learn")
    good, bad, _ = at_a_choice(qtbot, page)
    turn = len(page.game.moves)
    card = stopped(qtbot, page, bad)
    assert card.title.text() == "Think again" and not card.tiles[1].isVisible()
    press(page, Key.Key_Return)
    assert page.my_turn and not page.way.card
    card = stopped(qtbot, page, good)
    assert card.heading.text().startswith("That’s better") and card.text.text()
    assert not card.listener.text()
    qtbot.waitUntil(lambda: card.picture is not None, timeout=30_000)
    press(page, Key.Key_Return)
    assert page.game.moves[turn] == good and not page.way.card


def test_a_blunder_can_be_played_all_the_same_and_taken_back(window, qtbot, game):
    page = sit(window, game, "learn")
    good, bad, worse = at_a_choice(qtbot, page)
    position, turn = page.game, len(page.game.moves)
    click(stopped(qtbot, page, bad).buttons[-1])
    assert page.game.moves[turn] == bad
    press(page, "u")
    assert page.game == position and page.my_turn
    card = stopped(qtbot, page, worse)
    assert card.grade.text() == "Blunder"
    press(page, Key.Key_Escape)
    assert window.page is page and page.my_turn
    stopped(qtbot, page, bad)
    press(page, Key.Key_Return)
    assert page.game.moves[turn] == good
    wait_for_player(qtbot, page)
    while page.game != position:
        assert len(page.game.moves) > turn
        click(page.take_back)
    slot = page.table.slot
    window.close()
    window.store.close()
    store = open_store(window.store.folder)
    assert store.table(slot).game == position
    store.close()


def test_an_explanation_leads_to_its_lesson_and_back(window, qtbot, game, monkeypatch):
    idea = ai.course(game)[2].idea
    monkeypatch.setattr(tutored, "idea_missed", lambda game, decision: idea)
    page = sit(window, game, "learn")
    _, bad, _ = at_a_choice(qtbot, page)
    position, card = page.game, stopped(qtbot, page, bad)
    assert "Lesson" not in [button.text() for button in card.buttons]  # it would be a hint
    click(card.buttons[1])
    click(page.way.card.buttons[-1])
    assert window.page.lesson.idea == idea
    click(window.page.main)
    assert window.page.way.exercise == ai.course(game)[2].worked
    window.back()
    window.back()
    assert window.page is page and page.game == position and page.my_turn and not page.way.card
    assert stopped(qtbot, page, bad).grade.text() == "Blunder"


def test_leaving_while_the_tutor_thinks_or_speaks_gives_the_turn_back(window, qtbot, game):
    page = sit(window, game, "learn")
    _, bad, _ = at_a_choice(qtbot, page)
    position = page.game
    for speaking in (False, True):
        page.submit(bad)
        if speaking:
            qtbot.waitUntil(lambda: bool(page.way.card), timeout=30_000)
        window.go(routes.Settings())
        window.back()
        assert page.game == position and page.my_turn and not page.way.card


@pytest.mark.parametrize("counting", [Counting.LEARN, Counting.CASUAL])
def test_it_is_silent_when_turned_off_and_in_a_recorded_game(window, qtbot, game, counting):
    slot = Slot(game, counting, Slot.of(game, "learn").level)
    window.settings.tutor = slot.recorded
    window.go(routes.AtTable(window.store.new_table(slot)))
    page = window.page
    _, bad, _ = at_a_choice(qtbot, page)
    position = page.game
    page.submit(bad)
    assert page.game.moves[len(position.moves)] == bad
    assert page.take_back.isVisible() == (not slot.recorded)
    if slot.recorded:
        press(page, "u")
        assert page.game != position
        with pytest.raises(ValueError, match="no undo"):
            window.store.take_back(page.table, position)
