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
    Bomb,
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


def card_text(card: Card, wild: int | None = None) -> str:
    if card.rank == wild:
        return tr("wild {rank}").format(rank=rank_text(card.rank))
    if not card.suit:
        return index_text(card.rank)
    text = {
        "c": tr("{rank} of clubs"),
        "d": tr("{rank} of diamonds"),
        "h": tr("{rank} of hearts"),
        "s": tr("{rank} of spades"),
    }[card.suit]
    return text.format(rank=rank_text(card.rank))


def play_text(play: Play, wild: int | None = None) -> str:
    """Such as "Pair of nines" or "Straight 7–J"."""
    if play.rank >= BLACK_JOKER:
        return tr("Rocket") if play.shape is Shape.ROCKET else index_text(play.rank)
    if play.bomb_kind(wild) is Bomb.WILD:
        return tr("Four wild cards")
    if wild is not None and play.bomb_kind(wild) is Bomb.HARD:
        return tr("Hard bomb of {ranks}").format(ranks=ranks_text(play.rank))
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
        Shape.BOMB: tr("Soft bomb of {ranks}") if play.stand_ins else tr("Bomb of {ranks}"),
    }[play.shape]
    run = f"{index_text(play.rank)}–{index_text(play.rank + play.length - 1)}"
    return text.format(rank=rank_text(play.rank), ranks=ranks_text(play.rank), run=run)


def stand_ins_text(play: Play) -> str:
    return tr(", ", "between cards").join(map(index_text, play.stand_ins))


def move_text(move: Move, bidding: bool = False, wild: int | None = None) -> str:
    if isinstance(move, Play) and move.stand_ins and not move.doubles:
        ranks = stand_ins_text(move)
        return tr("{play}, wild as {ranks}").format(play=play_text(move), ranks=ranks)
    if isinstance(move, Play):
        return play_text(move, wild)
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
    return move_text(move, view.phase == "bidding", view.wild)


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
        if view.seats == 2:
            return tr("Double what you win or lose?")
        if view.seat == view.landlord:
            return tr("Double what you win or lose against both peasants?")
        return tr("Double what you win or lose against the landlord?")
    if view.rules.bidding == "points":
        return tr("Bid to be the landlord, or pass")
    if view.claimer is None:
        return tr("Claim the landlord, or pass")
    if view.seats == 2:
        return tr("Grab the landlord, double the stake and allow one more card?")
    if view.claimer == view.seat:
        return tr("Grab the landlord back, and double the stake again?")
    return tr("Grab the landlord, and double the stake?")


def said_text(name: str, move: Move, bidding: bool = False, wild: int | None = None) -> str:
    return tr("{name}: {move}").format(name=name, move=move_text(move, bidding, wild))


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
    """The working, such as "Bid 2 × 4 (2 bombs) × 2 (spring) = 16"."""
    if not stake.bid:
        return tr("No bid yet")
    base = tr("Base 1") if rules.bidding == "grab" else move_text(Bid(stake.bid))
    names = {
        "grabs": (tr("grab"), tr("{count} grabs")),
        "soft_bombs": (tr("soft bomb"), tr("{count} soft bombs")),
        "bombs": (tr("bomb"), tr("{count} bombs")),
        "wild_bomb": (tr("four wild cards"),),
        "rocket": (tr("rocket"),),
        "spring": (tr("spring"),),
        "anti_spring": (tr("anti-spring"),),
    }
    if rules.wild:
        names["bombs"] = tr("hard bomb"), tr("{count} hard bombs")
    factors = []
    for name, factor in stake.multipliers.items():
        count = getattr(stake, name)
        factors.append(_times(factor, names[name][count > 1].format(count=count)))
    return " ".join([base, *factors, f"= {stake.value}"]) if factors else base


def _times(factor: int, cause: str) -> str:
    return tr("× {factor} ({cause})").format(factor=factor, cause=cause)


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
    doubles = {seat: tr("own double"), landlord: tr("landlord’s double")}
    factors = (_times(2, text) for doubler, text in doubles.items() if doubler in stake.doubled)
    return " ".join([tr("Peasant: {stake}").format(stake=stake.value), *factors])


def winners_text(reveal: Reveal) -> str:
    if reveal.landlord_won:
        return tr("The landlord wins")
    return tr("The peasant wins") if len(reveal.hands) == 2 else tr("The peasants win")


def victory_text(view: View, reveal: Reveal, labels: SeatLabels) -> str:
    """Empty if there is nothing to celebrate."""
    if labels.shared:
        someone_won = any(reveal.scores[seat] > 0 for seat in labels.people)
        return winners_text(reveal) if someone_won else ""
    if reveal.scores[view.seat] <= 0:
        return ""
    return tr("You win!") if view.partner is None else tr("You and your partner win!")


def bomb_title(bomb: Bomb, factor: int, rules: HouseRules) -> str:
    return {
        Bomb.SOFT: tr("Soft bomb! × {factor}"),
        Bomb.HARD: tr("Hard bomb! × {factor}") if rules.wild else tr("Bomb! × {factor}"),
        Bomb.WILD: tr("Wild bomb! × {factor}"),
        Bomb.ROCKET: tr("Rocket! × {factor}"),
    }[bomb].format(factor=factor)


def wild_text(wild: int) -> str:
    return tr("Wild: {rank}").format(rank=index_text(wild))


def wild_title(wild: int) -> str:
    return tr("The {ranks} are wild!").format(ranks=ranks_text(wild))


def aside_text(count: int) -> str:
    return tr("Set aside: {count}").format(count=count)


def allowance_text(view: View) -> str:
    return tr("Allowance: {count}").format(count=view.allowance)


def allowance_meaning(view: View, labels: SeatLabels) -> str:
    if view.landlord is None:
        return tr("Each grab lets the peasant keep one more card")
    if not view.allowance:
        return tr("The first to play every card wins")
    if labels.you not in (None, view.landlord):
        return tr("You win with %n card(s) left", "", view.allowance)
    return tr("The peasant wins with %n card(s) left", "", view.allowance)


def variant_texts(view: View) -> list[str]:
    """The wild rank and the allowance, where there are such."""
    wild = [] if view.wild is None else [wild_text(view.wild)]
    return wild + [allowance_text(view)] * (view.rules.seats == 2)
