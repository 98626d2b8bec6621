"""Qt ignores a property's value that is misspelt, so those that are set by name are read back."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from desktop.ui.widgets import ARROW_KEYS, ENTER_KEYS, Button, Segmented, label

Focus, Key = Qt.FocusPolicy, Qt.Key


def test_text_is_always_plain(themed):
    assert label("<b>Ana</b>", "strong").textFormat() is Qt.TextFormat.PlainText


def test_what_takes_the_focus(window):
    choice = Segmented({"a": "A", "b": "B"}, "b", "Letter")
    assert [b.focusPolicy() for b in choice.buttons.values()] == [Focus.NoFocus, Focus.TabFocus]
    assert Button("Go").focusPolicy() is Focus.TabFocus
    assert window.page.focusPolicy() is Focus.ClickFocus


def test_keys_by_name():
    assert (Key.Key_Return, Key.Key_Enter) == ENTER_KEYS
    assert (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down) == ARROW_KEYS


def test_the_pointer_is_a_hand_over_what_can_be_clicked(window, qtbot):
    clickable = window.page.drills, window.page.dailies.games["dice"]
    for widget in clickable:
        QApplication.sendEvent(widget, QEnterEvent(QPointF(), QPointF(), QPointF()))
    hand = Qt.CursorShape.PointingHandCursor
    qtbot.waitUntil(lambda: all(widget.cursor().shape() is hand for widget in clickable))
