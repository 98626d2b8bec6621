"""Replays of Liar's Dice, in words."""

from collections.abc import Sequence

from core.dice import Game, Move, View
from desktop.games.dice import words
from desktop.parts.narrator import Narrator, Outcome, by_seat
from desktop.records import PLAYER
from desktop.ui.i18n import tr

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class DiceNarrator(Narrator):
    def stage_text(self, game: Game) -> str:
        return tr("Round {round}").format(round=game.round)

    def choice_text(self, view: View, move: Move) -> str:
        return words.move_text(move)

    def move_text(self, before: Game, after: Game) -> str:
        text = words.move_text(after.moves[-1])
        return f"{text} {words.found_text(after.reveal)}" if after.reveal else text

    def outcome(self, game: Game, names: Sequence[str]) -> Outcome:
        place, held, points = game.place(PLAYER), game.counts[PLAYER], game.forfeit_score(PLAYER)
        if place is None:
            others = game.seats - 1 - len(game.out)
            working = tr("Left with %n player(s) still in: {points} points", "", others)
            return Outcome(tr("Forfeited"), working.format(points=points))
        return Outcome(words.place_text(place), words.score_working(place, held, points))

    def view_facts(self, view: View, names: Sequence[str]) -> list[tuple[str, str]]:
        bids = ((seat, words.move_text(bid)) for seat, bid in view.bids)
        return [
            (tr("Its own cup"), " ".join(map(str, view.cup))),
            (tr("Dice in each cup"), by_seat(names, enumerate(view.counts))),
            (tr("This round’s bids"), by_seat(names, bids)),
        ]

    def turn_up_text(self) -> str:
        return tr("Turn all cups up")

    def daily_marks(self, hands: Sequence[Game]) -> str:
        return "".join(MEDALS.get(game.place(PLAYER) or 0, "🎲") for game in hands)
