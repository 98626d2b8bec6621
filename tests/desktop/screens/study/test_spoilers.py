"""Nothing that is still to be played for the record can be studied, by any way in."""

import pytest
from PySide6.QtWidgets import QApplication

from core import Flaw, ImpossibleGame, doudizhu, read_game, write_game
from desktop.games.doudizhu.routes import SetUpEnding
from desktop.records import Slot, spoilers
from desktop.shell import routes
from tests.desktop.playing import click
from tests.desktop.records.helpers import CARDS, play_until
from tests.desktop.screens.study.helpers import click_deck, lose, type_in

IN_PLAY = "in a rated game or a Daily"


def refusal(store, text):
    """All that a player can learn from it, or None if it is read."""
    try:
        spoilers.read(store, text)
    except ImpossibleGame as refused:
        return refused.cause, refused.text, refused.line
    return None


def at_stake(store, game, mode):
    if mode == "rated":
        return store.new_table(
            Slot.of(game, mode), opponents=["pip", "mei", "bao"][: 2 + (game == "dice")]
        )
    return store.new_table(Slot.of(game, mode, store.today()))


def own_hand(table):
    return doudizhu.write_ranks(table.game.view(table.seat).hand)


def test_a_dailys_seed_gets_one_refusal_whatever_the_moves(window):
    store = window.store
    seed = Slot.of("doudizhu", "daily", store.today()).new_seed()
    moves = [f"{seat}: {rank * 2}" for seat in "ABC" for rank in "3456789TJQKA2"]
    moves += ["", "B: what", "no colon", "hand: 3\nlandlord: B", "hands: ?/?/?\nA: p; B: p; C: p"]
    told = {refusal(store, f"game: doudizhu\nseed: {seed}\n{move}") for move in moves}
    assert told == {(Flaw.UNFINISHED, "", None)}
    assert refusal(store, "game: doudizhu\nseed: other") is None


def test_a_tables_seed_gives_only_the_hands_that_are_over(window):
    store, table = window.store, lose(window, CARDS)
    assert refusal(store, write_game(table.game)) is None
    later = f"game: doudizhu\nseed: {table.game.seed}\nhand: 2"
    assert refusal(store, later) == refusal(store, f"{later}\nA: 33") == (Flaw.UNFINISHED, "", None)


@pytest.mark.parametrize("mode", ["rated", "daily"])
def test_your_own_hand_is_refused_until_that_hand_is_over(window, mode):
    store = window.store
    table = at_stake(store, "doudizhu", mode)
    dealt = own_hand(table)
    table = play_until(store, table, lambda now: len(own_hand(now)) < 17)
    texts = [f"my hand: {dealt}", f"hands: ? / {dealt} / ?", f"地主：{own_hand(table)}\n农民：?"]
    assert {refusal(store, text) for text in texts} == {(Flaw.HAND_IN_PLAY, "", None)}
    other = doudizhu.write_ranks(table.game.view((table.seat + 1) % 3).hand)
    assert refusal(store, f"my hand: {other}?") is None  # or a guess at it could be tested
    play_until(store, table, lambda now: now.hand_over)
    assert refusal(store, texts[0]) is None


@pytest.mark.parametrize("mode", ["rated", "easy"])
def test_your_own_cup_is_refused_until_that_round_is_over(window, mode):
    store = window.store
    table = at_stake(store, "dice", mode)
    text = f"cups: {''.join(map(str, table.game.cups[table.seat]))} / ???"
    assert refusal(store, text) == (Flaw.HAND_IN_PLAY, "", None)
    play_until(store, table, lambda now: now.game.round > 1)
    assert refusal(store, text) is None


def test_a_hand_at_a_table_that_allows_hints_may_be_studied(window):
    assert refusal(window.store, f"my hand: {own_hand(window.store.new_table(CARDS))}") is None


@pytest.mark.parametrize("way", ["typed", "file", "paste", "home", "clicks", "kept", "ending"])
def test_every_way_in_has_the_rule(window, qtbot, tmp_path, way):
    hand = own_hand(at_stake(window.store, "doudizhu", "rated"))
    (file := tmp_path / "game").write_text(text := f"my hand: {hand}")
    if way == "kept":
        window.store.keep_entered("doudizhu", read_game(text))
    given = {
        "file": routes.Study(file),
        "home": routes.Study(text=text),
        "ending": SetUpEnding("doudizhu"),
    }
    window.go(given.get(way, routes.Study()))
    page = window.page
    qtbot.wait(1)
    match way:
        case "typed":
            type_in(page.editor, text)
            click(page.study)
        case "paste":
            QApplication.clipboard().setText(text)
            click(page.paste)
        case "clicks":
            click_deck(page.entry.deck, hand)
            click(page.entry.done)
        case "kept":
            click(page.games.open)
        case "ending":
            page.hands[0].setText(hand)
            type_in(page.hands[1], "3\r")
    said = page.detail if way == "ending" else page.status
    qtbot.waitUntil(lambda: IN_PLAY in said.text())
    assert window.page is page and not (way == "ending" and page.game)
