"""What the others have shown of a shape, and what they do in this trick."""

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import PROBABLY, Choice, Figures
from core.doudizhu import ACE, PASS, Shape


def who_passed_on_it(choice: Choice) -> Figures:
    """An opponent who has let the better lead's shape go by, and not the played one's."""
    if not (leads := choice.unlike_leads):
        return {}
    if leads[1].rank >= ACE or leads[1].shape is Shape.SINGLE:
        return {}  # a pass then shows a lack of height, and not of that shape
    own, passed = (facts.passed_on(choice.view, it) for it in leads)
    if not passed or (own and own.seat == passed.seat):
        return {}
    return {"passed_seat": passed.seat, "passed": str(passed.move)}


def what_the_partner_led(choice: Choice) -> Figures:
    """The partner's latest lead, if only the better move returns its shape. A single shows none."""
    view, leads = choice.view, choice.unlike_leads
    if not leads or leads[1].shape is Shape.SINGLE:
        return {}
    led = [move for seat, move in facts.leads_so_far(view) if seat == view.partner]
    return {"partner_led": str(led[-1])} if led and facts.alike(led[-1], leads[1]) else {}


def what_they_led(choice: Choice) -> Figures:
    """An opponent's latest lead, if only the played move returns its shape."""
    view, leads = choice.view, choice.unlike_leads
    if not leads:
        return {}
    led = [it for it in facts.leads_so_far(view) if it[0] in facts.opponents(view)]
    is_theirs = led and facts.alike(led[-1][1], leads[0])
    return {"leader_seat": led[-1][0], "they_led": str(led[-1][1])} if is_theirs else {}


def who_else_can_answer(choice: Choice) -> Figures:
    """The partner, if a pass leaves an opponent's play to someone who mostly tops it."""
    view = choice.view
    if choice.better != PASS or choice.tops_partner or facts.next_seat(view) != view.partner:
        return {}
    answers = claims.answers_first(facts.next_seat(view), lambda _: True)
    return {"is_covered": 1} if claims.how_often(answers, choice.better_lines) >= PROBABLY else {}
