"""The words of the second chapter: counting."""

from desktop.games.doudizhu.lessons import pictures
from desktop.games.doudizhu.lessons.teaching import CardTeaching, Words
from desktop.ui.i18n import tr


def teachings() -> dict[str, CardTeaching]:
    return {
        "winners-first": CardTeaching(_winners_first(), pictures.counted_hand),
        "take-the-lead": CardTeaching(_take_the_lead(), pictures.counted_hand),
        "way-back": CardTeaching(_way_back(), pictures.counted_hand),
    }


def _winners_first() -> Words:
    return Words(
        title=tr("Winners and losers"),
        idea=tr(
            "Keep track of the cards that are unseen. Once they can’t top a play of yours, it "
            "is a winner, even a pair of jacks. So is one with more cards than any opponent "
            "holds. All the rest are losers, even a two while a joker is out. Your last play "
            "never has to win, so with a single loser the hand is yours, unless someone has a "
            "bomb."
        ),
        rule=tr("With only one loser, lead your winners first and the loser last."),
        nudge=tr("Look at the cards that are still out. Which of your plays can be topped?"),
        steps=(
            tr("Your hand is {count}: {plays}."),
            tr(
                "Check each against the unseen cards. You can count on your {winners}. Your one "
                "loser is the {losers}."
            ),
        ),
        why=tr(
            "Lead the {cards}. {proof} Keep the {losers} for last, when it no longer matters "
            "who could top it."
        ),
    )


def _take_the_lead() -> Words:
    return Words(
        title=tr("Count it out"),
        idea=tr(
            "You save your high cards for one moment, and it is easy to miss. Whenever an "
            "opponent plays, ask two things. Can I answer with a winner? And would that leave "
            "me one loser at most? Two yeses mean that you can go out from here, so stop "
            "saving."
        ),
        rule=tr("Take the lead with a winner when it leaves you one loser at most."),
        nudge=tr("Suppose that you had the lead. How many of your plays could be topped?"),
        steps=(
            tr("{name} has played the {standing}, and your {cards} tops it. {proof}"),
            tr("So your {cards} would win the lead, and you would be left with {rest}."),
        ),
        why=tr("Play the {cards}, and then go out: {run}. {risk}"),
    )


def _way_back() -> Words:
    return Words(
        title=tr("Winning back the lead"),
        idea=tr(
            "With two losers you can’t just run out: one of them has to go first, and it may be "
            "topped. So choose the one that you can win back. Lead a low pair while you hold the "
            "best pair, or a low single while you hold the best single. They answer in that shape, "
            "you take over, and one loser is gone."
        ),
        rule=tr(
            "With two losers, lead the one that a winner of its shape can win back; if both, the "
            "lower."
        ),
        nudge=tr("Find your two losers. Which has a winner of the same shape behind it?"),
        steps=(
            tr("Check your plays against the unseen cards. Two of them could be topped: {losers}."),
            tr(
                "Your {back} is a winner, but spent now it would get rid of neither. Its job is to "
                "bring the lead back."
            ),
        ),
        why=tr(
            "Lead the {cards}. If it is topped, your {back} is there to win the lead back, with "
            "one loser left."
        ),
    )
