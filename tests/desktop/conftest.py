import random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from ai.coach import analysis
from desktop.launch.app import application
from desktop.records import Household
from desktop.ui.i18n import use_language
from desktop.window.window import Window
from tests.desktop.scripted_coach import ScriptedCoach


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch, request):
    """Each test meets the same deals on every run."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr(
        "desktop.records.slots.secret_text", lambda size: chance.randbytes(size).hex()
    )


@pytest.fixture(autouse=True)
def small_field(monkeypatch):
    """A whole field would play for many seconds behind every Daily's board."""
    monkeypatch.setattr("desktop.records.dailies.field.CAST", ("pip", "mei"))


@pytest.fixture(scope="session")
def themed(qapp):
    return application()


@pytest.fixture
def scripted_coach(monkeypatch):
    """Name it before `window`, whose background work must end first."""
    script = ScriptedCoach()
    monkeypatch.setattr(analysis, "estimates", script.estimates)
    monkeypatch.setattr("ai.coach.dice.ADVISOR.mix", lambda view: {})
    monkeypatch.setattr("ai.coach.doudizhu.ADVISOR.recount", lambda *_: None)
    analysis.forget()
    yield script
    analysis.forget()


@pytest.fixture
def records_folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def window(themed, qtbot, records_folder):
    """A shown window on a new store, in English, silent, unanimated and without the tutor."""
    household = Household(records_folder)
    store = household.last_seated
    store.db._connection.execute("PRAGMA synchronous = OFF")  # the disk would only slow the tests
    settings = {"speed": "instant", "sound": False, "language": "en", "tutor": False}
    settings["doudizhu.auto_finish"] = False  # so that every move is the test's own
    for key, value in settings.items():
        store.set_setting(key, value)
    before = set(QApplication.topLevelWidgets())
    window = Window(household)
    window.resize(1280, 800)
    window.show()
    with qtbot.waitActive(window):
        window.activateWindow()
    yield window
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    household.close()
    use_language("en")  # for whichever test this process is given next
    # A widget that never got a parent keeps its page in memory, through its slots.
    assert set(QApplication.topLevelWidgets()) <= before
