import pytest

import ai
from ai.dice.bulk.bot import StrategyBot
from ai.dice.master import noticed
from ai.dice.master.noticing import BidsFace
from ai.dice.master.strategy import shipped_policy
from ai.dice.tells import Tell
from ai.play import play_out
from core import dice


def past_of(bot, number):
    bots = [bot, *[ai.make_bot("dice", "easy")] * 3]
    *_, end = play_out(dice.new_game(f"noticed-{number}"), bots, until_over_for=0)
    return end.past


def test_a_habit_is_noticed_with_the_turns_that_showed_it():
    pasts = [past_of(ai.make_bot("dice", "bao"), number) for number in range(10)]
    keeping = (Tell.KEEPS_FACE, Tell.KEEPS_RISKIER_FACE)
    found = [(past, n) for past in pasts for n in noticed(past, 0) if n.tell in keeping]
    assert len(found) >= 3
    for past, each in found:
        assert each.does and each.usual < len(each.sightings) <= each.chances
        for view, move in each.sightings:
            assert move.face == view.standing.face
            assert (0, move) in past[len(view.past)].bids


@pytest.mark.parametrize("face", [4, 6])
def test_a_favourite_face_is_noticed_beside_a_tell_that_the_same_turns_showed(face):
    shared = []
    for number in range(5):
        game, hard = dice.new_game(f"sixes-{number}"), ai.make_bot("dice", "hard")
        while not game.is_over_for(0):
            view = game.view(game.to_act)
            pets = [
                bid for bid in view.raises() if bid.face == face and bid.quantity >= view.total // 4
            ]
            game = game.play(pets[0] if view.seat == 0 and pets else hard.choose(view, 1))
        found = {each.tell: each for each in noticed(game.past, 0)}
        pet = found.pop(BidsFace(face))
        assert pet.does and {move.face for _, move in pet.sightings} == {face}
        assert not any(isinstance(tell, BidsFace) for tell in found)
        cited = {turn for each in found.values() for turn in each.sightings}
        shared.append(len(cited.intersection(pet.sightings)) / len(pet.sightings))
    assert max(shared) >= 0.5


def test_little_is_noticed_of_one_who_plays_as_master_does():
    bot = StrategyBot(shipped_policy())
    assert sum(bool(noticed(past_of(bot, number), 0)) for number in range(20)) <= 2


def test_nothing_is_noticed_before_a_reveal():
    assert noticed((), 0) == []
