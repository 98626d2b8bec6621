"""Bids, calls and places in the player's words."""

from core.dice import CALL, EXACT, POINTS_PER_DIE, Bid, Move, Reveal, View
from desktop.parts.seat_labels import SeatLabels
from desktop.ui.formats import chance_text
from desktop.ui.i18n import tr


def dice_text(count: int, face: int) -> str:
    """Such as "4 fives"."""
    return {
        1: tr("%n one(s)", "dice", count),
        2: tr("%n two(s)", "dice", count),
        3: tr("%n three(s)", "dice", count),
        4: tr("%n four(s)", "dice", count),
        5: tr("%n five(s)", "dice", count),
        6: tr("%n six(es)", "dice", count),
    }[face]


def faces_text(face: int) -> str:
    """Such as "fives"."""
    return (
        *(tr("ones", "dice"), tr("twos", "dice"), tr("threes", "dice")),
        *(tr("fours", "dice"), tr("fives", "dice"), tr("sixes", "dice")),
    )[face - 1]


def move_text(move: Move) -> str:
    if isinstance(move, Bid):
        return dice_text(move.quantity, move.face)
    return tr("Exact!") if move == EXACT else tr("Liar!")


def call_of(reveal: Reveal) -> Move:
    return EXACT if reveal.exact else CALL


def said_text(seat: int, move: Move, labels: SeatLabels) -> str:
    if isinstance(move, Bid):
        text = tr("You bid {bid}") if seat == labels.you else tr("{name} bids {bid}")
        return text.format(name=labels.names[seat], bid=move_text(move))
    if move == EXACT:
        text = tr("You call it exact") if seat == labels.you else tr("{name} calls it exact")
    else:
        text = tr("You call") if seat == labels.you else tr("{name} calls")
    return text.format(name=labels.names[seat])


def verdict_text(reveal: Reveal, labels: SeatLabels) -> str:
    if reveal.gainer is not None:
        text = tr("You regain a die") if reveal.gainer == labels.you else tr("{name} regains a die")
        return text.format(name=labels.names[reveal.gainer])
    if reveal.loser is None:
        return tr("Nobody loses a die")
    last = len(reveal.cups[reveal.loser]) == 1
    if reveal.loser == labels.you:
        return tr("You lose your last die") if last else tr("You lose a die")
    text = tr("{name} is out") if last else tr("{name} loses a die")
    return text.format(name=labels.names[reveal.loser])


def truth_text(reveal: Reveal) -> str:
    if reveal.exact:
        return tr("The bid was exact") if reveal.loser is None else tr("The bid was not exact")
    return tr("The bid was true") if reveal.loser == reveal.caller else tr("The bid was false")


def count_text(reveal: Reveal, found: int) -> str:
    if reveal.exact:
        text = tr("Counted {found}, needed exactly {needed}")
    else:
        text = tr("Counted {found}, needed {needed}")
    return text.format(found=found, needed=reveal.bid.quantity)


def total_text(view: View) -> str:
    if view.ones == "plain":
        return tr("%n dice on the table, nothing is wild", "", view.total)
    return tr("%n dice on the table, ones are wild", "", view.total)


def one_die_text(view: View, *, shared: bool = False) -> str:
    if view.counts[view.seat] == 1 and not shared:
        return tr("One-die round: with one die, you may change the face")
    return tr("One-die round: only a player with one die may change the face")


def place_text(place: int) -> str:
    return (
        *(tr("First place"), tr("Second place"), tr("Third place")),
        *(tr("Fourth place"), tr("Fifth place"), tr("Sixth place")),
    )[place - 1]


def seat_text(name: str, count: int) -> str:
    return tr("{name}: %n dice", "", count).format(name=name)


def cup_text(name: str, cup: tuple[int, ...]) -> str:
    return tr("{name}: {dice}", "a lifted cup").format(name=name, dice=", ".join(map(str, cup)))


def odds_text(bid: Bid, chance: float | None) -> str:
    figure = "…" if chance is None else chance_text(chance)
    return tr("{name}: {move}").format(name=move_text(bid), move=figure)


def score_working(place: int, held: int, points: int) -> str:
    if held:
        working = tr("First place {base} + %n dice × {each} = {points} points", "", held)
    else:
        working = tr("Out with %n player(s) still in: {points} points", "", place - 1)
    return working.format(base=points - held * POINTS_PER_DIE, each=POINTS_PER_DIE, points=points)


def found_text(reveal: Reveal) -> str:
    return tr("Found {found}, bid {needed}").format(found=reveal.found, needed=reveal.bid.quantity)
