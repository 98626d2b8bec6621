"""Whether to play on a trick, and how high."""

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import FEW, OFTEN, SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import answers_first, how_often, in_the_trick
from ai.coach.doudizhu.grounds.answers import what_tops_them
from core.doudizhu import ACE, PASS, Play, play_of


def partners(choice: Choice) -> Figures | None:
    if choice.better != PASS or not choice.tops_partner:
        return None
    return {"at_the_door": int(facts.is_at_the_door(choice.view))}


def contests(choice: Choice) -> Figures | None:
    seat = choice.view.standing_seat
    if seat is None or choice.played != PASS or choice.tops_partner:
        return None
    return {"seat": seat}


def keeps(choice: Choice) -> Figures | None:
    """A pass saves what is no loose play. If it would mostly be topped, it says how often."""
    if choice.better != PASS or choice.played in choice.better_split.loose:
        return None
    rivals = facts.opponents(choice.view)
    topped = how_often(in_the_trick(lambda it: it.seat in rivals), choice.lines)
    return {"topped_often": topped} if topped >= OFTEN else {}


def free_play(choice: Choice) -> bool:
    """A pass lets go a chance to play cards that nothing else in the hand needs."""
    return choice.played == PASS and not choice.turned_round().leaves_more_plays


def lower(choice: Choice) -> Figures | None:
    better, played = choice.better, choice.played
    if not (isinstance(better, Play) and isinstance(played, Play)) or better.stand_ins:
        return None
    is_lower = _kin(better) == _kin(played) and better.rank < played.rank
    is_lower &= better.length <= played.length  # a longer run is more than lower
    is_kept = facts.keeps(choice.view, better, play_of(facts.body_of(played)))
    if not (is_lower and is_kept) or choice.turned_round().spoils_a_run:
        return None
    return {"kept": facts.written_body(played)}


def harder(choice: Choice) -> bool:
    """Just before the landlord, what a high play shuts out is more to the point."""
    guards = facts.is_at_the_door(choice.view) and len(choice.shut_out) > 1
    return choice.played != PASS and not guards and bool(what_tops_them(choice))


def shuts_out(choice: Choice) -> Figures | None:
    """An ace or higher is no cheap play."""
    let_in = [it for it in choice.shut_out if it.rank < ACE and choice.view.wild is None]
    ranks, seat = {it.rank for it in let_in}, facts.opponents(choice.view)[0]
    slips = answers_first(seat, lambda it: it.rank in ranks and not it.doubles)
    if how_often(slips, choice.lines) < SOMETIMES:
        return None
    return {"cards": facts.written(let_in[:FEW][::-1])}


def higher(choice: Choice) -> Figures | None:
    """The unseen plays that only the better move shuts out, however seldom they would be played."""
    let_in = choice.shut_out if choice.view.wild is None and choice.played != PASS else []
    return {"cards": facts.written(let_in[::-1][:FEW])} if let_in else None


def _kin(play: Play) -> tuple[int, bool]:
    """Alike for all straights, all runs of pairs, and all triplets, alone or in a row."""
    width = facts.body_of(play).count(play.rank)
    return width, width < 3 and play.length > 1
