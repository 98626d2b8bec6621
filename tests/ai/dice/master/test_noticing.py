import ai
from ai.dice.bulk.bot import StrategyBot
from ai.dice.master import noticed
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


def test_little_is_noticed_of_one_who_plays_as_master_does():
    bot = StrategyBot(shipped_policy())
    assert sum(bool(noticed(past_of(bot, number), 0)) for number in range(20)) <= 2


def test_nothing_is_noticed_before_a_reveal():
    assert noticed((), 0) == []
