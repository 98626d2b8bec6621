"""The guided games, as played by someone who does what they say."""

import pytest

import ai
from ai import coach
from core import dice, doudizhu
from desktop.games import GAMES
from desktop.games.doudizhu.table import guide
from desktop.shell import routes
from desktop.table.ways import guided
from tests.desktop.playing import HANDS, Key, click, picked, press, wait_for_player


def follow(qtbot, page):
    """Each tip and its move. The move is named in the tip, and the coach finds no fault with it."""
    followed = []
    while wait_for_player(qtbot, page) or not page.result:
        if page.waiting:
            press(page, Key.Key_Return)
            continue
        qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
        view, move, tip = page.game.view(0), page.hints.first.move, page.advice.said
        assert move == ai.hints(view, page.table.players)[0]
        assert not coach.judge(view, move, against=page.table.players).grade.is_mistake
        if len(view.legal_moves()) > 1:
            assert page.kind.parts.narrator.choice_text(view, move) in tip
        assert page.advice.heightForWidth(page.advice.width()) <= page.advice.height(), tip
        if isinstance(move, dice.Bid) and len(view.legal_moves()) > 1:
            assert page.bar.bid == move and page.bar.place.isEnabled()
        followed.append((tip, move))
        page.enter(move)
    return followed


def test_the_dice_guide_has_the_player_bluff_call_and_win(window, qtbot):
    guided.begin(window, GAMES["dice"])
    followed = follow(qtbot, window.page)
    assert any("Time to bluff" in tip for tip, _ in followed)
    assert any("call it" in tip and move == dice.CALL for tip, move in followed)
    assert window.page.game.place(0) == 1


def test_the_card_guide_teaches_the_landlords_seat_and_then_a_peasants(window, qtbot):
    guided.begin(window, GAMES["doudizhu"])
    tips = [tip for tip, _ in follow(qtbot, window.page)]
    assert "controls" not in tips[0] and any("rocket is both jokers" in tip for tip in tips)
    assert window.page.game.landlord == 0 and window.page.game.scores[0] > 0
    click(window.page.result.buttons[-1])
    (first_tip, _), *_ = follow(qtbot, window.page)
    assert "You are a peasant" in first_tip and window.page.game.scores[0] > 0
    assert window.page.result.buttons[-1].text() == "Play a real game"
    click(window.page.result.buttons[-2])
    assert window.page.route == routes.Learn("doudizhu")


@pytest.mark.parametrize("game", GAMES)
def test_the_wordiest_language_fits_the_smallest_window(window, qtbot, game):
    window.settings.language = "es"
    qtbot.wait(1)
    window.resize(960, 540)
    guided.begin(window, GAMES[game])
    qtbot.waitUntil(lambda: window.page.width() == 960)
    (first_tip, _), *_ = follow(qtbot, window.page)
    assert "Te sugiero" in first_tip


def test_the_card_guide_begins_with_the_goal_and_the_order_of_the_cards(window):
    guided.begin(window, GAMES["doudizhu"])
    page = window.page
    assert page.advice.said.startswith("Be first to empty your hand")
    assert "Red joker, Black joker, 2, A, K" in page.stage.frame["order"].label
    press(page, "3")
    assert "order" not in page.stage.frame


@pytest.mark.parametrize(("cards", "name"), [("334455", "pair run"), ("33344456", "airplane")])
def test_the_card_guide_explains_a_long_shape_on_the_table(cards, name):
    game = doudizhu.from_position(["78", "9T", f"{cards}A"], 0, 2).play(doudizhu.parse_move(cards))
    assert name in guide.tip(game.view(0), None)


def test_hint_in_a_guided_game_keeps_to_the_guides_move(scripted_coach, window, qtbot):
    scripted_coach.good = [doudizhu.parse_move(cards) for cards in ("34567", "KKKK")]
    guided.begin(window, GAMES["doudizhu"], doudizhu.from_deal(HANDS, "892", landlord=0))
    page = window.page
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    said = page.advice.said
    press(page, "h", "h")
    assert (picked(page), page.advice.said) == ("34567", said)


def test_hint_in_the_guided_dice_game_adds_the_sum(scripted_coach, window, qtbot):
    guided.begin(window, GAMES["dice"])
    page = window.page
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    assert not page.hint_picture.isVisible()
    press(page, "h")
    qtbot.waitUntil(page.hint_picture.isVisible, timeout=30_000)
    assert "A third of the other" in page.hint_picture.picture.accessibleName()


def test_a_hint_to_pass_lights_the_button_and_says_so(scripted_coach, window, qtbot):
    scripted_coach.good = [doudizhu.PASS]
    game = doudizhu.from_deal(HANDS, "892", landlord=2)
    guided.begin(window, GAMES["doudizhu"], game.play(game.view(2).legal_moves()[0]))
    page = window.page
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    assert page.pass_.property("kind") == "quiet"
    click(page.hint_button)
    assert page.pass_.property("kind") == "brass"
    assert page.stage.frame["message"].label == "The coach suggests: Pass"
    press(page, "k")
    assert page.pass_.property("kind") == "quiet"
