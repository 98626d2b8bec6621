"""The ideas of card play, by name."""

from ai.coach.doudizhu.kinds import Fault
from desktop.ui.i18n import tr


def idea_names() -> dict[Fault, str]:
    """As advice. Each is also the headline, unless a mistake has one that names the cards."""
    return {
        Fault.BID_ON_CONTROLS: tr("Back your controls"),
        Fault.TOO_MANY_LOOSE: tr("Keep the stake low with a weak hand"),
        Fault.READ_THE_BIDS: tr("Listen to the bidding"),
        Fault.EXTRA_CARDS: tr("A hand that is stronger than its count"),
        Fault.COUNT_PLAYS: tr("Leave fewer loose plays"),
        Fault.KEEP_TOGETHER: tr("Keep your plays together"),
        Fault.SPARES: tr("Choose your spares"),
        Fault.WAY_BACK: tr("Lead what you can win back"),
        Fault.LOW_FIRST: tr("Lead your low cards while you can"),
        Fault.LONG_FIRST: tr("Lead your long plays while you can"),
        Fault.SECOND_PLAY: tr("Lead a shape that you can fight for"),
        Fault.WINNERS_FIRST: tr("Go out in one run"),
        Fault.SLIP_LOW: tr("Slip a low card in while you can"),
        Fault.TAKE_THE_LEAD: tr("Take the lead"),
        Fault.KEEP_THE_LEAD: tr("Lead what is harder to answer"),
        Fault.SHUT_OUT: tr("Don’t give them a cheap play"),
        Fault.MAKE_THEM_PAY: tr("Make them spend a top card"),
        Fault.WEAK_SPOT: tr("Lead the shape that they passed on"),
        Fault.WRONG_SHAPE: tr("Don’t lead the shape that suits them"),
        Fault.SIDE_LEADS: tr("Don’t hand over the lead"),
        Fault.KEEP_AN_ANSWER: tr("Keep an answer in hand"),
        Fault.GUARD: tr("Guard the door before the landlord"),
        Fault.LEAVE_PARTNER: tr("Let your partner’s play stand"),
        Fault.TAKE_OVER: tr("Take over from your partner"),
        Fault.FEED_PARTNER: tr("Feed your partner"),
        Fault.ROOM_FOR_PARTNER: tr("Leave room for your partner"),
        Fault.GO_OUT: tr("Go out when you can"),
        Fault.PLAN_THE_WAY_OUT: tr("Plan your way out"),
        Fault.LAST_CARD: tr("Shut out the last card"),
        Fault.LAST_TWO: tr("Shut out the last two cards"),
        Fault.LAST_PLAY: tr("Don’t lead what they can go out on"),
        Fault.STOP_THE_RUN: tr("Stop the run"),
        Fault.HOLD_BACK: tr("Hold your high cards back"),
        Fault.DRAW_OUT: tr("Draw out the top card first"),
        Fault.KEEP_THE_BOMB: tr("Keep a bomb whole"),
        Fault.KEEP_THE_WILD: tr("Save your wild card"),
        Fault.SPARE_THE_BOMB: tr("Don’t bomb into a loss"),
        Fault.BOMB_TO_WIN: tr("Double a hand that you are winning"),
        Fault.DOUBLE_FIRST: tr("A win that could have paid more"),
        Fault.SPRING: tr("Mind the spring"),
        Fault.REFUTED: tr("Work the ending out"),
        Fault.CLOSE_BID: tr("A bid beyond the count"),
        Fault.DEARER: tr("Mind the stake"),
        Fault.PLAY_OUTS: tr("No single idea"),
    }
