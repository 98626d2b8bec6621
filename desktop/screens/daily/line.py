"""One line of a Daily's board: who it is, each hand to compare, the score and a replay."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from desktop.games import GAMES
from desktop.parts.seat_labels import character_name
from desktop.records import Slot
from desktop.records.dailies import boards, days
from desktop.records.dailies.boards import BoardLine
from desktop.shell import routes
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.table.comparing import friend_portrait
from desktop.table.text.matches import friend_name
from desktop.ui import art, theme
from desktop.ui.formats import number
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.widgets import Button, column, label, restyle, row

RANK_WIDTH, SCORE_WIDTH, HAND_WIDTH, ICON_WIDTH = 26, 52, 34, 30


class Line(QFrame):
    def __init__(
        self, shell: Shell, slot: Slot, entry: BoardLine, removed: Callable[[], object]
    ) -> None:
        super().__init__()
        self._shell, self._slot, self._entry, self._removed = shell, slot, entry, removed
        # A day that was missed has no play of the player's own to compare with.
        self._compares = not entry.is_own and bool(days.own_records(shell.store, slot))
        role = "own-entry" if entry.is_own else "entry" if entry.code else "character-entry"
        self.setProperty("role", role)
        self._rank = label(role="heading")
        self._rank.setFixedWidth(RANK_WIDTH)
        who = column(label(self._name, "term", wrap=True), spacing=0, margin=(4, 0))
        if not entry.verified:
            who.addWidget(label(tr("Unverified: other bot edition"), "small", wrap=True))
        line = row(self._rank, self._face(), who, spacing=4, margin=(10, 2))
        line.setStretchFactor(who, 1)
        for hand, points in enumerate(entry.points):
            if self._compares or len(entry.points) > 1:
                line.addWidget(self._hand_button(hand, points))
        if entry.score is None:
            line.addWidget(label(tr("Hidden"), "muted"))
        else:
            score = label(GAMES[slot.game].points_text(entry.score), "figure")
            score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            score.setMinimumWidth(SCORE_WIDTH)
            line.addWidget(score)
            replay = tr("Replay {name}’s game").format(name=self._name)
            if entry.is_own:
                replay = tr("Replay your game")
            line.addWidget(_icon_button("play", replay, partial(self._replay, None)))
        if entry.code:
            remove = tr("Remove {name}").format(name=self._name)
            line.addWidget(_icon_button("close", remove, self._ask_removal))
        else:
            line.addSpacing(ICON_WIDTH + line.spacing())
        self.setLayout(line)

    def set_rank(self, rank: int | None) -> None:
        self._rank.setText(str(rank or ""))
        restyle(self._rank, tone="brass" if rank == 1 else "")

    @property
    def _name(self) -> str:
        entry = self._entry
        if entry.character:
            return character_name(entry.character)
        return friend_name(entry.name) if entry.code else entry.name or tr("You")

    @property
    def _portrait(self) -> str:
        """Someone else's, at the table."""
        return self._entry.character or friend_portrait(self._shell)

    def _face(self) -> Drawing:
        """A result code has no portrait."""
        if self._entry.code:
            return Drawing("tiny-face", partial(art.paint_icon, name="send", colour=theme.MUTED))
        who = self._entry.character or self._shell.settings.portrait
        return Drawing("tiny-face", partial(art.paint_avatar, who=who))

    def _hand_button(self, hand: int, points: int) -> Button:
        action = partial(self._compare if self._compares else self._replay, hand)
        text = number(points, sign=True)
        if len(self._entry.points) == 1:
            button, title = Button(tr("Compare"), action, "link"), tr("Compare with {name}")
        else:
            button = Button(text, action, "won" if points > 0 else "lost")
            button.setMinimumWidth(HAND_WIDTH)
            title = tr("Replay {name}’s hand {number}: {points}")
            if self._compares:
                title = tr("Compare with {name}’s hand {number}: {points}")
            elif self._entry.is_own:
                title = tr("Replay your hand {number}: {points}")
        button.setAccessibleName(title.format(name=self._name, number=hand + 1, points=text))
        if self._compares:
            button.setToolTip(tr("Both plays, from the move where they parted"))
        else:
            button.setToolTip(tr("Replay hand {number}").format(number=hand + 1))
        return button

    def _compare(self, hand: int) -> None:
        store, entry = self._shell.store, self._entry
        own, theirs = (
            days.own_records(store, self._slot),
            boards.records_of(store, self._slot, entry),
        )
        if own and theirs:
            self._shell.go(routes.Compare(own[hand], theirs[hand], self._name, self._portrait))

    def _replay(self, hand: int | None) -> None:
        entry = self._entry
        if records := boards.records_of(self._shell.store, self._slot, entry):
            name, portrait = ("", "") if entry.is_own else (self._name, self._portrait)
            self._shell.go(routes.Replay(tuple(records), name, hand, portrait))

    def _ask_removal(self) -> None:
        def remove() -> None:
            boards.remove(self._shell.store, self._entry)
            self._removed()

        title = tr("Remove {name}").format(name=self._name)
        text = tr("This takes the result off your board. Pasting its code again brings it back.")
        self._shell.ask(title, text, Choice(tr("Cancel")), Choice(tr("Remove"), remove, "danger"))


def _icon_button(icon: str, name: str, action: Callable[[], object]) -> Button:
    button = Button("", action, "flat", icon=icon, name=name)
    button.setFixedSize(ICON_WIDTH, ICON_WIDTH)
    return button
