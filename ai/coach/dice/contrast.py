"""The played move and the better one, on one likely set of cups where their results differ."""

from collections import Counter
from typing import NamedTuple

from ai.coach.advisor import SEED
from ai.coach.contrast import Branch, Contrast
from ai.coach.dice.choice import LIKELY, Choice
from ai.coach.dice.ideas import fault, is_caught_more, loses_more, loses_more_when_back
from ai.coach.dice.kinds import Fault
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import Outlook
from ai.dice.master import belief_of
from ai.dice.master.lines import Guess, guesses
from core.dice import CALL, EXACT, Bid, Game, Move, Reveal, View, count_matching, from_throw

PER_BID = 0.3  # of surprise, so that of two like tables the one with shorter lines is shown


class Ending(NamedTuple):
    """How a branch ends for the seat that chose it."""

    seat: int
    reveal: Reveal
    came_back_as: Bid | None  # the bid that stood at the seat's last turn, if it had another

    @property
    def lost(self) -> bool:
        return self.reveal.loser == self.seat

    @property
    def way(self) -> tuple[bool, ...]:
        return (
            self.lost,
            bool(self.came_back_as),
            self.reveal.bidder == self.seat,
            self.reveal.exact,
        )


def contrast(choice: Choice) -> Contrast | None:
    """None if only unlikely cups tell the two moves apart."""
    view, moves = choice.view, (choice.played.move, choice.better.move)
    found = guesses(belief_of(view, choice.played.odds.against), moves, SEED)
    by_own_die = loses_more(choice) >= choice.gap / 2
    comes_back = choice.between_bids and loses_more_when_back(choice) > is_caught_more(choice)

    stays_away = comes_back and choice.better.back < choice.played.back
    ways = Counter(_ending(view, guess.ends[1]).way for guess in found)
    usual = {way for way, count in ways.items() if 2 * count >= max(ways.values())}
    kind = fault(choice).kind

    def fit(guess: Guess) -> tuple[int, ...]:
        """Whether the better move does better; for the reason given; and as it usually does."""
        played, better = (_ending(view, end) for end in guess.ends)
        pays = better.reveal.loser == choice.payer != played.reveal.loser
        if pays and not by_own_die:
            return True, True, played.lost == (choice.played.lost >= LIKELY)
        if played.lost and not better.lost:
            as_said = (
                bool(played.came_back_as) == comes_back,
                kind is not Fault.OVERREACH or better.reveal.caller == view.seat,
                kind is not Fault.TRAP or better.reveal.bid == choice.better.move,
                not (stays_away and better.came_back_as),
                _is_true_if_likely(choice.better, better.reveal),
            )
            return True, by_own_die, *as_said, better.way in usual
        if better.lost or played.lost:
            return (False,)
        return not by_own_die and better.reveal.gainer == view.seat, True

    best = max(found, key=lambda guess: (fit(guess), -_oddness(guess)))
    if not fit(best)[0]:
        return None
    return Contrast(_start(view, best), *(_branch(view, end) for end in best.ends))


def typical(odds: Odds, move: Move) -> Contrast:
    """One move alone, at a table where the round ends as it most often does."""
    found = guesses(belief_of(odds.view, odds.against), [move], SEED)
    ((loser, _),) = Counter(guess.ends[0].loser for guess in found).most_common(1)
    best = min((guess for guess in found if guess.ends[0].loser == loser), key=_oddness)
    return Contrast(_start(odds.view, best), _branch(odds.view, best.ends[0]))


def _is_true_if_likely(outlook: Outlook, end: Reveal) -> bool:
    """A bid that is advised for being true should not be shown getting away with a lie."""
    if not outlook.is_bid or outlook.true < LIKELY:
        return True
    bid = outlook.bid
    return sum(count_matching(cup, bid.face, end.wild) for cup in end.cups) >= bid.quantity


def _oddness(guess: Guess) -> float:
    return guess.surprise + PER_BID * sum(len(end.bids) for end in guess.ends)


def _start(view: View, guess: Guess) -> Game:
    end = guess.ends[0]
    cups = ["".join(map(str, cup)) for cup in end.cups]
    game = from_throw(cups, end.bids[0].seat, rules=view.rules, one_die_round=view.one_die_round)
    for _, bid in view.bids:
        game = game.play(bid)
    return game


def _branch(view: View, end: Reveal) -> Branch:
    bids = (bid for _, bid in end.bids[len(view.bids) :])
    return Branch((*bids, EXACT if end.exact else CALL), _ending(view, end))


def _ending(view: View, end: Reveal) -> Ending:
    since = end.bids[len(view.bids) :]
    answering = [*(seat for seat, _ in since), end.caller][1:]
    faced = [bid for (_, bid), seat in zip(since, answering, strict=True) if seat == view.seat]
    return Ending(view.seat, end, faced[-1] if faced else None)
