"""The second chapter: reading the bids."""

from collections.abc import Sequence
from fractions import Fraction

from ai.lessons import Exercise
from ai.lessons.dice.counting import backers, count
from ai.lessons.dice.rules import SAID_TWICE, repeaters, their_face
from core.dice import View
from desktop.games.dice.lessons.sums import Sums, figure
from desktop.games.dice.lessons.teaching import DiceTeaching, ReadingTeaching
from desktop.games.dice.reasons.quoting import joined
from desktop.games.dice.text.words import faces_text
from desktop.ui.i18n import tr


class Evidence(ReadingTeaching):
    def title(self) -> str:
        return tr("A bid is a clue")

    def idea(self) -> str:
        return tr(
            "Players tend to bid what they hold. A rival who names a face has, on average,"
            " over half a die more of it than you would expect. Round that up: on top of "
            "your count, add a die for each rival who has bid the face. Many a bid that "
            "looked too high is then sound. This is a rule of thumb: the coach counts more"
            " finely, so its figures will differ. But the limit for a call is still "
            "measured from your count alone, without the bids."
        )

    def rule(self) -> str:
        return tr(
            "Add a die for each rival who bid the face, and raise if that covers you. But "
            "call a bid more than two above your count."
        )

    def pointer(self) -> str:
        return tr(
            "How far is the bid above your count? Then see who has bid which face, and add"
            " their dice."
        )

    def reasoning(self, it: Sums) -> list[str]:
        if it.is_exception:
            return it.too_far()
        text = tr(
            "A call is riskier than it looks: {faces} have backing ({backers}), so expect "
            "about {read} of them, not {count}."
        )
        return [it.standing_counted(), it.say(text, it.standing), it.raise_read()]


class TheirFace(ReadingTeaching):
    def title(self) -> str:
        return tr("Follow the crowd")

    def idea(self) -> str:
        return tr(
            "You see one cup, but the bids tell you about the others. When two rivals have"
            " named the same face, it is probably plentiful, even if you hold little of "
            "it. Unless the last bid is more than one and a half above your count, ride on"
            " their dice. Leave their face only if another is safer still, with the bids "
            "added."
        )

    def rule(self) -> str:
        return tr(
            "When two rivals have bid a face, add two dice to its count, and raise on it "
            "if that covers you. But take any face that is safer still, with the bids."
        )

    def pointer(self) -> str:
        return tr("Which face has more than one rival bid? Compare it with your own best face.")

    def reasoning(self, it: Sums) -> list[str]:
        if it.is_exception:
            text = tr(
                "The crowd is on {faces}: for {bid}, expect {read} with the bids. But another "
                "face leaves you more to spare."
            )
            return [it.say(text, their_face(it.view)[0]), it.raise_read()]
        return [
            it.say(tr("Your own cup has {held}, for a count of {count}. Now look at the bids.")),
            it.say(
                tr(
                    "More than one rival has bid {faces}. Their cups probably make up for what "
                    "yours lacks."
                )
            ),
            it.raise_read(),
        ]


class SaidTwice(DiceTeaching):
    def title(self) -> str:
        return tr("Said twice")

    def idea(self) -> str:
        return tr(
            "Anyone may try a face once, while the bids are low. A rival who names it "
            "again, when it is dearer, usually means it. Add a die and a half for that "
            "rival, in place of one, and use their strength for your own raise. Even so, "
            "call a bid that is more than two above your count."
        )

    def rule(self) -> str:
        return tr(
            "When a rival bids a face twice, add a die and a half, and raise on it if that"
            " covers you. But call a bid more than two above your count."
        )

    def pointer(self) -> str:
        return tr(
            "Is the bid more than two above your count? If not, add a die and a half to "
            "the repeated face."
        )

    def task(self, exercise: Exercise, names: Sequence[str]) -> str:
        """The first of the two bids may have scrolled out of sight."""
        text = tr("{name} has bid {faces} twice.")
        twice = repeaters(exercise.view).items()
        said = (text.format(name=names[seat], faces=faces_text(face)) for face, seat in twice)
        return joined(*said, super().task(exercise, names))

    def added(self, view: View, face: int) -> dict[int, Fraction]:
        return {seat: SAID_TWICE for said, seat in repeaters(view).items() if said == face}

    def reasoning(self, it: Sums) -> list[str]:
        if it.is_exception:
            return it.too_far()
        name = it.names[repeaters(it.view)[it.bid.face]]
        total = figure(count(it.view, it.bid.face) + SAID_TWICE)
        bid = tr("Bid {bid}: your count is {count}. With a die and a half more, expect {total}.")
        joined_in = tr("Another rival’s bid only adds to that.")
        has_company = len(backers(it.view, it.bid.face)) > 1
        return [
            it.standing_counted(),
            it.say(
                tr(
                    "{name} bid {faces}, and then came back to them. That cup is probably rich in "
                    "{faces}."
                ),
                name=name,
            ),
            joined(it.say(bid, total=total), joined_in * has_company),
        ]


class Echo(ReadingTeaching):
    def title(self) -> str:
        return tr("Your face comes back")

    def idea(self) -> str:
        return tr(
            "The others read your bids too. When a face that you named comes back to you "
            "higher, part of that number is their trust in you. Only you know whether it "
            "is deserved. If you hold two or more and the bid is at most one above your "
            "count, go on. A doubtful bid may rest on dice that you never had. So here you"
            " call at more than one and a half above, without waiting for the usual two."
        )

    def rule(self) -> str:
        return tr(
            "When your face comes back, raise on it if you really hold it. But call a bid "
            "more than one and a half above your count."
        )

    def pointer(self) -> str:
        return tr("You bid this face yourself. How many of it do you really hold?")

    def reasoning(self, it: Sums) -> list[str]:
        first = it.say(
            tr("You bid {faces} earlier, and they have come back to you. You hold {held}.")
        )
        if it.calls:
            last = tr("They may be counting on dice that you don’t have. Call “Liar!”")
        else:
            deserved = it.say(tr("You really hold {held}, so their trust is deserved."))
            last = joined(deserved, it.raise_read())
        return [first, it.standing_counted(), last]
