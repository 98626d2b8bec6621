"""The facts that statistics need of a game, worked out once, when it is recorded."""

from dataclasses import dataclass

from core import Game, dice, doudizhu
from desktop.records.tables import PLAYER


@dataclass(frozen=True)
class Summary:
    """All from the player's seat. The other game's fields are None."""

    points: int
    won: bool
    # Liar's Dice
    place: int | None = None
    calls: int | None = None
    calls_won: int | None = None
    bluffs: int | None = None  # bids that were false
    bluffs_won: int | None = None  # of those, the ones that nobody called
    # Dou Dizhu
    role: str | None = None  # "landlord" or "peasant"
    bid: int | None = None  # the player's own, 0 for none
    bombs: int | None = None  # the player's own, the rocket included
    spring: int | None = None  # of either kind: 1 for the player's side, -1 against, or 0


def summarise(game: Game) -> Summary:
    """A game that is not over counts as forfeited."""
    points = game.scores[PLAYER] if game.is_over_for(PLAYER) else game.forfeit_score(PLAYER)
    if points is None:
        raise ValueError("nothing is at stake yet")
    if isinstance(game, dice.Game):
        return _summarise_dice(game, points)
    assert isinstance(game, doudizhu.Game)
    return _summarise_cards(game, points)


def _summarise_dice(game: dice.Game, points: int) -> Summary:
    place = game.place(PLAYER) or dice.SEATS - len(game.out)
    reveals = _reveals(game)
    calls = [reveal.loser != PLAYER for reveal in reveals if reveal.caller == PLAYER]
    bluffs = [
        bid != reveal.bid
        for reveal in reveals
        for seat, bid in reveal.bids
        if seat == PLAYER
        and sum(dice.count_matching(cup, bid.face) for cup in reveal.cups) < bid.quantity
    ]
    return Summary(points, place == 1, place, len(calls), sum(calls), len(bluffs), sum(bluffs))


def _reveals(game: dice.Game) -> list[dice.Reveal]:
    position, reveals = dice.new_game(game.seed), []
    for move in game.moves:
        position = position.play(move)
        if position.reveal:
            reveals.append(position.reveal)
    return reveals


def _summarise_cards(game: doudizhu.Game, points: int) -> Summary:
    own = [move for seat, move in (*game.bids, *game.plays) if seat == PLAYER]
    stake = game.view(PLAYER).stake
    return Summary(
        points,
        won=points > 0,
        role="landlord" if game.landlord == PLAYER else "peasant",
        bid=sum(move.value for move in own if isinstance(move, doudizhu.Bid)),
        bombs=sum(move.doubles for move in own if isinstance(move, doudizhu.Play)),
        spring=(stake.spring or stake.anti_spring) * (1 if points > 0 else -1),
    )
