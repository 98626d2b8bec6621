from datetime import timedelta

import pytest

import ai
from ai import coach
from ai.coach import Grade
from desktop.records.learning import drills, ideas, lessons, reviews
from desktop.records.learning.lessons import Sitting, Standing
from desktop.records.statistics import Filter
from desktop.records.storage.schema import LESSONS, REVIEWS
from tests.desktop import made_up_course
from tests.desktop.records.helpers import CARDS, DICE, TODAY, add_lesson, carry, play_hand
from tests.desktop.records.test_coaching import chosen, graded


@pytest.fixture(autouse=True)
def small_course(monkeypatch):
    made_up_course.install(monkeypatch)


def take(store, idea, misses=0, game="dice"):
    sitting = Sitting(store, game, lessons.lesson_named(game, idea))
    for number in range(len(sitting.exercises)):
        sitting.settle(number, right=number >= misses)
    return sitting


def next_for(store):
    own = ideas.tallies(store, Filter("dice"))
    found = lessons.recommend("dice", lessons.standings(store, "dice"), own)
    return found and (found.lesson.idea.name, bool(found.evidence))


def test_each_sitting_has_other_positions_and_one_exception_that_is_not_early(store):
    first, second, third = (take(store, "rare").exercises for _ in range(3))
    assert {*first, *second} == set(ai.course("dice")[0].exercises) and third == first
    for exercises in (first, second):
        (place,) = (at for at, it in enumerate(exercises) if it.is_exception)
        assert len(exercises) == lessons.POSITIONS and place >= lessons.BEFORE_AN_EXCEPTION


def test_the_exception_is_not_always_in_one_place():
    sets = (lessons.positions(lesson, 0) for lesson in ai.course("dice"))
    assert len({at for dealt in sets for at, it in enumerate(dealt) if it.is_exception}) > 1


def test_the_best_marks_stay(store):
    assert [take(store, "rare", misses).marks for misses in (3, 0, 2)] == [1, 3, 2]
    assert lessons.standings(store, "dice")["rare"] == Standing(marks=3, sittings=3)


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_marks_and_missed_positions_travel_and_outlive_the_course(
    store, launch, clock, monkeypatch, game
):
    missed = take(store, "named", misses=1, game=game).exercises[0]
    assert drills.tally(store, game) == (0, 1, 0, TODAY + timedelta(1))
    carry(store, there := launch("there"))
    clock.advance(days=1)
    assert drills.mistake_of(there, drills.next_due(there, game)) == missed.tempting
    mined_again = tuple(it._replace(exercises=it.exercises[6:]) for it in ai.course(game))
    monkeypatch.setattr("ai.course", lambda game: mined_again)
    drill = drills.next_due(there, game)
    assert (drill.position, drill.lesson.idea.name) == (missed.position, "named")
    assert lessons.standings(there, game)["named"].marks == 2


def test_a_half_done_sitting_travels_and_goes_on_where_it_was_left(store, launch):
    lesson = lessons.lesson_named("dice", "rare")
    left = Sitting(store, "dice", lesson)
    for number, (right, hinted) in enumerate([(True, False), (True, True), (False, False)]):
        left.settle(number, right=right, hinted=hinted)
    carry(store, there := launch("there"))
    again = Sitting(there, "dice", lesson)
    assert (again.exercises, again.results, again.helped) == (left.exercises, left.results, {1})
    assert take(there, "rare").marks == 2
    carry(store, there)
    assert lessons.standings(there, "dice")["rare"] == Standing(marks=2, sittings=1)


@pytest.mark.parametrize("row", [{"marks": 0}, {"marks": 4}, {"sittings": 0}, {"begun": "r?"}])
def test_an_impossible_standing_is_not_imported(store, launch, row):
    add_lesson(store, **row)
    store.set_setting("name", "Ana")
    there = launch("there")
    assert carry(store, there).entries_left_out == 1
    assert not there.db.count(LESSONS)


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_the_tallies_are_the_reviews_own_links_and_costs(store, slot):
    record, wrong = graded(store, play_hand(store, slot))
    reviews.keep(store, record, wrong)
    reviews.keep(store, *graded(store, play_hand(store, slot), Grade.FINE))
    own, cost_of = ideas.tallies(store, Filter(slot.game)), coach.scale_of(slot.game).cost_of
    linked = {
        (idea.name, it.turn.number, cost_of(it.verdict))
        for it in wrong
        if (idea := ideas.idea_missed(slot.game, it))
    }
    counted = {(it.idea.name, miss.turn, miss.cost) for it in own.ideas for miss in it.misses}
    assert own.games == 2 and counted == linked and any(name == "named" for name, *_ in linked)
    assert {it.idea.name: it.right for it in own.ideas}["named"] == 0
    assert own.ideas[0].cost >= own.ideas[1].cost


def test_a_sound_move_is_right_only_if_it_follows_the_advice(store):
    record, decisions = graded(store, play_hand(store, DICE), Grade.FINE)
    made = chosen(decisions)[0]
    plain = coach.plain_moves(made.turn.view)[0]
    other = next(move for move in made.turn.view.legal_moves() if move != plain)
    for move, right in (plain, {"plain": 1}), (other, {}):
        reviews.keep(store, record, [made._replace(turn=made.turn._replace(move=move))])
        own = ideas.tallies(store, Filter("dice"))
        assert {it.idea.name: it.right for it in own.ideas} == right


def test_a_mistake_whose_reason_has_no_lesson_goes_to_one_that_advises_the_coachs_move(store):
    *_, made = (it for it in graded(store, play_hand(store, DICE))[1] if it.fault)
    unnamed = coach.Explanation(list(type(made.fault.kind))[1])
    plain, legal = coach.plain_moves(made.turn.view)[0], made.turn.view.legal_moves()
    other = next(move for move in legal if move != plain)

    def idea_of(played, best):
        verdict = made.verdict._replace(best=made.verdict.best._replace(move=best))
        turn = made.turn._replace(move=played)
        return ideas.idea_missed("dice", made._replace(turn=turn, verdict=verdict, fault=unnamed))

    assert idea_of(other, plain).name == "plain" and idea_of(plain, other) is None


@pytest.mark.parametrize("change", [{"edition": 0}, {"body": None}, {"body": [["slip", 3]]}])
def test_an_old_or_damaged_review_counts_for_no_idea(store, change):
    record, decisions = graded(store, play_hand(store, DICE))
    reviews.keep(store, record, decisions)
    store.db.write(REVIEWS.put(store.db.get(REVIEWS, record.id) | change))
    assert ideas.tallies(store, Filter("dice")).ideas == []


def test_the_costliest_idea_is_next_until_its_lesson_is_taken(store):
    def miss_it():
        record, decisions = graded(store, play_hand(store, DICE))
        named = coach.Explanation(*ai.course("dice")[1].idea.faults)
        reviews.keep(store, record, [it._replace(fault=it.fault and named) for it in decisions])

    assert next_for(store) == ("rare", False)
    miss_it()
    assert next_for(store) == ("named", True)
    take(store, "named", misses=1)
    assert next_for(store) == ("rare", False)
    take(store, "rare"), take(store, "plain")
    assert next_for(store) == ("named", False)
    take(store, "named")
    assert next_for(store) is None
    Sitting(store, "dice", lessons.lesson_named("dice", "plain")).settle(0, right=True)
    assert next_for(store) == ("plain", False)
    miss_it()
    assert next_for(store) == ("named", True)
