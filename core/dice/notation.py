"""Liar's Dice as text."""

import re
from dataclasses import replace

from core.dice.game import Game, throw
from core.dice.moves import MOST_SEATS, Bid
from core.dice.positions import begin
from core.dice.rules import HouseRules
from core.dice.words import parse_move
from core.errors import Flaw, IllegalMove, Reason
from core.protocols import Notation
from core.sheet import SEAT_LETTERS, Sheet, seat_of
from core.starts import FILLED_IN, Start, read_position, write_position
from core.text import tidy

EMPTY_CUP = "-"
ONE_DIE_ROUND = ("ONEDIE", "ONEDIEROUND", "PALIFICO")
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", " -–—")


def read(sheet: Sheet) -> Game:
    rules = sheet.read("rules", HouseRules.parse)
    if "seed" in sheet.facts and "cups" not in sheet.facts:
        sheet.allow(())
        game = begin(Start(rules, sheet.seed))
    else:
        sheet.allow(("cups", "turn", "round"))
        game = _set_up(sheet, HouseRules.parse(rules))
    for entry in sheet.moves:
        with entry.blamed():
            if game.reveal and "seed" not in sheet.facts:
                raise entry.refusal(Flaw.ROUND_OVER)
            if game.to_act not in (None, seat_of(entry.name, game.seats)):
                raise IllegalMove(Reason.NOT_YOUR_TURN)
            game = game.play(parse_move(entry.text))
    return game


def facts(game: Game) -> dict[str, str]:
    if not game.position:
        return {"seed": game.seed}
    cups, stated = read_position(game.position, ("turn", "round"))
    parts = (cup.partition(FILLED_IN) for cup in cups)
    written = {"cups": " / ".join(a + FILLED_IN * len(b) or EMPTY_CUP for a, _, b in parts)}
    if "round" in stated:
        written["round"] = "one die"
    if not game.moves:
        written["turn"] = SEAT_LETTERS[game.to_act or 0]
    if game.seed or not all(isinstance(move, Bid) for move in game.moves[:-1]):
        written["seed"] = game.seed
    return written


def _set_up(sheet: Sheet, rules: HouseRules) -> Game:
    entry, round_ = sheet.need("cups"), sheet.facts.get("round")
    if round_ and re.sub(r"\W", "", round_.text.upper()) not in ONE_DIE_ROUND:
        raise round_.refusal(Flaw.NOT_UNDERSTOOD, "the only kind of round is `one die`")
    with entry.blamed():
        cups = [tidy(cup).translate(_PIPS) for cup in entry.piles()]
        if not 2 <= len(cups) <= MOST_SEATS:
            raise entry.refusal(Flaw.SEAT_COUNT, f"a table has 2 to {MOST_SEATS} cups")
        if "seats" not in sheet.text("rules").lower():
            rules = replace(rules, seats=len(cups))
        filling = throw("filled in", 1, [cup.count(FILLED_IN) for cup in cups])
        piles = (
            cup.replace(FILLED_IN, "") + FILLED_IN + "".join(map(str, dice)) if dice else cup
            for cup, dice in zip(cups, filling, strict=True)
        )
        first = sheet.first_seat(len(cups), next((s for s, cup in enumerate(cups) if cup), 0))
        position = write_position(piles, turn=first, round="one-die" if round_ else None)
        return begin(Start(str(rules), sheet.seed, 1, position))


NOTATION = Notation(
    names=("DICE", "LIARSDICE", "LIARDICE", "DUDO", "PERUDO", "DADOS", "CACHO", "大话骰", "吹牛"),
    piles="cups",
    read=read,
    facts=facts,
    ends_line=lambda _before, after: after.reveal is not None,
)
