"""What anyone can see in the cards after two moves, for where the play-outs single nothing out."""

from collections.abc import Callable, Iterator

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import OFTEN, Choice, Figures
from ai.coach.doudizhu.claims import follows, how_often, lays
from ai.coach.doudizhu.grounds import what_tops_them, what_wins_them_back
from ai.coach.doudizhu.ideas.bombs import keep_the_bomb
from ai.coach.doudizhu.ideas.hand import keep_together
from ai.coach.doudizhu.kinds import Difference
from core.doudizhu import PASS, Play, Shape, play_of, write_ranks


def plain_differences(choice: Choice) -> Iterator[Figures]:
    """The most particular first."""
    for difference, test in DIFFERENCES.items():
        if (found := test(choice)) not in (None, False):
            yield {"plain": difference.value, **(found if isinstance(found, dict) else {})}


def _bomb(choice: Choice) -> Figures | None:
    """Not a bomb that the better move too would mostly break up later."""
    if not (claim := keep_the_bomb(choice)):
        return None
    is_thrown = how_often(claim.event, choice.better_lines) >= claim.least
    return {"kept": claim.figures["kept"]} if is_thrown else None


def _partners(choice: Choice) -> Figures | None:
    if choice.better != PASS or not choice.tops_partner:
        return None
    return {"is_cheap": int(choice.played in choice.better_split.loose)}


def _whole(choice: Choice) -> Figures | None:
    return claim.figures if (claim := keep_together(choice)) else None


def _splits(choice: Choice) -> Figures | None:
    """Only the played move splits a pair or a triplet. A card that it leaves alone is named."""
    turned = choice.turned_round()
    if not (whole := _split_set(choice)) or _split_set(turned):
        return None
    if turned.spoils_a_run and turned.leaves_more_loose:
        return None
    other = play_of(whole.ranks[:1])
    is_alone = whole.shape is Shape.PAIR and other in choice.split.plays
    return {"kept": str(whole), "cards": str(other) if is_alone else ""}


def _split_set(choice: Choice) -> Play | None:
    sets = (play_of(facts.body_of(it)) for it in choice.broken if it.length == 1 and not it.doubles)
    return next((it for it in sets if choice.view.hand.count(it.rank) == len(it.ranks) > 1), None)


def _lower(choice: Choice) -> bool:
    better, played = choice.better, choice.played
    if not (isinstance(better, Play) and isinstance(played, Play)) or better.stand_ins:
        return False
    is_lower = _kin(better) == _kin(played) and better.rank < played.rank
    return is_lower and not choice.turned_round().spoils_a_run


def _lower_spares(choice: Choice) -> Figures | None:
    spent, shed = choice.spent, choice.shed
    if not (choice.has_the_same_body and spent and shed and shed[-1] < spent[-1]):
        return None
    return {"kept": write_ranks([spent[-1]] * spent.count(spent[-1]))}


def _kin(play: Play) -> tuple[int, bool]:
    """Alike for all straights, all runs of pairs, and all triplets, alone or in a row."""
    width = facts.body_of(play).count(play.rank)
    return width, width < 3 and play.length > 1


def _fewer_loose(choice: Choice) -> Figures | None:
    return choice.loose_counts if choice.makes_more_loose else None


def _fewer_plays(choice: Choice) -> Figures | None:
    """Not by a four with spares: the pictures keep a bomb whole, and so count it otherwise."""
    turned = choice.turned_round()
    is_tidier = choice.leaves_more_plays and not turned.leaves_more_loose
    is_fair = choice.played != PASS and not any(it.doubles for it in turned.broken)
    return choice.play_counts if is_tidier and is_fair else None


def _contests(choice: Choice) -> Figures | None:
    seat = choice.view.standing_seat
    if seat is None or choice.played != PASS or choice.tops_partner:
        return None
    return {"seat": seat}


def _free_play(choice: Choice) -> bool:
    """A pass lets go a chance to play cards that nothing else in the hand needs."""
    return choice.played == PASS and not choice.turned_round().leaves_more_plays


def _shuts_out(choice: Choice) -> Figures | None:
    let_in = choice.shut_out if choice.view.wild is None else []
    return {"cards": facts.written(let_in[::-1][:3])} if let_in else None


def _weakest_first(choice: Choice) -> bool:
    if not choice.leads:
        return False
    played, better = choice.leads
    is_waiting = facts.body_of(better) in map(facts.body_of, choice.split.plays)
    is_lowest = all(it.rank >= better.rank for it in choice.better_split.loose)
    return better.rank < min(played.rank, facts.HIGH) and is_waiting and is_lowest


def _winner_waits(choice: Choice) -> Figures | None:
    """A sure winner is led, where it could have won the lead back: whole, or in its high parts."""
    if not choice.leads or facts.only_bombs_beat(choice.view, choice.better):
        return None
    played, winners = choice.leads[0], map(facts.body_of, choice.better_split.winners)
    if played.doubles or facts.body_of(played) not in winners:
        return None
    if played.length == 1:
        return {"in_parts": 0}
    goes_whole = how_often(lays(lambda it: it.play == played), choice.better_lines) >= OFTEN
    return None if goes_whole or facts.top_of(played) <= facts.HIGH else {"in_parts": 1}


def _can_wait(choice: Choice) -> bool:
    if not choice.leads or facts.is_low(played := choice.leads[0]):
        return False
    is_sure = played in choice.better_split.winners and choice.better not in choice.split.winners
    return is_sure or (played in choice.better_split.plays and choice.better in choice.split.loose)


def _more_at_once(choice: Choice) -> bool:
    if not choice.leads:
        return False
    played, better = choice.leads
    turned, spares = choice.turned_round(), facts.spares_of(better)
    is_dear = turned.makes_more_loose or turned.broken or max(spares, default=0) >= facts.HIGH
    return len(better.ranks) > len(played.ranks) + 1 and not is_dear


def _other_shape(choice: Choice) -> Figures | bool:
    """The same body with other spares, or with none."""
    played, better = choice.played, choice.better
    if not (isinstance(played, Play) and isinstance(better, Play)) or facts.alike(played, better):
        return False
    if not choice.has_the_same_body:
        return False
    if not facts.spares_of(better) and facts.toppers(choice.view, played):
        return {"is_bare": 1}
    return sum(choice.rise(follows(it)) for it in facts.opponents(choice.view)) < 0


def _more_of_the_shape(choice: Choice) -> Figures | None:
    """The hand has more plays that could follow the better lead than the played one."""
    if not choice.leads:
        return None
    played, better = choice.leads
    own, other = (
        [it for it in split.plays if facts.alike(it, lead) and it.rank > lead.rank]
        for lead, split in ((played, choice.split), (better, choice.better_split))
    )
    is_more = len(other) > len(own) and _kin(played) != _kin(better)
    is_more &= better.shape is not Shape.SINGLE  # of which any hand has more
    return {"kept": facts.written(other)} if is_more else None


def _keeps_a_winner(choice: Choice) -> Figures | None:
    winners = choice.better_split.winners
    lost = (
        it for it in winners if not it.doubles and not facts.keeps(choice.view, choice.played, it)
    )
    if choice.better == PASS or (
        choice.leads and facts.only_bombs_beat(choice.view, choice.played)
    ):
        return None  # it was then not lost, but used
    if len(winners) <= len(choice.split.winners) or not (kept := next(lost, None)):
        return None
    return {"kept": facts.written_body(kept)}


DIFFERENCES: dict[Difference, Callable[[Choice], Figures | bool | None]] = {
    Difference.BOMB: _bomb,
    Difference.WILD: lambda it: it.view.wild in it.spent,
    Difference.PARTNERS: _partners,
    Difference.WHOLE: _whole,
    Difference.SPLITS: _splits,
    Difference.WINNER_WAITS: _winner_waits,
    Difference.CAN_WAIT: _can_wait,
    Difference.FEWER_LOOSE: _fewer_loose,
    Difference.FEWER_PLAYS: _fewer_plays,
    Difference.LOWER_SPARES: _lower_spares,
    Difference.LOWER: _lower,
    Difference.CONTESTS: _contests,
    Difference.KEEPS_A_WINNER: _keeps_a_winner,
    Difference.KEEPS: lambda it: it.better == PASS and it.played not in it.better_split.loose,
    Difference.COVERED: lambda it: bool(what_wins_them_back(it)),
    Difference.MORE_AT_ONCE: _more_at_once,
    Difference.OTHER_SHAPE: _other_shape,
    Difference.MORE_OF_THE_SHAPE: _more_of_the_shape,
    Difference.HARDER: lambda it: it.played != PASS and bool(what_tops_them(it)),
    Difference.FREE_PLAY: _free_play,
    Difference.SHUTS_OUT: _shuts_out,
    Difference.WEAKEST_FIRST: _weakest_first,
}
"""The most particular first. Each test gives False or None where it does not apply."""
