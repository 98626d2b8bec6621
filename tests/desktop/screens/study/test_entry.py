import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core import Flaw, ImpossibleGame, dice, doudizhu, read_game, write_game
from desktop.cli import main
from desktop.games.dice.study.move_input import DiceMoveInput
from desktop.launch import services
from desktop.launch.instance import Instance
from desktop.records import Slot, entered
from desktop.screens.study.entry.page import EntryPage
from desktop.screens.study.page import StudyPage
from desktop.shell import routes
from desktop.table.text.flaws import impossible_text
from desktop.ui.i18n import use_language
from tests.desktop.playing import LEFT, Key, click, press
from tests.desktop.records.helpers import CARDS
from tests.desktop.screens.study.helpers import (
    HAND,
    PATIENCE,
    ROUND,
    click_deck,
    lose,
    study,
    type_in,
)


@pytest.fixture
def page(window, qtbot):
    window.go(routes.Study())
    qtbot.wait(1)
    return window.page


def drop(window, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    for kind in (QDragEnterEvent, QDropEvent):
        copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(window, kind(QPointF(400, 300), copy, data, LEFT, plain))


def test_a_hand_is_clicked_in(window, qtbot, page):
    entry = page.entry

    def step(widget, cards=""):
        click_deck(entry.deck, cards)
        click(widget)
        qtbot.wait(1)

    step(entry.done, "33466999TKKKAA2BR")
    step(entry.first[2])
    step(entry.move_input.spoken[doudizhu.Bid(1)])
    step(entry.move_input.spoken[doudizhu.Bid(3)])
    step(entry.done, "37Q")
    step(entry.move_input.play, "3334")
    step(entry.move_input.play, "5559")  # a slip of the hand
    step(page.undo)
    step(entry.move_input.play, "4445")
    step(entry.move_input.spoken[doudizhu.PASS])
    step(entry.move_input.spoken[doudizhu.PASS])
    step(entry.move_input.play, "59")  # the two ends of a straight
    typed = "hands: 33466999TKKKAA2BR/?/?\nextra: 37Q\nC: 1分, A: 3分, A: 3334, B: 4445, B: 56789"
    assert page.editor.game == read_game(typed)
    step(entry.move_input.play, "8")
    assert page.status.text().startswith("It must be the same shape")
    assert page.editor.game == read_game(typed) and entry.move_input.field.text() == "8"
    click(page.study)
    assert window.page.studied.end == read_game(typed)


def test_a_peasant_enters_a_hand_by_keys_without_its_bids_or_extra_cards(window, qtbot, page):
    press(window, *"33466999tkkkaa2br", Key.Key_Return)
    page.entry.landlord[1].setFocus()
    press(window, Key.Key_Return)
    page.entry.unknown.setFocus()
    press(window, Key.Key_Return, "5", Key.Key_Return, "p", Key.Key_Return, *"10", Key.Key_Return)
    game = page.editor.game
    assert (game.landlord, game.known_seats, game.extra_known) == (1, (0,), False)
    assert [str(move) for move in game.moves] == ["5", "pass", "T"]


def test_a_round_of_dice_is_clicked_in(window, qtbot, page):
    click(page.games.buttons["dice"])
    entry = page.entry
    for seat, count in enumerate((3, 5, 2)):
        entry.counts[seat].setCurrentIndex(count)
    steps = [entry.faces[face] for face in (1, 1, 3, 6)]
    steps += [entry.erase, entry.faces[4], entry.faces[5], entry.done, entry.openers[0]]
    steps += [
        *[entry.move_input.more] * 3,
        entry.move_input.faces[5],
        entry.move_input.more,
        entry.move_input.faces[5],
    ]
    for button in (*steps, entry.move_input.calls[dice.CALL]):
        qtbot.wait(1)
        click(button)
    assert page.editor.game == read_game(ROUND) and entry.prompt.text() == "The round is over."


def test_the_dice_pad_shows_no_house_rule_before_it_knows_the_game(qtbot):
    qtbot.addWidget(move_input := DiceMoveInput())
    move_input.show_view(None)
    assert move_input.calls[dice.EXACT].isHidden() and move_input.quantity.text() == "–"
    move_input.show_view(dice.new_game("move_input", rules=dice.HouseRules.parse("perudo")).view(0))
    assert not move_input.calls[dice.EXACT].isHidden() and not move_input.faces[1].isHidden()


def test_one_wrong_card_is_refused_at_its_line_and_nothing_typed_is_lost(window, page):
    wrong = HAND.replace("JJJT", "JJJK\nC: pass").replace("KKK7", "AAA7").replace("JJJK", "KKK5")
    QApplication.clipboard().setText(wrong)
    click(page.paste)
    click(page.study)
    assert window.page is page and page.editor.toPlainText() == wrong
    assert page.status.text() == "Line 4: The deck doesn’t have so many cards of this rank (K)"
    assert page.editor.textCursor().blockNumber() == 3 and not page.entry.isEnabled()
    assert page.editor.extraSelections()[0].cursor.selectedText() == wrong.splitlines()[3]
    window.home()
    window.go(routes.Study())
    assert window.page.editor.toPlainText() == wrong


def test_text_can_be_typed_and_a_paste_undone(window, page):
    type_in(page.editor, "cups: 123 / ???; A: two threes")
    assert page.games.value == "dice" and page.status.text().startswith("A possible game")
    QApplication.clipboard().setText("<b>hello</b>")
    click(page.paste)
    assert "(<b>hello</b>)" in page.status.text()
    page.editor.undo()
    assert page.editor.game.moves == (dice.Bid(2, 3),)


def test_a_game_pasted_into_the_field_for_cards_goes_to_the_text(page):
    field = page.entry.cards
    for text, cards, sheet in (("33K", "33K", ""), (HAND, "", HAND)):
        QApplication.clipboard().setText(text)
        QTest.keyClick(field, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        assert (field.text(), page.editor.toPlainText()) == (cards, sheet)


def test_a_game_pasted_on_home_opens(window, qtbot):
    QApplication.clipboard().setText(f"\n{ROUND.upper()}")
    QTest.keyClick(window.page, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: isinstance(window.page, StudyPage))
    assert window.page.studied.end == read_game(ROUND)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_dropped_anywhere_opens(window, qtbot, tmp_path, encoding):
    (file := tmp_path / "牌局.txt").write_text(f"game：斗地主\r\n{HAND}", encoding)
    drop(window, file)
    qtbot.waitUntil(lambda: isinstance(window.page, StudyPage))
    assert window.page.studied.end == read_game(HAND)


@pytest.mark.parametrize(
    ("data", "cause"),
    [("手牌".encode("gbk"), "not UTF-8"), (b"A" * 500_000, "too long"), (None, "no file")],
    ids=["gbk", "long", "missing"],
)
def test_a_file_that_is_no_text_leaves_the_draft(window, qtbot, page, tmp_path, data, cause):
    page.editor.replace(ROUND)
    if data:
        (tmp_path / "game").write_bytes(data)
    drop(window, tmp_path / "game")
    qtbot.waitUntil(lambda: cause in window.page.status.text())
    assert window.page.editor.toPlainText() == ROUND


def test_a_second_launch_hands_its_file_to_the_open_window(window, qtbot, tmp_path):
    first = Instance(window.store.folder)
    assert first.claim()
    services.start(window, first)
    (tmp_path / "a round.txt").write_text(ROUND)
    command = [sys.executable, "-m", "desktop", "--data-dir", window.store.folder]
    with subprocess.Popen([*command, tmp_path / "a round.txt"]) as second:
        qtbot.waitUntil(lambda: isinstance(window.page, StudyPage), timeout=PATIENCE)
    assert second.returncode == 0 and window.page.studied.end == read_game(ROUND)
    first.doorbell.disconnect()
    first.release()


def test_the_command_names_a_missing_file(capsys):
    with pytest.raises(SystemExit):
        main(["no-such-game.txt"])
    assert "no-such-game.txt is not a file" in capsys.readouterr().err


@pytest.mark.parametrize("text", [HAND, ROUND])
def test_a_kept_game_reopens_and_counts_for_nothing(window, qtbot, text):
    click(study(window, qtbot, text).header.keep)
    assert not window.page.header.keep.isEnabled()
    window.back()
    page = window.page
    page.kept.list.setFocus()
    press(window, Key.Key_Return)
    assert window.page.studied.end == read_game(text) and window.page.header.keep.text() == "Kept"
    qtbot.waitUntil(lambda: window.page.review.complete, timeout=PATIENCE)
    assert window.store.games_stored() == 0
    assert not window.store.db.aggregate("SELECT 1 FROM reviews UNION SELECT 1 FROM drills")
    window.back()
    click(page.kept.remove)
    window.question.buttons[-1].click()
    assert not entered.kept(window.store) and not page.kept.isVisible()


def test_no_deal_that_is_still_to_be_played_can_be_looked_into(window, qtbot):
    store, table = window.store, lose(window, CARDS)
    played = write_game(table.game)
    daily = Slot.of("doudizhu", "daily", store.today()).new_seed()
    later = f"{table.game.seed}\nhand: 2"
    for seed in (later, f"{later}\nlandlord: A", daily, f"{daily}\nhand: 3\nlandlord: B"):
        assert entered.gives_away(store, read_game(f"game: doudizhu\nseed: {seed}"))
    assert not entered.gives_away(store, read_game("game: doudizhu\nseed: other"))
    assert not entered.gives_away(store, read_game(played))
    window.go(routes.Study(text=f"game: doudizhu\nseed: {daily}"))
    qtbot.waitUntil(lambda: "still to be played" in window.page.status.text())
    assert isinstance(window.page, EntryPage)


def test_every_flaw_has_words_of_its_own_in_each_language(themed):
    said = set()
    for language in ("es", "zh_CN", "en"):
        use_language(language)
        said |= {impossible_text(ImpossibleGame(flaw)) for flaw in Flaw}
    assert len(said) == 3 * len(Flaw)
