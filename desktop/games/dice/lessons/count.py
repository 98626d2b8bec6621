"""The first chapter: the count."""

from collections.abc import Sequence

from ai.lessons import Exercise
from ai.lessons.dice.counting import least, lowest_raises, stretch
from ai.lessons.dice.rules import free_face
from core.dice import Bid
from desktop.games.dice.lessons.sums import Sums
from desktop.games.dice.lessons.teaching import DiceTeaching
from desktop.games.dice.reasons.quoting import joined
from desktop.ui.i18n import tr


class PlainCount(DiceTeaching):
    def title(self) -> str:
        return tr("Your own plus a third")

    def idea(self) -> str:
        return tr(
            "A hidden die matches a bid by showing its face, or a wild one: one chance in "
            "three. So take the matching dice in your own cup, and add a third of all the "
            "others. This is your count: it covers any bid that asks for no more. It is "
            "only an average, so a bid up to one above it is often true too. Then raise: "
            "bid more dice, or as many of a higher face. More than two above is always a "
            "call. Later lessons deal with what lies between."
        )

    def rule(self) -> str:
        return tr(
            "Call a bid more than two above your count. If it is at most one above, make "
            "the safest raise that your count covers."
        )

    def pointer(self) -> str:
        return tr(
            "Count the bid’s face in your cup, with your ones. Add a third of the dice "
            "that you can’t see."
        )

    def reasoning(self, it: Sums) -> list[str]:
        first = [
            it.say(
                tr(
                    "The bid is {bid}. Start with your own cup: counting wild ones, you have "
                    "{held}."
                ),
                it.standing,
            ),
            it.say(
                tr("The other cups hide {hidden} dice. Expect a third of them to count: {share}."),
                it.standing,
            ),
        ]
        if it.calls:
            return first + it.too_far()
        safest = tr("The safest raise is the one with the most dice to spare.")
        return [*first, it.standing_weighed(), joined(safest, it.raise_counted())]

    def why(self, exercise: Exercise, names: Sequence[str]) -> str:
        """The sums alone, with where the third comes from."""
        it = Sums(exercise, names)
        third = it.say(tr("A third of the {hidden} hidden dice is {share}."), it.standing)
        sums = it.too_far() if it.calls else [it.standing_weighed(), it.raise_counted()]
        return joined(third, *sums)


class OwnFace(DiceTeaching):
    def title(self) -> str:
        return tr("Bid what you hold")

    def idea(self) -> str:
        return tr(
            "The hidden dice favour no face, but your cup does. Three of a face, counting ones, "
            "are three dice that your bid can’t lose. It is tempting just to add one to the last "
            "bid, but that is someone else’s face, so move the bidding to yours. Weigh their bid "
            "first, though: more than two above your count, it is still a call, however good your "
            "cup looks."
        )

    def rule(self) -> str:
        return tr(
            "With three of a face, make the lowest raise on it, if your count covers that."
            " But call a bid more than two above your count."
        )

    def pointer(self) -> str:
        return tr("Which face do you hold most of, counting ones? What is the lowest raise on it?")

    def reasoning(self, it: Sums) -> list[str]:
        if it.calls:
            return it.too_far()
        return [
            it.standing_weighed(),
            it.say(tr("Counting ones, your own cup has {held}. So raise on them.")),
            it.raise_counted(),
        ]


class FreeFace(DiceTeaching):
    def title(self) -> str:
        return tr("The free raise")

    def idea(self) -> str:
        return tr(
            "A raise need not claim more dice. After 5 threes, 5 sixes is a raise too, and"
            " a six is no rarer than a three. So when the bid is at most one above your "
            "count, try the higher faces first. Any other face costs an extra die, and is "
            "better only if you hold at least two more of it."
        )

    def rule(self) -> str:
        return tr(
            "Keep the number and name your best higher face, if your count covers it. But "
            "bid a die more on a face that you hold at least two more of."
        )

    def pointer(self) -> str:
        return tr(
            "Do the count for each higher face, at the same number. Is any other face safer still?"
        )

    def reasoning(self, it: Sums) -> list[str]:
        if it.is_exception:
            text = tr(
                "The free raise is {bid}, with a count of {count}. But you hold so many of "
                "another face that it is safer, even with a die more."
            )
            return [it.say(text, free_face(it.view)[0]), it.raise_counted()]
        return [
            it.standing_weighed(),
            it.say(
                tr("Staying on {faces} would take one more die. A higher face takes none."),
                it.standing,
            ),
            it.raise_counted(),
        ]


class CallOrRaise(DiceTeaching):
    def title(self) -> str:
        return tr("Call, or slip out?")

    def idea(self) -> str:
        return tr(
            "More than two above your count is always a call. A bid more than one and a "
            "half above is doubtful, but up to two a call is still a gamble: the bidder "
            "may well hold the difference. So don’t ask only whether the bid is true. Ask "
            "whether you have anything safer than calling it. If you do, let the next "
            "player have the problem. If not, two above is already enough to call."
        )

    def rule(self) -> str:
        return tr(
            "Against a doubtful bid, up to two above your count, make a raise that your count "
            "covers. With none, call at two above or more."
        )

    def pointer(self) -> str:
        return tr("Before you call, find your safest raise. Does your count cover it?")

    def pictured(self, it: Sums) -> list[Bid]:
        return [it.standing, _safest(it) if it.calls else it.bid]

    def reasoning(self, it: Sums) -> list[str]:
        if it.calls:
            text = tr(
                "Even your safest raise, {bid}, is {gap} above your count. There is no way "
                "out, so call “Liar!”"
            )
            return [it.standing_counted(), it.say(text, _safest(it))]
        return [
            it.standing_counted(),
            tr(
                "The bid is doubtful, but a call could easily be wrong, and your cup has a "
                "safer way out."
            ),
            it.raise_counted(),
        ]


def _safest(it: Sums) -> Bid:
    return least(it.view, stretch, lowest_raises(it.view))[0]
