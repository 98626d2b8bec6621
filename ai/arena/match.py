"""Playing a match's deals, in parallel if asked, and keeping them so that it can be resumed."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from ai.arena.players import make_player
from ai.arena.protocols import PROTOCOLS, DealLog, check_rules
from ai.bots import EDITION
from core import GAMES, Start
from core.options import CLASSIC


@dataclass(frozen=True)
class Match:
    game: str
    protocol: str
    bots: tuple[str, ...]  # the two compared; for "partner", then the partner and the landlord
    seed: str = "arena"
    rules: str = CLASSIC

    def __post_init__(self) -> None:
        if self.protocol not in PROTOCOLS[self.game]:
            raise ValueError(f"{self.game} has these protocols: {', '.join(PROTOCOLS[self.game])}")
        rules = GAMES[self.game].house_rules.parse(self.rules)
        object.__setattr__(self, "rules", str(rules))  # however it was spelt, it is the same match
        check_rules(self.protocol, rules)

    def play(self, deal: int) -> DealLog:
        log = DealLog()
        game = GAMES[self.game].begin(Start(self.rules, f"{self.seed}-{deal}"))
        PROTOCOLS[self.game][self.protocol](game, deal, self.bots, log)
        return log


def play_match(
    match: Match, deals: int, jobs: int = 1, results: Path | None = None, quiet: bool = True
) -> list[DealLog]:
    """The logs of the first `deals` deals. Those already in `results` are not played again."""
    for name in match.bots:
        make_player(match.game, name)  # a bad name fails here, before any file is touched
    logs = _resume(match, results)[:deals] if results else []
    fresh = _play(match, range(len(logs), deals), jobs)
    for log in tqdm(fresh, initial=len(logs), total=deals, unit="deal", disable=quiet):
        logs.append(log)
        if results:
            with results.open("a", encoding="utf-8") as file:
                print(json.dumps(vars(log), separators=(",", ":")), file=file)
    return logs


def _play(match: Match, deals: Iterable[int], jobs: int) -> Iterator[DealLog]:
    if jobs == 1:
        yield from map(match.play, deals)
    else:
        with Pool(jobs) as pool:
            yield from pool.imap(match.play, deals)


def _resume(match: Match, results: Path) -> list[DealLog]:
    """A results file is a line of JSON that names the match, then one for each deal in order."""
    heading = json.dumps({**asdict(match), "edition": EDITION}).encode()
    if not results.exists() or not results.stat().st_size:
        results.write_bytes(heading + b"\n")
    with results.open("r+b") as file:
        *lines, torn = file.read().split(b"\n")
        if not lines or lines[0].strip() != heading:
            raise ValueError(f"{results} does not hold the results of this match")
        try:
            logs = [DealLog(**json.loads(line)) for line in lines[1:]]
        except (TypeError, ValueError) as cause:
            raise ValueError(f"{results} is damaged: {cause}") from cause
        file.truncate(file.tell() - len(torn))  # half a line, from a run that was killed
    return logs
