"""Whether to play on a trick, and how high."""

from collections import Counter

from ai.coach.doudizhu import facts
from ai.coach.doudizhu.choice import FEW, OFTEN, SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import how_often, in_the_trick
from ai.coach.doudizhu.grounds.answers import what_tops_them
from core.doudizhu import ACE, PASS, TWO, Play, play_of


def partners(choice: Choice) -> Figures | None:
    if choice.better != PASS or not choice.tops_partner:
        return None
    return {"at_the_door": int(facts.is_at_the_door(choice.view))}


def contests(choice: Choice) -> Figures | None:
    seat = choice.view.standing_seat
    if seat is None or choice.played != PASS or choice.tops_partner:
        return None
    partner_is_next = facts.next_seat(choice.view) == choice.view.partner
    return {"seat": seat} | ({"partner_is_next": 1} if partner_is_next else {})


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
    between = choice.view.unseen[better.rank : played.rank]
    tops_more = played.length > 1 or max(between) >= _kin(played)[0]
    return {"kept": facts.written_body(played)} if tops_more else None


def harder(choice: Choice) -> bool:
    """Just before the landlord, what a high play shuts out is more to the point."""
    guards = facts.is_at_the_door(choice.view) and bool(shuts_out(choice))
    return choice.played != PASS and not guards and bool(what_tops_them(choice))


def shuts_out(choice: Choice) -> Figures | None:
    """The plays that the opponent does slip in. A two or a joker is played for more than that."""
    seat, let_in = facts.opponents(choice.view)[0], {it.rank: it for it in choice.shut_out}
    if choice.view.wild is not None or max(let_in, default=TWO) >= TWO:
        return None
    answers = (
        it.play
        for line in choice.lines
        for it in line.trick
        if it.seat == seat and it.turn < choice.view.seats and not it.play.doubles
    )
    cheap = Counter(it.rank for it in answers if it.rank in let_in and it.rank < ACE)
    if not cheap or cheap.total() < SOMETIMES * len(choice.lines):
        return None
    usual = sorted((rank for rank, _ in cheap.most_common(FEW)), reverse=True)
    return {"cards": facts.written(let_in[it] for it in usual)}


def higher(choice: Choice) -> Figures | None:
    """The unseen plays that only the better move shuts out, however seldom they would be played."""
    let_in = choice.shut_out if choice.view.wild is None and choice.played != PASS else []
    return {"cards": facts.written(let_in[::-1][:FEW])} if let_in else None


def _kin(play: Play) -> tuple[int, bool]:
    """Alike for all straights, all runs of pairs, and all triplets, alone or in a row."""
    width = facts.body_of(play).count(play.rank)
    return width, width < 3 and play.length > 1
