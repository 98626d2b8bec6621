"""The player's data: where it lives, and export, import and reset."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QFrame, QLabel, QProgressBar, QScrollArea, QSizePolicy

from ai.cancel import Cancel
from desktop.games import GAMES
from desktop.records import Store, document, export, files, merge
from desktop.records.document import Fault, ImportRefused
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.question import Choice
from desktop.shell.routes import Stacking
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
Writer = Callable[[Store, Path], int]


class DataPage(Page):
    def __init__(self, shell: Shell, route: routes.YourData) -> None:
        super().__init__(shell, route)
        self.set_heading(tr("Your data"), note=tr("It stays on this device"))
        self._store = shell.store
        self._done = self._total = 0  # written by the import's thread
        self._ticker = QTimer(self, interval=PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        self.counts = {game: label(role="muted") for game in GAMES}
        self.message = label(route.message, "body", tone=route.tone, wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.cancel = Button(tr("Cancel"), self._cancel, size="small")
        status = row(column(self.message, self.progress), self.cancel, margin=(24, 12))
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
        self._say(self.message.text(), self.message.property("tone"))

    def left(self) -> None:
        if self._ticker.isActive():
            self._say("")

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
                tr("A JSON file of your games, tables, boards, reviews, drills and settings."),
                self.export_json,
            ),
            _action(
                tr("History"), tr("A CSV file for a spreadsheet, one row a game."), self.export_csv
            ),
            rule(),
            _action(
                tr("From an export"),
                tr("Adds what is new. It replaces no table in progress, and counts no game twice."),
                self.import_json,
            ),
        )

    def _resetting(self) -> QFrame:
        self.resets = {}
        note = tr(
            "A reset removes one game’s tables, history, boards, reviews, drills and own settings, "
            "from the backups too. The other game and shared settings stay."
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
        self._export(export.write_json, "json", tr("JSON files (*.json)"), then)

    def _export_csv(self) -> None:
        self._export(export.write_csv, "csv", tr("CSV files (*.csv)"), lambda: None)

    def _export(self, write: Writer, suffix: str, kind: str, then: Callable[[], object]) -> None:
        offered = _documents() / f"cupsandcards-{self._store.today()}.{suffix}"
        chosen, _ = QFileDialog.getSaveFileName(self, tr("Export"), str(offered), kind)
        if not chosen:
            return
        path = Path(chosen)

        def work(_cancel: Cancel) -> int | OSError:
            try:
                return write(self._store, path)
            except OSError as error:
                return error

        def finish(games: int | OSError) -> None:
            if isinstance(games, OSError):
                text = tr("{file} could not be written: {cause}")
                self._say(text.format(file=path, cause=games.strerror), "bad")
                return
            self._say(tr("Exported %n game(s) to {file}.", "", games).format(file=path), "good")
            then()

        self._begin(tr("Exporting…"), cancellable=False)
        self.tasks.run(work, finish)

    def _import(self) -> None:
        kinds = ";;".join((tr("JSON files (*.json)"), tr("All files (*)")))
        chosen, _ = QFileDialog.getOpenFileName(self, tr("Import"), str(_documents()), kinds)
        if not chosen:
            return

        def work(cancel: Cancel) -> merge.Merged | ImportRefused:
            def advance(done: int, total: int) -> None:
                cancel.check()
                self._done, self._total = done, total

            try:
                return merge.import_json(self._store, Path(chosen), advance)
            except ImportRefused as refusal:
                return refusal

        self._begin(tr("Replaying the games to check them…"), cancellable=True)
        self.tasks.run(work, self._imported)

    def _imported(self, merged: merge.Merged | ImportRefused) -> None:
        if isinstance(merged, ImportRefused):
            self._say(f"{_refusal_text(merged)} {tr('Nothing was imported.')}", "bad")
            return
        self.shell.retranslate()  # settings may have come with it; this replaces the page
        text = tr("Imported %n new game(s).", "", merged.games_added)
        if merged.games_known:
            text += " " + tr("%n game(s) were here already.", "", merged.games_known)
        self.shell.go(routes.YourData(text, "good"))

    def _ask_reset(self, game: str) -> None:
        again = partial(self._ask_reset, game)
        self.shell.ask(
            tr("Reset {game}?").format(game=GAMES[game].title()),
            tr(
                "Its tables, history, streak, boards, reviews, drills and own settings will be "
                "removed, from the backups too. Only an export can bring them back."
            ),
            Choice(tr("Cancel")),
            Choice(tr("Export first…"), partial(self._export_json, again)),
            Choice(tr("Reset"), partial(self._reset, game), "danger"),
        )

    def _reset(self, game: str) -> None:
        if self._store.reset(game):
            text, tone = tr("{game} was reset."), "good"
        else:
            text = tr("{game} was reset for now, but the files could not be changed. Try again.")
            tone = "bad"
        done = routes.YourData(text.format(game=GAMES[game].title()), tone)
        self.shell.go(
            done, Stacking.OVER_HOME
        )  # a table or a replay of that game may lie underneath

    def _begin(self, text: str, *, cancellable: bool) -> None:
        self._say(text)
        self._done = self._total = 0
        self._show_progress()
        self._actions.setEnabled(False)
        self.progress.show()
        self.cancel.setVisible(cancellable)
        self._ticker.start()

    def _show_progress(self) -> None:
        self.progress.setRange(0, self._total)
        self.progress.setValue(self._done)
        self.cancel.setEnabled(not 0 < self._total == self._done)  # past the point of return

    def _cancel(self) -> None:
        if not 0 < self._total == self._done:
            self.tasks.cancel()
            self._say(tr("Nothing was imported."))

    def _say(self, text: str, tone: str = "") -> None:
        """Ends any work in progress on screen."""
        self._ticker.stop()
        self._actions.setEnabled(True)
        self.progress.hide()
        self.cancel.hide()
        self.message.setText(text)
        restyle(self.message, tone=tone)
        self._status.setVisible(bool(text))
        announce(self, text)
        for game, count in self.counts.items():
            games = self._store.games_stored(game)
            count.setText(tr("%n game(s) in the history", "", games))


def _refusal_text(refusal: ImportRefused) -> str:
    return {
        Fault.UNREADABLE: tr("That file could not be opened."),
        Fault.TOO_LARGE: tr("That file is larger than the limit of {size}."),
        Fault.NOT_JSON: tr("That file is not JSON, or is damaged at line {number}."),
        Fault.NOT_AN_EXPORT: tr("That file is not a whole export of this app’s records."),
        Fault.NEWER_VERSION: tr("That export comes from a newer version. Update the app first."),
        Fault.BAD_ENTRY: tr("Entry {number} under “{section}” is damaged or breaks the rules."),
    }[refusal.fault].format(
        size=QLocale().formattedDataSize(document.LARGEST_FILE, 0),
        number=refusal.number,
        section=refusal.section,
    )


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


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
