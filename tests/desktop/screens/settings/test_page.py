import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea

from desktop.records.codes import LONGEST_NAME
from desktop.screens.settings.page import SettingsPage
from desktop.shell.settings import PACES, Settings

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def page(window):
    window.open(SettingsPage(window))
    QApplication.processEvents()
    return window.page


def stored(page):
    return Settings(page.shell.store)


def test_every_setting_has_a_control(page):
    settings = {
        name
        for name, value in vars(Settings).items()
        if type(value) is type(vars(Settings)["sound"])
    }
    assert settings - {"window"} == {*page.switches, *page.choices, "name", "volume"}
    assert set(page.choices["speed"].buttons) == set(PACES)


def test_switches_are_stored_by_mouse_and_keyboard(qtbot, page):
    for key, switch in page.switches.items():
        before = getattr(stored(page), key)
        qtbot.mouseClick(switch, LEFT)
        assert getattr(stored(page), key) is not before
        qtbot.keyClick(switch, Qt.Key.Key_Space)
        assert getattr(stored(page), key) is before
        assert switch.accessibleName()


def test_speed_and_volume_are_stored(qtbot, page):
    page.shell.settings.sound = True
    page.shell.settings.volume = 50
    qtbot.mouseClick(page.choices["speed"].buttons["fast"], LEFT)
    qtbot.keyClick(page.volume, Qt.Key.Key_Left)
    assert (stored(page).speed, stored(page).volume) == ("fast", 45)


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Ana   Lu ", "Ana Lu"), ("x" * 50, "x" * LONGEST_NAME), (" ", "")]
)
def test_the_name_is_tidied_and_stored_as_it_is_typed(qtbot, page, typed, kept):
    qtbot.keyClicks(page.name, typed)
    assert stored(page).name == kept


def test_a_pasted_name_is_never_cut_inside_a_character(page):
    page.name.insert("x" + "🎲" * LONGEST_NAME)
    assert set(stored(page).name) == {"x", "🎲"}


def test_the_page_follows_changes_made_elsewhere(qtbot, page):
    before = page.switches["sound"].isChecked()
    qtbot.mouseClick(page.shell.bar.sound, LEFT)
    assert page.switches["sound"].isChecked() is page.volume.isEnabled() is (not before)


def test_changing_language_keeps_the_page_and_the_keyboard_focus(qtbot, window, page):
    window.activateWindow()
    english = page.choices["language"].buttons["en"]
    english.setFocus()
    qtbot.waitUntil(english.hasFocus)
    window.settings.language = "system"
    qtbot.keyClick(english, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: window.page is not page)
    assert window.settings.language == "en"
    assert window.page.choices["language"].buttons["en"].hasFocus()


def test_it_fits_the_smallest_window(window, page):
    window.resize(960, 600)
    QApplication.processEvents()
    scroll = page.findChild(QScrollArea)
    assert scroll.widget().size() == scroll.viewport().size()
