"""What the coach builds on: estimates under any rules, and what lies behind them."""

import numpy as np
import pytest

from ai.doudizhu.master import Master, estimate, likely_hands, lines, lines_after
from ai.doudizhu.search.seating import unbeatable
from core.doudizhu import (
    CLAIM,
    DOUBLE,
    GRAB,
    PASS,
    HouseRules,
    from_deal,
    from_position,
    new_game,
    parse_move,
)
from tests.ai.doudizhu.master.games import decisions, text

GRAB_AND_DOUBLE = HouseRules(bidding="grab", doubling=True)
HANDS = ["789TJQQKKAA2222BR", "33445678899TJQQ4K", "334555666779TTJJK"], "8AA"


def played(game, moves):
    for move in moves.split():
        game = game.play(parse_move(move))
    return game


@pytest.mark.parametrize(
    ("hands", "extra", "moves", "play"),
    [
        (
            ["34444668889TJJKKA", "3356677789JQQK222", "355599TTTJQQAAABR"],
            "7K2",
            "6 J pass A pass",
            "BR",
        ),
        (
            ["3344669TTQQAA22BR", "345555688999TJKA2", "3677788TJJJQQKKA2"],
            "47K",
            "33 88 QQ AA pass pass 66 pass 88 TT pass KK 22 pass pass 7 T A pass pass "
            "3777 pass pass 6JJJ",
            "BR",
        ),
    ],
)
def test_an_unbeatable_play_is_worth_the_position_after_it(hands, extra, moves, play):
    game = played(from_deal(hands, extra, landlord=0), moves)
    view, play = game.view(game.to_act), parse_move(play)
    assert unbeatable(view)(play)
    after = game.play(play).play(PASS).play(PASS).view(view.seat)
    before = estimate(view, 1, only=[play])[play].points
    stake = after.stake.by_seat(0, 3)[view.seat]
    assert before == pytest.approx(max(estimate(after, 1).values()).points, abs=0.1 * stake)


def test_a_rocket_doubles_where_its_jokers_one_by_one_do_not():
    found = estimate(from_position(["5BR", "3468TQA2", "3479JKA2"]).view(0), 0, effort=0.05)
    assert (found[parse_move("BR")].points, found[parse_move("R")].points) == (4, 2)


def test_master_claims_grabs_and_doubles_by_its_hand():
    choose = Master().choose
    strong = from_deal(*HANDS, 0, rules=GRAB_AND_DOUBLE)
    assert choose(strong.view(0), 0) is CLAIM
    assert choose(played(strong, "claim").view(1), 0) == PASS
    assert choose(played(strong, "claim grab pass").view(0), 0) is GRAB
    assert choose(played(strong, "claim pass pass").view(1), 0) == PASS
    assert choose(played(strong, "claim pass pass pass pass").view(0), 0) is DOUBLE


def test_a_double_doubles_what_is_expected():
    game = played(from_deal(*HANDS, 0, rules=GRAB_AND_DOUBLE), "claim pass pass pass pass")
    found = estimate(game.view(0), 0, effort=0.05)
    assert found[DOUBLE].points == pytest.approx(2 * found[PASS].points)
    plain, doubled = (estimate(game.play(x).view(0), 0, effort=0.05) for x in (PASS, DOUBLE))
    assert max(doubled.values()).points == pytest.approx(2 * max(plain.values()).points)


@pytest.mark.parametrize(
    "game",
    [
        new_game("house", rules=GRAB_AND_DOUBLE),
        new_game("house", rules=HouseRules(doubling=True)),
        from_deal(*HANDS, landlord=1, rules=GRAB_AND_DOUBLE),
        from_position(["4669K", "3558TT", "2JQ"], landlord=1, to_act=2, standing="7777"),
        from_position(
            ["4669K", "3558TT", "2JQ"], landlord=2, to_act=0, standing="5", standing_seat=1
        ),
    ],
)
def test_every_turn_is_estimated_under_any_rules_and_from_any_start(game):
    bot = Master(search=False)
    while game.to_act is not None:
        view = game.view(game.to_act)
        found = estimate(view, 0, effort=0.02)
        assert tuple(found) == view.legal_moves()
        move = bot.choose(view, 0)
        game = game.play(move)
    assert found[move].points == pytest.approx(game.scores[view.seat])


def test_master_plays_an_ending_of_two_seats():
    assert str(Master().choose(from_position(["32", "K"]).view(0), 0)) == "2"


def test_likely_hands_add_up_to_the_unseen_cards():
    view = decisions(1)[8]
    expected = {seat: np.array(x) @ range(5) for seat, x in likely_hands(view, 0).items()}
    assert sum(expected.values()) == pytest.approx(view.unseen)
    assert all(cards.sum() == pytest.approx(view.counts[seat]) for seat, cards in expected.items())


def test_the_seat_does_not_throw_away_a_run_of_winners_in_its_lines(monkeypatch):
    """After the king the actor alone lets the two stand, though the rocket then runs out."""
    game = from_deal(["33566788TQQKAAA22", "3346779999TJJQKA2", "44555678TJJQKK2BR"], "48T", 0)
    moves = "44455567 - - Q K 2 - - 4 - 5 J - - 6 - 7 - K 2 - - 66 77 88 QQ - - 33 - JJ AA - - T -"
    for move in ["pass", "pass", "bid 3", *moves.replace("-", "pass").split()]:
        game = game.play(parse_move(move))
    view = game.view(2)  # 10-10, a king, a two and the rocket

    def wins():
        found = lines_after(view, parse_move("K"), 200, 0)
        return np.mean([len(moves) % 3 == 1 for _, moves in found])

    monkeypatch.setattr(lines, "MOST_RETHINKS", 0)  # which would find it too
    searched = wins()
    monkeypatch.setattr(lines, "MANY_DEALS", 201)
    assert searched > wins() + 0.2


def test_a_lead_gets_no_credit_for_a_reply_that_only_the_actor_would_make(monkeypatch):
    """The actor spends a joker on a peasant's two that Master would often let go."""
    game = from_deal(["33345678899JQKKA2", "3445677789TTJQKKR", "556689TTJJQAA222B"], "4QA", 1)
    for move in ["pass", "bid 2", "pass", "66", "KK", "pass", "pass"]:
        game = game.play(parse_move(move))

    def wins():
        found = lines_after(game.view(0), parse_move("2"), 500, 0)
        return np.mean([len(moves) % 3 != 0 for _, moves in found])

    corrected = wins()
    monkeypatch.setattr(lines, "MANY_REPLIES", 501)
    assert corrected < wins() - 0.05


def test_a_line_is_a_legal_game_to_its_end():
    view = decisions(1)[8]
    move = view.legal_moves()[-1]
    ((hands, moves),) = lines_after(view, move, 1, 0)
    assert (hands[view.seat], moves[0]) == (view.hand, move)
    game = from_position(
        [text(hand) for hand in hands], view.landlord, view.seat, view.standing, view.standing_seat
    )
    for made in moves:
        game = game.play(made)
    assert game.to_act is None
