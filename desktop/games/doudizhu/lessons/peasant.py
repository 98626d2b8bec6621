"""The words of the third chapter: playing as a peasant."""

from desktop.games.doudizhu.lessons import pictures
from desktop.games.doudizhu.lessons.teaching import CardTeaching, Words
from desktop.ui.i18n import tr


def teachings() -> dict[str, CardTeaching]:
    return {
        "leave-partner": CardTeaching(_leave_partner(), pictures.OrderOfPlay),
        "slip-low": CardTeaching(_slip_low(), pictures.OrderOfPlay),
        "guard": CardTeaching(_guard(), pictures.OrderOfPlay),
        "ride-along": CardTeaching(_ride_along(), pictures.OrderOfPlay),
        "make-them-pay": CardTeaching(_make_them_pay(), pictures.OrderOfPlay),
        "feed-partner": CardTeaching(_feed_partner(), pictures.OrderOfPlay),
    }


def _leave_partner() -> Words:
    return Words(
        title=tr("Whose play is it?"),
        idea=tr(
            "The peasants win together, whichever goes out. If your partner has played something "
            "strong, queens or better or any triplet or run, it is already the landlord’s "
            "problem. Topping it spends your side’s good cards twice on one trick, so leave it "
            "unless you can run out yourself. The landlord’s run or triplet is another matter: "
            "your partner may have no answer, and yours gets rid of a whole play."
        ),
        rule=tr(
            "Pass on your partner’s strong play. Top the landlord’s run or triplet if that breaks "
            "nothing."
        ),
        nudge=tr("Who made the play that stands: your partner, or the landlord?"),
        steps=(
            tr("Your partner is {partner}, and the {standing} was played by {name}."),
            tr("You could top it. Sorted, your hand is {plays}."),
        ),
        why=tr(
            "The {standing} is the landlord’s, so top it with the {cards}. That breaks nothing, "
            "and leaves you {rest_count}."
        ),
        why_pass=tr(
            "Pass. The {standing} is your partner’s, so save your cards for the landlord’s plays."
        ),
    )


def _slip_low() -> Words:
    return Words(
        title=tr("Slip your low cards"),
        idea=tr(
            "The two peasants have different jobs. If you play right after the landlord, you see "
            "the lead while it is still low, and your partner is behind you to do the blocking. "
            "That makes you the one most likely to go out. Use each lead to slip away a single or "
            "a pair, up to aces, and keep your hand in shape."
        ),
        rule=tr("Right after the landlord, follow with your lowest lone single or pair that can."),
        nudge=tr(
            "You play right after the landlord. What can you be rid of without breaking anything?"
        ),
        steps=(
            tr(
                "{name}, the landlord, has played the {standing}. You are next, and then {partner}."
            ),
            tr("Blocking is your partner’s job. Yours is to shorten this hand: {plays}."),
        ),
        why=tr("Slip in the {cards}. It breaks nothing, and leaves you {rest_count}."),
    )


def _guard() -> Words:
    return Words(
        title=tr("Guard the door"),
        idea=tr(
            "If you play just before the landlord, you are the door. Whatever you leave on the "
            "table is what the landlord has to top, and a low single is a free ride for a loose "
            "card. So raise the price, even over your partner’s card. Use a lone single, one "
            "that belongs to no pair, triplet or run, and keep your twos and jokers."
        ),
        rule=tr(
            "Just before the landlord, top a single below ten with your highest lone single "
            "from ten to ace."
        ),
        nudge=tr(
            "Who plays after you? Leave your runs and triplets whole, and make that turn expensive."
        ),
        steps=(
            tr(
                "The {standing} is on the table, and {landlord}, the landlord, plays right after "
                "you."
            ),
            tr("Pass or play low, and the landlord can shed a card that might otherwise be stuck."),
            tr("Sorted, your hand is {plays}."),
        ),
        why=tr(
            "Guard with the {cards}, your highest lone single from ten to ace. Now {landlord} "
            "must spend something higher, or pass."
        ),
    )


def _ride_along() -> Words:
    return Words(
        title=tr("Ride with your partner"),
        idea=tr(
            "Your partner’s pair below queens is a free ride for a pair of your own, and it raises "
            "the price for the landlord. But it is only worth taking while it is free. Don’t break "
            "a triplet or a run for it, and don’t spend aces or twos, which are for the landlord’s "
            "plays, unless you can run out."
        ),
        rule=tr(
            "On your partner’s pair below queens, play a lone pair below aces. With none, pass."
        ),
        nudge=tr("Sort your hand first. Have you a higher pair that belongs to nothing longer?"),
        steps=(
            tr("The {standing} is your partner’s, so you needn’t top it. Is there a free ride?"),
            tr("Sorted, your hand is {plays}."),
        ),
        why=tr("Ride along with the {cards}. It breaks nothing, and leaves you {rest_count}."),
        why_pass=tr(
            "Pass. Sorted, your hand is {plays}: no pair below aces tops the {standing} without "
            "breaking something."
        ),
    )


def _make_them_pay() -> Words:
    return Words(
        title=tr("Make the landlord pay"),
        idea=tr(
            "A landlord who plays an ace or a two is buying the lead, to get rid of something low. "
            "Don’t sell it cheaply. Your side has two hands of high cards against one, so trading "
            "them suits you. Top it, even if that splits your twos: either you win the lead, or "
            "it costs the landlord a second high card."
        ),
        rule=tr("Top the landlord’s single ace or two with the cheapest card that does it."),
        nudge=tr("What will the landlord do with the lead, if nobody tops this?"),
        steps=(
            tr(
                "{name}, the landlord, has played the {standing}, and has {left} still to get rid "
                "of."
            ),
            tr("If nobody tops it, the landlord leads again, and can get rid of something low."),
        ),
        why=tr("Top it with the {cards}. {price}"),
    )


def _feed_partner() -> Words:
    return Words(
        title=tr("Feed your partner"),
        idea=tr(
            "When your partner is down to one card, your own hand hardly matters: one low single "
            "can win for you both. If your partner plays right after you, the landlord can’t get "
            "in between. So win the lead, and then lead your lowest card, even out of a pair or a "
            "run. If the landlord sits between you, it is not so simple: that single would reach "
            "the landlord first."
        ),
        rule=tr(
            "If your partner has one card and plays next, take the lead with your cheapest "
            "winner, and then lead your lowest card."
        ),
        nudge=tr("How many cards has {partner} left? What would let them go out?"),
        steps=(
            tr("{partner}, your partner, has one card left, and plays right after you."),
            tr(
                "That card can only follow a lower single. So stop planning for your own hand: "
                "{plays}."
            ),
        ),
        why=tr(
            "Take the lead with the {cards}. {proof} Then you can lead a low single for {partner}."
        ),
        why_lead=tr(
            "Lead the {cards}, your lowest card. If {partner} holds anything higher, you have "
            "both won."
        ),
    )
