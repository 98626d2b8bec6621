"""The words of the first chapter: your own hand."""

from desktop.games.doudizhu.lessons import pictures
from desktop.games.doudizhu.lessons.teaching import CardTeaching, Words
from desktop.ui.i18n import tr


def teachings() -> dict[str, CardTeaching]:
    return {
        "count-plays": CardTeaching(_count_plays(), pictures.both_counts),
        "low-first": CardTeaching(_low_first(), pictures.both_hands),
        "cheap-answer": CardTeaching(_cheap_answer(), pictures.both_hands),
        "spares": CardTeaching(_spares(), pictures.both_hands),
        "keep-together": CardTeaching(_keep_together(), pictures.both_hands),
        "bid": CardTeaching(_bid(), pictures.weighing),
    }


def _count_plays() -> Words:
    return Words(
        title=tr("Count your plays"),
        idea=tr(
            "Don’t count your cards. Count your plays: the turns that it would take to lay them "
            "all. Look for runs first: five or more cards in a row, or three or more pairs in "
            "a row. Twos and jokers join no run. A single or pair that fits into nothing longer "
            "is lone, and costs a turn of its own. A low run hardly ever tops someone else’s, "
            "so it needs your own lead."
        ),
        rule=tr(
            "Sort your hand into the fewest plays, with the fewest lone ones. If your lowest "
            "card is then in a run, lead that run."
        ),
        nudge=tr(
            "Start from your lowest card. Which run takes it, and leaves the fewest lone cards?"
        ),
        steps=(
            tr("Sorted, this hand is {count}: {plays}."),
            tr(
                "Your lowest card is in the {cards}. Take a card out of that, and the others may "
                "have to go one at a time."
            ),
        ),
        why=tr("Lead the {cards} while you can. It leaves you {rest_count}: {rest}."),
    )


def _low_first() -> Words:
    return Words(
        title=tr("Low cards first"),
        idea=tr(
            "A three tops nothing, so its only way out is your own lead. An ace can get out on "
            "almost anyone’s turn, and may win you the lead as it goes. Spend the high cards "
            "first and you end up holding the low ones, with no way to play them. So, until the "
            "very end, lead from the bottom of your sorted hand; if in doubt, its lowest play "
            "of all. A run ranks by its lowest card. The hardest to shed are lone singles and "
            "pairs below queens: they are called loose."
        ),
        rule=tr(
            "As the landlord, lead a whole play below queens: your lowest single, your lowest "
            "pair, or your lowest longer play."
        ),
        nudge=tr("Sort your hand. Which play would be hardest to shed on someone else’s turn?"),
        steps=(
            tr("Sorted, your hand is {plays}."),
            tr(
                "The high ones can follow someone else later. The {cards} may never get another "
                "chance."
            ),
        ),
        why=tr("Lead the {cards}, your lowest play, while you can. The rest can wait: {rest}."),
    )


def _cheap_answer() -> Words:
    return Words(
        title=tr("A free ride"),
        idea=tr(
            "Every single or pair that an opponent plays is a free ride for one of yours. You "
            "don’t have to win the trick: it is enough to be one play nearer to going out. So look "
            "for a card or pair, up to aces, that belongs to nothing longer or is only a triplet’s "
            "spare. Leave your twos and jokers at home."
        ),
        rule=tr("Answer a single or a pair with your lowest lone one that tops it."),
        nudge=tr("Sort your hand first. What can follow without breaking anything?"),
        steps=(
            tr("Sorted, your hand is {plays}."),
            tr(
                "{name} has played the {standing}. A pass wastes the ride, and a higher play "
                "spends cards that you will want later."
            ),
        ),
        why=tr("The {cards} tops the {standing} and breaks nothing. You are down to {rest_count}."),
    )


def _spares() -> Words:
    return Words(
        title=tr("Spare cards"),
        idea=tr(
            "A triplet can carry a single or a pair, and the rank of that spare never counts. "
            "So it is a free ticket for the worst thing in your hand. That is not always your "
            "lowest card: a three that holds a straight together is worth more than a lone "
            "nine. Aces, twos and jokers are usually too good to give away like this. Two or "
            "more triplets in a row make an airplane, which can carry a spare for each."
        ),
        rule=tr(
            "Top a triplet with your lowest that can, and add your lowest lone single or pair."
        ),
        nudge=tr("Set the triplet aside and sort the rest. What is left over?"),
        steps=(
            tr(
                "{name} has played the {standing}, and your {body} tops it. It needs a spare of "
                "the same size."
            ),
            tr("Without the triplet, your hand is {besides}."),
        ),
        why=tr(
            "Play the {cards}. The {spare} is the lowest spare that breaks nothing, and it leaves "
            "for free."
        ),
    )


def _keep_together() -> Words:
    return Words(
        title=tr("Keep it together"),
        idea=tr(
            "Being able to top a play doesn’t mean that you should. Take one card out of a "
            "five-card straight, and one play has become four. Take one out of a bomb (four of "
            "a kind) or the rocket (both jokers), and that is gone. So before you answer as the "
            "landlord, count the plays that each answer would leave. If they all wreck your "
            "hand, let the trick go, unless an opponent is down to two cards or one."
        ),
        rule=tr("Pass if every answer leaves you more plays. Top a run if that leaves you fewer."),
        nudge=tr("Count your plays now. How many would each answer leave you?"),
        steps=(
            tr("Your hand is {count}: {plays}."),
            tr("{name} has played the {standing}. Your best answer would leave you {least}."),
        ),
        why=tr("Play the {cards}. It takes you from {count} down to {rest_count}: {rest}."),
        why_pass=tr(
            "Pass. Every answer leaves you more than your {count}, and {name} still has {left}, so "
            "there is time."
        ),
    )


def _bid() -> Words:
    return Words(
        title=tr("What to bid"),
        idea=tr(
            "The landlord plays alone against two, and needs controls: cards that win the lead. "
            "Count 3 for the red joker, 2 for the black joker or a bomb, 1 for each two, and 1 "
            "for a pair or triplet of aces. Each loose play will cost you a lead, so take away 1 "
            "for each. If 1 or 2 is left, the count can’t decide for you. With nothing left, even "
            "an opening bid of 1 is a gamble."
        ),
        rule=tr(
            "Take your loose plays from your controls. With 3 or more left, bid 3. With nothing "
            "left, don’t outbid anyone."
        ),
        nudge=tr("Add up your jokers, twos, aces and bombs. Then count the low singles and pairs."),
        steps=(
            tr("First the controls: {control_sum}."),
            tr(
                "Now sort the rest into runs, and triplets with their spares. Loose plays: "
                "{loose_cards}."
            ),
        ),
        why=tr(
            "Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against "
            "{loose}, so bid {value}."
        ),
        why_pass=tr(
            "Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against "
            "{loose}, so pass."
        ),
    )
