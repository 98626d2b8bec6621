"""The words of the third chapter: playing as a peasant."""

from desktop.games.doudizhu.lessons import pictures
from desktop.games.doudizhu.lessons.teaching import CardTeaching, Words
from desktop.ui.i18n import tr


def teachings() -> dict[str, CardTeaching]:
    return {
        "leave-partner": CardTeaching(_leave_partner(), pictures.OrderOfPlay),
        "slip-low": CardTeaching(_slip_low(), pictures.OrderOfPlay),
        "guard": CardTeaching(_guard(), pictures.OrderOfPlay),
        "make-them-pay": CardTeaching(_make_them_pay(), pictures.OrderOfPlay),
    }


def _leave_partner() -> Words:
    return Words(
        title=tr("Leave your partner’s play"),
        idea=tr(
            "The peasants win together, whichever goes out. If your partner has played something "
            "strong, queens or better or any triplet or run, it is already the landlord’s problem. "
            "Topping it spends your side’s good cards twice on one trick. Take over only when you "
            "have counted your own way out."
        ),
        rule=tr("Pass on your partner’s strong play, unless you can take over and run out."),
        nudge=tr("Whose play is it? And if you took the lead, could you go out without losing it?"),
        steps=(
            tr("The {standing} was played by {name}, who is on your side."),
            tr(
                "You could top it with the {tempting}. But you can’t be sure of running out "
                "afterwards, and those cards would be gone."
            ),
        ),
        why=tr(
            "Pass. The {standing} is your partner’s, so save your cards for the landlord’s plays."
        ),
        exception=tr(
            "This time you can go out yourself. Take over with the {cards}, and then lead {run}. "
            "Only a bomb can stop you."
        ),
    )


def _slip_low() -> Words:
    return Words(
        title=tr("Slip your low cards"),
        idea=tr(
            "The two peasants have different jobs. If you play right after the landlord, you see "
            "the lead while it is still low, and your partner is behind you to do the blocking. "
            "That makes you the one most likely to go out. Use each low lead to slip away a loose "
            "card, and keep your hand in shape."
        ),
        rule=tr(
            "Right after the landlord, follow with your lowest single or pair that breaks nothing."
        ),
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
            "card. So raise the price, even over your partner’s card and even if it splits a pair. "
            "Leave your runs, triplets, twos and jokers alone."
        ),
        rule=tr(
            "Just before the landlord, top a single below ten with your best free card from ten to "
            "ace."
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
            "Guard with the {cards}: from ten to ace, it is the highest card that your runs "
            "and triplets don’t need. Now {landlord} must spend something higher, or pass."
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
        why=tr(
            "Top it with the {cards}. To win the lead back, {name} would have to spend {price}."
        ),
    )
