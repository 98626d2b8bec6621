"""The `cupsandcards` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from desktop import NAME, __version__
from desktop.launch.preflight import what_qt_lacks


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=NAME, description="Liar's Dice and Dou Dizhu.")
    parser.add_argument("--version", action="version", version=f"{NAME} {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where records are kept")
    parser.add_argument(
        "--player", metavar="NAME", help="who plays, or whose records are exported or imported"
    )
    job = parser.add_mutually_exclusive_group()
    job.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game as text, to study")
    job.add_argument(
        "--self-test", action="store_true", help="play one game of each kind, and exit"
    )
    job.add_argument(
        "--export",
        type=Path,
        metavar="FILE",
        help="write all records as JSON, or the history if FILE ends in .csv, and exit",
    )
    job.add_argument(
        "--import", dest="source", type=Path, metavar="FILE", help="add an export, and exit"
    )
    options = parser.parse_args(arguments)
    folder = options.data_dir and options.data_dir.expanduser()
    if folder and folder.exists() and not folder.is_dir():
        parser.error(f"--data-dir: {folder} is not a folder")
    file = options.file and options.file.expanduser().absolute()
    if file and not file.is_file():
        parser.error(f"{options.file} is not a file")
    if options.self_test and options.player is not None:
        parser.error("--self-test takes no --player")
    transferred = options.export or options.source
    if problem := what_qt_lacks(needs_display=not (options.self_test or transferred)):
        print(problem, file=sys.stderr)
        return 1
    # Qt is imported only now that it is known to load.
    if options.self_test:
        from desktop.launch.self_test import self_test

        return self_test(folder)
    folder = folder or user_data_path(NAME, appauthor=False)
    if transferred:
        from desktop.launch import transfer

        work = transfer.export_to if options.export else transfer.import_from
        return transfer.run(folder, work, transferred.expanduser(), options.player)

    from desktop.launch.app import run

    return run(folder, file, options.player)
