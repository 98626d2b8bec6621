"""The fight for the lead."""

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import OFTEN, STRIKING, Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.facts import HIGH, written
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import MOSTLY
from core.doudizhu import ACE, PASS, TWO, Play, write_ranks


def take_the_lead(choice: Choice) -> Claim | None:
    view = choice.view
    takes_over = choice.tops_partner and choice.played == PASS
    if not (view.standing and choice.plays_higher) or takes_over:
        return None
    return Claim(claims.wins_the_trick({view.seat}), True, {}, least=OFTEN)


def keep_the_lead(choice: Choice) -> Claim | None:
    if not choice.leads or choice.turned_round().plays_higher:
        return None
    if facts.is_low(choice.leads[1]) and facts.toppers(choice.view, choice.better):
        return None  # if it gets past them, it is not for being hard to answer
    if choice.lines and choice.rise(claims.goes_unanswered) < claims.CLEARLY_OFTENER:
        return None  # if it gets past them, that is the partner's doing

    def gets_past(line: PlayOut) -> int | None:
        return 0 if all(line.is_ours(it.seat) for it in line.trick) else None

    return Claim(gets_past, True, {}, least=OFTEN)


def draw_out(choice: Choice) -> Claim | None:
    found = facts.drawn_out(choice.view, choice.better, choice.better_split.plays)
    if not found:
        return None
    top, promoted = found
    comes_down = claims.draws(top)
    figures: Figures = {"top": write_ranks([top]), "kept": written(promoted)}
    if claims.how_often(comes_down, choice.better_lines) >= MOSTLY:
        return Claim(comes_down, True, figures)

    def holds_or_draws(line: PlayOut) -> int | None:
        return comes_down(line) or claims.goes_unanswered(line)

    return Claim(holds_or_draws, True, figures | {"may_hold": 1})


def guard(choice: Choice) -> Claim | None:
    return _slips_in(choice) if facts.is_at_the_door(choice.view) else None


def shut_out(choice: Choice) -> Claim | None:
    return None if facts.is_at_the_door(choice.view) else _slips_in(choice)


def _slips_in(choice: Choice) -> Claim | None:
    """An opponent gets rid of a play that the better move would have been too high for."""
    better, seat = choice.better, facts.opponents(choice.view)[0]
    if not isinstance(better, Play) or better.doubles or not choice.plays_higher:
        return None
    partner = choice.view.partner
    is_nearly_won = choice.better_split.runs_out or (
        choice.leads and partner is not None and choice.view.counts[partner] == 1
    )
    often_holds = claims.how_often(claims.goes_unanswered, choice.better_lines) >= OFTEN
    is_for_the_lead = better.rank >= TWO and (choice.leads or often_holds)
    if is_nearly_won or (is_for_the_lead and not choice.is_the_helper):
        return None  # the point is then the seat's own lead
    if better.rank < HIGH - 1 and len(choice.shut_out) < 2:
        return None  # too little to be the point
    highest = min(better.rank, ACE)  # a two or a joker is never a cheap play
    slips = claims.answers_first(seat, lambda it: not it.doubles and it.rank <= highest)
    if choice.lines and claims.how_often(slips, choice.lines) < STRIKING:
        return None
    figures: Figures = {"seat": seat}
    if better.rank < ACE or not any(choice.view.unseen[TWO:]):
        figures["cards"] = facts.written_body(better)
    return Claim(slips, False, figures, absence=Absence.CHEAP_ANSWER)


def make_them_pay(choice: Choice) -> Claim | None:
    if not (choice.presses and isinstance(better := choice.better, Play)):
        return None
    twos, *jokers = choice.view.unseen[TWO:]
    may_be_two = twos >= facts.body_of(better).count(better.rank) and better.rank < TWO
    may_be_joker = any(jokers) and len(better.ranks) == 1
    if not (may_be_two or may_be_joker):
        return None
    rivals = facts.opponents(choice.view)
    pays = claims.in_the_trick(
        lambda it: it.seat in rivals and it.play.rank >= TWO and not it.play.doubles
    )
    if choice.lines and choice.rise(pays) < STRIKING:
        return None
    figures: Figures = {"twos": int(may_be_two), "jokers": int(may_be_joker)}
    figures["in_a_set"] = int(len(better.ranks) > 1)
    return Claim(pays, True, figures, least=OFTEN, absence=Absence.TOP_CARD)


def side_leads(choice: Choice) -> Claim | None:
    """The better move leaves the trick to the seat or its partner."""
    view, partner = choice.view, choice.view.partner
    if choice.has_the_same_body and not choice.unlike_leads:
        return None  # the same plays top both
    wins = claims.wins_the_trick({view.seat, view.seat if partner is None else partner})
    figures: Figures = {}
    if partner is not None and choice.rise(claims.wins_the_trick({partner})) >= STRIKING:
        figures = {} if choice.presses else {"seat": partner}
    if not figures and choice.better != PASS and choice.turned_round().plays_higher:
        return None  # nobody could tell why the lower of two like plays holds more often
    if choice.better == PASS and (choice.tops_partner or not figures):
        return None  # that is to leave the partner's play, or has another cause
    return Claim(wins, True, figures | {"alone": int(partner is None)}, least=STRIKING)
