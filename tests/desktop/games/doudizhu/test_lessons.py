"""What the card lessons say and draw agrees with the cards of each position."""

import re

import pytest

import ai
from desktop.games.doudizhu.lessons.text import CardsLessons
from desktop.games.doudizhu.text import words
from desktop.parts.coach_text import Scene

NAMES = ("Ann", "Bao", "Rosa")


def lesson(name):
    idea, worked, exercises = next(it for it in ai.course("doudizhu") if it.idea.name == name)
    return CardsLessons().of(idea), [worked, *exercises]


def test_a_bid_shows_its_sum_and_names_each_loose_play(qapp):
    teaching, positions = lesson("bid")
    pattern = r"Controls: (.*)\. Loose plays: (.*)\. That is (\d+) against (\d+),"
    for position in positions:
        terms, loose, controls, count = re.match(pattern, teaching.why(position, NAMES)).groups()
        assert sum(map(int, re.findall(r"(\d) for the", terms))) == int(controls)
        assert (0 if loose == "none" else len(re.split(", | and ", loose))) == int(count)


def test_the_landlord_pays_with_a_higher_card_only_if_one_is_unseen(qapp):
    teaching, positions = lesson("make-them-pay")
    for position in positions:
        is_higher_out = any(position.view.unseen[position.right[0].rank + 1 :])
        assert ("a higher card" in teaching.why(position, NAMES)) == is_higher_out


@pytest.mark.parametrize("name", ["feed-partner", "spend-a-two"])
def test_no_bomb_is_spoken_of_where_the_unseen_cards_make_none(qapp, name):
    teaching, positions = lesson(name)
    safe = [it for it in positions if 4 not in it.view.unseen and 0 in it.view.unseen[-2:]]
    assert safe and not any("bomb" in teaching.why(it, NAMES).lower() for it in safe)


def test_a_possible_bomb_is_spoken_of(qapp):
    teaching, positions = lesson("take-the-lead")
    risky = [it for it in positions if 4 in it.view.unseen and min(it.view.counts) >= 4]
    assert risky and all("bomb" in teaching.why(it, NAMES) for it in risky)


@pytest.mark.parametrize("name", ["leave-partner", "guard", "make-them-pay"])
def test_the_order_of_play_starts_with_the_play_that_stands(name, window):
    teaching, positions = lesson(name)
    for position in positions:
        scene = Scene(position.position, NAMES, ai.cast.CAST, window.settings)
        first = teaching.picture(position, scene).accessibleName().split(". ")[0]
        assert first.endswith(words.move_text(position.view.standing))
