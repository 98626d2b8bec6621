"""Your own hand: what to get rid of, and what to keep."""

from collections import Counter

from ai.coach.doudizhu import claims, facts
from ai.coach.doudizhu.choice import OFTEN, SOMETIMES, Choice, Figures
from ai.coach.doudizhu.claims import Claim, Event
from ai.coach.doudizhu.facts import HIGH, written
from ai.coach.doudizhu.playouts import PlayOut
from core.doudizhu import ACE, PASS, TWO, Move, Play, play_of, plays_from, write_ranks


def spares(choice: Choice) -> Claim | None:
    played, better = choice.played, choice.better
    if not (isinstance(played, Play) and isinstance(better, Play) and facts.spares_of(better)):
        return None
    if (played.rank, played.length) != (better.rank, better.length) or played.doubles:
        return None
    if better.stand_ins != played.stand_ins or max(choice.shed, default=0) >= ACE:
        return None  # an ace is no burden to be rid of
    if not choice.shed or not set(choice.shed) <= set(facts.spares_of(better)):
        return None
    if choice.spent and choice.spent[0] < choice.shed[0] and not choice.leaves_more_loose:
        return None  # the spare that stays in hand instead is no better
    if choice.turned_round().broken:  # a spare that is taken out of another play is not free
        return None
    if any(set(choice.shed) <= set(facts.spares_of(it)) for it in choice.split.plays):
        return None  # it can still go with another play
    sets = (write_ranks([rank] * count) for rank, count in Counter(choice.shed).items())
    figures: Figures = {"cards": " ".join(sets)}
    return choice.stuck_with(choice.shed, figures)


def keep_together(choice: Choice) -> Claim | None:
    """The played move takes cards out of a play. It leaves more low ones, or spoils a run."""
    broken = (
        it
        for it in choice.broken
        if choice.leaves_more_plays or not _is_only_another_run(choice, it)
    )
    held = (it for it in broken if it != choice.better)
    if not (kept := max(held, key=lambda it: (it.doubles, len(it.ranks)), default=None)):
        return None
    body = facts.body_of(kept)
    loose = [
        it for it in choice.split.loose if it.rank in body and it not in choice.better_split.loose
    ]
    figures: Figures = {"kept": write_ranks(body)}
    more = len(choice.split.loose) - len(choice.better_split.loose)
    if 0 < more <= 2 * len(loose) and kept not in choice.better_split.loose:
        figures |= {"cards": written(loose), **choice.loose_counts}
    elif kept.length > 1 and choice.leaves_more_plays:
        figures |= choice.play_counts
    elif kept.length == 1:
        return None
    elif choice.turned_round().spoils_a_run:
        return None  # the better move does so too
    goes_whole = claims.lays(lambda it: facts.body_of(it.play) == body)
    return Claim(goes_whole, True, figures, at_once=False)


def hidden_run(choice: Choice) -> Claim | None:
    """A run that the picture does not show is often played after the better move, and only then."""
    if choice.view.wild is not None:
        return None
    if isinstance(choice.played, Play) and choice.played.length > 1:
        return None  # that is only another run
    laid = (it.play for line in choice.better_lines for it in line.own_plays() if it.turn)
    runs = Counter(play_of(facts.body_of(it)) for it in laid if it.length > 1)
    lost = (it for it, _ in runs.most_common() if not facts.keeps(choice.view, choice.played, it))
    run = next(lost, None)
    if not run or facts.body_of(run) in map(facts.body_of, choice.better_split.plays):
        return None
    goes_whole = claims.lays(lambda it: facts.body_of(it.play) == run.ranks)
    return Claim(goes_whole, True, {"kept": str(run)}, at_once=False, least=OFTEN)


def _is_only_another_run(choice: Choice, run: Play) -> bool:
    """Whether the played move only shortens it, or makes a like run of the same cards."""

    def is_like(move: Move) -> bool:
        return isinstance(move, Play) and move.shape is run.shape and move.length > 1

    if is_like(choice.played):
        return run == choice.better or not is_like(choice.better)
    rest = Counter(facts.body_of(run)) - choice.cards(choice.played)
    return any(rest <= Counter(it.ranks) for it in choice.split.plays if is_like(it))


def count_plays(choice: Choice) -> Claim | None:
    extra = [it for it in choice.split.loose if it not in choice.better_split.loose]
    if not choice.makes_more_loose or not extra:
        return None
    ranks = {rank for play in extra for rank in facts.body_of(play)}
    stuck = claims.is_stuck_with(ranks, ())
    return Claim(stuck, False, choice.loose_counts, at_once=False, stuck=ranks)


def slip_low(choice: Choice) -> Claim | None:
    is_short = choice.cards(choice.better).total() <= 4
    return _sheds_low(choice) if choice.view.standing and is_short else None


def low_first(choice: Choice) -> Claim | None:
    """Not if only the shape differs, or it could be led next, go as a spare, or let someone out."""
    if not choice.leads:
        return None
    played, better = choice.leads
    is_only_the_shape = facts.is_low(played) and not facts.alike(played, better)
    can_follow = len(played.ranks) > 2 and facts.only_bombs_beat(choice.view, played)
    is_risky = facts.opponent_with(choice.view, len(better.ranks)) is not None
    is_moot = is_only_the_shape or can_follow or is_risky or facts.spares_of(better)
    return None if is_moot else _sheds_low(choice)


def _sheds_low(choice: Choice) -> Claim | None:
    """The better move gets rid of what the played one leaves as a low play."""
    low = [it for it in choice.split.loose if Counter(it.ranks) <= Counter(choice.shed)]
    low = [it for it in low if it not in choice.better_split.loose]
    highest = max(choice.spent or facts.cards_of(choice.view, choice.played), default=TWO)
    lower = [it for it in low if it.rank < highest]
    if not lower or choice.turned_round().spoils_a_run:
        return None
    lowest = min(it.rank for it in lower)
    if any(it.rank < lowest and it.rank in choice.spent for it in choice.better_split.loose):
        return None  # the played move clears a lower one
    ranks = [rank for play in lower for rank in facts.body_of(play)]
    return choice.stuck_with(ranks, {"cards": written(lower)})


def hold_back(choice: Choice) -> Claim | None:
    """The played move spends a card that the better move keeps for winning the lead."""
    split, lowest = choice.better_split, max(choice.shed, default=0)
    high = (it for it in split.plays if it.rank >= HIGH or it in split.winners)
    held = (it for it in high if it.length == 1 and it.rank in choice.spent and it.rank > lowest)
    if not (kept := max(held, key=lambda it: (it.doubles, it.rank), default=None)):
        return None
    is_within = isinstance(played := choice.played, Play) and played.rank != kept.rank
    has_another = len(kept.ranks) == 1 and facts.left_after(choice.view, played)[kept.rank]
    if is_within and (has_another or (kept.rank < ACE and len(choice.cards(played)) > 2)):
        return None  # one card of a run, or a spare, is then not what is missed
    wins = _wins_as_often(choice, kept.rank)
    won = (it.play for line in choice.better_lines for it in line.plays if it.turn == wins(line))
    usual, spent = len(facts.commonest(map(facts.written_body, won))), choice.spent.count(kept.rank)
    if choice.plan and kept in choice.plan.plays:
        usual = len(facts.body_of(kept))
    is_whole = kept.doubles or usual in (0, len(facts.body_of(kept)))
    over_partner = choice.tops_partner and choice.better == PASS
    figures: Figures = {
        "kept": facts.written_body(kept) if is_whole else write_ranks([kept.rank] * spent),
        "singly": int(usual == 1 < spent and not over_partner),
        "broken": int(is_whole and kept in choice.broken and not over_partner),
        "tops_partner": int(over_partner),
        "one_by_one": int(isinstance(choice.better, Play) and choice.better.rank == kept.rank),
        "within": int(is_within),
    }
    if not is_whole:
        kept = play_of((kept.rank,) * min(usual, spent))
    if figures["singly"]:
        wins = _wins_as_often(choice, kept.rank, singly=True)
    return Claim(wins, True, figures, at_once=False, least=SOMETIMES, kept=kept)


def _wins_as_often(choice: Choice, rank: int, *, singly: bool = False) -> Event:
    """A later trick is won with that rank, and with more cards of it than the played move left.

    Any card holds as the last of a hand, so going out counts only where it tops another play.
    """
    spare = facts.left_after(choice.view, choice.played)[rank]

    def event(line: PlayOut) -> int | None:
        used = 0
        for laid in (it for it in line.own_plays() if it.turn and it.play.rank == rank):
            used += laid.play.ranks.count(rank)
            wins = laid.topped_by is None and not (laid is line.last and laid.leads)
            if used > spare and wins and not (singly and laid.play.ranks[1:]):
                return laid.turn
        return None

    return event


def keep_an_answer(choice: Choice) -> Claim | None:
    """A play that only the better move keeps is later needed to top an opponent."""
    left, wild = facts.left_after(choice.view, choice.played), choice.view.wild
    if wild is not None and left[wild]:  # which could make the answer up again
        return None
    answers = {
        play: claims.tops_an_opponent_with(play)
        for play in choice.better_split.plays
        if any(left[rank] < count for rank, count in Counter(facts.body_of(play)).items())
        if not (play == choice.played and play in choice.better_split.loose)  # rightly shed
        if facts.top_of(play) >= HIGH - 2  # a lower one answers little
        if all(it.doubles for it in plays_from(left, play))  # a higher one would answer too
    }
    if not (kept := max(answers, key=lambda it: choice.rise(answers[it]), default=None)):
        return None
    return Claim(
        answers[kept],
        True,
        {"kept": facts.written_body(kept)},
        at_once=False,
        least=SOMETIMES,
        kept=kept,
    )


def keep_the_wild(choice: Choice) -> Claim | None:
    """The wild card that the played move spends later wins a trick, or the hand."""
    view = choice.view
    if view.wild not in choice.spent:
        return None
    spare = view.hand.count(view.wild) - facts.wilds_in(view, choice.played)

    def wins_with_it(line: PlayOut) -> int | None:
        used = 0
        for laid in (it for it in line.own_plays() if it.turn and facts.wilds_in(view, it.play)):
            used += facts.wilds_in(view, laid.play)
            if used > spare and laid.topped_by is None:
                return laid.turn
        return None

    return Claim(wins_with_it, True, {}, at_once=False, least=OFTEN)
