"""A Daily's board, with the ways to send a result and take in friends'."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from desktop.records import Slot, dailies
from desktop.records.dailies import Status, boards, field
from desktop.records.dailies.boards import Acceptance, BoardLine, Receipt
from desktop.screens.daily.line import Line
from desktop.screens.daily.messages import answers, summary
from desktop.shell import routes
from desktop.shell.name_field import NameField
from desktop.shell.pasting import route_for
from desktop.shell.protocol import Shell
from desktop.shell.routes import Stacking
from desktop.shell.tasks import Tasks
from desktop.ui import art, theme
from desktop.ui.i18n import tr
from desktop.ui.message_box import message_box
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

NAME_WIDTH = 170
ROOM_FOR_A_PICTURE = 3  # a hidden board with fewer lines than this is given an icon


class BoardPanel(QFrame):
    pasted = Signal(object)  # the slot of the board that a paste added to

    def __init__(self, shell: Shell, tasks: Tasks, slot: Slot) -> None:
        super().__init__()
        self._shell, self._tasks, self._slot = shell, tasks, slot
        self._store = shell.store
        self._field_tasks = Tasks(self)  # cancelled whenever another board is shown
        self.messages: list[tuple[str, str]] = []  # text and tone
        self._shown: dict[BoardLine, Line] = {}  # by the entry without its rank
        self._following = True  # the player's own line, until they scroll for themselves
        self.setProperty("role", "panel")
        self.paste = Button(tr("Paste friends’ results"), self.take, icon="paste", size="small")
        self.copy = Button(tr("Copy my result"), self._copy, "brass", icon="copy", size="small")
        self.name = NameField(shell)
        self.name.setFixedWidth(NAME_WIDTH)
        self.name.textEdited.connect(lambda: self._rank())
        self.name.returnPressed.connect(self._copy)
        self.standing = label(role="small", wrap=True)
        self.lines = QScrollArea(widgetResizable=True)
        self.lines.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.verticalScrollBar().actionTriggered.connect(self._stop_following)
        self.lines.verticalScrollBar().rangeChanged.connect(self._follow)

        title = column(label(tr("Leaderboard"), "heading"), self.standing, spacing=0)
        heading = row(title, self.paste)
        heading.setStretch(0, 1)
        footer = row(STRETCH, self.name, self.copy, spacing=8)
        self.setLayout(column(heading, self.lines, footer, spacing=8, margin=(20, 12)))

    def show_slot(self, slot: Slot) -> None:
        if slot != self._slot:
            self._slot, self.messages, self._following = slot, [], True
        self.stop()
        status = dailies.status(self._store, slot)
        for widget in (self.name, self.copy):
            widget.setVisible(status is Status.DONE)
        self.name.refresh()
        self._fill()
        self._field_tasks.stream(partial(field.play, self._store, slot), lambda _: self._rank())

    def stop(self) -> None:
        self._field_tasks.cancel()

    def take(self, text: str | None = None) -> None:
        """Checks the codes in `text`, or else on the clipboard."""
        text = QGuiApplication.clipboard().text() if text is None else text
        if isinstance(route := route_for(text), routes.Matches):
            self._shell.go(route, Stacking.ON_TOP)
            return
        self._say([(tr("Replaying the games…"), "")])
        self._tasks.run(partial(boards.paste, self._store, text), self._taken)

    def _taken(self, receipts: list[Receipt]) -> None:
        placed = (Acceptance.ADDED, Acceptance.ALREADY_THERE)
        slots = [r.result.slot for r in receipts if r.result and r.outcome in placed]
        if slots and self._slot not in slots:
            self.pasted.emit(slots[0])
        self._say(answers(receipts))
        self._shell.show_store_state()

    def _copy(self) -> None:
        if result := boards.own_result(self._store, self._slot):
            QGuiApplication.clipboard().setText(summary(result))
            self._say([(tr("Copied. Paste it into any chat: it gives no deal away."), "good")])

    def _say(self, messages: list[tuple[str, str]]) -> None:
        self.messages = messages
        self._fill()
        self.lines.verticalScrollBar().setValue(0)
        announce(self, " ".join(text for text, _ in messages))

    def _fill(self) -> None:
        status = dailies.status(self._store, self._slot)
        self._shown, self._ranking = {}, column(spacing=4)
        said = [message_box(self.messages, partial(self._say, []))] if self.messages else []
        sheet = column(*said, self._ranking, STRETCH, spacing=4)
        if not status.shows_board:
            if len(boards.board(self._store, self._slot)) + len(self.messages) < ROOM_FOR_A_PICTURE:
                lock = partial(art.paint_icon, name="lock", colour=theme.BRASS)
                sheet.addWidget(Drawing("sign", lock))
            advice = label(_why_hidden(status), "lead", wrap=True)
            advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
            sheet.addWidget(advice)
            sheet.addStretch(1)
        caveat = tr(
            "A code proves that the game was playable, not who played it or that it was a first "
            "attempt."
        )
        sheet.addWidget(label(caveat, "small", wrap=True))
        if old := self.lines.widget():
            if old.isAncestorOf(self.window().focusWidget()):
                self.paste.setFocus()
            self.lines.takeWidget().deleteLater()  # one of its buttons may be in mid-click
        self.lines.setWidget(frame(sheet))
        self._rank()

    def _rank(self) -> None:
        """Lines that are there already stay, and so does the focus, as the field comes in."""
        entries, before = boards.board(self._store, self._slot), self._shown
        self._shown = {}
        for place, entry in enumerate(entries):
            key = replace(entry, rank=None)
            line = before.pop(key, None) or Line(self._shell, self._slot, key, self._fill)
            self._shown[key] = line
            line.set_rank(entry.rank)
            if self._ranking.indexOf(line) != place:
                self._ranking.insertWidget(place, line)
        for gone in before.values():
            gone.hide()
            gone.deleteLater()
        sheet = self.lines.widget()
        assert sheet
        dismiss = [button for button in sheet.findChildren(Button) if not _in_a_line(button)]
        replays = (button for line in self._shown.values() for button in line.findChildren(Button))
        for one, following in pairwise([self.paste, *dismiss, *replays, self.name, self.copy]):
            QWidget.setTabOrder(one, following)
        self.standing.setText(self._standing_text(entries))
        self.standing.setVisible(bool(self.standing.text()))
        self._follow()

    def _standing_text(self, entries: Sequence[BoardLine]) -> str:
        if not dailies.status(self._store, self._slot).shows_board:
            return ""
        scores = [sum(entry.points) for entry in entries if entry.character]
        if len(scores) < (total := len(field.characters(self._slot))):
            text = tr("The characters are playing your deals: {count} of {total} so far…")
            return text.format(count=len(scores), total=total)
        own = next((sum(entry.points) for entry in entries if entry.is_own), None)
        if own is None or not total:
            return ""
        text = tr("You finished ahead of {count} of the {total} characters.")
        return text.format(count=sum(score < own for score in scores), total=total)

    def _follow(self) -> None:
        QTimer.singleShot(0, self, self._show_own_line)  # once the lines have their places

    def _show_own_line(self) -> None:
        reading = self.messages or self.lines.isAncestorOf(self.window().focusWidget())
        for entry, line in self._shown.items():
            if entry.is_own and self._following and not reading:
                self.lines.ensureWidgetVisible(line, 0, line.height())

    def _stop_following(self) -> None:
        self._following = False


def _in_a_line(button: Button) -> bool:
    return isinstance(button.parent(), Line)


def _why_hidden(status: Status) -> str:
    if status is Status.MISSED:
        return tr("Scores and replays open once you have played this day through.")
    return tr("Scores and replays stay hidden until your own attempt ends.")
