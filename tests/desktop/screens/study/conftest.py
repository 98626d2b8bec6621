import pytest

from desktop.shell import routes


@pytest.fixture
def page(window, qtbot):
    window.go(routes.Study())
    qtbot.wait(1)
    return window.page
