"""A move played to the end of the hand on guessed deals. Every move meets the same deals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ai.cancel import Cancel
from ai.coach.advisor import SEED
from ai.coach.doudizhu import facts
from ai.doudizhu.endings import two_seats
from ai.move_values import master
from core.doudizhu import DECK, Game, Move, Play, Stake, View, from_position, write_ranks
from core.doudizhu.cards import ranks_of, take, without
from core.doudizhu.view import Ending

Hands = tuple[tuple[int, ...], ...]  # by seat


class Laid(NamedTuple):
    """A play in a play-out."""

    turn: int  # 0 is the move in question
    seat: int
    play: Play
    leads: bool
    topped_by: int | None  # the seat that made the next play on it


class PlayOut:
    """One deal, from the move in question to the end of the hand."""

    def __init__(self, view: View, hands: Hands, moves: Sequence[Move]) -> None:
        self.view, self.hands, self.moves = view, hands, tuple(moves)
        seats = view.seats
        turns = [turn for turn, move in enumerate(moves) if isinstance(move, Play)]
        # The standing play was made so many turns before; a lap without a play clears the table.
        standing = (
            -seats if view.standing_seat is None else -((view.seat - view.standing_seat) % seats)
        )
        self.plays = [
            Laid(
                turn,
                (view.seat + turn) % seats,
                play,
                turn - before == seats,
                (view.seat + after) % seats if after - turn < seats else None,
            )
            for before, turn, after in zip(
                [standing, *turns], turns, [*turns[1:], turns[-1] + seats], strict=False
            )
            if isinstance(play := moves[turn], Play)
        ]
        self.last = self.plays[-1]
        self.next_lead = next((it for it in self.plays if it.leads and it.turn), None)
        ends = self.next_lead.turn if self.next_lead else len(moves)
        self.trick = [it for it in self.plays if it.turn < ends]  # the one that the move is in
        self.won = self.is_ours(self.last.seat)

    def is_ours(self, seat: int) -> bool:
        return (seat == self.view.landlord) == (self.view.seat == self.view.landlord)

    def own_plays(self) -> Iterator[Laid]:
        return (it for it in self.plays if it.seat == self.view.seat)

    @property
    def next_leader(self) -> int:
        """Who wins the trick that the move is in, or goes out in it."""
        return (self.next_lead or self.last).seat

    @cached_property
    def for_good(self) -> Laid:
        """The play with which the winners take the lead for the last time."""
        held = [it for it in self.plays if it.topped_by is None]
        lost = [it.turn for it in held if self.is_ours(it.seat) != self.won]
        return next(it for it in held if it.turn > max(lost, default=-1))

    @cached_property
    def is_spring(self) -> bool:
        """Of either kind."""
        view = self.view
        seats = [seat for seat, move in view.plays if isinstance(move, Play)]
        seats += [it.seat for it in self.plays]
        quota = len(seats) if self.last.seat == view.landlord else 1
        return view.ending is None and sum(seat == view.landlord for seat in seats) == quota

    def bombs_that_hang_on(self, *moves: Move) -> list[Laid]:
        """Of the seat's own bombs in this line, those that one of the moves throws or breaks up."""
        bombs = (it for it in self.own_plays() if it.play.doubles)
        return [it for it in bombs if not all(facts.keeps(self.view, m, it.play) for m in moves)]

    def lead_over(self, other: "PlayOut") -> int:
        """How much more the seat wins than after another move on this deal, in today's stakes.

        If the same side wins both, the bombs that do not hang on the move are taken to fall in
        the other line as in this one: whether to throw them is a later choice.
        """
        own, others = self.plays, other.plays
        if self.won == other.won and any(it.play.doubles for it in (*own, *others)):
            moves = self.moves[0], other.moves[0]
            hanging = self.bombs_that_hang_on(*moves)
            others = [*other.bombs_that_hang_on(*moves), *(it for it in own if it not in hanging)]
        return self._stakes(own) - other._stakes(others)

    @property
    def stakes(self) -> int:
        """What the seat wins, in today's stakes."""
        return self._stakes(self.plays)

    def _stakes(self, plays: Sequence[Laid]) -> int:
        bombs = tuple(it.play for it in plays if it.play.doubles)
        value = _multiplier(bombs, self.is_spring, self.view.wild)
        return value if self.won else -value

    def face_up(self) -> Game:
        """An ending of these hands, with the trick so far, the wild rank and the allowance."""
        view = self.view
        assert view.landlord is not None
        game = from_position([*map(write_ranks, self.hands)], view.landlord, view.seat)
        since = 0 if view.standing_seat is None else (view.seat - view.standing_seat) % view.seats
        turns, rest = view.plays[len(view.plays) - since :], without(DECK, sum(game.hands, ()))
        laid = tuple(take(rest, facts.cards_of(view, move)) for _, move in turns)
        return replace(
            game,
            plays=turns,
            laid=laid,
            ending=Ending(ranks_of(without(rest, sum(laid, ()))), since),
            rules=replace(view.rules, doubling=False),
            wild=view.wild,
            position="",
            bids=view.bids if view.allowance else (),
        )

    def left(self) -> tuple[int, ...]:
        """What the seat still holds at the end."""
        hand = list(self.view.hand)
        for rank in (rank for it in self.own_plays() for rank in it.play.cards(self.view.wild)):
            hand.remove(rank)
        return tuple(hand)


@lru_cache(maxsize=256)
def _multiplier(bombs: tuple[Play, ...], is_spring: bool, wild: int | None) -> int:
    return Stake(1, spring=is_spring, wild=wild is not None).with_bombs(bombs, wild).value


def play_outs(
    view: View, move: Move, deals: int, cancel: Cancel | None, seed: int = SEED
) -> list[PlayOut]:
    """All play as Master would. An open ending has one deal, played perfectly if it can be."""
    if not view.is_open_ending:
        lines = master("doudizhu").lines_after(view, move, deals, seed, cancel)
        return [PlayOut(view, *line) for line in lines]
    game, moves = two_seats.face_up(view), two_seats.best_line(view, move, cancel)
    return [PlayOut(view, (game.view(0).hand, game.view(1).hand), moves)] if moves else []
