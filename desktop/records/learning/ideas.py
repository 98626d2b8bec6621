"""The course's ideas in the player's own games, by the kept reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import ai
from ai import coach, lessons
from ai.coach import Decision
from ai.lessons import Idea
from core.options import CLASSIC
from desktop.records.statistics import Filter, rules_played
from desktop.records.storage.checked import MALFORMED
from desktop.records.storage.schema import REVIEWS, Row
from desktop.records.store import Store

LATEST_GAMES = 100  # that are counted, which bounds the cost


class Miss(NamedTuple):
    game_id: str
    sequence: int  # of that game, in the order of play
    turn: int  # the number of moves before it
    cost: int  # as the review shows it


class IdeaTally(NamedTuple):
    idea: Idea
    right: int
    misses: list[Miss]  # the latest game's first

    @property
    def came_up(self) -> int:
        return self.right + len(self.misses)

    @property
    def cost(self) -> int:
        return sum(miss.cost for miss in self.misses)


class Tallies(NamedTuple):
    games: int
    ideas: list[IdeaTally]  # those that came up, the costliest first


def idea_missed(game: str, decision: Decision) -> Idea | None:
    """The one idea that a mistake is put down to: the coach's reason, if that has a lesson.

    Failing that, it is the first lesson that advises the coach's move and not the one played.
    """
    turn, verdict, fault, _ = decision
    if not fault:
        return None
    taught = [lesson.idea for lesson in ai.course(game)]
    if (named := lessons.idea_of(fault.kind, turn.view)) in taught:
        return named
    for idea in taught:
        if verdict.best.move in (advice := idea.advice(turn.view)) and turn.move not in advice:
            return idea
    return None


def noted(game: str, decision: Decision) -> list[int | list[str]]:
    """For a kept review: the turn, its cost, and the idea missed or else all that were followed."""
    turn, verdict, *_ = decision
    if verdict.grade.is_mistake:
        met = [*filter(None, [idea_missed(game, decision)])]
    else:
        met = [
            it
            for it in lessons.ideas(game)
            if verdict.grade.counts and turn.move in it.advice(turn.view)
        ]
    return [turn.number, coach.scale_of(game).cost_of(verdict), [idea.name for idea in met]]


def tallies(store: Store, chosen: Filter) -> Tallies:
    """Over the latest games that had no hint, and have today's review. Use a worker thread."""
    latest = store.db.aggregate(
        "SELECT key, sequence FROM games WHERE rowid IN (SELECT rowid FROM games"
        f" WHERE {chosen.where} AND NOT assisted ORDER BY sequence DESC LIMIT :latest)",
        chosen.values | {"latest": LATEST_GAMES},
    )
    sequences: dict[str, int] = dict(latest)
    where = f"edition = ? AND key IN ({', '.join('?' * len(sequences))})"
    reviews = store.db.select(REVIEWS, where, [coach.edition(chosen.game), *sequences])
    reviews.sort(key=lambda review: -sequences[review["game_id"]])
    right: Counter[str] = Counter()
    misses: defaultdict[str, list[Miss]] = defaultdict(list)
    for review in reviews:
        for name, miss in _met_in(review, sequences[review["game_id"]]):
            misses[name].append(miss) if miss else right.update([name])
    taught = (lesson.idea for lesson in ai.course(chosen.game))
    found = [IdeaTally(idea, right[idea.name], misses[idea.name]) for idea in taught]
    found.sort(key=lambda tally: -tally.cost)
    return Tallies(len(reviews), [tally for tally in found if tally.came_up])


def usual_tallies(store: Store, game: str) -> Tallies:
    """What the statistics open on: every mode and day, under the rules of the latest game."""
    rules = next(iter(rules_played(store, Filter(game))), CLASSIC)
    return tallies(store, Filter(game, rules=rules))


def _met_in(review: Row, sequence: int) -> Iterator[tuple[str, Miss | None]]:
    with suppress(*MALFORMED):
        for grade, *_, (turn, cost, names) in review["body"]:
            miss = Miss(review["game_id"], sequence, int(turn), int(cost))
            for name in names:
                yield str(name), miss if coach.Grade(grade).is_mistake else None
