"""Effects for a bomb, a win and the like, as beats that begin and end on the given frame.

A particle lives for one beat: it flies in from its `source`, and has faded when it arrives.
"""

from dataclasses import replace
from math import cos, radians, sin
from random import Random
from typing import TypeAlias

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Beat, Frame
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, draw, grown
from desktop.ui.picture import Picture, paint_rounded, text_width
from desktop.ui.scaled_area import HEIGHT, WIDTH

Point: TypeAlias = tuple[float, float]

EFFECT_Z = 500
FADE_OUT_TIME = 200  # milliseconds
TITLE_SIZE, TITLE_DROP = 56, 96
FIRE = ("#FFE08A", "#FFB340", "#FF7A33")
FESTIVE = (theme.BRASS, "#F0645A", "#6FC3F0", theme.JADE, theme.IVORY, "#D98BE8")
BLOSSOM = ("#FFD3E0", "#FFB3CB", "#FFF0F2")


def bomb(frame: Frame, thrower: Point, at: Point, text: str) -> list[Beat]:
    """It is lobbed in and swells, and the blast rattles every card."""
    shell = _drawing("bomb", 150)
    landed = Pose(shell, *at, EFFECT_Z, source=Pose(shell, *thrower, angle=-260, scale=0.3))
    blast = Pose(
        _drawing("blast", 380), *at, EFFECT_Z, easing=Easing.OutElastic
    )  # takes over the bomb's key
    rattled = {key: replace(pose, shake=5) for key, pose in frame.items() if _is_card(pose)}
    shown = {"blast": blast, "title": _slammed(text, FIRE[0], at)} | _sparks(at, FIRE, 22, 430)
    return [
        Beat(frame | {"blast": landed}, 300),
        Beat(frame | {"blast": replace(landed, scale=1.25, shake=7)}, 240),
        Beat(frame | rattled | shown, 620, 380, "bomb"),
        Beat(frame, FADE_OUT_TIME),
    ]


def rocket(frame: Frame, at: Point, text: str) -> list[Beat]:
    """It climbs the whole table on a trail of sparks, and bursts into fireworks."""
    (x, y), ship, climb = at, _drawing("rocket", 220), 620
    pad = Pose(ship, x, HEIGHT - 150, EFFECT_Z, shake=3, source=Pose(ship, x, HEIGHT, opacity=0))
    gone = Pose(ship, x, -120, EFFECT_Z, opacity=0, easing=Easing.InQuad, fading=Easing.InExpo)
    chance, trail, fireworks = Random(0), Frame(), Frame()
    for i in range(12):
        share, spark = i / 12, _drawing("spark", 44, FIRE[i % 3])
        start = (x, pad.y + 100 + (gone.y - pad.y) * share**2)
        end = (x + chance.uniform(30, 110) * (-1) ** i, start[1] + 50)
        trail["trail", i] = _particle(spark, start, end, delay=round(climb * share * 0.5))
    places = ((-250, -70), (250, -90), (0, -130), (-130, 110), (150, 100))
    for i, (across, down) in enumerate(places):
        burst, place = _drawing("firework", 250, FESTIVE[i]), (x + across, y + down)
        fireworks["firework", i] = _particle(burst, place, place, delay=90 * i, spin=12)
    return [
        Beat(frame | {"rocket": pad}, 260, sound="flourish"),
        Beat(frame | {"rocket": gone} | trail, climb * 2 // 3),
        Beat(frame | fireworks | {"title": _slammed(text, FIRE[0], at)}, 760, 100, "bomb"),
        Beat(frame, FADE_OUT_TIME),
    ]


def spring(frame: Frame, at: Point, text: str) -> list[Beat]:
    """A wreath comes into flower, and a breeze takes its petals."""
    (x, y), chance, petals = at, Random(0), Frame()
    shown: Frame = {"title": _popped(_title(text, BLOSSOM[0]), at, EFFECT_Z + 2, text)}
    reach = shown["title"].picture.width / 2 + 50
    for i in range(16):
        turn, colour = radians(i * 360 / 16), BLOSSOM[i % 3]
        place = (x + reach * cos(turn), y + 110 * sin(turn))
        flower = _popped(_drawing("blossom", (84, 56)[i % 2], colour), place, EFFECT_Z + i % 2)
        shown["blossom", i] = replace(flower, angle=40 + 25 * i % 72, delay=26 * i)
        for twin in range(2):
            away = (place[0] + chance.uniform(120, 420), place[1] + chance.uniform(-60, 260))
            petal = _particle(_drawing("petal", 26, colour), place, away, 12 * i, 200 + 160 * twin)
            petals["petal", i, twin] = replace(petal, easing=Easing.OutSine)
    settled = {key: replace(pose, delay=0) for key, pose in shown.items()}
    return [
        Beat(frame | shown, 380, sound="flourish"),
        Beat(frame | settled | petals, 900),
        Beat(frame, FADE_OUT_TIME),
    ]


def unmasking(frame: Frame, liar: Point, at: Point, text: str, ink: str) -> list[Beat]:
    """A grinning mask is pulled off the liar, and cracks in two."""
    (x, y), whole, cracked = at, Frame(), Frame()
    for side, name in ((-1, "mask-left"), (1, "mask-right")):
        half = _drawing(name, 190)
        whole[name] = Pose(half, x, y - 30, EFFECT_Z, source=Pose(half, *liar, scale=0.25))
        cracked[name] = Pose(
            half, x + 52 * side, y - 44, EFFECT_Z, 20 * side, easing=Easing.OutBack
        )
    cracked["title"] = _slammed(text, ink, (x, y + TITLE_DROP))
    return [
        Beat(frame | whole, 320, 120),
        Beat(frame | cracked | _sparks((x, y - 30), (ink,), 12, 260), 460, 520, "flourish"),
        Beat(frame, FADE_OUT_TIME),
    ]


def triumph(frame: Frame, at: Point, text: str, prize: Picture | None = None) -> list[Beat]:
    """The prize, by default a trophy, rises in a burst of light, and confetti comes down."""
    (x, y), chance, up, down = at, Random(0), Frame(), Frame()
    shown = {
        "rays": _popped(_drawing("rays", 460, FIRE[0]), (x, y - 40), EFFECT_Z - 1),
        "prize": _popped(prize or _drawing("trophy", 200), (x, y - 40), EFFECT_Z),
        "title": _slammed(text, FIRE[0], (x, y + TITLE_DROP)),
    }
    for i in range(44):
        scrap, corner = _drawing("confetti", 30, FESTIVE[i % len(FESTIVE)]), WIDTH * (i % 2)
        top = Pose(scrap, x + chance.uniform(-480, 480), chance.uniform(20, 380), EFFECT_Z + 3)
        top = replace(top, angle=chance.uniform(-300, 300))
        up["confetti", i] = replace(top, source=Pose(scrap, corner, HEIGHT))
        end = (top.x + chance.uniform(-70, 70), top.y + chance.uniform(220, 400))
        fallen = _particle(scrap, (top.x, top.y), end, spin=top.angle * 3)
        down["confetti", i] = replace(
            fallen, z=top.z, flip=chance.uniform(-2, 1), easing=Easing.InSine
        )
    return [
        Beat(frame | shown | up, 560, sound="win"),
        Beat(frame | shown | down, 1200),
        Beat(frame, FADE_OUT_TIME),
    ]


def fanfare(at: Point, text: str, drop: float) -> Frame:
    """Light and sparks behind whatever is `at`, and a title that far below it."""
    x, y = at
    rays = _popped(_drawing("rays", 460, FIRE[0]), at, EFFECT_Z - 1)
    return {"rays": rays, "title": _slammed(text, FIRE[0], (x, y + drop))} | _sparks(
        at, FIRE, 14, 300
    )


def notice(icon: str, text: str, ink: str) -> Picture:
    """A badge over a few words, for the lesser events."""
    return Picture(460, 150, _paint_notice, (icon, text, ink))


def _paint_notice(painter: QPainter, rect: QRectF, icon: str, text: str, ink: str) -> None:
    x = rect.center().x()
    badge = box(x, 44, 88)
    art.paint_shadow(painter, badge, 44)
    paint_rounded(painter, badge, 44, theme.PANEL, ink, 3)
    art.paint_icon(painter, grown(badge, -18), icon, ink)
    _paint_title(painter, box(x, 122, min(rect.width(), _title(text, ink).width * 0.6)), text, ink)


def _is_card(pose: Pose) -> bool:
    """Going by its shape: a card is taller than it is wide, and a panel is not."""
    return pose.picture.height > pose.picture.width


def _popped(picture: Picture, at: Point, z: float, label: str = "") -> Pose:
    source = Pose(picture, *at, scale=0)
    return Pose(picture, *at, z, label=label, source=source, easing=Easing.OutBack)


def _slammed(text: str, ink: str, at: Point) -> Pose:
    picture = _title(text, ink)
    source = Pose(picture, *at, scale=1.7, opacity=0)
    return Pose(picture, *at, EFFECT_Z + 2, label=text, source=source, easing=Easing.OutExpo)


def _particle(picture: Picture, start: Point, end: Point, delay: int = 0, spin: float = 90) -> Pose:
    gone = Pose(picture, *end, EFFECT_Z + 1, spin, opacity=0, fading=Easing.InQuart)
    return replace(gone, source=Pose(picture, *start, scale=0), delay=delay)


def _sparks(at: Point, colours: tuple[str, ...], count: int, reach: float) -> Frame:
    (x, y), chance, sparks = at, Random(0), Frame()
    for i in range(count):
        turn, far = radians(i * 360 / count), reach * chance.uniform(0.55, 1)
        spark = _drawing("spark", (40, 26)[i % 2], colours[i % len(colours)])
        sparks["spark", i] = _particle(spark, at, (x + far * cos(turn), y + far * sin(turn) * 0.7))
    return sparks


def _drawing(name: str, side: float, colour: str = "black") -> Picture:
    return Picture(side, side, _paint_drawing, (name, colour), margin=1)


def _paint_drawing(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    draw(painter, f"effects/{name}", rect, colour)


def _title(text: str, ink: str) -> Picture:
    width = text_width(text, theme.font(TITLE_SIZE, 800, serif=True))
    return Picture(width, TITLE_SIZE, _paint_title, (text, ink), margin=24)


def _paint_title(painter: QPainter, rect: QRectF, text: str, ink: str) -> None:
    """Outlined, so that it can be read over anything."""
    font, letters = theme.font(TITLE_SIZE, 800, serif=True), QPainterPath()
    letters.addText(0, 0, font, text)
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.translate(-letters.boundingRect().center())
    painter.translate(rect.center())
    edge = QPen(QColor(theme.INK), 12, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(letters.translated(0, 2), edge)
    sheen = QLinearGradient(0, -TITLE_SIZE / 2, 0, TITLE_SIZE / 5)
    sheen.setStops([(0, QColor("white")), (1, QColor(ink))])
    painter.fillPath(letters, sheen)
