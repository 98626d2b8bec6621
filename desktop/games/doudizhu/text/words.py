"""Cards, plays and scores in the player's words."""

from collections.abc import Sequence
from dataclasses import replace

from core.doudizhu import (
    BLACK_JOKER,
    CLAIM,
    CLASSIC,
    DOUBLE,
    GRAB,
    PASS,
    RANKS,
    RED_JOKER,
    Bid,
    Card,
    Declaration,
    HouseRules,
    Move,
    Play,
    Reveal,
    Shape,
    Stake,
    View,
)
from desktop.parts.seat_labels import SeatLabels
from desktop.ui.i18n import tr


def index_text(rank: int) -> str:
    """As printed in a card's corner; jokers by name."""
    jokers = {BLACK_JOKER: tr("Black joker"), RED_JOKER: tr("Red joker")}
    return jokers.get(rank) or RANKS[rank].replace("T", "10")


def rank_text(rank: int) -> str:
    return (
        *(tr("three", "card"), tr("four", "card"), tr("five", "card"), tr("six", "card")),
        *(tr("seven", "card"), tr("eight", "card"), tr("nine", "card"), tr("ten", "card")),
        *(tr("jack"), tr("queen"), tr("king"), tr("ace"), tr("two", "card")),
        *(tr("black joker"), tr("red joker")),
    )[rank]


def ranks_text(rank: int) -> str:
    """The plural. Jokers have none."""
    return (
        *(tr("threes", "cards"), tr("fours", "cards"), tr("fives", "cards"), tr("sixes", "cards")),
        *(tr("sevens"), tr("eights"), tr("nines"), tr("tens")),
        *(tr("jacks"), tr("queens"), tr("kings"), tr("aces"), tr("twos", "cards")),
    )[rank]


def card_text(card: Card) -> str:
    if not card.suit:
        return index_text(card.rank)
    text = {
        "c": tr("{rank} of clubs"),
        "d": tr("{rank} of diamonds"),
        "h": tr("{rank} of hearts"),
        "s": tr("{rank} of spades"),
    }[card.suit]
    return text.format(rank=rank_text(card.rank))


def play_text(play: Play) -> str:
    """Such as "Pair of nines" or "Straight 7–J"."""
    if play.rank >= BLACK_JOKER:
        return tr("Rocket") if play.shape is Shape.ROCKET else index_text(play.rank)
    text = {
        Shape.SINGLE: tr("Single {rank}"),
        Shape.PAIR: tr("Pair of {ranks}"),
        Shape.TRIPLET: tr("Three {ranks}"),
        Shape.TRIPLET_WITH_SINGLE: tr("Three {ranks} with a single"),
        Shape.TRIPLET_WITH_PAIR: tr("Three {ranks} with a pair"),
        Shape.STRAIGHT: tr("Straight {run}"),
        Shape.PAIR_RUN: tr("Pair run {run}"),
        Shape.AIRPLANE: tr("Airplane {run}"),
        Shape.AIRPLANE_WITH_SINGLES: tr("Airplane {run} with singles"),
        Shape.AIRPLANE_WITH_PAIRS: tr("Airplane {run} with pairs"),
        Shape.FOUR_WITH_SINGLES: tr("Four {ranks} with two singles"),
        Shape.FOUR_WITH_PAIRS: tr("Four {ranks} with two pairs"),
        Shape.BOMB: tr("Bomb of {ranks}"),
    }[play.shape]
    run = f"{index_text(play.rank)}–{index_text(play.rank + play.length - 1)}"
    return text.format(rank=rank_text(play.rank), ranks=ranks_text(play.rank), run=run)


def move_text(move: Move, bidding: bool = False) -> str:
    if isinstance(move, Play):
        return play_text(move)
    if isinstance(move, Bid):
        return tr("Bid {value}").format(value=move.value)
    if isinstance(move, Declaration):
        return {CLAIM: tr("Claim"), GRAB: tr("Grab"), DOUBLE: tr("Double")}[move]
    return tr("Pass", "instead of bidding") if bidding else tr("Pass")


def choice_text(view: View, move: Move) -> str:
    """A move made from `view`. A pass is named for what it turns down."""
    if move == PASS and view.phase == "doubling":
        return tr("No double")
    if move == PASS and view.phase == "bidding" and view.claimer is not None:
        return tr("No grab")
    return move_text(move, view.phase == "bidding")


def bidding_texts(view: View) -> list[tuple[int, str]]:
    """Each turn of the bidding: its seat, and what was said."""
    return [
        (seat, choice_text(replace(view, bids=view.bids[:at], landlord=None), move))
        for at, (seat, move) in enumerate(view.bids)
    ]


def doubling_texts(view: View) -> list[tuple[int, str]]:
    return [(seat, choice_text(replace(view, doubles=()), move)) for seat, move in view.doubles]


def prompt_text(view: View) -> str:
    """What is wanted of a seat before the cards are played."""
    if view.phase == "doubling":
        if view.seat == view.landlord:
            return tr("Double what you win or lose against both peasants?")
        return tr("Double what you win or lose against the landlord?")
    if view.rules.bidding == "points":
        return tr("Bid to be the landlord, or pass")
    if view.claimer is None:
        return tr("Claim the landlord, or pass")
    if view.claimer == view.seat:
        return tr("Grab the landlord back, and double the stake again?")
    return tr("Grab the landlord, and double the stake?")


def said_text(name: str, move: Move, bidding: bool = False) -> str:
    return tr("{name}: {move}").format(name=name, move=move_text(move, bidding))


def role_text(view: View, seat: int) -> str:
    """As `view`'s seat sees it. Empty during the bidding."""
    if view.landlord is None:
        return ""
    if seat == view.landlord:
        return tr("Landlord")
    return tr("Partner") if seat == view.partner else tr("Peasant")


def landlord_text(landlord: int, labels: SeatLabels) -> str:
    if landlord == labels.you:
        return tr("You are the landlord")
    return tr("{name} is the landlord").format(name=labels.names[landlord])


def stake_text(stake: Stake, rules: HouseRules = CLASSIC) -> str:
    """The working, such as "Bid 2 × bomb 2 × spring 2 = 8". Each language places its own ×."""
    if not stake.bid:
        return tr("No bid yet")
    base = tr("Base 1") if rules.bidding == "grab" else move_text(Bid(stake.bid))
    doublings = (
        (stake.grabs, tr("× grab 2") if stake.grabs == 1 else tr("× grabs {factor}")),
        (stake.bombs, tr("× bomb 2") if stake.bombs == 1 else tr("× bombs {factor}")),
        (stake.rocket, tr("× rocket 2")),
        (stake.spring, tr("× spring 2")),
        (stake.anti_spring, tr("× anti-spring 2")),
    )
    factors = [text.format(factor=2**count) for count, text in doublings if count]
    return " ".join([base, *factors, f"= {stake.value}"]) if factors else base


def own_stake(view: View) -> int:
    """The stake that a seat is shown: once anyone has doubled, all that it wins or loses."""
    if view.landlord is None or not view.stake.doubled:
        return view.stake.value
    return view.stake.by_seat(view.landlord, view.seats)[view.seat]


def doubles_text(stake: Stake, names: Sequence[str]) -> str:
    """Such as "Doubled: You ×2, Hua ×2". Empty if nobody did."""
    doublers = ", ".join(f"{names[seat]}\N{NO-BREAK SPACE}×2" for seat in sorted(stake.doubled))
    return doublers and tr("Doubled: {names}").format(names=doublers)


def share_text(stake: Stake, seat: int, landlord: int, seats: int) -> str:
    """How a seat's score follows from the stake."""
    if seat == landlord:
        shares = (n for s, n in enumerate(stake.by_seat(landlord, seats)) if s != landlord)
        return tr("Landlord: {sum}").format(sum=" + ".join(map(str, shares)))
    doubles = {seat: tr("× own double 2"), landlord: tr("× landlord’s double 2")}
    factors = (text for doubler, text in doubles.items() if doubler in stake.doubled)
    return " ".join([tr("Peasant: {stake}").format(stake=stake.value), *factors])


def winners_text(reveal: Reveal) -> str:
    return tr("The landlord wins") if reveal.landlord_won else tr("The peasants win")


def victory_text(view: View, reveal: Reveal, labels: SeatLabels) -> str:
    """Empty if there is nothing to celebrate."""
    if labels.shared:
        someone_won = any(reveal.scores[seat] > 0 for seat in labels.people)
        return winners_text(reveal) if someone_won else ""
    if reveal.scores[view.seat] <= 0:
        return ""
    return tr("You win!") if view.partner is None else tr("You and your partner win!")
