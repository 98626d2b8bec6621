from itertools import pairwise

import pytest
from PySide6.QtWidgets import QLabel

import ai
from ai.cast import CAST
from ai.ladder import START, Standing
from core import GAMES
from desktop.games import GAMES as KINDS
from desktop.records import ladder
from desktop.screens.ladder.page import LadderPage
from desktop.shell import routes
from desktop.table.rating_change import promotion
from tests.desktop.playing import Key, click, move_by_keys, play_turns, press, wait_for_player


def open_ladder(window, game):
    window.go(routes.Ladder(game))
    return window.page


@pytest.mark.parametrize("game", GAMES)
def test_a_rated_game_from_the_door_to_the_graph(window, qtbot, game):
    window.settings.hints = True
    click(window.page.matches)
    click(window.page.ladder)
    page = window.page
    click(page.games.buttons[game])
    assert page.card.name.text() == "Pip" and "+150" in page.card.win.text()
    click(page.card.play)
    table = window.page
    assert table.table.opponents == page.standing.table(GAMES[game].seats)
    assert not table.way.aids.hints and not table.can_restart
    play_turns(qtbot, table, move_by_keys)
    (step,) = ladder.climb(window.store, game)
    assert step.strength is not None
    assert f"Rating {step.after.rating}" in table.result.spoken
    press(window, Key.Key_Return)
    assert window.page.rating.rating.text() == str(step.after.rating) != str(START)
    assert window.page.game == game
    window.go(routes.Statistics())
    qtbot.waitUntil(lambda: bool(window.page.dashboard.rating.panels), timeout=60_000)
    assert window.page.dashboard.rating.panels[0].series.y == [START, step.after.rating]


def test_leaving_pauses_and_abandoning_asks_first(window, qtbot):
    page = open_ladder(window, "doudizhu")
    press(window, Key.Key_Return)
    table_id = window.page.table.id
    window.home()
    page = open_ladder(window, "")
    click(page.card.play)
    assert window.page.table.id == table_id
    window.back()
    click(page.card.abandon)
    assert any("150" in text.text() for text in window.question.findChildren(QLabel))
    click(window.question.buttons[1])
    qtbot.waitUntil(lambda: page.rating.rating.text() == "550")
    assert not page.card.abandon.isVisible()
    (step,) = ladder.climb(window.store, "doudizhu")
    window.go(routes.Replay((window.store.record(step.record_id),)))
    assert window.page.heading.badge == "Rated"


def test_arrows_pick_anyone_for_a_casual_table_under_the_house_rules(window, qtbot):
    window.store.set_setting("dice.rules", "seats=6")
    page = open_ladder(window, "dice")
    press(window, Key.Key_Left, Key.Key_Up, Key.Key_Right)
    assert page.chosen == "diego" and page.rungs["diego"].hasFocus()
    assert "Jumps high" in page.rungs["diego"].accessibleDescription()
    click(page.card.visit)
    players = window.page.table.players
    assert players[1] == "diego" and len(set(players)) == 6 and window.page.names[1] == "Diego"
    wait_for_player(qtbot, window.page)
    window.page.restart()
    assert window.page.table.players == players and not window.page.table.slot.rated
    window.back()
    assert isinstance(window.page, LadderPage)


def test_a_rank_is_celebrated_the_first_time_only(window):
    def steps(*ratings):
        each = [Standing("dice", rating) for rating in ratings]
        return [ladder.Step("", None, a, b) for a, b in pairwise(each)]

    first, area = ai.roster("dice")[0].rating, window.rect().toRectF()
    beats = promotion({}, area, steps(START, first))
    assert "New rank: Beginner" in [pose.label for pose in beats[0].frame.values()]
    assert not promotion({}, area, steps(START, first, first - 1, first))
    assert not promotion({}, area, steps(START, START + 1))


@pytest.mark.parametrize("game", GAMES)
def test_every_character_has_a_card(themed, game):
    assert tuple(KINDS[game].parts.habits()) == CAST
