"""Bombs and springs, which double the stake."""

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.doubling import doubling
from ai.coach.doudizhu.facts import doubles
from ai.coach.doudizhu.kinds import Doubler
from ai.coach.doudizhu.playouts import PlayOut
from ai.doudizhu.certainty import bombs_in
from core.doudizhu import Play

HOPELESS = 0.1  # a chance to win


def double_first(choice: Choice) -> Claim | None:
    """The played move wins at once, where the hand could have been won at a higher stake."""
    if not facts.wins_at_once(choice.view, choice.played):
        return None
    claim = doubling(choice.lines, choice.better_lines)
    return claim if claim and claim.welcome else None


def bomb_to_win(choice: Choice) -> Claim | None:
    """A bomb that is never played doubles nothing."""
    if not doubles(choice.better) or doubles(choice.played):
        return None

    def wins_undoubled(line: PlayOut) -> int | None:
        bombed = any(it.play == choice.better for it in line.own_plays())
        return line.last.turn if line.won and not bombed else None

    return Claim(wins_undoubled, False, {}, at_once=False)


def spare_the_bomb(choice: Choice) -> Claim | None:
    if not doubles(choice.played) or doubles(choice.better) or choice.chance > 0.5:
        return None
    left = facts.left_after(choice.view, choice.better)
    if any(left[rank] < count for rank, count in choice.cards(choice.played).items()):
        return None  # the better move does not keep the bomb

    def doubles_a_loss(line: PlayOut) -> int | None:
        bombed = any(it.play == choice.played for it in line.own_plays())
        return line.last.turn if bombed and not line.won else None

    is_early = choice.better_chance > 0.5
    if is_early and choice.tops_partner:
        return None  # the fault is then not in its timing
    thrown = claims.how_often(claims.lays(lambda it: it.play == choice.played), choice.better_lines)
    if is_early and (
        thrown < SOMETIMES or (choice.plan and choice.played not in choice.plan.plays)
    ):
        return None  # its cards then do more apart
    figures: Figures = {"chance": choice.chance, "early": int(is_early)}
    figures["hopeless"] = int(choice.better_chance <= HOPELESS)
    figures["wins_more"] = int(round(choice.chance, 2) > round(choice.better_chance, 2))
    return Claim(doubles_a_loss, False, figures, at_once=False)


def keep_the_bomb(choice: Choice) -> Claim | None:
    if not (bomb := next((it for it in choice.broken if it.doubles), None)):
        return None
    with_spares = isinstance(choice.played, Play) and facts.body_of(choice.played) == bomb.ranks
    figures: Figures = {"kept": str(bomb), "with_spares": int(with_spares)}
    is_thrown = claims.lays(lambda it: it.play == bomb)
    return Claim(is_thrown, True, figures, at_once=False, least=SOMETIMES)


def their_bomb(choice: Choice) -> Claim | None:
    """The played move looks like a certain win, but a bomb stops it oftener than the better one."""
    view = choice.view
    if not choice.only_a_bomb_stops_it:
        return None
    kept = (it for it in choice.better_split.winners if it.rank in choice.spent and it.length == 1)
    # With wild cards nearly any rank could be a bomb, so none is named.
    unseen = bombs_in(view.unseen) if view.wild is None else []
    figures: Figures = {"unseen_bombs": facts.written(unseen)}
    figures["reserve"] = next(map(facts.written_body, kept), "")
    return Claim(claims.loses_to_a_bomb, False, figures, at_once=False)


def spring(choice: Choice) -> Claim | None:
    """It goes to whichever side wins, so this is either to make one or to avoid one."""
    claim = doubling(choice.lines, choice.better_lines)
    is_spring = claim and claim.figures["doubler"] == Doubler.SPRING.value
    return claim._replace(figures={}) if claim and is_spring else None
