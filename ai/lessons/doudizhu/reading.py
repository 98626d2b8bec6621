"""What a player sees on sorting their hand and counting the cards. Every rule starts from this."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, wraps

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.splits import arrange
from ai.doudizhu.plans import MOST_CARDS
from ai.lessons.lesson import Rule
from core.doudizhu import PASS, RANKS, SEATS, TWO, Counts, Move, Play, Shape, View

TEN, QUEEN = map(RANKS.index, "TQ")
NEARLY_OUT, FEW_CARDS = 2, 4  # cards in an opponent's hand
LONG = 3  # cards in a play, or more
RUNS = Shape.STRAIGHT, Shape.PAIR_RUN


class Reading:
    """Of the seat to act. Plays are listed from low to high."""

    def __init__(self, view: View) -> None:
        self.view, self.standing = view, view.standing
        self.is_landlord = view.seat == view.landlord
        self.is_door = facts.next_seat(view) == view.landlord  # the peasant before the landlord
        self.leads = self.standing is None
        self.follows_partner = not self.leads and view.standing_seat == view.partner
        self.follows_opponent = not (self.leads or self.follows_partner)
        self.their_counts = [view.counts[seat] for seat in facts.opponents(view)]
        self.is_quiet = min(self.their_counts) > NEARLY_OUT  # no opponent is about to go out

    @cached_property
    def unseen(self) -> Counts:
        return self.view.unseen

    @cached_property
    def legal(self) -> list[Play]:
        return [move for move in self.view.legal_moves() if isinstance(move, Play)]

    @cached_property
    def answers(self) -> list[Play]:
        """The legal plays, but for bombs."""
        return [play for play in self.legal if not play.doubles]

    @cached_property
    def lone_answers(self) -> list[Play]:
        """The answers below twos that break nothing: plays of the sorted hand, or their spares."""
        lone = {it for play in self.plays for it in (play.ranks, facts.spares_of(play))}
        return [play for play in self.answers if play.ranks in lone and play.rank < TWO]

    @cached_property
    def plays(self) -> list[Play]:
        """The hand, sorted (理牌)."""
        return self.plays_after(PASS)

    @cached_property
    def losers(self) -> list[Play]:
        return self.losers_after(PASS)

    @cached_property
    def winners(self) -> list[Play]:
        return [play for play in self.plays if self.wins(play)]

    @cached_property
    def bombs(self) -> list[Play]:
        return [play for play in self.plays if play.doubles]

    @property
    def standing_count(self) -> int:
        """The cards left to the seat whose play stands."""
        assert self.view.standing_seat is not None
        return self.view.counts[self.view.standing_seat]

    def stands(self, *shapes: Shape) -> bool:
        return self.standing is not None and self.standing.shape in shapes

    def wins(self, play: Play) -> bool:
        """Whether counting shows that only a bomb can top it."""
        return len(play.ranks) > max(self.their_counts) or not facts.is_topped(play, [self.unseen])

    def plays_after(self, move: Move) -> list[Play]:
        return sorted_hand(facts.left_after(self.view, move))

    def losers_after(self, move: Move) -> list[Play]:
        return [play for play in self.plays_after(move) if not self.wins(play)]

    def way_back(self, lead: Play) -> Play | None:
        """A winner of the same shape."""
        return next((it for it in self.winners if facts.alike(it, lead) and it.beats(lead)), None)


@lru_cache(maxsize=256)
def sorted_hand(hand: Counts) -> list[Play]:
    return arrange(hand)[::-1]


read = lru_cache(maxsize=8)(Reading)


def of_shape(plays: Iterable[Play], *shapes: Shape) -> list[Play]:
    return [play for play in plays if play.shape in shapes]


def in_play(rule: Callable[[Reading], Sequence[Move]]) -> Rule:
    """A rule of card play. None applies without a choice, or to a hand that can go out at once."""

    @wraps(rule)
    def of_view(view: View) -> Sequence[Move]:
        if view.phase != "playing" or view.seats < SEATS or len(view.hand) > MOST_CARDS:
            return ()
        if view.wild is not None:  # counting would prove nothing
            return ()
        seen = read(view)
        if not seen.legal or any(play.ranks == view.hand for play in seen.legal):
            return ()
        return rule(seen)

    return of_view
