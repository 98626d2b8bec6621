"""Dou Dizhu as text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from core.doudizhu.cards import RANKS, ranks_of, write_ranks
from core.doudizhu.filling import Laid, Pile, fill
from core.doudizhu.game import EXTRA_CARDS, HAND_SIZE, Game, new_game
from core.doudizhu.moves import CLAIM, DOUBLE, GRAB, PASS, Bid, Move
from core.doudizhu.plays import Play
from core.doudizhu.positions import FACTS, begin, from_deal, from_position
from core.doudizhu.rules import HouseRules
from core.doudizhu.view import SEATS, View
from core.doudizhu.words import parse_move, parse_ranks
from core.errors import Flaw, IllegalMove, ImpossibleGame, Reason
from core.protocols import Notation
from core.sheet import SEAT_LETTERS, Entry, Sheet, seat_of
from core.starts import FILLED_IN, Start, read_position, write_position
from core.text import tidy


class Step(NamedTuple):
    entry: Entry
    move: Move

    @property
    def bids(self) -> bool:
        return isinstance(self.move, Bid) or self.move in (CLAIM, GRAB)


def read(sheet: Sheet) -> Game:
    rules = HouseRules.parse(sheet.read("rules", HouseRules.parse))
    steps = [_step(entry) for entry in sheet.moves]
    if "seed" in sheet.facts and "hands" not in sheet.facts:
        sheet.allow(("hand", "landlord"))
        return _play(_seeded(sheet, rules, steps), steps, sheet)
    whole_deal = "extra" in sheet.facts or FILLED_IN in sheet.need("hands").text
    if whole_deal or "landlord" not in sheet.facts:
        sheet.allow(("hands", "extra", "landlord", "turn"))
        return _read_deal(sheet, rules, steps)
    sheet.allow(("hands", "landlord", "turn", "standing"))
    return _play(_ending(sheet), steps, sheet)


def facts(game: Game) -> dict[str, str]:
    if not game.position:
        return {"seed": game.seed} | ({"hand": str(game.hand)} if game.hand > 1 else {})
    hands, stated = read_position(game.position, FACTS)
    landlord, turn, by = (SEAT_LETTERS[int(stated.get(n, 0))] for n in ("landlord", "turn", "by"))
    extra = stated.get("extra", "")
    if game.landlord in game.known_seats and FILLED_IN in extra:  # twenty cards were typed
        hands[game.landlord] = write_ranks(
            parse_ranks(hands[game.landlord] + extra.replace(FILLED_IN, ""))
        )
    written = {"hands": " / ".join(map(_as_typed, hands))}
    if extra:
        written["extra"] = _as_typed(extra)
    if "landlord" in stated:
        written["landlord"] = landlord
    if "standing" in stated:
        written["standing"] = f"{stated['standing']} by {by}"
    if "turn" in stated and not game.moves and turn != landlord:
        written["turn"] = turn
    if game.seed or game.redeal:
        written["seed"] = game.seed
    return written


def _as_typed(pile: str) -> str:
    return "".join(pile.partition(FILLED_IN)[:2])


def _step(entry: Entry) -> Step:
    with entry.blamed():
        seat_of(entry.name, SEATS)
        return Step(entry, parse_move(entry.text))


def _seeded(sheet: Sheet, rules: HouseRules, steps: Sequence[Step]) -> Game:
    hand = sheet.text("hand") or "1"
    if not re.fullmatch("[1-9][0-9]{0,8}", hand):
        raise sheet.facts["hand"].refusal(Flaw.NOT_UNDERSTOOD, "hands are numbered from 1")
    game = new_game(sheet.seed, int(hand), rules)
    landlord = _given_landlord(sheet, steps)
    if landlord is None:
        return game
    *hands, extra = (write_ranks(ranks_of(pile)) for pile in (*game.hands, game.extra))
    return from_deal(hands, extra, landlord=landlord, seed=game.seed, rules=rules)


def _given_landlord(sheet: Sheet, steps: Sequence[Step]) -> int | None:
    """Of a deal without bids: the seat that is named, or else the first to lay cards."""
    if any(step.bids for step in steps):
        return None
    if "landlord" in sheet.facts:
        return sheet.facts["landlord"].named_seat(SEATS)
    return next((entry.seat for entry, move in steps if isinstance(move, Play)), None)


def _read_deal(sheet: Sheet, rules: HouseRules, steps: Sequence[Step]) -> Game:
    typed = sheet.need("hands")
    with sheet.facts.get("extra", typed).blamed():
        extra = Pile(sheet.text("extra") or FILLED_IN)
        if len(extra) > EXTRA_CARDS or (len(extra) < EXTRA_CARDS and not extra.open):
            raise ImpossibleGame(Flaw.HAND_SIZE, f"there are {EXTRA_CARDS} extra cards")
    with typed.blamed():
        hands = [Pile(text) for text in typed.piles()]
        if len(hands) != SEATS:
            raise typed.refusal(Flaw.SEAT_COUNT, "a deal has three hands; an ending, a landlord")
        given, first = _given_landlord(sheet, steps), sheet.first_seat(SEATS)
        if not steps and given is None:
            given = next((s for s, hand in enumerate(hands) if len(hand) > HAND_SIZE + 2), None)
        landlord = _winner_of_bidding(rules, first, steps) if given is None else given
        plays = [(entry, move.ranks) for entry, move in steps if isinstance(move, Play)]
        shortage = fill(hands, extra, landlord, [Laid(entry.seat, ranks) for entry, ranks in plays])
        turn = first if given is None else None
        position = write_position(map(str, hands), extra=extra, landlord=given, turn=turn)
        game = begin(Start(str(rules), sheet.seed, 1, position))
    try:
        return _play(game, steps, sheet)
    except ImpossibleGame as refusal:
        if shortage and refusal.cause is Reason.CARDS_NOT_HELD:
            entry, rank = plays[shortage[0]][0], RANKS[shortage[1]]
            detail = f"no {rank} is left for {entry.text}"
            raise ImpossibleGame(Flaw.TOO_MANY_OF_A_RANK, detail, rank, entry.line) from None
        raise


def _winner_of_bidding(rules: HouseRules, first: int, steps: Sequence[Step]) -> int | None:
    """Any cards will do for the bidding. A fault in it is told later, in its turn."""
    game = replace(new_game("", rules=rules), to_act=first)
    with suppress(IllegalMove):
        for entry, move in steps:
            game = _pass_until(game, entry.seat, move)
            if game.landlord is not None or game.redeal:
                break
            game = game.play(move)
    return None if game.redeal else game.landlord


def _ending(sheet: Sheet) -> Game:
    typed, standing = sheet.facts["hands"], sheet.facts.get("standing")
    hands = typed.piles()
    with typed.blamed():
        from_position(hands)
        landlord = sheet.facts["landlord"].named_seat(len(hands))
        first = sheet.first_seat(len(hands), landlord)
    if standing is None:
        return from_position(hands, landlord, first)
    with standing.blamed():
        cards, _, letter = tidy(standing.text).partition(" BY ")
        by = seat_of(letter, len(hands)) if letter else None
        return from_position(hands, landlord, first, cards, by)


def _play(game: Game, steps: Sequence[Step], sheet: Sheet) -> Game:
    for entry, move in steps:
        with entry.blamed():
            game = _pass_until(game, seat_of(entry.name, game.seats), move).play(move)
            if game.redeal and "seed" not in sheet.facts:
                raise entry.refusal(Flaw.DEALT_AGAIN, "all three passed")
    named = sheet.facts.get("landlord")
    if named and game.landlord not in (None, named.named_seat(game.seats)):
        raise named.refusal(Flaw.WRONG_LANDLORD, "another seat won the bidding")
    return game


def _pass_until(game: Game, seat: int, move: Move) -> Game:
    """Makes the passes that were left out before `seat`'s move."""
    while game.to_act is not None:
        view = game.view(game.to_act)
        if view.seat == seat and not _comes_later(move, view):
            break
        if view.phase == "playing" and not view.standing:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        game = game.play(PASS)
    return game


def _comes_later(move: Move, view: View) -> bool:
    """Whether passes alone lead from this phase to the one that `move` belongs to."""
    if view.phase == "bidding":
        return bool(view.stake.bid) and (isinstance(move, Play) or move is DOUBLE)
    return view.phase == "doubling" and isinstance(move, Play)


def _ends_line(before: Game, after: Game) -> bool:
    """A line holds the bidding, the doubling or one trick."""
    was, now = before.view(0), after.view(0)
    cleared = now.phase == "playing" and not now.standing
    return cleared or was.phase != now.phase or before.redeal != after.redeal


NOTATION = Notation(
    names=("DOUDIZHU", "DDZ", "FIGHTTHELANDLORD", "CARDS", "CARTAS", "斗地主", "鬥地主"),
    piles="hands",
    read=read,
    facts=facts,
    ends_line=_ends_line,
)
