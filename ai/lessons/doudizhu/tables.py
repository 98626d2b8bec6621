"""The hands that the card lessons are mined from."""

from collections.abc import Iterator

from ai.bots import make_bot
from ai.doudizhu.master.bot import Master
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model
from ai.lessons.lesson import Idea
from core.doudizhu import Game, View, new_game

BIDDER = "expert"  # far quicker than Master
# In stakes, by the actor's scores. They only spare the coach the positions that it would turn down.
AS_GOOD, CLEARLY_WORSE = 0.08, 0.25


def play(idea: Idea, seed: str) -> Iterator[Game]:
    """The positions of one hand that may teach the idea. Master plays them, without search."""
    game, bidder, player = new_game(seed), make_bot("doudizhu", BIDDER), Master(search=False)
    while game.to_act is not None:
        view = game.view(game.to_act)
        is_bidding = view.phase != "playing"
        if idea.rule(view) and (is_bidding or _is_promising(idea, view)):
            yield game
        game = game.play((bidder if is_bidding else player).choose(view, game.bot_seed))


def _is_promising(idea: Idea, view: View) -> bool:
    """Whether the actor likes all that the lesson advises, and dislikes most other moves."""
    legal = view.legal_moves()
    scores = dict(zip(legal, Seat.of(shipped_model(), view).scores(legal), strict=True))
    best = max(scores.values())
    poor = sum(score < best - CLEARLY_WORSE for score in scores.values())
    return 2 * poor >= len(legal) and all(scores[it] > best - AS_GOOD for it in idea.advice(view))
