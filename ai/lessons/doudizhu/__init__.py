"""The ideas of the Dou Dizhu course."""

from ai.coach.doudizhu.kinds import Fault
from ai.lessons.doudizhu import counting, finish, own_hand, peasant
from ai.lessons.lesson import Idea
from core.doudizhu import PASS, View

HAND, COUNTING, PEASANT, FINISH = "hand", "counting", "peasant", "finish"


def _bid_or_pass(view: View) -> bool:
    return own_hand.bid(view) == [PASS]


IDEAS = (
    Idea("count-plays", HAND, own_hand.count_plays, (Fault.COUNT_PLAYS,)),
    Idea("low-first", HAND, own_hand.low_first, (Fault.LOW_FIRST,)),
    Idea("cheap-answer", HAND, own_hand.cheap_answer, (Fault.SLIP_LOW,)),
    Idea("spares", HAND, own_hand.spares, (Fault.SPARES,), lure=own_hand.other_spares),
    Idea(
        "keep-together",
        HAND,
        own_hand.keep_together,
        (Fault.KEEP_TOGETHER,),
        own_hand.break_to_stop,
    ),
    Idea(
        "bid",
        HAND,
        own_hand.bid,
        (Fault.BID_ON_CONTROLS, Fault.TOO_MANY_LOOSE),
        lure=View.legal_moves,
        case=_bid_or_pass,
    ),
    Idea("winners-first", COUNTING, counting.winners_first, (Fault.WINNERS_FIRST,)),
    Idea(
        "take-the-lead", COUNTING, counting.take_the_lead, (Fault.TAKE_THE_LEAD, Fault.STOP_THE_RUN)
    ),
    Idea("way-back", COUNTING, counting.way_back, (Fault.WAY_BACK,)),
    Idea(
        "leave-partner",
        PEASANT,
        peasant.leave_partner,
        (Fault.LEAVE_PARTNER, Fault.TAKE_OVER),
        peasant.take_over,
        peasant.cheapest_answer,
    ),
    Idea("slip-low", PEASANT, peasant.slip_low, (Fault.SLIP_LOW,)),
    Idea("guard", PEASANT, peasant.guard, (Fault.GUARD,), lure=peasant.open_door),
    Idea("make-them-pay", PEASANT, peasant.make_them_pay, (Fault.MAKE_THEM_PAY,)),
    Idea("last-card", FINISH, finish.last_card, (Fault.LAST_CARD,), lure=finish.lowest_single),
    Idea(
        "hold-back",
        FINISH,
        finish.hold_back,
        (Fault.HOLD_BACK, Fault.KEEP_AN_ANSWER),
        finish.spend_to_stop,
    ),
    Idea(
        "when-to-bomb",
        FINISH,
        finish.when_to_bomb,
        (Fault.SPARE_THE_BOMB, Fault.BOMB_TO_WIN),
        finish.bomb_to_win,
    ),
)
