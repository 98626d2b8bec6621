"""What regular players expect of the dice table's controls."""

import pytest

from ai.coach.dice.odds import Odds
from core import dice
from tests.desktop.playing import (
    Key,
    click,
    press,
    sit,
    spoken,
    wait_for_player,
)


def test_enter_does_not_bid_against_a_hint_to_call(scripted_coach, window, qtbot):
    game = dice.from_throw(["22", "34", "56", "46"], opener=3, seed="later").play(dice.Bid(7, 6))
    scripted_coach.good = [dice.CALL]
    page = sit(window, "dice", "learn", game)
    qtbot.waitUntil(lambda: page.hints.ready, timeout=30_000)
    press(page, "h", Key.Key_Return)
    assert page.game == game and "Liar!" in page.advice.said
    press(page, "l", Key.Key_Return)
    wait_for_player(qtbot, page)
    assert page.game.round == 2 and not page.bar.must_pick


def test_the_side_panel_gives_the_chance_that_the_coach_quotes(window, qtbot, monkeypatch):
    monkeypatch.setattr(Odds, "true", lambda odds, bid: bid.face / 10)
    game = dice.from_throw(["22", "34", "56", "46"], opener=3).play(dice.Bid(2, 3))
    page = sit(window, "dice", "learn", game)
    qtbot.waitUntil(lambda: page.side.odds.text() == "2 threes: 30%\n2 fours: 40%")
    press(page, "6")
    assert page.side.odds.text() == "2 threes: 30%\n2 sixes: 60%"


def test_only_legal_bids_can_be_chosen(window):
    game = dice.from_throw(["12", "3", "4", "5"], opener=3).play(dice.Bid(3, 4))
    page = sit(window, "dice", "learn", game)
    chosen = [str(page.bar.bid)]
    for key in (Key.Key_Down, "2", Key.Key_Up, Key.Key_Up, "1", Key.Key_Down, Key.Key_Down):
        press(page, key)
        chosen.append(str(page.bar.bid))
    assert chosen == ["3x5", "3x5", "4x2", "5x2", "5x2", "5x2", "4x2", "3x5"]


@pytest.mark.parametrize(("cup", "opening"), [("14446", "7x4"), ("23456", "4x2")])
def test_the_preselected_opening_is_a_safe_bid_on_what_the_cup_holds(window, cup, opening):
    page = sit(window, "dice", "learn", dice.from_throw([cup, *["23456"] * 3]))
    assert str(page.bar.bid) == opening


@pytest.mark.parametrize(("bid", "loser"), [(dice.Bid(2, 3), 0), (dice.Bid(6, 6), 3)])
def test_the_mark_on_a_lost_die_hides_no_face(window, bid, loser):
    page = sit(window, "dice", "learn", dice.from_throw(["12", "33", "4", "55"], 3).play(bid))
    press(page, "l")
    frame = page.stage.frame
    faces = {key: pose for key, pose in frame.items() if key[0] == "die"}
    assert len(faces) == 7 and all(pose.opacity > 0.5 for pose in faces.values())
    assert not any(pose.rect.intersects(frame["lost"].rect) for pose in faces.values())
    assert frame["lost"].x == faces["die", loser, 1].x


@pytest.mark.parametrize("watch", [False, True])
def test_a_player_who_is_out_watches_the_rest_or_skips_to_who_won(window, qtbot, watch):
    window.settings.speed = "fast"
    page = sit(
        window, "dice", "easy", dice.from_throw(["2", "33", "4", "5"], 3).play(dice.Bid(1, 2))
    )
    press(page, "l", Key.Key_Space)
    if watch:
        qtbot.waitUntil(page.watch.isEnabled, timeout=30_000)
        press(page, "w")
        qtbot.waitUntil(lambda: page.side.list.count() > 0, timeout=30_000)
        assert page.stage.performing and not page.result
    else:
        click(page.proceed)
    press(page, "x")
    qtbot.waitUntil(lambda: "Still playing" not in page.result.spoken, timeout=30_000)
    (winner,) = (seat for seat, count in enumerate(page.furthest.counts) if count)
    assert f"{page.names[winner]}, First place 300 + " in page.result.spoken
    assert "You, Fourth place, 0" in page.result.spoken
    assert len(page.game.moves) == 2


def test_the_reveal_waits_for_the_player(window, qtbot):
    game = dice.from_throw(["12", "33", "4", "5"], opener=3).play(dice.Bid(6, 6))
    page = sit(window, "dice", "learn", game)
    press(page, "l")
    qtbot.wait(50)
    assert (len(page.game.moves), page.heading.note[:7]) == (2, "Round 1")
    assert "The bid was false · Nico is out" in spoken(page)
    press(page, Key.Key_Space)
    assert page.heading.note[:7] == "Round 2"


def test_dice_and_seats_are_exposed_to_screen_readers(window):
    names = spoken(sit(window, "dice", "learn", dice.from_throw(["16", "333", "4", "5"])))
    assert {"Your die: 1", "Your die: 6", "Kit: 3 dice"} <= names
