"""What the app says under the rules that Master is not trained for."""

import pytest
from PySide6.QtWidgets import QLabel

from core.doudizhu import HouseRules
from desktop.records import Slot
from desktop.shell import routes
from desktop.table import ladder_seating, seating
from tests.desktop.playing import click
from tests.desktop.records.helpers import CARDS, play_until

WILD, CLUMPED = HouseRules.parse("wild-cards"), HouseRules.parse("no-shuffle")


def shown(page):
    return [label.text() for label in page.findChildren(QLabel) if label.isVisible()]


def test_home_says_that_master_and_the_tutor_do_not_know_them(window):
    card = window.page.cards["doudizhu"]
    seating.mark_met(window, "doudizhu")
    card.select_rules(WILD)
    assert seating.no_tutor_text() in shown(card) and card.play.isEnabled()
    click(card.modes.buttons["master"])
    assert seating.cannot_play_text("Master") in shown(card) and not card.play.isEnabled()
    card.select_rules(CLUMPED)
    assert card.play.isEnabled()


def test_no_table_is_dealt_or_given_up_for_an_opponent_who_cannot_play(window, monkeypatch):
    slot, warned = Slot.of("doudizhu", "master"), []
    monkeypatch.setattr(window, "warn", warned.append)
    table = window.store.new_table(slot)
    window.page.cards["doudizhu"].select_rules(WILD)
    seating.replace_table(window, slot)
    ladder_seating.visit(window, "doudizhu", "wu")
    assert len(warned) == 2 and warned[0] == seating.cannot_play_text("Master")
    assert window.store.table(slot) == table


def test_a_match_needs_a_rival_who_knows_them(window):
    window.page.cards["doudizhu"].select_rules(WILD)
    click(window.page.matches)
    new = window.page.new
    click(new.games.buttons["doudizhu"])
    for rival, able in (("amara", False), ("diego", True)):
        click(new.rivals.buttons[rival])
        assert new.play.isEnabled() == able


@pytest.mark.parametrize("rules", ["wild-cards", "two-player"])
def test_a_hand_has_a_replay_and_word_that_the_coach_cannot_rate_it(window, rules):
    store = window.store
    table = play_until(store, store.new_table(CARDS, rules), lambda it: it.hand_over)
    window.go(routes.Review(store.record(table.record_id)))
    assert seating.cannot_rate_text() in shown(window.page)
    assert window.page.review.isHidden() and window.coaching.idle
