"""Which shape to lead."""

from collections import Counter
from collections.abc import Sequence
from statistics import mode

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import (
    NEARLY_OUT,
    OFTEN,
    SOMETIMES,
    STRIKING,
    Choice,
    Figures,
    usual_way_back,
)
from ai.coach.doudizhu.claims import Claim, Event
from ai.coach.doudizhu.facts import HIGH
from ai.coach.doudizhu.grounds.answers import what_wins_them_back, whole_answers
from ai.coach.doudizhu.grounds.table import who_passed_on_it
from ai.coach.doudizhu.ideas.short_hand import probable
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import MOSTLY
from core.doudizhu import ACE, BLACK_JOKER, RED_JOKER, TWO, Play, Shape, play_of

READABLE = 10  # cards: of a longer hand, the play so far has shown a person little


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


def second_play(choice: Choice) -> Claim | None:
    """One lead starts a trick in which the seat plays again."""
    if not (leads := choice.unlike_leads) or choice.holds:
        return None  # a lead that holds needs no second play
    are_low = all(map(facts.is_low, leads))
    if _is_covered(choice) or not (are_low or what_wins_them_back(choice)):
        return None
    event = claims.follows(choice.view.seat)
    return Claim(event, True, {}, least=OFTEN, absence=Absence.OWN_PLAY)


def weak_spot(choice: Choice) -> Claim | None:
    if not (passed := who_passed_on_it(choice)):
        return None
    seat = int(passed["passed_seat"])
    figures = {"seat": seat, **passed}
    return Claim(claims.follows(seat), False, figures, least=MOSTLY, absence=Absence.ANSWER)


def their_shape(choice: Choice) -> Claim | None:
    """The lead is in a shape in which an opponent probably holds the top play."""
    if not (leads := choice.unlike_leads) or leads[0].shape is Shape.SINGLE:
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
    if not choice.unlike_leads:
        return None
    view, (played, better) = choice.view, choice.unlike_leads
    if played.rank >= ACE:  # what tops that is no cheap play
        return None
    rivals = facts.opponents(view)
    seat = facts.shortest_opponent(view)
    if view.counts[seat] <= NEARLY_OUT and choice.rise(claims.follows(seat)) < 0:
        figures: Figures = {"seat": seat, "cards_left": view.counts[seat]}
        return Claim(claims.follows(seat), False, figures, least=OFTEN, absence=Absence.ANSWER)
    if not (facts.is_low(better) or choice.is_the_helper):  # no low play could go on it anyway
        return None
    sheds = claims.in_the_trick(lambda it: it.seat in rivals and facts.is_low(it.play))
    figures = {} if rivals[1:] else {"seat": seat}
    return Claim(sheds, False, figures, least=OFTEN, absence=Absence.LOW_ANSWER)


def make_them_split(choice: Choice) -> Claim | None:
    """A short hand of sets has a ready answer to a longer lead, and must split for a single."""
    if not (leads := choice.unlike_leads) or leads[1].shape is not Shape.SINGLE:
        return None
    seat = facts.shortest_opponent(choice.view)
    if choice.view.counts[seat] > READABLE or choice.view.wild is not None:
        return None
    event = _answers_whole(seat, RED_JOKER)
    is_in_sets = probable([_is_mostly_sets(it.hands[seat]) for it in choice.lines])
    if not is_in_sets or choice.rise(event) > -SOMETIMES:
        return None
    return Claim(event, False, {"seat": seat})


def _is_mostly_sets(hand: Sequence[int]) -> bool:
    """The two jokers are one."""
    ranks = Counter(min(it, BLACK_JOKER) for it in hand)
    return 3 * [*ranks.values()].count(1) <= len(hand)


def cheap_answer(choice: Choice) -> Claim | None:
    """An opponent gets rid of a whole play on one lead, and must pass or pay on the other."""
    if not (leads := choice.unlike_leads) or choice.view.wild is not None:
        return None
    if _is_covered(choice) or (leads[1].rank > HIGH and not choice.is_the_helper):
        return None  # the seat can take the trick back, or the better lead is simply high
    events = {seat: _answers_whole(seat, ACE - 1) for seat in facts.opponents(choice.view)}
    seat = min(events, key=lambda it: choice.rise(events[it]))
    if choice.rise(events[seat]) > -STRIKING:
        return None
    return Claim(events[seat], False, {"seat": seat}, least=OFTEN, absence=Absence.CHEAP_ANSWER)


def _answers_whole(seat: int, highest: int) -> Event:
    """With its first play of the trick, which splits neither a set nor the rocket."""

    def event(line: PlayOut) -> int | None:
        first = next((it for it in line.trick if it.seat == seat), None)
        if not first or first.play.doubles or first.play.rank > highest:
            return None
        body, hand = facts.body_of(first.play), line.hands[seat]
        splits_the_rocket = first.play.rank > TWO and sum(it > TWO for it in hand) == 2
        is_whole = all(hand.count(it) == body.count(it) for it in body) and not splits_the_rocket
        return first.turn if is_whole else None

    return event


def lead_at_the_door(choice: Choice) -> Claim | None:
    """A low single goes to the landlord, who plays next. A higher single is a `guard`."""
    if not (leads := choice.unlike_leads) or not facts.is_at_the_door(choice.view):
        return None
    if leads[0].shape is not Shape.SINGLE or leads[0].rank >= HIGH - 2:
        return None
    seat = facts.next_seat(choice.view)
    slips = claims.answers_first(seat, lambda it: it.shape is Shape.SINGLE and it.rank < ACE)
    if claims.how_often(slips, choice.lines) < MOSTLY:
        return None
    return Claim(slips, False, {"seat": seat})
