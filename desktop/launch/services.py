"""What starts once the window is up: sound, backups, unfinished reviews and the launch channel."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from desktop.games import GAMES
from desktop.launch.instance import Instance
from desktop.records.transfer import importing
from desktop.shell import routes
from desktop.shell.tasks import Tasks
from desktop.window.window import Window

BACKUP_EVERY = 15 * 60_000  # milliseconds


def start(window: Window, instance: Instance) -> None:
    backups = Tasks(window)

    def back_up() -> None:
        backups.run(lambda _: window.household.back_up(), lambda _: window.show_store_state())

    def come_forward(file: Path | None) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if file:
            window.go(routes.Study(file))

    def catch_up() -> None:
        if importing.is_unfinished(window.store):
            window.go(routes.YourData())  # which finishes it
        window.coaching.catch_up(name for name, kind in GAMES.items() if kind.has_coach)

    instance.channel.listen(come_forward)
    window.sounds.load()
    window.player_changed.connect(catch_up)
    catch_up()
    back_up()
    timer = QTimer(window)
    timer.timeout.connect(back_up)
    timer.start(BACKUP_EVERY)
