from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtCore import QThreadPool
from PySide6.QtWidgets import QApplication

from ai.cancel import Cancel
from core.doudizhu import BLACK_JOKER, RED_JOKER
from core.seeds import Stream
from desktop.games import GAMES
from desktop.games.dice.trainer import questions as bids
from desktop.games.doudizhu.trainer import questions as counting
from desktop.games.doudizhu.trainer.page import played_hand
from desktop.games.doudizhu.trainer.questions import Topic
from desktop.records.learning.best_runs import best_run
from desktop.shell import routes
from tests.desktop.playing import Key, click, press, spoken


def next_question(page, run=None):
    """By the keys: past the card that is up, and through any plays before the next."""
    press(page, Key.Key_Return)
    if run is not None and run > page.run:
        page.run = run
        page.go_on()
    while not page.card:
        QThreadPool.globalInstance().waitForDone()
        QApplication.processEvents()
        if not page.card:
            press(page, Key.Key_Right)
    return page.card


@pytest.mark.parametrize("game", GAMES)
def test_a_run_grows_until_a_miss_and_the_best_is_kept_for_its_player(window, game):
    window.go(routes.Trainer(game))
    page = window.page
    for run in range(1, 6):
        card = next_question(page)
        assert card.question.text in card.accessibleName() and card.hasFocus()
        press(page, Key.Key_Return)  # which must not skip a question
        press(page, *[card.question.answers[card.question.right].key.lower()] * 2)
        assert (page.card, page.run, best_run(window.store, game)) == (card, run, run)
    card = next_question(page)
    QApplication.processEvents()
    click(card.answers[card.question.right - 1])
    assert "Your run ends at 5." in card.accessibleName()
    card = next_question(page)
    press(page, *[Key.Key_Right] * (card.question.right + 1), Key.Key_Return)
    assert (page.run, best_run(window.store, game), window.store.games_stored()) == (1, 5, 0)
    window.retranslate()
    assert window.page.run == 1
    assert best_run(window.household.add(), game) == 0


def test_a_question_on_cards_shows_no_counter_no_plays_and_no_other_hand(window):
    window.go(routes.Trainer("doudizhu"))
    page = window.page
    next_question(page)
    shown = {key for key in page.stage.frame if hasattr(key, "rank")}
    assert shown == set(page.game.hands[0])
    assert not any(name.startswith("Unseen") for name in spoken(page))


def test_a_hand_plays_itself_at_any_speed_and_waits_while_the_page_is_away(window, qtbot):
    window.go(routes.Trainer("doudizhu"))
    page = window.page
    press(page, Key.Key_Return)
    window.go(routes.Settings())  # before the deal has come
    window.back()
    qtbot.waitUntil(page.next.isVisible, timeout=30_000)
    window.go(routes.Settings())
    window.back()
    assert page.pause.text() == "Continue"
    press(page, Key.Key_Right, Key.Key_Space)
    qtbot.waitUntil(lambda: len(page.game.plays) > 1, timeout=30_000)


def test_every_count_is_true_of_the_hidden_hands_and_has_one_right_choice():
    topics = set()
    for seed, level in enumerate(counting.LEVELS):
        games, stops = played_hand(str(seed), level, Cancel())
        assert len(stops) >= 3
        for at in range(len(games)):
            out = Counter(card.rank for hand in games[at].hands[1:] for card in hand)
            for topic, answer, choices, ranks in counting.counts(
                games[at].view(0), level, Stream("choices")
            ):
                true = {
                    Topic.JOKERS: [2 * out[RED_JOKER] + out[BLACK_JOKER]],
                    Topic.HOW_MANY: [out[ranks[0]]],
                    Topic.TOP_CARD: [max(out)],
                    Topic.TOP_PAIR: [max((rank for rank in out if out[rank] > 1), default=None)],
                    Topic.BOMB: [rank for rank in choices if out[rank] == 4],
                }[topic]
                assert true == [answer] and choices.count(answer) == 1
                topics.add(topic)
    assert topics == set(Topic)


def test_a_bid_is_marked_by_its_share_of_all_the_throws_that_the_player_cannot_see():
    stream = Stream("throws")
    for level in bids.LEVELS:
        for _ in range(3):
            judging = bids.draw(level._replace(cups=range(1, 4)), stream)
            view, bid = judging.view, judging.bid
            own = sum(die in (1, bid.face) for die in view.cup)
            throws = [*product((1, 0, 0), repeat=view.total - len(view.cup))]  # two sides of six
            true = Fraction(sum(own + sum(it) >= bid.quantity for it in throws), len(throws))
            assert judging.band < true * level.bands < judging.band + 1


@pytest.mark.parametrize("level", bids.LEVELS, ids=lambda level: str(level.run))
def test_every_answer_comes_up_and_the_sum_never_points_the_other_way(level):
    stream = Stream("sums")
    drawn = [bids.draw(level, stream) for _ in range(60)]
    assert {it.band for it in drawn} == set(range(level.bands))
    for it in drawn:
        expected = it.view.matching(it.bid.face) + Fraction(it.view.total - len(it.view.cup), 3)
        if level.bands == 2:
            assert (expected >= it.bid.quantity) == bool(it.band)
