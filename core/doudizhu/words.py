"""Reading cards and moves as people type them, and the stored form of a move."""

import re
from dataclasses import replace

from core.doudizhu.cards import BLACK_JOKER, RANKS, SUITS
from core.doudizhu.moves import CLAIM, DOUBLE, GRAB, HIGHEST_BID, PASS, Bid, Move
from core.doudizhu.plays import Play, play_of
from core.errors import IllegalMove, Reason
from core.text import NUMBERS, PLURALS, spellings, tidy, translate

_SAYINGS: dict[str, Move] = spellings(
    {
        PASS: "PASS|PASSES|P|NO BID|NO GRAB|NO DOUBLE|PASO|PASA|PASAR|NO DOBLO"
        "|过|過|过牌|不出|不要|要不起|不叫|不抢|不搶|不加|不加倍",
        CLAIM: "CLAIM|CLAIMS|RECLAMO|RECLAMA|RECLAMAR|PIDO|叫|叫地主",
        GRAB: "GRAB|GRABS|ROBO|ROBA|ROBAR|ARREBATO|ARREBATAR|抢|搶|我抢|抢地主|搶地主",
        DOUBLE: "DOUBLE|DOUBLES|DOBLO|DOBLA|DOBLAR|DOBLE|加倍",
    }
)
_STORED_BIDS: dict[str, Move] = {str(bid): bid for bid in map(Bid, range(1, HIGHEST_BID + 1))}
_BID = (
    r"(?:BIDS?|PUJ[AO]|PUJAR|APUEST[AO]|PIDO|叫) ?([0-9])(?: ?(?:POINTS?|PUNTOS?|分))?"
    r"|([0-9]) ?(?:POINTS?|PUNTOS?|分)"
)
_CARD_WORDS: dict[str, object] = {
    **NUMBERS,
    **PLURALS,
    **spellings(
        {
            "J": "JACK|JACKS|JOTA|JOTAS|勾|钩",
            "Q": "QUEEN|QUEENS|REINA|REINAS|DAMA|DAMAS|圈",
            "K": "KING|KINGS|REY|REYES|老K",
            "A": "ACE|ACES|AS|ASES|尖",
            "B": "BLACK JOKER|SMALL JOKER|LITTLE JOKER|COMODIN NEGRO|小王|小鬼",
            "R": "RED JOKER|BIG JOKER|COMODIN ROJO|大王|大鬼",
            "BR": "ROCKET|JOKERS|COHETE|COMODINES|王炸|火箭|双王|雙王|大小王|对王",
            # A count of the rank that follows.
            "2个": "PAIR|PAIR OF|A PAIR OF|PAR|PAR DE|UN PAR DE|PAREJA|PAREJA DE"
            "|对|對|对子|一对|一對",
            "3个": "TRIPLET|TRIPLET OF|TRIPLE|TRIO|TRIO DE",
            "4个": "BOMB|BOMB OF|BOMBA|BOMBA DE|炸弹|炸彈",
            "个": "個|张|張",
            "~": "TO|HASTA|到|至",
            " ": "WITH|AND|CON|Y|带|帶|和|SINGLE|STRAIGHT|AIRPLANE|ESCALERA|AVION"
            "|单|顺子|连对|飞机|黑桃|红桃|红心|方块|方片|梅花|草花",
        }
    ),
}
_LETTERS = str.maketrans("0DX", "TRB", " ♠♥♦♣♤♡♢♧-‐–—−+.·")


def parse_ranks(text: str) -> tuple[int, ...]:
    """Reads cards such as `10 j Q`, `♠3 ♥3` or `对3`, in any order, as ranks from low to high."""
    letters = tidy(text)
    if not set(letters) <= set(RANKS):
        letters = _spell_out(letters)
    if not set(letters) <= set(RANKS):
        raise IllegalMove(Reason.NOT_A_MOVE)
    return tuple(sorted(map(RANKS.index, letters)))


def parse_move(text: str) -> Move:
    """Reads `pass`, `bid 2`, `claim`, `grab`, `double` or cards, and their other spellings."""
    plain = tidy(text)
    if plain in _SAYINGS:
        return _SAYINGS[plain]
    if not set(plain) <= set(RANKS) and (match := re.fullmatch(_BID, translate(plain, NUMBERS))):
        return Bid(int(match[1] or match[2]))
    if ranks := parse_ranks(plain):
        return play_of(ranks)
    raise IllegalMove(Reason.NOT_A_MOVE)


def write_move(move: Move) -> str:
    """The stored form: as `str`, with the suits after a colon if they were picked."""
    return f"{move}:{move.suits}" if isinstance(move, Play) and move.suits else str(move)


def read_move(text: str) -> Move:
    plain, _, suits = text.partition(":")
    move = _STORED_BIDS.get(plain) or parse_move(plain)
    if not suits:
        return move
    suited = sum(rank < BLACK_JOKER for rank in move.ranks) if isinstance(move, Play) else 0
    if not isinstance(move, Play) or len(suits) != suited or not set(suits) <= set(SUITS):
        raise IllegalMove(Reason.NOT_A_MOVE)
    return replace(move, suits=suits)


def _spell_out(text: str) -> str:
    """One letter for each card."""
    # "Three kings" and "two 5s" are counts, where "3 K" and "2 5" are two cards.
    counted = r"\b(TWO|THREE|FOUR|DOS|TRES|CUATRO) (?=(?!TRES\b|DOS\b|SEIS\b)\w+['’]?S\b)"
    text = translate(re.sub(counted, r"\1个", text), _CARD_WORDS)
    text = re.sub(r"(?<=[0-9JQKA])['’]?S\b", "", text).replace("10", "T").translate(_LETTERS)
    text = re.sub(r"([1-4])个(.)", lambda found: found[2] * int(found[1]), text)
    return re.sub(r"([3-9TJQKA])~([3-9TJQKA])", _run, text)


def _run(ends: re.Match[str]) -> str:
    low, high = sorted(map(RANKS.index, ends.groups()))
    return RANKS[low : high + 1]
