"""What a move does for the seat: what is certain, or else what mostly happens in its play-outs."""

from collections import Counter
from collections.abc import Iterator

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import NEARLY_OUT, OFTEN, next_lead, usual_way_back
from ai.coach.doudizhu.claims import Event
from ai.coach.doudizhu.facts import HIGH, written
from ai.coach.doudizhu.kinds import Merit
from ai.coach.doudizhu.splits import MOSTLY, Outlook
from ai.coach.reasons import Explanation, Figure
from ai.doudizhu.certainty import winning_runs
from ai.doudizhu.endings import two_seats
from ai.doudizhu.endings.solver import TooHard
from ai.doudizhu.plans import playable
from core.doudizhu import PASS, TWO, Move, Play, Shape, View, write_ranks

Merits = Iterator[Explanation[Merit]]


def merit(view: View, look: Outlook) -> Explanation[Merit]:
    move = look.split.move
    if view.is_open_ending and move not in winning_runs(view) and _is_solved_win(view, move):
        return Explanation(Merit.SOLVED_WIN, seat=facts.next_seat(view))
    if not isinstance(move, Play):
        return next(_of_a_pass(view, look))
    found = (it for part in (_finish, _lead, _cards) for it in part(view, move, look))
    return next(found)


def _is_solved_win(view: View, move: Move) -> bool:
    try:
        return two_seats.estimate(view, [move], None)[move].win_chance == 1
    except TooHard:
        return False


def _if_often(
    kind: Merit, event: Event, look: Outlook, least: float = MOSTLY, **figures: Figure
) -> Merits:
    if (often := claims.how_often(event, look.lines)) >= least:
        yield Explanation(kind, often=often, **figures)


def _finish(view: View, play: Play, look: Outlook) -> Merits:
    if facts.wins_at_once(view, play):
        yield Explanation(Merit.GOES_OUT)
    if play in winning_runs(view):
        yield Explanation(Merit.SURE_WIN)
    partner = view.partner
    if partner is not None and not view.standing and view.counts[partner] == len(play.ranks):
        out = claims.goes_out_at_once(partner)
        yield from _if_often(Merit.FEEDS_PARTNER, out, look, OFTEN, seat=partner)
    if play.doubles:
        yield from _if_often(Merit.BOMBS, claims.wins_the_trick({view.seat}), look)
    if (seat := facts.opponent_with(view, 1)) is not None:
        if not facts.may_follow(view, seat, play):
            yield Explanation(Merit.DENIES_LAST_CARD, seat=seat)
        elif not view.is_open_ending and play.rank == view.hand[-1]:
            yield Explanation(Merit.BLOCKS_LAST_CARD, seat=seat)
    if found := facts.drawn_out(view, play, look.split.plays):
        top, kept = write_ranks(found[:1]), written(found[1])
        yield from _if_often(
            Merit.DRAWS_OUT, claims.draws(found[0]), look, OFTEN, top=top, kept=kept
        )


def _lead(view: View, play: Play, look: Outlook) -> Merits:
    table = view.standing
    if not table:
        yield from _if_often(Merit.KEEPS_THE_LEAD, claims.goes_unanswered, look)
    elif then := next_lead(look.lines, look.split):
        kind = Merit.TAKES_OVER if view.standing_seat == view.partner else Merit.TAKES_THE_LEAD
        yield from _if_often(kind, claims.goes_unanswered, look, then=then)
    back = usual_way_back(look.lines)
    if back and claims.how_often(claims.wins_it_back, look.lines) >= OFTEN:
        again = claims.wins_the_trick({view.seat})
        yield from _if_often(Merit.WAY_BACK, again, look, kept=facts.written_body(back))
    is_short = play.shape in (Shape.SINGLE, Shape.PAIR)
    if (
        facts.is_at_the_door(view)
        and is_short
        and (table.rank if table else 0) < HIGH - 1 <= play.rank
    ):
        yield Explanation(Merit.GUARDS, seat=facts.next_seat(view))


def _cards(view: View, play: Play, look: Outlook) -> Merits:
    partner, rival = view.partner, facts.opponents(view)[0]
    if partner is not None and view.counts[partner] <= NEARLY_OUT and not view.standing:
        yield from _if_often(Merit.PARTNER_FOLLOWS, claims.follows(partner), look, seat=partner)
    breaks_nothing = facts.plays_after(view, play) < facts.plays_after(view, PASS)
    if breaks_nothing and play.rank < HIGH and not (play.doubles or facts.wilds_in(view, play)):
        yield Explanation(Merit.SLIPS_LOW if view.standing else Merit.SHEDS_LOW, cards=str(play))
    pays = claims.answers_first(rival, lambda it: it.rank >= TWO or it.doubles)
    yield from _if_often(Merit.MAKES_THEM_PAY, pays, look, OFTEN, seat=rival)
    if view.standing and view.standing_seat != partner:
        yield from _if_often(Merit.CONTESTS, claims.wins_the_trick({view.seat}), look, OFTEN)
    yield _what_is_left(Merit.LEAVES, look)


def _of_a_pass(view: View, look: Outlook) -> Merits:
    partner = view.partner
    if partner is not None and view.standing_seat == partner:
        leads = claims.wins_the_trick({partner})
        yield from _if_often(Merit.LEAVES_PARTNER, leads, look, OFTEN, seat=partner)
    plain = [play for play in playable(view) if not play.doubles]
    answers = [facts.body_of(play) for play in plain if not facts.wilds_in(view, play)]
    if not answers:
        yield Explanation(Merit.SAVES_WILD if plain else Merit.SAVES_BOMB)
    if partner == facts.next_seat(view) != view.standing_seat:
        plays = claims.answers_first(partner, lambda _: True)
        yield from _if_often(Merit.PARTNER_ANSWERS, plays, look, seat=partner)
    lowest, held = min(answers), [facts.body_of(play) for play in look.split.plays]
    if lowest[0] >= TWO:
        yield Explanation(Merit.SAVES_HIGH, kept=write_ranks(lowest))
    broken = [body for body in held if lowest[0] in body and not Counter(body) <= Counter(lowest)]
    if broken and not any(body in held for body in answers if body[0] < TWO):
        yield Explanation(
            Merit.KEEPS_TOGETHER, cards=write_ranks(lowest), kept=write_ranks(broken[0])
        )
    yield _what_is_left(Merit.WAITS, look)


def _what_is_left(kind: Merit, look: Outlook) -> Explanation[Merit]:
    return Explanation(kind, loose=len(look.split.loose), winners=len(look.split.winners))
