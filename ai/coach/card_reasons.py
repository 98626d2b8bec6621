"""Reasons at Dou Dizhu."""

from collections.abc import Iterator

from ai.coach import card_facts as facts
from ai.coach.card_facts import cards_of, doubles, high_cards, plays_after, shape_of
from ai.coach.grading import Verdict
from ai.coach.reasons import Fault, Merit, Reason
from ai.doudizhu.certainty import winning_runs
from core.doudizhu import PASS, Bid, Move, Play, Shape, View

EVEN = 0.5
NEARLY_OUT = 4  # cards


def faults(view: View, verdict: Verdict) -> Iterator[Reason[Fault]]:
    """Every fact against the move played, the most telling first."""
    played, better = verdict.played.move, verdict.best.move
    if view.landlord is None:
        kind = Fault.OVERBID if _value(played) > _value(better) else Fault.UNDERBID
        yield Reason(kind, number=plays_after(view, PASS), against=high_cards(view.hand))
        return
    yield from _missed_wins(view, played, better)
    yield from _last_cards(view, played, better)
    yield from _teamwork(view, played, better)
    yield from _bombs(view, verdict)
    yield from _passes(view, better) if played == PASS else _hand_care(view, played, better)


def _value(move: Move) -> int:
    return move.value if isinstance(move, Bid) else 0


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
    if _feeds_partner(view, better) and (
        shape_of(played) is not Shape.SINGLE or cards_of(played) > cards_of(better)
    ):
        yield Reason(Fault.STARVED_PARTNER, seat=view.partner)
    if better == PASS and view.standing_seat == view.partner:
        yield Reason(Fault.OVERTOOK_PARTNER, number=view.counts[view.partner], seat=view.partner)


def _feeds_partner(view: View, move: Move) -> bool:
    if view.partner is None or view.standing or view.counts[view.partner] != 1:
        return False
    return shape_of(move) is Shape.SINGLE and facts.may_follow(view, view.partner, move)


def _bombs(view: View, verdict: Verdict) -> Iterator[Reason[Fault]]:
    played, better = verdict.played.move, verdict.best.move
    if doubles(played) and not doubles(better):
        if verdict.played.win_chance < EVEN:
            yield Reason(Fault.RISKY_BOMB, chance=verdict.played.win_chance)
        if left := plays_after(view, played):
            yield Reason(Fault.EARLY_BOMB, number=left)
    if doubles(better) and not doubles(played) and verdict.best.win_chance > EVEN:
        yield Reason(Fault.MISSED_BOMB, chance=verdict.best.win_chance)
    if facts.splits_rocket(view, played) and not facts.splits_rocket(view, better):
        yield Reason(Fault.BROKE_ROCKET)
    if facts.splits_bomb(view, played) and not facts.splits_bomb(view, better):
        yield Reason(Fault.BROKE_BOMB)


def _passes(view: View, better: Move) -> Iterator[Reason[Fault]]:
    leader = view.standing_seat
    if leader is not None and leader != view.partner and view.counts[leader] <= NEARLY_OUT:
        yield Reason(Fault.LET_RUN, number=view.counts[leader], seat=leader)
    if facts.only_bombs_beat(view, better) and leader != view.partner and not doubles(better):
        yield Reason(Fault.MISSED_LEAD)
    now, after = plays_after(view, PASS), plays_after(view, better)
    if after < now:
        yield Reason(Fault.MISSED_DISCARD, number=now, against=after)


def _hand_care(view: View, played: Move, better: Move) -> Iterator[Reason[Fault]]:
    more = plays_after(view, played) - plays_after(view, better)
    if more > 0:
        broke = facts.breaks_straight(view, played, better)
        yield Reason(Fault.BROKE_STRAIGHT if broke else Fault.MORE_PLAYS, number=more)
    spent, instead = high_cards(cards_of(played)), high_cards(cards_of(better))
    if spent > instead:
        yield Reason(Fault.SPENT_HIGH, number=spent - instead)
    holds = facts.only_bombs_beat(view, better) and not doubles(better)
    if holds and not facts.only_bombs_beat(view, played):
        yield Reason(Fault.MISSED_LEAD)
    if isinstance(played, Play) and isinstance(better, Play):
        alike = (played.shape, played.length) == (better.shape, better.length)
        if alike and better.rank < played.rank and better.ranks[0] < played.ranks[0]:
            yield Reason(Fault.KEPT_LOW)


def merits(view: View, move: Move) -> Iterator[Reason[Merit]]:
    """Every fact for `move`, the most telling first. There is always one."""
    if view.landlord is None:
        plays, high = plays_after(view, PASS), high_cards(view.hand)
        yield Reason(Merit.HAND_STRENGTH, number=plays, against=high)
    elif isinstance(move, Play):
        yield from _play_merits(view, move)
    else:
        yield from _pass_merits(view)


def _play_merits(view: View, play: Play) -> Iterator[Reason[Merit]]:
    if play.ranks == view.hand:
        yield Reason(Merit.GOES_OUT)
    if play in winning_runs(view):
        yield Reason(Merit.SURE_WIN)
    if view.partner is not None and _feeds_partner(view, play):
        yield Reason(Merit.FEEDS_PARTNER, seat=view.partner)
    seat = facts.opponent_with(view, 1)
    if seat is not None and not facts.may_follow(view, seat, play):
        yield Reason(Merit.DENIES_LAST_CARD, seat=seat)
    left = plays_after(view, play)
    if facts.unbeatable(view, play):
        yield Reason(Merit.UNBEATABLE, number=left)
    if facts.only_bombs_beat(view, play) and not play.doubles:
        yield Reason(Merit.ONLY_BOMBS_BEAT, number=left)
    yield Reason(Merit.PLAYS_LEFT, number=left)


def _pass_merits(view: View) -> Iterator[Reason[Merit]]:
    answers = [move for move in view.legal_moves() if isinstance(move, Play)]
    if not answers:
        yield Reason(Merit.ONLY_MOVE)
    if view.partner is not None and view.standing_seat == view.partner:
        yield Reason(Merit.LEAVES_PARTNER, seat=view.partner)
    cheap = [play for play in answers if not (play.doubles or high_cards(play.ranks))]
    if not cheap:
        yield Reason(Merit.SAVES_HIGH)
    now = plays_after(view, PASS)
    if all(plays_after(view, play) >= now for play in answers):
        yield Reason(Merit.KEEPS_SHAPE)
    yield Reason(Merit.KEEPS_CARDS, number=now)
