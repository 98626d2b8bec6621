import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFrame, QLabel

from core.doudizhu import HouseRules, Shape, parse_move
from desktop import __version__
from desktop.games.doudizhu.text import shapes
from desktop.records import Slot
from desktop.screens.help.drawer import HelpDrawer, topics
from desktop.shell import routes

Key = Qt.Key


@pytest.fixture
def drawer(window, qtbot):
    window.resize(window.minimumSize())
    window.activateWindow()
    window.toggle_help()
    qtbot.waitUntil(window.help.reader.hasFocus)
    return window.help


def sections(drawer):
    return [box for box in drawer.findChildren(QFrame) if box.property("role") == "section"]


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)
    QApplication.processEvents()


def test_the_rules_read_the_pictures_as_the_14_shapes_and_two_house_cases(qapp, monkeypatch):
    shown = []
    monkeypatch.setattr(shapes, "cards", lambda text: shown.append(parse_move(text)) or QLabel())
    shapes.gallery()
    assert {play.shape for play in shown[:14]} == set(Shape)
    assert [play.shape for play in shown[14:]] == [Shape.AIRPLANE_WITH_SINGLES, Shape.AIRPLANE]
    deck_of_two = {card.rank for card in HouseRules(bidding="grab", seats=2).deck}
    assert {rank for play in shown for rank in play.ranks} <= deck_of_two


@pytest.mark.parametrize(("topic", "tab"), [("", "dice"), ("doudizhu", "doudizhu")])
def test_help_opens_on_the_game_being_played(qtbot, topic, tab):
    drawer = HelpDrawer(topic)
    qtbot.addWidget(drawer)
    assert drawer.tabs.value == tab


def test_the_keyboard_scrolls_changes_topic_and_closes(qtbot, window, drawer):
    bar = drawer.reader.verticalScrollBar()
    press(qtbot, Key.Key_Down)
    assert 0 < bar.value() < bar.maximum()
    press(qtbot, Key.Key_End)
    assert bar.value() == bar.maximum()
    press(qtbot, Key.Key_Right)
    assert (drawer.tabs.value, bar.value()) == ("doudizhu", 0)
    press(qtbot, Key.Key_Left)
    press(qtbot, Key.Key_Left)
    assert any(__version__ in text.text() for text in drawer.findChildren(QLabel))
    press(qtbot, Key.Key_Escape)
    assert window.help is None


def test_tab_walks_the_sections_for_a_screen_reader(qtbot, drawer):
    press(qtbot, Key.Key_Right)
    press(qtbot, Key.Key_Right)
    spoken = ""
    for section in sections(drawer):
        press(qtbot, Key.Key_Tab)
        assert section.hasFocus()
        assert (
            section.visibleRegion().boundingRect().top() == 0 < section.visibleRegion().rectCount()
        )
        spoken += QAccessible.queryAccessibleInterface(section).text(QAccessible.Text.Description)
    assert "red joker, black joker" in spoken.lower()


@pytest.mark.parametrize("topic", topics())
def test_a_topic_fits_the_drawer_and_names_its_pictures(qtbot, drawer, topic):
    qtbot.mouseClick(drawer.tabs.buttons[topic], Qt.MouseButton.LeftButton)
    QApplication.processEvents()
    assert drawer.reader.widget().width() <= drawer.reader.viewport().width()
    assert drawer.tabs.width() >= drawer.tabs.sizeHint().width()
    parts = [part for box in sections(drawer) for part in box.findChildren(QLabel)]
    assert parts and all(part.text() or part.accessibleName() for part in parts)


@pytest.mark.parametrize(
    ("game", "rules", "says", "omits"),
    [
        ("dice", "classic", ["4 players each hide 5 dice", "can’t be bid"], "Exact!"),
        (
            "dice",
            "perudo seats=6",
            ["3 × 1 tops", "out of turn", "500 points, plus"],
            "can’t be bid",
        ),
        ("dice", "ones=plain dice=1", ["hide 1 die ", "Nothing is wild", "a sixth"], "wild one"),
        ("doudizhu", "classic", ["bid 1, 2 or 3"], "may double"),
        ("doudizhu", "grab-and-double", ["grab it back", "may double"], "bid 1, 2 or 3"),
    ],
)
def test_help_explains_the_rules_of_the_table(window, game, rules, says, omits):
    window.store.set_setting(f"{game}.rules", "quick" if game == "dice" else "doubling")
    window.go(routes.AtTable(window.store.new_table(Slot.of(game, "learn"), rules)))
    window.toggle_help()
    text = " ".join(part.text() for part in window.help.findChildren(QLabel))
    assert [phrase for phrase in says if phrase not in text] == []
    assert omits not in text
