"""The coach's reviews, to and from their rows."""

from collections.abc import Sequence
from contextlib import suppress
from math import isfinite
from typing import Any

from ai import coach
from ai.coach import Decision, Explanation, Fault, Figure, Grade, Merit, Option, PlayedTurn, Verdict
from core import GAMES
from desktop.records.learning import drills, ideas
from desktop.records.storage.checked import MALFORMED
from desktop.records.storage.schema import REVIEWS
from desktop.records.store import PLAYED_HERE, Store
from desktop.records.tables import Record

DECIMALS = 4
LARGEST_COUNT = 10_000  # that a reason can quote
LATEST_TO_CATCH_UP = 20  # games of each kind: a big import is not reviewed unasked
REMADE_AT_A_TIME = 100  # of each kind, at one launch


def turns_of(record: Record) -> list[PlayedTurn]:
    """Those that a review grades: the player's own, and so none that autoplay made."""
    turns = coach.turns_of(record.positions(), record.seat)
    return [turn for turn in turns if turn.number not in record.autoplayed]


def keep(store: Store, record: Record, decisions: Sequence[Decision]) -> None:
    """Saves a review and the drills from it. A game that is not in the history adds nothing.

    A shared table makes no drills: its moves were made for that company.
    """
    if not store.record(record.id):
        return
    summary = coach.summarise(record.slot.game, decisions, record.points)
    row = {
        "game_id": record.id,
        "game": record.slot.game,
        "edition": coach.edition(record.slot.game),
        "decisions": summary.decisions,
        "given_away": summary.given_away,
        "body": [_entry(record.slot.game, decision) for decision in decisions],
    }
    # A new edition must not flood the player with drills from games long past.
    if store.db.get(REVIEWS, record.id):
        changes = drills.refuted_by(store, record, decisions)
    else:
        changes = drills.from_review(record, decisions, store.today())
    store.db.write(REVIEWS.put(row), *([] if record.people else changes))


def wanted(store: Store, game: str) -> list[str]:
    """The ids of recent games with no review, then of some with an old one."""
    missing = store.db.aggregate(
        "SELECT key FROM games WHERE rowid IN (SELECT rowid FROM games WHERE game = ?"
        f" AND {PLAYED_HERE} ORDER BY sequence DESC LIMIT ?)"
        " AND key NOT IN (SELECT key FROM reviews) ORDER BY sequence DESC",
        [game, LATEST_TO_CATCH_UP],
    )
    old = store.db.aggregate(
        "SELECT key FROM reviews WHERE game = ? AND edition != ? ORDER BY rowid DESC LIMIT ?",
        [game, coach.edition(game), REMADE_AT_A_TIME],
    )
    return [key for (key,) in (*missing, *old)]


def kept(store: Store, record: Record, turns: Sequence[PlayedTurn]) -> list[Decision] | None:
    """None if there is no review, or it is by another edition of the coach, or it is damaged."""
    row = store.db.get(REVIEWS, record.id)
    if row and row["edition"] == coach.edition(record.slot.game):
        with suppress(*MALFORMED):
            pairs = zip(turns, row["body"], strict=True)
            return [_decision(record.slot.game, *pair) for pair in pairs]
    return None


def mistakes_in(store: Store, game: str, record_id: str) -> int | None:
    """How many its kept review has, without playing the game through. None as for `kept`."""
    row = store.db.get(REVIEWS, record_id)
    if row and row["edition"] == coach.edition(game):
        with suppress(*MALFORMED):
            return sum(Grade(grade).is_mistake for grade, *_ in row["body"])
    return None


def _entry(game: str, decision: Decision) -> list[Any]:
    """docs/coach.md gives this format."""
    _, verdict, fault, merit = decision
    played, best = verdict.played, verdict.best
    return [
        verdict.grade.value,
        fault.kind.value if fault else "",
        str(best.move),
        _rounded(played.points, played.win_chance, best.points, best.win_chance),
        round(verdict.cost, DECIMALS),
        _figures(fault) if fault else {},
        merit.kind.value,
        _figures(merit),
        ideas.noted(game, decision),
    ]


def _decision(game: str, turn: PlayedTurn, entry: list[Any]) -> Decision:
    grade, fault, best_text, figures, cost, fault_figures, merit, merit_figures, _ = entry
    points, chance, best_points, best_chance = map(_number, figures)
    turn.view.check(best := GAMES[game].read_move(best_text))
    verdict = Verdict(
        Grade(grade),
        Option(turn.move, points, chance),
        Option(best, best_points, best_chance),
        _number(cost),
        coach.stake_of(turn.view),
    )
    if verdict.grade.is_mistake != bool(fault):
        raise ValueError("a mistake has a reason, and no other move")
    why_not = _reason(coach.fault_named(game, fault), fault_figures, turn) if fault else None
    why = _reason(coach.merit_named(game, merit), merit_figures, turn)
    return Decision(turn, verdict, why_not, why)


def _reason(kind: Fault | Merit, figures: dict[str, Any], turn: PlayedTurn) -> Explanation[Any]:
    for name, figure in dict(figures).items():
        if name.endswith("seat") and not (type(figure) is int and 0 <= figure < turn.view.seats):
            raise ValueError("not a seat")
        if not isinstance(figure, str) and abs(_number(figure)) > LARGEST_COUNT:
            raise ValueError("not a figure")
    return Explanation(kind, **figures)


def _figures(reason: Explanation[Any]) -> dict[str, Figure]:
    return {
        name: round(figure, DECIMALS) if isinstance(figure, float) else figure
        for name, figure in reason.figures.items()
    }


def _rounded(*figures: float) -> list[float]:
    return [round(figure, DECIMALS) for figure in figures]


def _number(value: Any) -> float:
    if not isfinite(value):
        raise ValueError("not a number")
    return float(value)
