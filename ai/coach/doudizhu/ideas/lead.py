"""The fight for the lead."""

from statistics import mode

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import NEARLY_OUT, OFTEN, Choice, Figures, usual_way_back
from ai.coach.doudizhu.claims import Claim, Event
from ai.coach.doudizhu.facts import HIGH, written
from ai.coach.doudizhu.grounds.answers import what_wins_them_back, whole_answers
from ai.coach.doudizhu.grounds.table import who_passed_on_it
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import MOSTLY
from core.doudizhu import ACE, PASS, TWO, Play, Shape, play_of, write_ranks

READABLE = 9  # cards: of a longer hand, the play so far has shown a person little
STRIKING = 0.3  # of the deals: a difference that needs no cause beside it


def take_the_lead(choice: Choice) -> Claim | None:
    view = choice.view
    takes_over = choice.tops_partner and choice.played == PASS
    if not (view.standing and choice.plays_higher) or takes_over:
        return None
    return Claim(claims.wins_the_trick({view.seat}), True, {}, least=OFTEN)


def keep_the_lead(choice: Choice) -> Claim | None:
    if choice.view.standing or choice.turned_round().plays_higher:
        return None
    if choice.lines and choice.rise(claims.goes_unanswered) < claims.CLEARLY_OFTENER:
        return None  # if it gets past them, that is the partner's doing

    def gets_past(line: PlayOut) -> int | None:
        return 0 if all(line.is_ours(it.seat) for it in line.trick) else None

    return Claim(gets_past, True, {}, least=OFTEN)


def way_back(choice: Choice) -> Claim | None:
    """Not where the played lead has a way back too."""
    back = usual_way_back(choice.better_lines)
    if (
        not back
        or facts.is_low(back)
        or _is_covered(choice)
        or claims.how_often(claims.wins_it_back, choice.lines) >= OFTEN
    ):
        return None
    if choice.plays_higher:
        return None  # the same cards would win the lower lead back
    if choice.rise(claims.wins_it_back) < choice.rise(claims.goes_unanswered):
        return None
    figures: Figures = {"kept": facts.written_body(back)}
    return Claim(claims.wins_the_trick({choice.view.seat}), True, figures, least=OFTEN)


def _is_covered(choice: Choice) -> bool:
    """Whether the played lead leaves a sure winner that tops it, and breaks nothing up."""
    played = choice.played
    answers = whole_answers(choice.split, played) if isinstance(played, Play) else []
    return any(facts.only_bombs_beat(choice.view, it) for it in answers)


def draw_out(choice: Choice) -> Claim | None:
    found = facts.drawn_out(choice.view, choice.better, choice.better_split.plays)
    if not found:
        return None
    top, promoted = found
    comes_down = claims.draws(top)
    return Claim(comes_down, True, {"top": write_ranks([top]), "kept": written(promoted)})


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


def weak_spot(choice: Choice) -> Claim | None:
    if not (passed := who_passed_on_it(choice)):
        return None
    seat = int(passed["passed_seat"])
    figures = {"seat": seat, **passed}
    return Claim(claims.follows(seat), False, figures, least=MOSTLY, absence=Absence.ANSWER)


def their_shape(choice: Choice) -> Claim | None:
    """The lead is in a shape in which an opponent probably holds the top play."""
    if not choice.leads or facts.alike(*choice.leads) or choice.leads[0].shape is Shape.SINGLE:
        return None
    lasts = (line.trick[-1] for line in choice.lines)
    theirs = [it for it in lasts if it.seat in facts.opponents(choice.view) and not it.play.doubles]
    if not theirs or choice.view.wild is not None:
        return None
    seat = mode(it.seat for it in theirs)
    if choice.view.counts[seat] > READABLE:
        return None
    top = mode(play_of(facts.body_of(it.play)) for it in theirs if it.seat == seat)
    if facts.is_topped(top, [facts.left_after(choice.view, choice.played)]):
        return None  # the seat then gives the trick up by choice
    event = claims.in_the_trick(
        lambda it: it.seat == seat and it.topped_by is None and not it.play.doubles
    )
    if claims.how_often(event, choice.lines) < MOSTLY or -choice.rise(event) < OFTEN:
        return None
    return Claim(event, False, {"seat": seat, "cards": str(top)})


def wrong_shape(choice: Choice) -> Claim | None:
    """The lead is in a shape that suits an opponent."""
    if not choice.leads:
        return None
    view, (played, better) = choice.view, choice.leads
    if facts.alike(played, better) or played.rank >= ACE:  # what tops that is no cheap play
        return None
    rivals = facts.opponents(view)
    seat = min(rivals, key=view.counts.__getitem__)
    if view.counts[seat] <= NEARLY_OUT and choice.rise(claims.follows(seat)) < 0:
        figures: Figures = {"seat": seat, "cards_left": view.counts[seat]}
        return Claim(claims.follows(seat), False, figures, least=OFTEN, absence=Absence.ANSWER)
    if not (facts.is_low(better) or choice.is_the_helper):  # no low play could go on it anyway
        return None
    sheds = claims.in_the_trick(lambda it: it.seat in rivals and facts.is_low(it.play))
    figures = {} if rivals[1:] else {"seat": seat}
    return Claim(sheds, False, figures, least=OFTEN, absence=Absence.LOW_ANSWER)


def cheap_answer(choice: Choice) -> Claim | None:
    """An opponent gets rid of a whole play on one lead, and must pass or pay on the other."""
    if not choice.leads or facts.alike(*choice.leads) or choice.view.wild is not None:
        return None
    if _is_covered(choice) or (choice.leads[1].rank >= ACE and not choice.is_the_helper):
        return None  # the seat can take the trick back, or the better lead is simply high

    def answers_cheaply(seat: int) -> Event:
        def event(line: PlayOut) -> int | None:
            first = next((it for it in line.trick if it.seat == seat), None)
            if not first or first.play.doubles or first.play.rank >= ACE:
                return None
            body = facts.body_of(first.play)
            return (
                first.turn
                if all(line.hands[seat].count(it) == body.count(it) for it in body)
                else None
            )

        return event

    seat = min(facts.opponents(choice.view), key=lambda it: choice.rise(answers_cheaply(it)))
    event = answers_cheaply(seat)
    if choice.rise(event) > -STRIKING:
        return None
    return Claim(event, False, {"seat": seat}, least=OFTEN, absence=Absence.CHEAP_ANSWER)


def second_play(choice: Choice) -> Claim | None:
    """One lead starts a trick in which the seat plays again."""
    if not choice.leads or facts.alike(*choice.leads):
        return None
    if choice.holds:
        return None  # a lead that holds needs no second play
    are_low = all(map(facts.is_low, choice.leads))
    if _is_covered(choice) or not (are_low or what_wins_them_back(choice)):
        return None
    event = claims.follows(choice.view.seat)
    return Claim(event, True, {}, least=OFTEN, absence=Absence.OWN_PLAY)


def side_leads(choice: Choice) -> Claim | None:
    """The better move leaves the trick to the seat or its partner."""
    view, partner = choice.view, choice.view.partner
    wins = claims.wins_the_trick({view.seat, view.seat if partner is None else partner})
    figures: Figures = {}
    if partner is not None and choice.rise(claims.wins_the_trick({partner})) >= STRIKING:
        figures = {} if choice.presses else {"seat": partner}
    if not figures and choice.better != PASS and choice.turned_round().plays_higher:
        return None  # nobody could tell why the lower of two like plays holds more often
    if choice.better == PASS and (choice.tops_partner or not figures):
        return None  # that is to leave the partner's play, or has another cause
    return Claim(wins, True, figures | {"alone": int(partner is None)}, least=STRIKING)
