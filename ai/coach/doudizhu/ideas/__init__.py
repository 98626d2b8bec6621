"""The ideas of card play. Each tests whether a choice could turn on it, and makes a claim.

An idea is a mistake's reason only if the play-outs then bear its claim out: see `comparison`.
"""

from collections.abc import Callable

from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.ideas import bombs, finish, hand, lead, partner, short_hand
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
    Fault.SPARES: hand.spares,
    Fault.KEEP_TOGETHER: hand.keep_together,
    Fault.GUARD: lead.guard,
    Fault.TAKE_OVER: partner.take_over,
    Fault.TAKE_THE_LEAD: lead.take_the_lead,
    Fault.WAY_BACK: lead.way_back,
    Fault.WEAK_SPOT: lead.weak_spot,
    Fault.HOLD_BACK: hand.hold_back,
    Fault.SLIP_LOW: hand.slip_low,
    Fault.LAST_CARDS: short_hand.last_cards,
    Fault.LOOK_HARMLESS: finish.look_harmless,
    Fault.THEIR_SHAPE: lead.their_shape,
    Fault.LOW_FIRST: hand.low_first,
    Fault.LONG_FIRST: hand.long_first,
    Fault.COUNT_PLAYS: hand.count_plays,
    Fault.PLAN_THE_WAY_OUT: finish.plan_the_way_out,
    Fault.HIDDEN_RUN: hand.hidden_run,
    Fault.SHUT_OUT: lead.shut_out,
    Fault.KEEP_THE_LEAD: lead.keep_the_lead,
    Fault.SECOND_PLAY: lead.second_play,
    Fault.MAKE_THEM_PAY: lead.make_them_pay,
    Fault.WRONG_SHAPE: lead.wrong_shape,
    Fault.CHEAP_ANSWER: lead.cheap_answer,
    Fault.SPRING: bombs.spring,
    Fault.KEEP_AN_ANSWER: hand.keep_an_answer,
    Fault.ROOM_FOR_PARTNER: partner.room_for_partner,
    Fault.SIDE_LEADS: lead.side_leads,
}
"""The most particular first: of those that hold, the first is the reason."""
