"""The figures of docs/coach.md: `python -m tests.benchmarks.coach GAME [PART ...]`.

Times are CPU seconds, with nothing worked out ahead. Intervals are 95%, and a game is one sample.
"""

import argparse
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from time import process_time

import numpy as np

import ai
from ai import coach
from ai.arena import make_player
from ai.arena.report import interval
from ai.coach import Grade, analysis
from ai.doudizhu.threats import holdings
from ai.move_values import estimates
from ai.training.coach import SEAT, play, reviewed_games
from core import doudizhu
from tests.benchmarks import size
from tests.benchmarks.coach import card_reasons, dice_reasons

BANDS = (0, 0.25, 0.5, 0.75, 1.01)  # of stated chances
REPORT_EVERY = 10  # games, so that a run that is stopped early has still said something
DEEP_SEED, DEEP_EFFORT, DEEP_CHECKS = 99, 3, 20
APART = 0.03  # between the chance to win and the one that the points imply
GRADES = (Grade.MOOT, Grade.BEST, Grade.FINE, Grade.SLIP, Grade.BLUNDER)
CROSSINGS = {"hard": ("easy",), "easy": ("hard", "master")}  # whom hints are for: the tables


class Follower:
    """Always takes the first hint, and notes what the coach then says of it."""

    def __init__(self, against):
        self.against, self.verdicts, self.times = against, [], []

    def choose(self, view, seed, cancel=None):
        start = process_time()
        move = coach.hint_for(view, coach.hints(view, self.against)[0], self.against).move
        if view.legal_moves()[1:]:
            self.times.append(process_time() - start)
            self.verdicts.append(coach.judge(view, move, against=self.against))
        return move


class Passer:
    """Passes at every chance, and otherwise plays as Steady."""

    def choose(self, view, seed, cancel=None):
        if doudizhu.PASS in view.legal_moves():
            return doudizhu.PASS
        return make_player("doudizhu", "steady").choose(view, seed)


def following(name, level, games, meant_for=None):
    """Wins by following the hints, and how true its stated chances are. At cards, beside Master."""
    others, measures, times = make_player(name, level), defaultdict(list), []
    title = f"following the hints for {meant_for or level} against {level}"
    for number in range(games):
        follower = Follower(meant_for or level)
        end = play(name, f"following-{number}", follower, others)[-1]
        won = end.place(SEAT) == 1 if name == "dice" else end.scores[SEAT] > 0
        measures["wins"].append([won])
        if name == "doudizhu":
            own = play(name, f"following-{number}", make_player(name, "master"), others)[-1]
            measures["wins, less Master's"].append([won - (own.scores[SEAT] > 0)])
            measures["points, less Master's"].append([end.scores[SEAT] - own.scores[SEAT]])
        mistakes = [verdict.grade.is_mistake for verdict in follower.verdicts]
        measures["first hints graded as mistakes"].append(mistakes)
        _note_chances(measures, [(verdict.best.win_chance, won) for verdict in follower.verdicts])
        times += follower.times
        if (number + 1) % REPORT_EVERY == 0 or number + 1 == games:
            _report(f"{title}, {number + 1} games", measures)
            print(f"  a hint: {_times(times)}", flush=True)


def crossed(name, level, games):
    """Hints that are meant for this level, followed at other levels' tables."""
    for table in CROSSINGS.get(level, ()):
        following(name, table, games, meant_for=level)


def lists(name, level, games):
    """The choices in a level's own games: whether each list agrees with itself."""
    bot, measures = make_player(name, level), defaultdict(list)
    for number in range(games):
        found = defaultdict(list)
        for _, view, move in coach.turns_of(play(name, f"lists-{number}", bot, bot), SEAT):
            if not view.legal_moves()[1:]:
                continue
            listed = coach.choices(view, move, against=level)
            found["grades out of order"].append(_out_of_order(name, listed))
            found["first hints graded as mistakes"].append(listed[0].grade.is_mistake)
            if name == "doudizhu" and _nothing_can_double(view):
                gaps = (abs(it.played.win_chance - _implied_chance(it)) for it in listed)
                found["chance and points apart, where nothing can double"].append(max(gaps) > APART)
        for measure, values in found.items():
            measures[measure].append(values)
    _report(f"lists among {level} bots, {games} games", measures)


def passing(name, level, games):
    """The accuracy of passing at every chance, and of Steady on the same deals."""
    others, measures = make_player(name, level), defaultdict(list)
    for number in range(games):
        for who, own in (("passing", Passer()), ("Steady", make_player(name, "steady"))):
            turns = coach.turns_of(play(name, f"passing-{number}", own, others), SEAT)
            accuracy = coach.summarise(name, coach.review(turns, against=level), 0).accuracy
            measures[f"accuracy of {who}"].append([] if accuracy is None else [accuracy])
    _report(f"against {level}, {games} hands", measures)


def steadiness(name, level, games):
    """A play that nobody can beat, against the position after the two forced passes."""
    bot, scale, measures = make_player(name, level), coach.scale_of(name), defaultdict(list)
    for number in range(games):
        gaps = []
        for game in play(name, f"steadiness-{number}", bot, bot)[:-1]:
            view = game.view(game.to_act)
            if made := _unbeatable(view):
                then = game.play(made).play(doudizhu.PASS).play(doudizhu.PASS).view(view.seat)
                before = coach.judge(view, made, against=level).played.points
                after = coach.choices(then, against=level)[0].played.points
                gaps.append(abs(before - after) / coach.stake_of(view))
                break  # the later ones of a hand are often the same play
        if not gaps:
            continue
        measures["gap in stakes"].append(gaps)
        measures["differ by a slip"].append([gap * scale.per_stake >= scale.slip for gap in gaps])
        measures["differ by a blunder"].append(
            [gap * scale.per_stake >= scale.blunder for gap in gaps]
        )
    _report(f"unbeatable plays among {level} bots", measures)


def reasons(name, level, games):
    """The mistakes of a level's own games: which have a rule, and which survive a deeper look."""
    measures, kinds, blunders = defaultdict(list), Counter(), []
    for decisions in reviewed_games(name, level, games):
        mistakes = [made for made in decisions if made.fault]
        for grade in (Grade.BLUNDER, Grade.SLIP):
            faults = [made.fault.kind for made in mistakes if made.verdict.grade is grade]
            measures[f"{grade.value}s with a rule"].append([not it.is_finding for it in faults])
        kinds.update(made.fault.kind.value for made in mistakes)
        blunders += [made for made in mistakes if made.verdict.grade.is_blunder]
    for (_, view, move), verdict, *_ in blunders[:DEEP_CHECKS]:
        pair = move, verdict.best.move
        played, best = estimates(view, DEEP_SEED, DEEP_EFFORT, None, pair, level).values()
        measures["blunders that are still worse"].append([played.points < best.points])
    _report(f"mistakes of {level}, {games} games", measures)
    print(" ", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))


def speed(name, level, games):
    """Reviews of a middling player. The first includes loading the Master."""
    firsts, wholes, own = [], [], make_player(name, ai.LEVELS[name][1])
    for number in range(games):
        turns = coach.turns_of(play(name, f"speed-{number}", own, make_player(name, level)), SEAT)
        analysis.forget()
        start = process_time()
        times = [process_time() - start for _ in coach.review(turns, against=level)]
        firsts += times[:1]
        wholes += times[-1:]
    print(f"reviews against {level}: first result {_times(firsts)}; whole {_times(wholes)}")


def _out_of_order(name, listed):
    """Whether costs or grades improve down the list, or a worse grade has the better figures."""

    def figures(verdict):
        return verdict.played.points, verdict.played.win_chance if name == "doudizhu" else 0

    return any(
        above.cost > below.cost
        or GRADES.index(above.grade) > GRADES.index(below.grade)
        or (above.grade != below.grade and min(np.subtract(figures(below), figures(above))) >= 0)
        for above, below in combinations(listed, 2)
    )


def _nothing_can_double(view):
    """Going by the unseen cards, no bomb or rocket is left; and both springs are past."""
    by_landlord = [seat == view.landlord for seat, move in view.plays if move != doudizhu.PASS]
    piles = doudizhu.count_ranks(view.hand), view.unseen
    bombs = any(play.doubles for pile in piles for play in doudizhu.plays_from(pile))
    return sum(by_landlord) > 1 and not all(by_landlord) and not bombs


def _implied_chance(verdict):
    return (1 + verdict.played.points / verdict.stake) / 2


def _unbeatable(view):
    if view.phase != "playing":
        return None
    others = holdings(view).values()
    plays = (move for move in view.legal_moves() if isinstance(move, doudizhu.Play))
    safe = (play for play in plays if not any(held.may_top(play) for held in others))
    return next((play for play in safe if play.ranks != view.hand), None)


def _note_chances(measures, turns):
    for low, high in [(0, BANDS[-1]), *pairwise(BANDS)]:
        gaps = [won - chance for chance, won in turns if low <= chance < high]
        measures[f"won less stated, {low:.2f} to {min(high, 1):.2f}"].append(gaps)


def _report(title, measures):
    print(title)
    for measure, games in measures.items():
        if count := sum(map(len, games)):
            print(f"  {measure}: {interval(games)} of {count}", flush=True)


def _times(times):
    median, high, most = np.percentile(times or [0], [50, 95, 100])
    return f"median {median:.2f} s, 95% {high:.2f} s, longest {most:.2f} s"


# For each game, its parts and how many games each plays at each level.
PARTS = {
    "dice": {
        following: 200,
        crossed: 200,
        lists: 10,
        reasons: 10,
        dice_reasons.ideas: 10,
        dice_reasons.first_chance: 20,
        speed: 6,
    },
    "doudizhu": {
        following: 300,
        lists: 100,
        passing: 40,
        steadiness: 200,
        reasons: 40,
        card_reasons.ideas: 20,
        speed: 6,
    },
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.coach")
    parser.add_argument("game", choices=PARTS)
    parser.add_argument("parts", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, help="in each part, at each level")
    parser.add_argument("--levels", nargs="+", help="default: all")
    options = parser.parse_args()
    known = {part.__name__: part for part in PARTS[options.game]}
    if unknown := set(options.parts) - set(known):
        parser.error(f"no part called {min(unknown)}: choose from {', '.join(known)}")
    for part in map(known.get, options.parts or known):
        for level in options.levels or ai.LEVELS[options.game][: size(None, 1)]:
            part(options.game, level, options.games or size(PARTS[options.game][part], 1))


if __name__ == "__main__":
    main()
