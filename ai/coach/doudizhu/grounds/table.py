"""What the others have shown of a shape, and what they do in this trick."""

from collections import Counter

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import PROBABLY, USUALLY, Choice, Figures
from core.doudizhu import ACE, PASS, Shape


def who_passed_on_it(choice: Choice) -> Figures:
    """An opponent who has let the better lead's shape go by, and not the played one's."""
    if not choice.leads or facts.alike(*choice.leads):
        return {}
    if choice.leads[1].rank >= ACE or choice.leads[1].shape is Shape.SINGLE:
        return {}  # a pass then shows a lack of height, and not of that shape
    own, passed = (facts.passed_on(choice.view, it) for it in choice.leads)
    if not passed or (own and own.seat == passed.seat):
        return {}
    return {"passed_seat": passed.seat, "passed": str(passed.move)}


def what_the_partner_led(choice: Choice) -> Figures:
    """The partner's latest lead, if only the better move returns its shape. A single shows none."""
    view, leads = choice.view, choice.leads
    if not leads or facts.alike(*leads) or leads[1].shape is Shape.SINGLE:
        return {}
    led = [move for seat, move in facts.leads_so_far(view) if seat == view.partner]
    return {"partner_led": str(led[-1])} if led and facts.alike(led[-1], leads[1]) else {}


def what_they_led(choice: Choice) -> Figures:
    """An opponent's latest lead, if only the played move returns its shape."""
    view, leads = choice.view, choice.leads
    if not leads or facts.alike(*leads):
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


def who_wins_the_trick(choice: Choice) -> Figures:
    """With what the seat's side takes it after the better lead, and an opponent after the other.

    A bomb would go on either lead, so none is named.
    """
    found: Figures = {}
    for name, lines, ours in (("taker", choice.better_lines, True), ("rival", choice.lines, False)):
        lasts = (it.trick[-1] for it in lines if it.trick and it.is_ours(it.trick[-1].seat) == ours)
        winners = Counter(
            (it.seat, facts.written_body(it.play))
            for it in lasts
            if it.turn and not it.play.doubles
        )
        for (seat, cards), deals in winners.most_common(1):
            if deals >= USUALLY * len(lines):
                found |= {f"{name}_seat": seat, f"{name}_cards": cards}
    if not choice.leads or "taker_seat" not in found or choice.view.wild is not None:
        return {}
    return found | {"is_own": int(found["taker_seat"] == choice.view.seat)}
