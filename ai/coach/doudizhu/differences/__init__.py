"""What anyone can see in the cards after two moves, for where the play-outs single nothing out."""

from collections.abc import Callable, Iterator

from ai.coach.doudizhu.choice import Choice, Figures
from ai.coach.doudizhu.differences import hand, height, order
from ai.coach.doudizhu.kinds import Difference

DIFFERENCES: dict[Difference, Callable[[Choice], Figures | bool | None]] = {
    Difference.BOMB: hand.bomb,
    Difference.WILD: lambda it: it.view.wild in it.spent,
    Difference.PARTNERS: height.partners,
    Difference.WHOLE: hand.whole,
    Difference.LONGER_RUN: hand.longer_run,
    Difference.SPLITS: hand.splits,
    Difference.WINNER_WAITS: order.winner_waits,
    Difference.FEWER_LOOSE: hand.fewer_loose,
    Difference.FEWER_PLAYS: hand.fewer_plays,
    Difference.LOWER_SPARES: hand.lower_spares,
    Difference.LOWER: height.lower,
    Difference.CONTESTS: height.contests,
    Difference.KEEPS: height.keeps,
    Difference.NO_SPARE_LEFT: hand.no_spare_left,
    Difference.COVERED: order.covered,
    Difference.HOLDS_LATER: order.holds_later,
    Difference.MORE_AT_ONCE: order.more_at_once,
    Difference.OTHER_SHAPE: hand.other_shape,
    Difference.MORE_OF_THE_SHAPE: order.more_of_the_shape,
    Difference.SINGLES_WAIT: order.singles_wait,
    Difference.HARDER: height.harder,
    Difference.SHUTS_OUT: height.shuts_out,
    Difference.FREE_PLAY: height.free_play,
    Difference.WEAKEST_FIRST: order.weakest_first,
    Difference.BREAKS: hand.breaks,
    Difference.HIGHER: height.higher,
}
"""The most particular first. Each test gives False or None where it does not apply."""


def plain_differences(choice: Choice) -> Iterator[Figures]:
    """The most particular first."""
    for difference, test in DIFFERENCES.items():
        if (found := test(choice)) not in (None, False):
            yield {"plain": difference.value, **(found if isinstance(found, dict) else {})}
