"""A side hand that is face up, in two rows."""

import pytest
from PySide6.QtCore import QRect

from core.doudizhu import parse_move
from desktop.games.doudizhu.study.board import ROW_STEP, SIDE_HAND_Y, CardsBoard
from desktop.parts.board import HEIGHT, WIDTH
from desktop.parts.seat_labels import SeatLabels
from tests.ai.doudizhu.positions import ending

TOP = SIDE_HAND_Y - 31  # of the upper row's cards


@pytest.fixture
def board(window, qtbot):
    qtbot.addWidget(board := CardsBoard(SeatLabels.lettered(3, 1), window.settings))
    board.resize(WIDTH, HEIGHT)
    board.show_position(ending(("3345679TJQKA22", "8", "9")), all_up=True)
    return board


@pytest.mark.parametrize("move", ["22", "33"])
def test_its_move_is_marked_where_the_cards_lie(board, move):
    before = board.grab().toImage()
    board.point_out(parse_move(move))
    after = board.grab().toImage()
    assert after != before
    for clear in (QRect(0, 0, WIDTH, TOP - 6), QRect(0, TOP + ROW_STEP + 69, WIDTH, 40)):
        assert after.copy(clear) == before.copy(clear)


def test_the_upper_row_shows_its_suits(board):
    image = board.grab().toImage()
    for card in board.scene.hands[0]:
        place = board.place_of(card).toPoint()
        if place.y() < SIDE_HAND_Y:
            assert image.pixelColor(place.x() + 1, TOP + 31).green() < 110, card
