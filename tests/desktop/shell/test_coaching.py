"""Reviews in the background."""

import pytest

from ai import coach
from desktop.records.learning import reviews
from desktop.records.storage.schema import REVIEWS
from desktop.shell.coaching import TRIES, Coaching
from tests.desktop.records.helpers import CARDS, play_hand


@pytest.fixture
def asked(monkeypatch):
    """The tables that the coach is asked about. Its answers are made up, and take no time."""
    tables = []

    def review(turns, cancel, against):
        tables.append(against)
        for turn in turns:
            option = coach.Option(turn.move, 0, 0.5)
            verdict = coach.Verdict(coach.Grade.BEST, option, option)
            yield coach.Decision(turn, verdict, None, coach.Explanation(coach.Forced.ONLY_MOVE))

    monkeypatch.setattr(coach, "review", review)
    return tables


def finish(qtbot, coaching):
    qtbot.waitUntil(lambda: coaching.idle, timeout=30_000)
    coaching.close()


def test_a_review_that_quitting_cut_short_is_made_at_the_next_launch(window, qtbot, asked):
    store = window.store
    record = store.record(play_hand(store, CARDS).record_id)
    window.coaching.review(record)
    window.coaching.close()
    assert reviews.wanted(store, "doudizhu") == [record.id]
    (restarted := Coaching(store)).catch_up(["dice", "doudizhu"])
    finish(qtbot, restarted)
    assert reviews.wanted(store, "doudizhu") == [] and asked[-1] == record.players


@pytest.mark.parametrize("edition", [2, 4, 10**9])  # the two released ones, and another model's
def test_a_review_by_another_coach_is_remade(window, qtbot, asked, edition):
    store = window.store
    record = store.record(play_hand(store, CARDS).record_id)
    old = {"game_id": record.id, "game": "doudizhu", "decisions": 1, "given_away": 9, "body": []}
    store.db.write(REVIEWS.put(old | {"edition": edition}))
    window.coaching.catch_up(["doudizhu"])
    finish(qtbot, window.coaching)
    row = store.db.get(REVIEWS, record.id)
    assert (row["edition"], row["given_away"]) == (coach.edition("doudizhu"), 0)


@pytest.mark.parametrize("failures", [1, TRIES])
def test_a_review_that_fails_is_tried_again_but_not_for_ever(
    window, qtbot, asked, monkeypatch, failures
):
    review, left = coach.review, [MemoryError] * failures

    def failing(*arguments):
        if left:
            raise left.pop()
        return review(*arguments)

    monkeypatch.setattr(coach, "review", failing)
    record = window.store.record(play_hand(window.store, CARDS).record_id)
    window.coaching.review(record)
    finish(qtbot, window.coaching)
    assert not left
    assert reviews.wanted(window.store, "doudizhu") == ([record.id] if failures == TRIES else [])
