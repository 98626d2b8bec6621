"""Cards as people write them: none is dropped or invented."""

import random

import pytest

from core import IllegalMove, Reason
from core.doudizhu import RANKS, from_position, parse_move, parse_ranks, write_ranks
from core.text import tidy

ENGLISH = "three four five six seven eight nine ten jack queen king ace two".split()  # noqa: SIM905
SPANISH = "tres cuatro cinco seis siete ocho nueve diez jota reina rey as dos".split()  # noqa: SIM905
CHINESE = "三四五六七八九十勾圈K尖二"
JOKERS = {
    "B": ("B", "X", "Y", "BJ", "小王", "black joker", "comodín negro"),
    "R": ("R", "D", "Z", "RJ", "大王", "red joker", "comodín rojo"),
}
STRAYS = ("S", "1", "H", "王", "joker", "or", "of", "kings", "@", "个")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *(("Y3", "3B"), ("Y 3", "3B"), ("2 Y Z", "2BR"), ("z", "R"), ("9OJ", "9TJ")),
        *(("RJ 3", "3R"), ("bj,rj", "BR"), ("RJBJ", "BR"), ("R J 3", "3JR"), ("3JR", "3JR")),
        *(("3-10", "3456789T"), ("顺子 3–10", "3456789T"), ("10 - A, 2", "TJQKA2")),
        *(("3-5-9-K", "359K"), ("3-4", "34"), ("333-55", "33355"), ("33-55", "334455")),
        *(("炸弹 6666", "6666"), ("炸弹 6 6 6 6", "6666"), ("6炸", "6666"), ("对33", "33")),
        *(("连对345", "334455"), ("连对 3–5", "334455"), ("飞机 333444 带 9 K", "3334449K")),
        *(("2 kings", "KK"), ("three 6s with a four", "4666")),
        *(("two jacks and a 7", "7JJ"), ("KK and a 5", "5KK"), ("a 7 and two jacks", "7JJ")),
        *(
            ("k k a 5", "5KKA"),
            ("a k q", "QKA"),
            ("j q k a 2 BJ", "JQKA2B"),
            ("K and an A", "KA"),
        ),
        *(("3333 with A 5", "33335A"), ("333 with a a", "333AA"), ("a pair of 9s, a king", "99K")),
        *(("escalera de 3 a 7", "34567"), ("K y 2 ases", "KAA"), ("两K 仨5", "555KK")),
        *(("rey y as", "KA"), ("A 对3", "33A"), ("K A black joker", "KAB")),
        *(("三带一 6664", "4666"), ("三个6带一个4", "4666"), ("666带2", "6662"), ("出对3", "33")),
    ],
)
def test_cards_are_read(typed, cards):
    assert write_ranks(parse_ranks(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "word", "why"),
    [
        ("32S", "32S", Reason.NOT_A_MOVE),
        ("3 4 1", "1", Reason.NOT_A_MOVE),
        ("3 4 with luck", "LUCK", Reason.NOT_A_MOVE),
        ("3s 4", "3S", Reason.UNCLEAR_CARDS),
        ("3 y 4", "Y", Reason.UNCLEAR_CARDS),
        ("5 RJ3", "RJ3", Reason.UNCLEAR_CARDS),
        ("3-5 K", "3-5", Reason.UNCLEAR_CARDS),
        ("10-2", "10-2", Reason.UNCLEAR_CARDS),
        ("3to7", "3TO7", Reason.UNCLEAR_CARDS),
        ("three K", "THREE K", Reason.UNCLEAR_CARDS),
        ("A pair of 9s", "A PAIR", Reason.UNCLEAR_CARDS),
        *((text, "A 5", Reason.UNCLEAR_CARDS) for text in ("a 5", "KK a 5", "k k, a 5")),
        ("two jacks, a 7", "A 7", Reason.UNCLEAR_CARDS),
        ("KK AND A 5", "AND A 5", Reason.UNCLEAR_CARDS),
        ("A king", "A KING", Reason.UNCLEAR_CARDS),
        ("3 a 7, K", "3 A 7", Reason.UNCLEAR_CARDS),
        ("2 K and 3 Q", "2 K AND 3 Q", Reason.UNCLEAR_CARDS),
        ("3张 3 5 K", "3张", Reason.UNCLEAR_CARDS),
        ("3 o 4", "O", Reason.UNCLEAR_CARDS),
        ("K x2", "K X2", Reason.UNCLEAR_CARDS),
        ("dos seis", "DOS SEIS", Reason.UNCLEAR_CARDS),
        ("三K 5", "三K", Reason.UNCLEAR_CARDS),
        ("K两张 5", "K两张", Reason.UNCLEAR_CARDS),
        ("2 王", "王", Reason.UNCLEAR_CARDS),
        ("对34", "对 34", Reason.UNCLEAR_CARDS),
        *((text, text, Reason.SPARES_NOT_NAMED) for text in ("三个6带一", "三三三带一", "666带二")),
    ],
)
def test_what_is_unknown_or_unclear_is_refused_by_name(typed, word, why):
    with pytest.raises(IllegalMove) as refused:
        parse_ranks(typed)
    assert (refused.value.text, refused.value.reason) == (word, why)


def test_a_joker_beside_a_jack_is_two_cards_in_a_play_and_from_a_program():
    assert [str(parse_move(text)) for text in ("BJJJ", "RJ", "RJ3333")] == ["JJJB", "R", "3333JR"]
    assert from_position(["RJ3", "4"]) == from_position(["3JR", "4"])


def test_the_article_in_a_move_is_no_ace():
    moves = "333 with a 5", "three 3s and a 5", "a 5", "A five", "plays a 5", "a a"
    assert [str(parse_move(text)) for text in moves] == ["3335", "3335", "5", "5", "5", "AA"]
    with pytest.raises(IllegalMove):
        parse_move("333 444 and a 5")


def spelt(chance, letter):
    """One way to write some cards of a rank, and those cards."""
    if letter in JOKERS:
        return chance.choice(JOKERS[letter]), letter
    rank, face = (
        RANKS.index(letter),
        chance.choice(("T", "10", "0", "O")) if letter == "T" else letter,
    )
    count, printed = chance.randint(2, 4), letter.replace("T", "10")
    shape = ("pair of", "triplet", "bomb of", "对", "三个", "炸弹")[count - 2 :: 3]
    return chance.choice(
        [
            *((one, letter) for one in (face, f"♥{face}", ENGLISH[rank], SPANISH[rank])),
            (CHINESE[rank], letter),
            (face * count, letter * count),
            (f"{count}个{face}", letter * count),
            (f"{chance.choice(shape)} {face * chance.choice((1, count))}", letter * count),
            (f"{ENGLISH[(count - 3) % 13]} {printed}'s", letter * count),
        ]
    )


def test_every_card_of_a_text_is_read_or_else_a_word_of_it_is_refused():
    chance, read = random.Random(25), 0
    for _ in range(3000):
        pieces = [spelt(chance, letter) for letter in chance.sample(RANKS, chance.randint(1, 6))]
        words = [word for word, _ in pieces]
        if stray := chance.random() < 0.2 and chance.choice(STRAYS):
            words.insert(0, stray)
        text = chance.choice((" ", ", ", "，", "、", "  ")).join(words)
        try:
            ranks = parse_ranks(text)
        except IllegalMove as refusal:
            assert refusal.text and refusal.text.replace(" ", "") in tidy(text).replace(" ", ""), (
                text
            )
        else:
            read += 1
            assert not stray, text
            assert sorted(write_ranks(ranks)) == sorted("".join(cards for _, cards in pieces)), text
    assert read > 2000
