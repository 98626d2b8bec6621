"""Reading a move at dice, as people type it."""

import re

from core.dice.moves import BIDS, CALL, EXACT, Bid, Move
from core.errors import IllegalMove, Reason
from core.text import NUMBERS, PLURALS, spellings, tidy, translate

_CALLS: dict[str, Move] = spellings(
    {
        CALL: "CALL|CALLS|CALLED|CALL LIAR|CALLS LIAR|I CALL|LIAR|LIE|BLUFF|CHALLENGE|DOUBT"
        "|DUDO|LO DUDO|DUDA|DUDAR|MENTIRA|MENTIROSO|MIENTES|开|開|开盅|開盅|开你|我开|不信",
        EXACT: "EXACT|EXACTLY|EXACT CALL|SPOT ON|SPOT-ON|CALZA|CALZO|CALZAR|EXACTO|JUSTO"
        "|正好|刚好|剛好|恰好",
    }
)
_USUAL = _CALLS | {str(bid).upper(): bid for bid in BIDS}  # read without compiling a pattern
_LARGE_NUMBERS = spellings(
    {
        11: "ELEVEN|ONCE|十一",
        12: "TWELVE|DOCE|十二",
        13: "THIRTEEN|TRECE|十三",
        14: "FOURTEEN|CATORCE|十四",
        15: "FIFTEEN|QUINCE|十五",
        16: "SIXTEEN|DIECISEIS|十六",
        17: "SEVENTEEN|DIECISIETE|十七",
        18: "EIGHTEEN|DIECIOCHO|十八",
        19: "NINETEEN|DIECINUEVE|十九",
        20: "TWENTY|VEINTE|二十",
        21: "VEINTIUN",
        30: "THIRTY|TREINTA|三十",
    }
) | {
    twenty + word: 20 + number
    for word, number in NUMBERS.items()
    for twenty in (("TWENTY ", "TWENTY-", "VEINTI") if word.isascii() else ("二十",))
    if number < 10
}
_FACES = spellings(
    {
        1: "ONES|ACE|ACES|AS|ASES|UNOS|幺|⚀",
        2: "TONTO|TONTOS|⚁",
        3: "TREN|TRENES|⚂",
        4: "CUADRA|CUADRAS|⚃",
        5: "QUINA|QUINAS|⚄",
        6: "SENA|SENAS|⚅",
    }
)
_WORDS = {word: f" {n}" for word, n in (NUMBERS | _LARGE_NUMBERS | PLURALS | _FACES).items()}
_BID = (
    r"(?:(?:I )?BIDS?|SAYS?|DICE|DIGO|APUESTO|APUESTA|APOSTAR|HAY|叫)? *"
    r"([0-9]+)(?: *(?:[X×*✕✖个個-]|OF|DE) *| +)([0-9])(?:['’]?S|点|點)?"
)


def parse_move(text: str) -> Move:
    """Reads `4x5`, `call` or `exact`, and such spellings as `four fives`, `四个五` and `¡dudo!`."""
    plain = tidy(text)
    if plain in _USUAL:
        return _USUAL[plain]
    if match := re.fullmatch(_BID, plain) or re.fullmatch(_BID, translate(plain, _WORDS)):
        return Bid(int(match[1]), int(match[2]))
    raise IllegalMove(Reason.NOT_A_MOVE)
