"""The table with wild cards, and with two players."""

import pytest

from core import doudizhu
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.table import pictures
from desktop.games.doudizhu.text import words
from tests.desktop.games.doudizhu.table.test_page import message
from tests.desktop.playing import (
    HANDS,
    Key,
    click,
    drag,
    picked,
    press,
    sit,
    spoken,
    wait_for_player,
)
from tests.desktop.table.test_house_rules import after, shown

DUEL = ["56789TJQKA22BR556", "677788899TTTJJJQQ"]


def wild(window, moves="", rank="3", **start):
    start = start or {"landlord": 0}
    game = doudizhu.from_deal(HANDS, "892", rules="wild-cards", wild=rank, **start)
    return sit(window, "doudizhu", "learn", after(game, moves))


def duel(window, moves):
    game = doudizhu.from_deal(DUEL, "KKA", first_bidder=0, rules="two-player")
    return sit(window, "doudizhu", "learn", after(game, moves))


def test_the_wild_rank_shows_nowhere_until_it_is_drawn(scripted_coach, window):
    window.settings.speed = "normal"
    frames = [wild(window, "pass,pass", rank, first_bidder=1).frame() for rank in "3K"]
    assert frames[0] == frames[1]
    page = window.page
    press(page, "c")
    signs = ["wild" in beat.frame for beat in page.stage._beats]
    assert "The kings are wild!" in shown(page) and not any(signs[:-2])
    page.stage.hurry()
    assert page.stage.frame["wild"].label == "Wild: K"
    names = [button.accessibleName() for button in page.hand.buttons.values()]
    assert names[:5] == ["wild king"] * 4 + ["Red joker"]


def test_several_readings_are_offered_and_the_chosen_one_is_played(window):
    page = wild(window)
    press(page, *"222")
    assert not page.readings.isVisible()
    press(page, "3")
    offered = [tile.accessibleName() for tile in page.readings.tiles if tile.isVisible()]
    assert offered == ["Soft bomb of twos", "Three twos with a single"]
    click(page.readings.tiles[1])
    assert message(page) == "Three twos with a single"
    press(page, Key.Key_Return)
    assert str(page.game.moves[0]) == "3222" and not page.readings.isVisible()


def test_every_reading_can_be_reached_however_many_there_are(window):
    page = wild(window, rank="K")
    press(page, *"kkkk99jj")
    readings, seen = page.view.readings(card.rank for card in page.hand.picked), []
    for _ in readings:
        seen += [
            tile.accessibleName()
            for tile in page.readings.tiles
            if tile.isChecked() and tile.isVisible()
        ]
        press(page, "n")
    assert len(readings) > 3 and seen == [words.move_text(play) for play in readings]


def test_a_played_wild_card_shows_what_it_stands_for(window):
    page = wild(window, "56789T*J,pass")
    card = next(card for card in page.game.laid[0] if card.rank == page.view.wild)
    ten = card._replace(rank=doudizhu.RANKS.index("T"))
    assert page.stage.frame[card].picture == pictures.card(ten, 84, wild=True)
    assert "You: Straight 5–J, wild as 10" in spoken(page)


def test_a_click_a_drag_and_find_spend_wild_cards_only_where_they_must(window):
    page = wild(window, "TT,pass", landlord=1)
    for rank, raised in (("J", "JJ"), ("R", "R"), ("3", "3")):
        click(next(b for c, b in page.hand.buttons.items() if doudizhu.RANKS[c.rank] == rank))
        assert picked(page) == raised
        press(page, Key.Key_Escape)
    found = []
    for _ in range(5):
        press(page, "f")
        found.append(picked(page))
    assert found == ["JJ", "22", "3999", "KKKK", "KK"]
    page = wild(window, "55,pass", landlord=1)
    click(next(b for c, b in page.hand.buttons.items() if doudizhu.RANKS[c.rank] == "7"))
    assert (picked(page), message(page)) == ("37", "Pair of sevens")
    page = wild(window, rank="6")
    drag(page, -1, -3)
    assert picked(page) == "345"


@pytest.mark.parametrize(
    ("bomb", "title"),
    [("2222*", "Soft bomb! × 2"), ("9999", "Hard bomb! × 4")],
)
def test_a_bomb_is_announced_with_its_own_multiplier(window, bomb, title):
    window.settings.speed = "normal"
    page = wild(window)
    page.stage.hurry()
    page.enter(doudizhu.parse_move(bomb))
    assert title in shown(page)


def test_the_working_names_every_multiplier(themed):
    stake = doudizhu.Stake(1, 1, True, grabs=1, wild=True, soft_bombs=2, wild_bomb=True)
    assert words.stake_text(stake, doudizhu.HouseRules.parse("wild-cards")) == (
        "Base 1 × 2 (grab) × 4 (2 soft bombs) × 4 (hard bomb) × 4 (four wild cards) "
        "× 4 (rocket) = 512"
    )


def test_the_allowance_is_in_sight_and_the_peasant_wins_by_it(window):
    page = duel(window, "")
    assert page.stage.frame["allowance"].label.startswith("Allowance: 0")
    assert page.stage.frame["aside"].label == "Set aside: 9"
    page = duel(window, "claim,grab,grab,grab,pass,6,2,pass,56789TJQKA,pass,BR,pass")
    assert page.stage.frame["allowance"].label == "Allowance: 3. You win with 3 cards left"
    press(page, "2", Key.Key_Return)
    assert page.result.spoken.startswith(
        "You win! Base 1 × 8 (3 grabs) × 2 (rocket) × 2 (anti-spring)"
    )
    assert page.stage.frame["aside"].label == "Set aside: 9, 2, 2, A, A, K, Q, 9, 6, 5"


def test_a_bomb_is_called_hard_only_where_others_are_soft(themed):
    bomb = doudizhu.parse_move("9999")
    assert words.play_text(bomb) == "Bomb of nines"
    assert words.play_text(bomb, wild=0) == "Hard bomb of nines"


def test_a_replay_shows_the_cards_set_aside_only_with_every_hand_up(window, qtbot):
    page = duel(window, "claim,pass")
    board = CardsBoard(page.labels, window.settings)
    qtbot.addWidget(board)
    board.show_position(page.game)
    assert not board.scene.aside and "Set aside" not in board.accessibleDescription()
    board.show_position(page.game, all_up=True)
    assert "Set aside: 9, 2 2 A A K Q 9 6 5" in board.accessibleDescription()


def test_a_replay_points_out_the_very_cards_that_a_move_lays(window, qtbot):
    game, move = doudizhu.from_position(("JJQ", "34"), 0, 0), doudizhu.parse_move("J")
    board = CardsBoard(duel(window, "claim,pass").labels, window.settings)
    qtbot.addWidget(board)
    board.show_position(game)
    board.raised = game.hands[0][1:2]  # the other jack, from an earlier move
    board.point_out(move)
    assert board.raised == game.play(move).laid[-1]


def test_the_guided_hand_brings_a_gap_a_soft_bomb_and_two_readings(window, qtbot):
    window.page.cards["doudizhu"].rules.click()
    panel = window.page.rules_panels["doudizhu"]
    assert not panel.guide.isVisible()
    click(panel.presets.buttons["wild-cards"])
    click(panel.guide)
    page, said = window.page, ""
    while wait_for_player(qtbot, page) or not page.result:
        qtbot.waitUntil(lambda: bool(page.hints.first), timeout=30_000)
        said += page.advice.said
        page.enter(page.hints.first.move)
    assert all(it in said for it in ("fill the gap", "soft bomb", "more than one way"))
    assert page.game.scores[0] > 0
