"""What a reason says of the other hands: who is nearly out, and what they probably hold."""

from collections import Counter
from collections.abc import Collection
from itertools import product
from statistics import fmean, mode

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import NEARLY_OUT, Figures
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.splits import arrange
from ai.doudizhu.certainty import bombs_in
from core.doudizhu import Play, count_ranks

FEW_CARDS = 6  # which can go in a play or two
PROBABLY = 2 / 3  # of the deals

Idea = Fault | Difference

HOLD_THEM_UP: Collection[Idea] = (
    Fault.TAKE_THE_LEAD,
    Fault.KEEP_THE_LEAD,
    Fault.THEIR_SHAPE,
    Fault.STOP_THE_RUN,
    Fault.GUARD,
    Fault.SHUT_OUT,
    Fault.MAKE_THEM_PAY,
    Difference.CONTESTS,
)
WEAR_THEM_DOWN: Collection[Idea] = (*HOLD_THEM_UP, Difference.HARDER)
COUNT_THEIR_CARDS: Collection[Idea] = (
    Fault.LAST_CARD,
    Fault.LAST_TWO,
    Fault.LAST_PLAY,
    Fault.WRONG_SHAPE,
)


def reads(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """`said` has the reason's own figures. The opponent that it names is the one to speak of."""
    view = both.choice.view
    if idea in (Fault.GO_OUT, Fault.DOUBLE_FIRST):
        return {}
    rivals = facts.opponents(view)
    named = said.get("seat")
    seat = int(named) if named in rivals else min(rivals, key=view.counts.__getitem__)
    short = _short_opponent(both, idea, seat)
    is_concerned = (short or seat == named) and not _holds_back(both, seat)
    if is_concerned and idea is not Fault.LAST_CARD and (hand := _likely_hand(both, seat)):
        short = {key: it for key, it in short.items() if key not in ("two_seat", "is_pair")}
        read: Figures = {"read_seat": seat, "read_hand": hand}
    else:
        read = _likely_bomb(both) if idea in (Fault.SPARE_THE_BOMB, Fault.THEIR_BOMB) else {}
    return short | read | _partner(both, idea, said)


def _short_opponent(both: Comparison, idea: Idea, seat: int) -> Figures:
    """One who is nearly out, where the played move takes no heed of it."""
    choice, view = both.choice, both.choice.view
    count, sizes = view.counts[seat], [len(it.ranks) for it in choice.leads or ()]
    if count == 1 and sizes[:1] == [1] != sizes[1:]:
        return {} if facts.only_bombs_beat(view, choice.played) else {"lone_seat": seat}
    if count == 2 and len(set(sizes)) == 2:
        fits = fmean(sizes[0] == it.hands[seat].count(it.hands[seat][0]) for it in both.played)
        if fits >= PROBABLY:
            return {"two_seat": seat, "is_pair": int(sizes[0] == 2)}
    is_urgent = count <= 2 or (idea in HOLD_THEM_UP and count <= FEW_CARDS)
    is_news = is_urgent and idea not in COUNT_THEIR_CARDS
    return {"short_seat": seat, "short_cards_left": count} if is_news else {}


def _partner(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """One who makes most of the side's wins, if nearly out or if the seat's hand suffers."""
    view, partner, plan = both.choice.view, both.choice.view.partner, both.choice.plan
    if partner is None or not both.wins_matter or (plan and plan.finisher != partner):
        return {}
    finishers = [line.last.seat for line in both.better if line.won]
    if finishers.count(partner) <= PROBABLY * len(finishers):
        return {}
    found: Figures = {"partner_seat": partner}
    if view.counts[partner] > FEW_CARDS:
        spends = both.choice.leads and both.choice.presses and idea in WEAR_THEM_DOWN
        return found | {"is_the_helper": 1} if spends or "spoilt" in said else {}
    if hand := _likely_hand(both, partner):
        found["partner_hand"] = hand
    if idea is not Fault.FEED_PARTNER:
        found["partner_cards_left"] = view.counts[partner]
    return found


def _likely_hand(both: Comparison, seat: int) -> str:
    """Of a few cards, if it is probably just these, on the deals that the choice decides too."""
    held = [it.hands[seat] for it in both.played]
    hand = mode([own.hands[seat] for own, _ in both.decided] or held)
    is_told = len(hand) <= NEARLY_OUT and held.count(hand) >= PROBABLY * len(held)
    is_plain = both.choice.view.wild is None
    return facts.written(arrange(count_ranks(hand))) if is_told and is_plain else ""


def _holds_back(both: Comparison, seat: int) -> bool:
    """Whether the seat mostly lets the better move go by, though it could top it."""
    better = both.choice.better
    if not isinstance(better, Play):
        return False
    able = (it for it in both.better if facts.is_topped(better, [count_ranks(it.hands[seat])]))
    return 2 * sum(claims.follows(seat)(it) is None for it in able) > len(both.better)


def _likely_bomb(both: Comparison) -> Figures:
    view = both.choice.view
    bombs = bombs_in(view.unseen) if view.wild is None else []
    for seat, bomb in product(facts.opponents(view), bombs):
        cards = Counter(bomb.ranks)
        if fmean(cards <= Counter(it.hands[seat]) for it in both.played) >= PROBABLY:
            return {"bomb_seat": seat, "likely_bomb": str(bomb)}
    return {}
