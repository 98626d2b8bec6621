import csv
import json
import sys

import pytest

import ai
from ai.ladder import START
from core import GAMES
from desktop.records import Counting, Slot, ladder
from desktop.records.recovery.reset import reset
from desktop.records.statistics import Filter, history, last_played
from desktop.records.storage.schema import RATINGS
from desktop.records.transfer import export
from desktop.records.transfer.importing import import_json
from tests.desktop.records.helpers import DICE, carry, play_hand, play_until

RATED = {game: Slot(game, Counting.RATED) for game in GAMES}


def deal(store, game):
    opponents = ladder.standing(store, game).table(GAMES[game].seats)
    return store.new_table(RATED[game], opponents=opponents)


def play_out(store, table):
    """The player is the strongest level below Master."""

    def move(table, _):
        game, name = table.game, table.slot.game
        bot = ai.make_bot(name, table.players[game.to_act] or ai.LEVELS[name][2])
        return bot.choose(game.view(game.to_act), game.bot_seed)

    store.clock.advance(minutes=5)
    return play_until(store, table, lambda table: table.hand_over, move)


@pytest.mark.parametrize("game", GAMES)
def test_the_rating_travels_with_the_games_and_goes_with_a_reset(store, launch, game):
    tables = [play_out(store, deal(store, game)) for _ in range(2)]
    steps = ladder.settle(store, game)
    assert [step.record_id for step in steps] == [table.record_id for table in tables]
    assert all(table.finished for table in tables) and steps[-1].after.rating != START
    assert None not in [step.strength for step in steps]
    export.write_json(store, file := store.folder / "all.json")
    there = launch("there")
    for _ in range(2):
        assert not import_json(there, file).left_out
        assert ladder.climb(there, game) == steps
    there.db.write(RATINGS.remove(steps[-1].record_id))
    assert ladder.settle(there, game) == steps
    there.db.write(RATINGS.remove(steps[0].record_id))
    assert ladder.settle(there, game) == steps[1:]
    assert reset(there, game)
    assert ladder.climb(there, game) == [] and not ladder.beaten(there, game)


@pytest.mark.parametrize("game", GAMES)
def test_leaving_pauses_and_abandoning_loses_even_before_a_move(store, launch, game):
    table, before = deal(store, game), ladder.standing(store, game)
    export.write_json(store, earlier := store.folder / "earlier.json")
    assert launch().table(RATED[game]) == table and ladder.settle(store, game) == []
    store.abandon(RATED[game])
    import_json(store, earlier)
    assert store.table(RATED[game]) is None
    assert ladder.settle(store, game)[-1].after.rating == START - before.stake
    assert ladder.rivalry(store, game).behind.keys() == set(table.opponents)
    export.write_json(store, file := store.folder / "all.json")
    assert not import_json(there := launch("there"), file).left_out
    assert ladder.climb(there, game) == ladder.climb(store, game)


def abandon(store, game="dice"):
    deal(store, game)
    store.abandon(RATED[game])
    return ladder.settle(store, game)


def test_a_clock_that_is_set_back_changes_no_order(store, launch, clock):
    tables, shown = [], []
    for hours in (1, 1, -5, 1, -24 * 400):
        clock.advance(hours=hours)
        tables.append(play_out(store, deal(store, "doudizhu")))
        shown.append(ladder.settle(store, "doudizhu")[-1])
    ids = [table.record_id for table in tables]
    assert [step.record_id for step in shown] == ids
    clock.advance(days=-1)
    play_hand(store, DICE)
    carry(store, there := launch("there"))
    for place in (store, launch(), there):
        assert ladder.climb(place, "doudizhu") == shown
        assert [line.id for line in history(place, Filter("doudizhu"), 9)] == ids[::-1]
        assert last_played(place, "dice") > last_played(place, "doudizhu")
    export.write_csv(store, path := store.folder / "history.csv")
    with path.open(encoding="utf-8-sig") as file:
        assert [row["id"] for row in csv.DictReader(file)][:-1] == ids


def test_a_new_scale_changes_no_step_that_was_shown(store, launch, monkeypatch):
    play_out(store, deal(store, "doudizhu"))
    steps = ladder.settle(store, "doudizhu")
    monkeypatch.setattr("ai.ladder.rating_per_point", lambda _game: 1.0)
    monkeypatch.setattr("ai.ladder.FULL_STAKE", 60)
    carry(store, there := launch("there"))
    for place in (launch(), there):
        assert ladder.settle(place, "doudizhu") == steps
    assert abandon(there, "doudizhu")[-1].after.rating == steps[-1].after.rating - 10


def test_of_two_climbs_made_apart_the_longer_counts_and_goes_on(launch, clock):
    old, new = launch("old"), launch("new")
    abandon(old)
    carry(old, new)
    for _ in range(2):
        play_out(old, deal(old, "dice"))
    longer = ladder.settle(old, "dice")
    clock.advance(days=1)
    shorter = abandon(new)
    (conflict,) = (each for each in carry(old, new).conflicts if each.loss.kind == "ratings")
    assert (conflict.was_ours, conflict.loss.rating) == (True, shorter[-1].after.rating)
    carry(new, old)
    assert ladder.settle(new, "dice") == ladder.settle(old, "dice") == longer
    *earlier, last = abandon(new)
    assert (earlier, last.before.rating) == (longer, longer[-1].after.rating)


def test_without_the_engine_the_result_counts(store, monkeypatch):
    table = play_out(store, deal(store, "doudizhu"))
    monkeypatch.setitem(sys.modules, "ai.doudizhu.master", None)
    monkeypatch.setattr("ai.ladder.master", ai.move_values.master.__wrapped__)
    (step,) = ladder.settle(store, "doudizhu")
    assert step.strength is None and step.record_id == table.record_id
    assert step.after.rating != START


def test_a_partner_is_not_beaten_nor_anyone_with_a_hint(store):
    slot, expected = Slot("doudizhu", Counting.CASUAL), set()
    for _ in range(30):
        table = play_out(store, store.new_table(slot, opponents=("pip", "mei")))
        landlord = table.game.landlord
        if table.game.scores[0] > 0:
            expected |= {table.players[landlord]} if landlord else {"pip", "mei"}
            break
    assert ladder.beaten(store, "doudizhu") == expected != set()
    for _ in range(4):
        play_out(store, store.mark_assisted(store.new_table(slot, opponents=("tomas", "bao"))))
    assert ladder.beaten(store, "doudizhu") == expected
    assert ladder.climb(store, "doudizhu") == [] and not ladder.beaten(store, "dice")


@pytest.mark.parametrize("change", [{"players": ["", "pip", "nobody"]}, {"assisted": True}])
def test_an_impossible_rated_game_is_left_out_of_an_import(store, launch, change):
    play_out(store, deal(store, "doudizhu"))
    export.write_json(store, file := store.folder / "all.json")
    document = json.loads(file.read_text("utf-8"))
    document["games"][0] |= change
    file.write_text(json.dumps(document), "utf-8")
    assert import_json(there := launch("there"), file).left_out
    assert ladder.settle(there, "doudizhu") == []
