"""A new way of playing needs only a class of its own, which then serves every game."""

import re
from pathlib import Path

import pytest

import ai
from core import GAMES, Start
from desktop.records.tables import PERSON
from desktop.shell.routes import Stacking
from desktop.table import page as turn_loop
from desktop.table.ways.way import Aids, Playing, Way, unsaved_table
from desktop.ui.widgets import Button
from tests.desktop.playing import Key, move_by_keys, play_turns, press, wait_for_player

RULES = {"dice": "seats=2 dice=1", "doudizhu": "classic"}


class ThinkTwice(Way):
    """Two deals without hints, in which a move counts only when it is made a second time."""

    hands = 2
    aids = Aids(remarks=False)

    def __init__(self):
        self.points, self._proposed = [], None

    def heading(self):
        return self.heading_with("Think twice", f"Deal {self._deal} of {self.hands}")

    def submit(self, move):
        if self._proposed == (self.table.game, move):
            super().submit(move)
        else:
            self._proposed = self.table.game, move
            self.page.advice.say("Are you sure?")

    def result_buttons(self):
        if self._deal < self.hands:
            return [Button("Next deal", self._next_deal)]
        return [Button(f"Leave with {sum(self.points) + self._score}", self.shell.home)]

    @property
    def _deal(self):
        return len(self.points) + 1

    @property
    def _score(self):
        return self.table.game.scores[self.viewer]

    def _next_deal(self):
        self.points.append(self._score)
        self.page.deal(dealt(self.kind.name, self._deal))


def dealt(game, hand):
    position = GAMES[game].begin(Start(RULES[game], f"twice-{hand}", hand))
    bots = [ai.LEVELS[game][0]] * (position.seats - 1)
    return unsaved_table(game, position, [*bots, PERSON])


def insist(page, move):
    position = page.game
    page.submit(move)
    assert (page.game, page.advice.said) == (position, "Are you sure?")
    move_by_keys(page, move)


@pytest.mark.parametrize("game", RULES)
def test_it_supplies_the_heading_the_aids_what_a_move_does_and_what_comes_next(window, qtbot, game):
    window.go(Playing(dealt(game, 1), ThinkTwice()), Stacking.OVER_HOME)
    page = window.page
    wait_for_player(qtbot, page)
    assert page.heading.badge == "Think twice" and page.heading.note.startswith("Deal 1 of 2")
    press(page, "h")
    assert page.advice.said == "There are no hints in this game."
    play_turns(qtbot, page, insist)
    first = page.game.scores[page.seat]

    window.retranslate()
    page = window.page
    press(page, Key.Key_Return)
    assert page.heading.note.startswith("Deal 2 of 2")
    play_turns(qtbot, page, insist)
    assert page.result.buttons[-1].text() == f"Leave with {first + page.game.scores[page.seat]}"
    press(page, Key.Key_Return)
    assert (len(window.pages), window.store.games_stored()) == (1, 0)


def test_the_turn_loop_knows_no_particular_way():
    source = Path(turn_loop.__file__).read_text("utf-8")
    assert not re.findall(r"\.slot\b|isinstance\(|ways\.(?!way\b|by_slot\b)\w+", source)
