"""What can be said for a move at Dou Dizhu."""

from collections.abc import Iterator

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.facts import high_cards, plays_after
from ai.coach.reasons import Merit, Reason
from ai.doudizhu.certainty import winning_runs
from core.doudizhu import PASS, Bid, Move, Play, View


def merits(view: View, move: Move) -> Iterator[Reason[Merit]]:
    """The most telling first. There is always one."""
    if view.phase != "playing":
        kind = {PASS: Merit.WEAK_HAND, Bid(1): Merit.LOW_BID}.get(move, Merit.STRONG_HAND)
        yield Reason(kind, number=plays_after(view, PASS), against=high_cards(view.hand))
    elif isinstance(move, Play):
        yield from _decisive(view, move)
        yield from _ordinary(view, move)
    else:
        yield from _pass_merits(view)


def _decisive(view: View, play: Play) -> Iterator[Reason[Merit]]:
    if play.ranks == view.hand:
        yield Reason(Merit.GOES_OUT)
    if play in winning_runs(view):
        yield Reason(Merit.SURE_WIN)
    if view.partner is not None and facts.feeds_partner(view, play):
        yield Reason(Merit.FEEDS_PARTNER, number=len(play.ranks), seat=view.partner)
    left = plays_after(view, play)
    if play.doubles:
        yield Reason(Merit.DOUBLES, number=left)
    seat = facts.opponent_with(view, 1)
    if seat is not None and not facts.may_follow(view, seat, play):
        yield Reason(Merit.DENIES_LAST_CARD, seat=seat)
    if facts.unbeatable(view, play):
        yield Reason(Merit.UNBEATABLE, number=left)
    if facts.only_bombs_beat(view, play):
        yield Reason(Merit.ONLY_BOMBS_BEAT, number=left)


def _ordinary(view: View, play: Play) -> Iterator[Reason[Merit]]:
    left = plays_after(view, play)
    fits = left < plays_after(view, PASS)
    leader = view.standing_seat
    if leader is not None and leader != view.partner and view.counts[leader] <= facts.NEARLY_OUT:
        yield Reason(Merit.STOPS_RUN, number=view.counts[leader], seat=leader)
    if view.landlord is not None and facts.guards(view, play):
        yield Reason(Merit.GUARDS, seat=view.landlord)
    if (seat := facts.passed_on(view, play)) is not None:
        yield Reason(Merit.WEAK_SPOT, seat=seat)
    if not view.standing and facts.way_back(view, play):
        yield Reason(Merit.WAY_BACK, number=left)
    if not view.standing and fits and play.ranks[0] == view.hand[0] < facts.HIGH:
        yield Reason(Merit.SHEDS_LOW, number=left)
    if view.standing and fits and play == facts.cheapest_fit(view):
        yield Reason(Merit.CHEAPEST, number=left)
    if leader is not None and leader != view.partner:
        yield Reason(Merit.CONTESTS, number=left, seat=leader)
    yield Reason(Merit.PLAYS_LEFT, number=left)


def _pass_merits(view: View) -> Iterator[Reason[Merit]]:
    answers = [move for move in view.legal_moves() if isinstance(move, Play)]
    if view.partner is not None and view.standing_seat == view.partner:
        yield Reason(Merit.LEAVES_PARTNER, seat=view.partner)
    if all(play.doubles for play in answers):
        yield Reason(Merit.SAVES_BOMB)
    if all(play.doubles or high_cards(play.ranks) for play in answers):
        yield Reason(Merit.SAVES_HIGH)
    if not facts.cheapest_fit(view):
        yield Reason(Merit.KEEPS_SHAPE)
    yield Reason(Merit.KEEPS_CARDS, number=plays_after(view, PASS))
