"""The sentences that the dice lessons share: a position's sums, in the lessons' own way."""

from collections.abc import Sequence
from fractions import Fraction

from ai.lessons import Exercise
from ai.lessons.dice.counting import backers, count, hidden, read_stretch, share, stretch
from core.dice import Bid, View
from desktop.games.dice.reasons.quoting import joined, share_text
from desktop.games.dice.text.words import dice_text, faces_text, move_text
from desktop.ui.formats import number
from desktop.ui.i18n import tr


def figure(dice: Fraction | int) -> str:
    """A whole number, or tenths as the coach shows them."""
    return number(float(dice), int(dice != int(dice)))


class Sums:
    """One position, put into words."""

    def __init__(self, exercise: Exercise, names: Sequence[str]) -> None:
        self.view: View = exercise.view
        self.names, self.is_exception = names, exercise.is_exception
        self.calls = not isinstance(exercise.right[0], Bid)
        # Where there is only one of the two bids, it stands for both.
        self.bid: Bid = (self.calls and self.view.standing) or exercise.right[0]
        self.standing: Bid = self.view.standing or self.bid

    def say(self, pattern: str, bid: Bid | None = None, **more: object) -> str:
        """Fills in the figures of a bid; by default, of the one that is taught."""
        view, bid = self.view, bid or self.bid
        face, rivals = bid.face, backers(view, bid.face)
        comma = tr(", ", "between names")  # Spanish spells "and" by the name that follows
        return pattern.format(
            bid=move_text(bid),
            faces=faces_text(face),
            held=dice_text(view.matching(face), face),
            own=view.matching(face),
            hidden=hidden(view),
            part=share_text(view, face),
            share=figure(share(view, face)),
            count=figure(count(view, face)),
            gap=figure(abs(stretch(view, bid))),
            read=figure(count(view, face) + len(rivals)),
            backers=comma.join(self.names[seat] for seat in rivals),
            **more,
        )

    def standing_counted(self) -> str:
        if stretch(self.view, self.standing) > 0:
            text = tr(
                "Your count of {faces} is {own} + {share} = {count}. The bid of {bid} is "
                "{gap} above it."
            )
        else:
            text = tr(
                "Your count of {faces} is {own} + {share} = {count}. That covers the bid of "
                "{bid}, so don’t call."
            )
        return self.say(text, self.standing)

    def standing_weighed(self) -> str:
        """Of a bid that is not to be called."""
        near = tr("That is near enough to be true, so don’t call it.")
        return joined(self.standing_counted(), near * (stretch(self.view, self.standing) > 0))

    def raise_counted(self) -> str:
        return self.say(tr("Bid {bid}: your count of {faces} is {own} + {share} = {count}."))

    def raise_read(self) -> str:
        text = tr(
            "Bid {bid}: your count is {count}. With a die for each rival who bid {faces} "
            "({backers}), expect {read}."
        )
        counted = self.say(text) if backers(self.view, self.bid.face) else self.raise_counted()
        short = read_stretch(self.view, self.bid)
        bluff = tr("That is {short} short, so it is a bluff.").format(short=figure(short))
        return joined(counted, bluff * (short > 0))

    def too_far(self) -> list[str]:
        return [
            self.standing_counted(),
            tr("That is more than two above: too far to believe, whoever says it. Call “Liar!”"),
        ]
