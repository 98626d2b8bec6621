"""The window: a stack of pages, and the services that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, QThreadPool, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from core.sheet import looks_like_a_game
from desktop import PRODUCT
from desktop.records import Store
from desktop.shell import routes
from desktop.shell.coaching import Coaching
from desktop.shell.page import Page
from desktop.shell.question import Choice, Question
from desktop.shell.routes import Route, Stacking
from desktop.shell.settings import Settings
from desktop.shell.sound import Sounds
from desktop.shell.tasks import Tasks
from desktop.ui import art, memory
from desktop.ui.i18n import tr, use_language
from desktop.ui.widgets import announce, column, frame
from desktop.window import first_size, router
from desktop.window.banner import Banner
from desktop.window.notices import notice_text
from desktop.window.top_bar import BAR_HEIGHT, TopBar

if TYPE_CHECKING:
    from desktop.screens.help.drawer import HelpDrawer

HELP_WIDTH = 520


class Window(QMainWindow):
    """It implements `Shell`, which is all that its pages know of it."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.settings = Settings(store, self)
        self.sounds = Sounds(self.settings)
        self.coaching = Coaching(store, self)
        self.question: Question | None = None
        self.help: HelpDrawer | None = None
        self.pages: list[Page] = []
        use_language(self.settings.language)

        self.setWindowIcon(art.app_icon())
        self._stack = QStackedWidget()
        self.bar = self._new_bar()
        self.notice, self.unsaved = Banner(closable=True), Banner(closable=False)
        self._body = column(self.bar, self.notice, self.unsaved, self._stack, spacing=0)
        self._body.setStretchFactor(self._stack, 1)
        self._content = frame(self._body)
        self.setCentralWidget(self._content)
        self.setWindowTitle(PRODUCT)
        self.setAcceptDrops(True)
        self.setMinimumSize(first_size.SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.window.encode())):
            first_size.fit(self, self.screen().size(), self.screen().availableSize())

        self.settings.changed.connect(self._setting_changed)
        self._notice_shown: object = None
        self.go(routes.Home())

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def asking(self) -> bool:
        return self.question is not None

    @property
    def help_open(self) -> bool:
        return self.help is not None

    def go(self, route: Route, stacking: Stacking | None = None) -> None:
        self._show([*router.kept_under(route, self.pages, stacking), router.build(self, route)])

    def back(self) -> None:
        if len(self.pages) > 1:
            self._show(self.pages[:-1])

    def home(self) -> None:
        self._show(self.pages[:1])

    def ask(self, title: str, text: str, *choices: Choice) -> None:
        self._dismiss_question()
        self.question = Question(title, text, choices)
        self.question.answered.connect(self._answer)
        self._content.setEnabled(False)
        self._overlay(self.question)
        self.question.buttons[0].setFocus()
        announce(self, f"{title} {text}")

    def warn(self, text: str) -> None:
        self.notice.say(text)

    def toggle_help(self) -> None:
        if self.help:
            self._close_help()
            return
        self.help = router.help_drawer(self, self.page)
        self.help.closed.connect(self._close_help)
        self._overlay(self.help)
        self.help.setFocus()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_store_state(self) -> None:
        if self.store.notice != self._notice_shown:
            self._notice_shown = self.store.notice
            self.notice.say(notice_text(self.store.notice, self.store.folder))
            self.store.notice_given()
        warning = tr(
            "Your play isn’t being saved. You can go on, but it may be lost when you quit."
        )
        self.unsaved.say("" if self.store.saving else warning)

    def resizeEvent(self, event: QResizeEvent) -> None:
        memory.fit_picture_cache(self)
        self._place_overlays()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._close_help() if self.help else self.back()
        elif event.matches(QKeySequence.StandardKey.Paste) and not self.question:
            self._take_text(QGuiApplication.clipboard().text())  # no field or page wanted it

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped = event.mimeData()
        event.setAccepted(not self.asking and (dropped.hasText() or dropped.hasUrls()))

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.go(routes.Study(files[0])) if files else self._take_text(event.mimeData().text())
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.pages:
            self._leave()
        self.settings.window = bytes(self.saveGeometry().toBase64().data()).decode()
        self.coaching.close()
        QThreadPool.globalInstance().waitForDone()

    def _take_text(self, text: str) -> None:
        """Opens pasted or dropped text as a game, or else as friends' result codes."""
        route = routes.Study(text=text) if looks_like_a_game(text) else routes.Dailies(pasted=text)
        self.go(route, Stacking.ONCE if isinstance(route, routes.Study) else Stacking.ON_TOP)

    def _show(self, pages: list[Page]) -> None:
        self._dismiss_question()
        self._close_help()
        if self.pages:
            self._leave()
        closed = [page for page in self.pages if page not in pages]
        for page in pages:
            if page not in self.pages:
                self._stack.addWidget(page)
                page.heading_changed.connect(self._show_heading)
        self.pages = pages
        self._stack.setCurrentWidget(self.page)
        for page in closed:
            for tasks in page.findChildren(Tasks):
                tasks.close()
            self._stack.removeWidget(page)
            page.deleteLater()
        self.page.setFocus()
        self.page.entered()
        self._show_heading()
        self.show_store_state()

    def _new_bar(self) -> TopBar:
        bar = TopBar(self, self.windowIcon())
        bar.restart_asked.connect(lambda: self.page.restart())
        bar.full_screen_asked.connect(self.toggle_full_screen)
        bar.quit_asked.connect(self.close)
        return bar

    def _leave(self) -> None:
        for tasks in self.page.findChildren(Tasks):
            tasks.cancel()
        self.page.left()

    def _show_heading(self) -> None:
        self.bar.show_heading(self.page.heading, len(self.pages) - 1, self.page.can_restart)

    def _overlay(self, widget: QWidget) -> None:
        widget.setParent(self)
        self._place_overlays()
        widget.show()

    def _place_overlays(self) -> None:
        if self.help:
            left = self.width() - HELP_WIDTH
            self.help.setGeometry(left, BAR_HEIGHT, HELP_WIDTH, self.height() - BAR_HEIGHT)
        if self.question:
            self.question.setGeometry(self.rect())

    def _answer(self, action: Callable[[], object]) -> None:
        self._dismiss_question()
        action()
        self.show_store_state()

    def _dismiss_question(self) -> None:
        if self.question:
            self._content.setEnabled(True)
            self._remove(self.question)
            self.question = None

    def _close_help(self) -> None:
        if self.help:
            self._remove(self.help)
            self.help = None

    def _remove(self, overlay: QWidget) -> None:
        self.page.setFocus()
        overlay.hide()
        overlay.deleteLater()

    def _setting_changed(self, name: str) -> None:
        self.show_store_state()
        if name == "language":
            # Later, because the control that was just used is about to be replaced.
            QTimer.singleShot(0, self, self.retranslate)

    def retranslate(self) -> None:
        use_language(self.settings.language)
        QPixmapCache.clear()  # some drawings have words on them
        old, self.bar = self.bar, self._new_bar()
        self._body.replaceWidget(old, self.bar)
        old.hide()
        old.deleteLater()
        self._show([new for page in self.pages if (new := page.recreate())])
