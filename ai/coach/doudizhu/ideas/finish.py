"""The last plays of a hand: going out, and stopping an opponent who is about to."""

from collections import Counter

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import NEARLY_OUT, OFTEN, Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.facts import written
from ai.coach.doudizhu.plan import Role
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import usual_run
from core.doudizhu import PASS, Play, Shape

WITHIN_REACH = 10  # cards: nobody believes that a longer hand is about to run out


def go_out(choice: Choice) -> Claim | None:
    if not facts.wins_at_once(choice.view, choice.better):
        return None
    return Claim(lambda line: None if line.last.turn else 0, True, {})


def winners_first(choice: Choice) -> Claim | None:
    if not (run := usual_run(choice.better_lines)):
        return None
    pictured = [it.play for it in choice.better_split.groups]
    if choice.plan and Counter(run) != Counter(pictured):
        return None
    is_as_near = choice.split.open_plays <= choice.better_split.open_plays
    if choice.only_a_bomb_stops_it or (is_as_near and choice.has_the_same_body):
        return None  # the played move starts such a run too
    run = pictured if choice.plan else run
    early = [it for it in (choice.better, *run[:-1]) if isinstance(it, Play)]
    if not all(facts.is_hard_to_top(choice.view, it) for it in early):
        return None  # it goes unanswered only by the others' choice
    singles = (it for it in early if it.shape is Shape.SINGLE and choice.view.partner is None)
    if any(facts.toppers(choice.view, it) for it in singles):
        return None  # what tops it is then surely with an opponent
    figures: Figures = {"run": written(run), "weak_last": int(run[-1] in choice.better_split.loose)}
    return Claim(claims.goes_out_unanswered, True, figures, at_once=False)


def plan_the_way_out(choice: Choice) -> Claim | None:
    """The played move spoils a play that the better one's plan needs."""
    if not (plan := choice.plan):
        return None
    vital = (it for role, it in plan.steps if role is Role.WINS or it in choice.broken)
    if not (spent := [it for it in vital if not facts.keeps(choice.view, choice.played, it)]):
        return None
    return Claim(plan.comes_off, True, {"needs": written(spent)}, at_once=False)


def last_card(choice: Choice) -> Claim | None:
    return _against_last(choice, 1)


def last_two(choice: Choice) -> Claim | None:
    return _against_last(choice, 2)


def last_play(choice: Choice) -> Claim | None:
    """A longer lead has just as many cards as an opponent has left."""
    size = choice.cards(choice.played).total()
    seat = facts.opponent_with(choice.view, size)
    if choice.view.standing or size <= 2 or seat is None:
        return None

    def goes_out_on_it(line: PlayOut) -> int | None:
        return None if line.next_lead else claims.goes_out_at_once(seat)(line)

    return Claim(goes_out_on_it, False, {"seat": seat, "cards_left": size})


def _against_last(choice: Choice, cards: int) -> Claim | None:
    view = choice.view
    seats = [seat for seat in facts.opponents(view) if view.cards_to_go(seat) == cards]
    if not seats or choice.better == PASS:
        return None
    seat = view.standing_seat if view.standing_seat in seats else seats[0]
    assert seat is not None
    figures: Figures = {"seat": seat}
    if cards == 2 and choice.leads and choice.leads[0].shape is Shape.PAIR:
        figures["leads_a_pair"] = 1
    if view.allowance_of(seat):
        figures["cards_left"] = cards
    return Claim(claims.goes_out_at_once(seat), False, figures)


def stop_the_run(choice: Choice) -> Claim | None:
    """A long hand is a threat only if it is let through, and then often runs out."""
    view = choice.view
    seat = view.landlord if choice.tops_partner else view.standing_seat
    is_to_come = facts.is_at_the_door(view) or not choice.tops_partner
    if seat is None or not (choice.plays_higher and is_to_come):
        return None
    runs_out = claims.runs_out(seat)
    is_let_through = seat == view.standing_seat and choice.played == PASS
    is_let_through &= view.cards_to_go(seat) <= WITHIN_REACH
    is_let_out = is_let_through and claims.how_often(runs_out, choice.lines) >= OFTEN
    is_threat = is_let_out or view.cards_to_go(seat) <= NEARLY_OUT
    figures: Figures = {"seat": seat, "alone": int(view.partner is None)}
    return Claim(runs_out, False, figures) if is_threat else None
