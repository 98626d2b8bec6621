"""The command line of the arena."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from ai.arena.match import Match, play_match
from ai.arena.players import entrants
from ai.arena.protocols import PROTOCOLS, WITHOUT_BIDDING
from ai.arena.report import report
from ai.bots import Unavailable
from core import GAMES, dice
from core.options import CLASSIC

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        rules = GAMES[options.game].house_rules.parse(options.rules)
    except ValueError as error:
        parser.error(str(error))
    suitable = (
        p for p in PROTOCOLS[options.game] if str(rules) == CLASSIC or p not in WITHOUT_BIDDING
    )
    protocol = options.protocol or next(suitable)
    bots: tuple[str, ...] = (options.first, options.second)
    if protocol == "partner":
        bots += (options.partner or "steady", options.landlord or "expert")
    elif options.partner or options.landlord:
        parser.error("--partner and --landlord go with --protocol partner")
    try:
        match = Match(options.game, protocol, bots, options.seed, str(rules))
        logs = play_match(match, options.deals, options.jobs, options.results, options.quiet)
    except (ValueError, OSError, Unavailable) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        parser.exit(INTERRUPTED, "stopped\n")
    table = f" (partner {bots[2]}, landlord {bots[3]})" if protocol == "partner" else ""
    print(f"{bots[0]} against {bots[1]}{table}: {protocol}, {len(logs)} deals, 95% intervals")
    if str(rules) != CLASSIC:
        print(f"rules: {rules}")
    if isinstance(rules, dice.HouseRules):
        print(f"par for wins: {1 / rules.seats:.3f}")
    print(*report(logs), sep="\n")


def _parser() -> argparse.ArgumentParser:
    lines = []
    for game, protocols in PROTOCOLS.items():
        lines += [
            f"{game} bots: {' '.join(entrants(game))}",
            f"{game} presets: {' '.join(GAMES[game].house_rules.PRESETS)}",
            f"{game} protocols:",
        ]
        lines += [f"  {name:<9}{play.__doc__}" for name, play in protocols.items()]
    parser = argparse.ArgumentParser(
        prog="python -m ai.arena",
        description="Matches two bots. A bot is a name below, or module:function that returns one.",
        epilog="\n".join(lines),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("game", choices=PROTOCOLS)
    add("first", help="the bot whose figures are shown")
    add("second")
    add("--protocol", help="default: the game's first that suits the rules")
    add("--rules", default=CLASSIC, help="a preset, options or both, such as 'perudo seats=6'")
    add("--deals", "--games", type=_positive, default=2000, help="default: 2000")
    add("--seed", default="arena", help="any text; default: arena")
    add("--partner", help="for the partner protocol; default: steady")
    add("--landlord", help="for the partner protocol; default: expert")
    add("--jobs", type=_positive, default=1, help="processes to play in; default: 1")
    add("--results", type=Path, metavar="FILE", help="keep each deal here, and resume from it")
    add("--quiet", action="store_true", help="show no progress bar")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


if __name__ == "__main__":
    main()
