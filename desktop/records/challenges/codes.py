"""Challenge codes: some deals, and one person's play of them. See docs/matches.md."""

import re
from dataclasses import dataclass

import ai
from core import Start
from core.options import CLASSIC
from desktop.records.codes.packing import Packer, Unpacker, pack_moves, unpack_moves
from desktop.records.codes.sealing import CodeRefused, Format, Refusal, seal, unseal
from desktop.records.dailies.codes import LONGEST_NAME, tidy_name
from desktop.records.matches.deals import EDITION_DIGITS, Deals
from desktop.records.matches.rows import MARK_BYTES
from desktop.records.slots import Counting, Slot
from desktop.records.tables import PERSON, Record

# These are the format, and never change. A base leaves room for what a later version may add.
_GAMES = ("dice", "doudizhu")
_GAME_BASE = _SEAT_BASE = _DEAL_BASE = 16
_HAND_BITS = 31
_LONGEST_RULES, _LONGEST_WORD, _LONGEST_SEED = 127, 15, 63
_SEED_ALPHABETS = ("0123456789abcdef", "0123456789abcdefghijklmnopqrstuvwxyz-")
_HEX = _SEED_ALPHABETS[0]


@dataclass(frozen=True)
class Challenge:
    """An answer is one too: the same deals, with the friend's play."""

    deals: Deals
    edition: str  # of the opponents that were played against
    mark: str  # random, and the same on all of one person's codes for these deals
    plays: tuple[Record, ...]
    name: str = ""
    portrait: str = ""


def can_carry(record: Record) -> bool:
    """Whether it is finished, was dealt from a seed, and had bots in all other seats."""
    game, start = record.slot.game, record.start
    seeded = re.fullmatch(f"[{_SEED_ALPHABETS[-1]}]{{1,{_LONGEST_SEED}}}", start.seed)
    if game not in _GAMES or not seeded or start.position or start.hand >> _HAND_BITS:
        return False
    against_bots = set(record.opponents) <= set(ai.bots.opponents(game))
    return against_bots and not record.forfeit and record.replay().is_over_for(record.seat)


def write_code(challenge: Challenge) -> str:
    deals, packer = challenge.deals, Packer()
    packer.put(_GAMES.index(deals.game), _GAME_BASE)
    _pack_letters(packer, challenge.edition + challenge.mark, _HEX)
    packer.put_text(tidy_name(challenge.name), LONGEST_NAME)
    packer.put_text(challenge.portrait, _LONGEST_WORD)
    rules = deals.starts[0].rules
    packer.put_text("" if rules == CLASSIC else rules, _LONGEST_RULES)
    packer.put(len(deals.players), _SEAT_BASE)
    for player in deals.players:
        packer.put_text(player, _LONGEST_WORD)
    packer.put(len(deals), _DEAL_BASE)
    for start in deals.starts:
        _pack_start(packer, start)
    for dealt, play in zip(deals.games(), challenge.plays, strict=True):
        packer.put(play.assisted, 2)
        pack_moves(packer, dealt, play.replay().moves)
    return seal(packer.number(), Format.CHALLENGE)


def read_code(code: str) -> Challenge:
    """Replays a code under the rules. Whether the opponents agree is for `exchange` to say."""
    return unseal(code, Format.CHALLENGE, _unpack)


def _unpack(unpacker: Unpacker) -> Challenge:
    if (number := unpacker.take(_GAME_BASE)) >= len(_GAMES):
        raise CodeRefused(Refusal.NEWER_FORMAT)
    edition = _unpack_letters(unpacker, EDITION_DIGITS, _HEX)
    mark = _unpack_letters(unpacker, 2 * MARK_BYTES, _HEX)
    name, portrait = unpacker.take_text(LONGEST_NAME), unpacker.take_text(_LONGEST_WORD)
    deals, plays = _unpack_deals(unpacker, _GAMES[number]), []
    for dealt in deals.games():
        assisted = bool(unpacker.take(2))
        end = unpack_moves(unpacker, dealt, deals.players.index(PERSON))
        plays.append(deals.record(Slot(deals.game, Counting.CHALLENGE), end, assisted))
    unpacker.finish()
    return Challenge(deals, edition, mark, tuple(plays), tidy_name(name), tidy_name(portrait))


def _unpack_deals(unpacker: Unpacker, game: str) -> Deals:
    rules = unpacker.take_text(_LONGEST_RULES) or CLASSIC
    players = tuple(unpacker.take_text(_LONGEST_WORD) for _ in range(unpacker.take(_SEAT_BASE)))
    starts = tuple(_unpack_start(unpacker, rules) for _ in range(unpacker.take(_DEAL_BASE)))
    deals = Deals(game, starts, players)
    try:
        deals.check()
    except ValueError as cause:  # rules, opponents or a length that this version does not have
        raise CodeRefused(Refusal.NEWER_FORMAT) from cause
    return deals


def _pack_start(packer: Packer, start: Start) -> None:
    wide = not set(start.seed) <= set(_HEX)
    packer.put(len(start.seed), _LONGEST_SEED + 1)
    packer.put(wide, 2)
    _pack_letters(packer, start.seed, _SEED_ALPHABETS[wide])
    packer.put(bits := start.hand.bit_length(), _HAND_BITS + 1)
    packer.put(start.hand, 2**bits)


def _unpack_start(unpacker: Unpacker, rules: str) -> Start:
    length = unpacker.take(_LONGEST_SEED + 1)
    seed = _unpack_letters(unpacker, length, _SEED_ALPHABETS[unpacker.take(2)])
    return Start(rules, seed, unpacker.take(2 ** unpacker.take(_HAND_BITS + 1)))


def _pack_letters(packer: Packer, text: str, alphabet: str) -> None:
    for letter in text:
        packer.put(alphabet.index(letter), len(alphabet))


def _unpack_letters(unpacker: Unpacker, length: int, alphabet: str) -> str:
    return "".join(alphabet[unpacker.take(len(alphabet))] for _ in range(length))
