"""What the records must know about each game. A new game adds its line to `GAME_SPECS`."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from core import Game
from desktop.records import facts
from desktop.records.facts import Facts


class GameSpec(NamedTuple):
    modes: Mapping[str, str]  # the choices on the home screen, each with its opponents' level
    dailies: Mapping[str, str] = {}  # likewise
    daily_hands: int = 1
    hands_follow: bool = False  # whether a table goes on to another hand, with a running score
    # The columns of `facts.COLUMNS` that it fills, from its positions and the player's seat.
    facts: Callable[[Sequence[Game], int], Facts] = lambda _positions, _seat: {}
    sums: Mapping[str, str] = {}  # what statistics add up, in SQL
    match_lengths: Sequence[int] = (1, 3, 5)  # the choices, in hands or games

    @property
    def usual_match(self) -> int:
        return self.match_lengths[len(self.match_lengths) // 2]

    def summary(self, positions: Sequence[Game], seat: int) -> Mapping[str, object]:
        """The facts stored with a finished game. The top score has `won`, unless `facts` says."""
        game = positions[-1]
        won = game.is_over_for(seat) and game.scores[seat] == max(game.scores) > 0
        own = self.facts(positions, seat)
        return {"won": won, **facts.rivals(game, seat), **dict.fromkeys(facts.COLUMNS), **own}


GAME_SPECS: dict[str, GameSpec] = {
    "dice": GameSpec(
        {"learn": "easy", "easy": "easy", "medium": "medium", "hard": "hard", "master": "master"},
        dailies={"easy": "easy", "medium": "medium", "hard": "hard"},
        facts=facts.of_dice,
        sums=facts.DICE_SUMS,
    ),
    "doudizhu": GameSpec(
        {"learn": "learner", "standard": "steady", "expert": "expert", "master": "master"},
        dailies={"daily": "expert"},
        daily_hands=5,
        hands_follow=True,
        facts=facts.of_cards,
        sums=facts.CARD_SUMS,
        match_lengths=(3, 6, 9),
    ),
}
