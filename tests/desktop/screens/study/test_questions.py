"""A mistake as a question, with its answer hidden."""

import pytest
from PySide6.QtWidgets import QWidget

from core import dice
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import CARDS
from tests.desktop.screens.study.helpers import lose, settled, shown, study

WILD_BID = "cups: 22346 / 155\nA: 7x5; B: call"


def all_text(page):
    """What can be seen, or heard from a screen reader, on any tab."""
    said = []
    for tab in page.analysis.tabs.buttons:
        page.analysis.tabs.select(tab)
        for part in page.findChildren(QWidget):
            if part.isVisible() and not page.analysis.move_input.isAncestorOf(part):
                said += [part.accessibleName(), part.accessibleDescription(), part.toolTip()]
                said.append(str(part.property("text")))
    page.analysis.tabs.select("why")
    choices = page.analysis.choices.list
    return " ".join([*said, *(choices.item(row).text() for row in range(choices.count()))])


def bid(qtbot, page, quantity, face):
    page.analysis.move_input.quantity.setValue(quantity)
    qtbot.wait(1)
    click(page.analysis.move_input.faces[face])
    return settled(qtbot, page).analysis.card.spoken


@pytest.fixture
def asked(scripted_coach, window, qtbot):
    scripted_coach.good = [dice.Bid(3, 2)]
    page = study(window, qtbot, WILD_BID)
    press(window, "u")
    assert "3 twos" in all_text(settled(qtbot, page)).lower()
    press(window, "t")
    return page


def test_a_question_hides_the_answer_and_the_other_cups_until_it_is_found(asked, qtbot):
    assert list(shown(asked.board)) == [0] and not asked.analysis.holdings.found
    assert "3 twos" not in all_text(asked).lower()
    assert "Not quite" in bid(qtbot, asked, 6, 6)
    assert "3 twos" not in all_text(asked).lower() and asked.line.branch is None
    assert bid(qtbot, asked, 3, 2).startswith("Best. Right!")
    click(asked.analysis.card.first_move)
    assert asked.analysis.card.spoken.startswith("Blunder") and asked.line.branch is None


@pytest.mark.parametrize("key", ["a", Key.Key_Escape])
def test_the_answer_can_be_asked_for(asked, window, key):
    asked.setFocus()
    press(window, key)
    assert window.page is asked and "Better: 3 twos" in asked.analysis.card.spoken


def test_ask_me_first_opens_every_mistake_as_a_question_and_is_remembered(
    scripted_coach, window, qtbot, monkeypatch
):
    click(study(window, qtbot, WILD_BID).review.ask_first)
    told = []
    monkeypatch.setattr(
        "desktop.screens.study.panels.analysis.announce", lambda _, text: told.append(text)
    )
    window.go(routes.Review(window.store.record(lose(window, CARDS).record_id)))
    page = settled(qtbot, window.page)
    card, first = page.analysis.card, page.line.index
    assert card.title.text() == "Find a better move" and not page.board.raised
    assert not any("Better: " in text for text in told)  # even while the review was being made
    click(card.answer)
    assert "Better: " in card.spoken
    press(window, "n")
    assert card.title.text() == "Find a better move"
    press(window, "p")
    assert page.line.index == first and "Better: " in card.spoken
