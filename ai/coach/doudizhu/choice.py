"""A mistake beside the better move: what each spends, and what each leaves."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.claims import Claim, Event
from ai.coach.doudizhu.facts import HIGH
from ai.coach.doudizhu.plan import Plan
from ai.coach.doudizhu.playouts import PlayOut
from ai.coach.doudizhu.splits import MOSTLY, Split
from ai.coach.reasons import Figure
from core.doudizhu import PASS, Move, Play, View

NEARLY_OUT = 5  # cards
FEW = 3  # plays, that a sentence can list
PROBABLY = 2 / 3  # of the deals
OFTEN = 0.4
STRIKING = 0.3  # a difference that needs no cause beside it
USUALLY = 0.25  # for the likeliest of many outcomes
SOMETIMES = 0.2  # a card or a plan that helps less often does not seem worth keeping


Figures = dict[str, Figure]  # that a sentence quotes


class Choice(NamedTuple):
    """The played move and the better one, with the hands that they leave."""

    view: View
    split: Split
    better_split: Split
    lines: Sequence[PlayOut]  # of the quick look
    better_lines: Sequence[PlayOut]
    chance: float  # to win, after the played move
    better_chance: float = 0
    plan: Plan | None = None  # by which the better move wins

    @property
    def played(self) -> Move:
        return self.split.move

    @property
    def better(self) -> Move:
        return self.better_split.move

    @property
    def leads(self) -> tuple[Play, Play] | None:
        """The played move and the better one, if the seat is on lead."""
        played, better = self.played, self.better
        if self.view.standing or not (isinstance(played, Play) and isinstance(better, Play)):
            return None
        return played, better

    @property
    def unlike_leads(self) -> tuple[Play, Play] | None:
        """The same, if they differ in shape."""
        return None if not self.leads or facts.alike(*self.leads) else self.leads

    @property
    def has_the_same_body(self) -> bool:
        """Whether only the spares differ."""
        bodies = [facts.body_of(it) for it in (self.played, self.better) if isinstance(it, Play)]
        return len(bodies) == 2 and bodies[0] == bodies[1]

    @property
    def only_a_bomb_stops_it(self) -> bool:
        """Whether the played move starts a run of sure winners, of which the last may be any."""
        return self.split.runs_out and facts.only_bombs_beat(self.view, self.played)

    @property
    def unanswered(self) -> float:
        """How often nobody tops the played move."""
        return claims.how_often(claims.goes_unanswered, self.lines)

    @property
    def holds(self) -> bool:
        """Whether the played move mostly goes unanswered."""
        return self.unanswered >= MOSTLY

    @property
    def is_seldom_topped(self) -> bool:
        return self.unanswered >= 1 - SOMETIMES

    @property
    def is_the_helper(self) -> bool:
        """Whether the wins after the better move are nearly all the partner's."""
        by_partner = [it.last.seat == self.view.partner for it in self.better_lines if it.won]
        return sum(by_partner) > PROBABLY * len(by_partner)

    @property
    def is_the_last_lead(self) -> bool:
        """Whether only the better lead is long, and after the other the seat may get no more."""
        if not (self.leads and self.lines) or len(self.leads[0].ranks) > 2:
            return False
        leads_again = claims.lays(lambda it: it.leads and it.turn > 0)
        has_a_way_back = any(it.doubles or len(it.ranks) <= 2 for it in self.split.winners)
        is_often = claims.how_often(leads_again, self.lines) <= 1 - OFTEN
        return len(self.leads[1].ranks) > 2 and is_often and not has_a_way_back

    @property
    def carrier(self) -> Play | None:
        """The play that could take the led cards as its spares, so that leading them is no gain."""
        view = self.view
        if not (self.leads and facts.is_low(played := self.leads[0])):
            return None
        if facts.plays_after(view, played) < facts.plays_after(view, PASS):
            return None
        plays = self.leads[1], *self.better_split.plays
        return next((it for it in plays if facts.carries(it, played)), None)

    @property
    def left_standing(self) -> Play | None:
        return self.played if isinstance(self.played, Play) else self.view.standing

    @property
    def spent(self) -> list[int]:
        """The cards that only the played move gives up, from low to high."""
        return sorted((self.cards(self.played) - self.cards(self.better)).elements())

    @property
    def shed(self) -> list[int]:
        """The cards that only the better move gets rid of."""
        return sorted((self.cards(self.better) - self.cards(self.played)).elements())

    def cards(self, move: Move) -> Counter[int]:
        return Counter(facts.cards_of(self.view, move))

    @property
    def plays_higher(self) -> bool:
        """Whether the better move tops what the played one leaves on the table."""
        better, left = self.better, self.left_standing
        return isinstance(better, Play) and left is not None and better.beats(left, self.view.wild)

    @property
    def shut_out(self) -> list[Play]:
        """The unseen plays that can follow the played move, and not the higher, better one."""
        if not (self.plays_higher and isinstance(better := self.better, Play)) or better.doubles:
            return []
        let_in = facts.toppers(self.view, self.left_standing or better)
        return [it for it in let_in if it.rank <= better.rank]

    @property
    def presses(self) -> bool:
        """Whether the better move is plainly the one that asks for high cards."""
        if self.view.standing or not isinstance(better := self.better, Play):
            return self.plays_higher
        return better.rank >= HIGH

    @property
    def tops_partner(self) -> bool:
        """Whether any play would."""
        return self.view.partner is not None and self.view.standing_seat == self.view.partner

    @property
    def broken(self) -> list[Play]:
        """Of the better move and the plays that it keeps, those that the played move spoils."""
        whole = (it for it in [self.better, *self.better_split.plays] if isinstance(it, Play))
        return [play for play in whole if not play.stand_ins and self._breaks(play)]

    @property
    def longer_run(self) -> Play | None:
        """A run that only the better move leaves, if the played one leaves fewer cards in runs."""
        own, other = (
            [it for it in split.plays if it.length > 1] for split in (self.split, self.better_split)
        )
        is_laid = (Counter(facts.body_of(it)) <= self.cards(self.played) for it in other)
        is_more = _cards_in(other) > _cards_in(own) and not any(is_laid)
        new = (it for it in other if not facts.keeps(self.view, self.played, it))
        return next(new, None) if is_more else None

    @property
    def spoils_a_run(self) -> bool:
        return any(play.length > 1 for play in self.broken)

    def _breaks(self, play: Play) -> bool:
        body, left = Counter(facts.body_of(play)), facts.left_after(self.view, self.played)
        is_used = self.played == play if play.doubles else body <= self.cards(self.played)
        return not is_used and any(left[rank] < count for rank, count in body.items())

    @property
    def leaves_more_loose(self) -> bool:
        return len(self.split.loose) > len(self.better_split.loose)

    @property
    def makes_more_loose(self) -> bool:
        """And not only because the better lead is itself one, which had to go some time.

        Nor because it `takes_unpictured_spares`.
        """
        if self.takes_unpictured_spares:
            return False
        played = better = False
        if self.leads and facts.spares_of(self.leads[0]) != self.leads[1].ranks:
            played, better = map(facts.is_low, self.leads)
        more = len(self.split.loose) - len(self.better_split.loose)
        return more > max(better - played, 0)

    @property
    def takes_unpictured_spares(self) -> bool:
        """Whether the better move hangs cards on a bomb, which pictures keep bare."""
        return any(it.doubles for it in self.turned_round().broken)

    @property
    def leaves_more_plays(self) -> bool:
        """In the pictures, and also however the cards are split."""
        if len(self.split.groups) <= len(self.better_split.groups):
            return False
        return facts.plays_after(self.view, self.played) > facts.plays_after(self.view, self.better)

    @property
    def play_counts(self) -> Figures:
        return {"plays": len(self.split.groups), "better_plays": len(self.better_split.groups)}

    @property
    def loose_counts(self) -> Figures:
        return {"loose": len(self.split.loose), "better_loose": len(self.better_split.loose)}

    def turned_round(self) -> "Choice":
        """With the hands of the two moves changing places."""
        return self._replace(split=self.better_split, better_split=self.split)

    def rise(self, event: Event) -> float:
        """How much oftener it follows the better move."""
        return claims.how_often(event, self.better_lines) - claims.how_often(event, self.lines)

    def stuck_with(self, ranks: Sequence[int], figures: Figures) -> Claim:
        """That the played move loses with cards of these ranks, which the better one is rid of."""
        left = facts.left_after(self.view, self.better)
        kept = [rank for rank in set(ranks) for _ in range(left[rank])]
        return Claim(claims.is_stuck_with(ranks, kept), False, figures, at_once=False, stuck=ranks)


def _cards_in(plays: Sequence[Play]) -> int:
    return sum(len(facts.body_of(it)) for it in plays)


def usual_way_back(lines: Sequence[PlayOut]) -> Play | None:
    """The play with which the seat most often wins its own lead back."""
    won = [it.trick[-1].play for it in lines if claims.wins_it_back(it) and not it.view.standing]
    body = facts.commonest(map(facts.written_body, won))
    return next((play for play in won if facts.written_body(play) == body), None)


def next_lead(lines: Sequence[PlayOut], split: Split) -> str:
    """The low play of the picture that the seat most often leads next. Empty if there is none."""
    pictured = {facts.body_of(play): play for play in split.plays if play.ranks[0] < HIGH}
    leads = (it.next_lead for it in lines if it.next_leader == it.view.seat)
    plays = (pictured.get(facts.body_of(it.play)) for it in leads if it)
    return facts.commonest(str(play) for play in plays if play and not play.doubles)
