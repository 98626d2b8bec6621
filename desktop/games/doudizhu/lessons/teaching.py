"""A card lesson's sentences, filled in from the position that they are said of."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ai.coach.doudizhu import bids, facts
from ai.lessons import Exercise
from ai.lessons.doudizhu.reading import Reading
from core.doudizhu import DECK_COUNTS, PASS, Bid, Play, Shape, play_of, write_ranks
from desktop.games.doudizhu.reasons import phrases
from desktop.parts.coach_text import Scene
from desktop.parts.lessons import Teaching
from desktop.ui.i18n import tr

HIGHEST_OUT = 4  # so many unseen cards are named, and any others of their ranks


class Words(NamedTuple):
    """From `nudge` on they are patterns, with the blanks that `_blanks` fills."""

    title: str
    idea: str
    rule: str
    nudge: str
    steps: Sequence[str]  # that lead up to `why`
    why: str
    why_pass: str = ""  # in place of `why`, where a pass, a single or a lead needs its own
    why_single: str = ""
    why_lead: str = ""


class CardTeaching(Teaching):
    def __init__(self, words: Words, picture: Callable[[Exercise, Scene], QWidget]) -> None:
        self._words, self._picture = words, picture

    def title(self) -> str:
        return self._words.title

    def idea(self) -> str:
        return self._words.idea

    def rule(self) -> str:
        return self._words.rule

    def picture(self, worked: Exercise, scene: Scene) -> QWidget:
        return self._picture(worked, scene)

    def steps(self, worked: Exercise, names: Sequence[str]) -> list[str]:
        return [*(_said(it, worked, names) for it in self._words.steps), self.why(worked, names)]

    def task(self, exercise: Exercise, names: Sequence[str]) -> str:
        return _said(_task(Reading(exercise.view)), exercise, names)

    def nudge(self, exercise: Exercise, names: Sequence[str]) -> str:
        return _said(self._words.nudge, exercise, names)

    def why(self, exercise: Exercise, names: Sequence[str]) -> str:
        words, move = self._words, exercise.right[0]
        is_single = isinstance(move, Play) and move.shape is Shape.SINGLE
        own = words.why_pass if move == PASS else words.why_single if is_single else ""
        leading = words.why_lead if exercise.view.standing is None else ""
        return _said(own or leading or words.why, exercise, names)


def _task(seen: Reading) -> str:
    if seen.view.phase != "playing":
        return tr("The bidding has come to you. What is this hand worth?")
    if seen.leads and seen.is_landlord:
        return tr("You are the landlord. What do you lead?")
    if seen.leads:
        return tr("You and {partner} are the peasants. What do you lead?")
    if seen.is_landlord:
        return tr("You are the landlord, and {name} has played the {standing}. What do you do?")
    if seen.follows_partner:
        return tr("{name}, your partner, has played the {standing}. What do you do?")
    return tr("{name}, the landlord, has played the {standing}. What do you do?")


def _said(pattern: str, exercise: Exercise, names: Sequence[str]) -> str:
    return phrases.filled(pattern, _blanks(exercise, names))


def _blanks(exercise: Exercise, names: Sequence[str]) -> dict[str, str]:
    view, move = exercise.view, exercise.right[0]
    if view.phase != "playing":
        value = str(move.value) if isinstance(move, Bid) else ""
        return _of_the_count(bids.weigh(view)) | {"value": value}
    seen = Reading(view)
    blanks = _of_the_table(seen, names) | _of_the_hand(seen)
    if seen.standing and seen.answers:
        least = min(len(seen.plays_after(play)) for play in seen.answers)
        blanks["least"] = tr("%n play(s)", "in a sorted hand", least)
        blanks["cheapest"] = phrases.play_phrase(seen.answers[0])
    return blanks | _of_the_play(seen, move) if isinstance(move, Play) else blanks


def _of_the_count(hand: bids.Weighing) -> dict[str, str]:
    controls, terms = (it for it in hand.plays if it.weight > 0), []
    for _, alike in groupby(controls, key=lambda it: it.play.rank):  # twos are weighed one by one
        plays, weights = zip(*alike, strict=True)
        cards = phrases.cards_text(write_ranks([r for it in plays for r in facts.body_of(it)]))
        term = {"count": str(sum(weights)), "cards": cards}
        terms.append(phrases.filled(tr("{count} for the {cards}"), term))
    loose, none = [it.play for it in reversed(hand.plays) if it.weight < 0], tr("none", "of a hand")
    return {
        "controls": str(hand.controls),
        "control_sum": " + ".join(terms) or none,
        "loose": str(hand.loose),
        "loose_cards": _listed(loose) or none,
    }


def _of_the_table(seen: Reading, names: Sequence[str]) -> dict[str, str]:
    view = seen.view
    seats = {
        "name": view.standing_seat,
        "partner": view.partner,
        "landlord": view.landlord,
        "next": facts.next_seat(view),
    }
    blanks = {blank: names[seat] for blank, seat in seats.items() if seat is not None}
    out = [rank for rank, count in enumerate(seen.unseen) for _ in range(count)][::-1]
    highest = [rank for rank in out if rank in out[:HIGHEST_OUT]]
    blanks["out"] = _listed(play_of((rank,)) for rank in highest)
    if seen.standing:
        blanks["standing"] = phrases.play_phrase(seen.standing)
        blanks["left"] = tr("%n card(s)", "", seen.standing_count)
    return blanks


def _of_the_hand(seen: Reading) -> dict[str, str]:
    return {
        "plays": _listed(seen.plays),
        "count": tr("%n play(s)", "in a sorted hand", len(seen.plays)),
        "winners": _listed(seen.winners),
        "losers": _listed(seen.losers),
        "loser_count": tr("%n loser(s)", "", len(seen.losers)),
    }


def _of_the_play(seen: Reading, play: Play) -> dict[str, str]:
    rest, body, back = seen.plays_after(play), facts.body_of(play), seen.way_back(play)
    return {
        "cards": phrases.play_phrase(play),
        "rest": _listed(rest),
        "rest_count": tr("%n play(s)", "in a sorted hand", len(rest)),
        "run": _listed(sorted(rest, key=seen.wins, reverse=True)),
        "back": _listed([back] if back else []),
        "body": phrases.cards_text(write_ranks(body)),
        "spare": phrases.cards_text(write_ranks(facts.spares_of(play))),
        "besides": _listed(seen.plays_after(play_of(body))) if facts.spares_of(play) else "",
        "proof": _proof(seen, play) if seen.wins(play) else "",
        "price": _price(seen, play),
        "risk": tr("Only a bomb can stop you.")
        if facts.may_be_bombed(seen.view)
        else tr("Nothing can stop you."),
    }


def _price(seen: Reading, play: Play) -> str:
    """What it takes to top it."""
    if not seen.wins(play):
        return tr("Topping that would cost them a higher card still.")
    return (
        tr("Only a bomb could top it.")
        if facts.may_be_bombed(seen.view)
        else tr("Nothing can top it.")
    )


def _proof(seen: Reading, winner: Play) -> str:
    """How a player can tell that it is a winner."""
    if not facts.is_topped(winner, [DECK_COUNTS]):
        proof = tr("Nothing of that shape is higher.")
    elif not facts.is_topped(winner, [seen.unseen]):
        proof = tr("The unseen cards can’t make a higher one.")
    else:
        proof = tr("No opponent has enough cards left to follow it.")
    return f"{proof} {_price(seen, winner)}" if facts.may_be_bombed(seen.view) else proof


def _listed(plays: Iterable[Play]) -> str:
    return phrases.cards_text(facts.written(plays))
