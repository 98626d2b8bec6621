"""Games that begin from given cards: a whole deal, or an ending."""

from collections.abc import Sequence
from dataclasses import replace

from core.doudizhu.card_words import parse_ranks
from core.doudizhu.cards import (
    DECK,
    DECK_COUNTS,
    RANKS,
    Cards,
    count_ranks,
    ranks_of,
    read_ranks,
    take,
    without,
    write_ranks,
)
from core.doudizhu.game import EXTRA_CARDS, HAND_SIZE, Game, new_game
from core.doudizhu.moves import PASS
from core.doudizhu.plays import Play
from core.doudizhu.rules import CLASSIC, HouseRules
from core.doudizhu.view import SEATS, Ending, Turn
from core.doudizhu.words import parse_move
from core.errors import Flaw, ImpossibleGame
from core.protocols import check_seat
from core.starts import FILLED_IN, Start, read_position, read_seat, write_position

# What a position may state. `held` is those of `extra` that were typed in a partly known hand.
FACTS = ("extra", "held", "landlord", "turn", "standing", "by")


def from_deal(
    hands: Sequence[str],
    extra: str,
    first_bidder: int | None = None,
    *,
    landlord: int | None = None,
    seed: str = "",
    rules: HouseRules = CLASSIC,
) -> Game:
    """A game from three texts of 17 cards and the extra three. `seed` makes any redeal.

    With `landlord` there is no bidding and the stake is 1. Otherwise `first_bidder` speaks
    first, by default seat 0.
    """
    if first_bidder is not None and landlord is not None:
        raise ValueError("give first_bidder or landlord, not both")
    first = landlord or first_bidder or 0
    check_seat(first, SEATS)
    piles = [_read_pile(text) for text in (*hands, extra)]
    if [len(pile) for pile in piles] != [HAND_SIZE] * SEATS + [EXTRA_CARDS]:
        detail = f"a deal is three hands of {HAND_SIZE} cards and {EXTRA_CARDS} extra"
        raise ImpossibleGame(Flaw.HAND_SIZE, detail)
    *dealt, shown, _ = _draw(piles)
    position = write_position(
        map(write_ranks, piles[:SEATS]),
        extra=write_ranks(piles[SEATS]),
        landlord=landlord,
        turn=first if landlord is None else None,
    )
    game = Game(seed, tuple(dealt), shown, first, rules=HouseRules.given(rules), position=position)
    return game if landlord is None else game.with_landlord(landlord)


def from_position(
    hands: Sequence[str],
    landlord: int = 0,
    to_act: int | None = None,
    standing: str | Play | None = None,
    standing_seat: int | None = None,
) -> Game:
    """An ending from two or three hands of any size. Cards in no hand are out of play.

    By default the landlord is to act. `standing` is a play on the table, whose cards have left
    the hand of `standing_seat`: by default the seat before the one to act.
    """
    seats = len(hands)
    if isinstance(hands, str) or seats not in (2, SEATS):
        raise ImpossibleGame(Flaw.SEAT_COUNT, "an ending is a list of two or three hands")
    to_act = landlord if to_act is None else to_act
    check_seat(landlord, seats)
    check_seat(to_act, seats)
    piles = [_read_pile(text) for text in hands]
    if not all(piles):
        raise ImpossibleGame(Flaw.EMPTY_SEAT, "every hand of an ending holds a card")
    turns = _given_turns(standing, standing_seat, to_act, seats)
    played = [move.ranks if isinstance(move, Play) else () for _, move in turns]
    *drawn, rest = _draw([*piles, *played])
    table = {"standing": turns[0].move, "by": turns[0].seat} if turns else {}
    return Game(
        seed="",
        hands=tuple(drawn[:seats]),
        extra=(),
        to_act=to_act,
        landlord=landlord,
        plays=turns,
        laid=tuple(drawn[seats:]),
        ending=Ending(ranks_of(rest), len(turns)),
        position=write_position(map(write_ranks, piles), landlord=landlord, turn=to_act, **table),
    )


def begin(start: Start) -> Game:
    rules = HouseRules.parse(start.rules)
    if not start.position:
        return new_game(start.seed, start.hand, rules)
    hands, facts = read_position(start.position.replace(FILLED_IN, ""), FACTS)
    landlord, turn, by = (
        read_seat(facts[name]) if name in facts else None for name in ("landlord", "turn", "by")
    )
    if "extra" in facts:
        game = from_deal(hands, facts["extra"], turn, landlord=landlord, rules=rules)
    else:
        game = from_position(hands, landlord or 0, turn, facts.get("standing"), by)
    return replace(game, seed=start.seed, position=start.position)


def check_supply(ranks: Sequence[int]) -> None:
    """Refuses more cards of a rank than the deck has."""
    for name, held, most in zip(RANKS, count_ranks(ranks), DECK_COUNTS, strict=True):
        if held > most:
            detail = f"the deck has {most} of {name}, not {held}"
            raise ImpossibleGame(Flaw.TOO_MANY_OF_A_RANK, detail, text=name)


def _read_pile(text: str) -> tuple[int, ...]:
    """From a program or a record, the fifteen letters alone are a card each, `BJ` included."""
    letters_alone = isinstance(text, str) and set(text) <= set(RANKS)
    return read_ranks(text) if letters_alone else parse_ranks(text)


def _draw(piles: Sequence[Sequence[int]]) -> list[Cards]:
    """Cards for each pile of ranks, and then the rest of the deck."""
    check_supply([rank for pile in piles for rank in pile])
    deck, drawn = DECK, []
    for pile in piles:
        drawn.append(take(deck, pile))
        deck = without(deck, drawn[-1])
    return [*drawn, deck]


def _given_turns(
    standing: str | Play | None, by: int | None, to_act: int, seats: int
) -> tuple[Turn, ...]:
    """The standing play, and the pass of any seat between its maker and the one to act."""
    if not standing and by is None:
        return ()
    play = parse_move(str(standing)) if standing else None
    by = (to_act - 1) % seats if by is None else by
    check_seat(by, seats)
    if not isinstance(play, Play) or by == to_act:
        raise ImpossibleGame(
            Flaw.BAD_STANDING_PLAY, "it is cards, laid by a seat that is not to act"
        )
    passes = (Turn((by + step) % seats, PASS) for step in range(1, (to_act - by) % seats))
    return Turn(by, play), *passes
