"""Frames of the dice table, drawn from the viewer's own view and from reveals."""

from dataclasses import dataclass, replace

from core.dice import Bid, HouseRules, Reveal, Turn, View, count_matching
from desktop.games.dice.table import pictures
from desktop.games.dice.table.layout import OWN, SPOTS, Spot
from desktop.games.dice.text import words
from desktop.parts.seat_labels import SeatLabels
from desktop.table.stage.pictures import glow, pill, speech
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Frame
from desktop.ui import theme
from desktop.ui.i18n import tr

TIPPED_CUP = (286, 486)
BOARD = (524, 308)
VERDICT = (524, 410)
OWN_DIE_STEP, LIFTED_DIE_STEP = 80, 50
OWN_DIE_JOG = (4, -6, 5, -4, 4)  # so that they look thrown, not lined up
DIMMED = 0.55

DieKey = tuple[str, int, int]


@dataclass(frozen=True)
class Scene:
    labels: SeatLabels
    rules: HouseRules
    cup: str  # one of `look.CUPS`

    @property
    def spots(self) -> tuple[Spot, ...]:
        """By seat."""
        names = self.labels.names
        own, *others = SPOTS[len(names)]
        spots = own.widened(pictures.plate_growth(names[self.labels.viewer])), *others
        return tuple(spots[self.labels.place(seat)] for seat in range(len(names)))

    def frame(self, view: View) -> Frame:
        """A round in progress."""
        frame = self.seats(view.counts, view.to_act) | self._bubbles(view.bids)
        frame |= self.cups(view.counts) | {"board": self._board(view)}
        if not self.labels.shared:
            frame |= self._own_dice(view.cup)
        elif view.cup:  # small, and where the cup stood, so that a hand can shield them
            in_the_way = [("said", bid) for seat, bid in view.bids if seat == view.seat]
            for key in (("cup", view.seat), ("shadow", view.seat), *in_the_way[-1:]):
                del frame[key]
            frame |= self._lifted_dice(view.seat, view.cup)
        if view.one_die_round:
            rule = words.one_die_text(view, shared=self.labels.shared)
            frame["rule"] = Pose(pill(rule, theme.BRASS, theme.INK), *VERDICT, 12, label=rule)
        return frame

    def seats(self, counts: tuple[int, ...], to_act: int | None = None) -> Frame:
        frame: Frame = {}
        for seat, (name, count) in enumerate(zip(self.labels.names, counts, strict=True)):
            plate = pictures.plate(
                self.labels.avatars[seat], name, count, self.rules.dice, seat == to_act, tr("Out")
            )
            said = words.seat_text(name, count)
            frame["plate", seat] = Pose(plate, *self.spots[seat].plate, 8, label=said)
        return frame

    def cups(self, counts: tuple[int, ...]) -> Frame:
        """The cups that still hold dice, upside down."""
        frame: Frame = {}
        for seat, spot in enumerate(self.spots):
            if counts[seat]:
                (x, y), scale = spot.cup, spot.scale
                shadow = glow(170, 64, "#000000", 0.7)
                frame["cup", seat] = Pose(pictures.cup(self.cup), x, y, 5, scale=scale)
                frame["shadow", seat] = Pose(shadow, x + 14 * scale, y + 54 * scale, scale=scale)
        return frame

    def called(self, reveal: Reveal) -> Frame:
        """The call is made, and no other cup is up yet."""
        covered = tuple(
            len(cup) * (seat != self.labels.viewer) for seat, cup in enumerate(reveal.cups)
        )
        said = words.said_text(reveal.caller, words.call_of(reveal), self.labels)
        return self._at_call(reveal, said, lifted=False) | self.cups(covered)

    def counted(self, reveal: Reveal, found: int) -> Frame:
        """All dice showing, with the first `found` that count lit and numbered."""
        frame = self._at_call(reveal, words.count_text(reveal, found), lifted=True)
        for seat in self.labels.others:
            frame |= self._lifted_dice(seat, tuple(sorted(reveal.cups[seat])))
        in_turn = sorted(_counting(reveal), key=lambda key: self.labels.place(key[1]))
        for number, key in enumerate(in_turn[:found], 1):
            die = frame[key]
            under = (
                glow(130, 130, "#FFD777", 0.95)
                if key[1] == self.labels.viewer
                else pictures.light(42)
            )
            frame["light", key] = Pose(under, die.x, die.y, 1, scale=die.scale)
            above = die.y - min(_clearance(die), 46)  # but clear of the verdict
            frame["number", key] = Pose(
                pictures.number(number), die.x, above, 9, easing=Easing.OutBack
            )
        return frame

    def judged(self, reveal: Reveal) -> Frame:
        frame = self.counted(reveal, reveal.found)
        for key in _dice(reveal).keys() - set(_counting(reveal)):
            frame[key] = replace(frame[key], opacity=DIMMED)
        verdict = f"{words.truth_text(reveal)} · {words.verdict_text(reveal, self.labels)}"
        look = (
            (theme.VERMILION, "#FFFFFF")
            if reveal.loser == self.labels.you
            else (theme.IVORY, theme.INK)
        )
        frame["verdict"] = Pose(pill(verdict, *look), *VERDICT, 12, label=verdict)
        return frame

    def revealed(self, reveal: Reveal) -> Frame:
        """A call's outcome, as it waits for the player."""
        counts = tuple(
            len(cup) - (seat == reveal.loser) + (seat == reveal.gainer)
            for seat, cup in enumerate(reveal.cups)
        )
        frame = self.judged(reveal) | self.seats(counts)
        if reveal.loser is not None:
            # Its mark lies beside the lost die, so that the count can still be checked.
            die = frame[lost_die(reveal)]
            frame["lost"] = Pose(pictures.cross(), die.x, die.y + _clearance(die), 9)
        if reveal.gainer is not None:
            x, y = self.spots[reveal.gainer].plate
            frame["regained"] = Pose(pictures.regained_die(), x + 84, y - 18, 14)
        return frame

    def _bubbles(self, bids: tuple[Turn, ...]) -> Frame:
        frame: Frame = {}
        for seat, bid in dict(bids).items():
            spot = self.spots[seat]
            bubble = pictures.bid_bubble(bid, spot.tail, live=bid == bids[-1].bid)
            frame["said", bid] = Pose(
                bubble, *spot.bubble, 10, scale=spot.scale, easing=Easing.OutBack
            )
        return frame

    def _board(self, view: View) -> Pose:
        total = words.total_text(view)
        middle: Bid | str
        if view.bids:
            seat, middle = view.bids[-1]
            top = said = words.said_text(seat, middle, self.labels)
        else:
            opener = view.to_act
            assert opener is not None
            middle = tr("You open") if opener == self.labels.you else tr("{name} opens")
            top, middle = tr("No bid yet"), middle.format(name=self.labels.names[opener])
            said = middle
        return Pose(pictures.board(top, middle, total), *BOARD, label=f"{said}. {total}")

    def _at_call(self, reveal: Reveal, caption: str, lifted: bool) -> Frame:
        frame = self.seats(tuple(map(len, reveal.cups))) | self._bubbles(reveal.bids[-1:])
        spot = self.spots[reveal.caller]
        call = speech(words.move_text(words.call_of(reveal)), spot.tail, live=True)
        frame["call"] = Pose(call, *spot.bubble, 10, scale=spot.scale, easing=Easing.OutBack)
        for key, seat in (("call", reveal.caller), (("said", reveal.bid), reveal.bidder)):
            if lifted:
                x, y = self.spots[seat].bubble_at_reveal
                frame[key] = replace(frame[key], x=x, y=y)
        top = words.said_text(reveal.bidder, reveal.bid, self.labels)
        board = pictures.board(top, reveal.bid, caption, theme.BRASS)
        frame["board"] = Pose(board, *BOARD, label=f"{top}. {caption}")
        return frame | self._own_dice(tuple(sorted(reveal.cups[self.labels.viewer])))

    def _own_dice(self, cup: tuple[int, ...]) -> Frame:
        if not cup:
            return {}
        seat, (x, y) = self.labels.viewer, TIPPED_CUP
        frame: Frame = {
            ("cup", seat): Pose(pictures.cup(self.cup, tipped=True), x, y, 5, angle=-66),
            ("shadow", seat): Pose(glow(170, 64, "#000000", 0.7), x + 8, y + 46),
        }
        for i, value in enumerate(cup):
            die = pictures.own_die(value, i)
            frame["die", seat, i] = Pose(
                die,
                412 + OWN_DIE_STEP * i,
                OWN.row[1] + OWN_DIE_JOG[i],
                2,
                label=tr("Your die: {value}").format(value=value),
                source=Pose(die, *OWN.cup, scale=0.6, opacity=0),
            )
        return frame

    def _lifted_dice(self, seat: int, cup: tuple[int, ...]) -> Frame:
        spot, frame = self.spots[seat], Frame()
        x, y = spot.row
        if cup:
            tray = pictures.tray(LIFTED_DIE_STEP * len(cup) + 6)
            frame["tray", seat] = Pose(tray, x, y, 0.5, scale=spot.scale)
        for i, value in enumerate(cup):
            die = pictures.lifted_die(value)
            frame["die", seat, i] = Pose(
                die,
                x + LIFTED_DIE_STEP * spot.scale * (i - (len(cup) - 1) / 2),
                y,
                2,
                scale=spot.scale,
                label=words.cup_text(self.labels.names[seat], (value,)),
                source=Pose(die, spot.cup[0], y, scale=0.6),
            )
        return frame


def lost_die(reveal: Reveal) -> DieKey:
    """The die that is shown as lost: one that did not count for the bid, if there is one."""
    held = [key for key in _dice(reveal) if key[1] == reveal.loser]
    return max(held, key=lambda key: (key not in _counting(reveal), key))


def _dice(reveal: Reveal) -> dict[DieKey, int]:
    cups = enumerate(map(sorted, reveal.cups))
    return {("die", seat, i): value for seat, cup in cups for i, value in enumerate(cup)}


def _counting(reveal: Reveal) -> list[DieKey]:
    dice = _dice(reveal)
    return [key for key in dice if count_matching((dice[key],), reveal.bid.face, reveal.wild)]


def _clearance(die: Pose) -> float:
    """From a die's middle to that of a badge above or below it."""
    return die.rect.height() / 2 + pictures.BADGE / 2 + 1
