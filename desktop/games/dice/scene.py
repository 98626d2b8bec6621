"""Frames and animations of the dice table, drawn from the player's view and from reveals."""

from dataclasses import dataclass, replace

from core.dice import CALL, WILD, Bid, Reveal, Turn, View
from desktop.games.dice import pictures, words
from desktop.records import PLAYER
from desktop.table.pieces import DOWN_TAIL, LEFT_TAIL, glow, pill, speech
from desktop.table.sprite import Easing, Pose
from desktop.table.stage import Beat, Frame
from desktop.ui import theme
from desktop.ui.i18n import tr

# By seat, clockwise from the player.
PLATES = ((524, 590), (170, 364), (524, 44), (878, 364))
CUPS = ((524, 486), (170, 262), (524, 144), (878, 262))
BUBBLES = ((690, 588), (170, 154), (654, 106), (878, 154))
TAILS = (LEFT_TAIL, DOWN_TAIL, LEFT_TAIL, DOWN_TAIL)
ROWS = ((572, 490), (190, 288), (524, 184), (858, 288))  # the middle of a seat's lifted dice
TIPPED_CUP = (286, 486)
BOARD = (524, 308)
VERDICT = (524, 410)
OWN_DIE_STEP, LIFTED_DIE_STEP = 80, 50
OWN_DIE_JOG = (4, -6, 5, -4, 4)  # so that they look thrown, not lined up
DIMMED = 0.45


@dataclass(frozen=True)
class Scene:
    names: tuple[str, ...]
    avatars: tuple[str, ...]

    def frame(self, view: View) -> Frame:
        """A round in progress."""
        frame = self._seats(view.counts, view.to_act) | self._bubbles(view.bids)
        for seat in _in_play(view.counts):
            frame |= _cup(seat)
        return frame | _own_dice(view.cup) | {"board": self._board(view)}

    def throw_beats(self, view: View) -> list[Beat]:
        """Cups shake, slam, and the player's tips back."""
        seats = self._seats(view.counts, None)
        down = {key: pose for seat in _in_play(view.counts) for key, pose in _cup(seat).items()}
        up = {
            key: replace(pose, y=pose.y - 34, scale=1.08) if pose.z else replace(pose, opacity=0.5)
            for key, pose in down.items()
        }
        shaking = {key: replace(pose, shake=13 if pose.z else 0) for key, pose in up.items()}
        slammed = {key: replace(pose, easing=Easing.InCubic) for key, pose in down.items()}
        return [
            Beat(seats | up, 220),
            Beat(seats | shaking, 640, sound="rattle"),
            Beat(seats | slammed, 110),
            Beat(seats | down, 0, hold=220, sound="slam"),
            Beat(self.frame(view), 380),
        ]

    def reveal_beats(self, reveal: Reveal) -> list[Beat]:
        """The call, the cups lifting, the count, and the lost die leaving."""
        counts = tuple(map(len, reveal.cups))
        called = self._table_at_call(reveal, counts)
        cups = {k: v for s in _in_play(counts) if s != PLAYER for k, v in _cup(s).items()}
        lifted = {
            key: replace(pose, y=pose.y - 90 * pose.z / 5, opacity=0) for key, pose in cups.items()
        }
        beats = [
            Beat(called | cups | self._counted_board(reveal, None), 200, 550, "slam"),
            Beat(self._counted(reveal, counts, 0) | lifted, 420, 300),
        ]
        for found in range(1, reveal.found + 1):
            beats.append(Beat(self._counted(reveal, counts, found), 130, 170, "count"))
        judged = self._judged(reveal, counts)
        key = _lost_die(reveal)
        gone = replace(judged[key], y=judged[key].y - 130, angle=200, opacity=0, z=30)
        gone = replace(gone, easing=Easing.InCubic, label="")
        return [*beats, Beat(judged, 260, 650), Beat(self.revealed(reveal) | {key: gone}, 520)]

    def revealed(self, reveal: Reveal) -> Frame:
        """A call's outcome, as it waits for the player."""
        counts = tuple(len(cup) - (seat == reveal.loser) for seat, cup in enumerate(reveal.cups))
        frame, key = self._judged(reveal, counts), _lost_die(reveal)
        # A trace of the lost die stays, so that the count can still be checked.
        trace = frame["trace"] = replace(frame.pop(key), opacity=0.2)
        frame["lost"] = Pose(pictures.cross(), trace.x, trace.y, 9)
        return frame

    def ended(self, counts: tuple[int, ...]) -> Frame:
        return self._seats(counts, None)

    def _seats(self, counts: tuple[int, ...], to_act: int | None) -> Frame:
        frame: Frame = {}
        for seat, (name, count) in enumerate(zip(self.names, counts, strict=True)):
            plate = pictures.plate(self.avatars[seat], name, count, seat == to_act, tr("Out"))
            frame["plate", seat] = Pose(plate, *PLATES[seat], 8, label=words.seat_text(name, count))
        return frame

    def _bubbles(self, bids: tuple[Turn, ...]) -> Frame:
        frame: Frame = {}
        for seat, bid in dict(bids).items():
            bubble = pictures.bid_bubble(bid, TAILS[seat], live=bid == bids[-1].bid)
            frame["said", bid] = Pose(bubble, *BUBBLES[seat], 10, easing=Easing.OutBack)
        return frame

    def _board(self, view: View) -> Pose:
        total = tr("%n dice on the table, ones are wild", "", view.total)
        middle: Bid | str
        if view.bids:
            seat, middle = view.bids[-1]
            top = said = words.said_text(seat, self.names[seat], middle)
        else:
            opener = view.to_act or PLAYER
            middle = tr("You open") if opener == PLAYER else tr("{name} opens")
            top, middle = tr("No bid yet"), middle.format(name=self.names[opener])
            said = middle
        return Pose(pictures.board(top, middle, total), *BOARD, label=f"{said}. {total}")

    def _table_at_call(self, reveal: Reveal, counts: tuple[int, ...]) -> Frame:
        frame = self._seats(counts, None) | self._bubbles(reveal.bids[-1:])
        call = speech(tr("Liar!"), TAILS[reveal.caller], live=True)
        frame["call"] = Pose(call, *BUBBLES[reveal.caller], 10, easing=Easing.OutBack)
        return frame | _own_dice(tuple(sorted(reveal.cups[PLAYER])))

    def _counted_board(self, reveal: Reveal, found: int | None) -> Frame:
        top = words.said_text(reveal.bidder, self.names[reveal.bidder], reveal.bid)
        if found is None:
            bottom = words.said_text(reveal.caller, self.names[reveal.caller], CALL)
        else:
            bottom = tr("Counted {found}, needed {needed}").format(
                found=found, needed=reveal.bid.quantity
            )
        return {
            "board": Pose(
                pictures.board(top, reveal.bid, bottom, theme.BRASS),
                *BOARD,
                label=f"{top}. {bottom}",
            )
        }

    def _counted(self, reveal: Reveal, counts: tuple[int, ...], found: int) -> Frame:
        """All dice showing, with the first `found` that count lit and numbered."""
        frame = self._table_at_call(reveal, counts) | self._counted_board(reveal, found)
        for seat in range(1, len(counts)):
            frame |= _lifted_dice(seat, self.names[seat], tuple(sorted(reveal.cups[seat])))
        for number, key in enumerate(_counting(reveal)[:found], 1):
            die = frame[key]
            own = key[1] == PLAYER
            under = glow(130, 130, "#FFD777", 0.95) if own else pictures.light(42)
            frame["light", key] = Pose(under, die.x, die.y, 1)
            above = die.y - (46 if own else 34)
            frame["number", key] = Pose(
                pictures.number(number), die.x, above, 9, easing=Easing.OutBack
            )
        return frame

    def _judged(self, reveal: Reveal, counts: tuple[int, ...]) -> Frame:
        frame = self._counted(reveal, counts, reveal.found)
        for key in _dice(reveal).keys() - set(_counting(reveal)):
            frame[key] = replace(frame[key], opacity=DIMMED)
        verdict = f"{words.truth_text(reveal)} · {words.verdict_text(reveal, self.names)}"
        look = (theme.VERMILION, "#FFFFFF") if reveal.loser == PLAYER else (theme.IVORY, theme.INK)
        frame["verdict"] = Pose(pill(verdict, *look), *VERDICT, 12, label=verdict)
        return frame


DieKey = tuple[str, int, int]


def _in_play(counts: tuple[int, ...]) -> list[int]:
    return [seat for seat, count in enumerate(counts) if count]


def _dice(reveal: Reveal) -> dict[DieKey, int]:
    cups = enumerate(map(sorted, reveal.cups))
    return {("die", seat, i): value for seat, cup in cups for i, value in enumerate(cup)}


def _counting(reveal: Reveal) -> list[DieKey]:
    return [key for key, value in _dice(reveal).items() if value in (WILD, reveal.bid.face)]


def _lost_die(reveal: Reveal) -> DieKey:
    """One that didn't count, if the loser has one."""
    held = [key for key in _dice(reveal) if key[1] == reveal.loser]
    return max(held, key=lambda key: (key not in _counting(reveal), key))


def _cup(seat: int) -> Frame:
    x, y = CUPS[seat]
    return {
        ("cup", seat): Pose(pictures.cup(), x, y, 5),
        ("shadow", seat): Pose(glow(170, 64, "#000000", 0.7), x + 14, y + 54),
    }


def _own_dice(cup: tuple[int, ...]) -> Frame:
    x, y = TIPPED_CUP
    frame: Frame = {
        ("cup", PLAYER): Pose(pictures.cup(tipped=True), x, y, 5, angle=-66),
        ("shadow", PLAYER): Pose(glow(170, 64, "#000000", 0.7), x + 8, y + 46),
    }
    for i, value in enumerate(cup):
        die = pictures.own_die(value, i)
        frame["die", PLAYER, i] = Pose(
            die,
            412 + OWN_DIE_STEP * i,
            ROWS[PLAYER][1] + OWN_DIE_JOG[i],
            2,
            label=tr("Your die: {value}").format(value=value),
            source=Pose(die, *CUPS[PLAYER], scale=0.6, opacity=0),
        )
    return frame


def _lifted_dice(seat: int, name: str, cup: tuple[int, ...]) -> Frame:
    x, y = ROWS[seat]
    frame: Frame = {}
    for i, value in enumerate(cup):
        die = pictures.lifted_die(value)
        frame["die", seat, i] = Pose(
            die,
            x + LIFTED_DIE_STEP * (i - (len(cup) - 1) / 2),
            y,
            2,
            label=words.cup_text(name, (value,)),
            source=Pose(die, CUPS[seat][0], y, scale=0.6),
        )
    return frame
