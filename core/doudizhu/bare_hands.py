"""Telling hands from plays in a text that does not say which is which: `地主: KK5543`."""

from contextlib import suppress

from core.doudizhu.card_words import names_a_shape, parse_ranks, says_played
from core.doudizhu.game import HAND_SIZE
from core.doudizhu.plays import Play
from core.doudizhu.rules import SEATS
from core.doudizhu.words import parse_move
from core.errors import Flaw, IllegalMove
from core.seat_names import Who
from core.sheet import Entry, Sheet
from core.starts import FILLED_IN
from core.text import LONGEST_MOVE_TEXT


def find_bare_hands(sheet: Sheet) -> None:
    """In a text with no other cards, each seat's first line is its hand, unless it is a move."""
    if sheet.piles or sheet.facts.keys() & {"hands", "cups", "seed"}:
        return
    lines = _first_lines(sheet)
    moves = [at for at, entry in enumerate(lines) if _is_a_move(entry.text)]
    hands = [entry._replace(label="hands") for entry in lines[: min(moves, default=SEATS)]]
    dealt = [hand for hand in hands if _size(hand.text) >= HAND_SIZE]
    has_landlord = "landlord" in sheet.facts or Who.LANDLORD in (entry.who for entry in lines)
    if not (dealt or (has_landlord and hands and lines[1:])):
        return
    if dealt:  # whose next lines are plays far more often than they are all that a seat has left
        doubtful = [hand for hand in hands if _move_or_none(hand.text) and hand not in dealt]
    else:  # an ending needs two hands, and a seat that has none cannot move
        doubtful = lines[len(hands) :]
        doubtful = [] if hands[1:] and doubtful and says_played(doubtful[0].text) else doubtful
    if doubtful:
        sheet.faults.append(doubtful[0].refusal(Flaw.HAND_OR_PLAY))
    sheet.piles = _with_numbered_peasants(hands)
    sheet.piles_assumed = all(_move_or_none(hand.text) for hand in hands)
    del sheet.moves[: len(hands)]


def _first_lines(sheet: Sheet) -> list[Entry]:
    """Up to the first seat that comes again."""
    lines: list[Entry] = []
    for entry in sheet.moves[:SEATS]:
        second_peasant = entry.who is Who.PEASANT and "turn" not in sheet.facts
        second_peasant &= not says_played(entry.text)
        repeated = [line.who for line in lines].count(entry.who) > second_peasant
        if repeated or isinstance(entry.who, int) != isinstance(sheet.moves[0].who, int):
            break
        lines.append(entry)
    return lines


def _with_numbered_peasants(hands: list[Entry]) -> list[Entry]:
    seats = [hand.who for hand in hands]
    if len(hands) == SEATS and set(seats) == {Who.LANDLORD, Who.PEASANT}:
        for step, who in enumerate((Who.FIRST_PEASANT, Who.SECOND_PEASANT), 1):
            at = (seats.index(Who.LANDLORD) + step) % SEATS
            hands[at] = hands[at]._replace(who=who)
    return hands


def _is_a_move(text: str) -> bool:
    """A pass or a bid, cards with a verb of playing, or a play that goes by its shape's name."""
    move = _move_or_none(text)
    return says_played(text) or bool(move and (not isinstance(move, Play) or names_a_shape(text)))


def _move_or_none(text: str) -> object:
    with suppress(IllegalMove):
        return parse_move(text)
    return None


def _size(text: str) -> int:
    """A hand with a slip in it is judged by its length, so that the slip is what is refused."""
    try:
        return HAND_SIZE if FILLED_IN in text else len(parse_ranks(text))
    except IllegalMove:
        return sum(letter in "23456789JQKA0T" for letter in text[:LONGEST_MOVE_TEXT].upper()) + 3
