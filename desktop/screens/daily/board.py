"""A Daily's board, with the ways to send a result and take in friends'."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QScrollArea, QWidget

from desktop.games import GAMES
from desktop.records import Slot, dailies
from desktop.records.dailies import Status, boards, codes
from desktop.records.dailies.boards import Acceptance, BoardLine, Receipt
from desktop.screens.daily.messages import answers, friend_name, summary
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.tasks import Tasks
from desktop.ui import art, theme
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import STRETCH, Button, announce, column, frame, label, row

RANK_WIDTH, SCORE_WIDTH, HAND_WIDTH, REMOVE_WIDTH, NAME_WIDTH = 22, 52, 34, 30, 170
ROOM_FOR_A_PICTURE = 3  # a board with fewer lines than this is given an icon


class BoardPanel(QFrame):
    pasted = Signal(object)  # the slot of the board that a paste added to

    def __init__(self, shell: Shell, tasks: Tasks, slot: Slot) -> None:
        super().__init__()
        self._shell, self._tasks, self._slot = shell, tasks, slot
        self._store = shell.store
        self._par_tasks = Tasks(self)  # cancelled whenever another board is shown
        self.messages: list[tuple[str, str]] = []  # text and tone
        self.setProperty("role", "panel")
        self.paste = Button(tr("Paste friends’ results"), self.take, icon="paste", size="small")
        self.copy = Button(tr("Copy my result"), self._copy, "brass", icon="copy", size="small")
        self.name = QLineEdit(placeholderText=tr("Your name"), maxLength=codes.LONGEST_NAME)
        self.name.setAccessibleName(tr("Your name"))
        self.name.setFixedWidth(NAME_WIDTH)
        self.name.textEdited.connect(self._rename)
        self.name.returnPressed.connect(self._copy)
        self.lines = QScrollArea(widgetResizable=True)
        self.lines.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        caveat = tr(
            "A code proves that the game was playable, not who played it or that it was a first "
            "attempt."
        )
        heading = row(label(tr("Leaderboard"), "heading"), STRETCH, self.paste)
        footer = row(label(caveat, "small", wrap=True), self.name, self.copy, spacing=8)
        footer.setStretch(0, 1)
        self.setLayout(column(heading, self.lines, footer, spacing=10, margin=(20, 14)))

    def show_slot(self, slot: Slot) -> None:
        if slot != self._slot:
            self._slot, self.messages = slot, []
        self.stop()
        status = dailies.status(self._store, slot)
        for widget in (self.name, self.copy):
            widget.setVisible(status is Status.DONE)
        self.name.setText(self._shell.settings.name)
        self._fill()
        if status.shows_board and boards.known_par(self._store, slot) is None:
            self._par_tasks.run(partial(boards.par, self._store, slot), lambda _: self._fill())

    def stop(self) -> None:
        self._par_tasks.cancel()

    def take(self, text: str | None = None) -> None:
        """Checks the codes in `text`, or else on the clipboard."""
        text = QGuiApplication.clipboard().text() if text is None else text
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

    def _rename(self, text: str) -> None:
        self._shell.settings.name = codes.tidy_name(text)
        self._fill()

    def _say(self, messages: list[tuple[str, str]]) -> None:
        self.messages = messages
        self._fill()
        self.lines.verticalScrollBar().setValue(0)
        announce(self, " ".join(text for text, _ in messages))

    def _fill(self) -> None:
        entries = boards.board(self._store, self._slot)
        status = dailies.status(self._store, self._slot)
        lines: list[QWidget] = [self._line(entry) for entry in entries]
        if status.shows_board:
            par = boards.known_par(self._store, self._slot)
            above = sum(par is None or sum(entry.points) >= par for entry in entries)
            lines.insert(above, self._par_line(par))
        said = [self._message_box()] if self.messages else []
        sheet = column(*said, *lines, STRETCH, spacing=5)
        if advice := _advice(status, any(entry.code for entry in entries)):
            if len(lines) + len(self.messages) < ROOM_FOR_A_PICTURE:
                paint = partial(art.paint_icon, name="trophy" if status.shows_board else "lock")
                sheet.addWidget(Drawing("sign", partial(paint, colour=theme.BRASS)))
            sheet.addWidget(_centred(label(advice, "lead", wrap=True)))
            sheet.addStretch(1)
        self._show_sheet(frame(sheet))

    def _message_box(self) -> QFrame:
        texts = (label(text, "muted", tone=tone, wrap=True) for text, tone in self.messages)
        dismiss = Button("", partial(self._say, []), "flat", icon="close", name=tr("Dismiss"))
        line = row(column(*texts, spacing=3), dismiss, spacing=4, margin=(10, 6))
        line.setStretch(0, 1)
        return frame(line, "well")

    def _show_sheet(self, sheet: QFrame) -> None:
        if old := self.lines.widget():
            if old.isAncestorOf(self.window().focusWidget()):
                self.paste.setFocus()
            self.lines.takeWidget().deleteLater()  # one of its buttons may be in mid-click
        self.lines.setWidget(sheet)
        stops = [self.paste, *sheet.findChildren(Button), self.name, self.copy]
        for before, after in pairwise(stops):
            QWidget.setTabOrder(before, after)

    def _line(self, entry: BoardLine) -> QFrame:
        name = friend_name(entry.name) if entry.code else entry.name or tr("You")
        rank = _cell(label(str(entry.rank or ""), "heading"), RANK_WIDTH)
        rank.setProperty("tone", "brass" if entry.rank == 1 else "")
        who = column(label(name, "term", wrap=True), spacing=0)
        if not entry.verified:
            who.addWidget(label(tr("Unverified: other bot edition"), "small", wrap=True))
        line = row(rank, who, spacing=4, margin=(10, 5))
        line.setStretch(1, 1)
        for hand, points in enumerate(entry.points):
            line.addWidget(self._replay_button(entry, name, hand, points))
        if entry.score is None:
            line.addWidget(label(tr("Hidden"), "muted"))
        else:
            line.addWidget(self._score(entry.score))
        if entry.code:
            title = tr("Remove {name}").format(name=name)
            remove = Button("", partial(self._ask_removal, entry, title), "flat", icon="close")
            remove.setAccessibleName(title)
            remove.setToolTip(tr("Remove"))
            remove.setFixedWidth(REMOVE_WIDTH)
            line.addWidget(remove)
        else:
            line.addWidget(_cell(label(), REMOVE_WIDTH))
        return frame(line, "entry" if entry.code else "own-entry")

    def _replay_button(self, entry: BoardLine, name: str, hand: int, points: int) -> Button:
        watch = partial(self._replay, entry, name, hand)
        if len(entry.points) == 1:
            button = Button(tr("Replay"), watch, "link")
            button.setAccessibleName(tr("Replay {name}’s game").format(name=name))
            return button
        button = Button(number(points, sign=True), watch, "won" if points > 0 else "lost")
        title = tr("Replay {name}’s hand {number}: {points}")
        button.setAccessibleName(
            title.format(name=name, number=hand + 1, points=number(points, sign=True))
        )
        button.setToolTip(tr("Replay hand {number}").format(number=hand + 1))
        button.setMinimumWidth(HAND_WIDTH)
        return button

    def _par_line(self, par: int | None) -> QFrame:
        note = label(GAMES[self._slot.game].par_text(), "muted", wrap=True)
        score = label(tr("Playing…"), "muted") if par is None else self._score(par)
        par_name = label(tr("Par"), "strong", tone="brass")
        line = row(_cell(label(), RANK_WIDTH), par_name, spacing=4, margin=(10, 7))
        line.addSpacing(8)
        line.addWidget(note, 1)
        line.addWidget(score)
        line.addWidget(_cell(label(), REMOVE_WIDTH))
        return frame(line, "par")

    def _score(self, score: int) -> QLabel:
        figure = label(GAMES[self._slot.game].points_text(score), "figure")
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        figure.setMinimumWidth(SCORE_WIDTH)
        return figure

    def _replay(self, entry: BoardLine, name: str, hand: int) -> None:
        records = boards.records_of(self._store, self._slot, entry)
        self._shell.go(routes.Replay(tuple(records[hand:]), name if entry.code else ""))

    def _ask_removal(self, entry: BoardLine, title: str) -> None:
        def remove() -> None:
            boards.remove(self._store, entry)
            self._say([])

        text = tr("This takes the result off your board. Pasting its code again brings it back.")
        self._shell.ask(title, text, Choice(tr("Cancel")), Choice(tr("Remove"), remove, "danger"))


def _advice(status: Status, has_friends: bool) -> str:
    if status is Status.MISSED:
        return tr("Scores, par and replays open once you have played this day through.")
    if not status.shows_board:
        return tr("Scores, par and replays stay hidden until your own attempt ends.")
    return "" if has_friends else tr("Paste your friends’ messages here to see who did best.")


def _cell(text: QLabel, width: int) -> QLabel:
    text.setFixedWidth(width)
    return text


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text
