"""How long the art takes to paint: `python -m tests.benchmarks.art`."""

from functools import partial
from statistics import median
from time import process_time

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from core.doudizhu import DECK
from desktop.games import GAMES
from desktop.ui import art, theme
from tests.benchmarks import size

WINDOW, HERO, CARD = QRectF(0, 0, 1280, 752), QRectF(0, 0, 580, 272), QRectF(20, 20, 120, 168)
REPEATS = size(20, 2)


def milliseconds(paint):
    start = process_time()
    paint()
    return 1000 * (process_time() - start)


def main():
    app = QGuiApplication(["art", "-platform", "offscreen"])
    theme.load_fonts()
    image = QImage(WINDOW.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as p:
        pictures = {
            "room with lanterns": partial(art.paint_room, p, WINDOW, lanterns=True),
            "dice on the home screen": partial(GAMES["dice"].paint_hero, p, HERO),
            "cards on the home screen": partial(GAMES["doudizhu"].paint_hero, p, HERO),
            "table": partial(art.paint_table, p, WINDOW, 150),
            "all 54 cards": lambda: [art.paint_card(p, CARD, card) for card in DECK],
        }
        for name, paint in pictures.items():
            first, *later = (milliseconds(paint) for _ in range(REPEATS))
            print(f"{name:26} first {first:5.1f} ms, then {median(later):5.1f} ms")
    app.shutdown()


if __name__ == "__main__":
    main()
