"""What differs from one player's system to another's."""

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QSize
from PySide6.QtWidgets import QWidget

from desktop.ui import formats
from desktop.ui.i18n import use_language
from desktop.window import first_size


@pytest.fixture
def live_in(qapp, monkeypatch):
    yield lambda name: monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
    monkeypatch.undo()
    use_language("en")


@pytest.mark.parametrize(
    ("system", "language", "written", "separator"),
    [
        ("es_MX", "es", "12,345.5", ","),
        ("es_ES", "es", "12.345,5", ";"),
        ("en_US", "es", "12,345.5", ","),
        ("de_DE", "en", "12.345,5", ";"),
        ("zh_TW", "zh_CN", "12,345.5", ","),
    ],
)
def test_numbers_are_written_as_where_the_player_lives(
    live_in, system, language, written, separator
):
    live_in(system)
    use_language(language)
    assert QLocale().language() == QLocale(language).language()
    assert (formats.number(12345.5, 1), formats.list_separator()) == (written, separator)


def test_qts_own_dialogs_follow_the_language(live_in):
    for language, cancel in {"es": "Cancelar", "zh_CN": "取消", "en": "Cancel"}.items():
        use_language(language)
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel


@pytest.mark.parametrize(
    ("screen", "full"), [((960, 540), True), ((1024, 600), True), ((1366, 768), False)]
)
def test_the_first_window_fits_with_its_title_bar(qtbot, screen, full):
    window, (width, height) = QWidget(), screen
    qtbot.addWidget(window)
    first_size.fit(window, QSize(width, height), QSize(width, height - 40))
    assert window.isFullScreen() == full
    assert full or 540 <= window.height() <= height - 40 - 30
