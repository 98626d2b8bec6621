import shutil

import pytest
from PySide6.QtWidgets import QLabel

import ai
from ai import coach
from ai.cast import CAST
from ai.ladder import START, Result, Standing
from core import GAMES
from desktop.games import GAMES as KINDS
from desktop.records import GAME_SPECS, ladder, matches
from desktop.records.storage import files
from desktop.screens.ladder.page import LadderPage
from desktop.shell import routes
from desktop.table.text.rating import reason_text
from tests.desktop.playing import Key, click, move_by_keys, play_turns, press, wait_for_player
from tests.desktop.records.helpers import FIXTURES
from tests.desktop.records.test_ladder import play

PATIENCE = 60_000


def open_ladder(window, game):
    window.go(routes.Ladder(game))
    return window.page


@pytest.mark.parametrize("game", GAMES)
def test_a_rated_match_from_the_door_to_the_graph(scripted_coach, window, qtbot, game, monkeypatch):
    monkeypatch.setitem(GAME_SPECS, game, GAME_SPECS[game]._replace(match_lengths=[1]))
    window.settings.hints = True
    click(window.page.matches)
    click(window.page.ladder)
    page = window.page
    click(page.games.buttons[game])
    assert page.card.rival.text() == "Pip" and "+200" in page.card.win.text()
    click(page.card.play)
    table = window.page
    assert not table.way.aids.hints and not table.can_restart
    play_turns(qtbot, table, move_by_keys)
    press(window, Key.Key_Return)
    qtbot.waitUntil(lambda: bool(window.page.rating.step), timeout=PATIENCE)
    (step,) = ladder.climb(window.store, game)
    assert window.page.rating.rating.text() == str(step.after.rating)
    assert (
        "cost 0.0 on average" in window.page.rating.accessibleName()
    )  # it played as the coach does
    assert window.page.scorecard.costs[0].text() == "Cost 0.0"
    press(window, Key.Key_Return)
    assert window.page.table.slot.rated
    assert window.page.way.match.rival.key == step.after.rival
    page = open_ladder(window, game)
    assert page.rating.rating.text() == str(step.after.rating) and page.card.abandon.isVisible()
    window.go(routes.Statistics())
    qtbot.waitUntil(lambda: bool(window.page.dashboard.rating.panels), timeout=PATIENCE)
    assert window.page.dashboard.rating.panels[0].series.y == [START, step.after.rating]


def test_leaving_pauses_and_giving_up_asks_first(window, qtbot):
    page = open_ladder(window, "doudizhu")
    press(window, Key.Key_Return)
    table_id = window.page.table.id
    window.home()
    page = open_ladder(window, "")
    click(page.card.play)
    assert window.page.table.id == table_id
    window.back()
    click(page.card.abandon)
    assert any("takes 50" in text.text() for text in window.question.findChildren(QLabel))
    click(window.question.buttons[1])
    qtbot.waitUntil(lambda: page.rating.rating.text() == "650")
    assert not page.card.abandon.isVisible()
    window.go(routes.Match(ladder.climb(window.store, "doudizhu")[0].id))
    assert window.page.heading.badge == "Rated match" and window.page.rating.change.text() == "−50"


def test_a_match_that_a_quit_left_unrated_is_rated_at_the_next_launch(
    scripted_coach, window, qtbot
):
    match = play(window.store)
    with qtbot.waitSignal(window.coaching.rated, timeout=PATIENCE):
        window.coaching.catch_up(["doudizhu"])
    assert ladder.step_of(window.store, match.id).cost is not None


class TestTheLastReleasesRecords:
    @pytest.fixture
    def records_folder(self, tmp_path):
        shutil.copy(FIXTURES / "played-2.sqlite3", tmp_path / files.FILE_NAME)
        return tmp_path

    def test_its_rated_game_is_finished_at_the_table(self, scripted_coach, window, qtbot):
        page = open_ladder(window, "doudizhu")
        before = page.standing
        click(page.card.play)
        with qtbot.waitSignal(window.coaching.rated, timeout=PATIENCE):
            play_turns(qtbot, window.page, move_by_keys)
        qtbot.waitUntil(lambda: ladder.standing(window.store, "doudizhu") != before)
        press(window, Key.Key_Return)
        assert abs(window.page.standing.rating - before.rating) == 25
        assert window.page.card.play.text().strip() == "Play a rated match"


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


def test_a_rank_and_a_gift_are_handed_over_once(scripted_coach, window, qtbot, monkeypatch):
    monkeypatch.setattr("ai.ladder.rating_for", lambda _game, _cost: 2 * first - START)
    monkeypatch.setattr(matches.Match, "share", lambda *_: 1.0)
    first, match = ai.roster("doudizhu")[0].rating, play(window.store)
    window.settings.speed = "normal"
    window.go(routes.Match(match.id))
    page = window.page
    qtbot.waitUntil(lambda: page.stage.performing, timeout=PATIENCE)
    assert "New rank: Beginner" in [pose.label for pose in page.stage.frame.values()]
    press(window, Key.Key_Return)
    assert window.page is page and page.rating.isVisible()
    assert "Beginner" in page.rating.news.text() and "from Pip" in page.rating.news.text()
    window.home()
    window.go(routes.Match(match.id))
    assert not window.page.stage.performing
    assert window.page.rating.news.text() == "New rank: Beginner"


@pytest.mark.parametrize(
    ("result", "cost", "ending"),
    [
        (Result.WON, 0, "strength at 1,200. Your rating rises towards it."),
        (Result.LOST, 0, "strength at 1,200. But a lost match never raises your rating."),
        (Result.WON, 16, "strength at 800. But a won match never lowers your rating."),
        (
            Result.DRAWN,
            16,
            "strength at 800. Your rating falls towards it, as only a win protects it.",
        ),
        (Result.LOST, 16, "strength at 800. Your rating falls towards it."),
        (Result.WON, 8, "strength at 1,000. Your rating is there already."),
        (Result.WON, None, "so its result alone counts."),
    ],
)
def test_the_reason_follows_from_the_step(window, monkeypatch, result, cost, ending):
    monkeypatch.setattr("ai.ladder.rating_for", lambda _game, cost: 1400 - 50 * cost)
    before = Standing("dice", 1000, 1, 1000)
    after, edition = before.after(result, cost), coach.edition("dice")
    step = ladder.Step("", None, before, after, "pip", result, False, cost, edition)
    assert reason_text(step).endswith(ending)
    assert ("earlier coach" in reason_text(step._replace(edition=1))) == (cost is not None)


@pytest.mark.parametrize("game", GAMES)
def test_every_character_has_a_card(themed, game):
    assert tuple(KINDS[game].parts.habits()) == CAST
