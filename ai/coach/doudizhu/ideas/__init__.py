"""The ideas of card play. Each tests whether a choice could turn on it, and makes a claim.

An idea is a mistake's reason only if the play-outs then bear its claim out: see `comparison`.
"""

from collections.abc import Callable

from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.ideas import bombs, finish, hand, lead, order, partner, shape, short_hand
from ai.coach.doudizhu.kinds import Fault

IDEAS: dict[Fault, Callable[[Choice], Claim | None]] = {
    Fault.GO_OUT: finish.go_out,
    Fault.DOUBLE_FIRST: bombs.double_first,
    Fault.WINNERS_FIRST: finish.winners_first,
    Fault.LAST_CARD: finish.last_card,
    Fault.LAST_TWO: finish.last_two,
    Fault.LAST_PLAY: finish.last_play,
    Fault.FEED_PARTNER: partner.feed_partner,
    Fault.BOMB_TO_WIN: bombs.bomb_to_win,
    Fault.SPARE_THE_BOMB: bombs.spare_the_bomb,
    Fault.STOP_THE_RUN: finish.stop_the_run,
    Fault.DRAW_OUT: lead.draw_out,
    Fault.KEEP_THE_BOMB: bombs.keep_the_bomb,
    Fault.THEIR_BOMB: bombs.their_bomb,
    Fault.KEEP_THE_WILD: hand.keep_the_wild,
    Fault.LEAVE_PARTNER: partner.leave_partner,
    Fault.CARRY_THE_WEAK_SHAPE: order.carry_the_weak_shape,
    Fault.SPARES: hand.spares,
    Fault.KEEP_TOGETHER: hand.keep_together,
    Fault.LEAD_TO_FEED: partner.lead_to_feed,
    Fault.GUARD: lead.guard,
    Fault.TAKE_OVER: partner.take_over,
    Fault.TAKE_THE_LEAD: lead.take_the_lead,
    Fault.BREAK_IT_UP: order.break_it_up,
    Fault.FREE_RIDE: order.free_ride,
    Fault.WAY_BACK: shape.way_back,
    Fault.HOLD_BACK: hand.hold_back,
    Fault.SLIP_LOW: hand.slip_low,
    Fault.WEAKEST_LAST: order.weakest_last,
    Fault.MAKE_THEM_SPLIT: shape.make_them_split,
    Fault.WEAK_SPOT: shape.weak_spot,
    Fault.LAST_CARDS: short_hand.last_cards,
    Fault.LOOK_HARMLESS: order.look_harmless,
    Fault.THEIR_SHAPE: shape.their_shape,
    Fault.LOW_FIRST: hand.low_first,
    Fault.LONG_FIRST: order.long_first,
    Fault.COUNT_PLAYS: hand.count_plays,
    Fault.PLAN_THE_WAY_OUT: finish.plan_the_way_out,
    Fault.HIDDEN_RUN: hand.hidden_run,
    Fault.SHUT_OUT: lead.shut_out,
    Fault.KEEP_THE_LEAD: lead.keep_the_lead,
    Fault.SECOND_PLAY: shape.second_play,
    Fault.LEAD_AT_THE_DOOR: shape.lead_at_the_door,
    Fault.MAKE_THEM_PAY: lead.make_them_pay,
    Fault.WRONG_SHAPE: shape.wrong_shape,
    Fault.CHEAP_ANSWER: shape.cheap_answer,
    Fault.SPRING: bombs.spring,
    Fault.KEEP_AN_ANSWER: hand.keep_an_answer,
    Fault.ROOM_FOR_PARTNER: partner.room_for_partner,
    Fault.SIDE_LEADS: lead.side_leads,
}
"""The most particular first: of those that hold, the first is the reason."""
