"""An import keeps what was earned, whichever side has it, and names what loses."""

import pytest

from desktop.records import Counting, Slot, dailies, ladder, matches
from desktop.records.dailies import codes
from desktop.records.learning import achievements, drills, scheduling
from desktop.records.storage.schema import DRILLS, FRIENDS, REVIEWS, SCHEMAS, exported
from desktop.records.transfer import importing
from desktop.records.transfer.merge_rules import RULES
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    DICE_DAILY,
    add_drills,
    add_lesson,
    add_rating_and_puzzle,
    add_review_and_drill,
    carry,
    contents,
    daily_by,
    finish,
    play_hand,
    play_some,
    play_until,
)
from tests.desktop.records.matches import play_through

RATED = Slot("dice", Counting.RATED)
CHARACTERS = ("pip", "mei", "bao")


# Each of these gives `new` what a new installation soon has, and `old` the same thing, earned.
# It returns the kind of row that the import should name, if any.


def a_draft(new, old):
    new.set_setting("draft", "")
    old.set_setting("draft", "game: dice")
    return "settings"


def a_rated_game_abandoned_unplayed(new, old):
    table = old.new_table(RATED, opponents=CHARACTERS)
    carry(old, new)
    new.abandon(RATED)
    play_until(old, table, lambda table: table.finished)


def a_daily_only_dealt_first(new, old):
    new.new_table(DICE_DAILY)
    new.clock.advance(hours=1)
    finish(old, DICE_DAILY)
    return "attempts"


def a_daily_under_way(new, old):
    new.new_table(CARDS_DAILY)
    new.clock.advance(hours=1)
    play_until(old, old.new_table(CARDS_DAILY), lambda table: table.progress == (2, 6))
    return "attempts"


def a_running_score(new, old):
    new.new_table(CARDS)
    old.next_hand(play_hand(old, CARDS))
    return "tables"


def a_rated_table(new, old):
    new.new_table(RATED, opponents=CHARACTERS)
    play_until(old, old.new_table(RATED, opponents=CHARACTERS), lambda table: table.player_moved)
    return "tables"


def one_table_played_on(new, old):
    table = old.new_table(DICE)
    carry(old, new)
    play_until(old, table, lambda table: table.player_moved)


def a_verified_result(new, old):
    result = daily_by(DICE_DAILY, "easy")
    for store in (new, old):
        row = codes.friend_row(codes.write_code(result), result, verified=store is old)
        store.db.write(FRIENDS.put(row))


def a_newer_review(new, old):
    table = play_hand(old, DICE)
    add_review_and_drill(old, table)
    carry(old, new)
    old.db.write(REVIEWS.put(old.db.get(REVIEWS, table.record_id) | {"edition": 2}))


def a_longer_climb(new, old):
    for store in (old, old, new):
        add_rating_and_puzzle(store)
    return "ratings"


def mastered_drills(new, old):
    add_drills(old)
    while not drills.tally(old, "dice").mastered:
        scheduling.answer(old, drills.next_due(old, "dice"), right=True)
        old.clock.advance(days=90)
    add_drills(new)
    for row in old.db.scan(DRILLS):  # the answered are compared, even with copies that are retired
        new.db.write(
            *drills.retire(new, row["id"]) if row["answers"] else [DRILLS.remove(row["id"])]
        )
    return "drills"


def a_puzzle_solved_alone(new, old):
    achievements.earn(new, "doudizhu", "puzzle.3/4", 1)
    achievements.earn(old, "doudizhu", "puzzle.3/4", 2)
    return "achievements"


def a_lesson_taken_again(new, old):
    add_lesson(new)
    add_lesson(old, marks=3, sittings=2)


def a_match_played_through(new, old):
    match = matches.begin(old, "dice", "pip", rules="seats=2 dice=1")
    carry(old, new)
    play_through(old, match)


CASES = {
    "settings": [a_draft],
    "games": [a_rated_game_abandoned_unplayed],
    "attempts": [a_daily_only_dealt_first, a_daily_under_way],
    "tables": [a_running_score, a_rated_table, one_table_played_on, a_daily_under_way],
    "friends": [a_verified_result],
    "matches": [a_match_played_through],
    "plays": [a_match_played_through],
    "reviews": [a_newer_review],
    "ratings": [a_longer_climb],
    "drills": [mastered_drills],
    "lessons": [a_lesson_taken_again],
    "achievements": [a_puzzle_solved_alone],
}


def test_every_kind_of_row_says_how_it_merges():
    assert set(exported()) == set(RULES) == {SCHEMAS[name] for name in CASES}


@pytest.mark.parametrize("into", ["new", "old"])
@pytest.mark.parametrize(("name", "case"), [(name, case) for name in CASES for case in CASES[name]])
def test_what_was_earned_is_kept_in_either_order(launch, name, case, into):
    new, old = launch("new"), launch("old")
    named = case(new, old)
    earned, climb = contents(old)[name], ladder.climb(old, "dice")
    source, target = (old, new) if into == "new" else (new, old)
    imported = carry(source, target)
    merged = contents(launch(into))
    assert earned and all(row in merged[name] for row in earned)
    assert ladder.climb(target, "dice") == climb and not imported.left_out
    losers = {(loss.kind, was_ours) for loss, was_ours in imported.conflicts}
    assert losers == ({(named, into == "new")} if named else set())
    carry(source, target)
    assert contents(target) == merged


def test_between_equals_the_one_here_stays_and_the_other_is_named(launch):
    here, there = launch(), launch("there")
    for store, name in ((here, "Ana"), (there, "Bo")):
        store.set_setting("name", name)
        store.set_setting("window", name, chosen=False)
        play_some(store, CARDS)
        play_some(store, CARDS_DAILY)
    before = contents(here)
    conflicts = carry(there, here).conflicts
    assert contents(here) == before and not any(was_ours for _, was_ours in conflicts)
    assert [(loss.kind, loss.mode) for loss, _ in conflicts] == [
        ("settings", ""),
        ("attempts", ""),
        ("tables", "standard"),
    ]


@pytest.mark.parametrize("into", ["begun", "finished"])
def test_a_finished_daily_beats_one_that_was_begun_earlier(launch, clock, into):
    begun, finished = launch("begun"), launch("finished")
    play_some(begun, CARDS_DAILY)
    clock.advance(hours=1)
    table = finish(finished, CARDS_DAILY)
    carry(*((finished, begun) if into == "begun" else (begun, finished)))
    assert dailies.own_records(launch(into), CARDS_DAILY)[-1].id == table.record_id


def test_an_old_export_undoes_no_later_answer_or_retirement(store, launch, clock):
    add_drills(store)
    forgotten = drills.next_due(store, "dice")
    scheduling.answer(store, forgotten, right=True)
    carry(store, earlier := launch("earlier"))
    scheduling.answer(store, forgotten, right=False)
    store.db.write(*drills.retire(store, drills.next_due(store, "dice").id))
    before = contents(store)
    carry(earlier, store)
    carry(store, earlier)
    assert contents(store) == contents(earlier) == before


def test_an_import_that_was_interrupted_still_names_what_lost(launch):
    new, old = launch("new"), launch("old")
    a_draft(new, old)
    a_puzzle_solved_alone(new, old)
    carry(old, launch("elsewhere"))

    def interrupt(stage, done, total):
        if stage is importing.ImportStage.MERGING:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        importing.import_json(new, old.folder / "all.json", interrupt)
    conflicts = importing.resume(launch("new")).conflicts
    assert [loss.kind for loss, _ in conflicts] == ["settings", "achievements"]
