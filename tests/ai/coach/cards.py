"""Positions, lines and pictures for the card coach's tests."""

from statistics import fmean

from ai.coach import Grade, Option, Verdict
from ai.coach.analysis import Analysis
from ai.coach.doudizhu import recount, splits
from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.playouts import PlayOut
from core import doudizhu
from core.doudizhu import parse_move
from tests.ai.doudizhu.positions import ending

RED_JOKER_OUT = ("569TAAA2B", "3447789JQR", "33556688TTJQQKK")


def view_of(game):
    return game.view(game.to_act)


def verdict_of(played, better, chances=(0.4, 0.8)):
    moves = map(parse_move, (played, better))
    options = (Option(move, 0, chance) for move, chance in zip(moves, chances, strict=True))
    return Verdict(Grade.BLUNDER, *options, cost=1)


def counted_verdict(view, played, better):
    """With the chances that the two moves really have."""
    lines = (recount.to_the_end(view, parse_move(it), None) for it in (played, better))
    return verdict_of(played, better, [fmean(it.won for it in each) for each in lines])


def counted(table, played, better):
    view = view_of(ending(*table))
    return Comparison(view, counted_verdict(view, played, better), None)


def line_of(hands, moves):
    dealt = tuple(map(doudizhu.parse_ranks, hands))
    return PlayOut(view_of(ending(hands)), dealt, [*map(parse_move, moves.split())])


def split_of(move, plays):
    """A `+` marks a winner, and a `-` a loose play."""
    marks = {"+": splits.Mark.WINNER, "-": splits.Mark.LOOSE}
    groups = (
        splits.Group(parse_move(it.strip("+-")), marks.get(it[-1], splits.Mark.NEITHER))
        for it in plays.split()
    )
    return splits.Split(parse_move(move), tuple(groups))


def choice_of(table, played, better):
    view = view_of(ending(*table))
    moves = map(parse_move, (played, better))
    hands = (splits.marked(view, it, splits.plays_left(view, it)) for it in moves)
    return Choice(view, *hands, [], [], 0)


def only_sound(monkeypatch, costs=None):
    """Any move that `costs` leaves out is a blunder."""
    monkeypatch.setattr(Analysis, "cost", lambda _, move, *__: (costs or {}).get(str(move), 50))
