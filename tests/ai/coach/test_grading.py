import pytest

import ai
from ai import coach
from ai.cancel import Cancel, Cancelled
from ai.coach import Grade, grading, judge
from ai.dice.master import policy
from ai.estimate import Estimate
from core import GAMES, IllegalMove, dice, doudizhu
from tests.ai.coach.games import weak_game
from tests.ai.dice.master.positions import after
from tests.ai.doudizhu.positions import ending

THREE, PAIR = doudizhu.parse_move("3"), doudizhu.parse_move("99")
LAST_CARD = ending(("399", "K", "A")).view(0)


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_is_rated_and_only_on_turn(name):
    for game in weak_game(name, "rated")[:6:2]:
        view = game.view(game.to_act)
        rated = ai.rate_moves(view, seed=7)
        assert tuple(rated) == view.legal_moves()
        assert rated == ai.rate_moves(view, seed=7)
        assert ai.rate_moves(game.view((game.to_act + 1) % GAMES[name].seats), seed=7) == {}


def test_ratings_are_game_points():
    rated = ai.rate_moves(LAST_CARD, seed=0)
    assert (rated[PAIR], rated[THREE]) == pytest.approx((2, -2))
    sure = ai.rate_moves(after(["3", "4", "", ""], "2x6", opener=1).view(0), seed=0)
    assert sure == {dice.CALL: pytest.approx(320)}


@pytest.mark.parametrize("name", GAMES)
def test_reshuffling_what_is_hidden_changes_no_grade(name):
    games, changed = weak_game(name, "hindsight"), 0
    for number, _, move in coach.turns_of(games, 0)[::4][:4]:
        real, other = games[number], games[number].reshuffled(0, "elsewhere")
        changed += real.view(1) != other.view(1)
        assert judge(other.view(0), move) == judge(real.view(0), move)
    assert changed


def test_a_blunder_costs_its_swing_relative_to_the_stake():
    verdict = judge(LAST_CARD, THREE)
    assert (verdict.grade, verdict.best.move) == (Grade.BLUNDER, PAIR)
    assert (verdict.cost, verdict.given_away) == pytest.approx((4, 2))
    assert (verdict.played.win_chance, verdict.best.win_chance) == pytest.approx((0, 1))
    assert judge(LAST_CARD, PAIR).grade is Grade.BEST


def test_a_forced_move_is_not_graded():
    view = ending(("2A", "34", "56"), "2").view(1)
    assert judge(view, doudizhu.PASS).grade is Grade.FORCED


@pytest.mark.parametrize(
    ("gap", "error", "grade"),
    [(0, 0, "best"), (0.2, 0, "fine"), (0.5, 0, "slip"), (1, 0.1, "blunder"), (1, 0.6, "fine")],
)
def test_a_gap_counts_only_beyond_the_noise(monkeypatch, gap, error, grade):
    rated = {PAIR: Estimate(1, 0, 0.7), THREE: Estimate(1 - gap, error, 0.5)}
    monkeypatch.setattr(grading, "estimates", lambda *_, **__: rated)
    verdict = judge(LAST_CARD, THREE)
    assert verdict.grade is Grade(grade)
    assert verdict.cost == pytest.approx(0 if error > gap / 2 else gap)


def test_a_mistake_must_survive_a_second_look(monkeypatch):
    def estimates(view, seed, *_, **__):
        first = seed == grading.FIRST_SEED
        return {PAIR: Estimate(1, 0, 0.7), THREE: Estimate(-1 if first else 1.1, 0, 0.5)}

    monkeypatch.setattr(grading, "estimates", estimates)
    assert judge(LAST_CARD, THREE).grade is Grade.BEST


def test_a_bluff_that_perfect_play_mixes_in_is_no_mistake(monkeypatch):
    views = (dice.from_throw([str(die), "4", "", ""]).view(0) for die in range(2, 7))
    view, bluff = next(
        (view, bid)
        for view in views
        for bid, chance in policy(view).items()
        if chance > grading.MIXED_IN and bid.face != view.cup[0]
    )
    rated = {move: Estimate(200 if move == bluff else 300, 0, 0.5) for move in view.legal_moves()}
    monkeypatch.setattr(grading, "estimates", lambda *_, **__: rated)
    verdict = judge(view, bluff)
    assert (verdict.grade, verdict.cost, verdict.mixed_in) == (Grade.FINE, 0, True)


def test_luck_and_skill_add_up_to_the_result():
    turn = coach.Turn(0, LAST_CARD, THREE)
    summary = coach.summarise("doudizhu", coach.review([turn]), points=-2)
    assert summary == pytest.approx((1, 2, -4, 2))


def test_illegal_moves_whole_games_and_cancelling():
    with pytest.raises(IllegalMove):
        judge(LAST_CARD, doudizhu.PASS)
    with pytest.raises(TypeError, match="one seat's view"):
        ai.rate_moves(dice.new_game("x"), seed=0)
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        judge(LAST_CARD, THREE, cancel)
