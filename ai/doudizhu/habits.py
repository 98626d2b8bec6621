"""The moves that a character favours. A habit only adds to the scores of the sensible moves."""

from collections.abc import Callable
from typing import TypeAlias

from core.doudizhu import TWO, Move, Play, Shape, View

Habit: TypeAlias = Callable[[View, Move], bool]

LAST_CARDS = 8  # the end is near once anyone has so few


def spends_big_cards(view: View, move: Move) -> bool:
    return _tops_an_opponent(view, move) and _is_big(move)


def saves_big_cards(view: View, move: Move) -> bool:
    return bool(view.standing) and min(view.counts) > LAST_CARDS and not _is_big(move)


def bombs(view: View, move: Move) -> bool:
    return _tops_an_opponent(view, move) and isinstance(move, Play) and move.doubles


def tops_opponents(view: View, move: Move) -> bool:
    return _tops_an_opponent(view, move) and not bombs(view, move)


def tops_the_partner(view: View, move: Move) -> bool:
    return isinstance(move, Play) and not move.doubles and _partner_leads(view)


def leaves_the_partner(view: View, move: Move) -> bool:
    return _partner_leads(view) and not isinstance(move, Play)


def leads_the_lowest(view: View, move: Move) -> bool:
    lowest = next((rank for rank in view.hand if rank != view.wild), view.wild)
    return not view.standing and isinstance(move, Play) and lowest in move.ranks


def leads_runs(view: View, move: Move) -> bool:
    return not view.standing and isinstance(move, Play) and move.length > 1


def leads_pairs(view: View, move: Move) -> bool:
    return not view.standing and isinstance(move, Play) and move.shape is Shape.PAIR


def _is_big(move: Move) -> bool:
    return isinstance(move, Play) and move.rank >= TWO and not move.doubles


def _partner_leads(view: View) -> bool:
    return view.partner is not None and view.standing_seat == view.partner


def _tops_an_opponent(view: View, move: Move) -> bool:
    return isinstance(move, Play) and view.standing is not None and not _partner_leads(view)
