"""The words of the last chapter: the finish."""

from desktop.games.doudizhu.lessons import pictures
from desktop.games.doudizhu.lessons.teaching import CardTeaching, Words
from desktop.ui.i18n import tr


def teachings() -> dict[str, CardTeaching]:
    return {
        "last-card": CardTeaching(_last_card(), pictures.OrderOfPlay),
        "spend-a-two": CardTeaching(_spend_a_two(), pictures.OrderOfPlay),
        "hold-back": CardTeaching(_hold_back(), pictures.counted_hand),
        "when-to-bomb": CardTeaching(_when_to_bomb(), pictures.counted_hand),
    }


def _last_card() -> Words:
    return Words(
        title=tr("One card left"),
        idea=tr(
            "An opponent with one card can’t answer a pair, a triplet or a run, but wins on the "
            "first single that is low enough. If that opponent plays right after you, turn your "
            "habits upside down. Lead everything else before your singles. When it has to be a "
            "single, leading or following, play your highest."
        ),
        rule=tr(
            "Before an opponent with one card, lead your singles last, and top a single with "
            "your highest card."
        ),
        nudge=tr("Count the cards of {next}, who plays after you. What could they not follow?"),
        steps=(
            tr("{next} has one card left, and plays right after you."),
            tr(
                "The highest cards still out are {out}. Leave a single below that last card, and "
                "the hand is over."
            ),
        ),
        why=tr("Lead the {cards}. With one card, {next} can’t follow it."),
        why_single=tr(
            "Play the {cards}, your highest. No other single has a better chance of keeping {next} "
            "from going out."
        ),
    )


def _spend_a_two() -> Words:
    return Words(
        title=tr("Spend a two"),
        idea=tr(
            "The peasants play singles to take the lead from you, and a landlord needs that "
            "lead. If a lone single up to an ace will do, use it. If not, play a two: your only "
            "one, or one of three. Split a pair of twos only when no joker is unseen, so that "
            "each is a winner. Never split a bomb, and keep your own jokers for later, unless "
            "you can run out."
        ),
        rule=tr(
            "As the landlord, top a single with a two if no lower lone single does it. Keep a "
            "pair of twos while a joker is unseen."
        ),
        nudge=tr("How can you fight for the lead, and leave your lower plays whole?"),
        steps=(
            tr("{name} has played the {standing}. A pass leaves the lead to the peasants."),
            tr("Sorted, your hand is {plays}."),
        ),
        why=tr("No lone single below a two tops the {standing}, so play a two. {price}"),
    )


def _hold_back() -> Words:
    return Words(
        title=tr("Holding back"),
        idea=tr(
            "One lead gets rid of one loser. If you are the landlord with four or more, winning "
            "this trick won’t get you out, and your best cards will be gone when the real "
            "fight comes. So don’t answer with a joker, or with several twos at once, while the "
            "peasant who played still has five cards or more. Their moment comes when they win "
            "the lead and leave you one loser at most."
        ),
        rule=tr(
            "As the landlord with four losers or more, pass rather than spend a joker or "
            "several twos. Spend them when you can then run out."
        ),
        nudge=tr("Suppose that you win this trick. How many losers must you still get rid of?"),
        steps=(
            tr("{name} has played the {standing}. Topping it would cost you the {cheapest}."),
            tr("Would one lead be enough? You have {loser_count}."),
        ),
        why=tr("Play the {cards}, and then go out: {run}. {risk}"),
        why_pass=tr(
            "Pass. You have {loser_count}, too many to run out, and {name} still has {left}. Your "
            "best cards will be worth more later."
        ),
    )


def _when_to_bomb() -> Words:
    return Words(
        title=tr("When to bomb"),
        idea=tr(
            "A bomb is four of a kind, and the rocket, both jokers, is the highest bomb. Each "
            "doubles the stake for whoever wins, and that may not be you. All that it buys is "
            "one lead. So look at the rest of your hand first. With one loser at most, bomb and "
            "run out. With two or more you may well lose the lead again, at twice the price, "
            "so wait. Only against an opponent’s last two cards can that gamble pay."
        ),
        rule=tr("Don’t bomb with two losers or more. Bomb when you can run out afterwards."),
        nudge=tr("Suppose that the bomb wins the lead. How many losers must you still get rid of?"),
        steps=(
            tr("{name} has played the {standing}, and only a bomb of yours can top it."),
            tr("Would one lead be enough? You have {loser_count}."),
        ),
        why=tr("Bomb with the {cards}, and then go out: {run}. {risk}"),
        why_pass=tr(
            "Pass. With {loser_count} you can’t be sure of running out, and a bomb would double a "
            "loss."
        ),
    )
