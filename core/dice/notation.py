"""Liar's Dice as text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from core.dice.game import Game, throw
from core.dice.moves import EXACT, MOST_SEATS, Bid, Move
from core.dice.positions import FACTS, begin, write_throws
from core.dice.reveal import Cups
from core.dice.rules import HouseRules
from core.dice.view import View
from core.dice.words import parse_move
from core.errors import Flaw, IllegalMove, ImpossibleGame, Reason
from core.protocols import Notation
from core.seat_names import SEAT_LETTERS
from core.sheet import Entry, Sheet, players_of
from core.starts import FILLED_IN, Start, read_position, write_position
from core.text import LONGEST_MOVE_TEXT, plain, tidy

EMPTY_CUP = "-"
ONE_DIE_ROUND = ("ONEDIE", "ONEDIEROUND", "PALIFICO", "UNDADO", "DEUNDADO", "单骰", "单骰轮")
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", " -–—")


def add_unknown_cups(sheet: Sheet) -> None:
    """Everyone who is named has a cup. It is taken to be full, unless a die is seen to be lost."""
    if "cups" in sheet.facts or not sheet.pile_texts("cups"):
        return
    try:
        rules = HouseRules.parse(sheet.text("rules"))
    except ImpossibleGame:
        rules = HouseRules()  # the line is refused when the game is read
    people = dict.fromkeys([*(entry.who for entry in sheet.seat_entries()), *players_of(sheet)])
    named = [who for who in people if not isinstance(who, int)]
    least = rules.seats if "seats" in sheet.text("rules").lower() else 2
    seats = max(least, len(named), *(who + 1 for who in people if isinstance(who, int)))
    first, given = sheet.piles[0], [pile.who for pile in sheet.piles]
    missing = [who for who in (*named, *range(len(named), seats)) if who not in given]
    if not (missing := missing[: max(seats - len(given), 0)]):
        return
    cups = [_dice_of(pile.text) for pile in sheet.piles]
    if any(re.fullmatch("[1-6?]+", cup) and len(cup) < rules.dice for cup in cups):
        sheet.faults.append(ImpossibleGame(Flaw.CUPS_NOT_GIVEN, line=first.line))
    sheet.piles += [first._replace(text=FILLED_IN * rules.dice, who=who) for who in missing]
    sheet.piles_assumed = True


def count_seats(sheet: Sheet) -> int:
    cups = sheet.pile_texts("cups")
    if not cups:
        return HouseRules.parse(sheet.read("rules", HouseRules.parse)).seats
    if not 2 <= len(cups) <= MOST_SEATS:
        entry = sheet.facts.get("cups") or sheet.piles[0]
        raise entry.refusal(Flaw.CUP_COUNT, f"a table has 2 to {MOST_SEATS} cups")
    return len(cups)


def read(sheet: Sheet) -> Game:
    if "seed" in sheet.facts and not sheet.piles:
        sheet.allow(())
        game = begin(Start(sheet.read("rules", HouseRules.parse), sheet.seed))
    else:
        sheet.allow(("cups", "turn", "round"))
        game = _set_up(sheet)
    for number, entry in enumerate(sheet.moves):
        _check_cups(game, sheet.later_cups.get(number))
        with entry.blamed():
            if game.reveal and not ("seed" in sheet.facts or number in sheet.later_cups):
                raise entry.refusal(Flaw.ROUND_OVER)
            if game.to_act not in (None, entry.seat):
                raise IllegalMove(Reason.NOT_YOUR_TURN)
            game = game.play(parse_move(entry.text))
    _check_cups(game, sheet.later_cups.get(len(sheet.moves)))
    return game


def has_hand_of(sheet: Sheet, view: View) -> bool:
    """A whole game has so many cups that a later round counts only if its sizes are the view's."""
    cups = list(map(_dice_of, sheet.pile_texts("cups")))
    for entry in sheet.later_cups.values():
        later = list(map(_dice_of, entry.piles()))
        cups += later if sorted(map(len, later)) == sorted(view.counts) else []
    return any(sorted(cup) == list(map(str, view.cup)) for cup in cups if cup)


def position_of(positions: Sequence[Game], seat: int) -> tuple[str, int]:
    """The cups of each round that has a move, with `seat` first."""
    first = positions[0]
    rounds = [first, *(game for game, _ in pairwise(positions) if game.reveal)]
    cups, *later = (
        tuple(tuple(sorted(cup)) for cup in (*game.cups[seat:], *game.cups[:seat]))
        for game in rounds
    )
    position = write_position(
        ("".join(map(str, cup)) for cup in cups),
        turn=((first.to_act or 0) - seat) % first.seats,
        round="one-die" if first.one_die_round else None,
        then=write_throws(later),
    )
    return position, 0


def heading(game: Game) -> dict[str, str]:
    if not game.position:
        return {"seed": game.seed}
    cups, stated = read_position(game.position, FACTS)
    parts = (cup.partition(FILLED_IN) for cup in cups)
    written = {"cups": " / ".join(a + FILLED_IN * len(b) or EMPTY_CUP for a, _, b in parts)}
    if "round" in stated:
        written["round"] = "one die"
    if not game.moves:
        written["turn"] = SEAT_LETTERS[game.to_act or 0]
    rounds = 1 + sum(not isinstance(move, Bid) for move in game.moves[:-1])
    if game.seed or rounds > 1 + len(game.later_throws):
        written["seed"] = game.seed
    return written


def between(_before: Game, after: Game) -> str:
    """A line holds a round, under its cups if they were given."""
    if not after.reveal:
        return "; "
    given = after.to_act is not None and after.cups in after.later_throws[after.round - 2 :][:1]
    return f"\ncups: {_written(after.cups)}\n" if given else "\n"


def _written(cups: Cups) -> str:
    return " / ".join("".join(map(str, cup)) or EMPTY_CUP for cup in cups)


def _dice_of(text: str) -> str:
    return tidy(text[:LONGEST_MOVE_TEXT]).translate(_PIPS)


def _rules(sheet: Sheet) -> HouseRules:
    """Without a line for them, they are the classic ones and whatever else the text shows."""
    if "rules" in sheet.facts:
        rules = HouseRules.parse(sheet.read("rules", HouseRules.parse))
    else:
        exact_call = EXACT in map(_move_or_none, sheet.moves)
        rules = HouseRules(exact_call=exact_call, one_die_round="round" in sheet.facts)
    stated = "seats" in sheet.text("rules").lower()
    return rules if stated else replace(rules, seats=len(sheet.piles))


def _move_or_none(entry: Entry) -> Move | None:
    with suppress(IllegalMove):
        return parse_move(entry.text)
    return None


def _set_up(sheet: Sheet) -> Game:
    entry, round_ = sheet.need("cups"), sheet.facts.get("round")
    if round_ and re.sub(r"\W", "", plain(round_.text).upper()) not in ONE_DIE_ROUND:
        raise round_.refusal(Flaw.NO_ONE_DIE_ROUND, "the only kind of round is `one die`")
    rules, cups = _rules(sheet), [_dice_of(pile.text) for pile in sheet.piles]
    later = [_later_throw(each, cups) for each in sheet.later_cups.values()]
    with entry.blamed():
        filling = throw("filled in", 1, [cup.count(FILLED_IN) for cup in cups])
        piles = (
            cup.replace(FILLED_IN, "") + FILLED_IN + "".join(map(str, dice)) if dice else cup
            for cup, dice in zip(cups, filling, strict=True)
        )
        position = write_position(
            piles,
            turn=sheet.first_seat(next((seat for seat, cup in enumerate(cups) if cup), 0)),
            round="one-die" if round_ else None,
            then=write_throws(later),
        )
        return begin(Start(str(rules), sheet.seed, 1, position))


def _later_throw(entry: Entry, first_cups: Sequence[str]) -> Cups:
    """Who loses a die rests on every cup, so rounds can follow each other only if all are known."""
    cups = list(map(_dice_of, entry.piles()))
    if FILLED_IN in "".join((*first_cups, *cups)):
        raise entry.refusal(Flaw.ROUND_OVER)
    if not set("".join(cups)) <= set("123456"):
        raise entry.refusal(Flaw.BAD_CUP)
    return tuple(tuple(map(int, cup)) for cup in cups)


def _check_cups(game: Game, entry: Entry | None) -> None:
    """A later `cups:` line follows a call, and has as many dice as that call left."""
    if entry is None:
        return
    if not game.reveal:
        raise entry._replace(text="cups:").refusal(Flaw.REPEATED_LINE)
    if game.to_act is None:
        with entry.blamed():
            raise IllegalMove(Reason.GAME_OVER)
    if game.cups != _later_throw(entry, ()):
        raise entry.refusal(Flaw.WRONG_CUP_SIZES, f"the cups now hold {game.counts}")


NOTATION = Notation(
    names=(
        *("DICE", "LIARSDICE", "LIARDICE", "DUDO", "PERUDO", "DADOS", "DADOSMENTIROSOS", "CACHO"),
        *("大话骰", "吹牛"),
    ),
    piles="cups",
    find_piles=add_unknown_cups,
    seats=count_seats,
    read=read,
    has_hand_of=has_hand_of,
    heading=heading,
    between=between,
    position=position_of,
)
