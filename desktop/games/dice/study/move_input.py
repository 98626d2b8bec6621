"""Making a bid or a call away from the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox

from core.dice import CALL, EXACT, Bid, View
from desktop.games.dice.text import words
from desktop.parts.study import MoveInput
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture
from desktop.ui.widgets import STRETCH, Button, row

ALL_FACES = range(1, 7)


def face_button(face: int, action: Callable[[int], object], side: int = 24) -> Button:
    name = tr("Face {value}").format(value=face)
    button = Button("", partial(action, face), name=name, repeats=True)
    picture = Picture(side, side, art.paint_face, (face,), margin=0)
    button.setIcon(QIcon(picture.pixmap(1, button.devicePixelRatioF())))
    button.setStyleSheet(f"icon-size: {side}px; padding: 4px 2px")
    return button


class DiceMoveInput(MoveInput):
    """A quantity, and a button for each face, which makes the bid."""

    def __init__(self) -> None:
        super().__init__()
        self._raises: tuple[Bid, ...] = ()
        self.quantity = QSpinBox()
        self.quantity.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.quantity.setSuffix(" ×")
        self.quantity.setStyleSheet("padding: 7px 3px")
        self.quantity.setFixedWidth(46)
        self.quantity.setAccessibleName(tr("How many"))
        self.fewer = Button(
            "", self.quantity.stepDown, icon="minus", name=tr("Fewer"), repeats=True
        )
        self.more = Button("", self.quantity.stepUp, icon="plus", name=tr("More"), repeats=True)
        self.faces = {face: face_button(face, self._bid) for face in ALL_FACES}
        self.calls = {
            move: Button(words.move_text(move), partial(self.made.emit, move), size="small")
            for move in (EXACT, CALL)
        }
        for button in self.calls.values():
            button.setStyleSheet("padding: 8px 6px")
        for button in (self.fewer, self.more):
            button.setStyleSheet("padding: 6px 2px")
        for house_rule in (self.faces[1], self.calls[EXACT]):
            house_rule.hide()  # until a view shows that the game has it
        steps = self.fewer, self.quantity, self.more
        self.setLayout(row(*steps, *self.faces.values(), STRETCH, *self.calls.values(), spacing=2))
        self.setFocusProxy(self.quantity)
        self.quantity.valueChanged.connect(self._show_faces)

    def show_view(self, view: View | None) -> None:
        self._raises = view.raises() if view else ()
        quantities = [bid.quantity for bid in self._raises] or [0]
        self.quantity.setRange(min(quantities), max(quantities))
        self.quantity.setValue(quantities[0])
        self.quantity.setSpecialValueText("" if self._raises else "–")
        self.quantity.setEnabled(bool(self._raises))
        for move, button in self.calls.items():
            button.setEnabled(view is not None and move in view.legal_moves())
        if view:
            self.faces[1].setVisible(view.ones != "wild")
            self.calls[EXACT].setVisible(view.rules.exact_call)
        self._show_faces()

    def _bid(self, face: int) -> None:
        self.made.emit(Bid(self.quantity.value(), face))

    def _show_faces(self) -> None:
        quantity = self.quantity.value()
        self.fewer.setEnabled(quantity > self.quantity.minimum())
        self.more.setEnabled(quantity < self.quantity.maximum())
        for face, button in self.faces.items():
            button.setEnabled(bool(quantity) and Bid(quantity, face) in self._raises)
            if quantity:
                button.setAccessibleName(words.dice_text(quantity, face))
                button.setToolTip(button.accessibleName())
