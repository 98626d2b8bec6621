"""What the coach says of a good move."""

from ai.coach.doudizhu.kinds import Merit
from desktop.ui.i18n import tr


def merit_pattern(kind: Merit) -> str:
    return {
        Merit.STRONG_HAND: tr(
            "Your controls count {controls}, against {loose}. Here that is enough."
        ),
        Merit.WORTH_A_TRY: tr(
            "Your controls count {controls}, against {loose}. That is no strong hand, but over "
            "many deals no other choice does better."
        ),
        Merit.WEAK_HAND: tr(
            "Your controls, the cards that win the lead, count {controls} against {loose}. Here "
            "that is too little."
        ),
        Merit.NOT_ENOUGH: tr(
            "Your controls count {controls}, against {loose}. Even so, over many deals it does "
            "no worse to hold back here."
        ),
        Merit.GOES_OUT: tr("It wins the hand at once."),
        Merit.SURE_WIN: tr("It starts a run of plays that nobody can stop."),
        Merit.SOLVED_WIN: tr("From here you can force a win, whatever {name} does."),
        Merit.FEEDS_PARTNER: tr("Your partner {name} goes straight out on it {often}."),
        Merit.DENIES_LAST_CARD: tr("{name} has one card left, and cannot follow this."),
        Merit.BLOCKS_LAST_CARD: tr(
            "{name} has one card left, and your highest card has the best chance to shut it out."
        ),
        Merit.DRAWS_OUT: tr(
            "It draws out the {top} {often}. No other unseen card is higher than your {kept}."
        ),
        Merit.BOMBS: tr("It doubles the stake, and wins you the lead {often}."),
        Merit.TAKES_OVER: tr(
            "Here it pays to top your partner: you win the lead {often}, and can use it to clear "
            "your {then}."
        ),
        Merit.TAKES_THE_LEAD: tr(
            "It wins the lead {often}, and you can use that to clear your {then}."
        ),
        Merit.KEEPS_THE_LEAD: tr("It goes unanswered {often}, so you lead again."),
        Merit.GUARDS: tr("The landlord {name} plays next, and cannot slip low cards in on this."),
        Merit.WAY_BACK: tr(
            "You keep your {kept} to win the lead back in the same shape, and lead again {often}."
        ),
        Merit.SLIPS_LOW: tr(
            "It clears your {cards} without needing the lead, and breaks nothing up."
        ),
        Merit.SHEDS_LOW: tr(
            "Low cards are hard to play on other people’s leads, so clear your {cards} on your own."
        ),
        Merit.MAKES_THEM_PAY: tr(
            "{name} spends a two, a joker or a bomb on it {often}, and has less to stop you with "
            "later."
        ),
        Merit.PARTNER_FOLLOWS: tr(
            "Your partner {name} is nearly out, and gets to play on it {often}."
        ),
        Merit.CONTESTS: tr("It fights for the lead, and the next one is yours {often}."),
        Merit.LEAVES: tr("It leaves you {loose} and {winners}."),
        Merit.LEAVES_PARTNER: tr(
            "That is your partner’s play. If you pass, {name} gets the next lead {often}."
        ),
        Merit.PARTNER_ANSWERS: tr("Your partner {name} plays next, and answers it {often}."),
        Merit.SAVES_BOMB: tr(
            "Nothing short of a bomb beats it, and that would double the stake, win or lose."
        ),
        Merit.SAVES_WILD: tr(
            "Beating it would cost a wild card, which can make a bomb or fill a gap later."
        ),
        Merit.SAVES_HIGH: tr(
            "Beating it would cost your {kept}, which you can use to win a later lead."
        ),
        Merit.KEEPS_TOGETHER: tr("Your lowest answer, the {cards}, would break up your {kept}."),
        Merit.WAITS: tr(
            "You could beat it, but you do as well to keep your cards: {loose} and {winners}."
        ),
    }[kind]
