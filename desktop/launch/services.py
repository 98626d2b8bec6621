"""What starts once the window is up: sound, backups, unfinished reviews and the launch channel."""

from PySide6.QtCore import Qt, QTimer

from desktop.games import GAMES
from desktop.launch.choosing import nobody_text
from desktop.launch.instance import Instance
from desktop.launch.ipc import Request
from desktop.records.transfer import importing
from desktop.shell import routes
from desktop.shell.players import player_called
from desktop.shell.tasks import Tasks
from desktop.window.window import Window

BACKUP_EVERY = 15 * 60_000  # milliseconds


def start(window: Window, instance: Instance) -> None:
    backups = Tasks(window)

    def back_up() -> None:
        backups.run(lambda _: window.household.back_up(), lambda _: window.show_store_state())

    def come_forward(request: Request) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if request.player is not None:
            if not (player := player_called(window.household, request.player)):
                window.warn(nobody_text(window.household, request.player))
                return
            if player.store is not window.store:
                window.seat(player.store)
        if request.file:
            window.go(routes.Study(request.file))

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
