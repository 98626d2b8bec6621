import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from ai import coach
from core import dice, doudizhu
from desktop.games import GAMES
from tests.desktop.playing import press, sit, wait_for_player

POSITIONS = [
    ("dice", dice.from_throw(["24445", "12346", "12356", "23456"])),
    ("doudizhu", doudizhu.from_position(["33466999TKKKAA2BR", "55778", "JJQ"], 0, 0)),
]


@pytest.mark.parametrize(("game", "position"), POSITIONS)
def test_a_hint_brings_its_picture_which_covers_no_control_or_plate_and_goes_with_the_turn(
    scripted_coach, window, qtbot, monkeypatch, game, position
):
    def picture(evidence, scene):
        (drawn := QLabel(evidence)).setFixedHeight(110)
        return drawn

    monkeypatch.setattr(coach, "evidence", lambda view, move, *_: str(move))
    monkeypatch.setattr(GAMES[game].parts.coach_text, "evidence_picture", picture)
    window.resize(960, 540)
    page = sit(window, game, "learn", position)
    wait_for_player(qtbot, page)
    press(window, "h")
    qtbot.waitUntil(page.hint_picture.isVisible)
    qtbot.wait(1)
    slip, move = page.hint_picture, page.hints.first.move
    assert slip.picture.text() == str(move) and slip.picture.width() >= 260

    def place(widget):
        return QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())

    controls = [it for it in page.findChildren(QAbstractButton) if it.isVisible()]
    assert controls and not [it for it in controls if place(it).intersects(place(slip))]
    plates = [pose.rect for key, pose in page.stage.frame.items() if key[0] == "plate"]
    paper = slip.picture.parentWidget().geometry().translated(slip.pos())
    covered = [it for it in plates if page.stage.scaling.rect(it).intersects(paper)]
    assert plates and not covered
    assert page.advice.said.startswith(page.hints.reasons[move].title or "a headline")
    page.submit(move)
    assert not slip.isVisible()
