from PySide6.QtCore import Qt

from desktop.ui.widgets import Button, Segmented, label

Focus = Qt.FocusPolicy


def test_text_is_always_plain(themed):
    assert label("<b>Ana</b>", "strong").textFormat() is Qt.TextFormat.PlainText


def test_what_takes_the_focus(window):
    choice = Segmented({"a": "A", "b": "B"}, "b", "Letter")
    assert [b.focusPolicy() for b in choice.buttons.values()] == [Focus.NoFocus, Focus.TabFocus]
    assert Button("Go").focusPolicy() is Focus.TabFocus
    assert window.page.focusPolicy() is Focus.ClickFocus
