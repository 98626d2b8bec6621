import threading

import pytest
from PySide6.QtCore import QThreadPool

import ai
from ai import coach
from ai.coach.advisor import advisor_of
from core import read_game
from desktop.games import GAMES
from desktop.records import Slot
from desktop.records.learning import drills
from desktop.records.storage.schema import REVIEWS
from desktop.screens.study.page import StudyPage
from desktop.screens.study.panels.chances import Chances
from desktop.shell import routes
from desktop.table.text.grades import cost_text
from tests.desktop.playing import click, play_turns, press, sit, wait_for_player
from tests.desktop.records.helpers import CARDS, DICE, play_until
from tests.desktop.screens.study.helpers import PATIENCE, lose, review, settled, shown, study


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr(Slot, "new_seed", lambda slot: "review")


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_a_review_opens_on_the_worst_mistake_and_is_kept(
    scripted_coach, window, qtbot, monkeypatch, slot
):
    page = review(window, qtbot, slot)
    costliest = max(page.review.decisions.values(), key=lambda made: made.verdict.given_away)
    assert page.line.index == costliest.turn.number
    assert page.analysis.card.spoken.startswith(
        "Blunder"
    ) and page.moves.currentItem().text().endswith("Blunder")
    accuracy, cost = page.review.summary.text().splitlines()
    verdicts = [made.verdict for made in page.review.decisions.values()]
    assert accuracy.startswith("Accuracy: you")
    assert cost.startswith(f"Mean cost {coach.scale_of(slot.game).mean_cost(verdicts):.1f} · Luck")
    assert page.review.tally.text().endswith("mistakes. This one cost the most.")
    analysis, cost = page.analysis, cost_text(slot.game, costliest.verdict)
    assert analysis.card.note.text().startswith(f"{cost}: ")
    assert analysis.choices.list.currentItem().text().endswith(f", {cost}")
    hidden = analysis.choices, analysis.holdings, analysis.move_input, page.moves
    assert analysis.card.isVisible() and not any(part.isVisible() for part in hidden)
    assert page.review.chances.line[-1] == (page.line.last, 0)
    grades = [made.verdict.grade for made in page.review.decisions.values()]
    for size in ((960, 600), (1280, 800)):
        window.resize(*size)
        assert window.grab().size().toTuple() == size
    window.back()
    monkeypatch.setattr(coach, "review", None)
    window.go(routes.Review(page.record))
    assert window.page.review.complete
    assert [made.verdict.grade for made in window.page.review.decisions.values()] == grades


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_a_kept_review_whose_reasons_lack_figures_is_made_afresh(
    scripted_coach, window, qtbot, slot
):
    record, db = review(window, qtbot, slot).record, window.store.db
    window.back()
    whole, damaged = (db.get(REVIEWS, record.id) for _ in range(2))
    damaged["body"] = [[*entry[:5], {}, entry[6], {}] for entry in whole["body"]]
    db.write(REVIEWS.put(damaged))
    window.go(routes.Review(record))
    settled(qtbot, window.page)
    assert db.get(REVIEWS, record.id)["body"] == whole["body"] != damaged["body"]


def test_the_tally_counts_down_the_mistakes_that_are_still_to_see(
    scripted_coach, window, qtbot, monkeypatch
):
    told = []
    monkeypatch.setattr("desktop.screens.study.page.announce", lambda _, text: told.append(text))
    page = review(window, qtbot, DICE)
    turns = [made.turn.number for made in page.review.mistakes]
    for seen in range(1, len(turns) + 2):
        said = page.review.tally.text()
        assert said.endswith(f"Still to see: {len(turns) - seen}.") == (1 < seen < len(turns))
        assert said.endswith("You have seen them all.") == (seen >= len(turns))
        assert told[-1] == said
        press(window, "n")


def test_the_next_mistake_is_examined_while_this_one_is_read(
    scripted_coach, window, qtbot, monkeypatch
):
    page = review(window, qtbot, DICE)
    qtbot.waitUntil(lambda: QThreadPool.globalInstance().waitForDone(0))
    qtbot.wait(1)  # for the answer to arrive
    monkeypatch.setattr("desktop.screens.study.panels.analysis.examine", lambda *_: ())
    press(window, "n")
    found = settled(qtbot, page).analysis.findings
    assert found.decision == page.review.decisions[page.line.index] and found.holdings is not None


def test_a_game_without_a_mistake_says_so_at_once(scripted_coach, window, qtbot):
    review = study(window, qtbot, "cups: 22 / ?; B: 3x6; A: call").review
    assert review.tally.text() == "No mistakes." and not review.next_mistake.isVisible()


def test_the_coach_gets_views_alone_off_the_windows_thread_and_can_be_stopped(
    scripted_coach, window, qtbot, monkeypatch
):
    judge, gate, given = coach.judge, threading.Semaphore(1), []

    def gated(view, move, cancel, against):
        given.append((view.seat, threading.current_thread() is threading.main_thread()))
        while not gate.acquire(timeout=0.01):
            cancel.check()
        return judge(view, move, cancel, against)

    monkeypatch.setattr("desktop.screens.study.panels.analysis.examine", lambda *_: ())
    monkeypatch.setattr("ai.coach.why.judge", gated)
    window.go(routes.Review(window.store.record(lose(window, CARDS).record_id)))
    page = window.page
    qtbot.waitUntil(lambda: len(page.review.decisions) == 1, timeout=PATIENCE)
    click(page.review.stop)
    assert not page.review.complete and not window.store.db.aggregate("SELECT 1 FROM reviews")
    gate.release(100)
    with qtbot.waitSignal(page.review.completed, timeout=PATIENCE):
        click(page.review.go_on)
    assert list(page.review.decisions) == [turn.number for turn in page.review.turns]
    assert set(given) == {(page.record.seat, False)}


@pytest.mark.parametrize("slot", [DICE, CARDS])
def test_playing_from_a_position_is_not_recorded(scripted_coach, window, qtbot, slot):
    page = review(window, qtbot, slot)
    page.playback.go_to(page.review.turns[2].number)
    position, saved = page.line.position, window.store.table(slot)
    page.header.play_on.trigger()
    table = window.page
    wait_for_player(qtbot, table)
    assert table.my_turn and table.game == position and table.table.slot.level == slot.level
    play_turns(qtbot, table)
    click(table.result.buttons[-1])
    assert window.page is page
    assert (window.store.games_stored(), window.store.table(slot)) == (1, saved)


def test_the_result_leads_to_the_review_and_on_to_the_next_hand(scripted_coach, window, qtbot):
    window.go(routes.AtTable(lose(window, CARDS)))
    table = window.page
    qtbot.waitUntil(lambda: drills.due_count(window.store) > 0, timeout=PATIENCE)  # unasked
    click(table.result.buttons[0])
    assert isinstance(window.page, StudyPage) and window.page.review.complete
    click(window.page.header.onward)
    assert window.page is table and table.table.hand == 2


def test_no_game_loses_its_review_when_another_is_opened_and_left(scripted_coach, window, qtbot):
    store = window.store
    queued, opened = (store.record(lose(window, CARDS).record_id) for _ in range(2))
    window.coaching.review(queued)
    window.go(routes.Review(opened))
    window.back()
    qtbot.waitUntil(lambda: window.coaching.idle, timeout=PATIENCE)
    reviewed = {key for (key,) in store.db.aggregate("SELECT key FROM reviews")}
    assert reviewed == {queued.id, opened.id} and len(reviewed) == 2


def test_a_learn_game_is_reviewed_but_adds_nothing(scripted_coach, window, qtbot):
    window.go(routes.AtTable(lose(window, Slot.of("doudizhu", "learn"))))
    click(window.page.result.buttons[0])
    qtbot.waitUntil(lambda: window.page.review.complete, timeout=PATIENCE)
    assert not window.store.db.aggregate("SELECT 1 FROM reviews UNION SELECT 1 FROM drills")


def test_progress_appears_in_the_statistics(scripted_coach, window, qtbot):
    review(window, qtbot, DICE)
    window.go(routes.Statistics())
    qtbot.waitUntil(lambda: bool(window.page.dashboard.progress.panels), timeout=PATIENCE)
    (chart,) = window.page.dashboard.progress.panels
    assert chart.series.y[-1] > 5


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_a_hint_gives_its_reason(window, qtbot, game):
    page = sit(window, game, "learn")
    wait_for_player(qtbot, page)
    press(window, "h")
    qtbot.waitUntil(lambda: page.hints.ready, timeout=PATIENCE)
    _, move, reason = page.advice.said.splitlines()
    assert move and reason.endswith(".")


def test_without_the_engine_the_coach_is_not_offered_and_the_app_says_why(window, monkeypatch):
    monkeypatch.setattr(ai, "is_available", lambda game, level, *_: level != "master")
    window.go(routes.AtTable(lose(window, CARDS)))
    assert [button.text() for button in window.page.result.buttons] == ["Home", "Next hand"]
    window.go(routes.Drills("doudizhu"))
    card = window.page.card
    assert not card.start.isEnabled() and "C compiler" in card._note.text()


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_mistake_has_a_title_of_its_own(themed, game):
    kinds = advisor_of(game).fault_kinds
    assert len(set(map(GAMES[game].parts.coach_text.fault_title, kinds))) == len(kinds)


@pytest.mark.parametrize("slot", [CARDS, DICE])
def test_a_game_played_from_another_seat_is_studied_and_copied_from_that_seat(
    scripted_coach, window, qtbot, slot
):
    table = play_until(
        window.store, window.store.new_table(slot, seat=2), lambda now: now.hand_over
    )
    window.go(routes.Review(window.store.record(table.record_id)))
    page = settled(qtbot, window.page)
    assert page.board.scene.view.seat == 2 and page.board.names[2] == "You"
    assert list(shown(page.board)) == [2]
    assert {made.turn.view.seat for made in page.review.decisions.values()} == {2}
    assert read_game(page.studied.text()).scores[0] == table.game.scores[2]


def test_another_player_s_review_does_not_speak_of_you(scripted_coach, window, qtbot):
    window.go(routes.Replay((window.store.record(lose(window, DICE).record_id),), "Ana"))
    panel = settled(qtbot, window.page).review
    assert panel.chances.accessibleName() == "Ana’s chance to win"
    assert "Mean cost" in panel.summary.text() and "you" not in panel.summary.text()


@pytest.mark.parametrize(("best", "before"), [(0.9, 0.9), (0.6, 0.7)])
def test_the_graph_never_rises_through_a_mistake(themed, best, before):
    graph, options = Chances(9, ""), (coach.Option(None, 0, it) for it in (0.7, best))
    verdict = coach.Verdict(coach.Grade.SLIP, *options, cost=1)
    graph.add(coach.Decision(coach.PlayedTurn(3, None, None), verdict, None, None))
    assert graph.line == [(3, before), (4, 0.7)]


def test_the_list_counts_the_mistakes_of_a_review_by_todays_coach(scripted_coach, window, qtbot):
    record, db = window.store.record(lose(window, DICE).record_id), window.store.db
    lose(window, DICE)
    window.go(routes.Study())
    games = window.page.games
    games.rows.setCurrentRow([game.record_id for game in games.rows.games].index(record.id))
    assert "mistake" not in games.rows.currentItem().text()
    click(games.open)
    count = len(settled(qtbot, window.page).review.mistakes)
    window.back()
    assert f", {count} mistakes, " in games.rows.currentItem().text()
    kept = db.get(REVIEWS, record.id)
    for change in ({"edition": kept["edition"] + 1}, {"body": [[]]}, {"body": 3}):
        db.write(REVIEWS.put(kept | change))
        games.refresh()
        assert games.chosen.record_id == record.id
        assert "mistake" not in games.rows.currentItem().text()
