"""Makes the puzzles: deals endings at random, and changes cards until they suit a chapter."""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import inf
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ai.doudizhu.endings.solver import Solver, TooHard
from ai.endings.puzzles import PUZZLES, Puzzle
from ai.endings.themes import CHAPTERS, Chapter
from core.doudizhu import DECK, Game, Move, Play, from_position, write_ranks
from core.seeds import Stream

FEWEST_CHOICES = 3
POSITIONS = 200_000  # The defence is found during play, so a puzzle must be quick to solve.
PATIENCE = 4  # for each card dealt: the exchanges without progress before a deal is given up
OFF_THEME = 1000  # worse than any number of winning moves


class Draft(NamedTuple):
    """An ending, and how far it is from being a puzzle of its chapter."""

    surplus_wins: int = OFF_THEME + 1
    bits_off: float = inf
    key: Move | None = None  # a winning move that suits the theme
    puzzle: Puzzle | None = None


def puzzles(name: str) -> Iterator[Puzzle]:
    """The same ones every time, each from a deal of its own."""
    chapter, seen = CHAPTERS[name], set[tuple[int, ...]]()
    themes = chapter.mixes or (chapter,)
    for number in count():
        puzzle = _compose(themes[len(seen) % len(themes)], Stream(f"puzzle/{name}/{number}"))
        if puzzle and (hand := puzzle.game().view(0).hand) not in seen:
            seen.add(hand)
            yield puzzle


def _compose(chapter: Chapter, stream: Stream) -> Puzzle | None:
    """Exchanges one card at a time, and keeps each exchange that does no harm."""
    deck = [card.rank for card in stream.shuffled(DECK)]
    sizes = [chapter.sizes[stream.below(len(chapter.sizes))] for _ in range(chapter.seats)]
    sizes += [1] * chapter.answering
    best, idle = Draft(), 0
    while idle < PATIENCE * sum(sizes):
        idle += 1
        tried, a, b = list(deck), stream.below(sum(sizes)), stream.below(len(deck))
        tried[a], tried[b] = tried[b], tried[a]
        cards = iter(tried)
        piles = [write_ranks(islice(cards, size)) for size in sizes]
        standing = piles.pop() if chapter.answering else None
        game = from_position(piles, chapter.landlord, 0, standing, chapter.laid_by)
        with suppress(TooHard):
            draft = _assess(game, chapter, best)
            if draft.puzzle:
                return draft.puzzle
            if draft[:2] <= best[:2]:
                idle = 0 if draft[:2] < best[:2] else idle
                deck, best = tried, draft
    return None


def _assess(game: Game, chapter: Chapter, best: Draft) -> Draft:
    """How near the ending is to a puzzle. It stops once it is known to be worse than `best`."""
    view = game.view(0)
    moves = view.legal_moves()
    goes_out = any(isinstance(move, Play) and move.ranks == view.hand for move in moves)
    keys = [move for move in moves if chapter.fits(view, move)]
    if len(moves) < FEWEST_CHOICES or goes_out or not keys:
        return Draft()
    solver = Solver(game, None, POSITIONS)
    key = next(filter(solver.wins, [best.key] if best.key in keys else keys), None)
    if key is None:
        return Draft(OFF_THEME)
    others = (move for move in moves if move != key and solver.wins(move))
    if surplus := len(list(islice(others, best.surplus_wins + 1))):
        return Draft(surplus, key=key)
    bits = round(solver.difficulty(POSITIONS), 1)
    bits_off = max(chapter.least - bits, bits - chapter.most, 0)
    if bits_off or not all(proof(game, key) for proof in chapter.proofs):
        return Draft(0, bits_off, key)
    return Draft(0, 0, key, Puzzle(game.position, str(key), bits))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.endings.making", description=__doc__)
    parser.add_argument("--output", type=Path, default=PUZZLES)
    parser.add_argument("--count", type=int, help="for each chapter, in place of its own number")
    parser.add_argument(
        "--chapters", nargs="+", choices=CHAPTERS, default=list(CHAPTERS), help="the rest are kept"
    )
    options = parser.parse_args(arguments)
    book = json.loads(options.output.read_text("utf-8")) if options.output.exists() else {}
    for name in options.chapters:
        wanted = options.count or CHAPTERS[name].puzzles
        found = tqdm(islice(puzzles(name), wanted), name, wanted, disable=None)
        in_turn = CHAPTERS[name].mixes  # sorting would bring each idea's puzzles together
        book[name] = list(found) if in_turn else sorted(found, key=lambda each: each.difficulty)
    blocks = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, book[name])) + "\n]"
        for name in CHAPTERS
        if name in book
    )
    options.output.write_text("{\n" + ",\n".join(blocks) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
