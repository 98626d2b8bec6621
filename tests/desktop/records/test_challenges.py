"""A challenge, there and back between two people; and codes that are not to be trusted."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

import ai
from core import GAMES, Start
from desktop.records import Counting, Slot, matches
from desktop.records.challenges import exchange
from desktop.records.challenges.codes import Challenge, can_carry, read_code, write_code
from desktop.records.challenges.exchange import Acceptance
from desktop.records.codes import sealing
from desktop.records.codes.sealing import CodeRefused, Format, Refusal
from desktop.records.matches import Deals
from desktop.records.rows import record_of
from tests.desktop.playing import random_rules
from tests.desktop.records.helpers import (
    CARDS,
    DICE,
    DICE_DAILY,
    FIXTURES,
    carry,
    contents,
    fair_move,
    finish,
    play_hand,
    play_some,
    play_until,
)
from tests.desktop.records.matches import at_a_match, play_deal, play_through

QUICK = "seats=3 dice=2 ones=biddable exact_call one_die_round"
FROZEN = json.loads((FIXTURES / "challenges.json").read_text(encoding="utf-8"))


def send(store, source, name="Ana"):
    return exchange.give_out(store, replace(exchange.prepare(store, source), name=name))


def outcomes(store, text):
    return [receipt.outcome for receipt in exchange.paste(store, text)]


def receive(store, code):
    ((outcome, challenge),) = exchange.paste(store, code)
    assert outcome is Acceptance.ADDED
    return matches.find(store, challenge.deals.id)


def at_random(game, rules, chance, count=1, opponent="pip"):
    """Every seat makes any legal move."""
    seats = GAMES[game].begin(Start(rules, "any")).seats
    deals, plays = Deals.fresh(game, rules, count, [opponent] * (seats - 1)), []
    for position in deals.games():
        while not position.is_over_for(0):
            position = position.play(chance.choice(position.view(position.to_act).legal_moves()))
        plays.append(deals.record(Slot(game, Counting.CHALLENGE), position, chance.random() < 0.5))
    return Challenge(deals, deals.edition, "0123abcd", tuple(plays), "王小明", "you-cap")


@cache
def honest(seed="abc"):
    deals = Deals("dice", (Start(QUICK, seed),), ("", "pip", "mei"))
    play = deals.record(Slot("dice", Counting.CHALLENGE), deals.played_by("rosa", 0))
    return Challenge(deals, deals.edition, "0123abcd", (play,), "Ana")


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: f"{case['game']} {case['starts'][0][0]}")
def test_the_encoding_is_frozen(case):
    challenge = read_code(case["code"])
    assert challenge.deals.id == case["id"] and challenge.name == case["name"]
    assert [list(start) for start in challenge.deals.starts] == case["starts"]
    assert [" ".join(map(str, play.replay().moves)) for play in challenge.plays] == case["moves"]
    assert write_code(challenge) == case["code"]


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
@pytest.mark.parametrize("seed", range(5))
def test_any_legal_games_come_back_under_any_rules(game, seed):
    chance = random.Random(seed)
    rules = str(random_rules(game, chance)) if seed else "classic"
    challenge = at_random(game, rules, chance, count=2)
    assert read_code(write_code(challenge)) == challenge


@pytest.mark.parametrize(("game", "rules"), [("dice", QUICK), ("doudizhu", "grab-and-double")])
def test_a_match_goes_to_a_friend_and_comes_back(store, launch, game, rules):
    friend = launch("friend")
    own = play_through(store, matches.begin(store, game, "mei", rules=rules, length=2))
    theirs = receive(friend, code := send(store, own))
    assert (theirs.deals, theirs.received, theirs.entrant().name) == (own.deals, True, "Ana")
    assert theirs.entrant().plays == (None, None)
    first, second = play_deal(friend, theirs, salt=1).entrant().plays
    assert first.replay().moves == own.own[0].replay().moves and second is None

    theirs = play_through(friend, matches.find(friend, theirs.id), salt=1)
    own = receive(store, answer := send(friend, theirs, "Bo"))
    assert [other.name for other in own.others] == ["", "Bo"] and not own.received
    assert own.tally(own.entrant()) == theirs.tally(theirs.entrant())[::-1]

    before = contents(store), contents(friend)
    assert outcomes(store, f"{code} {answer}") == [Acceptance.OWN, Acceptance.ALREADY_THERE]
    assert outcomes(friend, f"{code} {answer}") == [Acceptance.ALREADY_THERE, Acceptance.OWN]
    assert (contents(store), contents(friend)) == before
    assert not carry(store, elsewhere := launch("elsewhere")).left_out
    assert outcomes(elsewhere, code) == [Acceptance.OWN] and contents(elsewhere) == before[0]


def test_an_unrecorded_hand_from_any_seat_is_a_challenge_and_a_twin_is_a_friend(store, launch):
    table = store.new_table(Slot.of("doudizhu", "learn"), seat=1)
    table = store.next_hand(play_until(store, table, lambda it: it.hand_over, at_a_match))
    table = play_until(store, store.mark_assisted(table), lambda it: it.hand_over, at_a_match)
    record = record_of(table, store.clock())
    assert can_carry(record)
    theirs = play_through(friend := launch("friend"), receive(friend, send(store, record)))
    assert theirs.entrant().plays[0].assisted and theirs.own[0].moves == record.moves
    own = receive(store, send(friend, theirs))
    assert own.tally(own.entrant()) == (0.5, 0.5)


def test_todays_daily_is_not_spoiled_and_then_counts_as_it_was_played(store, launch):
    first = store.record(finish(store, DICE_DAILY, fair_move).record_id)
    practice = store.record(finish(store, DICE_DAILY, fair_move, salt=1).record_id)
    assert practice.moves != first.moves
    code, friend = send(store, practice), launch("friend")
    assert read_code(code).plays[0].moves == first.moves
    assert outcomes(friend, code) == [Refusal.STILL_TO_PLAY]
    play_some(friend, DICE_DAILY)
    assert outcomes(friend, code) == [Refusal.STILL_TO_PLAY] and not contents(friend)["plays"]
    played = finish(friend, DICE_DAILY, fair_move, salt=2)
    match = receive(friend, code)
    assert match.over and match.own[0].id == played.record_id


def test_one_deal_of_a_challenge_does_not_spoil_the_whole(store, launch):
    own = play_through(store, matches.begin(store, "dice", "mei", rules=QUICK, length=2))
    receive(friend := launch("friend"), send(store, own))
    assert outcomes(friend, send(store, own.own[1])) == [Refusal.STILL_TO_PLAY]


def test_a_declined_challenge_leaves_nothing_and_can_be_pasted_again(store):
    before = contents(store)
    matches.decline(store, receive(store, write_code(honest())))
    assert contents(store) == before and receive(store, write_code(honest()))


def test_only_what_a_friend_could_play_is_sent(store):
    with pytest.raises(CodeRefused, match="OTHER_OPPONENTS"):  # these opponents moved at random
        exchange.prepare(store, store.record(play_hand(store, DICE).record_id))
    table = play_some(store, CARDS)
    store.abandon(CARDS)
    assert not can_carry(store.record(table.history_id()))
    assert not can_carry(store.keep_entered("dice", honest().plays[0].replay()))


def test_each_refusal_has_its_cause(store, monkeypatch):
    code, chance = write_code(honest()), random.Random(0)
    stranger = replace(honest().deals, players=("", "pip", "zed"))
    refused = {
        "good morning": Refusal.NO_CODE,
        code[:-9]: Refusal.CUT_SHORT,
        code[:20] + code[20:].swapcase(): Refusal.DAMAGED,
        code * 5000: Refusal.TOO_LONG,
        sealing.seal(0, Format.CHALLENGE): Refusal.AGAINST_THE_RULES,
        sealing.seal(0, Format.RESULT): Refusal.OTHER_FORMAT,
        write_code(replace(honest(), deals=stranger)): Refusal.NEWER_FORMAT,
        write_code(replace(honest(), edition="000000")): Refusal.OTHER_OPPONENTS,
        write_code(at_random("dice", "quick", chance)): Refusal.NOT_THE_BOTS,
        write_code(at_random("dice", "quick", chance, opponent="yun")): Refusal.OTHER_PROCESSOR,
    }
    assert [outcomes(store, text) for text in refused] == [[cause] for cause in refused.values()]
    monkeypatch.setattr(ai, "is_available", lambda *_: False)
    assert outcomes(store, code) == [Refusal.NO_ENGINE]
    assert not contents(store)["matches"] and not contents(store)["plays"]


def test_a_new_model_changes_only_the_edition_of_tables_that_use_it(monkeypatch):
    tables = [replace(honest().deals, players=("", "pip", who)) for who in ("mei", "yun")]
    before = [deals.edition for deals in tables]
    monkeypatch.setattr("ai.provenance.of_models", lambda _game: {"dice.npz": "another"})
    assert [deals.edition for deals in tables] != before and tables[0].edition == before[0]


def test_the_reader_refuses_or_replays_whatever_is_sealed():
    """The checksum is no secret, so the damage is done beneath it."""
    chance, found = random.Random(1), set()
    numbers = [sealing._read_number(case["code"][7:-6]) for case in FROZEN]
    for _ in range(400):
        number = chance.choice(numbers)
        at, noise = (
            chance.randrange(number.bit_length()),
            chance.getrandbits(chance.choice([3, 900])),
        )
        number = chance.choice([number ^ 1 << at, number >> at, number % 2**at | noise << at])
        try:
            challenge = read_code(sealing.seal(number, Format.CHALLENGE))
        except CodeRefused as error:
            found.add(error.refusal)
        else:
            found.add(None)
            assert all(play.replay().is_over_for(play.seat) for play in challenge.plays)
            assert read_code(write_code(challenge)) == challenge
    assert found == {None, Refusal.AGAINST_THE_RULES, Refusal.NEWER_FORMAT}


def test_a_code_that_would_be_too_long_is_never_written():
    with pytest.raises(CodeRefused, match="TOO_MANY_MOVES"):
        sealing.seal(62**3843, Format.CHALLENGE)
