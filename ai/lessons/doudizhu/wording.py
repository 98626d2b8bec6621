"""Moves that a rule does not advise, but that a learner may fairly read its words to allow."""

from ai.coach.doudizhu import facts
from ai.lessons.doudizhu.reading import LONG, QUEEN, RUNS, Reading, in_play, of_shape
from core.doudizhu import Play


def _sizes(plays: list[Play]) -> tuple[int, int]:
    """How many there are, and how many of them are lone."""
    return len(plays), sum(len(play.ranks) < LONG for play in plays)


@in_play
def as_well_sorted(seen: Reading) -> list[Play]:
    """The runs from the lowest card with which the hand sorts as well."""
    runs = (it for it in of_shape(seen.answers, *RUNS) if it.rank == seen.view.hand[0])
    return [run for run in runs if _sizes([run, *seen.plays_after(run)]) <= _sizes(seen.plays)]


@in_play
def spared_otherwise(seen: Reading) -> list[Play]:
    """A low spare by itself, and a low triplet with any of them or with none."""
    low = [it for it in seen.lone_answers if it.rank < QUEEN]
    spares = {facts.spares_of(it) for it in seen.plays}
    triplets = {facts.body_of(it) for it in low if it.ranks.count(it.rank) == LONG}
    loads = {(), *(it.ranks for it in low)}
    loaded = (
        it for it in seen.answers if facts.body_of(it) in triplets and facts.spares_of(it) in loads
    )
    return [*(it for it in low if it.ranks in spares), *loaded]


@in_play
def fewer_plays(seen: Reading) -> list[Play]:
    return [play for play in seen.answers if len(seen.plays_after(play)) < len(seen.plays)]


@in_play
def won_back_by_a_part(seen: Reading) -> list[Play]:
    """The lowest loser with any winner of its shape behind it, even one two of a pair."""
    winners = [play for play in seen.answers if seen.wins(play)]
    return [it for it in seen.losers if any(winner.beats(it) for winner in winners)][:1]


@in_play
def whole_answers(seen: Reading) -> list[Play]:
    return [play for play in seen.plays if seen.follows_opponent and play in seen.answers]
