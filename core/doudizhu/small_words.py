"""Words that are spelt like cards: the `a` of `two jacks and a 7`, the `o` of `3 o 4`.

Each is rewritten where its neighbours settle what it means, and refused where they do not. This
is the one place where letter case counts, since nobody writes a word as a capital mid-sentence.
"""

import re

from core.errors import IllegalMove, Reason

_CARD = r"(?i:10|[2-9JQK])\b"
_NOUN = (
    r"(?i:single|pair|tripl|trio|straight|airplane|plane|bomb|rocket|black|red|small|little|big"
    r"|joker|deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)"
)
_LINK = r"\b(?i:with|and|plus|plays?|played)\b"
_SPANISH_NOUN = (
    r"(?i:un|par|tr[ií]o|bomba|comod|rey|reina|dama|jota|as|dos|tres|cuatro|cinco|seis|siete|ocho"
    r"|nueve|die)"
)
_SETTLED = (
    (r"(?i)\ban (?=\w)", ""),
    (rf"({_LINK}) [aA] (?={_NOUN})", r"\1 "),
    (rf"(^|, ?)a (?={_NOUN})", r"\1"),
    (rf"({_LINK}) a (?={_CARD}(?: ?[,.!]| {_LINK}|$))", r"\1 "),
    (rf"(^|, ?)a (?={_CARD},? {_LINK})", r"\1"),
    (rf"(?<=\S) y (?=(?:[234] )?{_SPANISH_NOUN})", " + "),
    (rf"\b(?i:de|del|(escalera)(?: de)?) ({_CARD}) a (?=\w)", r"\1 \2 al "),
)
_UNSETTLED = "|".join(
    (
        rf"^A {_NOUN}\w*",
        rf"(?:AND|And|WITH|With) A {_CARD}",  # in capitals throughout
        rf"(?:^|(?<=,)|(?<=, ))a {_CARD}(?=[,.]|$)",
        r"\b(?:10|[3-9])+ a (?:10|[3-9JQKjqk])+\b",  # "from 3 to 7", in Spanish
        r"(?<=\S )o(?= \S)",  # "or"
        r"[02-9JQKAjqka] ?x ?(?:10|[2-9JQKAjqka])",  # "times"
        r"\b[234] As\b",  # so many aces, or a card and an ace
        r"(?i:\b(?:dos|tres|cuatro) (?:dos|tres|seis)\b)",  # whose plural is often left off
        r"^[234] [JQKA](?:,| and) [234] [JQKA]",  # cards, or so many of each
        r"[234][张張](?=[ ,])",  # so many of the next card, or in all
        r"[二三四](?:10|[2-9JQKA])(?![个個张張])",
        r"[0-9JQKA](?:[两二三四][个张]|对)(?=[ ,、]+\S)",  # a count of which card?
    )
)


def settle(text: str) -> str:
    """`text` without its articles. Raises `IllegalMove` for a word that may as well be a card."""
    text = " ".join(text.replace("，", ",").split())
    for pattern, rewritten in _SETTLED:
        text = re.sub(pattern, rewritten, text)
    if unclear := re.search(_UNSETTLED, text) or _article_or_ace(text):
        raise IllegalMove(Reason.UNCLEAR_CARDS, unclear[0].upper())
    return text


def without_first_article(move: str) -> str:
    """An ace and one other card make no play, so `a 5` is a five, as is `A five`."""
    return re.sub(rf"^(?:[aA] (?={_NOUN})|a (?={_CARD}[.!]?$))", "", move.strip())


def _article_or_ace(text: str) -> re.Match[str] | None:
    """Among cards in small letters, as in `k k a 5`, it is an ace. Among words it may not be."""
    other_letters = re.search("[A-Za-z]", re.sub("[BR]J?|[tojqkabrxyzd]", "", text))
    return other_letters and re.search(r"\ba (?!a\b)\w+", text)
