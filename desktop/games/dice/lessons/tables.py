"""The last chapter: unequal cups, the duel, and Perudo's ones."""

from ai.dice.odds import needed
from ai.lessons.dice.rules import by_dice_behind, dice_behind
from core.dice import Bid
from desktop.games.dice.lessons.sums import Sums
from desktop.games.dice.lessons.teaching import DiceTeaching, ReadingTeaching
from desktop.games.dice.reasons.quoting import joined
from desktop.ui.i18n import tr


class BigCup(ReadingTeaching):
    def title(self) -> str:
        return tr("A big cup knows more")

    def idea(self) -> str:
        return tr(
            "Not every bid is worth the same. A rival with five dice who names a face may "
            "hold three of it. A rival with one die holds one at most, and is largely "
            "guessing. So when two faces look equally safe, count the dice in the cups "
            "that bid them, and trust the face that is backed by more."
        )

    def rule(self) -> str:
        return tr(
            "If two raises look equally safe, take the face whose bidders have at least two "
            "more dice."
        )

    def pointer(self) -> str:
        return tr("See who bid each face, and how many dice they have left.")

    def pictured(self, it: Sums) -> list[Bid]:
        return by_dice_behind(it.view)[1::-1]

    def caption(self, it: Sums, bid: Bid) -> str:
        return it.say(tr("{bid}, backed by {dice}"), bid, dice=_dice_behind(it, bid))

    def reasoning(self, it: Sums) -> list[str]:
        behind = (self._backing(it, bid) for bid in self.pictured(it))
        last = tr(
            "With a die for each bidder the two look equally safe, but {faces} are backed "
            "by more dice. Bid {bid}."
        )
        return [it.standing_counted(), joined(*behind), it.say(last)]

    def _backing(self, it: Sums, bid: Bid) -> str:
        text = tr("You could bid {bid}, with the backing of {dice} ({backers}).")
        return it.say(text, bid, dice=_dice_behind(it, bid))


def _dice_behind(it: Sums, bid: Bid) -> str:
    return tr("%n dice", "", dice_behind(it.view, bid.face))


class Duel(ReadingTeaching):
    def title(self) -> str:
        return tr("The duel")

    def idea(self) -> str:
        return tr(
            "With one rival left, you know whose cup the missing dice must be in. Take "
            "your own dice off the bid, and see what it needs from theirs. If they have "
            "two dice or more, needing just one is a modest claim. Needing every die they "
            "have is a tall story: call it, unless your count covers a raise."
        )

    def rule(self) -> str:
        return tr(
            "Against two dice or more: if the bid needs one of them, make your safest "
            "raise. If it needs them all, call, unless your count covers a raise."
        )

    def pointer(self) -> str:
        return tr("Take your own dice off the bid. How many must the other cup have?")

    def reasoning(self, it: Sums) -> list[str]:
        text = tr(
            "The bid is {bid}, and you hold {own}. So it needs {needed} of the {hidden} "
            "dice in the other cup."
        )
        first = it.say(text, it.standing, needed=needed(it.view, it.standing))
        if it.calls:
            return [
                first,
                tr("That takes every die they have, and you have no safe raise. Call “Liar!”"),
            ]
        return [
            first,
            tr(
                "Their bid needs just one of their dice, and a bidder usually has that. Don’t call."
            ),
            it.raise_read(),
        ]


class Ones(DiceTeaching):
    def title(self) -> str:
        return tr("Perudo: bid the ones")

    def idea(self) -> str:
        return tr(
            "Perudo is a variant, which you can choose under Rules at Home. It adds "
            "“Exact!”, which wins back a die if the bid is exactly right, and a one-die "
            "round, with nothing wild, when a player first drops to one die. You need "
            "neither here. It also lets you bid on ones, at half the number, rounded up: "
            "after 6 fours, 3 ones. Nothing is wild for them, so count your own ones plus "
            "a sixth of the rest. That is the way out when a call is risky and your count "
            "covers no other raise."
        )

    def rule(self) -> str:
        return tr(
            "When your count covers no other raise, halve the bid and switch to ones, if "
            "it covers that."
        )

    def pointer(self) -> str:
        return tr("These are Perudo’s rules. Halve the bid, round up, and do the count for ones.")

    def reasoning(self, it: Sums) -> list[str]:
        return [
            it.standing_counted(),
            it.say(
                tr(
                    "No ordinary raise is covered, even with the bids. But on ones, half the "
                    "number is enough, and a sixth of the {hidden} hidden dice is {share}."
                )
            ),
            it.raise_counted(),
        ]
