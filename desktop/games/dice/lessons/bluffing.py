"""The third chapter: bids that you choose for what they say."""

from ai.lessons.dice.counting import least, lowest_raises, read_stretch
from ai.lessons.dice.rules import faces_bid
from core.dice import Bid
from desktop.games.dice.lessons.sums import Sums
from desktop.games.dice.lessons.teaching import ReadingTeaching
from desktop.ui.i18n import tr


class KnownFace(ReadingTeaching):
    def title(self) -> str:
        return tr("When you must bluff")

    def idea(self) -> str:
        return tr(
            "Sometimes the bid is too likely to call, and yet nothing covers a raise, even"
            " with the bids added. Then you must bluff, and a bluff only has to get past "
            "the next player. A new face, at a high number, invites a call. A face that "
            "the table has already heard is likelier to be there, and easier to believe. "
            "With no way out, though, don’t wait for two above: call any doubtful bid."
        )

    def rule(self) -> str:
        return tr(
            "If nothing is covered, even with the bids, bluff on the safest face that a "
            "rival has bid. But call a bid more than one and a half above your count."
        )

    def pointer(self) -> str:
        return tr(
            "Is the bid more than one and a half above your count? If not, which face has "
            "the table heard?"
        )

    def reasoning(self, it: Sums) -> list[str]:
        if it.is_exception:
            return [
                it.standing_counted(),
                tr(
                    "That is more than one and a half above, so there is no need to bluff. Call "
                    "“Liar!”"
                ),
            ]
        return [
            it.standing_counted(),
            tr(
                "The bid is too near your count to call, and no raise is covered, even with "
                "the bids. So tell the most believable story."
            ),
            it.raise_read(),
        ]


class RealFace(ReadingTeaching):
    def title(self) -> str:
        return tr("Change your story")

    def idea(self) -> str:
        return tr(
            "An early bid is seldom called, so it is a cheap place to bluff. But it is no "
            "promise. When the turn comes back the numbers are real, and clinging to a "
            "weak face gets you caught. Unless the bid is more than one and a half above "
            "your count, drop the act and move to a face that you hold more of."
        )

    def rule(self) -> str:
        return tr(
            "On a later turn, switch to a face that you hold more of, if your count and "
            "the bids cover it."
        )

    def pointer(self) -> str:
        return tr("Forget what you bid before. Which face is safest now?")

    def pictured(self, it: Sums) -> list[Bid]:
        told = (bid for bid in lowest_raises(it.view) if bid.face in faces_bid(it.view))
        return [*least(it.view, read_stretch, told)[:1], it.bid]

    def reasoning(self, it: Sums) -> list[str]:
        earlier = next(bid for seat, bid in reversed(it.view.bids) if seat == it.view.seat)
        return [
            it.say(tr("Earlier you bid {bid}, holding {held}. That has done its job."), earlier),
            it.say(
                tr("Don’t cling to the face that you bid before. You hold more of another: {held}.")
            ),
            it.raise_read(),
        ]
