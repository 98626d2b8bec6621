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
            "Keep track of the jokers, twos and aces as they fall. Once nothing higher is out, "
            "your play is a winner, even a pair of jacks. So is one with more cards than any "
            "opponent holds. All the rest are losers. Your last play never has to win, so with a "
            "single loser the hand is yours, unless someone has a bomb."
        ),
        rule=tr("With only one loser, lead your winners first and the loser last."),
        nudge=tr("Look at the cards that are still out. Which of your plays can be topped?"),
        steps=(
            tr("The highest cards still out are {out}."),
            tr("So only a bomb can top your {winners}. Your one loser is the {losers}."),
        ),
        why=tr(
            "Lead the {cards}: only a bomb can top it. Keep the {losers} for last, when it no "
            "longer matters who could."
        ),
    )


def _take_the_lead() -> Words:
    return Words(
        title=tr("Count it out"),
        idea=tr(
            "High cards are saved for one moment, and it is easy to miss. Whenever an opponent "
            "plays, ask two things. Have I an answer that only a bomb can top? And would the rest "
            "be all winners, but for one play? Two yeses mean that you can go out from here, so "
            "stop saving."
        ),
        rule=tr("Take the lead with a winner when it leaves you one loser at most."),
        nudge=tr("Suppose that you had the lead. How many of your plays could be topped?"),
        steps=(
            tr("{name} has played the {standing}. The highest cards still out are {out}."),
            tr("So your {cards} would win the lead, and you would be left with {rest}."),
        ),
        why=tr("Play the {cards}, and then go out: {run}. Only a bomb can stop you."),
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
        rule=tr("With two losers, lead the lower one that a winner of its shape can win back."),
        nudge=tr("Find your two losers. Which has a winner of the same shape behind it?"),
        steps=(
            tr("The highest cards still out are {out}. That leaves you two losers: {losers}."),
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
