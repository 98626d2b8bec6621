"""Small pictures of how a lesson went. Their sizes are in `assets/style.qss`."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.ui import art, theme
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import paint_rounded

TO_COME, UNEARNED = "#8C7A60", "#614C37"
PIP_COLOURS = {"check": "#2E8B5F", "bulb": "#A8741A", "close": theme.VERMILION}  # by icon


def stars_text(earned: int, most: int) -> str:
    return tr("{count} of {total} stars").format(count=earned, total=most)


class Stars(Drawing):
    def __init__(self, most: int, role: str = "stars") -> None:
        super().__init__(role, self._draw)
        self._most, self.earned = most, 0

    def show_earned(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(stars_text(earned, self._most))
        self.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() / self._most)
        for at in range(self._most):
            place = box(
                rect.center().x() + (at - (self._most - 1) / 2) * side, rect.center().y(), side
            )
            art.paint_icon(painter, place, "star", theme.BRASS if at < self.earned else UNEARNED)


class Pips(Drawing):
    """One for each position: a tick, a bulb if it was helped, a cross, or a ring until then."""

    def __init__(self, role: str = "pips") -> None:
        super().__init__(role, self._draw)
        self.icons: Sequence[str | None] = ()

    def show_results(self, results: Sequence[bool], total: int, helped: Collection[int]) -> None:
        icons = [
            "check" if it else "bulb" if at in helped else "close" for at, it in enumerate(results)
        ]
        self.icons = [*icons, *[None] * (total - len(results))]
        said = tr("{count} of {total} right at the first try")
        said = said.format(count=sum(results), total=total)
        if helped:
            said = tr("{score}, and {count} with a hint").format(score=said, count=len(helped))
        self.setAccessibleName(said)
        self.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        count = len(self.icons)
        step = min(rect.height() * 1.25, rect.width() / max(count, 1))
        for at, icon in enumerate(self.icons):
            x, y = rect.center().x() + (at - (count - 1) / 2) * step, rect.center().y()
            place = box(x, y, step * 0.76)
            if icon is None:
                paint_rounded(painter, box(x, y, step * 0.68), step, None, TO_COME, 1.5)
            else:
                paint_rounded(painter, place, step, PIP_COLOURS[icon])
                art.paint_icon(painter, box(x, y, step * 0.5), icon, "white")
