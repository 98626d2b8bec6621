import pytest

import ai
from core import IllegalMove, dice, doudizhu
from desktop.records import GAME_SPECS, Slot, Table
from desktop.records.recovery.reset import reset
from desktop.records.tables import MIXED_EDITIONS, positions_of
from tests.desktop.records.helpers import (
    CARDS,
    DICE,
    DICE_DAILY,
    TODAY,
    add_review_and_drill,
    any_move,
    contents,
    finish,
    open_store,
    play_hand,
    play_some,
    play_until,
)


def test_every_mode_keeps_its_own_table_and_resumes_exactly(store, launch):
    slots = [Slot.of(game, mode) for game in GAME_SPECS for mode in GAME_SPECS[game].modes]
    tables = [play_some(store, slot) for slot in slots]
    again = launch()
    assert [again.table(slot) for slot in slots] == tables
    assert len({table.game.seed for table in tables}) == len(slots)
    assert all(slot.level in ai.LEVELS[slot.game] for slot in slots)


@pytest.mark.parametrize(
    "fields", [("dice", "daily"), ("chess", "easy"), ("dice", "master", TODAY)]
)
def test_there_are_no_other_slots(fields):
    with pytest.raises(ValueError, match="no such table"):
        Slot.of(*fields)


@pytest.mark.parametrize(
    ("slot", "opponents", "players"),
    [
        (DICE, ("easy", "medium", "hard"), ("medium", "hard", "", "easy")),
        (CARDS, ("learner", "steady"), ("learner", "steady", "")),
    ],
)
def test_the_person_can_sit_in_any_seat(store, launch, slot, opponents, players):
    table = store.new_table(slot, opponents=opponents, seat=2)
    table = play_until(store, table, lambda table: table.hand_over)
    record = launch().record(table.record_id)
    assert (record.players, record.seat, record.opponents) == (players, 2, opponents)
    assert record.points == table.game.scores[2] and launch().table(slot) == table


@pytest.mark.parametrize(("slot", "seat"), [(DICE, 4), (CARDS, -1), (DICE_DAILY, 1)])
def test_a_seat_must_be_one_that_the_table_offers(store, slot, seat):
    with pytest.raises(ValueError, match="seat"):
        store.new_table(slot, seat=seat)


def test_picked_suits_are_kept(store, launch):
    def players_lead(table):
        view = table.game.view(0)
        return view.to_act == 0 and view.landlord is not None and not view.standing

    table = play_until(store, store.new_table(CARDS), players_lead)
    card = table.game.hands[0][-1]
    store.play(table, doudizhu.pick([card]))
    assert launch().table(CARDS).game.laid[-1] == (card,)


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_a_finished_game_is_recorded_once(store, launch, slot):
    table = play_hand(store, slot)
    again = launch()
    with pytest.raises(IllegalMove):
        again.play(again.table(slot), table.game.moves[-1])
    again.new_table(slot)
    record = again.record(table.record_id)
    assert again.games_stored() == 1
    assert (record.replay(), record.points) == (table.game, table.game.scores[0])
    assert (record.finished, record.edition, record.forfeit) == (store.clock(), ai.EDITION, False)


def test_hands_follow_with_a_running_score(store, launch):
    first = play_hand(store, CARDS)
    second = play_until(store, store.next_hand(first), lambda table: table.hand_over)
    totals = tuple(a + b for a, b in zip(first.game.scores, second.game.scores, strict=True))
    assert (second.hand, launch().table(CARDS).totals, store.games_stored()) == (2, totals, 2)


def test_an_old_position_is_refused(store):
    old = store.new_table(DICE)
    new = store.play(old, any_move(old))
    with pytest.raises(IllegalMove):
        store.play(old, any_move(old))
    assert store.table(DICE) == new


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_replacing_a_table_records_its_forfeit(store, slot):
    table = play_some(store, slot)
    store.new_table(slot)
    (row,) = store.db.aggregate("SELECT points, forfeit, won FROM games")
    assert table.forfeit == table.game.forfeit_score(0)
    assert tuple(row) == (table.forfeit, 1, 0)


def test_no_forfeit_before_the_first_move_or_a_landlord(store):
    play_until(store, store.new_table(DICE), lambda table: table.game.to_act == 0)
    cards = store.new_table(CARDS)
    for _ in range(3):
        cards = store.play(cards, doudizhu.PASS)
    assert cards.player_moved
    store.new_table(DICE)
    store.new_table(CARDS)
    assert store.games_stored() == 0


def test_learn_and_scratch_tables_leave_no_history(store):
    learn = Slot.of("dice", "learn")
    assert play_some(store, learn).forfeit is None
    assert play_hand(store, learn).record_id is None
    scratch = Table.scratch(DICE, dice.new_game("guided"))
    assert play_until(store, scratch, lambda table: table.finished).record_id is None
    assert (store.games_stored(), store.table(DICE)) == (0, None)


def test_a_hint_marks_only_its_own_hand(store):
    table = store.mark_assisted(store.new_table(CARDS))
    table = play_until(store, table, lambda table: table.hand_over)
    assert store.record(table.record_id).assisted
    assert not store.next_hand(table).assisted


def test_a_game_that_spans_two_bot_editions_claims_neither(store, monkeypatch):
    table = play_some(store, DICE)
    monkeypatch.setattr(ai, "EDITION", ai.EDITION + 1)
    table = play_until(store, table, lambda table: table.hand_over)
    assert store.record(table.record_id).edition == MIXED_EDITIONS


def test_settings_keep_json_and_ignore_the_wrong_kind(store, launch):
    store.set_setting("size", [960, 600])
    store.set_setting("speed", "fast")
    again = launch()
    assert again.setting("size", []) == [960, 600]
    assert (again.setting("speed", 1.0), again.setting("absent", 3)) == (1.0, 3)


def test_reset_clears_one_game_from_backups_too(store):
    store.set_setting("volume", 1)
    store.set_setting("doudizhu.counter", False)
    play_hand(store, CARDS)
    kept = contents(store)
    dice_game = play_hand(store, DICE)
    finish(store, DICE_DAILY)
    store.set_setting("dice.mode", "hard")
    add_review_and_drill(store, dice_game)
    store.back_up()

    assert reset(store, "dice")
    assert (contents(store), store.table(DICE)) == (kept, None)
    for path in store.folder.rglob("*.sqlite3"):
        assert dice_game.game.seed.encode() not in path.read_bytes()
    store.close()
    store.db.folder.records.unlink()
    restored = open_store(store.folder)
    assert contents(restored) == kept
    restored.close()


def summary_of(name, game):
    positions = positions_of(name, game.start, [*map(str, game.moves)])
    summary = GAME_SPECS[name].summary(positions, 0)
    return {fact: value for fact, value in summary.items() if value is not None}


def test_the_summary_of_a_dice_game():
    game = dice.new_game("summary")
    # Everybody calls what stands, and opens with a bid that is all but certainly false.
    while not game.is_over_for(0):
        game = game.play(dice.CALL if game.bids else dice.Bid(sum(game.counts), 6))
    opener = dice.new_game("summary").to_act
    summary = summary_of("dice", game)
    assert (summary["bluffs"], summary["bluffs_won"]) == (5, 0)
    assert summary["calls"] == summary["calls_won"] == (5 if opener else 0)
    assert summary["place"] == 4 - (-opener % 4)


def test_the_summary_of_a_spring_with_bombs():
    hands = ["3333444455556666B", "77778888999TTTJJJ", "QQQQKKKKAAAA22229"]
    game = doudizhu.from_deal(hands, "TJR").play(doudizhu.Bid(3))
    for play in ("3333", "4444", "5555", "6666", "BR", "T"):
        game = game.play(doudizhu.parse_move(play)).play(doudizhu.PASS).play(doudizhu.PASS)
    game = game.play(doudizhu.parse_move("J"))
    assert game.scores[0] == 384
    facts = {"won": True, "role": "landlord", "bid": 3, "bombs": 5, "spring": 1}
    assert summary_of("doudizhu", game) == facts | {"ahead_of": [1, 2], "behind": []}
