"""The page on which the player picks a look. What is not yet earned can be tried, not kept."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLabel

from desktop.parts.gifts import GIFTS, LookItem, givers
from desktop.parts.seat_labels import character_name
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route
from desktop.ui import art, theme
from desktop.ui.art.canvas import box, grown, on_grid, saved, square_in
from desktop.ui.art.look import BACKS, CUPS, FELTS, PORTRAITS
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import Picture, paint_rounded
from desktop.ui.widgets import STRETCH, Item, Segmented, column, frame, label, restyle, row

LARGEST = (1080, 540)
SAMPLE = 52
PREVIEW = box(0, 0, 480)


class LookPage(Page):
    def __init__(self, shell: Shell, route: Route) -> None:
        super().__init__(shell, route)
        beaten = givers(shell.store)
        self._owed = {gift: who for who, gift in GIFTS.items() if who not in beaten}
        earned = tr("Gifts earned: {count} of {total}").format(count=len(beaten), total=len(GIFTS))
        self.set_heading(tr("Your look"), note=earned)
        self.tried = shell.settings.look
        self.choices: dict[str, Segmented] = {}
        self.notes: dict[str, QLabel] = {}
        self._preview = Drawing("", self._paint_preview)
        parts = (
            self._choice("portrait", tr("Portrait"), PORTRAITS),
            self._choice("felt", tr("Felt"), tuple(FELTS)),
            self._choice("back", tr("Card backs"), BACKS),
            self._choice("cup", tr("Cups"), tuple(CUPS)),
        )
        spaced = [item for part in parts for item in (part, STRETCH)][:-1]
        halves = row(column(*spaced, spacing=4), self._preview, spacing=24, margin=18)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        sheet = frame(halves, "panel")
        sheet.setMaximumSize(*LARGEST)
        self.setLayout(row(sheet, margin=(20, 12)))

    def _choice(self, part: str, title: str, names: tuple[str, ...]) -> Item:
        chosen = getattr(self.tried, part)
        choice = self.choices[part] = Segmented(dict.fromkeys(names, ""), chosen, title)
        choice.setObjectName("samples")
        for name, button in choice.buttons.items():
            piece = LookItem(part, name)
            sample = Picture(SAMPLE, SAMPLE, _paint_sample, (piece, self._owed.get(piece)), 0)
            button.setIcon(QIcon(sample.render(1, self.devicePixelRatioF())))
            button.setAccessibleName(self._note(piece))
            button.setToolTip(self._note(piece))
        choice.chosen.connect(partial(self._try, part))
        self.notes[part] = label(LookItem(part, chosen).title, "muted")
        return column(row(label(title, "strong"), STRETCH, self.notes[part]), choice, spacing=4)

    def _note(self, piece: LookItem) -> str:
        if who := self._owed.get(piece):
            text = tr("{gift}: beat {name} on the ladder")
            return text.format(gift=piece.title, name=character_name(who))
        return piece.title

    def _try(self, part: str, name: str) -> None:
        piece = LookItem(part, name)
        self.tried = self.tried._replace(**{part: name})
        self.notes[part].setText(self._note(piece))
        restyle(self.notes[part], tone="brass" if piece in self._owed else "")
        self._preview.update()
        if piece not in self._owed:
            setattr(self.shell.settings, part, name)

    def _paint_preview(self, painter: QPainter, rect: QRectF) -> None:
        look = self.tried
        with on_grid(painter, square_in(rect), PREVIEW):
            art.paint_table(painter, box(0, -14, 430, 390), 120, rim=20, felt=look.felt)
            for step in range(-2, 3):
                with saved(painter):
                    painter.translate(-62, 170)
                    painter.rotate(step * 8)
                    art.paint_card(painter, box(0, -220, 90, 126), None, back=look.back)
            art.paint_glow(painter, box(130, 10, 150, 60), theme.colour("black", 0.7))
            art.paint_cup(painter, box(118, -44, 110, 130), cup=look.cup)
            for pose, value in enumerate((5, 1, 5)):
                art.paint_die(painter, box(70 * (pose - 1), 68, 68), value, pose=pose)
            art.paint_avatar(painter, box(0, 172, 112), look.portrait, art.Mood.GLAD)


def _paint_sample(painter: QPainter, rect: QRectF, piece: LookItem, giver: str | None) -> None:
    with saved(painter):
        painter.setOpacity(0.55 if giver else 1)
        piece.paint(painter, rect)
    if giver:
        badge = box(rect.right() - 11, rect.bottom() - 11, 22)
        paint_rounded(painter, badge, 11, theme.NIGHT)
        art.paint_icon(painter, grown(badge, -4), "lock", theme.IVORY)
