import pytest

import ai
from ai import coach
from ai.cancel import Cancel, Cancelled
from ai.coach import Grade, Luck, Option, Verdict, analysis, judge
from ai.coach.advisor import DOUBT
from ai.estimate import Estimate
from core import GAMES, IllegalMove, dice, doudizhu
from core.doudizhu import parse_move
from tests.ai.coach.games import weak_game
from tests.ai.dice.master.positions import after
from tests.ai.doudizhu.positions import ending

THREE, PAIR = parse_move("3"), parse_move("99")
LAST_CARD = ending(("399", "K", "A")).view(0)
DUEL = after(["3", "4", "", ""], "2x2", opener=1).view(0)
OPENING = after(["24445", "12346", "12356", "23456"]).view(0)
WITH_BOMB, BOMB = ending(("3555599", "346677QQKKAAAA", "8T")).view(0), parse_move("5555")
CARDS, DICE = coach.scale_of("doudizhu"), coach.scale_of("dice")


@pytest.fixture
def mix(monkeypatch):
    """How often the dice Master makes each move: never, until a test says."""
    shares = {}
    monkeypatch.setattr("ai.dice.master.policy", lambda view: shares)
    return shares


@pytest.fixture
def rate(monkeypatch):
    """Puts a function of a move in the place of the Masters."""

    def install(figure):
        def estimates(view, seed, effort=1, cancel=None, only=None, against=()):
            return {move: figure(move) for move in only or view.legal_moves()}

        monkeypatch.setattr(analysis, "estimates", estimates)
        monkeypatch.setattr("ai.coach.doudizhu.ADVISOR.recount", lambda *_: None)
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
    rate(lambda move: Estimate(2, 0, 0.98 if move == PAIR else 1))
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


def in_hundredths(view, worth, error=0):
    """An estimate at dice, from figures on its scale."""
    unit = coach.stake_of(view) / DICE.per_stake
    return Estimate(worth * unit, error * unit, 0.25)


def plain(chance, error=0):
    """The landlord's estimate at a stake of 2, where nothing can double."""
    return Estimate(2 * (2 * chance - 1), error, chance)


@pytest.mark.parametrize(
    ("chance", "error", "cost", "grade"),
    [
        (0.5, 0, 0, "best"),
        (0.426, 0, 7, "fine"),
        (0.424, 0, 8, "slip"),
        (0.25, 0.1, 25, "blunder"),
        (0.25, 0.6, 0, "best"),
    ],
)
def test_a_cost_is_the_gap_in_the_shown_chances_beyond_the_noise(rate, chance, error, cost, grade):
    rated = {PAIR: plain(0.5, error), THREE: plain(chance, error)}
    rate(lambda move: rated.get(move, plain(0, error)))
    verdict = judge(WITH_BOMB, THREE)
    assert (CARDS.cost_of(verdict), verdict.grade) == (cost, Grade(grade))


def test_a_noisy_move_is_not_graded_above_a_better_one(rate, mix):
    best, noisy, steady = dice.Bid(4, 4), dice.Bid(7, 6), dice.Bid(5, 4)
    rated = {best: (200, 0), noisy: (180, 15), steady: (190, 1)}
    rate(lambda move: in_hundredths(OPENING, *rated.get(move, (100, 1))))
    found = coach.choices(OPENING, noisy)[:3]
    assert [it.played.move for it in found] == [best, steady, noisy]
    assert [*map(DICE.cost_of, found)] == [0, 10, 20]


@pytest.mark.parametrize(
    ("gap", "costs"), [(6, [0, 0, 3, 17]), (12, [0, 0, 8, 16]), (40, [0, 0, 36, 16])]
)
def test_a_cost_is_measured_from_the_mix_which_excuses_no_large_gap(rate, mix, gap, costs):
    best, between, mixed, rare = (dice.Bid(4, face) for face in (4, 5, 2, 6))
    worth = {best: 200, between: 197, mixed: 200 - gap, rare: 180}
    rate(lambda move: in_hundredths(OPENING, worth.get(move, 100), 1))
    mix |= {best: 0.49, mixed: 0.5, rare: 0.01}
    assert [DICE.cost_of(judge(OPENING, move)) for move in worth] == costs


@pytest.mark.parametrize("cups", [["23", "", "", "456"], ["2", "", "", "3"]])
def test_a_die_thrown_away_costs_100_whatever_it_is_worth_in_points(mix, cups):
    view = after(cups, f"{len(cups[3]) + 1}x5", opener=3).view(0)
    assert DICE.cost_of(judge(view, view.raises()[-1])) == pytest.approx(100, abs=2)


@pytest.mark.parametrize("doubles", [1, 2, 6])
def test_a_safe_win_costs_something_but_is_no_blunder(rate, doubles):
    rate(lambda move: Estimate(2 << doubles, 0, 1) if move == BOMB else plain(1))
    verdict = judge(WITH_BOMB, PAIR)
    assert (verdict.best.move, verdict.grade) == (BOMB, Grade.SLIP)


def test_a_sure_win_is_preferred_to_a_gamble_for_a_few_more_points(rate):
    rated = {PAIR: plain(0.99), BOMB: Estimate(2.4, 0, 0.8)}
    rate(lambda move: rated.get(move, plain(0.5)))
    assert ai.hints(WITH_BOMB)[0] == PAIR


def test_a_bomb_thrown_into_a_lost_hand_is_a_blunder(rate):
    rate(lambda move: Estimate(-4, 0, 0) if move == BOMB else plain(0))
    assert judge(WITH_BOMB, BOMB).grade is Grade.BLUNDER
    assert judge(WITH_BOMB, PAIR).cost == 0


def test_at_cards_the_others_are_read_by_their_moves_and_never_by_name():
    views = (game.view(game.to_act) for game in weak_game("doudizhu", "read")[:-1])
    view = next(it for it in views if len(it.plays) > 9 and len(it.legal_moves()) > 1)
    assert ai.rate_moves(view, against="steady") == ai.rate_moves(view, against="ordinary")
    assert coach.probable_holdings(view, "steady") == coach.probable_holdings(view, "master")


@pytest.mark.parametrize("hands", [("3JJ", "35TQ", "35TQ"), ("3467799KA2", "4588TJQQ", "356TJKA")])
def test_where_nothing_can_double_the_points_follow_from_the_chance(hands):
    for verdict in coach.choices(ending(hands).view(0)):
        implied = (1 + verdict.played.points / verdict.stake) / 2
        assert verdict.played.win_chance == pytest.approx(implied, abs=0.01)


@pytest.mark.parametrize(
    ("hand", "natural"), [("555599", {"555599", "5555", "99"}), ("69KKKAAA", {"69KKKAAA"})]
)
def test_ties_go_to_the_natural_move(rate, hand, natural):
    view = ending((hand, "34", "78")).view(0)
    assert str(ai.hints(view)[0]) in natural
    rate(lambda *_: Estimate(2, 0, 1))
    assert str(ai.hints(view)[0]) in natural


@pytest.mark.parametrize(("gap", "grade"), [(0, "best"), (3, "fine"), (8, "slip"), (30, "blunder")])
def test_a_dice_move_costs_its_whole_gap(rate, mix, gap, grade):
    worth = {dice.CALL: 300 - gap, dice.Bid(2, 3): 300}
    rate(lambda move: in_hundredths(DUEL, worth.get(move, 0)))
    verdict = judge(DUEL, dice.CALL, against="easy")
    assert (verdict.grade, DICE.cost_of(verdict)) == (Grade(grade), gap)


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
    view, bluff = OPENING, dice.Bid(7, 6)
    rate(lambda move: Estimate(302, 0, 0.5) if move == bluff else Estimate(300, 3, 0.5))
    assert ai.hints(view)[0].face == 4
    rate(lambda move: Estimate(310, 0, 0.5) if move == bluff else Estimate(300, 1, 0.5))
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
    summary = coach.summarise("doudizhu", coach.review([coach.PlayedTurn(0, LAST_CARD, THREE)]), -2)
    assert summary[:5] == pytest.approx((1, 1, 2, 0, 2), abs=0.001)


def test_accuracy_halves_for_every_slip_of_mean_cost():
    def accuracy(*costs, forced=0):
        option = Option(PAIR, 0, 0.5)
        graded = [Verdict(CARDS.grade(it), option, option, it / CARDS.per_stake) for it in costs]
        return CARDS.accuracy([*graded, *[Verdict(Grade.FORCED, option, option)] * forced])

    assert (accuracy(0), accuracy(8), accuracy(16, 16)) == (1, 0.5, 0.25)
    assert accuracy(40, 0, 0, 0, 0) == accuracy(40, 0, 0, 0, 0, forced=9) == 0.5
    assert accuracy(80, 0, 0, 0, 0) == 0.25
    assert accuracy(forced=2) is None


def test_a_gap_within_the_noise_is_not_booked_as_luck():
    verdict = Verdict(Grade.BEST, Option(THREE, 0, 0.5), Option(PAIR, 1, 0.7))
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
