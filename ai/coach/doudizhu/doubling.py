"""Where two moves differ in the stake: by the seat's own bomb, or by a spring."""

from collections.abc import Sequence

from ai.coach.doudizhu.claims import CLEARLY_OFTENER, Claim, Event, how_often
from ai.coach.doudizhu.kinds import Doubler
from ai.coach.doudizhu.playouts import PlayOut
from core.doudizhu import Move


def doubling(played: Sequence[PlayOut], better: Sequence[PlayOut]) -> Claim | None:
    """What clearly doubles more wins after the better move, or more losses after the other."""

    def gain(claim: Claim) -> float:
        """Less the doubles that come only of winning, or of losing, more often."""
        more, fewer = (better, played) if claim.welcome else (played, better)
        ends = [[it for it in lines if it.won == claim.welcome] for lines in (more, fewer)]
        rise = how_often(claim.event, ends[0]) - how_often(claim.event, ends[1])
        alike = rise * min(map(len, ends)) / max(len(played), 1)
        return min(alike, how_often(claim.event, more) - how_often(claim.event, fewer))

    moves = [line.moves[0] for line in (*played[:1], *better[:1])]
    claims = (
        Claim(_doubles(it, won, moves), won, {"doubler": it.value, "in_wins": int(won)}, False)
        for it in Doubler
        for won in (True, False)
    )
    clearest = max(claims, key=gain)
    return clearest if gain(clearest) >= CLEARLY_OFTENER else None


def _doubles(doubler: Doubler, won: bool, moves: Sequence[Move]) -> Event:
    def event(line: PlayOut) -> int | None:
        if line.won != won:
            return None
        if doubler is Doubler.SPRING:
            return line.last.turn if line.is_spring else None
        return next((it.turn for it in line.bombs_that_hang_on(*moves)), None)

    return event
