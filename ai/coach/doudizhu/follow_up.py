"""A play that mostly keeps the lead is made for the sake of the next one."""

from ai.cancel import Cancel
from ai.coach.analysis import analyse
from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.playouts import FollowUp
from ai.coach.doudizhu.splits import MOSTLY, Outlook, outlook
from ai.coach.verdict import Option
from ai.estimate import Names
from core.doudizhu import Move, Play, View


def follow_up(view: View, look: Outlook, against: Names, cancel: Cancel | None) -> FollowUp | None:
    """The coach's own next lead, where the play-outs would take the Master's first thought."""
    move = look.split.move
    if not (isinstance(move, Play) and look.split.groups):
        return None
    if claims.how_often(claims.goes_unanswered, look.lines) < MOSTLY:
        return None
    then = facts.after_two_passes(view, move)
    return then, analyse(then, against, cancel).best.move


def followed_up(
    view: View, move: Move, stake: int, against: Names, cancel: Cancel | None
) -> Option | None:
    """The move's figures, with the deals in which it goes unanswered rated as that position is."""
    look = outlook(view, move, against, cancel)
    if not (found := follow_up(view, look, against, cancel)):
        return None
    later, deals = analyse(found[0], against, cancel).best, len(look.lines)
    answered = [line for line in look.lines if claims.goes_unanswered(line) is None]
    kept = 1 - len(answered) / deals
    points = kept * later.points + stake * sum(line.stakes for line in answered) / deals
    return Option(move, points, kept * later.win_chance + sum(it.won for it in answered) / deals)
