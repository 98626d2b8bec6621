"""Playing with a partner."""

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import NEARLY_OUT, OFTEN, Choice, Figures
from ai.coach.doudizhu.claims import Claim
from ai.coach.doudizhu.kinds import Absence
from ai.coach.doudizhu.playouts import Laid, PlayOut
from core.doudizhu import ACE, PASS, Play, View


def feed_partner(choice: Choice) -> Claim | None:
    view, partner = choice.view, choice.view.partner
    if partner is None or view.counts[partner] > NEARLY_OUT:
        return None
    if view.standing and (choice.plays_higher or (choice.tops_partner and choice.better == PASS)):
        return None
    if choice.rise(goes_out := claims.goes_out_at_once(partner)) >= claims.CLEARLY_OFTENER:
        return Claim(
            goes_out, True, {"seat": partner, "cards_left": view.counts[partner], "last": 1}
        )
    if view.counts[partner] == 1 and [len(it.ranks) > 1 for it in choice.leads or ()] == [1, 0]:
        figures: Figures = {"seat": partner, "needs_a_single": 1}
        return Claim(claims.goes_out(partner), True, figures, at_once=False)
    return None if choice.better == PASS else _gets_to_play(view, partner)


def leave_partner(choice: Choice) -> Claim | None:
    if (partner := choice.view.partner) is None or not choice.tops_partner or choice.better != PASS:
        return None
    return Claim(claims.wins_the_trick({partner}), True, {"seat": partner}, least=OFTEN)


def take_over(choice: Choice) -> Claim | None:
    view = choice.view
    if view.partner is None or not (choice.tops_partner and choice.played == PASS):
        return None
    return Claim(claims.wins_the_trick({view.seat}), True, {"seat": view.partner}, least=OFTEN)


def room_for_partner(choice: Choice) -> Claim | None:
    view, partner = choice.view, choice.view.partner
    if partner is None or choice.plays_higher or choice.tops_partner:
        return None
    if not view.standing and choice.cards(choice.better).total() > 2:
        return None  # a long play leaves room only by chance
    if isinstance(choice.better, Play) and choice.better.rank >= ACE:
        return None
    if choice.leads and choice.holds and facts.keeps(view, choice.played, choice.leads[1]):
        return None  # it could still be led next
    finishers = [line.last.seat for line in choice.better_lines if line.won]
    if 2 * finishers.count(partner) < len(finishers):
        return None  # the wins are mostly the seat's own
    claim = _gets_to_play(view, partner)
    return claim._replace(figures=claim.figures | {"passes": int(choice.better == PASS)})


def _gets_to_play(view: View, partner: int) -> Claim:
    figures: Figures = {"seat": partner, "cards_left": view.counts[partner]}
    return Claim(claims.follows(partner), True, figures, least=OFTEN, absence=Absence.PARTNERS_PLAY)


def lead_to_feed(choice: Choice) -> Claim | None:
    """The seat fights for the lead, to make one that a partner who is nearly out can follow."""
    view, partner = choice.view, choice.view.partner
    if partner is None or view.counts[partner] > NEARLY_OUT or not view.standing:
        return None
    if not (choice.plays_higher and choice.is_the_helper):
        return None

    def feed(line: PlayOut) -> Laid | None:
        return next((it for it in line.own_plays() if it.leads and it.topped_by == partner), None)

    feeds = filter(None, map(feed, choice.better_lines))
    fed = facts.commonest(facts.written_body(it.play) for it in feeds)
    if not fed:
        return None
    figures: Figures = {"seat": partner, "cards_left": view.counts[partner], "cards": fed}
    return Claim(lambda line: it.turn if (it := feed(line)) else None, True, figures, at_once=False)
