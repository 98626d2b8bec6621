"""A reason's figures as words that fit into the coach's sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from ai.coach import Figure
from ai.coach.doudizhu.facts import body_of, spares_of, top_of
from ai.coach.doudizhu.ideas.short_hand import ANY_RANK
from ai.coach.doudizhu.kinds import Doubler
from ai.coach.doudizhu.plan import Role
from core import IllegalMove
from core.doudizhu import BLACK_JOKER, PASS, Bid, Move, Play, Shape, View, parse_ranks, play_of
from core.doudizhu.plays import PATTERNS, STAR
from desktop.games.doudizhu.text import words
from desktop.parts.coach_text import UNKNOWN
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr

HYPHEN = "\N{NON-BREAKING HYPHEN}"
# Chinese sets a space between its characters and a letter or figure.
MIXED_SCRIPTS = re.compile("(?<=[一-鿿])(?=[A-Za-z0-9+−])|(?<=[A-Za-z0-9%])(?=[一-鿿])")
# No line should end between a number and its unit, or "play" and its cards.
BINDING_SPACE = re.compile("(?<=[0-9]) (?=[手局张分点])|(?<=出) ")


def filled(pattern: str, phrases: Mapping[str, str]) -> str:
    """Each sentence that begins with a move gets its capital."""
    given = defaultdict(lambda: UNKNOWN, phrases)
    for move in ("played", "better"):
        given[move.title()] = given[move][:1].upper() + given[move][1:]
        pattern = f". {pattern}".replace(f". {{{move}}}", f". {{{move.title()}}}")[2:]
    spaced = re.sub("(?<=[。：]) ", "", MIXED_SCRIPTS.sub(" ", pattern.format_map(given)))
    return BINDING_SPACE.sub("\N{NO-BREAK SPACE}", spaced)


def phrases_for(figures: Mapping[str, Figure], names: Sequence[str]) -> dict[str, str]:
    """By the figures' names; but a `seat` gives a `name`."""
    found = {}
    shares = [it for key, it in figures.items() if key.endswith("often") and isinstance(it, float)]
    is_close = len(shares) == 2 and abs(round(10 * shares[0]) - round(10 * shares[1])) < 2
    often = finer_often_text if is_close else often_text
    for key, figure in figures.items():
        if key in ("part", "plain"):  # which no sentence quotes
            continue
        if key == "doubler":
            found[key] = _doubler_text(figure)
        elif key == "plan":
            partner = figures.get("finisher_seat")
            found[key] = plan_text(str(figure), None if partner is None else names[int(partner)])
        elif key.endswith("_hand"):
            found[key] = hand_text(str(figure))
        elif isinstance(figure, str):
            found[key] = cards_text(figure)
        elif key.endswith("seat"):
            found[key.replace("seat", "name")] = names[int(figure)]
        elif isinstance(figure, float):
            found[key] = chance_text(figure) if key.endswith("chance") else often(figure)
        else:
            found[key] = _counted_text(key, figure)
    return found


def _counted_text(key: str, count: int) -> str:
    if key.endswith("cards_left"):
        return tr("%n card(s)", "", count)
    if key in ("plays", "open_plays"):
        return tr("%n play(s)", "", count)
    return {"loose": loose_text, "winners": winners_text}.get(key, str)(count)


def often_text(share: float) -> str:
    """Of the guessed deals, in tenths."""
    tenths = round(10 * share)
    if tenths >= 10:
        return tr("in every deal") if share == 1 else tr("in nearly every deal")
    if tenths <= 0:
        return tr("hardly ever", "of deals") if share else tr("never", "of deals")
    return tr("in %n deal(s) of 10", "", tenths)


def finer_often_text(share: float) -> str:
    """For two shares that tenths would hardly tell apart."""
    hundredths = round(100 * share)
    return tr("in %n deal(s) of 100", "", hundredths) if 0 < hundredths < 100 else often_text(share)


def loose_text(count: int) -> str:
    return tr("%n loose play(s)", "", count) if count else tr("no loose plays")


def winners_text(count: int) -> str:
    return tr("%n sure winner(s)", "", count) if count else tr("no sure winners")


def _doubler_text(doubler: Figure) -> str:
    return {
        Doubler.OWN_BOMB.value: tr("your own bomb"),
        Doubler.SPRING.value: tr("a spring"),
    }.get(str(doubler), UNKNOWN)


def move_phrase(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return tr("the {cards}", "a move").format(cards=play_phrase(move))
    if isinstance(move, Bid):
        return tr("a bid of {value}").format(value=move.value)
    if move == PASS and view.phase != "doubling":
        return tr("a pass") if view.phase == "playing" else tr("a pass", "instead of bidding")
    return tr("“{move}”").format(move=words.choice_text(view, move))


def play_phrase(play: Play) -> str:
    """Such as "A‑A‑A‑5", "7–J" or "red joker"."""
    if play.stand_ins:
        return tr("{cards} (wild as {ranks})").format(
            cards=play_phrase(replace(play, stand_ins=())),
            ranks=words.stand_ins_text(play),
        )
    if play.shape is Shape.ROCKET:
        return tr("rocket")
    if play.shape is Shape.STRAIGHT:
        dash = "\N{WORD JOINER}–\N{WORD JOINER}"
        run = dash.join(map(words.index_text, (play.rank, top_of(play))))
        return tr("straight {run}").format(run=run)
    ranks = *body_of(play), *spares_of(play)
    cards = (words.rank_text(r) if r >= BLACK_JOKER else words.index_text(r) for r in ranks)
    if play.length > 1 and PATTERNS[play.shape].width == 3:
        return tr("airplane {cards}").format(cards=HYPHEN.join(cards))
    return HYPHEN.join(cards)


def _read_play(written: str) -> Play:
    stand_ins = parse_ranks("".join(re.findall(rf"(.)\{STAR}", written)))
    return replace(play_of(parse_ranks(written.replace(STAR, ""))), stand_ins=stand_ins)


def cards_text(written: str) -> str:
    """Plays in notation, with spaces between them. Singles of one rank are named together."""
    try:
        held = [(_read_play(cards), len([*same])) for cards, same in groupby(written.split())]
    except IllegalMove:
        return UNKNOWN
    return _listed([HYPHEN.join([play_phrase(play)] * count) for play, count in held])


def hand_text(outline: str) -> str:
    """Such as "the A‑A and two singles"."""
    named = [it for it in outline.split() if ANY_RANK not in it]
    others = Counter(len(it) for it in outline.split() if ANY_RANK in it)
    sets = {
        (1, 1): tr("a single"),
        (1, 2): tr("two singles"),
        (1, 3): tr("three singles"),
        (1, 4): tr("four singles"),
        (2, 1): tr("a pair"),
        (2, 2): tr("two pairs"),
        (2, 3): tr("three pairs"),
        (3, 1): tr("a triplet"),
        (3, 2): tr("two triplets"),
        (4, 1): tr("a bomb"),
    }
    cards = [cards_text(it) for it in named]
    cards[:1] = (tr("the {cards}", "held").format(cards=it) for it in cards[:1])
    return _listed([*cards, *(sets.get(it, UNKNOWN) for it in others.items())])


def plan_text(written: str, partner: str | None) -> str:
    """Its steps, as things to do. It ends on the seat's last play, or with the `partner`."""
    try:
        steps = [(Role(it[0]), play_phrase(_read_play(it[1:]))) for it in written.split()]
    except (IllegalMove, ValueError):
        return UNKNOWN
    if partner is not None:
        last = tr("let {name} go out").format(name=partner)
    else:
        last = tr("go out with your {cards}").format(cards=steps.pop()[1] if steps else UNKNOWN)
    patterns = {
        Role.LEADS: tr("lead your {cards}"),
        Role.WINS: tr("win the lead with your {cards}"),
        Role.FOLLOWS: tr("follow with your {cards}"),
    }
    clauses = [
        patterns[role].format(cards=tr(", then ").join(play for _, play in alike))
        for role, alike in groupby(steps, key=itemgetter(0))
    ]
    first = tr(", ", "between steps").join(clauses)
    return tr("{steps}, and then {last}").format(steps=first, last=last) if first else last


def _listed(plays: Sequence[str]) -> str:
    if len(plays) < 2:
        return "".join(plays)
    most = tr(", ", "between cards").join(plays[:-1])
    return tr("{most} and {last}").format(most=most, last=plays[-1])
