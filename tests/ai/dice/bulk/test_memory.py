from dataclasses import replace

import numpy as np
import pytest

import ai
from ai.dice.bulk import cups, memory
from ai.dice.bulk.games import Games
from ai.dice.bulk.moves import move_of
from ai.dice.bulk.rounds import seats_of
from ai.dice.bulk.strategies import Guesser
from ai.dice.tells import Tell
from ai.play import play_out
from core import dice
from tests.ai.dice.master.positions import after

CUPS = ["44412", "22356", "33356", "22356"]


def shown(game, seat):
    did, did_not = memory.tallies_of(game.view(0))[seat]
    return {tell: bool(did[tell]) for tell in Tell if did[tell] or did_not[tell]}


def test_a_view_holds_every_earlier_reveal_and_nothing_of_this_round():
    bots, reveals = [ai.make_bot("dice", "easy")] * 4, []
    for game in play_out(dice.new_game("past"), bots):
        reveals += [game.reveal] if game.reveal else []
        assert all(game.view(seat).past == tuple(reveals) for seat in range(4))
        if game.to_act is not None:
            assert game.reshuffled(game.to_act, "other").view(game.to_act) == game.view(game.to_act)
    assert len(reveals) >= 15


def test_a_reveal_shows_each_seats_tells():
    game = after(CUPS, "5x4", "8x4", "8x6", "call")
    opener, jumper, changer, caller = (shown(game, seat) for seat in range(4))
    assert {tell for tell in opener if opener[tell]} == {Tell.OPENS_BEST_FACE, Tell.OPENS_SAFE}
    assert all(jumper[t] for t in (Tell.JUMPS, Tell.KEEPS_RISKIER_FACE, Tell.BIDS_MISSING_FACE))
    assert jumper[Tell.CALLS_EVEN] is False
    assert changer[Tell.BIDS_SIXES] and changer[Tell.NAMES_NEW_FACE] and not changer[Tell.JUMPS]
    assert caller == {Tell.CALLS_UNLIKELY: True, Tell.CALLS_OVER_RISKIER_RAISE: True}


def test_a_reveal_shows_whose_bids_go_by_the_table_and_not_by_the_cup():
    game = after(CUPS, "6x4", "6x6", "7x3", "call")  # 20 dice: the average is 6.7
    rich, poor, late = (shown(game, seat) for seat in range(3))
    assert rich[Tell.BIDS_AVERAGE] and rich[Tell.JUMPS_WHEN_RICH]
    assert poor[Tell.BIDS_AVERAGE] and poor[Tell.KEEPS_QUANTITY] and not poor[Tell.JUMPS_WHEN_POOR]
    assert late[Tell.PICKS_BEST_FACE_LATE]
    assert Tell.BIDS_AVERAGE not in late and Tell.PICKS_BEST_FACE_LATE not in poor


def test_nothing_is_learnt_from_a_round_that_is_still_open():
    assert not memory.recall([after(CUPS, "5x4", "8x4").view(2)]).habits.any()


def test_older_rounds_count_for_less():
    view = after(CUPS, "5x4", "call").view(0)
    twice = memory.tallies_of(replace(view, past=view.past * 2))
    assert twice == pytest.approx((1 + memory.FADE) * memory.tallies_of(view))


@pytest.mark.parametrize("rules", ["classic", "perudo seats=6", "ones=plain seats=3"])
def test_training_remembers_what_a_view_does(rules):
    rules, rng = dice.HouseRules.parse(rules), np.random.default_rng(1)
    games = Games.begin([rules], np.arange(dice.MOST_SEATS)[None])
    game = replace(dice.new_game("", rules), to_act=0)

    def decide(rounds, _):
        nonlocal game
        if not game.bids:
            thrown = dict(zip(games.lineup[0], rounds.cups[0], strict=True))
            game = replace(game, cups=tuple(cups.CUPS[thrown[s]] for s in range(game.seats)))
        view = game.view(game.to_act)
        seats = len(seats_of(view))
        assert memory.recall([view]).habits[:, :seats] == pytest.approx(rounds.habits[:, :seats])
        moves = Guesser(bluffs=0.4, jumps=0.5).choices(rounds, rng).pick(rng.random(1))
        game = game.play(move_of(moves[0]))
        return moves

    for _ in range(10):
        games, _ = games.play_round(decide, rng)
    assert len(game.past) == 10
