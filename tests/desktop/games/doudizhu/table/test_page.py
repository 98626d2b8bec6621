"""What regular players expect of the card table's controls."""

import threading

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from ai import coach
from core import doudizhu
from desktop.games.doudizhu import options
from desktop.games.doudizhu.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.ui.widgets import Button, column, frame, label
from tests.desktop.playing import (
    HANDS,
    Key,
    as_landlord,
    click,
    click_felt,
    drag,
    picked,
    press,
    sit,
    spoken,
    wait_for_player,
)


def facing(window, moves):
    """The player as a peasant, after the landlord on their right has led."""
    game = doudizhu.from_deal(HANDS, "892", landlord=1)
    for text in moves.split(","):
        game = game.play(doudizhu.parse_move(text))
    return sit(window, "doudizhu", "learn", game)


def message(page):
    return page.stage.frame["message"].label


@pytest.mark.parametrize("large", [False, True])
def test_all_twenty_cards_can_be_clicked_in_the_smallest_window(window, qtbot, large):
    options.LARGE_CARDS.set(window.settings, large)
    window.resize(window.minimumSize())
    page = as_landlord(window)
    qtbot.waitUntil(lambda: page.width() == 960)
    for button in page.hand.buttons.values():
        assert button.width() >= 34
        click(button)
    assert page.hand.picked == sorted(page.game.hands[0], reverse=True)


def test_dragging_raises_a_range_and_lowers_it_again(window):
    page = as_landlord(window)
    drag(page, -1, -6)
    assert (picked(page), message(page)) == ("345678", "Straight 3–8")
    drag(page, -3, -1)
    assert picked(page) == "678"


def test_a_drag_picks_out_the_straight_and_a_click_undoes_that(window):
    page = sit(window, "doudizhu", "learn", doudizhu.from_deal(HANDS[::-1], "892", landlord=0))
    drag(page, -1, -8)
    assert picked(page) == "34567"
    click(next(b for c, b in page.hand.buttons.items() if c.rank == 1 and not b.isChecked()))
    assert picked(page) == "344567"
    click_felt(page)
    drag(page, -1, -3)  # no run in it, so the player may be building something
    assert picked(page) == "344"


@pytest.mark.parametrize(
    ("led", "rank", "raised"),
    [
        ("TT", "K", "KK"),
        ("TT", "9", "9"),
        ("3", "K", "K"),
        ("34567", "7", "7"),
        ("8883", "9", "999"),
    ],
)
def test_one_click_raises_an_answer_and_the_next_moves_one_card(window, led, rank, raised):
    page = facing(window, f"{led},pass")
    button = next(b for c, b in page.hand.buttons.items() if doudizhu.RANKS[c.rank] == rank)
    click(button)
    assert picked(page) == raised
    click(button)
    assert picked(page) == raised[1:]


def test_a_new_trick_starts_clean(window):
    def said(moves):
        names = spoken(facing(window, moves))
        return {name for name in names if name.startswith(("Lulu: ", "Kit: ", "You: "))}

    assert said("3,pass") == {"Kit: Single three", "Lulu: Pass"}
    assert said("3,pass,R,pass,pass") == set()
    assert said("3,A,pass,pass,3") == {"Lulu: Single three"}


def test_an_earlier_pass_is_taken_down_when_the_turn_comes_round(window):
    page = facing(window, "3,4,pass,5,6")
    assert page.my_turn and "You: Pass" not in spoken(page)


@pytest.mark.parametrize("lines", [1, 20])
def test_no_line_of_the_plays_so_far_is_elided_at_any_width(window, lines):
    page = facing(window, "3,4")
    press(page, "p")
    turns = page.log.turns
    turns.clear()
    turns.addItems(["Kit: Three nines with a single (9 9 9 6)"] * lines)

    def drawn(mode):
        turns.setTextElideMode(mode)
        turns.doItemsLayout()
        return turns.grab().toImage()

    for width in range(230, 300):
        turns.setFixedWidth(width)
        assert drawn(Qt.TextElideMode.ElideRight) == drawn(Qt.TextElideMode.ElideNone), width


def test_the_plays_so_far_can_be_looked_back_through(window):
    page = facing(window, "3,A,pass,pass,3")
    press(page, "p")
    turns = page.log.turns
    assert [turns.item(row).text() for row in range(turns.count())] == [
        *("Kit leads: Single three", "Lulu: Single ace", "You: Pass", "Kit: Pass"),
        "Lulu leads: Single three",
    ]
    press(page, Key.Key_Up)
    assert (turns.currentRow(), picked(page)) == (3, "")
    press(page, "4", Key.Key_Return)
    assert turns.item(5).text() == "You: Single four"
    press(page, Key.Key_Escape)
    assert not page.log.isVisible() and window.page is page
    click(page.log_button)
    assert page.log.isVisible()


def test_a_partners_play_is_not_offered_as_one_to_beat(window):
    assert message(facing(window, "3,A")).startswith("Your partner’s play")


def test_typing_raises_cards_and_escape_or_the_felt_clears(window):
    page = as_landlord(window)
    press(page, *"kk9r")
    assert picked(page) == "9KKR"
    press(page, Key.Key_Backspace)
    assert picked(page) == "9KK"
    press(page, Key.Key_Escape)
    assert (picked(page), window.page) == ("", page)
    press(page, "3")
    click_felt(page)
    assert picked(page) == ""


def test_arrows_walk_along_the_hand(window):
    page = as_landlord(window)
    press(page, Key.Key_Right, Key.Key_Right, Key.Key_Up, Key.Key_Right, Key.Key_Up, Key.Key_Return)
    assert str(page.game.moves[0]) == "22"


def test_a_right_click_plays(window):
    page = as_landlord(window)
    press(page, *"jj")
    click_felt(page, Qt.MouseButton.RightButton)
    assert str(page.game.moves[0]) == "JJ"


@pytest.mark.parametrize(
    ("keys", "says"),
    [("34", "don’t make a play"), ("99", "isn’t high enough"), ("2", "same shape")],
)
def test_an_illegal_selection_says_why(window, keys, says):
    page = facing(window, "TT,pass")
    press(page, *keys, Key.Key_Return)
    assert says in message(page)
    assert not page.play.isEnabled()
    assert len(page.game.moves) == 2


def test_a_selection_outlasts_the_bots_turns(window, qtbot):
    page = facing(window, "3")
    press(page, *"jj")
    assert page.game.to_act == 2
    wait_for_player(qtbot, page)
    assert picked(page) == "JJ"


def test_hint_steps_through_the_coachs_choices_and_says_which(scripted_coach, window, qtbot):
    scripted_coach.good = [doudizhu.parse_move(cards) for cards in ("345678", "JJ")]
    page, offered = as_landlord(window), []
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    for _ in range(3):
        click(page.hint_button)
        offered.append((page.advice.heading.text(), picked(page)))
    assert offered == [("HINT 1 OF 2", "345678"), ("HINT 2 OF 2", "JJ"), ("HINT 1 OF 2", "345678")]


def test_the_first_hint_does_not_wait_for_the_reason_of_the_second(
    scripted_coach, window, qtbot, monkeypatch
):
    scripted_coach.good = [doudizhu.parse_move(cards) for cards in ("345678", "JJ")]
    hint_for, go_on = coach.hint_for, threading.Event()

    def held_up(view, move, against):
        assert move == scripted_coach.good[0] or go_on.wait(30)
        return hint_for(view, move, against)

    monkeypatch.setattr(coach, "hint_for", held_up)
    page = as_landlord(window)
    qtbot.waitUntil(lambda: bool(page.hints.first), timeout=30_000)
    click(page.hint_button)
    click(page.hint_button)
    meanwhile = page.advice.heading.text(), picked(page)
    go_on.set()
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    assert meanwhile == ("HINT 1 OF 2", "345678")
    assert (page.advice.heading.text(), picked(page)) == ("HINT 2 OF 2", "JJ")


def test_a_hint_covers_no_raised_card(window):
    page = as_landlord(window)
    page.hand.pick(page.game.faces(0).hand)
    assert not any(page.advice_rect.intersects(card) for card in page.scene().hand_rects().values())


def won_by(landlord):
    game = doudizhu.from_deal(HANDS, "892", landlord=landlord)
    while not game.reveal:
        leads = game.to_act == landlord
        game = game.play(game.view(landlord).legal_moves()[0] if leads else doudizhu.PASS)
    return game


@pytest.mark.parametrize(("landlord", "cheered"), [(0, True), (1, True), (2, False)])
def test_a_table_with_friends_cheers_only_when_one_of_them_wins(themed, landlord, cheered):
    labels = SeatLabels(("Ann", "Bo", "Pip"), ("you", "you-bob", "pip"), 0, shared=True)
    game = won_by(landlord)
    assert bool(words.victory_text(game.view(0), game.reveal, labels)) == cheered


@pytest.mark.parametrize("landlord", [0, 1, 2])
def test_a_matchs_result_covers_no_card_of_the_last_play(window, qtbot, landlord):
    options.LARGE_CARDS.set(window.settings, True)
    window.resize(window.minimumSize())
    page = sit(window, "doudizhu", "learn", game := won_by(landlord))
    wait_for_player(qtbot, page)
    footer = frame(column(label("Pip scored +6", "strong"), label("Pip leads", "muted"), spacing=2))
    page.show_result(page.outcome(), [Button("Next hand")], footer)
    qtbot.waitUntil(lambda: page.width() == 960 and footer.isVisible())
    panel = footer.parentWidget()
    covered = QRect(panel.mapTo(page.stage, QPoint()), panel.size())
    for card in game.faces(0).laid[-1]:
        assert not covered.intersects(page.stage.scaling.rect(page.stage.frame[card].rect).toRect())


@pytest.mark.parametrize("automatic", [False, True])
def test_when_nothing_beats_the_table(window, qtbot, automatic):
    options.AUTO_PASS.set(window.settings, automatic)
    game = doudizhu.from_deal([HANDS[1], HANDS[2], HANDS[0]], "892", landlord=2)
    page = sit(window, "doudizhu", "learn", game.play(doudizhu.parse_move("KKKK")))
    assert message(page) == "Nothing in your hand beats that"
    qtbot.wait(50)
    assert (page.game.moves[1:2] == (doudizhu.PASS,)) == automatic


def test_the_counter_can_be_hidden(window):
    assert "counter" in as_landlord(window).stage.frame
    options.COUNTER.set(window.settings, False)
    assert "counter" not in as_landlord(window).stage.frame


def test_cards_and_seats_are_exposed_to_screen_readers(window):
    names = spoken(facing(window, "TT,pass"))
    assert {"king of spades", "Red joker", "Kit: Pair of tens", "Lulu: Pass"} <= names
    assert "Kit, Landlord, 18 cards, total 0" in names


@pytest.mark.parametrize("large", [False, True])
def test_the_name_of_an_opponents_play_keeps_clear_of_the_players_last(window, large):
    options.LARGE_CARDS.set(window.settings, large)
    game = doudizhu.from_position(["3456789TJ", "4", "QQQQ5"], 0, 0)
    for text in ("3456789T", "pass", "QQQQ"):
        game = game.play(doudizhu.parse_move(text))
    frame = sit(window, "doudizhu", "learn", game).stage.frame
    name = frame["name", 2]
    tops = [frame[card].y - frame[card].picture.height / 2 for card in game.laid[0]]
    assert name.opacity and name.y + name.picture.height / 2 <= min(tops)
