import pytest

import ai
from ai import coach
from ai.cancel import Cancel, Cancelled
from ai.coach import Grade, Luck, Option, Tip, Verdict, analysis, judge
from ai.coach.grading import DOUBT
from ai.estimate import Estimate
from core import GAMES, IllegalMove, dice, doudizhu
from core.doudizhu import parse_move
from tests.ai.coach.games import weak_game
from tests.ai.dice.master.positions import after
from tests.ai.doudizhu.positions import ending

THREE, PAIR = parse_move("3"), parse_move("99")
LAST_CARD = ending(("399", "K", "A")).view(0)
DUEL = after(["3", "4", "", ""], "2x2", opener=1).view(0)


@pytest.fixture
def rate(monkeypatch):
    """Puts a function of a move and an opponent's name in the place of the Masters."""

    def install(figure):
        def estimates(view, seed, effort=1, cancel=None, only=None, against=()):
            return {move: figure(move, against[1]) for move in only or view.legal_moves()}

        monkeypatch.setattr(analysis, "estimates", estimates)
        analysis.forget()

    yield install
    analysis.forget()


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
    for number, _, move in coach.turns_of(games, 0)[::4][:3]:
        real, other = games[number], games[number].reshuffled(0, "elsewhere")
        changed += real.view(1) != other.view(1)
        verdict = judge(other.view(0), move)
        analysis.forget()
        assert verdict == judge(real.view(0), move)
    assert changed


def test_a_blunder_costs_its_swing_relative_to_the_stake():
    verdict = judge(LAST_CARD, THREE)
    assert (verdict.grade, verdict.best.move) == (Grade.BLUNDER, PAIR)
    assert (verdict.cost, verdict.given_away) == pytest.approx((4, 2))
    assert (verdict.played.win_chance, verdict.best.win_chance) == (DOUBT, 1)
    assert judge(LAST_CARD, PAIR).grade is Grade.BEST


def test_only_a_proved_win_is_stated_as_certain(rate):
    rate(lambda move, _: Estimate(2, 0, 0.98 if move == PAIR else 1))
    view = after(["33", "4", "", ""], "2x6", opener=1).view(0)
    for position, proved, likely in ((LAST_CARD, PAIR, THREE), (view, dice.CALL, dice.Bid(3, 3))):
        assert judge(position, proved).played.win_chance == 1
        assert judge(position, likely).played.win_chance < 1


def test_a_forced_move_is_not_graded():
    view = ending(("2A", "34", "56"), "2").view(1)
    assert judge(view, doudizhu.PASS).grade is Grade.FORCED


def test_passing_in_a_hand_that_is_lost_anyway_is_not_graded():
    view = ending(("3R", "469", "57T"), "3").view(1)
    verdicts = coach.choices(view)
    assert len(verdicts) == 4 and {verdict.grade for verdict in verdicts} == {Grade.MOOT}


@pytest.mark.parametrize(
    ("gap", "error", "grade"),
    [(0, 0, "best"), (0.2, 0, "fine"), (0.5, 0, "slip"), (1, 0.1, "blunder"), (1, 0.6, "fine")],
)
def test_a_gap_counts_only_beyond_the_noise(rate, gap, error, grade):
    rated = {PAIR: Estimate(0, 0, 0.5), THREE: Estimate(-gap, error, 0.3)}
    rate(lambda move, _: rated.get(move, Estimate(-2, 0, 0)))
    verdict = judge(LAST_CARD, THREE)
    assert verdict.grade is Grade(grade)
    assert verdict.cost == pytest.approx(0 if error > gap / 2 else gap)


def test_a_safe_win_is_no_mistake_and_the_double_is_a_tip(rate):
    view = ending(("77TJQKA2222", "3456B", "389R")).view(0)
    straight, bomb = parse_move("TJQKA"), parse_move("2222")
    rated = {straight: Estimate(1.99, 0, 0.998), bomb: Estimate(2.4, 0, 0.79)}
    rate(lambda move, _: rated.get(move, Estimate(0, 0, 0.5)))
    verdict = judge(view, straight)
    assert (verdict.grade, verdict.cost, verdict.tip) == (Grade.FINE, 0, Tip.HIGHER_STAKE)
    assert verdict.best.move == bomb
    rated[parse_move("77")] = rated.pop(bomb)
    analysis.forget()
    assert judge(view, straight).tip is Tip.LATER_STAKE


def test_the_favourite_is_whoever_the_stated_chance_says(rate):
    view = ending(("3555599", "346677QQKKAAAA", "8T")).view(0)
    bomb = parse_move("5555")
    rate(lambda move, _: Estimate(-2.8, 0, 0.3) if move == bomb else Estimate(-2, 0, 0.1))
    assert judge(view, bomb, against="master").grade.is_mistake
    verdict = judge(view, bomb, against="learner")
    assert verdict.played.win_chance > 0.5 and verdict.cost == 0


@pytest.mark.parametrize(
    ("hand", "natural"), [("555599", {"555599", "5555", "99"}), ("69KKKAAA", {"69KKKAAA"})]
)
def test_ties_go_to_the_natural_move(rate, hand, natural):
    view = ending((hand, "34", "78")).view(0)
    assert str(ai.hints(view)[0]) in natural
    rate(lambda *_: Estimate(2, 0, 1))
    assert str(ai.hints(view)[0]) in natural


@pytest.mark.parametrize(("gap", "grade"), [(0, "best"), (3, "fine"), (8, "slip"), (30, "blunder")])
def test_a_dice_move_costs_its_whole_gap(rate, gap, grade):
    worth = {dice.CALL: 300 - gap, dice.Bid(2, 3): 300}
    rate(lambda move, _: Estimate(worth.get(move, 0), 0, 0.5))
    verdict = judge(DUEL, dice.CALL, against="easy")
    assert (verdict.grade, verdict.cost, verdict.tip) == (Grade(grade), gap, None)


@pytest.mark.parametrize(
    ("cups", "bids", "sound"),
    [
        (["1245", "", "", "2346"], ["1x2"], "2x4"),
        (["1333", "", "246", "23456"], [], "2x3"),
        (["24445", "12346", "12356", "23456"], [], "5x4"),
    ],
)
def test_at_an_easy_table_a_plain_bid_stands_and_the_hint_is_no_bluff(cups, bids, sound):
    view = after(cups, *bids, opener=3 if bids else 0).view(0)
    verdict = judge(view, dice.parse_move(sound), against="easy")
    assert not verdict.grade.is_mistake
    assert view.matching(verdict.best.move.face) and ai.dice.chance(view, verdict.best.move) > 0.7


def test_of_dice_moves_that_are_equal_within_the_noise_the_plainest_is_hinted(rate):
    view, bluff = after(["24445", "12346", "12356", "23456"]).view(0), dice.Bid(7, 6)
    rate(lambda move, _: Estimate(302, 0, 0.5) if move == bluff else Estimate(300, 3, 0.5))
    assert ai.hints(view)[0].face == 4
    rate(lambda move, _: Estimate(310, 0, 0.5) if move == bluff else Estimate(300, 1, 0.5))
    assert ai.hints(view) == [bluff]


@pytest.mark.parametrize(
    ("points", "fortune"), [(0.5, Luck.EVEN), (0, Luck.EVEN), (6, Luck.GOOD), (-1, Luck.BAD)]
)
def test_a_little_luck_is_neither_good_nor_bad(points, fortune):
    summary = coach.summarise(
        "doudizhu", coach.review([coach.PlayedTurn(0, LAST_CARD, PAIR)]), points
    )
    assert (summary.luck, summary.fortune, summary.accuracy) == (points, fortune, 1)


def test_a_blunder_is_neither_accurate_nor_bad_luck():
    turns = [coach.PlayedTurn(0, LAST_CARD, move) for move in (THREE, PAIR)]
    summary = coach.summarise("doudizhu", coach.review(turns), points=-2)
    assert summary[:5] == pytest.approx((2, 1, 2, 0.5, 2))


def test_a_gap_within_the_noise_is_not_booked_as_luck():
    verdict = Verdict(Grade.FINE, Option(THREE, 0, 0.5), Option(PAIR, 1, 0.7))
    decision = coach.decide(coach.PlayedTurn(0, LAST_CARD, PAIR))._replace(verdict=verdict)
    assert coach.summarise("doudizhu", [decision], points=0).luck == 0


def test_illegal_moves_whole_games_and_cancelling():
    with pytest.raises(IllegalMove):
        judge(LAST_CARD, doudizhu.PASS)
    with pytest.raises(TypeError, match="one seat's view"):
        ai.rate_moves(dice.new_game("x"), seed=0)
    with pytest.raises(TypeError, match="one seat's view"):
        ai.hints(dice.new_game("x"))
    with pytest.raises(ValueError, match="one for each of 3 seats"):
        judge(LAST_CARD, THREE, against=["expert"])
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        judge(LAST_CARD, THREE, cancel)
