"""What a reason says of the other hands: who is nearly out, and what they probably hold."""

from collections import Counter
from itertools import product
from statistics import fmean

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import PROBABLY, Figures
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.ideas.short_hand import FEW_CARDS, prices
from ai.coach.doudizhu.kinds import Fault, Idea
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.recount import chance_in
from ai.coach.doudizhu.traits import Trait, has
from ai.doudizhu.certainty import bombs_in
from ai.doudizhu.threats import shown_cards
from core.doudizhu import ACE, PASS, Play, Shape, count_ranks, write_ranks

NEARLY_ALL = 0.9  # of the deals
A_FEW_PLAYS = 8  # cards


def reads(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """`said` has the reason's own figures. The opponent that it names is the one to speak of."""
    view = both.choice.view
    if idea in (Fault.GO_OUT, Fault.DOUBLE_FIRST):
        return {}
    rivals = facts.opponents(view)
    named = said.get("seat")
    seat = int(named) if named in rivals else facts.shortest_opponent(view)
    read = _their_hand(both, idea, seat, seat == named)
    if said.get("tops") == "":
        read.pop("price", None)  # which is then certain, and said
    if "read_hand" not in read:
        read |= _their_danger(both, idea)
    return read | _shown_topper(both) | _partner(both, idea, said)


def _their_hand(both: Comparison, idea: Idea, seat: int, is_named: bool) -> Figures:
    """What a short hand that bears on the choice is, and would pay to top the better move."""
    short = _short_opponent(both, idea, seat)
    if idea in (Fault.LAST_CARD, Fault.MAKE_THEM_SPLIT):
        return short
    hand, paid = both.short_hands.get(seat), prices(both.choice, seat)
    price: Figures = {"price_seat": seat, "price": int(paid[1])} if paid else {}
    if hand and (paid or ((is_named or short) and not _holds_back(both, seat))):
        return price | {"read_seat": seat, "read_hand": hand}
    return short | price if idea is Fault.LAST_CARDS else short


def _short_opponent(both: Comparison, idea: Idea, seat: int) -> Figures:
    """One who is nearly out, where the played move takes no heed of it."""
    choice, view = both.choice, both.choice.view
    count, sizes = view.counts[seat], [len(it.ranks) for it in choice.leads or ()]
    only_it_is_a_single = sizes[:1] == [1] != sizes[1:]
    if count == 1 and only_it_is_a_single and not facts.only_bombs_beat(view, choice.played):
        return {"lone_seat": seat}
    if count == 2 and len(set(sizes)) == 2:
        fits = fmean(sizes[0] == it.hands[seat].count(it.hands[seat][0]) for it in both.played)
        if fits >= PROBABLY:
            return {"two_seat": seat, "is_pair": int(sizes[0] == 2)}
    is_ahead = has(idea, Trait.HOLDS_UP) and count <= min(A_FEW_PLAYS, len(view.hand))
    is_urgent = is_ahead or count <= (3 if choice.leads else 2)
    is_news = is_urgent and not has(idea, Trait.COUNTS_THEIR_CARDS)
    found: Figures = {"short_seat": seat, "short_cards_left": count}
    if choice.better == PASS:
        is_a_danger = any(len(it.ranks) <= count for it in choice.split.loose)
        return found | {"fears_the_lead": 1} if is_news and is_a_danger else {}
    return found if is_news else {}


def _partner(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """One who makes most of the side's wins, if nearly out or if the seat's hand suffers."""
    view, partner, plan = both.choice.view, both.choice.view.partner, both.choice.plan
    is_the_one = both.choice.is_the_helper and not (plan and plan.finisher != partner)
    if partner is None or not (both.wins_matter and is_the_one):
        return {}
    found: Figures = {"partner_seat": partner}
    if view.counts[partner] > FEW_CARDS:
        if has(idea, Trait.LETS_IT_STAND):
            return found | {"needs_the_lead": 1}
        spends = both.choice.leads and both.choice.presses and has(idea, Trait.HOLDS_UP)
        return found | {"wears_down": int(bool(spends))} if spends or "spoilt" in said else {}
    if hand := both.short_hands.get(partner):
        found["partner_hand"] = hand
    if idea not in (Fault.FEED_PARTNER, Fault.LEAD_TO_FEED):
        found["partner_cards_left"] = view.counts[partner]
    return found


def _holds_back(both: Comparison, seat: int) -> bool:
    """Whether the seat mostly lets the better move go by, though it could top it."""
    better = both.choice.better
    if not isinstance(better, Play):
        return False
    able = (it for it in both.better if facts.is_topped(better, [count_ranks(it.hands[seat])]))
    return 2 * sum(claims.follows(seat)(it) is None for it in able) > len(both.better)


def _their_danger(both: Comparison, idea: Idea) -> Figures:
    """A holding in a longer hand, that the choice turns on."""
    if idea in (Fault.SPARE_THE_BOMB, Fault.THEIR_BOMB) and (found := _likely_bomb(both)):
        return found
    if (has(idea, Trait.KEEPING) or idea is Fault.THEIR_BOMB) and (found := _deciding_bomb(both)):
        return found
    return _their_stopper(both)


def _shown_topper(both: Comparison) -> Figures:
    """The extra card that the landlord still holds, if it tops a high single that was played."""
    view, played = both.choice.view, both.choice.played
    if not (isinstance(played, Play) and played.shape is Shape.SINGLE and played.rank >= ACE):
        return {}
    higher = [rank for rank, held in enumerate(shown_cards(view)) if held and rank > played.rank]
    is_spent = both.choice.better == PASS or both.choice.turned_round().plays_higher
    return {"shown": write_ranks(higher[:1])} if higher and is_spent else {}


def _their_stopper(both: Comparison) -> Figures:
    """Why a hand that has only two plays left after the played move mostly loses."""
    choice, view, plays = both.choice, both.choice.view, both.choice.split.plays
    is_a_surprise = len(plays) == 2 and choice.chance < 1 - PROBABLY and choice.holds
    if not is_a_surprise or choice.split.winners or view.wild is not None:
        return {}
    best = max(plays, key=lambda it: (len(it.ranks), it.rank))
    theirs = ([count_ranks(it.hands[seat]) for seat in facts.opponents(view)] for it in both.played)
    is_topped = fmean(facts.is_topped(best, hands) for hands in theirs) >= PROBABLY
    return {"stopped": facts.written_body(best)} if is_topped else {}


def _likely_bomb(both: Comparison) -> Figures:
    for seat, bomb in product(facts.opponents(both.choice.view), _unseen_bombs(both)):
        if fmean(seat in _holders(bomb, it) for it in both.played) >= PROBABLY:
            return {"bomb_seat": seat, "likely_bomb": str(bomb)}
    return {}


def _deciding_bomb(both: Comparison) -> Figures:
    """In a hand that is mostly won, the bomb without which the choice hardly matters."""
    decided = [own for own, _ in both.decided]
    for bomb in _unseen_bombs(both) if decided and chance_in(both.better) >= PROBABLY else ():
        usual, deciding = (
            fmean(bool(_holders(bomb, it)) for it in lines) for lines in (both.played, decided)
        )
        if usual < PROBABLY and deciding >= NEARLY_ALL:
            return {"deciding_bomb": str(bomb)}
    return {}


def _unseen_bombs(both: Comparison) -> list[Play]:
    view = both.choice.view
    return bombs_in(view.unseen) if view.wild is None else []


def _holders(bomb: Play, line: PlayOut) -> list[int]:
    cards = Counter(bomb.ranks)
    return [it for it in facts.opponents(line.view) if cards <= Counter(line.hands[it])]
