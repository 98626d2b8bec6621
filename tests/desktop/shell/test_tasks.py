from threading import Event

import pytest
from PySide6.QtCore import QThreadPool
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from desktop.shell import routes
from desktop.shell.tasks import Tasks


def nothing(window, qtbot, widget):
    pass


def delete_it(window, qtbot, widget):
    widget.deleteLater()
    qtbot.waitUntil(lambda: not isValid(widget))


def cover_its_page(window, qtbot, widget):
    window.go(routes.Look())


@pytest.mark.parametrize("meanwhile", [nothing, delete_it, cover_its_page])
def test_a_task_ends_with_the_widget_that_it_answers_to(window, qtbot, meanwhile):
    widget, go_on, answers = QWidget(window.page), Event(), []
    Tasks(widget).run(lambda _: go_on.wait(), answers.append)
    meanwhile(window, qtbot, widget)
    go_on.set()
    QThreadPool.globalInstance().waitForDone()
    qtbot.wait(20)
    assert answers == ([True] if meanwhile is nothing else [])
