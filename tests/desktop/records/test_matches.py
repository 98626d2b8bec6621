"""Matches in the store: the same deals for both, resumable, and carried in an export."""

import json

import pytest

import core
from ai import make_bot
from desktop.records import Counting, matches, spoilers
from desktop.records.recovery.reset import reset
from desktop.records.storage.schema import MATCHES
from desktop.records.transfer import export
from desktop.records.transfer.importing import import_json
from tests.desktop.records.helpers import carry, contents, play_until
from tests.desktop.records.matches import at_a_match, play_deal, play_through

RULES = [("dice", "perudo seats=3 dice=2"), ("doudizhu", "grab-and-double")]


def short(store, game="dice", length=2):
    return matches.begin(store, game, "mei", Counting.MATCH, dict(RULES)[game], length)


def begin_deal(store, match):
    table = matches.next_table(store, match)
    return play_until(store, table, lambda table: table.player_moved, at_a_match)


@pytest.mark.parametrize("game", dict(RULES))
def test_whoever_plays_as_the_rival_does_meets_the_same_replies_and_draws(store, game):
    def as_the_rival(table, _salt):
        position = table.game
        bot = make_bot(game, table.players[position.to_act] or "mei")
        return bot.choose(position.view(position.to_act), position.bot_seed)

    match = play_through(store, short(store, game), as_the_rival)
    assert "mei" not in match.deals.players and str(match.deals.dealt(1).rules) != "classic"
    assert [play.moves for play in match.own] == [play.moves for play in match.rival.plays]
    assert match.decided and match.tally(match.rival) == (1, 1)
    assert store.games_stored(game) == 2 and not matches.unfinished(store)


def test_each_deal_goes_to_the_higher_score(store):
    match = play_through(store, short(store, length=5))
    gaps = [own.points - it.points for own, it in zip(match.own, match.rival.plays, strict=True)]
    assert min(gaps) < 0 <= max(gaps)
    ties, wins = gaps.count(0), sum(gap > 0 for gap in gaps)
    assert match.tally(match.rival) == (wins + ties / 2, 5 - wins - ties / 2)


def test_a_smaller_cup_gets_the_first_dice_of_the_same_throw(store):
    deals = matches.begin(store, "dice", "pip").deals
    ends = [deals.played_by(who, 0) for who in ("pip", "amara")]
    rounds = zip(*(end.past for end in ends), strict=False)
    cups = [pair for one, other in rounds for pair in zip(one.cups, other.cups, strict=True)]
    assert any(0 < len(one) < len(other) or 0 < len(other) < len(one) for one, other in cups)
    assert all(one[: len(other)] == other[: len(one)] for one, other in cups)


def test_nothing_of_a_deal_is_given_out_before_the_player_has_played_it(store):
    match = matches.play_rival(store, short(store, "doudizhu").id)
    assert len(contents(store)["plays"]) == 1 and match.rival.plays == (None, None)
    texts = [core.write_game(match.deals.dealt(deal), abandoned=True) for deal in range(2)]
    for text in texts:
        with pytest.raises(core.ImpossibleGame):
            spoilers.read(store, text)
    first, second = play_deal(store, match).rival.plays
    assert first and not second and spoilers.read(store, texts[0])


def test_a_kill_after_any_move_loses_nothing(launch):
    match = short(store := launch())
    while not match.over:
        table = matches.next_table(store, match)
        table = store.play(table, at_a_match(table))
        store.close()
        match = matches.find(store := launch(), match.id)
        assert table.hand_over or matches.next_table(store, match) == table
    assert match.played_through and store.games_stored() == 2


def test_giving_up_loses_what_is_left(store):
    match = play_deal(store, short(store, length=3))
    begin_deal(store, match)
    matches.give_up(store, match)
    match = matches.play_rival(store, match.id)
    assert match.decided and match.own[1].forfeit and not store.table(match.slot)
    assert [match.share(match.rival, deal) for deal in (1, 2)] == [0, 0]
    assert match.rival.plays[2] is None


def test_a_deal_in_progress_is_never_replaced(store):
    first, second = short(store), short(store)
    table = begin_deal(store, first)
    assert (matches.in_the_way(store, second), matches.in_the_way(store, first)) == (table, None)
    with pytest.raises(ValueError, match="no deal"):
        matches.next_table(store, second)
    play_deal(store, first)
    assert play_deal(store, second).next_deal == 1 and play_deal(store, first).over


def test_a_deal_whose_match_was_lost_is_in_nobodys_way(store):
    begin_deal(store, lost := short(store))
    store.db.write(MATCHES.remove(lost.id))
    assert play_deal(store, short(store)).next_deal == 1


def test_a_match_travels_and_can_be_finished_elsewhere(store, launch):
    match, there = play_deal(store, short(store)), launch("there")
    table = begin_deal(store, match)
    assert not carry(store, there).left_out and contents(there) == contents(store)
    assert matches.next_table(there, matches.find(there, match.id)) == table
    finished = play_through(there, match)
    assert not carry(there, store).conflicts
    assert matches.find(store, match.id) == finished
    assert reset(store, "dice") and not matches.find(store, match.id)


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("plays", {"points": 999}),
        ("plays", {"moves": "call"}),
        ("plays", {"deal": -1}),
        ("matches", {"players": ["", "pip", "nobody"]}),
        ("matches", {"starts": [["classic", 7, 1, ""]]}),
        ("matches", {"friends": [["pip", "a name"]]}),
        ("matches", {"rival": ""}),
        ("matches", {"begun": -1e13}),
    ],
)
def test_an_edited_export_is_refused_row_by_row(store, launch, kind, change):
    play_through(store, short(store, length=1))
    export.write_json(store, path := store.folder / "all.json")
    everything = json.loads(path.read_text())
    everything[kind][0] |= change
    path.write_text(json.dumps(everything))
    assert [entry.section for entry in import_json(launch("there"), path).left_out] == [kind]
