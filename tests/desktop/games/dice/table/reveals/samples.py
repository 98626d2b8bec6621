from dataclasses import replace

from ai.dice.master import Noticed
from ai.dice.master.noticing import REPORTED, Sighting
from core import dice
from desktop.games.dice.text.tells import wording


def played(cups, moves, rules="classic", opener=0):
    rules = dice.HouseRules.parse(f"{rules} seats={len(cups)}")
    game = dice.from_throw(cups, opener, seed="later", rules=rules)
    for move in moves.split():
        game = game.play(dice.parse_move(move))
    return game


def _long_game():
    """Every count has two figures, and every line of a reveal is at its widest."""
    cups = ["22334", "22334", "22334"]
    called = played(cups, "2x6 3x6 10x6 call").reveal
    exact = played(cups, "2x6 10x6 exact", "perudo").reveal
    regained = played(["22334", "2", "22334"], "5x2 exact", "perudo").reveal
    past = (called, exact, regained, replace(called, one_die_round=True)) * 10
    return replace(played(cups, "2x2 3x3 4x4"), past=past, round=len(past) + 1)


LONG_GAME = _long_game()


def wordiest_tells():
    """Three, on evidence that only fills the room."""
    view = replace(LONG_GAME, bids=LONG_GAME.past[0].bids).view(0)
    sightings = tuple(Sighting(view, move) for move in (dice.Bid(12, 6), dice.CALL, dice.EXACT))
    tells = [
        Noticed(tell, does, sightings, 22, 10.2) for does in (True, False) for tell in REPORTED
    ]
    return tuple(sorted(tells, key=lambda each: len(wording(each.tell).headline(each.does)))[-3:])
