"""The idea of a hint or a good move, in a few words."""

from ai.coach.doudizhu.kinds import Merit
from desktop.ui.i18n import tr


def merit_headlines() -> dict[Merit, str]:
    return {
        Merit.STRONG_HAND: tr("Strong enough", "a headline"),
        Merit.WORTH_A_TRY: tr("Worth a try", "a headline"),
        Merit.WEAK_HAND: tr("Too few controls", "a headline"),
        Merit.NOT_ENOUGH: tr("Not quite enough", "a headline"),
        Merit.GOES_OUT: tr("Go out", "a headline"),
        Merit.SURE_WIN: tr("Take the sure win", "a headline"),
        Merit.SOLVED_WIN: tr("Force the win", "a headline"),
        Merit.FEEDS_PARTNER: tr("Feed your partner", "a headline"),
        Merit.DENIES_LAST_CARD: tr("Deny the last card", "a headline"),
        Merit.BLOCKS_LAST_CARD: tr("Block the last card", "a headline"),
        Merit.DRAWS_OUT: tr("Draw out the top card", "a headline"),
        Merit.BOMBS: tr("Time for the bomb", "a headline"),
        Merit.TAKES_OVER: tr("Take over from your partner", "a headline"),
        Merit.TAKES_THE_LEAD: tr("Take the lead"),
        Merit.KEEPS_THE_LEAD: tr("Keep the lead", "a headline"),
        Merit.GUARDS: tr("Guard the landlord", "a headline"),
        Merit.WAY_BACK: tr("Keep a way back", "a headline"),
        Merit.SLIPS_LOW: tr("Slip low cards in", "a headline"),
        Merit.SHEDS_LOW: tr("Lead your low cards", "a headline"),
        Merit.MAKES_THEM_PAY: tr("Make them pay", "a headline"),
        Merit.PARTNER_FOLLOWS: tr("Let your partner in", "a headline"),
        Merit.CONTESTS: tr("Fight for the lead", "a headline"),
        Merit.LEAVES: tr("See what it leaves", "a headline"),
        Merit.LEAVES_PARTNER: tr("Let your partner’s play stand", "a headline"),
        Merit.PARTNER_ANSWERS: tr("Leave it to your partner", "a headline"),
        Merit.SAVES_BOMB: tr("Save the bomb", "a headline"),
        Merit.SAVES_WILD: tr("Save your wild card"),
        Merit.SAVES_HIGH: tr("Save your high cards", "a headline"),
        Merit.KEEPS_TOGETHER: tr("Break nothing up", "a headline"),
        Merit.WAITS: tr("Bide your time", "a headline"),
    }
