from datetime import timedelta

import pytest

from ai import coach
from ai.coach import Decision, Explanation, Forced, Grade, Option, Verdict
from ai.coach.advisor import advisor_of
from desktop.records import Slot
from desktop.records.learning import drills, reviews, scheduling
from desktop.records.learning.progress import progress
from desktop.records.recovery.reset import reset
from desktop.records.rows import record_of
from desktop.records.statistics import Filter
from desktop.records.storage.schema import DRILLS, REVIEWS
from desktop.records.transfer import export, importing
from tests.desktop.records.helpers import CARDS, DICE, TODAY, add_drills, play_hand, play_until


def graded(store, table, grade=Grade.BLUNDER):
    """A record, and a made-up review in which each decision costs more than the one before."""
    record = record_of(table, store.clock())
    decisions, kinds = [], list(advisor_of(record.slot.game).fault_kinds)
    for cost, turn in enumerate(coach.turns_of(record.positions(), record.seat), 1):
        best = next((move for move in turn.view.legal_moves() if move != turn.move), turn.move)
        options = Option(turn.move, 1, 0.25), Option(best, 2, 0.5)
        stake = coach.stake_of(turn.view)
        verdict = Verdict(
            grade if best != turn.move else Grade.FORCED, *options, cost * stake, stake
        )
        fault = Explanation(kinds[cost % 3], seat=1, plays=2, caught=0.25, cards="33")
        fault = fault if verdict.grade.is_mistake else None
        decisions.append(Decision(turn, verdict, fault, Explanation(Forced.ONLY_MOVE)))
    return record, decisions


def chosen(decisions):
    return [decision for decision in decisions if decision.verdict.grade is not Grade.FORCED]


def kept(store, record):
    return reviews.kept(store, record, coach.turns_of(record.positions(), record.seat))


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_a_review_is_kept_and_travels_in_an_export(launch, tmp_path, slot):
    here, there = launch(), launch("there")
    record, decisions = graded(here, play_hand(here, slot))
    assert kept(here, record) is None
    reviews.keep(here, record, decisions)
    export.write_json(here, tmp_path / "all.json")
    importing.import_json(there, tmp_path / "all.json")
    assert kept(here, record) == kept(there, record) == decisions
    assert drills.next_due(there, slot.game) == drills.next_due(here, slot.game)


@pytest.mark.parametrize("change", [{"edition": 0}, {"body": None}, {"body": []}])
def test_an_old_or_damaged_review_is_made_afresh(store, change):
    record, decisions = graded(store, play_hand(store, CARDS))
    reviews.keep(store, record, decisions)
    store.db.write(REVIEWS.put(store.db.get(REVIEWS, record.id) | change))
    assert kept(store, record) is None
    assert progress(store, Filter("doudizhu")).games == 1


@pytest.mark.parametrize(
    "figures", [{"plays": []}, {"seat": 3}, {"plays": 10**9}, [2, 1, 0.5, 0, 1]]
)
def test_a_review_with_impossible_figures_is_made_afresh(store, figures):
    record, decisions = graded(store, play_hand(store, CARDS))
    reviews.keep(store, record, decisions)
    row = store.db.get(REVIEWS, record.id)
    row["body"][0][-2] = figures
    store.db.write(REVIEWS.put(row))
    assert kept(store, record) is None


def test_learn_games_and_games_since_reset_add_nothing(store):
    learnt = graded(store, play_hand(store, Slot.of("doudizhu", "learn")))
    gone = graded(store, play_hand(store, DICE))
    reset(store, "dice")
    for review in (learnt, gone):
        reviews.keep(store, *review)
    assert not store.db.aggregate("SELECT 1 FROM reviews UNION SELECT 1 FROM drills")


def test_the_worst_blunders_become_drills_and_slips_do_not(store):
    reviews.keep(store, *graded(store, play_hand(store, DICE), Grade.SLIP))
    assert drills.due_count(store) == 0
    record, decisions = graded(store, play_hand(store, DICE))
    reviews.keep(store, record, decisions)
    views = set()
    while drill := drills.next_due(store, "dice"):
        views.add(drill.position.view(drill.seat))
        scheduling.answer(store, drill, right=True)
    assert views == {decision.turn.view for decision in chosen(decisions)[-2:]}
    reviews.keep(store, record, decisions)
    assert drills.due_count(store) == 0


def test_a_drill_is_spaced_out_until_it_is_mastered(store, clock):
    record, decisions = graded(store, play_hand(store, CARDS))
    reviews.keep(store, record, chosen(decisions)[:1])
    waits = []
    for right in (True, True, False, True, True, True):
        days = scheduling.answer(store, drills.next_due(store, "doudizhu"), right=right)
        assert drills.tally(store, "doudizhu") == (0, 1, 0, store.today() + timedelta(days))
        clock.advance(days=days - 1)
        assert drills.next_due(store, "doudizhu") is None
        clock.advance(days=1)
        waits.append(days)
    assert waits[0] < waits[1] and waits[2] == 1 and waits[2:] == sorted(set(waits[2:]))
    for _ in range(5):
        if drill := drills.next_due(store, "doudizhu"):
            clock.advance(days=scheduling.answer(store, drill, right=True) or 0)
    assert drills.tally(store, "doudizhu") == (0, 0, 1, None)


@pytest.mark.parametrize("memory", [None, "x", [0, 5, "2020-01-01"], [3, 5, 7], {"a": 1}])
def test_a_drill_with_no_sound_memory_goes_on_from_its_right_answers(store, memory):
    add_drills(store)
    drill = drills.next_due(store, "dice")
    store.db.write(DRILLS.put(store.db.get(DRILLS, drill.id) | {"box": 2, "memory": memory}))
    assert scheduling.answer(store, drill, right=True) > scheduling.FIXED_WAITS[2]


def test_a_new_review_retires_the_drills_that_it_refutes_and_adds_none(store):
    table = play_hand(store, DICE)
    record, decisions = graded(store, table)
    reviews.keep(store, record, decisions)
    drill = drills.next_due(store, "dice")
    assert drills.mistake_of(store, drill) == record.replay().moves[len(drill.position.moves)]
    reviews.keep(store, *graded(store, table, Grade.SLIP))
    assert drills.due_count(store) == drills.MOST_FROM_A_GAME
    reviews.keep(store, *graded(store, table, Grade.FINE))
    assert drills.due_count(store) == 0


def test_a_drill_that_is_retired_is_neither_set_nor_counted(store):
    add_drills(store)
    first = drills.next_due(store, "dice")
    store.db.write(DRILLS.put(store.db.get(DRILLS, first.id) | {"retired": True}))
    assert drills.tally(store, "dice").due == 3
    assert drills.due_count(store) == 7
    assert drills.next_due(store, "dice").id != first.id


def test_progress_is_per_decision_and_leaves_out_hinted_games(store, clock):
    reviewed = []
    for hinted in (False, True, False):
        table = store.new_table(DICE)
        table = store.mark_assisted(table) if hinted else table
        record, decisions = graded(store, play_until(store, table, lambda t: t.hand_over))
        reviews.keep(store, record, decisions)
        reviewed += [] if hinted else chosen(decisions)
        clock.advance(days=1)
    found = progress(store, Filter("dice"))
    mean = sum(decision.verdict.given_away for decision in reviewed) / len(reviewed)
    assert found.trend[-1] == (2, TODAY + timedelta(2), pytest.approx(mean))
    assert progress(store, Filter("dice", "hard")).trend == []


def test_a_released_review_is_made_again(store):
    record = record_of(play_hand(store, CARDS), store.clock())
    body = [
        ["slip", "broke_straight"],
        ["blunder", "broke_set"],
        ["slip", "unguarded"],
        ["best", ""],
    ]
    row = {"game_id": record.id, "game": "doudizhu", "edition": 3, "body": body}
    store.db.write(REVIEWS.put(row | {"decisions": 4, "given_away": 1.0}))
    assert reviews.wanted(store, "doudizhu") == [record.id]
