from itertools import chain, product

import pytest
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ai.cast import CAST
from assets import ASSETS
from core.doudizhu import DECK, Card
from desktop.games import GAMES
from desktop.parts.gifts import GIFTS, LookItem
from desktop.parts.seat_labels import REGULARS
from desktop.ui import art, theme
from desktop.ui.art import look

FOLDER = ASSETS / "art"
MARGIN = 30


@pytest.fixture(autouse=True)
def fonts(qapp):
    theme.load_fonts()


def picture(paint, width, height, *args, **options):
    image = QImage(width + 2 * MARGIN, height + 2 * MARGIN, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as p:
        paint(p, QRectF(MARGIN, MARGIN, width, height), *args, **options)
        assert p.transform().isIdentity() and p.opacity() == 1 and not p.hasClipping()
    return image


def pixels(image):
    return bytes(image.constBits())


def stays_within(image, spill):
    inside = image.rect().adjusted(*[MARGIN - spill] * 2, *[spill - MARGIN] * 2)
    with QPainter(image) as p:
        p.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        p.fillRect(inside, QColor("black"))
    return not any(pixels(image)[3::4])


@pytest.mark.qt_log_level_fail("WARNING")
def test_qt_reads_every_drawing_without_complaint():
    drawings = list(FOLDER.rglob("*.svg"))
    assert drawings
    for drawing in drawings:
        image = picture(QSvgRenderer(str(drawing)).render, 40, 40)
        assert any(pixels(image)), drawing


def test_the_left_edge_of_a_card_tells_it_from_every_other():
    edge = QRect(MARGIN, MARGIN, 52, 168)
    edges = {pixels(picture(art.paint_card, 120, 168, card).copy(edge)) for card in [*DECK, None]}
    assert len(edges) == 55


@pytest.mark.parametrize("compact", [False, True])
def test_the_jokers_differ_in_shape(compact):
    def inked(card):
        image = picture(art.paint_card, 120, 168, card, compact=compact)
        corner = product(range(MARGIN + 4, MARGIN + 52), repeat=2)
        return {point for point in corner if image.pixelColor(*point).green() < 128}

    black, red = inked(Card(13, "")), inked(Card(14, ""))
    assert len(black ^ red) > len(black | red) / 3


@pytest.mark.parametrize(("four_colour", "count"), [(False, 2), (True, 4)])
def test_suit_colours(four_colour, count):
    aces = [picture(art.paint_card, 120, 168, Card(11, s), four_colour=four_colour) for s in "cdhs"]
    assert len({ace.pixel(ace.rect().center()) for ace in aces}) == count


def test_a_selected_card_spills_no_more_than_promised():
    assert stays_within(picture(art.paint_card, 100, 140, DECK[0], selected=True), 12)


def test_dice_are_distinct_and_stay_in_their_square():
    throws = list(product(range(1, 7), range(7)))
    dice = [picture(art.paint_die, 80, 80, value, pose=pose) for value, pose in throws]
    assert len({pixels(die) for die in dice}) == len(throws)
    assert all(stays_within(die, 0) for die in dice)


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
@pytest.mark.parametrize("size", [(580, 272), (580, 200), (300, 272)])
def test_a_hero_fills_its_rectangle_and_no_more(game, size):
    hero = picture(GAMES[game].paint_hero, *size)
    assert set(pixels(hero.copy(MARGIN, MARGIN, *size))[3::4]) == {255}
    assert stays_within(hero, 0)


def test_an_icon_takes_its_colour_and_dims_when_disabled():
    def centre(mode):
        image = art.icon("star", "#FF0000").pixmap(QSize(200, 200), 2, mode).toImage()
        assert image.width() == 400
        return image.pixelColor(200, 200)

    assert centre(QIcon.Mode.Normal) == QColor("#FF0000")
    assert 0 < centre(QIcon.Mode.Disabled).alpha() < 128


def test_every_character_has_a_face_of_its_own_in_every_mood():
    looks = list(product({*CAST, *chain(*REGULARS.values())}, art.Mood))
    assert len({pixels(picture(art.paint_avatar, 44, 44, *look)) for look in looks}) == len(looks)


def test_every_piece_of_a_look_differs_and_all_but_the_usual_ones_are_gifts():
    names = {"portrait": look.PORTRAITS, "felt": look.FELTS, "back": look.BACKS, "cup": look.CUPS}
    pieces = [LookItem(part, name) for part in names for name in names[part]]
    assert len({pixels(picture(piece.paint, 44, 44)) for piece in pieces}) == len(pieces)
    assert len({piece.title for piece in pieces}) == len(pieces)
    earned = [p for p in pieces if p.part != "portrait" and p.name not in look.USUAL]
    assert (tuple(GIFTS), sorted(GIFTS.values())) == (CAST, sorted(earned))
