"""The bar under the dice table, on which a bid is put together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy

import ai.dice
from core.dice import CALL, EXACT, FACES, WILD, Bid, HouseRules, Move, View
from core.dice.view import FEWEST_SEATS_FOR_EXACT_CALL
from desktop.games.dice.text import words
from desktop.ui import art
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture
from desktop.ui.widgets import Button, announce, column, frame, label, row, rule

ICON_SIDE = 128  # drawn large, so that it stays sharp at any zoom
SAFE_OPENING = 5 / 6  # the chance of being true that the preselected opening has


def first_choice(view: View) -> Bid | None:
    """The smallest raise, or else the highest opening that the player's own cup makes safe."""
    raises = view.raises()
    if view.bids or not raises:
        return next(iter(raises), None)
    chances = {bid: ai.dice.chance(view, bid) for bid in raises}
    safe = [bid for bid in raises if chances[bid] >= SAFE_OPENING]
    return max(safe or raises[:1], key=lambda bid: (bid.quantity, chances[bid]))


class BidBar(QFrame):
    """Holds only legal bids: `first_choice`, until the player picks another."""

    changed = Signal()

    def __init__(
        self,
        rules: HouseRules,
        submit: Callable[[Move], None],
        hint: Callable[[], None],
        *,
        preselects: bool,
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.bid: Bid | None = None
        self._preselects = preselects
        self.must_pick = False  # if so, the bid on show cannot be placed until one is chosen
        self.touched = False  # whether a bid has been chosen on this turn
        self._raises: tuple[Bid, ...] = ()
        self._view: View | None = None

        def stepper(icon: str, name: str, step: int) -> Button:
            action = partial(self.step_quantity, step)
            button = Button("", action, icon=icon, name=name, repeats=True)
            button.setProperty("size_", "stepper")
            return button

        self.fewer = stepper("minus", tr("Fewer"), -1)
        self.more = stepper("plus", tr("More"), 1)
        self._quantity = label("", "quantity")
        self._quantity.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ones_are_bid = rules.ones != "wild" or rules.one_die_round
        faces = (WILD, *FACES) if ones_are_bid else FACES
        self.faces = {face: self._face_button(face) for face in faces}
        self.place = Button("", lambda: submit(self.bid) if self.bid else None, "brass")
        self.place.setProperty("size_", "large")
        self.hint = Button("", hint, icon="bulb", name=tr("Hint"), repeats=True)
        self.hint.setProperty("size_", "stepper")
        self.call = Button(tr("Liar!"), partial(submit, CALL), "danger", size="large")
        self.exact = Button(tr("Exact!"), partial(submit, EXACT), size="small")
        self.exact.setToolTip(tr("Say that the bid is exactly right, to regain a die"))
        for button in (self.fewer, self.more, *self.faces.values(), self.hint):
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        for button in (self.place, self.call, self.exact):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

        quantity = frame(row(self.fewer, self._quantity, self.more, spacing=2, margin=4), "well")
        layout = row(spacing=14 if ones_are_bid else 20, margin=(22, 14))
        for caption, controls, stretch in (
            (tr("How many"), quantity, 0),
            (tr("Of which face"), row(*self.faces.values(), spacing=5), 0),
            (tr("Raise"), row(self.place, self.hint, spacing=7), 5),
        ):
            section = column(label(caption, "caps"), controls, spacing=7)
            section.setStretch(1, 1)
            layout.addLayout(section, stretch)
        calls = column(self.call, spacing=7)
        if rules.exact_call and rules.seats >= FEWEST_SEATS_FOR_EXACT_CALL:
            self.call.setProperty("size_", "small")
        else:
            calls.insertWidget(0, label(tr("Or call"), "caps"))
            calls.setStretch(1, 1)
            self.exact.hide()
        calls.addWidget(self.exact)  # even if hidden: without a parent it would outlive the table
        layout.addWidget(rule(upright=True))
        layout.addLayout(calls, 2 if ones_are_bid else 3)
        self.setLayout(layout)

    def show_view(self, view: View, my_turn: bool, hints: bool) -> None:
        self._raises = view.raises() if my_turn else ()
        if view != self._view:
            self.must_pick = not self._preselects
            self._view, self.bid, self.touched = view, first_choice(view), False
        self.call.setEnabled(my_turn and bool(view.bids))
        self.exact.setEnabled(self.call.isEnabled() and view.exact_call_allowed)
        self.hint.setEnabled(my_turn)
        self.hint.setVisible(hints)
        self._refresh()

    def lock(self) -> None:
        self._raises = ()
        self.call.setEnabled(False)
        self.exact.setEnabled(False)
        self.hint.setEnabled(False)
        self._refresh()

    def choose(self, bid: Bid) -> None:
        if bid in self._raises:
            self.bid, self.must_pick, self.touched = bid, False, True
            announce(self, words.move_text(bid))
            self.changed.emit()
        self._refresh()

    def unchoose(self) -> None:
        self.must_pick = True
        self.changed.emit()
        self._refresh()

    def choose_face(self, face: int) -> None:
        """Keeps the quantity, unless this face needs more. Bids on wild ones rank differently."""
        on_face = [bid for bid in self._raises if bid.face == face]
        if self.bid and self._view and on_face:
            rescaled = self._view.ones != "plain" and (face == WILD) != (self.bid.face == WILD)
            least = 0 if rescaled else self.bid.quantity
            self.choose(next(bid for bid in on_face if bid.quantity >= least))
        else:
            self._refresh()

    def step_face(self, step: int) -> None:
        """To the next face that may be bid."""
        if now := self.bid:
            onward = {bid.face for bid in self._raises if (bid.face - now.face) * step > 0}
            self.choose_face(min(onward, key=lambda face: face * step, default=now.face))

    def step_quantity(self, step: int) -> None:
        """Keeps the face, unless this quantity needs a higher one."""
        if fitting := self._stepped(step):
            self.choose(min(fitting))

    def _stepped(self, step: int) -> list[Bid]:
        now = self.bid
        if now is None:
            return []
        return [b for b in self._raises if b.quantity == now.quantity + step and b.face >= now.face]

    def _refresh(self) -> None:
        bid, ready = self.bid, bool(self._raises) and not self.must_pick
        self._quantity.setText(str(bid.quantity) if bid else "–")
        self.fewer.setEnabled(bool(self._stepped(-1)))
        self.more.setEnabled(bool(self._stepped(1)))
        for face, button in self.faces.items():
            button.setEnabled(any(bid.face == face for bid in self._raises))
            button.setChecked(bid is not None and bid.face == face and ready)
        self.place.setEnabled(ready)
        text = tr("Bid {bid}").format(bid=words.move_text(bid)) if bid else tr("No higher bid")
        self.place.setText(tr("Pick a bid") if bid and self.must_pick else text)

    def _face_button(self, face: int) -> Button:
        name = tr("Face {value}").format(value=face)
        button = Button("", partial(self.choose_face, face), "face", name=name, repeats=True)
        button.setCheckable(True)
        picture = Picture(ICON_SIDE, ICON_SIDE, art.paint_face, (face,), margin=8)
        icon = QIcon(picture.pixmap(1, 1))
        icon.addPixmap(picture._replace(paint=_paint_barred).pixmap(1, 1), QIcon.Mode.Disabled)
        button.setIcon(icon)
        return button


def _paint_barred(painter: QPainter, rect: QRectF, face: int) -> None:
    """A disabled face. Qt's own greying would look too much like an ivory die."""
    painter.setOpacity(0.25)
    art.paint_face(painter, rect, face)
