"""The player's data: where it lives, and export, import and reset."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
)

from ai.cancel import Cancel, Cancelled
from desktop.games import GAMES
from desktop.records import Store, entered, shared
from desktop.records.recovery import reset
from desktop.records.storage import files
from desktop.records.storage.checked import Progress
from desktop.records.transfer import export, importing
from desktop.records.transfer.export_reader import ImportRefused
from desktop.records.transfer.importing import Imported, ImportStage, StagedProgress
from desktop.screens.settings import transfer_words as words
from desktop.screens.settings.file_dialogs import export_path, import_path
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
from desktop.ui.formats import list_separator
from desktop.ui.i18n import tr
from desktop.ui.widgets import (
    STRETCH,
    Button,
    Item,
    announce,
    column,
    frame,
    label,
    restyle,
    row,
    rule,
)

WIDEST = 1080
PROGRESS_MS = 100
PROGRESS_STEPS = 1000
LIST_HEIGHT = 96
Writer = Callable[[Store, Path, Progress], int]
Importer = Callable[[StagedProgress], Imported | None]


class DataPage(Page):
    def __init__(self, shell: Shell, route: routes.YourData) -> None:
        super().__init__(shell, route)
        self._order = route  # carried out on entering, once
        whose = shell.player.name if len(shell.players) > 1 else ""
        self.set_heading(tr("Your data"), whose, tr("It stays on this device"))
        self._store = shell.store
        self._share = 0.0  # of the work that is done; its thread writes this and the next
        self._stage: ImportStage | None = None
        self._stop = Event()
        self._ticker = QTimer(self, interval=PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        self.counts = {game: label(role="muted") for game in GAMES}
        self.message = label("", "body", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.cancel = Button(tr("Cancel"), self._stop.set, size="small")
        self.left_out = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.left_out.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.left_out.setAccessibleName(tr("What was not kept"))
        self.left_out.setFixedHeight(LIST_HEIGHT)
        status = row(
            column(self.message, self.progress, self.left_out), self.cancel, margin=(24, 12)
        )
        status.setStretch(0, 1)
        self._status = frame(status, "panel")

        halves = row(self._carrying(), self._resetting(), spacing=12)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self._actions = frame(halves)
        sheet = frame(column(self._status, self._actions, self._location()))
        sheet.setMaximumWidth(WIDEST)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(frame(column(STRETCH, row(sheet), STRETCH, spacing=0, margin=(20, 12))))
        self.setLayout(column(scroll))

    def entered(self) -> None:
        order, self._order = self._order, routes.YourData()
        self._say(order.message, order.tone, order.left_out)
        if game := order.reset:
            self._begin(tr("Resetting…"), cancellable=False)
            self.tasks.run(lambda _: reset.reset(self._store, game), partial(self._was_reset, game))
        elif importing.is_unfinished(self._store):
            text = tr("Finishing an import that was interrupted…")
            self._run_import(text, partial(importing.resume, self._store))

    def left(self) -> None:
        self._ticker.stop()

    def recreate(self) -> "DataPage":
        return DataPage(self.shell, routes.YourData())

    def _carrying(self) -> QFrame:
        self.export_json = _small(
            tr("Export…"), self._export_json, "export", tr("Export everything")
        )
        self.export_csv = _small(tr("Export…"), self._export_csv, "export", tr("Export history"))
        self.import_json = _small(tr("Import…"), self._import, "import", tr("Import an export"))
        return _panel(
            tr("Export and import"),
            _action(
                tr("Everything"),
                tr(
                    "A JSON file of your games, tables, boards, reviews, lessons, drills and "
                    "settings."
                ),
                self.export_json,
            ),
            _action(
                tr("History"), tr("A CSV file for a spreadsheet, one row a game."), self.export_csv
            ),
            rule(),
            _action(
                tr("From an export"),
                tr("Adds what is new. Where both have the same thing, it keeps what you earned."),
                self.import_json,
            ),
        )

    def _resetting(self) -> QFrame:
        self.resets = {}
        note = tr(
            "A reset removes one game’s tables, history, boards, reviews, lessons, drills and own "
            "settings, from the backups too. The other game and shared settings stay."
        )
        lines: list[Item] = [label(note, "muted", wrap=True), rule()]
        for name, game in GAMES.items():
            title = tr("Reset {game}").format(game=game.title())
            self.resets[name] = _small(tr("Reset…"), partial(self._ask_reset, name), "retry", title)
            lines.append(_action(game.title(), self.counts[name], self.resets[name]))
        return _panel(tr("Start afresh"), *lines)

    def _location(self) -> QFrame:
        path = label(str(self._store.folder.absolute() / files.FILE_NAME), "muted", wrap=True)
        path.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        path.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        folder = QUrl.fromLocalFile(str(self._store.folder.absolute()))
        show = Button(tr("Open folder"), partial(QDesktopServices.openUrl, folder), size="small")
        line = _action(tr("Where your records and their backups are kept"), path, show)
        return frame(column(line, margin=(24, 14)), "panel")

    def _export_json(self, then: Callable[[], object] = lambda: None) -> None:
        self._export(export.write_json, "json", then)

    def _export_csv(self) -> None:
        write = partial(export.write_csv, separator=list_separator())
        self._export(write, "csv", lambda: None)

    def _export(self, write: Writer, suffix: str, then: Callable[[], object]) -> None:
        path = export_path(self, self._store, suffix)
        if not path:
            return

        def work(cancel: Cancel) -> int | OSError | Cancelled:
            try:
                return write(self._store, path, partial(self._advance, cancel, None))
            except (OSError, Cancelled) as error:
                return error

        def finish(games: int | OSError | Cancelled) -> None:
            if isinstance(games, Cancelled):
                self._say(tr("Nothing was exported."))
            elif isinstance(games, OSError):
                self._say(words.unwritten_text(path, games), "bad")
            else:
                self._say(words.exported_text(path, games), "good")
                then()

        self._begin(tr("Exporting…"), cancellable=True)
        self.tasks.run(work, finish)

    def _import(self) -> None:
        if path := import_path(self):
            text = tr("Replaying the games to check them…")
            self._run_import(text, partial(importing.import_json, self._store, path))

    def _run_import(self, text: str, importer: Importer) -> None:
        def work(cancel: Cancel) -> Imported | ImportRefused | Cancelled | None:
            try:
                return importer(partial(self._advance, cancel))
            except (ImportRefused, Cancelled) as error:
                return error

        self._begin(text, cancellable=True)
        self.tasks.run(work, self._imported)

    def _imported(self, outcome: Imported | ImportRefused | Cancelled | None) -> None:
        if isinstance(outcome, ImportRefused):
            self._say(words.refusal_text(outcome.fault), "bad")
        elif not isinstance(outcome, Imported):
            self._say(tr("Nothing was imported.") if outcome else "")
        else:
            self.shell.retranslate()  # settings may have come with it; this replaces the page
            tone = "bad" if outcome.left_out or outcome.cut_short else "good"
            text, lines = words.imported_text(outcome), words.detail_lines(outcome)
            self.shell.go(routes.YourData(text, tone, tuple(lines)))

    def _ask_reset(self, game: str) -> None:
        again = partial(self._ask_reset, game)
        self.shell.ask(
            tr("Reset {game}?").format(game=GAMES[game].title()),
            tr(
                "Its tables, history, streak, boards, reviews, lessons, drills and own settings "
                "will be removed, from the backups too. Only an export can bring them back."
            ),
            Choice(tr("Cancel")),
            Choice(tr("Export first…"), partial(self._export_json, again)),
            Choice(tr("Reset"), partial(self._reset, game), "danger"),
        )

    def _reset(self, game: str) -> None:
        # A table or a replay of that game may lie underneath.
        self.shell.go(routes.YourData(reset=game), Stacking.OVER_HOME)

    def _was_reset(self, game: str, wholly: bool) -> None:
        if wholly:
            text, tone = tr("{game} was reset."), "good"
        else:
            text = tr("Some of your files could not be changed, so {game} is not fully reset.")
            tone = "bad"
        self._say(text.format(game=GAMES[game].title()), tone)

    def _begin(self, text: str, *, cancellable: bool) -> None:
        self._say(text)
        self._share, self._stage = 0.0, None
        self._stop.clear()
        self._show_progress()
        self.progress.show()
        self.cancel.setVisible(cancellable)
        self.cancel.setFocus()
        self._actions.setEnabled(False)
        self._ticker.start()

    def _advance(self, cancel: Cancel, stage: ImportStage | None, done: int, total: int) -> None:
        """Runs on the work's own thread."""
        self._share, self._stage = done / max(total, 1), stage
        if stage is not ImportStage.MERGING:
            cancel.check()
            if self._stop.is_set():
                raise Cancelled

    def _show_progress(self) -> None:
        self.progress.setRange(0, PROGRESS_STEPS if self._share else 0)
        self.progress.setValue(round(self._share * PROGRESS_STEPS))
        self.cancel.setEnabled(self._stage is not ImportStage.MERGING)
        if self._stage is ImportStage.MERGING:
            self.message.setText(tr("Adding them to your records…"))

    def _say(self, text: str, tone: str = "", left_out: Sequence[str] = ()) -> None:
        """Ends any work in progress on screen."""
        self._ticker.stop()
        self._actions.setEnabled(True)
        self.progress.hide()
        self.cancel.hide()
        self.message.setText(text)
        self.left_out.setPlainText("\n".join(left_out))
        self.left_out.setVisible(bool(left_out))
        restyle(self.message, tone=tone)
        self._status.setVisible(bool(text))
        announce(self, text)
        for game, count in self.counts.items():
            lines = [tr("%n game(s) in the history", "", self._store.games_stored(game))]
            if together := shared.count(self._store, game):
                lines.append(tr("With friends: {count}").format(count=together))
            if kept := entered.count(self._store, game):
                lines.append(tr("%n entered game(s)", "", kept))
            count.setText("\n".join(lines))


def _small(text: str, action: Callable[[], object], icon: str, name: str) -> Button:
    return Button(text, action, icon=icon, size="small", name=name)


def _panel(title: str, *items: Item) -> QFrame:
    return frame(
        column(label(title, "title"), *items, STRETCH, spacing=14, margin=(24, 18)), "panel"
    )


def _action(title: str, note: str | QLabel, button: Button) -> Item:
    note = label(note, "muted", wrap=True) if isinstance(note, str) else note
    line = row(column(label(title, "strong"), note, spacing=2), button, spacing=16)
    line.setStretch(0, 1)
    return line
