"""Both tables under house rules."""

import random
from itertools import combinations

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from core import dice, doudizhu
from desktop.games import GAMES
from desktop.games.dice.table.pictures import TABLE
from desktop.records import Slot
from desktop.shell import routes
from desktop.table import page as table_page
from tests.desktop.playing import (
    HANDS,
    Key,
    click,
    move_by_keys,
    move_by_mouse,
    play_turns,
    press,
    sit,
)

GRAB_AND_DOUBLE = doudizhu.HouseRules.parse("grab-and-double")


def after(game, moves):
    parse = dice.parse_move if isinstance(game, dice.Game) else doudizhu.parse_move
    for text in filter(None, moves.split(",")):
        game = game.play(parse(text))
    return game


def throw(cups, rules, moves=""):
    """The player is to act, after `moves`."""
    opener = -len([*filter(None, moves.split(","))]) % len(cups)
    rules = dice.HouseRules.parse(f"{rules} seats={len(cups)}")
    return after(dice.from_throw(cups, opener, rules=rules), moves)


def shown(page):
    """What the beats still to come will name, as well as the frame on show."""
    frames = [page.stage.frame, *(beat.frame for beat in page.stage._beats)]
    return {pose.label for frame in frames for pose in frame.values()}


@pytest.fixture
def said(monkeypatch):
    texts = []
    for module in (table_page.__name__, "desktop.games.dice.table.page"):
        monkeypatch.setattr(f"{module}.announce", lambda _, text: texts.append(text))
    return texts


@pytest.mark.parametrize(
    ("game", "rules", "make_move"),
    [
        ("dice", "perudo seats=6 dice=2", move_by_mouse),
        ("dice", "perudo seats=3 dice=3", move_by_keys),
        ("dice", "seats=2 dice=2 ones=plain", move_by_keys),
        ("doudizhu", "grab-and-double", move_by_mouse),
        ("doudizhu", "wild-cards deal=clumped doubling", move_by_keys),
        ("doudizhu", "two-player wild", move_by_mouse),
    ],
)
def test_a_whole_game_is_played_and_recorded_with_its_rules(window, qtbot, game, rules, make_move):
    slot = Slot.of(game, "easy" if game == "dice" else "standard")
    window.go(routes.AtTable(window.store.new_table(slot, rules)))
    page = window.page
    play_turns(qtbot, page, make_move)
    replayed = window.store.record(page.table.record_id).replay()
    assert replayed == page.game and replayed.rules == GAMES[game].house_rules.parse(rules)
    assert all(f"{name}, " in page.result.spoken for name in page.names)


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_seat_has_its_own_face_and_nothing_overlaps(window, seats):
    bids = ",".join(f"10x{face}" for face in range(7 - seats + 1, 7))
    page = sit(window, "dice", "learn", throw(["11111"] * seats, "", bids))
    assert len({*page.names}) == len({*page.labels.avatars}) == seats
    scene, game = page.scene, page.game
    frames = [page.frame()]
    for _ in range(seats):  # a call from every seat
        frames.append(scene.revealed(game.play(dice.CALL).reveal))
        if raises := game.view(game.to_act).raises():
            game = game.play(raises[0])
    for frame in frames:
        parts = {"plate", "said", "cup", "die", "call", "board", "lost"}
        rects = {
            key: pose.rect
            for key, pose in frame.items()
            if (key if isinstance(key, str) else key[0]) in parts and key[:2] != ("die", 0)
        }
        assert all(TABLE.adjusted(0, -10, 0, 10).contains(rect) for rect in rects.values())
        assert [(a, b) for a, b in combinations(rects, 2) if rects[a].intersects(rects[b])] == []


def test_each_lifted_cup_has_its_dice_on_a_tray_of_its_own(window):
    page = sit(window, "dice", "learn", throw(["12345"] * 6, "", "10x6"))
    press(page, "l")
    frame = page.stage.frame
    trays = {seat: frame["tray", seat].rect for seat in range(1, 6)}
    assert all(trays[seat].contains(frame["die", seat, i].rect) for seat in trays for i in range(5))
    die = frame["die", 1, 0].rect.width()
    apart = (tray.adjusted(-die / 2, 0, die / 2, 0) for tray in trays.values())
    assert not any(a.intersects(b) for a, b in combinations(apart, 2))


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("perudo seats=6", "Perudo · 6 players"),
        ("seats=2", "Classic · 2 players"),
        ("ones=plain", "Ones: Plain"),
        ("perudo dice=2", "Custom"),
    ],
)
def test_a_preset_keeps_its_name_however_many_sit_down(window, rules, name):
    page = sit(window, "dice", "learn", dice.new_game("a", rules=rules))
    assert page.heading.note.endswith(f"Rules: {name}")


@pytest.mark.parametrize(
    ("rules", "bids"),
    [("perudo", ""), ("perudo", "4x6"), ("perudo", "2x3,2x1"), ("ones=plain", "3x1"), ("", "7x5")],
)
def test_the_picker_reaches_every_legal_bid_and_no_other(window, rules, bids):
    page = sit(window, "dice", "learn", throw(["123", "456", "12"], rules, bids))
    keys, reached = random.Random(1), {page.bar.bid}
    for _ in range(150):
        press(page, keys.choice([*"123456", Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right]))
        reached.add(page.bar.bid)
    raises = set(page.game.view(0).raises())
    assert reached <= raises
    for bid in raises:
        press(page, str(bid.face))
        steps = bid.quantity - page.bar.bid.quantity
        press(page, *[Key.Key_Up if steps > 0 else Key.Key_Down] * abs(steps))
        assert page.bar.bid == bid
    assert page.bar.exact.isVisible() == (rules == "perudo")


def test_an_exact_call_and_the_regained_die_are_announced_and_animated(window, said):
    window.settings.speed = "normal"
    page = sit(window, "dice", "learn", throw(["23", "333", "451"], "perudo", "5x3"))
    press(page, "e")
    assert said[-1].startswith("You call it exact") and said[-1].endswith("You regain a die.")
    assert {"Exact call!", "Spot on!"} <= shown(page)
    assert page.stage._beats[-1].frame["regained"].source
    page.stage.hurry()
    assert {"You: 3 dice", "The bid was exact · You regain a die"} <= shown(page)


def test_a_one_die_round_is_announced_animated_and_binds_the_picker(window, said, qtbot):
    window.settings.speed = "normal"
    page = sit(window, "dice", "learn", throw(["234", "333", "45"], "perudo", "8x6"))
    press(page, "l", Key.Key_Space, Key.Key_Space)
    assert any(text.startswith("One-die round") for text in said)
    assert "One-die round!" in shown(page)
    page = sit(window, "dice", "learn", after(page.game, "1x1"))
    assert "rule" in page.stage.frame and "nothing is wild" in page.stage.frame["board"].label
    assert [face for face, button in page.bar.faces.items() if button.isEnabled()] == [1]
    assert not page.bar.exact.isEnabled()


@pytest.mark.parametrize("language", ["en", "es", "zh_CN"])
def test_the_fullest_bar_fits_the_smallest_window(window, language):
    window.store.set_setting("language", language)
    window.retranslate()
    window.resize(window.minimumSize())
    page = sit(window, "dice", "learn", throw(["12345"] * 6, "perudo", "22x3"))
    QApplication.processEvents()
    for button in page.bar.findChildren(QPushButton):
        assert button.width() >= button.sizeHint().width(), button.text()


@pytest.mark.parametrize(
    ("moves", "choices", "key", "moment"),
    [
        ("pass,pass", ["Pass", "Claim"], "c", "You are the landlord"),
        ("claim,pass", ["No grab", "Grab"], "g", "Grabbed! × 2"),
        ("claim,pass,pass,double", ["No double", "Double"], "d", "Doubled! × 2"),
    ],
)
def test_a_declaration_is_offered_announced_and_animated(window, said, moves, choices, key, moment):
    window.settings.speed = "normal"
    game = doudizhu.from_deal(HANDS, "892", first_bidder=1, rules=GRAB_AND_DOUBLE)
    page = sit(window, "doudizhu", "learn", after(game, moves))
    buttons = (page.pass_, page.play, *page.bids.values())
    assert [button.text() for button in buttons if button.isVisible()] == choices
    press(page, key)
    assert said[-1].startswith(f"You: {choices[1]}")
    assert moment in shown(page) or moment in said[-1]


def test_the_result_shows_each_seats_working(window):
    game = doudizhu.from_deal(HANDS, "892", first_bidder=0, rules=GRAB_AND_DOUBLE)
    game = after(game, "claim,grab,pass,grab,double,pass,double")
    game = after(game, "345678,pass,pass,9999,pass,pass,KKKK,pass,pass,222JJ,pass,pass")
    page = sit(window, "doudizhu", "learn", game)
    click(next(iter(page.hand.buttons.values())))
    click(page.play)
    assert page.result.spoken.split(". ") == [
        "You win! Base 1 × 4 (2 grabs) × 4 (2 bombs) × 2 (spring) = 32",
        "You, Landlord: 128 + 64, +192, total +192",
        "Kit, Peasant: 32 × 2 (own double) × 2 (landlord’s double), −128, total −128",
        "Lulu, Peasant: 32 × 2 (landlord’s double), −64, total −64",
    ]


@pytest.mark.parametrize(
    ("moves", "stake"),
    [("claim,pass,pass,double,pass,double", 6), ("pass,claim,pass,double,double,double", 4)],
)
def test_after_doubling_the_large_figure_is_what_the_player_plays_for(window, moves, stake):
    game = doudizhu.from_deal(HANDS, "892", first_bidder=0, rules=GRAB_AND_DOUBLE)
    page = sit(window, "doudizhu", "learn", after(game, moves))
    assert page.stage.frame["stake"].label == f"Stake, with doubles: You play for {stake}"


def test_a_custom_dice_table_keeps_its_rules_within_reach(window):
    game = throw(["11345", "226", "34"], "ones=plain exact_call")
    side = sit(window, "dice", "learn", game).side
    assert side.rules.isVisible() and not side.rules_link.isVisible()
    side = sit(window, "dice", "learn", after(game, "9x6,call")).side
    press(window.page, Key.Key_Return)
    QApplication.processEvents()
    assert side.reveals.isVisible() and not side.rules.isVisible()
    click(side.rules_link)
    assert side.rules.isVisible() and "3 players" in side.rules.text()
    click(side.rules_link)
    assert side.reveals.isVisible()


def test_study_shows_the_stake_with_its_doubles_as_the_table_does(window):
    dealt = doudizhu.from_deal(HANDS, "892", first_bidder=1, rules=GRAB_AND_DOUBLE)
    game = after(dealt, "claim,pass,pass,pass,double,double,3")
    page = sit(window, "doudizhu", "learn", after(game, "pass"))
    assert page.game.view(0).stake.doubled == (0, 1)
    assert "You play for 4" in page.stage.frame["stake"].label
    board = page.kind.parts.board(page.labels, window.settings)
    board.show_position(game)
    doubles = f"Doubled: You\xa0×2, {page.names[1]}\xa0×2"
    assert board.accessibleDescription().endswith(f"{doubles}. Stake 4")
    board.deleteLater()
    while not game.reveal:
        game = game.play(game.view(game.to_act).legal_moves()[-1])
    assert doubles in page.kind.parts.narrator.outcome(game, page.labels).working
