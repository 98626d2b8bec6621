"""What a player would notice in two moves, where their reason has left it unsaid."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.ideas import IDEAS
from ai.coach.doudizhu.kinds import Difference, Fault
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.reasons import Figure
from core.doudizhu import PASS, TWO, Play, count_ranks

FEW_CARDS = 6  # which can go in a play or two
PROBABLY = 0.75  # of the deals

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
    Difference.HIGHER,
)
ABOUT_THE_SHAPE: Collection[Idea] = (
    Fault.THEIR_SHAPE,
    Fault.WRONG_SHAPE,
    Fault.WAY_BACK,
    Fault.SECOND_PLAY,
    Difference.COVERED,
)
FAULT_THE_TOP: Collection[Idea] = (Fault.LEAVE_PARTNER, Fault.TAKE_OVER, Difference.PARTNERS)


def remarks(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """`said` has the reason's own figures."""
    found = short_opponent(both, idea) | _short_partner(both, idea)
    found |= _partner(both, idea, said) | _bombed(both) | _price(both.pictured)
    if idea is Fault.SPARE_THE_BOMB or "bombed" in found:
        found |= _likely_bomb(both)
    if idea in ABOUT_THE_SHAPE:
        found |= _any_of_the_shape(both)
    if "kept" not in said:
        found |= _breaks(both)
    return found


def _partner(both: Comparison, idea: Idea, said: Figures) -> Figures:
    """Which of the moves top the partner, and what else would have done."""
    choice, others = both.choice, both.others
    if not choice.tops_partner:
        return {}
    if others.free_top:
        return {"free_top": str(others.free_top)}
    found: Figures = {}
    if not said.get("tops_partner") and idea not in FAULT_THE_TOP:
        found["played_tops"] = int(choice.played != PASS)
        found["better_tops"] = int(choice.better != PASS)
    if PASS not in (choice.played, choice.better):
        found["may_pass"] = int(PASS in others.costless)
    elif choice.better == PASS and (top := others.good_one_that(lambda _: True)):
        found["may_top"] = str(top)
    return found


def short_opponent(both: Comparison, idea: Idea) -> Figures:
    """One who is nearly out, where the played move takes no heed of it."""
    choice, view = both.choice, both.choice.view
    seat = min(facts.opponents(view), key=view.counts.__getitem__)
    count, sizes = view.counts[seat], [len(it.ranks) for it in choice.leads or ()]
    if count == 1 and sizes[:1] == [1] != sizes[1:]:
        return {} if facts.only_bombs_beat(view, choice.played) else {"lone_seat": seat}
    if count == 2 and len(set(sizes)) == 2:
        fits = fmean(sizes[0] == it.hands[seat].count(it.hands[seat][0]) for it in both.played)
        if fits >= PROBABLY:
            return {"two_seat": seat, "is_pair": int(sizes[0] == 2)}
    is_urgent = count <= 2 or (idea in HOLD_THEM_UP and count <= FEW_CARDS)
    is_said = idea in (Fault.LAST_CARD, Fault.LAST_TWO, Fault.WRONG_SHAPE, Fault.DOUBLE_FIRST)
    return {"short_seat": seat, "short_cards_left": count} if is_urgent and not is_said else {}


def _short_partner(both: Comparison, idea: Idea) -> Figures:
    """One who is nearly out, and is the side's best hope."""
    view, partner = both.choice.view, both.choice.view.partner
    if partner is None or view.counts[partner] > FEW_CARDS or both.choice.better_split.runs_out:
        return {}
    if idea in (Fault.FEED_PARTNER, Difference.FEEDS):
        return {}
    finishers = [line.last.seat for line in both.better if line.won]
    if not both.wins_matter or finishers.count(partner) <= PROBABLY * len(finishers):
        return {}
    found: Figures = {"partner_seat": partner, "partner_cards_left": view.counts[partner]}
    if idea in (Fault.TAKE_THE_LEAD, Fault.TAKE_OVER, Fault.KEEP_THE_LEAD, Difference.CONTESTS):
        found["feed"] = _fed_with(both.better, partner)
    return found


def _fed_with(lines: Sequence[PlayOut], partner: int) -> str:
    """The seat's lead that the partner most often gets to play on, in the hands that are won."""
    leads = (it for line in lines if line.won for it in line.own_plays() if it.leads and it.turn)
    return facts.commonest(str(it.play) for it in leads if it.topped_by == partner)


def _any_of_the_shape(both: Comparison) -> Figures:
    """The other low singles or pairs that do as well, if every best move has that shape."""
    if not (leads := both.choice.leads) or facts.alike(*leads) or len(leads[1].ranks) > 2:
        return {}
    best = [it for it in both.others.costless if isinstance(it, Play) and it != leads[1]]
    if not all(facts.alike(leads[1], it) for it in best):
        return {}
    return {"also": facts.written(it for it in best if facts.is_low(it))}


def _likely_bomb(both: Comparison) -> Figures:
    view, lines = both.choice.view, both.played
    for seat in facts.opponents(view) if view.wild is None else ():
        held = Counter(bomb for it in lines for bomb in facts.bombs_in(count_ranks(it.hands[seat])))
        for bomb, deals in held.most_common(1):
            if deals >= PROBABLY * len(lines):
                return {"bomb_seat": seat, "likely_bomb": str(bomb)}
    return {}


def _breaks(both: Comparison) -> Figures:
    """What the played move breaks up, unless a good move does so too."""
    broken = _broken_up(both.choice)
    is_fair = broken and not both.others.good_one_that(lambda it: _broken_up(it) == broken)
    return {"breaks": broken} if is_fair else {}


def _broken_up(choice: Choice) -> Figure:
    if claim := IDEAS[Fault.KEEP_TOGETHER](choice):
        return claim.figures["kept"]
    sets = (it for it in choice.broken if it.length == 1)
    dear = (it for it in sets if len(facts.body_of(it)) > 2 or it in choice.better_split.winners)
    return next(map(facts.written_body, dear), "")


def _bombed(both: Comparison) -> Figures:
    """How often the played move loses, where its picture looks like a certain win."""
    view, split, move = both.choice.view, both.choice.split, both.choice.played
    if not (isinstance(move, Play) and split.runs_out and facts.only_bombs_beat(view, move)):
        return {}
    if (bombed := claims.how_often(claims.loses_to_a_bomb, both.played)) < claims.CLEARLY_OFTENER:
        return {}
    # With wild cards nearly any rank could be a bomb, so none is named.
    unseen = facts.bombs_in(view.unseen) if view.wild is None else []
    return {"bombed": bombed, "unseen_bombs": facts.written(it for it in unseen if it.beats(move))}


def _price(choice: Choice) -> Figures:
    """The picture may favour the played move, and the reason must then own to it."""
    turned = choice.turned_round()
    is_tidier = choice.spoils_a_run or choice.leaves_more_loose or choice.leaves_more_plays
    is_run = isinstance(choice.better, Play) and choice.better.length > 1

    def is_dear(play: Play) -> bool:
        if play.doubles:
            return play != choice.played
        if play.length > 1:
            return not (is_tidier or is_run)
        return not (is_tidier or choice.broken)

    if broken := next(filter(is_dear, turned.broken), None):
        is_on_purpose = (
            broken.rank >= TWO
            and len(broken.ranks) < 4
            and choice.cards(choice.better).total() <= 2
        )
        return {"split" if is_on_purpose else "spoilt": facts.written_body(broken)}
    more_loose = len(choice.better_split.loose) - len(choice.split.loose)
    return {"is_looser": 1} if more_loose > 1 and turned.makes_more_loose else {}
