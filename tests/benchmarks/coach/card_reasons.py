"""Parts of `tests.benchmarks.coach` that check what the card coach says of a mistake."""

from collections import Counter, defaultdict

from ai import coach
from ai.arena import make_player
from ai.arena.report import interval
from ai.coach.doudizhu import bids, both
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.kinds import Fault
from ai.move_values import estimates
from ai.training.coach import play

FRESH_SEED = 99


def ideas(name, level, games):
    """Every seat's mistakes. An idea is confirmed if its claim passes again on other deals."""
    bot, measures, kinds = make_player(name, level), defaultdict(list), Counter()
    for number in range(games):
        positions, found = play(name, f"ideas-{number}", bot, bot), defaultdict(list)
        turns = [turn for seat in range(3) for turn in coach.turns_of(positions, seat)]
        for (_, view, move), verdict, fault, _ in coach.review(turns, against=level):
            if not fault:
                continue
            kinds[fault.kind.value] += 1
            is_idea = not fault.kind.is_finding
            confirmed = is_idea and _is_confirmed(view, verdict, fault.kind)
            found[f"{verdict.grade.value}s with an idea"].append(is_idea)
            found[f"{verdict.grade.value}s with an idea that is confirmed"].append(confirmed)
            if view.phase == "playing":
                lines = coach.contrast(view, move, level)
                found["mistakes in play with two lines to show"].append(bool(lines))
                if lines:
                    found["lines with an unlikely card"].append(_is_unlikely(view, lines, level))
        for measure, values in found.items():
            measures[measure].append(values)
    print(f"mistakes among {level} bots, {games} hands")
    for measure, hands in sorted(measures.items()):
        print(f"  {measure}: {interval(hands)}; {sum(map(sum, hands))} of {sum(map(len, hands))}")
    print(" ", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))


def _is_confirmed(view, verdict, kind: Fault):
    if view.phase == "playing":
        again = Comparison(view, verdict, None, FRESH_SEED).test(kind)
        return bool(again and again.tally.bears_out())
    moves = verdict.played.move, verdict.best.move
    fresh = estimates(view, FRESH_SEED, only=moves)
    played, best = (coach.Option(it, fresh[it].points, fresh[it].win_chance) for it in moves)
    again = bids.fault(view, verdict._replace(played=played, best=best), None, FRESH_SEED)
    return again.kind is kind and played.points < best.points


def _is_unlikely(view, lines, level):
    return any(
        chances[rank] < both.UNLIKELY * max(chances.values())
        for seat, chances in coach.probable_holdings(view, level).items()
        for rank in lines.start.view(seat).hand
    )
