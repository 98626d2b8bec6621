"""Why a move at Dou Dizhu was a mistake. A rule holds of the played move and not of the better."""

from collections.abc import Iterator

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.chances import among_masters
from ai.coach.doudizhu.facts import cards_of, doubles, high_cards, plays_after, shape_of
from ai.coach.reasons import Fault, Reason
from ai.coach.verdict import Verdict
from ai.doudizhu.certainty import winning_runs
from ai.doudizhu.plans import kind_of
from ai.estimate import Names
from core.doudizhu import PASS, Bid, Move, Play, Shape, View

EVEN = 0.5
CLEARLY = 0.02  # if the play-outs' chances are nearer than this, the stake made the difference


def faults(view: View, verdict: Verdict, against: Names = ()) -> Iterator[Reason[Fault]]:
    """The most telling first. The last is what the play-outs found."""
    played, better = verdict.played.move, verdict.best.move
    chance, better_chance = verdict.played.win_chance, verdict.best.win_chance
    if view.phase != "playing":
        yield _stake_fault(view, verdict)
        return
    yield from _missed_wins(view, played, better)
    if doubles(played) and not doubles(better) and max(chance, better_chance) < EVEN:
        yield Reason(Fault.RISKY_BOMB, chance=chance)
    if among_masters(view, better_chance, against) < among_masters(view, chance, against) + CLEARLY:
        yield Reason(Fault.DEARER)
    yield from _last_cards(view, played, better)
    yield from _teamwork(view, played, better)
    yield from _bombs(view, verdict)
    if isinstance(played, Play):
        yield from _hand_care(view, played, better)
        yield from _fight_for_the_lead(view, played, better)
    else:
        yield from _passes(view, better)
    kind = Fault.PEASANT_GETS_OUT if view.seat == view.landlord else Fault.LANDLORD_GETS_OUT
    yield Reason(kind, chance=1 - chance, rival_chance=1 - better_chance)


def _stake_fault(view: View, verdict: Verdict) -> Reason[Fault]:
    played, better = verdict.played, verdict.best
    too_high = _height(played.move) > _height(better.move)
    if view.phase == "doubling":
        kind = Fault.RASH_DOUBLE if too_high else Fault.MISSED_DOUBLE
    else:
        kind = Fault.OVERBID if too_high else Fault.UNDERBID
    chance = (played if too_high else better).win_chance
    return Reason(kind, plays_after(view, PASS), high_cards(view.hand), chance)


def _height(move: Move) -> int:
    return move.value if isinstance(move, Bid) else move != PASS


def _missed_wins(view: View, played: Move, better: Move) -> Iterator[Reason[Fault]]:
    if cards_of(better) == view.hand:
        yield Reason(Fault.MISSED_OUT)
    wins = winning_runs(view)
    if better in wins and played not in wins:
        yield Reason(Fault.MISSED_SURE_WIN)


def _last_cards(view: View, played: Move, better: Move) -> Iterator[Reason[Fault]]:
    if not (isinstance(played, Play) and isinstance(better, Play)):
        return
    seat = facts.opponent_with(view, len(played.ranks))
    if seat is None or not facts.may_follow(view, seat, played):
        return
    if played.shape is Shape.PAIR and not facts.may_follow(view, seat, better):
        yield Reason(Fault.FED_LAST_PAIR, seat=seat)
    if played.shape is Shape.SINGLE and better.shape is not Shape.SINGLE:
        yield Reason(Fault.FED_LAST_CARD, seat=seat)
    elif played.shape is Shape.SINGLE:
        above, fewer = (facts.unseen_above(view, play.rank) for play in (played, better))
        if fewer < above:
            yield Reason(Fault.WEAK_BLOCK, number=above, against=fewer, seat=seat)


def _teamwork(view: View, played: Move, better: Move) -> Iterator[Reason[Fault]]:
    if view.partner is None:
        return
    if facts.feeds_partner(view, better) and (
        shape_of(played) is not shape_of(better) or cards_of(played) > cards_of(better)
    ):
        yield Reason(Fault.STARVED_PARTNER, number=view.counts[view.partner], seat=view.partner)
    if better == PASS and view.standing_seat == view.partner:
        yield Reason(Fault.OVERTOOK_PARTNER, number=view.counts[view.partner], seat=view.partner)


def _bombs(view: View, verdict: Verdict) -> Iterator[Reason[Fault]]:
    played, better = verdict.played.move, verdict.best.move
    if doubles(played) and not doubles(better) and (left := plays_after(view, played)):
        yield Reason(Fault.EARLY_BOMB, number=left)
    if facts.splits_rocket(view, played) and not facts.splits_rocket(view, better):
        yield Reason(Fault.BROKE_ROCKET)
    if facts.splits_bomb(view, played) and not facts.splits_bomb(view, better):
        yield Reason(Fault.BROKE_BOMB)
    if doubles(better) and not doubles(played):
        chances = verdict.best.win_chance, verdict.played.win_chance
        yield Reason(Fault.MISSED_BOMB, chance=chances[0], rival_chance=chances[1])


def _passes(view: View, better: Move) -> Iterator[Reason[Fault]]:
    leader = view.standing_seat
    assert leader is not None
    if leader != view.partner and view.counts[leader] <= facts.NEARLY_OUT:
        yield Reason(Fault.LET_RUN, number=view.counts[leader], seat=leader)
    if leader != view.partner and facts.only_bombs_beat(view, better):
        yield Reason(Fault.MISSED_LEAD)
    now, after = plays_after(view, PASS), plays_after(view, better)
    if after < now:
        yield Reason(Fault.MISSED_DISCARD, number=now, against=after)
    if leader != view.partner and leader == facts.next_seat(view):
        yield Reason(Fault.GAVE_LEAD, seat=leader)
    yield from _let_through(view, view.standing, better)


def _hand_care(view: View, played: Play, better: Move) -> Iterator[Reason[Fault]]:
    more = plays_after(view, played) - plays_after(view, better)
    if more > 0:
        if facts.breaks_straight(view, played, better):
            yield Reason(Fault.BROKE_STRAIGHT, number=more)
        if facts.splits_set(view, played) and not facts.splits_set(view, better):
            yield Reason(Fault.BROKE_SET, number=more)
        yield Reason(Fault.MORE_PLAYS, number=more)
    if (spent := high_cards(played.ranks) - high_cards(cards_of(better))) > 0:
        yield Reason(Fault.SPENT_HIGH, number=spent)
    if not isinstance(better, Play):
        if more == 0:
            yield Reason(Fault.NO_PROGRESS)
    elif kind_of(played) == kind_of(better):
        if sum(played.ranks) > sum(better.ranks):
            yield Reason(Fault.WRONG_SPARE)
    elif facts.alike(played, better) and better.rank < played.rank:
        yield Reason(Fault.KEPT_LOW)


def _fight_for_the_lead(view: View, played: Play, better: Move) -> Iterator[Reason[Fault]]:
    if facts.only_bombs_beat(view, better) and not facts.only_bombs_beat(view, played):
        yield Reason(Fault.MISSED_LEAD)
    yield from _let_through(view, played, better)
    blocks = isinstance(better, Play) and facts.guards(view, better)
    if blocks and played.rank < facts.HIGH:
        yield Reason(Fault.UNGUARDED, seat=facts.next_seat(view))
    seat = facts.passed_on(view, better)
    if seat is not None and facts.passed_on(view, played) is None:
        yield Reason(Fault.MISSED_WEAK_SPOT, seat=seat)
    stranded, fewer = (facts.low_singles_after(view, move) for move in (played, better))
    if stranded > fewer:
        yield Reason(Fault.STRANDED, number=stranded, against=fewer)
    if not view.standing and facts.way_back(view, better) and not facts.way_back(view, played):
        yield Reason(Fault.NO_WAY_BACK)
    top, lowest = view.hand[-1], view.hand[0]
    if top >= facts.HIGH and top in played.ranks and top not in cards_of(better):
        yield Reason(Fault.SPENT_TOP)
    if lowest < facts.HIGH and lowest in cards_of(better) and lowest not in played.ranks:
        yield Reason(Fault.KEPT_LOWEST)


def _let_through(view: View, left: Play | None, better: Move) -> Iterator[Reason[Fault]]:
    """`left` is what the move left on the table."""
    if left and isinstance(better, Play) and facts.alike(left, better):
        seat = facts.opponents(view)[0]
        if facts.ranks_that_follow(view, seat, left) > facts.ranks_that_follow(view, seat, better):
            yield Reason(Fault.LET_THROUGH, seat=seat)
