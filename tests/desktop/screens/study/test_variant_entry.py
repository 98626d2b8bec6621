"""Clicking in hands under wild cards, no shuffle and two players."""

import pytest

from core import read_game
from core.doudizhu import CLAIM, GRAB, PASS, RANKS, HouseRules
from desktop.games import GAMES
from desktop.parts.seat_labels import SeatLabels
from tests.desktop.playing import Key, click, press
from tests.desktop.screens.study.helpers import click_deck
from tests.desktop.screens.study.test_entry import offered

HAND = "55667789999TJQKBR"
WILD_LEAD = f"my hand: {HAND}\nextra: 88A\nwild: 7\nlandlord: me"


def test_a_hand_of_all_three_variants_is_clicked_in(qtbot, page):
    entry, move_input = page.entry, page.entry.move_input

    def step(widget, cards=""):
        click_deck(entry.deck, cards)
        qtbot.wait(1)
        click(widget)
        qtbot.wait(1)

    step(entry.switches["seats"], "34K")
    assert entry.switches["bidding"].isChecked() and entry.cards.text() == "K"
    assert offered(entry).startswith("5555")
    step(entry.switches["wild"], "K")
    step(entry.switches["deal"])
    step(entry.done, HAND)
    assert not entry.first[2].isVisible()
    step(entry.first[0])
    for move in (CLAIM, GRAB, PASS):
        step(move_input.spoken[move])
    assert page.editor.game is None and entry.prompt.text() == "Which rank was wild?"
    assert offered(entry) == "56789TJQKA2" and not entry.done.isEnabled()
    step(entry.done, "87")  # the second click corrects the first
    step(entry.unknown)
    assert entry.board.scene.view.allowance == 1
    step(move_input.readings.tiles[1], "QQKK7")
    step(move_input.play)
    assert not move_input.readings.isVisible() and offered(entry) == HAND
    step(move_input.play, "9997")  # as a triplet it would be too low
    game = page.editor.game
    assert game.rules == HouseRules("grab", seats=2, deal="clumped", wild=True)
    assert [str(move) for move in game.moves[3:]] == ["QQQ*KK", "9999*"]
    assert game.wild == RANKS.index("7") and offered(entry).count("7") == 1
    for _ in range(4):
        step(page.undo)
    assert entry.isEnabled() and entry.prompt.text() == "Which rank was wild?"


def test_keys_give_what_a_text_without_bids_lacks(window, page):
    page.editor.replace(f"规则：二人癞子\n我的牌：{HAND}\n我是地主")
    page.entry.setFocus()
    press(window, "4", Key.Key_Return)
    assert page.status.text().startswith("One rank of the deck is wild") and not page.editor.game
    press(window, Key.Key_Backspace, "7", Key.Key_Return)
    press(window, *"88a", Key.Key_Return, Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    press(window, *"9997", Key.Key_Down, Key.Key_Return)
    typed = f"rules: two-player wild\nmy hand: {HAND}\nextra: 88A\nwild: 7\n"
    assert page.editor.game == read_game(typed + "A: claim; B: grab; A: grab; A: 7999")


@pytest.mark.parametrize(
    ("typed", "readings", "made"),
    [
        ("7JQKA", 0, "T*JQKA"),
        ("99*9*9", 0, "999*9*"),
        ("8Q", 0, "89TJQ"),
        ("789TJ", 2, "789TJ"),
        ("999 wild", 2, "9999*"),
        ("7B", 0, "These cards don’t make a play"),
    ],
)
def test_a_tried_move_offers_its_readings(window, qtbot, typed, readings, made):
    game, parts, answers = read_game(WILD_LEAD), GAMES["doudizhu"].parts, []
    qtbot.addWidget(board := parts.board(SeatLabels.lettered(3, 0), window.settings))
    qtbot.addWidget(move_input := parts.study.move_input(board))
    board.show_position(game)
    move_input.show_view(game.view(0))
    move_input.made.connect(lambda move: answers.append(str(move)))
    move_input.refused.connect(lambda text: answers.append(text.partition(".")[0]))
    move_input.field.setText(typed)
    assert sum(tile.isVisibleTo(board) for tile in move_input.readings.tiles) == readings
    move_input.confirm()
    assert answers == [made] and "Wild: 7" in board.accessibleDescription()


@pytest.mark.parametrize("line", ["", "wild: 7"])
def test_a_line_that_is_tried_beyond_the_bidding_says_if_its_wild_rank_is_made_up(page, line):
    game = read_game(f"my hand: {HAND}\nrules: two-player wild\n{line}\nopponent: claim")
    page.entry.board.show_position(game.play(PASS), 0)
    assert ("made up" in page.entry.board.accessibleDescription()) == (not line)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("extra: 88A\nwild: 7\nme: KKK", "as in “9999*”"),
        ("me: claim, opponent: grab, me: grab, opponent: grab", "“rules: two players”"),
        ("rules: 二人\nextra: 345", "without threes and fours"),
        ("rules: laizi and fog", "“rules: wild cards”"),
    ],
)
def test_a_refusal_says_what_the_variant_needs(page, lines, said):
    page.editor.replace(f"my hand: {HAND}\n{lines}")
    assert said in page.status.text()
