"""What a replay needs of each game: its board, and its moves and result in words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core import Game, Move, View, dice, doudizhu
from desktop.games.dice import words as dice_words
from desktop.games.dice.board import DiceBoard, found_text
from desktop.games.doudizhu import words as card_words
from desktop.games.doudizhu.board import CardsBoard
from desktop.parts.board import Board
from desktop.records import PLAYER
from desktop.ui.formats import signed
from desktop.ui.i18n import tr


class Outcome(NamedTuple):
    title: str
    working: str  # the arithmetic of the score


def make_board(game: str, player_name: str = "", four_colour: bool = False) -> Board[Any]:
    boards: dict[str, type[Board[Any]]] = {"dice": DiceBoard, "doudizhu": CardsBoard}
    return boards[game](player_name, four_colour)


def stage_text(game: Game) -> str:
    """The part of the game that the next move belongs to."""
    if isinstance(game, dice.Game):
        return tr("Round {round}").format(round=game.round)
    assert isinstance(game, doudizhu.Game)
    return tr("Bidding") if game.landlord is None else tr("Card play")


def choice_text(view: View, move: Move) -> str:
    """A move that could be made from `view`."""
    if isinstance(view, doudizhu.View):
        return card_words.move_text(move, view.landlord is None)
    return dice_words.move_text(move)


def move_text(before: Game, after: Game) -> str:
    text = choice_text(before.view(PLAYER), after.moves[-1])
    return f"{text} {found_text(after.reveal)}" if isinstance(after.reveal, dice.Reveal) else text


def outcome(game: Game, names: Sequence[str]) -> Outcome:
    """How a record's last position was scored. One that is not over was forfeited."""
    if isinstance(game, dice.Game):
        return _dice_outcome(game)
    assert isinstance(game, doudizhu.Game)
    return _cards_outcome(game, names)


def _dice_outcome(game: dice.Game) -> Outcome:
    place, held, points = game.place(PLAYER), game.counts[PLAYER], game.forfeit_score(PLAYER)
    if place is None:
        others = dice.SEATS - 1 - len(game.out)
        working = tr("Left with %n player(s) still in: {points} points", "", others)
        return Outcome(tr("Forfeited"), working.format(points=points))
    return Outcome(dice_words.place_text(place), dice_words.score_working(place, held, points))


def _cards_outcome(game: doudizhu.Game, names: Sequence[str]) -> Outcome:
    stake, reveal = card_words.stake_text(game.view(PLAYER).stake), game.reveal
    if reveal:
        title = tr("The landlord wins") if reveal.landlord_won else tr("The peasants win")
        scores = list(zip(names, reveal.scores, strict=True))
    else:
        title, scores = tr("Forfeited"), [(names[PLAYER], game.forfeit_score(PLAYER) or 0)]
    listed = ", ".join(f"{name}\N{NO-BREAK SPACE}{signed(score)}" for name, score in scores)
    return Outcome(title, f"{stake}  ·  {listed}")
