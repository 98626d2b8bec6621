"""What the miner keeps. Bids are the quickest positions for the coach to judge."""

from dataclasses import replace

import pytest

import ai
from ai.lessons import Exercise
from ai.lessons.doudizhu import tables
from ai.training import course

BID = next(it for it in ai.course("doudizhu") if it.idea.name == "bid")
HARDEST = BID.exercises[-2:]


def mined(*kept):
    written = course.mine("doudizhu", "bid", 1, [it.written() for it in kept])
    return [Exercise.read("doudizhu", it) for it in written]


@pytest.fixture
def on_offer(monkeypatch):
    """Every game has just the hardest position."""
    monkeypatch.setattr(tables, "play", lambda idea, seed: [HARDEST[1].position])
    monkeypatch.setattr(course, "MOST_GAMES", 4)


def test_positions_that_pass_are_kept_and_the_worked_one_stays(monkeypatch):
    monkeypatch.delattr(tables, "play")
    assert mined(*HARDEST) == [*HARDEST] and mined(*HARDEST[::-1]) == [*HARDEST[::-1]]


def test_a_position_whose_tempting_move_is_no_mistake_is_replaced(on_offer):
    spoilt = replace(BID.exercises[-3], tempting=BID.exercises[-3].right[0])
    assert [it.view for it in mined(HARDEST[0], spoilt)] == [it.view for it in HARDEST]


def test_a_position_is_refused_if_the_rules_words_allow_a_mistake():
    it = HARDEST[1]
    loosely_worded = BID.idea._replace(allows=lambda view: [it.tempting])
    assert course.examine("doudizhu", BID.idea, it.position, [it.tempting])
    assert not course.examine("doudizhu", loosely_worded, it.position, [it.tempting])


def test_a_preference_holds_for_a_while_and_then_gives_way(on_offer, monkeypatch):
    monkeypatch.setattr(course, "_is_blamed", lambda idea, view, lure: False)
    with pytest.raises(SystemExit, match="only 1 positions for bid"):
        mined(HARDEST[0])
    monkeypatch.setattr(tables, "CHOOSY_GAMES", 2)
    assert [it.view for it in mined(HARDEST[0])] == [it.view for it in HARDEST]
