"""Matches and challenges in the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from desktop.records import matches
from desktop.records.challenges import exchange
from desktop.records.challenges.codes import read_code, write_code
from desktop.records.dailies import codes
from desktop.screens.matches.result import MatchPage
from desktop.shell import routes
from desktop.shell.pasting import route_for
from desktop.ui.widgets import Button
from tests.desktop.playing import Key, click, move_by_keys, play_turns, press
from tests.desktop.records.helpers import DICE, DICE_DAILY, daily_by, fair_move, finish
from tests.desktop.records.matches import play_deal, play_through
from tests.desktop.records.test_challenges import honest

SHORT = "seats=2 dice=1"
NAME = "<b>{0}&Ana"


def shown(page):
    return [label.text() for label in page.findChildren(QLabel) if label.isVisible()]


def paste(qtbot, window, text, until):
    QGuiApplication.clipboard().setText(text)
    qtbot.keyClick(window.focusWidget(), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: any(until in text for text in shown(window.page)), timeout=30_000)


def copied(qtbot, window):
    qtbot.waitUntil(window.page.copy.isEnabled, timeout=30_000)
    press(window, Key.Key_Return)
    return read_code(QGuiApplication.clipboard().text().splitlines()[-1])


def test_a_match_from_homes_door_to_its_result(scripted_coach, window, qtbot):
    window.store.set_setting("dice.rules", SHORT)
    click(window.page.matches)
    click(window.page.new.rivals.buttons["mei"])
    click(window.page.new.play)
    for deal in (1, 2, 3):
        page = window.page
        assert f"Game {deal} of 3" in page.heading.note and not page.way.aids.hints
        play_turns(qtbot, page, move_by_keys)
        qtbot.waitUntil(page.result.footer.compare.isEnabled, timeout=30_000)
        press(window, Key.Key_Return)
    page, (match,) = window.page, matches.latest(window.store, 5)
    assert [type(it.route) for it in window.pages] == [routes.Home, routes.Matches, routes.Match]
    lead = match.tally(match.rival).lead
    assert page.title.text().startswith(
        "You beat Mei" if lead > 0 else "Mei beat you" if lead else "You drew with Mei"
    )
    page.scorecard.compares[1].setFocus()
    press(window, Key.Key_Return)
    assert window.page.route == routes.Compare(match.own[1], match.rival.plays[1], "Mei", "mei")
    window.back()
    assert page.scorecard.compares[1].hasFocus()
    page.scorecard.reviews[2].setFocus()
    press(window, Key.Key_Return)
    assert window.page.route == routes.Review(match.own[2])
    window.back()
    assert page.scorecard.reviews[2].hasFocus()
    click(page.buttons[-1])
    assert "Game 1 of 3" in window.page.heading.note and window.page.game.seats == 2


def test_the_rivals_gift_comes_with_the_match_that_won_it(window, qtbot, monkeypatch):
    monkeypatch.setattr(matches.Match, "share", lambda *_: 1.0)
    match = play_through(window.store, matches.begin(window.store, "dice", "pip", rules=SHORT))
    for announced in (True, False):
        window.home()
        window.go(routes.Match(match.id))
        texts = [label.text() for label in window.page.findChildren(QLabel)]
        assert any("from Pip" in text for text in texts) == announced


def test_a_match_is_given_up_only_after_asking(window):
    match = play_deal(window.store, matches.begin(window.store, "dice", "pip", rules=SHORT))
    window.go(routes.Match(match.id))
    for answer in (0, 1):
        click(window.page.buttons[0])
        window.question.buttons[answer].click()
        assert matches.find(window.store, match.id).over == bool(answer)
    assert shown(window.page).count("Not played") == 2
    window.go(routes.Matches())
    (line,) = window.page.list.buttons.values()
    assert line.accessibleDescription().endswith("Given\N{NO-BREAK SPACE}up")


def test_custom_rules_are_spelt_out_before_they_are_played(window):
    match = matches.begin(window.store, "dice", "pip", rules=SHORT)
    window.go(routes.Match(match.id))
    assert any(text.endswith("Rules: 2 players · Dice each: 1") for text in shown(window.page))


@pytest.mark.parametrize("part", ["editor", "games"])
def test_a_challenge_pasted_in_study_is_passed_on(window, qtbot, part):
    window.go(routes.Study())
    study = window.page
    QGuiApplication.clipboard().setText(write_code(replace(honest(), name=NAME)))
    qtbot.keyClick(getattr(study, part), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert study.editor.is_blank
    qtbot.waitUntil(lambda: isinstance(window.page, MatchPage), timeout=30_000)


def test_a_challenge_is_pasted_at_home_hidden_until_played_and_answered(window, qtbot):
    challenge = replace(honest(), name=NAME, portrait="../app")
    paste(qtbot, window, f"A: hi\nB: look\n{write_code(challenge)}", f"{NAME} challenges you")
    page = window.page
    assert "Hidden" in shown(page) and not page.scorecard.compares
    assert str(challenge.plays[0].points) not in shown(page)
    own = play_through(window.store, page.match).own
    page.entered()
    assert str(challenge.plays[0].points) in shown(page) and page.scorecard.compares
    press(window, Key.Key_Return)
    qtbot.keyClicks(window.focusWidget(), "Bo")
    answer = copied(qtbot, window)
    assert (answer.name, answer.deals, answer.plays[0].moves) == (
        "Bo",
        challenge.deals,
        own[0].moves,
    )


def test_a_casual_game_is_sent_and_its_answer_is_no_name(scripted_coach, window, qtbot):
    window.store.new_table(DICE, SHORT)
    table = window.store.table(DICE)
    while not table.finished:
        table = window.store.play(table, fair_move(table))
    window.go(routes.AtTable(table))
    play_turns(qtbot, window.page)
    click(window.page.result.footer.findChild(Button))
    qtbot.waitUntil(window.page.copy.isEnabled, timeout=30_000)
    assert not matches.latest(window.store, 1)
    sent = copied(qtbot, window)
    window.page.name.setFocus()
    paste(qtbot, window, write_code(sent), "That is your own code")
    paste(qtbot, window, write_code(sent)[:-3], "Part of a code is missing")
    reply = f"> {write_code(sent)}\n{write_code(replace(sent, mark='0' * 8, name='Bo'))}"
    paste(qtbot, window, reply, "You drew with Bo")
    assert type(window.page) is MatchPage and window.settings.name == ""


def test_a_friend_or_the_rival_can_be_chosen(window):
    store = window.store
    match = play_through(store, matches.begin(store, "dice", "pip", rules=SHORT, length=1))
    answer = replace(exchange.prepare(store, match), mark="0" * 8, name="Bo")
    exchange.paste(store, write_code(answer))
    window.go(routes.Matches())
    bos, pips = window.page.list.buttons.values()
    assert "Pip" in pips.accessibleDescription() and "Challenge" not in pips.accessibleDescription()
    bos.click()
    assert "Bo" in window.page.title.text() and window.page.heading.badge == "Challenge"
    window.page.others.setFocus()
    press(window, Key.Key_Up)
    assert "Pip" in window.page.title.text() and window.page.others.hasFocus()


def test_only_ones_own_game_can_be_sent_from_a_replay(scripted_coach, window):
    record = window.store.record(finish(window.store, DICE_DAILY).record_id)
    for name, offered in (("", True), ("Ana", False)):
        window.go(routes.Replay((record,), name))
        assert window.page.header.challenge.isVisible() == offered


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("game: dice\nCUPS: 21345 / ??? / ????? / ??", routes.Study),
        ("A: 4x5\nB: call\n{challenge}", routes.Matches),
        ("A: 4x5\nB: call\n{result}", routes.Dailies),
        ("{challenge:.30}", routes.Matches),
        ("[21:30] Ana: 1 game · Rules: Custom\n{challenge:.30}", routes.Matches),
        ("[21:30] Ana: 1 game · Rules: Custom\ncups21q2lazep87", type(None)),
        ("good morning", type(None)),
    ],
)
def test_pasted_text_goes_where_it_belongs(text, route):
    result = codes.write_code(daily_by(DICE_DAILY, "easy")) if "result" in text else ""
    assert type(route_for(text.format(challenge=write_code(honest()), result=result))) is route


@pytest.mark.parametrize(
    ("own", "sent", "seen"),
    [("you", "you", "you-bob"), ("you-bob", "you-bob", "you"), ("you", "you-cap", "you-cap")],
)
def test_a_nameless_friend_never_has_the_players_face(scripted_coach, window, own, sent, seen):
    store, window.settings.portrait = window.store, own
    match = play_through(store, matches.begin(store, "dice", "pip", rules=SHORT, length=1))
    answer = replace(exchange.prepare(store, match), mark="0" * 8, name="", portrait=sent)
    exchange.paste(store, write_code(answer))
    window.go(routes.Match(match.id))
    assert window.page.title.text() == "You drew with Anonymous, ½ each"
    window.page.scorecard.compares[0].click()
    assert window.page.route.their_portrait == seen
