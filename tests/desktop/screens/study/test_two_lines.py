"""Show me both, and Compare."""

from threading import Event

import pytest

from ai import coach
from ai.coach import Branch, Contrast
from core import dice, read_game
from desktop.games import GAMES
from desktop.screens.study.page import StudyPage
from desktop.screens.study.two_lines.show_both import ShowBothPage
from desktop.shell import routes
from tests.desktop.playing import Key, click, press
from tests.desktop.records.helpers import CARDS, DICE
from tests.desktop.screens.study.helpers import PATIENCE, lose, other_play, shown, study


def test_show_me_both_plays_each_line_on_the_guessed_deal_and_stops_with_its_sentence(
    scripted_coach, window, qtbot, monkeypatch
):
    scripted_coach.good = [good := dice.Bid(3, 2)]
    guess = read_game("cups: 22346 / 123")
    lines = Branch((dice.Bid(7, 5), dice.CALL), "Caught"), Branch((good, dice.Bid(4, 2)), "Safe")
    monkeypatch.setattr(coach, "contrast", lambda *_: Contrast(guess, *lines))
    monkeypatch.setattr(GAMES["dice"].parts.coach_text, "fact_text", lambda fact, names: fact)
    monkeypatch.setattr("desktop.screens.study.panels.playback.BEAT", 1)
    studying = study(window, qtbot, "cups: 22346 / 555\nA: 7x5; B: call")
    press(window, "w")
    page = window.page
    assert "a guess" in page.guess.text() and shown(page.board)[1] == (1, 2, 3)
    for branch, card in zip(lines, page.cards, strict=True):
        assert page.playback.playing and card.text.text() == branch.fact
        qtbot.waitUntil(lambda: not page.playback.playing)
        assert page.side.line.position.moves == branch.moves
        assert card.note.text().startswith("Now it is decided")
        assert card.note.text().endswith(page.moves.currentItem().text())
        press(window, "f")
    assert not page.playback.playing and [it.text.text() for it in page.cards] == ["Caught", "Safe"]
    press(window, Key.Key_Left)
    assert page.cards[0].note.text().endswith("You: 7 fives") and page.side.line.index == 1
    press(window, Key.Key_Escape)
    assert window.page is studying and studying.line.index == 0


def test_show_me_both_says_when_it_has_nothing_to_show(scripted_coach, window, qtbot, monkeypatch):
    monkeypatch.setattr(coach, "contrast", lambda *_: None)
    card = study(window, qtbot, "cups: 22346 / 555\nA: 7x5; B: call").analysis.card
    click(card.both)
    press(window, "w")
    assert card.spoken.count("no likely example") == 1 and not card.both.isVisible()


@pytest.mark.parametrize("review_is_in", [True, False])
def test_lines_that_are_asked_for_early_open_once_they_are_found(
    scripted_coach, window, qtbot, monkeypatch, review_is_in
):
    reviewed, found, guess = Event(), Event(), read_game("cups: 22346 / 123")
    lines = Contrast(guess, Branch((dice.Bid(7, 5), dice.CALL), "Caught"))

    def contrast(view, move, against, cancel):
        """Like the real one it heeds its cancel, or an abandoned job would hold up the next."""
        while not found.wait(0.01):
            cancel.check()
        return lines

    def review(turns, cancel, against, whole=coach.review):
        while not (review_is_in or reviewed.wait(0.01)):
            cancel.check()
        yield from whole(turns, cancel, against)

    monkeypatch.setattr(coach, "contrast", contrast)
    monkeypatch.setattr(coach, "review", review)
    monkeypatch.setattr(GAMES["dice"].parts.coach_text, "fact_text", lambda fact, names: fact)
    window.go(routes.Study(text="cups: 22346 / 555\nA: 7x5; B: call"))
    qtbot.waitUntil(lambda: isinstance(window.page, StudyPage))
    page = window.page
    qtbot.waitUntil(lambda: page.review.complete == review_is_in, timeout=PATIENCE)
    press(window, "w")
    reviewed.set()
    qtbot.waitUntil(lambda: page.review.complete, timeout=PATIENCE)
    assert window.page is page
    found.set()
    qtbot.waitUntil(lambda: isinstance(window.page, ShowBothPage), timeout=PATIENCE)


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_compare_opens_at_the_parting_and_judges_both_moves(scripted_coach, window, qtbot, slot):
    mine = window.store.record(lose(window, slot).record_id)
    parting, theirs = other_play(mine)
    window.go(routes.Compare(mine, theirs, "Ana"))
    page = window.page
    qtbot.waitUntil(lambda: len(page.decisions) == 2 and page.examined, timeout=PATIENCE)
    assert page.side.line.index == parting and list(shown(page.board)) == [0]
    for at, record in enumerate((mine, theirs)):
        made = record.replay().moves[parting]
        view = record.positions()[parting].view(0)
        assert page.decisions[at].verdict == coach.judge(view, made, against=mine.players)
        assert page.endings[at].text().endswith(page.kind.points_text(record.points))
    assert page.card.spoken.startswith("Blunder") and "Ana: " in page.verdicts[1].text()
    assert page.card.listener.isHidden()
    press(window, "f")
    qtbot.waitUntil(lambda: page.examined, timeout=PATIENCE)
    assert page.board.names[0] == "Ana" and not page.card.spoken.startswith("Blunder")
    assert page.card.listener.text() == "THE COACH, TO ANA" and page.card.text.text()[0] == "“"
    press(window, Key.Key_End)
    assert page.side.line.position == theirs.replay()
    qtbot.wait(1)
    click(page.to_parting)
    press(window, Key.Key_Left, "f")
    assert page.side.line.index == page.sides[1].line.index <= parting


def test_a_line_can_be_played_on_from_its_turning_point(scripted_coach, window, qtbot, monkeypatch):
    scripted_coach.good = [dice.Bid(3, 2)]
    line = Branch((dice.Bid(3, 2), dice.Bid(4, 2)), "Safe", (dice.Bid(5, 2), dice.CALL))
    monkeypatch.setattr(
        coach, "contrast", lambda *_: Contrast(read_game("cups: 22346 / 123"), line)
    )
    monkeypatch.setattr(GAMES["dice"].parts.coach_text, "fact_text", lambda fact, names: fact)
    monkeypatch.setattr("desktop.screens.study.panels.playback.BEAT", 1)
    study(window, qtbot, "cups: 22346 / 555\nA: 7x5; B: call")
    press(window, "w")
    page = window.page
    for moves, note in ((line.moves, "The turning"), ((*line.moves, *line.rest), "Now it is")):
        qtbot.waitUntil(lambda: not page.playback.playing)
        assert page.side.line.position.moves == moves
        assert page.cards[0].note.text().startswith(note)
        press(window, Key.Key_Space)


def test_two_plays_that_never_part_say_so(scripted_coach, window):
    mine = window.store.record(lose(window, CARDS).record_id)
    window.go(routes.Compare(mine, mine, "Lao Wu", "wu"))
    press(window, "f")
    page = window.page
    assert page.title.text() == "Both made the same moves" and page.board.avatars[0] == "wu"
