"""A game as text. docs/notation.md describes it."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from core.errors import Flaw, IllegalMove, ImpossibleGame
from core.games import GAMES
from core.options import CLASSIC
from core.protocols import Game, Notation, Rules
from core.sheet import SEAT_LETTERS, Sheet, read_sheet
from core.text import plain


def read_game(text: str) -> Game:
    """The game after its last move. `ImpossibleGame` gives the line and the cause of a refusal."""
    sheet = read_sheet(text)
    return _notation_of(sheet).read(sheet)


def write_game(game: Game, *, abandoned: bool = False) -> str:
    """A seed gives every card away, so a dealt game must be over for seat 0, or `abandoned`."""
    start = game.start
    if not (start.position or abandoned or game.is_over_for(0)):
        raise ImpossibleGame(Flaw.UNFINISHED, "a dealt game is written only once it is over")
    rules = rules_of(game)
    if rules.notation is None:
        raise ImpossibleGame(Flaw.UNKNOWN_GAME, f"{rules.name} has no notation")
    facts = {"game": rules.name} | ({} if start.rules == CLASSIC else {"rules": start.rules})
    notation = rules.notation
    facts |= notation.facts(game)
    if "seed" in facts:
        facts["seed"] = quote(facts["seed"])
    heading = (f"{name}: {text}".strip() for name, text in facts.items())
    return "\n".join([*heading, *_move_lines(rules, notation, game), ""])


def rules_of(game: Game) -> Rules:
    return next(rules for rules in GAMES.values() if type(game.rules) is rules.house_rules)


def _notation_of(sheet: Sheet) -> Notation:
    notations = [rules.notation for rules in GAMES.values() if rules.notation]
    if "game" not in sheet.facts:
        for notation in notations:
            if notation.piles in sheet.facts:
                return notation
    entry = sheet.need("game")
    name = re.sub(r"\W", "", plain(entry.text).upper())
    for notation in notations:
        if name in notation.names:
            return notation
    raise entry.refusal(Flaw.UNKNOWN_GAME)


def _move_lines(rules: Rules, notation: Notation, game: Game) -> Iterator[str]:
    position, line = rules.begin(game.start), []
    try:
        for move in game.moves:
            line.append(f"{SEAT_LETTERS[position.to_act or 0]}: {move}")
            before, position = position, position.play(move)
            if notation.ends_line(before, position):
                yield "; ".join(line)
                line = []
    except IllegalMove:
        pass  # told below
    if position != game:
        raise ImpossibleGame(Flaw.BAD_POSITION, "the game does not follow from its start")
    if line:
        yield "; ".join(line)
