"""How often the table holds each count of a face, drawn against the bid."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ai.dice.odds import plain_spread, sides_for
from desktop.games.dice.text import words
from desktop.games.dice.trainer.questions import Judging
from desktop.table.decision_card import GOOD, PLAIN
from desktop.ui import theme
from desktop.ui.formats import percent
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, RIGHT, paint_rounded, write

RARE = 300  # a count that is so many times rarer than the commonest gets no bar
LINE = 20  # pixels, for a line of text


def paint_spread(judging: Judging, painter: QPainter, rect: QRectF) -> None:
    view, bid = judging.view, judging.bid
    spread = plain_spread(view.total - len(view.cup), sides_for(view, bid.face))
    ways = {
        count: weight
        for count, weight in enumerate(spread, view.matching(bid.face))
        if weight * RARE >= max(spread) or count <= bid.quantity
    }
    bold, small = theme.font(14, 700), theme.font(12)
    true = round(float(judging.chance), 2)  # first, so that the two shares add up
    false_text = tr("False: {chance}", "a bid").format(chance=percent(1 - true))
    write(painter, 0, LINE / 2, false_text, bold, PLAIN)
    true_text = tr("True: {chance}", "a bid").format(chance=percent(true))
    write(painter, rect.right(), LINE / 2, true_text, bold, GOOD, RIGHT)
    step, foot = rect.width() / len(ways), rect.bottom() - 2 * LINE
    for place, (count, weight) in enumerate(ways.items()):
        height = max(2, (foot - LINE - 4) * weight / max(spread))
        bar = QRectF(step * place + 2, foot - height, step - 4, height)
        ink = GOOD if count >= bid.quantity else PLAIN
        paint_rounded(painter, bar, 3, theme.colour(ink, 0.9 if ink == GOOD else 0.4))
        font = bold if count == bid.quantity else small
        write(painter, bar.center().x(), foot + LINE / 2, str(count), font, ink, CENTRE)
    caption = tr("How often the table holds so many {faces}")
    caption = caption.format(faces=words.faces_text(bid.face))
    write(painter, rect.center().x(), rect.bottom() - LINE / 2, caption, small, PLAIN, CENTRE)
