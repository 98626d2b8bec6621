"""What can be said for a move at Dou Dizhu."""

from collections.abc import Iterator

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.facts import high_cards, plays_after
from ai.coach.doudizhu.kinds import Merit
from ai.coach.reasons import Explanation
from ai.doudizhu.certainty import winning_runs
from core.doudizhu import PASS, Bid, Move, Play, View


def merits(view: View, move: Move) -> Iterator[Explanation[Merit]]:
    """The most telling first. There is always one."""
    if view.phase != "playing":
        kind = {PASS: Merit.WEAK_HAND, Bid(1): Merit.LOW_BID}.get(move, Merit.STRONG_HAND)
        yield Explanation(kind, plays=plays_after(view, PASS), high_cards=high_cards(view.hand))
    elif isinstance(move, Play):
        yield from _decisive(view, move)
        yield from _ordinary(view, move)
    else:
        yield from _pass_merits(view)


def _decisive(view: View, play: Play) -> Iterator[Explanation[Merit]]:
    if play.ranks == view.hand:
        yield Explanation(Merit.GOES_OUT)
    if play in winning_runs(view):
        yield Explanation(Merit.SURE_WIN)
    if view.partner is not None and facts.feeds_partner(view, play):
        yield Explanation(Merit.FEEDS_PARTNER, cards_left=len(play.ranks), seat=view.partner)
    left = plays_after(view, play)
    if play.doubles:
        yield Explanation(Merit.DOUBLES, plays=left)
    seat = facts.opponent_with(view, 1)
    if seat is not None and not facts.may_follow(view, seat, play):
        yield Explanation(Merit.DENIES_LAST_CARD, seat=seat)
    if facts.unbeatable(view, play):
        yield Explanation(Merit.UNBEATABLE, plays=left)
    if facts.only_bombs_beat(view, play):
        yield Explanation(Merit.ONLY_BOMBS_BEAT, plays=left)


def _ordinary(view: View, play: Play) -> Iterator[Explanation[Merit]]:
    left = plays_after(view, play)
    fits = left < plays_after(view, PASS)
    leader = view.standing_seat
    if leader is not None and leader != view.partner and view.counts[leader] <= facts.NEARLY_OUT:
        yield Explanation(Merit.STOPS_RUN, cards_left=view.counts[leader], seat=leader)
    if view.landlord is not None and facts.guards(view, play):
        yield Explanation(Merit.GUARDS, seat=view.landlord)
    if (seat := facts.passed_on(view, play)) is not None:
        yield Explanation(Merit.WEAK_SPOT, seat=seat)
    if not view.standing and facts.way_back(view, play):
        yield Explanation(Merit.WAY_BACK, plays=left)
    if not view.standing and fits and play.ranks[0] == view.hand[0] < facts.HIGH:
        yield Explanation(Merit.SHEDS_LOW, plays=left)
    if view.standing and fits and play == facts.cheapest_fit(view):
        yield Explanation(Merit.CHEAPEST, plays=left)
    if leader is not None and leader != view.partner:
        yield Explanation(Merit.CONTESTS, plays=left, seat=leader)
    yield Explanation(Merit.PLAYS_LEFT, plays=left)


def _pass_merits(view: View) -> Iterator[Explanation[Merit]]:
    answers = [move for move in view.legal_moves() if isinstance(move, Play)]
    if view.partner is not None and view.standing_seat == view.partner:
        yield Explanation(Merit.LEAVES_PARTNER, seat=view.partner)
    if all(play.doubles for play in answers):
        yield Explanation(Merit.SAVES_BOMB)
    if all(play.doubles or high_cards(play.ranks) for play in answers):
        yield Explanation(Merit.SAVES_HIGH)
    if not facts.cheapest_fit(view):
        yield Explanation(Merit.KEEPS_SHAPE)
    yield Explanation(Merit.KEEPS_CARDS, plays=plays_after(view, PASS))
