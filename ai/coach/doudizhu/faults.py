"""Why a move at Dou Dizhu was a mistake. A rule holds of the played move and not of the better."""

from collections.abc import Iterator

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.facts import cards_of, doubles, high_cards, plays_after, shape_of
from ai.coach.doudizhu.kinds import Fault
from ai.coach.reasons import Explanation
from ai.coach.verdict import Verdict
from ai.doudizhu.certainty import winning_runs
from ai.doudizhu.plans import kind_of
from core.doudizhu import PASS, Bid, Move, Play, Shape, View

EVEN = 0.5
CLEARLY = 0.02  # if the play-outs' chances are nearer than this, the stake made the difference


def faults(view: View, verdict: Verdict) -> Iterator[Explanation[Fault]]:
    """The most telling first. The last is what the play-outs found."""
    played, better = verdict.played.move, verdict.best.move
    chance, better_chance = verdict.played.win_chance, verdict.best.win_chance
    if view.phase != "playing":
        yield _stake_fault(view, verdict)
        return
    yield from _missed_wins(view, played, better)
    if doubles(played) and not doubles(better) and max(chance, better_chance) < EVEN:
        yield Explanation(Fault.RISKY_BOMB, win_chance=chance)
    if better_chance < chance + CLEARLY:
        yield Explanation(Fault.DEARER)
    yield from _last_cards(view, played, better)
    yield from _teamwork(view, played, better)
    yield from _bombs(view, verdict)
    if isinstance(played, Play):
        yield from _hand_care(view, played, better)
        yield from _fight_for_the_lead(view, played, better)
    else:
        yield from _passes(view, better)
    kind = Fault.PEASANT_GETS_OUT if view.seat == view.landlord else Fault.LANDLORD_GETS_OUT
    yield Explanation(kind, loss_chance=1 - chance, better_loss_chance=1 - better_chance)


def _stake_fault(view: View, verdict: Verdict) -> Explanation[Fault]:
    played, better = verdict.played, verdict.best
    too_high = _height(played.move) > _height(better.move)
    if view.phase == "doubling":
        kind = Fault.RASH_DOUBLE if too_high else Fault.MISSED_DOUBLE
    else:
        kind = Fault.OVERBID if too_high else Fault.UNDERBID
    chance = (played if too_high else better).win_chance
    return Explanation(
        kind, plays=plays_after(view, PASS), high_cards=high_cards(view.hand), win_chance=chance
    )


def _height(move: Move) -> int:
    return move.value if isinstance(move, Bid) else move != PASS


def _missed_wins(view: View, played: Move, better: Move) -> Iterator[Explanation[Fault]]:
    if cards_of(better) == view.hand:
        yield Explanation(Fault.MISSED_OUT)
    wins = winning_runs(view)
    if better in wins and played not in wins:
        yield Explanation(Fault.MISSED_SURE_WIN)


def _last_cards(view: View, played: Move, better: Move) -> Iterator[Explanation[Fault]]:
    if not (isinstance(played, Play) and isinstance(better, Play)):
        return
    seat = facts.opponent_with(view, len(played.ranks))
    if seat is None or not facts.may_follow(view, seat, played):
        return
    if played.shape is Shape.PAIR and not facts.may_follow(view, seat, better):
        yield Explanation(Fault.FED_LAST_PAIR, seat=seat)
    if played.shape is Shape.SINGLE and better.shape is not Shape.SINGLE:
        yield Explanation(Fault.FED_LAST_CARD, seat=seat)
    elif played.shape is Shape.SINGLE:
        above, fewer = (facts.unseen_above(view, play.rank) for play in (played, better))
        if fewer < above:
            yield Explanation(
                Fault.WEAK_BLOCK, higher_unseen=above, better_higher_unseen=fewer, seat=seat
            )


def _teamwork(view: View, played: Move, better: Move) -> Iterator[Explanation[Fault]]:
    if view.partner is None:
        return
    if facts.feeds_partner(view, better) and (
        shape_of(played) is not shape_of(better) or cards_of(played) > cards_of(better)
    ):
        yield Explanation(
            Fault.STARVED_PARTNER, cards_left=view.counts[view.partner], seat=view.partner
        )
    if better == PASS and view.standing_seat == view.partner:
        yield Explanation(
            Fault.OVERTOOK_PARTNER, cards_left=view.counts[view.partner], seat=view.partner
        )


def _bombs(view: View, verdict: Verdict) -> Iterator[Explanation[Fault]]:
    played, better = verdict.played.move, verdict.best.move
    if doubles(played) and not doubles(better) and (left := plays_after(view, played)):
        yield Explanation(Fault.EARLY_BOMB, plays=left)
    if facts.splits_rocket(view, played) and not facts.splits_rocket(view, better):
        yield Explanation(Fault.BROKE_ROCKET)
    if facts.splits_bomb(view, played) and not facts.splits_bomb(view, better):
        yield Explanation(Fault.BROKE_BOMB)
    if doubles(better) and not doubles(played):
        chance, better_chance = verdict.played.win_chance, verdict.best.win_chance
        yield Explanation(Fault.MISSED_BOMB, win_chance=chance, better_win_chance=better_chance)


def _passes(view: View, better: Move) -> Iterator[Explanation[Fault]]:
    leader = view.standing_seat
    assert leader is not None
    if leader != view.partner and view.counts[leader] <= facts.NEARLY_OUT:
        yield Explanation(Fault.LET_RUN, cards_left=view.counts[leader], seat=leader)
    if leader != view.partner and facts.only_bombs_beat(view, better):
        yield Explanation(Fault.MISSED_LEAD)
    now, after = plays_after(view, PASS), plays_after(view, better)
    if after < now:
        yield Explanation(Fault.MISSED_DISCARD, plays=now, better_plays=after)
    if leader != view.partner and leader == facts.next_seat(view):
        yield Explanation(Fault.GAVE_LEAD, seat=leader)
    yield from _let_through(view, view.standing, better)


def _hand_care(view: View, played: Play, better: Move) -> Iterator[Explanation[Fault]]:
    more = plays_after(view, played) - plays_after(view, better)
    if more > 0:
        if facts.breaks_straight(view, played, better):
            yield Explanation(Fault.BROKE_STRAIGHT, extra_plays=more)
        if facts.splits_set(view, played) and not facts.splits_set(view, better):
            yield Explanation(Fault.BROKE_SET, extra_plays=more)
        yield Explanation(Fault.MORE_PLAYS, extra_plays=more)
    if (spent := high_cards(played.ranks) - high_cards(cards_of(better))) > 0:
        yield Explanation(Fault.SPENT_HIGH, high_cards_spent=spent)
    if not isinstance(better, Play):
        if more == 0:
            yield Explanation(Fault.NO_PROGRESS)
    elif kind_of(played) == kind_of(better):
        if sum(played.ranks) > sum(better.ranks):
            yield Explanation(Fault.WRONG_SPARE)
    elif facts.alike(played, better) and better.rank < played.rank:
        yield Explanation(Fault.KEPT_LOW)


def _fight_for_the_lead(view: View, played: Play, better: Move) -> Iterator[Explanation[Fault]]:
    if facts.only_bombs_beat(view, better) and not facts.only_bombs_beat(view, played):
        yield Explanation(Fault.MISSED_LEAD)
    yield from _let_through(view, played, better)
    blocks = isinstance(better, Play) and facts.guards(view, better)
    if blocks and played.rank < facts.HIGH:
        yield Explanation(Fault.UNGUARDED, seat=facts.next_seat(view))
    seat = facts.passed_on(view, better)
    if seat is not None and facts.passed_on(view, played) is None:
        yield Explanation(Fault.MISSED_WEAK_SPOT, seat=seat)
    stranded, fewer = (facts.low_singles_after(view, move) for move in (played, better))
    if stranded > fewer:
        yield Explanation(Fault.STRANDED, low_singles=stranded, better_low_singles=fewer)
    if not view.standing and facts.way_back(view, better) and not facts.way_back(view, played):
        yield Explanation(Fault.NO_WAY_BACK)
    top, lowest = view.hand[-1], view.hand[0]
    if top >= facts.HIGH and top in played.ranks and top not in cards_of(better):
        yield Explanation(Fault.SPENT_TOP)
    if lowest < facts.HIGH and lowest in cards_of(better) and lowest not in played.ranks:
        yield Explanation(Fault.KEPT_LOWEST)


def _let_through(view: View, left: Play | None, better: Move) -> Iterator[Explanation[Fault]]:
    """`left` is what the move left on the table."""
    if left and isinstance(better, Play) and facts.alike(left, better):
        seat = facts.opponents(view)[0]
        if facts.ranks_that_follow(view, seat, left) > facts.ranks_that_follow(view, seat, better):
            yield Explanation(Fault.LET_THROUGH, seat=seat)
