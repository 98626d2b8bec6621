import json
import random
import textwrap
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path

import pytest

import ai
from core import dice, doudizhu
from desktop.records.codes import sealing
from desktop.records.codes.packing import Packer
from desktop.records.codes.sealing import CodeRefused, Format, Refusal
from desktop.records.dailies import boards, codes, field
from desktop.records.dailies.boards import Acceptance
from desktop.records.dailies.codes import Result
from tests.desktop.records.helpers import (
    CARDS_DAILY,
    DICE_DAILY,
    TODAY,
    daily_by,
    fair_move,
    finish,
)

WIDEST_NAME = "\U0010fffd" * codes.LONGEST_NAME
FROZEN = json.loads((Path(__file__).parent / "fixtures/codes.json").read_text(encoding="utf-8"))


def played(slot, choose, name="Ana"):
    hands = []
    for game in codes.deals(slot).games():
        while not game.is_over_for(0):
            game = game.play(choose(game.view(game.to_act)))
        hands.append(game)
    return Result(slot, name, ai.EDITION, tuple(hands))


@cache
def friend(slot=DICE_DAILY, level="hard", name="Ana"):
    return codes.write_code(replace(daily_by(slot, level), name=name))


def outcomes(store, text):
    return [receipt.outcome for receipt in boards.paste(store, text)]


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: case["slot"])
def test_the_encoding_is_frozen(case):
    result = codes.read_code(case["code"])
    assert (
        f"{result.slot.game}/{result.slot.mode}/{result.slot.day}",
        result.name,
        result.score,
    ) == (
        case["slot"],
        case["name"],
        case["score"],
    )
    assert [" ".join(map(str, hand.moves)) for hand in result.hands] == case["hands"]
    assert codes.write_code(result) == case["code"]


@pytest.mark.parametrize("slot", [DICE_DAILY, CARDS_DAILY], ids=["dice", "cards"])
@pytest.mark.parametrize("seed", range(4))
def test_any_legal_game_comes_back(slot, seed):
    chance = random.Random(seed)
    name = ["", "Ana María", "王小明", "🎲" * 20][seed]
    result = played(slot, lambda view: chance.choice(view.legal_moves()), name)
    assert codes.read_code(codes.write_code(result)) == result


def test_the_longest_dice_game_fits():
    def drag_out(view):
        # Every round climbs to the top, and the seat with the most dice pays for it.
        top = dice.Bid(view.total, 6)
        if view.standing == top:
            return dice.CALL
        richest = max(range(4), key=lambda seat: (view.counts[seat], seat == 0))
        near_the_top = len(view.raises()) <= 4
        return top if near_the_top and view.seat == richest else view.raises()[0]

    result = played(DICE_DAILY, drag_out, WIDEST_NAME)
    assert result.hands[0].round == 19
    assert len(result.hands[0].moves) > 1000
    assert len(codes.write_code(result)) < 400


def test_five_hands_dragged_out_card_by_card_fit():
    def drag_out(view):
        if view.landlord is None:
            return view.legal_moves()[-1]
        singles = [move for move in view.legal_moves() if len(str(move)) == 1]
        if view.standing:
            take_over = view.counts[view.standing_seat] <= 6 and view.counts[view.seat] > 1
            return singles[0] if take_over and singles else doudizhu.PASS
        return singles[0]

    result = played(CARDS_DAILY, drag_out, WIDEST_NAME)
    assert sum(len(hand.moves) for hand in result.hands) > 450
    assert len(codes.write_code(result)) < 400


@pytest.mark.parametrize(
    "mangle",
    [
        lambda code: f"Look at my 4 CUPS! {code} beat that",
        lambda code: f"{code}and no space",
        lambda code: "\r\n".join(textwrap.wrap(code, 3)),
        lambda code: textwrap.indent(textwrap.fill(code, 30), "> > "),
        lambda code: textwrap.indent(textwrap.fill(code, 30), "&gt; "),
        lambda code: "=\n".join(textwrap.wrap(code, 25)),
        lambda code: f"“`{' '.join(code)}`”",
        lambda code: "\u200b\u00ad\u00a0".join(code),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code: f"{code}\n> {code}",
        lambda code: "<br>".join(textwrap.wrap(code, 30)),
        lambda code: "&lt;BR /&gt;\n".join(textwrap.wrap(code, 30)),
        lambda code: '</div><div dir="ltr">'.join(textwrap.wrap(code, 30)),
        lambda code: textwrap.indent(textwrap.fill(code, 30), "AB> "),
        lambda code: "<br>".join(f" &gt; jk&gt; AB&gt; {line}" for line in textwrap.wrap(code, 30)),
        lambda code: f"<{code[:-3]}\n{code[-3:]}>",
        lambda code: f"&#{'9' * 5000}; {code}",
    ],
)
def test_a_code_survives_chat_and_mail(mangle):
    assert sealing.find_codes(mangle(friend())) == [friend()]


def test_every_slip_of_one_character_is_caught():
    code = friend()
    for at in range(len(code)):
        for slipped in (
            code[:at] + code[at + 1 :],
            code[:at] + "0z"[code[at] == "0"] + code[at + 1 :],
        ):
            with pytest.raises(CodeRefused):
                codes.read_code(sealing.find_codes(slipped)[0])


def test_each_refusal_has_its_cause(store):
    code = friend()
    header = Packer()
    for digit, base in [(3, 16), (20_000, 2**17), (1, 1024), (0, 21), (0, 2), (0, 2**40)]:
        header.put(digit, base)
    newer = "CUPS3" + code[5:-6]
    cheat = played(DICE_DAILY, lambda view: view.legal_moves()[0])
    far_off = replace(DICE_DAILY, day=TODAY + timedelta(3))
    refused = {
        "good morning": Refusal.NO_CODE,
        "&#" + "1" * 5000: Refusal.NO_CODE,
        "\ufdfa" * 12_000: Refusal.TOO_LONG,  # each unfolds into a phrase
        code[:-9]: Refusal.CUT_SHORT,
        code[:20] + code[20:].swapcase(): Refusal.DAMAGED,
        newer + sealing._checksum(newer): Refusal.NEWER_FORMAT,
        sealing.seal(header.number(), Format.RESULT): Refusal.AGAINST_THE_RULES,
        sealing.seal(0, Format.RESULT): Refusal.AGAINST_THE_RULES,
        sealing.seal(0, Format.CHALLENGE): Refusal.OTHER_FORMAT,
        codes.write_code(cheat): Refusal.NOT_THE_BOTS,
        friend(far_off): Refusal.FAR_FUTURE,
        code * 5000: Refusal.TOO_LONG,
        " ".join(f"CUPS103{number}" for number in range(100, 300)): Refusal.TOO_MANY,
    }
    assert [outcomes(store, text) for text in refused] == [[cause] for cause in refused.values()]
    assert not store.db.aggregate("SELECT * FROM friends")


def test_several_at_once_and_the_same_one_twice(store):
    ana, bo = friend(), friend(level="easy", name="Bo")
    text = f"{ana[:40]}… sorry, again: {ana}\nBo: {bo}\n{ana}"
    assert outcomes(store, text) == [Refusal.DAMAGED, Acceptance.ADDED, Acceptance.ADDED]
    assert outcomes(store, bo) == [Acceptance.ALREADY_THERE]
    assert [entry.name for entry in boards.board(store, DICE_DAILY)] == ["Ana", "Bo"]


def test_the_board_is_hidden_until_the_attempt_ends(store):
    boards.paste(store, friend() + friend(name="Twin"))
    ana, _ = boards.board(store, DICE_DAILY)
    assert (ana.score, ana.rank, [*field.play(store, DICE_DAILY)]) == (None, None, [])
    assert boards.records_of(store, DICE_DAILY, ana) == []

    table = finish(store, DICE_DAILY, fair_move)
    hard = daily_by(DICE_DAILY, "hard")
    entries = {entry.name: entry for entry in boards.board(store, DICE_DAILY)}
    assert (entries[""].score, entries["Ana"].score) == (table.totals[0], hard.score)
    assert entries["Ana"].rank == entries["Twin"].rank == 1 + (table.totals[0] > hard.score)
    (record,) = boards.records_of(store, DICE_DAILY, entries["Ana"])
    assert record.replay() == hard.hands[0]


def test_the_field_comes_in_one_by_one_and_is_played_once(store, monkeypatch):
    monkeypatch.setattr(field, "CAST", ("pip", "mei", "tomas"))
    finish(store, DICE_DAILY)
    assert next(field.play(store, DICE_DAILY)) == "pip"
    assert {entry.character for entry in boards.board(store, DICE_DAILY)} == {"", "pip"}
    assert [*field.play(store, DICE_DAILY)] == ["mei", "tomas"]
    entries = boards.board(store, DICE_DAILY)
    assert [entry.score for entry in entries] == sorted((it.score for it in entries), reverse=True)
    (mei,) = (entry for entry in entries if entry.character == "mei")
    (record,) = boards.records_of(store, DICE_DAILY, mei)
    assert (record.replay(),) == daily_by(DICE_DAILY, "mei").hands and record.points == mei.score

    monkeypatch.setattr(field, "MOST_KEPT", 3)
    finish(store, medium := replace(DICE_DAILY, level="medium"))
    next(field.play(store, medium))
    assert [*field.points(store, DICE_DAILY)] == ["mei", "tomas"]


def test_a_card_daily_travels_to_a_friend(store, launch):
    store.set_setting(boards.NAME_SETTING, "王小明")
    table = finish(store, CARDS_DAILY, fair_move)
    code = codes.write_code(boards.own_result(store, CARDS_DAILY))
    (receipt,) = boards.paste(launch("there"), code)
    assert receipt.outcome is Acceptance.ADDED
    assert (receipt.result.name, receipt.result.score) == ("王小明", table.totals[0])
    assert outcomes(store, code) == [Acceptance.ALREADY_THERE]


def test_ones_own_code_counts_once_under_any_name_but_a_twin_is_a_friend(store):
    store.set_setting(boards.NAME_SETTING, "Ana")
    finish(store, DICE_DAILY, fair_move)
    own = boards.own_result(store, DICE_DAILY)
    store.set_setting(boards.NAME_SETTING, "Anita")
    assert outcomes(store, codes.write_code(own)) == [Acceptance.ALREADY_THERE]
    assert outcomes(store, codes.write_code(replace(own, name="Bo"))) == [Acceptance.ADDED]
    assert [entry.name for entry in boards.board(store, DICE_DAILY)] == ["Anita", "Bo"]


def test_tomorrows_code_is_held_until_then(store, clock):
    tomorrow = replace(DICE_DAILY, day=TODAY + timedelta(1))
    assert outcomes(store, friend(tomorrow)) == [Acceptance.HELD]
    assert boards.board(store, tomorrow) == []
    clock.advance(days=1)
    assert [entry.name for entry in boards.board(store, tomorrow)] == ["Ana"]


def test_another_edition_is_scored_but_unverified(store):
    other = replace(played(DICE_DAILY, lambda view: view.legal_moves()[0]), edition=ai.EDITION + 1)
    assert outcomes(store, codes.write_code(other)) == [Acceptance.ADDED]
    finish(store, DICE_DAILY)
    (entry,) = (entry for entry in boards.board(store, DICE_DAILY) if entry.code)
    assert (entry.score, entry.verified) == (other.score, False)
    boards.remove(store, entry)
    assert len(boards.board(store, DICE_DAILY)) == 1


def test_names_are_one_short_line():
    assert codes.tidy_name(" A\n\tB\u202e\0\ud800 " + "c" * 30) == "A B " + "c" * 16
