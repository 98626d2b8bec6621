"""The person may sit in any seat, and the screen is drawn for that seat."""

import re
from pathlib import Path

import pytest

import desktop
from core import dice, doudizhu
from desktop.records import Slot, Table
from desktop.records.tables import PERSON
from desktop.shell import routes
from desktop.table.ways.way import Playing, Way, unsaved_table
from desktop.ui.formats import number
from tests.desktop.playing import HANDS, play_turns, sit, spoken

CUPS = ["12", "335", "4", "56"]
STARTS = {
    "dice": (lambda cups, first: dice.from_throw(cups, first), CUPS, "2x3,2x5,3x3,3x5,4x3,call"),
    "doudizhu": (
        lambda hands, first: doudizhu.from_deal(hands, "892", first),
        HANDS,
        "pass,bid 2,pass,3,4,KKKK,pass,pass,34567",
    ),
}


@pytest.mark.parametrize(("game", "mode"), [("dice", "easy"), ("doudizhu", "standard")])
def test_a_table_is_played_and_recorded_from_seat_2(window, qtbot, game, mode):
    page = sit(window, game, mode, seat=2)
    assert page.names[2] == "You"
    play_turns(qtbot, page)
    record = window.store.record(page.table.record_id)
    assert (record.seat, record.points) == (2, page.game.scores[2])
    [own] = [line for line in page.outcome().lines if line.own]
    assert (own.name, own.points) == ("You", number(record.points, sign=game == "doudizhu"))


@pytest.mark.parametrize("game", STARTS)
def test_a_table_looks_and_reads_the_same_when_everyone_moves_two_seats_on(window, game):
    begin, holdings, moves = STARTS[game]
    parse = dice.parse_move if game == "dice" else doudizhu.parse_move
    opponents, shown = ["pip", "mei", "bao"][: len(holdings) - 1], []
    for seat in (0, 2):
        position = begin(holdings[-seat:] + holdings[:-seat], seat)
        table = Table.scratch(Slot.of(game, "learn"), position, opponents, seat)
        window.go(routes.AtTable(table))
        page, poses = window.page, []
        for move in moves.split(","):
            page.make_move(parse(move))
            frame = page.stage.frame | page.stage.overlay
            poses.append(sorted((p.x, p.y, p.picture.size, p.label) for p in frame.values()))
        shown.append(poses)
    assert shown[0] == shown[1]


@pytest.mark.parametrize("game", STARTS)
def test_seat_2_is_shown_nothing_that_only_other_seats_know(window, game):
    begin, holdings, _ = STARTS[game]
    start = begin(holdings, 2)
    worlds = (start, start.reshuffled(2, "elsewhere"))
    assert worlds[0].view(0) != worlds[1].view(0)
    first, second = (sit(window, game, "learn", world, 2).grab().toImage() for world in worlds)
    assert first == second


def test_a_way_of_playing_chooses_which_of_two_people_is_the_viewer(window):
    class SecondPerson(Way):
        viewer = 2

    table = unsaved_table("dice", dice.from_throw(CUPS, 2), [PERSON, "easy", PERSON, "easy"])
    window.go(Playing(table, SecondPerson()))
    page = window.page
    assert page.my_turn and page.names == ("Player A", "Kit", "You", "Lulu")
    assert {name for name in spoken(page) if name.startswith("Your die")} == {"Your die: 4"}


def test_nothing_assumes_the_persons_seat():
    app = Path(desktop.__file__).parent
    assumption = re.compile(r"\bPLAYER\b|players\[\d")
    assert [path for path in app.rglob("*.py") if assumption.search(path.read_text("utf-8"))] == []
