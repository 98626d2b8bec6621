"""The ideas of the Dou Dizhu course."""

from collections.abc import Sequence
from typing import Any

from ai.coach.doudizhu.kinds import Fault
from ai.lessons.doudizhu import counting, finish, own_hand, peasant, turns, wording
from ai.lessons.doudizhu.reading import LONG, read
from ai.lessons.lesson import Idea, Rule
from core.doudizhu import ACE, PASS, Move, Play, Shape, View

HAND, COUNTING, PEASANT, FINISH = "hand", "counting", "peasant", "finish"


def _passes(view: View, move: Move) -> bool:
    return move == PASS


def _has_pairs(view: View, move: Move) -> bool:
    return isinstance(move, Play) and move.shape in (Shape.PAIR, Shape.PAIR_RUN)


def _holds_a_long_play(view: View, move: Move) -> bool:
    return any(len(play.ranks) >= LONG for play in read(view).plays)


def _splits(view: View, move: Move) -> bool:
    return move not in read(view).plays


def _leads(view: View, move: Move) -> bool:
    return view.standing is None


def _tops_an_ace(view: View, move: Move) -> bool:
    return view.standing is not None and view.standing.rank == ACE


def _play_or_pass(name: str, chapter: str, rule: Rule, *faults: Fault, **more: Any) -> Idea:
    """Half of its positions call for a pass, and the wrong answer is to do the other thing."""

    def switch(view: View) -> Sequence[Move]:
        return read(view).legal[:1] if PASS in rule(view) else [PASS]

    return Idea(name, chapter, rule, faults, lure=switch, sorts=(_passes,), **more)


IDEAS = (
    Idea(
        "count-plays",
        HAND,
        own_hand.count_plays,
        (Fault.COUNT_PLAYS,),
        sorts=(_has_pairs,),
        turns=turns.lead,
        allows=wording.as_well_sorted,
    ),
    Idea(
        "low-first",
        HAND,
        own_hand.low_first,
        (Fault.LOW_FIRST, Fault.LONG_FIRST),
        sorts=(_has_pairs, _holds_a_long_play),
        turns=turns.landlords_lead,
        allows=wording.spared_otherwise,
    ),
    Idea(
        "cheap-answer", HAND, own_hand.cheap_answer, (Fault.SLIP_LOW,), turns=turns.landlords_ride
    ),
    Idea("spares", HAND, own_hand.spares, (Fault.SPARES,), lure=own_hand.other_spares),
    _play_or_pass(
        "keep-together",
        HAND,
        own_hand.keep_together,
        Fault.KEEP_TOGETHER,
        Fault.HIDDEN_RUN,
        Fault.KEEP_THE_BOMB,
        turns=turns.answer,
        allows=wording.fewer_plays,
    ),
    Idea(
        "bid",
        HAND,
        own_hand.bid,
        (Fault.BID_ON_CONTROLS, Fault.TOO_MANY_LOOSE),
        lure=View.legal_moves,
        sorts=(_passes,),
        suits=own_hand.bids_points,
        turns=turns.bidding,
    ),
    Idea(
        "winners-first",
        COUNTING,
        counting.winners_first,
        (Fault.WINNERS_FIRST, Fault.WEAKEST_LAST),
        turns=turns.lead,
    ),
    Idea(
        "take-the-lead",
        COUNTING,
        counting.take_the_lead,
        (Fault.TAKE_THE_LEAD, Fault.STOP_THE_RUN),
        turns=turns.answer_to_an_opponent,
    ),
    Idea(
        "way-back",
        COUNTING,
        counting.way_back,
        (Fault.WAY_BACK, Fault.SECOND_PLAY),
        turns=turns.lead,
        allows=wording.won_back_by_a_part,
    ),
    _play_or_pass(
        "leave-partner",
        PEASANT,
        peasant.leave_partner,
        Fault.LEAVE_PARTNER,
        turns=turns.peasants_answer,
        allows=wording.whole_answers,
    ),
    Idea(
        "slip-low",
        PEASANT,
        peasant.slip_low,
        (Fault.SLIP_LOW,),
        turns=turns.ride_after_the_landlord,
    ),
    Idea(
        "guard",
        PEASANT,
        peasant.guard,
        (Fault.GUARD,),
        lure=peasant.open_door,
        turns=turns.single_at_the_door,
    ),
    Idea(
        "ride-along",
        PEASANT,
        peasant.ride_along,
        (Fault.GUARD, Fault.LEAVE_PARTNER),
        sorts=(_passes,),
        turns=turns.partners_pair,
    ),
    Idea(
        "make-them-pay",
        PEASANT,
        peasant.make_them_pay,
        (Fault.MAKE_THEM_PAY,),
        lure=lambda _: [PASS],
        sorts=(_tops_an_ace,),
        turns=turns.answer_to_the_landlord,
    ),
    Idea(
        "feed-partner",
        PEASANT,
        peasant.feed_partner,
        (Fault.FEED_PARTNER, Fault.LEAD_TO_FEED),
        lure=peasant.own_plan,
        sorts=(_leads,),
    ),
    Idea("last-card", FINISH, finish.last_card, (Fault.LAST_CARD,), lure=finish.lowest_single),
    Idea(
        "spend-a-two",
        FINISH,
        finish.spend_a_two,
        (Fault.TAKE_THE_LEAD,),
        lure=finish.saving_twos,
        sorts=(_splits,),
        turns=turns.single_to_the_landlord,
    ),
    _play_or_pass(
        "hold-back",
        FINISH,
        finish.hold_back,
        Fault.HOLD_BACK,
        Fault.KEEP_AN_ANSWER,
        turns=turns.landlords_answer,
    ),
    _play_or_pass(
        "when-to-bomb",
        FINISH,
        finish.when_to_bomb,
        Fault.SPARE_THE_BOMB,
        Fault.BOMB_TO_WIN,
        turns=turns.answer,
    ),
)
