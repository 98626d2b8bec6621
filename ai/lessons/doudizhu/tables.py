"""The hands that the card lessons are mined from."""

from collections.abc import Iterator

from ai.bots import make_bot
from ai.doudizhu.levels import LEARNER, SLIP_MARGIN
from ai.doudizhu.master.bot import Master
from ai.doudizhu.search.seat import Seat
from ai.doudizhu.search.seating import shipped_model
from ai.lessons.doudizhu.reading import NEARLY_OUT, TEN, read
from ai.lessons.lesson import Idea
from core.doudizhu import Game, View, new_game

CHOOSY_GAMES = 500  # in which the miner holds out for the coach's blame
BIDDER = "expert"  # far quicker than Master
# In stakes, by the actor's scores. They only spare the coach the positions that it would turn down.
AS_GOOD, CLOSE, CLEARLY_WORSE = 0.08, 0.17, 0.24
MOST_CLOSE = 3  # moves
FEWEST_CARDS = 7


def play(idea: Idea, seed: str) -> Iterator[Game]:
    """The positions of one hand that may teach the idea. Master plays them, without search."""
    game, bidder, player = new_game(seed), make_bot("doudizhu", BIDDER), Master(search=False)
    while game.to_act is not None:
        view = game.view(game.to_act)
        is_bidding = view.phase != "playing"
        if idea.name == "bid" and not is_bidding:
            return
        if idea.rule(view) and (is_bidding or (_shows(idea, view) and _is_promising(idea, view))):
            yield game
        game = game.play((bidder if is_bidding else player).choose(view, game.bot_seed))


def _shows(idea: Idea, view: View) -> bool:
    """A bomb in hand distracts from any other idea, and a short hand is too easily sorted."""
    if idea.name == "low-first" and (len(view.hand) < FEWEST_CARDS or view.hand[0] >= TEN):
        return False
    if idea.name == "slip-low" and view.counts[view.partner or 0] <= NEARLY_OUT:
        return False  # the partner would then be no guard
    return idea.name == "when-to-bomb" or not read(view).bombs


def _is_promising(idea: Idea, view: View) -> bool:
    """Whether the actor likes all that the lesson advises, and little else, and dislikes a lure."""
    legal, doubled = view.legal_moves(), view.stake.by_bombs
    scores = Seat.of(shipped_model(), view).scores(legal)
    best = max(scores)
    gaps = {move: (best - score) / doubled for move, score in zip(legal, scores, strict=True)}
    worst_advice = max(gaps[move] for move in idea.advice(view))
    close = sum(gap < CLOSE for gap in gaps.values())
    if worst_advice > AS_GOOD or close > min(MOST_CLOSE, len(legal) / 2):
        return False
    lures = idea.lures(view) or LEARNER.best_moves(view, SLIP_MARGIN)
    return any(gaps[move] > worst_advice + CLEARLY_WORSE for move in lures)
