"""Games to study, and using the study screens as a player does."""

from dataclasses import replace

from PySide6.QtTest import QTest

import ai
from ai import coach
from core.doudizhu import RANKS
from desktop.screens.study.page import StudyPage
from desktop.shell import routes
from tests.desktop.playing import click
from tests.desktop.records.helpers import play_until

PATIENCE = 60_000
HAND = "hands: 33466999TKKKAA2BR / ? / ?\nextra: 37Q\nA: bid 3\nA: 3334; B: JJJT; A: KKK7"
ROUND = "cups: 11345 / ??? / ????? / ??\nA: 4x5; B: 5x5; C: call"


def worst(table, salt):
    """The player makes the last legal move, which is rarely wise."""
    game = table.game
    view = game.view(game.to_act)
    if game.to_act == table.seat:
        return view.legal_moves()[-1]
    return ai.make_bot(table.slot.game, table.slot.level).choose(view, game.bot_seed)


def lose(window, slot, *rules):
    store = window.store
    return play_until(store, store.new_table(slot, *rules), lambda table: table.hand_over, worst)


def other_play(record):
    """A turn at which the player missed the plainest move, and the game that plain moves make."""
    positions, seat = record.positions(), record.seat
    turns = coach.turns_of(positions, seat)
    parting = next(turn.number for turn in turns if turn.move != coach.plain_moves(turn.view)[0])
    game = positions[parting]
    while not game.is_over_for(seat):
        game = game.play(coach.plain_moves(game.view(game.to_act))[0])
    return parting, replace(
        record,
        moves=tuple(map(str, game.moves)),
        points=game.forfeit_score(seat) if game.scores is None else game.scores[seat],
    )


def settled(qtbot, page):
    """Waits for the whole review, and for all that the coach finds at the position."""
    qtbot.waitUntil(lambda: page.review.complete, timeout=PATIENCE)
    qtbot.waitUntil(lambda: page.analysis.examined, timeout=PATIENCE)
    return page


def review(window, qtbot, slot, *rules):
    window.go(routes.Review(window.store.record(lose(window, slot, *rules).record_id)))
    return settled(qtbot, window.page)


def study(window, qtbot, text):
    window.go(routes.Study(text=text))
    qtbot.waitUntil(lambda: isinstance(window.page, StudyPage))
    return settled(qtbot, window.page)


def shown(board):
    return board.scene.cups if hasattr(board.scene, "cups") else board.scene.hands


def click_row(rows, row):
    click(rows.viewport(), rows.visualItemRect(rows.item(row)).center())


def click_deck(deck, cards):
    """One click for each rank."""
    for letter in dict.fromkeys(cards):
        click(deck, deck.strip(RANKS.index(letter), cards.count(letter)).center().toPoint())


def type_in(field, text):
    field.setFocus()
    QTest.keyClicks(field, text)
