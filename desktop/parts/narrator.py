"""A game's moves and results in words, for replays and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from core import Move
from desktop.parts.seat_labels import SeatLabels
from desktop.records.tables import DAILY_SEAT
from desktop.ui.formats import NOTHING
from desktop.ui.i18n import tr


class ResultText(NamedTuple):
    title: str
    working: str  # the arithmetic of the score


class Narrator(ABC):
    @abstractmethod
    def stage_text(self, game: Any) -> str:
        """The part of the game that the next move belongs to."""

    @abstractmethod
    def choice_text(self, view: Any, move: Move) -> str:
        """A move that could be made from `view`."""

    @abstractmethod
    def outcome(self, game: Any, labels: SeatLabels) -> ResultText:
        """How a record ended for the viewer. One that is not over was forfeited."""

    @abstractmethod
    def view_facts(self, view: Any, names: Sequence[str]) -> list[tuple[str, str]]:
        """A caption and a value for each field of a view, except its seat and who is to act."""

    @abstractmethod
    def turn_up_text(self) -> str:
        """For the button that shows what every seat hides."""

    def standing(self, game: Any, labels: SeatLabels) -> ResultText:
        """As `outcome`, for a line tried in Study or an entered game, which may be unfinished."""
        return self.outcome(game, labels)

    def move_text(self, before: Any, after: Any) -> str:
        """The move between two positions."""
        return self.choice_text(before.view(before.to_act), after.moves[-1])

    # The deals of a match. As they stand, these speak of whole games.

    def deal_text(self, number: int) -> str:
        return tr("Game {number}").format(number=number)

    def deal_of_text(self, number: int, total: int) -> str:
        return tr("Game {number} of {total}").format(number=number, total=total)

    def deals_text(self, count: int) -> str:
        return tr("%n game(s)", "the length of a match", count)

    def play_deal_text(self, number: int) -> str:
        return tr("Play game {number}").format(number=number)

    def next_deal_text(self) -> str:
        return tr("Next game")

    def same_deals_text(self, past: bool = False) -> str:
        """What makes a match fair: a pattern with the other's `{name}`, and the `{opponents}`."""
        if past:
            return tr("You both had the same throws, against {opponents}.")
        return tr("{name} gets your very throws, and you each play against {opponents}.")

    def part_text(self, game: Any, seat: int) -> str:
        """What a seat was, or came to, in a finished deal."""
        return ""

    def daily_marks(self, hands: Sequence[Any]) -> str:
        """A Daily's result as emoji, which give no deal away."""
        return "".join("🟩" if hand.scores[DAILY_SEAT] > 0 else "⬛" for hand in hands)


def by_seat(names: Sequence[str], facts: Iterable[tuple[int, object]]) -> str:
    said = (tr("{name}: {move}").format(name=names[seat], move=fact) for seat, fact in facts)
    return " · ".join(said) or NOTHING
