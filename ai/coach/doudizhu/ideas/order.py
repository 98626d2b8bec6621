"""Which play comes first, by what becomes of the one that waits."""

from collections import Counter

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import OFTEN, SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.facts import HIGH
from ai.coach.doudizhu.grounds.answers import whole_answers
from ai.coach.doudizhu.playouts import PlayOut
from core.doudizhu import ACE, PASS, TWO, Play, Shape, play_of

SHORT_HAND = 9  # cards, at which the others take fright
CARRIERS = Shape.TRIPLET_WITH_SINGLE, Shape.TRIPLET_WITH_PAIR


def weakest_last(choice: Choice) -> Claim | None:
    """The played lead cannot hold, and the better move keeps it to end the hand with."""
    if not choice.leads or choice.unanswered > SOMETIMES:
        return None
    played, body = choice.leads[0], facts.body_of(choice.leads[0])
    if facts.top_of(played) >= HIGH or body not in map(facts.body_of, choice.better_split.plays):
        return None
    if not _is_the_weaker(choice, *choice.leads):
        return None

    def goes_last(line: PlayOut) -> int | None:
        is_own_lead = line.last.seat == line.view.seat and line.last.leads
        return line.last.turn if is_own_lead and facts.body_of(line.last.play) == body else None

    figures: Figures = {"cards": facts.written_body(played)}
    return Claim(goes_last, True, figures, at_once=False, least=SOMETIMES)


def _is_the_weaker(choice: Choice, played: Play, better: Play) -> bool:
    """A hand's one loose single is easier to top than any longer play."""
    if len(facts.body_of(played)) == len(facts.body_of(better)):
        return len(facts.toppers(choice.view, played)) > len(facts.toppers(choice.view, better))
    singles = [it for it in choice.better_split.loose if it.shape is Shape.SINGLE]
    is_low_too = facts.is_low(better) and facts.is_low(played) and better.rank < played.rank
    return singles == [played] or not is_low_too


def free_ride(choice: Choice) -> Claim | None:
    """The played lead saves no turn, since a later play takes it along."""
    if not (choice.leads and choice.carrier) or choice.carrier == choice.better:
        return None
    played = choice.leads[0]
    rides = claims.lays(lambda it: facts.carries(it.play, played))
    figures: Figures = {"cards": str(choice.played), "kept": facts.written_body(choice.carrier)}
    return Claim(rides, True, figures, at_once=False, least=SOMETIMES)


def carry_the_weak_shape(choice: Choice) -> Claim | None:
    """A triplet takes a spare in the shape that can be won back, and strands one in the other."""
    if not choice.leads or (played := choice.leads[0]).shape not in CARRIERS:
        return None
    kept = (it for it in choice.better_split.plays if it.rank == played.rank)
    twins = (it for it in (choice.leads[1], *kept) if it.shape in CARRIERS)
    if not (twin := next((it for it in twins if it.shape is not played.shape), None)):
        return None
    taken, stranded = (play_of(facts.spares_of(it)) for it in (played, twin))
    if not (facts.is_low(taken) and stranded in choice.split.loose):
        return None
    covers, others = (_controls(choice, it) for it in (taken, stranded))
    if len(covers) <= len(others):
        return None
    figures: Figures = {"kept": facts.written_body(twin), "cards": str(stranded)}
    figures |= {
        "ways_back": facts.written(dict.fromkeys(covers[::-1])),
        "in_singles": int(len(taken.ranks) == 1),
    }
    stuck = claims.is_stuck_with(stranded.ranks, ())
    return Claim(stuck, False, figures, at_once=False, stuck=stranded.ranks)


def _controls(choice: Choice, lead: Play) -> list[Play]:
    """The whole plays that are likely to win such a lead back. The jokers can go one by one."""
    jokers = [play_of((it,)) for it in choice.view.hand if it > TWO]
    whole = [it for it in whole_answers(choice.better_split, lead) if ACE <= it.rank <= TWO]
    return whole + [it for it in jokers if it.beats(lead)]


def long_first(choice: Choice) -> Claim | None:
    """A run or a triplet is put off, and its turn never comes."""
    if not choice.leads:
        return None
    played, better = choice.leads
    body = Counter(facts.body_of(better))
    if body.total() <= max(len(played.ranks), 2) or body[better.rank] > 3:
        return None
    if better.rank >= HIGH and not choice.is_the_last_lead:
        return None
    return _is_stranded(choice, better)


def break_it_up(choice: Choice) -> Claim | None:
    """A pass keeps a long play whole, for a lead that never comes."""
    if choice.played != PASS:
        return None
    long = (it for it in choice.turned_round().broken if len(facts.body_of(it)) > 2)
    kept = next((it for it in long if it.rank < TWO and not it.doubles), None)
    if not kept:
        return None
    claim = _is_stranded(choice, kept)
    return claim if claims.how_often(claim.event, choice.lines) >= OFTEN else None


def _is_stranded(choice: Choice, play: Play) -> Claim:
    """That after the played move the hand is lost with it unplayed, or played piecemeal."""
    body = facts.body_of(play)

    def event(line: PlayOut) -> int | None:
        long = (it.play for it in line.own_plays() if len(it.play.ranks) > 2)
        is_laid = any({*body} & {*facts.body_of(it)} for it in long)
        is_put_off = line.moves[0] == choice.played
        return line.last.turn if is_put_off and not (line.won or is_laid) else None

    return Claim(event, False, {"cards": facts.written_body(play)}, at_once=False, stuck=body)


def look_harmless(choice: Choice) -> Claim | None:
    """A long play that would keep leaves so few cards that the others stop at nothing."""
    if not (choice.leads and choice.holds):
        return None
    view, (played, better) = choice.view, choice.leads
    left = len(view.hand) - len(played.ranks)
    is_long = len(played.ranks) >= len(better.ranks) + 3
    if not (is_long and left <= SHORT_HAND and facts.keeps(view, better, played)):
        return None

    def is_stopped_hard(line: PlayOut) -> int | None:
        lost = next(
            (it for it in line.plays if it.topped_by is None and not line.is_ours(it.seat)), None
        )
        return lost.turn if lost and (lost.play.doubles or lost.play.rank >= TWO) else None

    return Claim(is_stopped_hard, False, {"cards_left": left}, at_once=False)
