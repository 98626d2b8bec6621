"""Where the seats lie on the dice table, for two to six of them."""

from typing import NamedTuple

from desktop.table.reactions import Speaker
from desktop.table.stage.pictures import DOWN_TAIL, LEFT_TAIL, Tail

Point = tuple[float, float]
PORTRAIT_OFFSET = 60  # from the middle of its plate
CROWDED_SCALE = 0.8  # of the opponents' cups, dice and bubbles, at five or six seats


class Spot(NamedTuple):
    """Where one seat's name plate, cup, speech bubble and dice are centred."""

    plate: Point
    cup: Point
    bubble: Point
    tail: Tail
    row: Point  # of its dice, once they show
    bubble_at_reveal: Point  # moved clear of the lifted dice
    scale: float = 1
    growth: float = 0  # of its plate, for a long name

    @property
    def speaker(self) -> Speaker:
        """Remarks spread away from the seat's bid. On a crowded top edge they fit between bids."""
        x, y = self.plate[0] - self.growth / 2, self.plate[1]
        if self.tail == LEFT_TAIL and self.scale == CROWDED_SCALE:
            return Speaker(x - PORTRAIT_OFFSET, y, room=153)
        return Speaker(x - PORTRAIT_OFFSET, y, across=-1 if self.tail == LEFT_TAIL else 1)

    def widened(self, growth: float) -> "Spot":
        """For a plate that grows away from its portrait, and pushes along the bubble beside it."""
        (x, y), bubble = self.plate, (self.bubble[0] + growth, self.bubble[1])
        return self._replace(
            plate=(x + growth / 2, y), bubble=bubble, bubble_at_reveal=bubble, growth=growth
        )


def _side(x: float, inwards: float, scale: float = 1) -> Spot:
    bubble, row = (x, 262 - 108 * scale), (x + inwards, 286)
    bubble_at_reveal = (
        (x - inwards * 3, 208) if scale == CROWDED_SCALE else (x - inwards * 1.6, 200)
    )
    return Spot((x, 364), (x, 262), bubble, DOWN_TAIL, row, bubble_at_reveal, scale)


def _top(x: float, scale: float = 1) -> Spot:
    bubble = (x + 136 * scale, 102)
    if scale == CROWDED_SCALE:  # the dice lie lower, under a remark that takes two lines
        return Spot((x, 44), (x, 144), bubble, LEFT_TAIL, (x, 183), bubble, scale)
    return Spot((x, 44), (x, 144), bubble, LEFT_TAIL, (x, 170), (x + 172, 102))


OWN = Spot((524, 590), (524, 486), (700, 592), LEFT_TAIL, (572, 490), (700, 592))
_LEFT, _RIGHT = _side(170, 20), _side(878, -20)
_TIGHT_LEFT, _TIGHT_RIGHT = _side(170, 20, CROWDED_SCALE), _side(878, -20, CROWDED_SCALE)

# By the number of seats; then by place, clockwise from the viewer.
SPOTS: dict[int, tuple[Spot, ...]] = {
    2: (OWN, _top(524)),
    3: (OWN, _LEFT, _RIGHT),
    4: (OWN, _LEFT, _top(524), _RIGHT),
    5: (OWN, _TIGHT_LEFT, *(_top(x, CROWDED_SCALE) for x in (380, 668)), _TIGHT_RIGHT),
    6: (OWN, _TIGHT_LEFT, *(_top(x, CROWDED_SCALE) for x in (274, 524, 774)), _TIGHT_RIGHT),
}
